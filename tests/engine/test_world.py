"""Copies of a world share its stores, and what has been worked out from them."""

from collections import defaultdict

import pytest

from game.bots.simulation.series import Series, answers_of_bots
from game.engine.body import Base, Name, enemies
from game.engine.values import replace
from game.engine.world import READERS, World, takes_one_value
from game.modes.registry import MODES
from game.modes.starting import start
from game.modes.warhammer.kit import Profile


def test_a_write_reaches_no_copy_and_no_store_that_was_already_read():
    world = World(None)
    fighter = world.spawn(Name("Afer"), Base(0.5))
    twin, names = world.copy(), world[Name]
    world.put(fighter, Name("Crixa"))
    twin.strip_all(Base)
    assert names[fighter] == twin[Name][fighter] == Name("Afer")
    assert (world[Name][fighter], world[Base], twin[Base]) == (Name("Crixa"), {1: Base(0.5)}, {})


def test_a_result_is_shared_until_what_it_reads_changes(tables):
    world = Series("ott", tables, ("random",) * 2, 1).rules(0).begin()
    first, second = world[Base]
    before, twin = enemies(world, first), world.copy()
    twin.put(first, Name("Afer"))
    assert enemies(twin, first) is before
    assert enemies(twin.under(twin.rules), first) is not before
    twin.strip(second, Base)
    assert (enemies(twin, first), enemies(world, first)) == ([], [second])


def test_replace_leaves_the_old_value_and_refuses_an_unknown_field():
    name = Name("Afer")
    assert (replace(name, text="Crixa"), name) == (Name("Crixa"), Name("Afer"))
    with pytest.raises(AttributeError):
        replace(name, title="Crixa")


def test_a_long_tuple_is_replaced_as_any_other_is():
    profile = Profile(*range(9))
    assert profile._replace(ld=20, ws=10) == Profile(0, 10, 2, 3, 4, 5, 6, 7, 20)
    assert type(profile._replace()) is Profile
    with pytest.raises(KeyError):
        profile._replace(luck=1)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("with_house_rules", [False, True])
def test_all_that_is_remembered_follows_from_the_kinds_declared(tables, mode, with_house_rules):
    declared = defaultdict(list)
    for kind, readers in READERS.items():
        for reader in readers:
            declared[reader].append(kind)
    house = frozenset(MODES[mode].house_rules(tables) if with_house_rules else ())
    match = start(Series(mode, tables, ("random",) * 2, 5, house_rules=house).rules(0))
    for _ in zip(range(25), answers_of_bots(match), strict=False):
        world = match.world
        for reader, results in world._known.items():
            narrow = world.under(world.rules.unseeded)
            narrow._stores = {kind: world[kind] for kind in declared[reader]}  # others raise
            for key, result in results.items():
                arguments = [key] if takes_one_value(reader.__wrapped__) else key
                assert reader(narrow, *arguments) == result, reader.__name__
