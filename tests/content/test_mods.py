"""How mods change the tables, and each other."""

import pytest

from game.content.loader import load
from game.content.tables import Mod
from tests.content.armoury import ARENAS, EVENTS, FIGHT, SCHEMAS, WEAPONS, Bench, Effect, Reach


def test_a_known_id_changes_only_the_fields_given(bench: Bench) -> None:
    before = bench.load()[WEAPONS]["sword"]
    assert bench.sword("cost: 12") == before.model_copy(update={"cost": 12})


def test_nested_rows_and_dicts_merge_field_by_field(bench: Bench) -> None:
    assert bench.sword("reach: {far: 3}").reach == Reach(near=0.5, far=3)
    assert bench.sword("bonuses: {lose_arm: 2}").bonuses == {"disarm": 1, "lose_arm": 2}
    assert bench.sword("bonuses: {disarm: {remove: true}}").bonuses == {}


def test_a_chart_or_list_is_replaced_whole(bench: Bench) -> None:
    assert bench.sword("tags: [blunt]").tags == ("blunt",)
    assert [line.value for line in bench.sword("chart: {1-6: disarm}").chart] == [Effect.DISARM]


def test_a_row_of_another_kind_starts_afresh(bench: Bench) -> None:
    def opening(text: str) -> object:
        mod = bench.write("mod", {"duel/fight.yaml": f"opening: {text}"})
        return bench.load(mod).dump("duel/fight")["opening"]

    assert opening("{item: net}") == {"do": "drop_item", "item": "net"}
    assert opening("{do: roll, results: {1: []}}") == {"do": "roll", "results": {"1": []}}


def test_new_entries_follow_the_old_in_file_order(bench: Bench) -> None:
    mod = bench.weapons("b: {like: a}\nsword: {cost: 1}\na: {like: axe}\nnet: {remove: true}")
    assert list(bench.load(mod)[WEAPONS]) == ["sword", "axe", "fist", "b", "a"]


def test_like_copies_an_entry_as_this_mod_leaves_it(bench: Bench) -> None:
    first = bench.weapons("b: {like: a, name: B}\na: {like: Sword}\nsword: {cost: 1}", "first")
    weapons = bench.load(first, bench.weapons("sword: {cost: 2}"))[WEAPONS]
    assert (weapons["b"].name, weapons["b"].cost, weapons["sword"].cost) == ("B", 1, 2)
    assert weapons["b"].chart == weapons["sword"].chart


def test_one_file_can_rename_an_entry(bench: Bench) -> None:
    weapons = bench.load(bench.weapons("net: {remove: yes}\nweb: {like: net}"))[WEAPONS]
    assert "net" not in weapons
    assert weapons["web"].cost == 5


def test_a_long_chain_of_likes_loads(bench: Bench) -> None:
    chain = "".join(f"w{n}: {{like: w{n + 1}}}\n" for n in range(1200))
    weapons = bench.load(bench.weapons(f"{chain}w1200: {{like: net}}"))[WEAPONS]
    assert weapons["w0"] == weapons["net"].model_copy(update={"name": "W0"})


def test_like_may_not_multiply_without_end(bench: Bench) -> None:
    copies = "".join(f"w{n}: {{like: net}}\n" for n in range(100))
    faults = bench.weapon_faults(f"net: {{tags: [{'a,' * 5000}], cost: x}}\n{copies}")
    assert any("'like' has copied too much" in fault for fault in faults)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("a: {like: b}\nb: {like: a}", "1:11: 'like' goes round in a loop: b -> a -> b."),
        ("axe: {like: axe}", "1:13: 'like' goes round in a loop: axe -> axe."),
        ("a: {like: swrod}", "1:11: There is no 'swrod' to be like. Did you mean 'sword'?"),
        ("a: {like: [axe]}", "1:11: 'like' should name one other entry"),
        ("nett: {remove: true}", "1:1: There is no 'nett' to remove. Did you mean 'net'?"),
        ("net: {remove: please}", "1:15: 'remove' should be true or false."),
        ("net: {remove: true, cost: 1}", "1:7: An entry that is removed can have no other fields."),
        ("net: {cost: -1}\nweb: {like: net}", "1:13: 'cost' should be 0 or more"),
    ],
)
def test_a_bad_like_or_remove(bench: Bench, text: str, fault: str) -> None:
    (found,) = bench.weapon_faults(text)
    assert found.startswith(fault)


def test_removing_what_the_base_uses_is_the_mods_fault(bench: Bench) -> None:
    assert bench.weapon_faults("axe: {remove: true}\nsword: {remove: true}") == [
        "1:1: 'axe' is removed by the mod 'mod', but 'gift.steps.results.7+.item' in crowd/events "
        "still needs it. Change that too, in the mod's own crowd/events.yaml, or keep 'axe'.",
        "2:1: 'sword' is removed by the mod 'mod', but 'first_weapon' in duel/fight still needs "
        "it by default. Change that too, in the mod's own duel/fight.yaml, or keep 'sword'.",
    ]


