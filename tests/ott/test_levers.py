"""Levers and portcullises."""

import pytest

from game.board.terrain import Lever, Terrain
from game.engine.events import (
    ItemFell,
    LeverPulled,
    PortcullisMoved,
)
from game.engine.point import Point
from game.engine.questions import END, Pick
from game.modes.common.events import PortcullisJammed
from game.modes.common.levers import beneath
from tests.ott.fights import (
    stage,
)


def at_the_lever(tables, b_at, *dice, a="sword", **more):
    fight = stage(
        tables, a, "sword", "sword", arena="iron_gates", at=((-9, 0), b_at, (9, 0)), **more
    )
    fight.lever = next(iter(fight.world[Lever]))
    fight.gate = fight.world[Lever][fight.lever].works[0]
    return fight.pick(f"pull:{fight.lever}", dice=dice) if a == "sword" else fight


def test_a_lever_is_pulled_in_passing_once_a_turn(tables):
    fight = at_the_lever(tables, (0, 0))
    assert not fight.world[Terrain][fight.gate].raised
    assert 6 < fight.inches < 7
    assert "once a turn" in fight.why_not(f"pull:{fight.lever}")
    fight.pick(END, END, END, f"pull:{fight.lever}")
    assert fight.world[Terrain][fight.gate].raised


def test_a_lever_needs_an_arm(tables):
    fight = at_the_lever(tables, (0, 0), a="arms=0")
    assert fight.why_not(f"pull:{fight.lever}") == "That takes an arm."


def test_a_portcullis_rolls_against_anyone_beneath_to_the_pullers_credit(tables):
    fight = at_the_lever(tables, (0, -3), 4)
    assert (fight.alive(fight.b), fight.tally(fight.a).kills) == (False, 1)


@pytest.mark.parametrize("at", [(0, -3), (0, -3.3), (0.5, -2.6)])
def test_a_survivor_is_forced_out_from_beneath(tables, at):
    fight = at_the_lever(tables, at, 1)
    assert fight.alive(fight.b)
    assert not beneath(fight.world, fight.gate)
    assert not fight.world[Terrain][fight.gate].raised


def test_a_portcullis_jams_on_one_who_cannot_be_forced_out(tables):
    fight = at_the_lever(tables, (0, -2.9), 1, terrain=[("pillar", 0.5, (0, -1.9))])
    assert fight.world[Terrain][fight.gate].raised
    assert [event.caption() for event in fight.heard(PortcullisJammed)] == ["Jammed"]


def test_a_pull_is_seen_and_throws_the_lever_over(tables):
    fight = at_the_lever(tables, (0, 0))
    assert fight.heard(LeverPulled) == [LeverPulled(fight.a, fight.lever)]
    assert fight.heard(PortcullisMoved)[0] == PortcullisMoved(fight.gate, raised=False)
    assert fight.world[Terrain][fight.lever].raised


@pytest.mark.parametrize(
    ("at", "y"), [((0.5, -3), -2.34), ((0.5, -2.6), -2.34), ((0.5, -3.3), -3.66)]
)
def test_a_survivor_is_forced_out_on_the_nearer_side(tables, at, y):
    fight = at_the_lever(tables, at, 1)
    assert fight.at(fight.b) == pytest.approx((0.5, y), abs=0.002)


def test_a_portcullis_sweeps_an_item_from_beneath_it(tables):
    fight = at_the_lever(tables, (0, 0), litter=[("axe", (0, -2.9)), ("flail", (0, -2))])
    assert fight.heard(ItemFell) == [ItemFell(fight.gate, fight.item("axe"), Point(0, -2.9))]
    assert fight.at(fight.item("axe")) == (0, -2.78)


def test_a_lever_shows_the_odds_for_whoever_stands_beneath(tables):
    def forecast(b_at):
        fight = at_the_lever(tables, b_at, a="axe")
        return fight.world.rules.forecast(
            fight.world, fight.choice, Pick(f"pull:{fight.lever}"), {}
        )

    assert forecast((0, 0)) is None
    assert forecast((0, -3)).chances[0].label == "Brennus is hurt"


@pytest.mark.parametrize(("y", "caught"), [(-2.38, False), (-2.4, True)])
def test_a_base_that_only_touches_a_portcullis_is_not_beneath_it(tables, y, caught):
    fight = at_the_lever(tables, (0, y), a="axe")
    assert beneath(fight.world, fight.gate) == ([fight.b] if caught else [])
