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


def cost(mod_list, weapon="sword"):
    return mod_list.tables[WEAPONS][weapon].cost


def own(name, text):
    return weapons(mods_folder() / name, text)


def test_the_players_mods_are_on_and_their_order_and_switches_are_remembered(open_mod_list):
    a, b = own("a", "sword: {cost: 1}"), own("b", "sword: {cost: 2}")
    mod_list = open_mod_list()
    assert cost(mod_list) == 2
    mod_list.move(b, -1)
    assert cost(mod_list) == cost(open_mod_list()) == 1
    mod_list.switch(a, False)
    newcomer = own("0", "axe: {cost: 3}")
    again = open_mod_list()
    assert [(listed.mod.folder, listed.on) for listed in again.mods] == [
        (b, True),
        (a, False),
        (newcomer, True),
    ]
    assert (cost(again), cost(again, "axe")) == (2, 3)


def test_named_mods_are_the_only_ones_and_leave_no_trace(open_mod_list, tmp_path, home):
    own("a", "axe: {cost: 1}")
    mod_list = open_mod_list([weapons(tmp_path / "named", "sword: {cost: 2}")])
    assert (cost(mod_list), cost(mod_list, "axe")) == (2, 15)
    mod_list.switch(mod_list.mods[0].mod.folder, False)
    assert cost(mod_list) == 10
    assert not (home / "mods.json").exists()


def test_a_broken_mod_is_left_out_and_the_others_go_on_reloading(open_mod_list):
    write(own("a", "axe: {cost: -1}"), "mod.yaml", "name: Axes")
    own("b", "sword: {cost: 2}")
    mod_list = open_mod_list()
    (fault,) = mod_list.trouble
    assert "weapons.yaml:1:13: " in fault
    assert [(listed.mod.name, len(listed.faults)) for listed in mod_list.mods] == [
        ("Axes", 1),
        ("b", 0),
    ]
    assert (cost(mod_list), cost(mod_list, "axe")) == (2, 15)
    own("b", "sword: {cost: 3}")
    mod_list.reload()
    assert cost(mod_list) == 3


def test_a_saved_file_is_noticed_and_a_broken_one_keeps_the_last_good_tables(open_mod_list):
    mod_list = open_mod_list()
    mod = own("a", "sword: {cost: 1}")
    eventually(lambda: cost(mod_list) == 1, mod_list.poll)
    own("a", "sword: {cots: 2}")
    eventually(lambda: mod_list.trouble, mod_list.poll)
    assert cost(mod_list) == 1
    assert "Did you mean 'cost'?" in mod_list.trouble[0]
    own("a", "sword: {cost: 3}")
    eventually(lambda: cost(mod_list) == 3, mod_list.poll)
    assert not mod_list.trouble
    shutil.rmtree(mod)
    eventually(lambda: not mod_list.mods, mod_list.poll)
    assert cost(mod_list) == 10


def test_switching_off_a_broken_mod_clears_its_trouble(open_mod_list):
    mod = own("a", "sword: {cost: 1}")
    mod_list = open_mod_list()
    own("a", "sword: [")
    mod_list.reload()
    mod_list.switch(mod, False)
    assert (cost(mod_list), mod_list.trouble) == (10, ())


def test_an_archive_in_the_folder_that_is_damaged_is_named(open_mod_list):
    for name in ("cool.zip", "README.txt", ".DS_Store"):
        write(mods_folder(), name, "")
    (fault,) = open_mod_list().trouble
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
