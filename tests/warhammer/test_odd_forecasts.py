"""Forecasts in the places that mods and beasts can lead to."""

import pytest

from game.board.physics import solve
from game.engine.odds import TOOLTIP_BUDGET, Exchange, Odds
from game.engine.point import Point
from game.engine.world import FIGHT, World
from game.modes.common.beasts.releasing import release
from game.modes.common.contact import lock
from game.modes.warhammer import forecast
from game.modes.warhammer.components import Agenda, Initiative
from game.modes.warhammer.melee_odds import Harm, harm_to, melee_odds
from game.modes.warhammer.rules import melee
from game.modes.warhammer.rules.shoving import travel
from tests.naive_odds import naive_shares
from tests.warhammer.bouts import locked, modded, stage

THORNS = """
thorns:
  name: Thorns
  set: strength
  cost: 5
  when: {wounded: [{do: hurt, who: other, strength: 3}]}
"""


def test_a_beast_that_has_just_come_in_does_not_strike_back(tables):
    bout = stage(tables, "sword", "sword", at=((0, 0), (-10, 0)))
    world = bout.match.origin.copy()
    world.put(FIGHT, Initiative((bout.a, bout.b)), Agenda("moves"))
    lion = release(world, "lion", Point(1.3, 0))
    lock(world, bout.a, lion)
    told = forecast._of_melee(world, bout.a, lion, "", ())
    assert "You strike first. Attacks: 1 against 0." in told.notes


def test_steps_that_set_each_other_off_share_one_budget(tmp_path, monkeypatch):
    bout = locked(modded(tmp_path, skills=THORNS), "sword,thorns", "sword,thorns")
    world, copies, copy = bout.match.origin.copy(), [], World.copy
    world.put(FIGHT, Initiative((bout.a, bout.b)), Agenda("moves"))
    monkeypatch.setattr(World, "copy", lambda self: copies.append(1) or copy(self))
    odds = melee_odds(world, bout.a, bout.b).odds
    assert (odds.exact, sum(odds.shares.values())) == (False, 1)
    assert len(copies) < TOOLTIP_BUDGET


@pytest.mark.parametrize(
    ("a", "b", "house"),
    [
        ("spear,w=2", "sword,w=1", ["criticals", "footwork"]),
        ("hand_weapon,w=1", "sword,buckler,parry_and_riposte,w=2", ["heavy_blows"]),
    ],
)
def test_a_melee_walked_blow_by_blow_has_the_odds_of_a_naive_walk(tables, a, b, house):
    bout = locked(tables, a, b, house=house)
    world = bout.match.origin.copy()
    world.put(FIGHT, Initiative((bout.a, bout.b)))
    world.put(FIGHT, Agenda("melee", melee.striking_order(world)))

    def rule(trial):
        while striking := melee.next_blow(trial):
            yield from melee.strike(trial, striking)
        travel(trial)
        return Harm(harm_to(world, trial, bout.b), harm_to(world, trial, bout.a))

    shares = naive_shares(Exchange(world, rule, solve))
    assert melee_odds(world, bout.a, bout.b).odds == Odds(shares)
    assert len(shares) > 2
