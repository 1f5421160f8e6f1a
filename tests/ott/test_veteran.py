"""The veteran closes in, re-arms, throws and pushes, and its fights end."""

import pytest

from game.bots.registry import bots_for
from game.bots.simulation.series import Series, answers_of_bots
from game.engine.dice import Rng
from game.engine.setup import read_spec
from game.engine.world import FIGHT
from game.modes.common.arenas import ARENAS
from game.modes.ott.components import Turn
from game.modes.registry import MODES
from game.modes.starting import start
from tests.ott.fights import FAR, apart, duel, stage

KITS = (
    "agile,sword,shield",
    "brutal,hammer,axe",
    "trident,sword,armour",
    "flail,spear",
    "shield,shield",
    "axe,axe,legs=1",
    "brutal,spear,arms=1",
    "sword,hammer,armour",
)
LONGEST_TURN = 40  # answers; a veteran that swaps gear back and forth never ends its turn


def its_pick(fight):
    return bots_for("ott")["veteran"](fight.match.view(), Rng(0)).id


def test_it_closes_on_an_enemy_out_of_reach_and_attacks_one_within_it(tables):
    fight = stage(tables, "sword", "sword", at=(FAR, (9, 0)))
    assert its_pick(fight) == f"approach:{fight.b}"
    assert its_pick(fight := apart(tables)) == f"attack:{fight.b}"


def test_it_rearms_before_it_brawls(tables):
    fight = apart(tables, "average", litter=[("axe", (0, 2))])
    assert its_pick(fight) == f"fetch:{fight.item('axe')}"


def test_it_throws_a_spare_weapon_but_not_its_last(tables):
    assert its_pick(apart(tables, "trident,trident", inches=10)).startswith("throw")
    assert not its_pick(apart(tables, "trident", house=["throw_any"])).startswith("throw")


@pytest.mark.parametrize(
    ("terrain", "declared"), [([], "wound"), ([("spike_pit", 1, (4, 0))], "push")]
)
def test_it_pushes_only_toward_something_worse_than_its_sword(tables, terrain, declared):
    fight = duel(tables, terrain=terrain)
    assert its_pick(fight.pick(f"attack:{fight.b}", "wound")) == declared


@pytest.mark.parametrize("game", range(8))
def test_veterans_with_mixed_kit_always_finish(tables, game):
    mode, arenas = MODES["ott"], list(tables[ARENAS])
    specs = tuple(read_spec(kit) for kit in KITS)
    house_rules = frozenset(mode.house_rules(tables) if game % 3 == 0 else ())
    series = Series("ott", tables, ("veteran",) * 8, 5, specs, arenas[game % 4], house_rules)
    match = start(mode.rules(tables, series.setup(game)))
    last, answers = None, 0
    for _ in answers_of_bots(match):
        turn = match.world[Turn].get(FIGHT)  # a voice in the stands has none
        whose = turn.fighter if turn else match.choice.who
        last, answers = whose, answers + 1 if whose == last else 0
        assert answers < LONGEST_TURN
    assert not match.result.capped
