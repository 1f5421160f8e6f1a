"""What newcomers write by mistake is answered with what they should write."""

import pytest

from game.careers.registry import SCHEMAS
from game.content.faults import BadTables
from game.content.loader import load
from game.modes.trince.tables import MONSTERS
from tests.modding.folders import write

DUEL = "duel: {name: Duel, mode: ott, sides: [{fighters: [%s]}, {fighters: [%s]}]}"
RUN = "run: {name: Run, mode: trince, sides: [{fighters: [{}]}], releases: [[9]]}"


def faults(mod):
    with pytest.raises(BadTables) as refusal:
        load(SCHEMAS, [mod], only=["trince/arena"])
    return [fault.message for fault in refusal.value.faults]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("ott/weapons", "axe: {ignores: armour}", "Put it in [brackets]."),
        ("ott/weapons", "axe: {two_handed: yes}", "Write 'hands: 2'."),
        ("ott/weapons", "axe: {chart: {1-6: 'disarm, knock_back'}}", "goes in [brackets]"),
        ("ott/weapons", "axe: {chart: {1-6: {do: disarm}}}", "in a list under 'steps'"),
        ("ott/weapons", "axe: {when: {hits: [disarm]}}", "Start it as {do: ...}."),
        ("ott/effects", "net: {name: Net, help: Held, turns: 2}", "to the 'start' step"),
        ("ott/effects", "net: {name: Net, help: Held, and helpless}", "that text in quotes"),
        ("warhammer/effects", "ill: {name: Ill, help: Ill, w: -1}", "'hurt' and 'heal'"),
        ("ott/spectacle", "styles: {weapons: {swrod: {sweeps: yes}}}", "Did you mean 'sword'?"),
        ("warhammer/criticals", "blades: {weapons: [swrod]}", "Did you mean 'sword'?"),
        ("warhammer/spectacle", "fair_points: {extras: {lancr: []}}", "Did you mean 'lancer'?"),
        ("terrain", "pillar: {chart: {1-6: disarm}}", "do: harm"),
        ("scenarios/mine", DUEL % ("{spec: sword,shield}", "{}"), "that text in quotes"),
        ("scenarios/mine", DUEL % ("{at: [0, 0]}", "{at: [0, 0.5]}"), "Keep an inch"),
        ("scenarios/mine", RUN, "No monster is of level 9."),
        ("scenarios", "", "Move it to 'scenarios/scenarios.yaml'."),
        ("ott/beasts", "", "Move it up, to 'beasts.yaml'."),
        ("warhammer/weapons", "", "warhammer/gear.yaml"),
    ],
)
def test_a_slip_is_told_with_its_remedy(tmp_path, name, text, words):
    write(tmp_path, "mod.yaml", "")
    assert words in " ".join(faults(write(tmp_path, f"{name}.yaml", text)))


def test_a_field_left_blank_is_not_taken_for_text_after_a_comma(tmp_path):
    (told,) = faults(write(tmp_path, "ott/weapons.yaml", "axe:\n  cots:\n"))
    assert told.endswith("Did you mean 'cost'?")


def test_a_change_that_spoils_many_rows_in_one_way_is_told_once(tmp_path):
    (told,) = faults(write(tmp_path, "trince/monsters.yaml", _without_level(2)))
    assert told.startswith("No monster is of level 2.")


def _without_level(level):
    tables = load(SCHEMAS, only=[MONSTERS.name])
    lowered = [monster for monster, row in tables[MONSTERS].items() if row.level == level]
    return "".join(f"{monster}: {{level: 1}}\n" for monster in lowered)
