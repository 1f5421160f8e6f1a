"""Walls, pits, braziers, levers and portcullises."""

import pytest

from game.board.terrain import Lever, Terrain
from game.careers.registry import load_tables
from game.content.faults import BadTables
from game.engine.events import Rolled
from game.engine.point import Point
from game.engine.questions import END, Illegal
from game.modes.common.arenas import ARENAS
from game.modes.common.events import PortcullisJammed
from game.modes.common.levers import beneath
from game.modes.registry import MODES
from tests.ott.fights import FAR, WIN, apart, duel, stage

PILLAR, PIT, BRAZIER = (
    ("pillar", 0.5, (4, 0)),
    ("spike_pit", 0.5, (4, 0)),
    ("brazier", 0.5, (4, 0)),
)
LOW_WALL, PORTCULLIS = ((kind, 0.5, (4, -2), (4, 2)) for kind in ("low_wall", "portcullis"))
BY_THE_WALL = ((9, 0), (10, 0), FAR)


def pushed(tables, piece, *dice, **more):
    return duel(tables, terrain=[piece], **more).brawl(WIN, *dice, mine="push")


def test_the_usual_arena_has_pillars_only_and_the_others_the_rest(tables):
    kinds = {
        each: {piece.kind for piece in arena.terrain.values()}
        for each, arena in tables[ARENAS].items()
    }
    assert kinds.pop(MODES["ott"].usual_arena(tables)) == {"pillar"}
    assert set().union(*kinds.values()) >= {"low_wall", "spike_pit", "brazier", "lever"}


@pytest.mark.parametrize("piece", [PILLAR, LOW_WALL, PORTCULLIS, PIT, BRAZIER])
def test_terrain_stops_moves_and_slides(tables, piece):
    with pytest.raises(Illegal, match="in the way"):
        apart(tables, terrain=[piece]).go_to(Point(4, 0))
    fight = pushed(tables, piece, *[1] * (piece in (PIT, BRAZIER)))
    assert fight.at(fight.b).distance(Point(3, 0)) < 0.01


def test_the_wall_stops_a_slide(tables):
    fight = duel(tables, at=BY_THE_WALL).brawl(WIN, mine="push")
    assert fight.at(fight.b).distance(Point(11.5, 0)) < 0.02


def test_a_pit_kills_to_the_shovers_credit_who_then_moves_no_further(tables):
    fight = pushed(tables, PIT, 4)
    assert (fight.alive(fight.b), fight.tally(fight.a).kills, fight.inches) == (False, 1, 0)


def test_there_are_no_spoils_from_one_who_died_out_of_reach(tables):
    assert pushed(tables, PIT, 4).choice.kind == "turn"
    assert pushed(tables, ("spike_pit", 0.5, (2, 0)), 4).choice.kind == "spoils"


def test_a_brazier_rolls_on_its_own_chart_and_armour_saves(tables):
    assert (fight := pushed(tables, BRAZIER, 3)).holds(fight.b) == ()
    assert (fight := pushed(tables, BRAZIER, 3, 3, b="sword,armour")).holds(fight.b) == ("sword",)


def test_a_knock_back_shoves_into_a_pit_too(tables):
    fight = duel(tables, "hammer", terrain=[PIT]).brawl(WIN, 3, 4)
    assert not fight.alive(fight.b)


def test_a_base_that_is_shoved_on_falls_in_the_pit(tables):
    fight = pushed(tables, PIT, 4, at=((0, 0), (1, 0), (2.5, 0)))
    assert (fight.alive(fight.b), fight.alive(fight.c)) == (True, False)


def test_terrain_cannot_knock_back(tmp_path):
    (tmp_path / "ott").mkdir()
    (tmp_path / "ott" / "hazards.yaml").write_text("brazier: {1-6: knock_back}\n")
    with pytest.raises(BadTables, match="bounce"):
        load_tables([tmp_path], MODES["ott"])


@pytest.mark.parametrize("piece", [PILLAR, PORTCULLIS])
def test_wall_slam_rolls_for_pillars_and_portcullises(tables, piece):
    assert not (fight := pushed(tables, piece, 6, house=["wall_slam"])).alive(fight.b)


def test_wall_slam_rolls_for_the_wall_but_not_a_low_one(tables):
    fight = duel(tables, at=BY_THE_WALL, house=["wall_slam"]).brawl(WIN, 6, mine="push")
    assert not fight.alive(fight.b)
    assert len(pushed(tables, LOW_WALL, house=["wall_slam"]).heard(Rolled)) == 1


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
