"""The mods that the window plays with."""

import shutil

import pytest

from game.careers.registry import SCHEMAS
from game.content.faults import BadTables
from game.content.faulty_mods import load_sound
from game.folders import RULES
from game.modes.ott.tables import WEAPONS
from game.storage.mods import mods_folder
from tests.modding.folders import eventually, weapons, write

pytestmark = pytest.mark.usefixtures("one_game")


def cost(shelf, weapon="sword"):
    return shelf.tables[WEAPONS][weapon].cost


def own(name, text):
    return weapons(mods_folder() / name, text)


def test_the_players_mods_are_on_and_their_order_and_switches_are_remembered(open_shelf):
    a, b = own("a", "sword: {cost: 1}"), own("b", "sword: {cost: 2}")
    shelf = open_shelf()
    assert cost(shelf) == 2
    shelf.move(b, -1)
    assert cost(shelf) == cost(open_shelf()) == 1
    shelf.switch(a, False)
    newcomer = own("0", "axe: {cost: 3}")
    again = open_shelf()
    assert [(listed.mod.folder, listed.on) for listed in again.mods] == [
        (b, True),
        (a, False),
        (newcomer, True),
    ]
    assert (cost(again), cost(again, "axe")) == (2, 3)


def test_named_mods_are_the_only_ones_and_leave_no_trace(open_shelf, tmp_path, home):
    own("a", "axe: {cost: 1}")
    shelf = open_shelf([weapons(tmp_path / "named", "sword: {cost: 2}")])
    assert (cost(shelf), cost(shelf, "axe")) == (2, 15)
    shelf.switch(shelf.mods[0].mod.folder, False)
    assert cost(shelf) == 10
    assert not (home / "mods.json").exists()


def test_a_broken_mod_is_left_out_and_the_others_go_on_reloading(open_shelf):
    write(own("a", "axe: {cost: -1}"), "mod.yaml", "name: Axes")
    own("b", "sword: {cost: 2}")
    shelf = open_shelf()
    (fault,) = shelf.trouble
    assert "weapons.yaml:1:13: " in fault
    assert [(listed.mod.name, len(listed.faults)) for listed in shelf.mods] == [
        ("Axes", 1),
        ("b", 0),
    ]
    assert (cost(shelf), cost(shelf, "axe")) == (2, 15)
    own("b", "sword: {cost: 3}")
    shelf.reload()
    assert cost(shelf) == 3


def test_a_saved_file_is_noticed_and_a_broken_one_keeps_the_last_good_tables(open_shelf):
    shelf = open_shelf()
    mod = own("a", "sword: {cost: 1}")
    eventually(lambda: cost(shelf) == 1, shelf.poll)
    own("a", "sword: {cots: 2}")
    eventually(lambda: shelf.trouble, shelf.poll)
    assert cost(shelf) == 1
    assert "Did you mean 'cost'?" in shelf.trouble[0]
    own("a", "sword: {cost: 3}")
    eventually(lambda: cost(shelf) == 3, shelf.poll)
    assert not shelf.trouble
    shutil.rmtree(mod)
    eventually(lambda: not shelf.mods, shelf.poll)
    assert cost(shelf) == 10


def test_switching_off_a_broken_mod_clears_its_trouble(open_shelf):
    mod = own("a", "sword: {cost: 1}")
    shelf = open_shelf()
    own("a", "sword: [")
    shelf.reload()
    shelf.switch(mod, False)
    assert (cost(shelf), shelf.trouble) == (10, ())


def test_an_archive_in_the_folder_that_is_damaged_is_named(open_shelf):
    for name in ("cool.zip", "README.txt", ".DS_Store"):
        write(mods_folder(), name, "")
    (fault,) = open_shelf().trouble
    assert "This zip is damaged" in fault


def test_a_mod_that_builds_on_a_broken_one_is_left_out_with_it(tmp_path):
    mods = [
        weapons(tmp_path / "a", "club: {like: axe, cost: x}"),
        weapons(tmp_path / "b", "mace: {like: club, cost: 1}"),
        weapons(tmp_path / "c", "pike: {like: spear}"),
    ]
    tables, broken = load_sound(SCHEMAS, mods)
    assert list(broken) == mods[:2]
    assert [mod.folder for mod in tables.mods] == mods[2:]


def test_broken_base_tables_are_no_mods_fault(tmp_path):
    base = weapons(shutil.copytree(RULES, tmp_path / "rules"), "sword: [")
    with pytest.raises(BadTables, match=r"rules.ott.weapons"):
        load_sound(SCHEMAS, [weapons(tmp_path / "a", "")], base)
