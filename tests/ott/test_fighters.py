"""A fighter, from a SPEC."""

import pytest

from game.board.terrain import Sand
from game.engine.body import Base, Fighter, missing
from game.engine.setup import BadSetup
from game.modes.ott.fighters import Kit, kit_of
from tests.ott.fights import (
    apart,
    duel,
    rules_for,
)


def test_a_fighter_starts_whole_and_average_on_an_inch_wide_base(tables):
    world = rules_for(tables, "sword", "sword").begin()
    for fighter in world[Fighter]:
        assert kit_of(world, fighter) == Kit("average", ("sword",), (), 2, 2)
        assert missing(world, fighter) == ()
        assert world[Base][fighter].radius == 0.5
    ground = world.fact(Sand).ground
    assert (ground.shape, ground.width, ground.depth) == ("oval", 24, 17)


@pytest.mark.parametrize(
    ("spec", "why"),
    [
        ("sword,axe,shield", "takes a hand"),
        ("sword,shield,arms=1", "takes a hand"),
        ("agile,brutal", "one build"),
        ("armour,armour", "one armour"),
        ("arms=0,legs=0", "is dead"),
        ("legs=3", "0, 1 or 2"),
        ("swrod", "sword"),
        ("heads=1", "no setting"),
    ],
)
def test_a_fighter_who_could_not_be_is_refused(tables, spec, why):
    with pytest.raises(BadSetup, match=why):
        rules_for(tables, spec, "sword")


def test_armour_takes_no_hand(tables):
    fight = duel(tables, "sword,shield,armour")
    assert kit_of(fight.world, fight.a)[1:3] == (("sword", "shield"), ("armour",))


def test_without_builds_and_gear_all_are_average_with_a_sword(tables):
    fight = duel(tables, "brutal,flail,armour", off=["builds_and_gear"])
    assert kit_of(fight.world, fight.a) == Kit("average", ("sword",))


def test_without_two_weapons_a_second_can_only_be_swapped_for(tables):
    with pytest.raises(BadSetup, match="switched off"):
        duel(tables, "sword,axe", off=["two_weapons"])
    fight = apart(tables, litter=[("axe", (0, 2))], off=["two_weapons"])
    fight.pick(f"fetch:{fight.item('axe')}", f"swap:{fight.item('sword')}")
    assert fight.holds(fight.a) == ("axe",)