@pytest.mark.parametrize(
    ("name", "text", "place"),
    [
        ("duel/fight.yaml", "first_weapon: net", "1:15"),
        ("duel/fight.yaml", "prices: {net: 1}", "1:10"),
        ("duel/weapons.yaml", "web: {like: net}", "1:13"),
        ("duel/weapons.yaml", "net: {cost: 1}", "1:1"),
    ],
)
def test_using_what_another_mod_removed_names_that_mod(
    bench: Bench, name: str, text: str, place: str
) -> None:
    first = bench.weapons("net: {remove: true}", "first")
    (fault,) = bench.faults(first, bench.write("second", {name: text}))
    assert fault.startswith(f"second/{name}:{place}: ")
    assert "'net' was removed by the mod 'first' (first/duel/weapons.yaml:1:1)." in fault


def test_a_table_may_not_be_left_too_small(bench: Bench) -> None:
    (fault,) = bench.faults(bench.write("mod", {"arenas/x.yaml": "\noval: {remove: true}"}))
    assert fault.startswith("mod/arenas/x.yaml:2:1: This leaves arenas with 0")


def test_a_folder_table_takes_files_of_any_name(bench: Bench) -> None:
    files = {"arenas/a.yaml": "pit: {like: oval}", "arenas/b.yml": "oval: {size: [9, 9]}"}
    arenas = bench.load(bench.write("mod", files))[ARENAS]
    assert {name: arena.size for name, arena in arenas.items()} == {"oval": (9, 9), "pit": (9, 9)}
    (fault,) = bench.faults(bench.write("mod", {"arenas/c.yaml": "pit: {like: oval}"}))
    assert fault.startswith("mod/arenas/c.yaml:1:1: 'pit' is a duplicate: it is already at mod/")


def test_later_mods_win_and_the_clash_is_named(bench: Bench) -> None:
    cheap = bench.weapons("sword: {cost: 1, reach: {near: 0}}", "cheap")
    dear = bench.weapons("sword: {cost: 99, reach: {far: 5}}", "dear")
    tables = bench.load(cheap, dear)
    assert tables[WEAPONS]["sword"].cost == 99
    assert list(map(str, tables.clashes)) == [
        "duel/weapons: sword.cost is set by both 'cheap' and 'dear'. The later one, 'dear', wins."
    ]
    assert {path: mod.name for path, mod in tables.origins("duel/weapons").items()} == {
        ("sword", "cost"): "dear",
        ("sword", "reach", "near"): "cheap",
        ("sword", "reach", "far"): "dear",
    }


def test_removing_an_entry_clashes_with_changing_it(bench: Bench) -> None:
    tables = bench.load(bench.weapons("net: {cost: 1}", "a"), bench.weapons("net: {remove: true}"))
    assert [clash.path for clash in tables.clashes] == [("net", "cost")]


def test_settings_merge_and_clash_too(bench: Bench) -> None:
    mods = [bench.write(f"m{n}", {"duel/fight.yaml": f"rounds: {n}"}) for n in (1, 2)]
    tables = bench.load(*mods)
    assert (tables[FIGHT].rounds, tables[FIGHT].first_weapon) == (2, "sword")
    assert [clash.path for clash in tables.clashes] == [("rounds",)]


def test_a_mod_named_twice_applies_once(bench: Bench) -> None:
    mod = bench.weapons("net: {remove: true}\nweb: {like: net}")
    assert len(bench.load(mod, mod).mods) == 1


def test_a_mod_describes_itself_or_is_named_after_its_folder(bench: Bench) -> None:
    told = bench.write("a", {"mod.yaml": "name: Gore\nversion: 1.10\ndescription: >\n  More.\n"})
    untold = bench.weapons("", "b")
    assert bench.load(told, untold).mods == (Mod(told, "Gore", "1.10", "More."), Mod(untold, "b"))
    assert bench.faults(bench.write("a", {"mod.yaml": "verison: 1"})) == [
        "a/mod.yaml:1:1: There is no field called 'verison' here. Did you mean 'version'?"
    ]


def test_only_reads_what_is_wanted_referred_to_or_modded(bench: Bench) -> None:
    base = bench.write("rules", {"duel/fight.yaml": "broken: ["})
    mod = bench.write("mod", {"arenas/pit.yaml": "pit: {like: oval}"})
    assert load(SCHEMAS, [], base, only=[ARENAS.name]).names == ("arenas",)
    tables = load(SCHEMAS, [mod], base, only=[EVENTS.name])
    assert tables.names == ("duel/weapons", "crowd/events", "arenas")
