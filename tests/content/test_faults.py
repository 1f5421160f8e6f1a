"""Each fault in a table's values is found, placed and put in plain words."""

import pickle
from pathlib import Path

import pytest

from game.content.faults import BadTables, Fault, did_you_mean
from game.content.schema import DiceRoll, Row, Settings
from tests.content.armoury import SCHEMAS, Bench, Reach


@pytest.mark.parametrize(
    ("line", "column", "words"),
    [
        ("cost: -5", 9, "'cost' should be 0 or more, but it is '-5'."),
        ("cost: ten", 9, "'cost' should be a whole number such as 3, but it is 'ten'."),
        ("cost: 1.5", 9, "should be a whole number"),
        ("cost: 0x10", 9, "should be a whole number"),
        ("cost: true", 9, "should be a whole number"),
        ("cost:", 3, "but it is empty."),
        ("cost: [1]", 3, "'cost' should be a whole number, but it is a list of 1."),
        pytest.param("cost: " + "9" * 5000, 9, "no larger than 1,000,000,000", id="huge"),
        ("cots: 1", 3, "There is no field called 'cots' here. Did you mean 'cost'?"),
        ("{cost:1}", 4, "Put a space after the ':'."),
        ("name: #1", 3, "If it starts with '#', put it in quotes."),
        ('name: "a\\0b"', 9, "'a\\x00b' holds an invisible control character."),
        pytest.param("name: " + "a" * 1001, 9, "Keep it to 1,000 characters.", id="long"),
        ("thrown: maybe", 11, "'thrown' should be true or false, but it is 'maybe'."),
        ("grip: two_hand", 9, "Did you mean 'two_hands'?"),
        ("breaks_on: nevr", 14, "a whole number such as 3 or never"),
        ("reach: {far: .nan}", 16, "'far' should be a number"),
        ("reach: {far: inf}", 16, "'far' should be a number"),
        ("reach: {far: 1e999}", 16, "no larger than"),
        ("reach: {near: 3}", 3, "'near' is past 'far'. Swap them."),
        ("reach: {like: axe}", 11, "It only works on a whole entry."),
        ("reach: {remove: true}", 11, "only works on something with an id that is already there"),
        ("reach: 3", 10, "'reach' should be a group of indented 'name: value' lines"),
        ("tags: sharp", 9, "'tags' should be a list, such as [a, b]"),
        ("tags: [ok, no!]", 14, "'no!' cannot be an id."),
        ("bonuses: {disarn: 1}", 13, "Did you mean 'disarm'?"),
        ("damage: d", 11, "'d' is not a roll of dice. Write it like D6, 2D6+1 or 3."),
        ("damage: 101d6", 11, "Use 1 to 100 dice, of 1 to 1,000 sides."),
        ("damage: d1001", 11, "Use 1 to 100 dice, of 1 to 1,000 sides."),
        ("damage: d0", 11, "cannot be rolled"),
        ("damage: d6+99999999999", 11, "is too large"),
        ("chart: {1-6: lose_am}", 16, "Did you mean 'lose_arm'?"),
        ("chart: {1-2: disarm, 5+: disarm}", 24, "has a gap: no line covers a roll of 3-4."),
        ("chart: {2-6: disarm}", 11, "no line covers a roll of 1."),
        ("chart: {1-5: disarm}", 11, "no line covers a roll of 6."),
        ("chart: {1-3: disarm, 3-6: disarm}", 24, "'3-6' overlaps '1-3': both cover a roll of 3."),
        ("chart: {1+: disarm, 6: disarm}", 23, "'6' overlaps '1+'"),
        ("chart: {1-7: disarm}", 11, "goes past this chart, which ends at 6."),
        ("chart: {0-6: disarm}", 11, "goes below this chart, which starts at 1."),
        ("chart: {6-1: disarm}", 11, "'6-1' runs backwards. Write 1-6."),
        ("chart: {all: disarm}", 11, "'all' is not a roll. Write it like 3, 1-2 or 5+."),
        ("chart: {}", 3, "A chart needs a line for each roll"),
        ("chart: [disarm]", 3, "A chart needs a line for each roll"),
    ],
)
def test_a_bad_value(bench: Bench, line: str, column: int, words: str) -> None:
    (fault,) = bench.weapon_faults(f"sword:\n  {line}\n")
    assert fault.startswith(f"2:{column}: ")
    assert words in fault


@pytest.mark.parametrize(
    ("step", "column", "words"),
    [
        ("{do: drop_item, item: swrod}", 29, "no 'swrod' in duel/weapons. Did you mean 'sword'?"),
        ("{do: drop_itme}", 12, "Did you mean 'drop_item'?"),
        ("{item: net}", 7, "This item of 'steps' is missing 'do'."),
        ("{do: drop_item}", 7, "This item of 'steps' is missing 'item'."),
        ("drop_item", 7, "should be a group of indented 'name: value' lines"),
        ("{do: roll, results: {1: [], 3: []}}", 35, "no line covers a roll of 2."),
        ("{do: roll, results: {1: [{do: roll, results: {x: []}}]}}", 53, "'x' is not a roll."),
    ],
)
def test_a_bad_step_deep_in_a_list(bench: Bench, step: str, column: int, words: str) -> None:
    (fault,) = bench.faults(
        bench.write("mod", {"crowd/events.yaml": f"x:\n  steps:\n    - {step}"})
    )
    assert fault.startswith(f"mod/crowd/events.yaml:3:{column}: ")
    assert words in fault


def test_every_fault_is_found_in_one_run(bench: Bench) -> None:
    mod = bench.write(
        "mod",
        {
            "arenas/pit.yaml": "pit: {size: [9]}",
            "crowd/events.yaml": "gift: [",
            "duel/fight.yaml": "prices: {nett: 1}",
            "duel/weapons.yaml": "axe:\n  cost: -1\n  chart:\n    2+: boom\n  cost: 2\nnet: 4",
        },
    )
    assert [fault.partition(": ")[0] for fault in bench.faults(mod)] == [
        "mod/arenas/pit.yaml:1:7",
        "mod/crowd/events.yaml:2:1",
        "mod/duel/fight.yaml:1:10",
        "mod/duel/weapons.yaml:2:9",
        "mod/duel/weapons.yaml:4:5",
        "mod/duel/weapons.yaml:4:9",
        "mod/duel/weapons.yaml:5:3",
        "mod/duel/weapons.yaml:6:1",
    ]


def test_a_misspelt_id_is_not_taken_quietly_for_a_new_entry(bench: Bench) -> None:
    assert bench.weapon_faults("sword: {cost: 1}\nswrod: {cost: 2}") == [
        "2:1: 'swrod' is missing 'name' and 'chart'. A new entry needs all that, or 'like' to "
        "start it from another. Did you mean 'sword'?"
    ]


def test_a_misspelt_field_is_not_also_missing(bench: Bench) -> None:
    (fault,) = bench.weapon_faults("club: {nmae: Club, cost: 1, chart: {1+: disarm}}")
    assert fault.endswith("Did you mean 'name'?")


def test_a_file_that_cannot_be_read_causes_no_false_faults_elsewhere(bench: Bench) -> None:
    broken = bench.weapons("club: {like: axe", "first")
    second = bench.write(
        "second", {"duel/weapons.yaml": "club: {cost: 1}", "duel/fight.yaml": "first_weapon: club"}
    )
    (fault,) = bench.faults(broken, second)
    assert fault.startswith("first/duel/weapons.yaml:1:7: ")


def test_a_check_places_its_flaw(bench: Bench) -> None:
    mod = bench.write("mod", {"crowd/events.yaml": "gift:\n  weight: 0"})
    assert bench.faults(mod) == ["mod/crowd/events.yaml:2:11: Every weight is 0. Raise one."]


def test_a_flaw_at_a_base_value_is_laid_at_the_mod_that_caused_it(bench: Bench) -> None:
    base = "gift: {weight: 0, steps: &s [{do: drop_item, item: net}]}\nrock: {steps: *s}"
    bench.write("rules", {"crowd/events.yaml": base})
    assert bench.faults(bench.write("mod", {"crowd/events.yaml": "rock: {weight: 0}"})) == [
        "mod/crowd/events.yaml:1:1: Every weight is 0. Raise one. "
        "(See also the game's own crowd/events.yaml:1:16.)"
    ]


class Blast(Row):
    radius: int
    damage: int | DiceRoll = 1


class Trap(Row):
    effect: Reach | Blast


@pytest.mark.parametrize(
    ("effect", "fault"),
    [
        ("{radius: wide}", "1:18: 'radius' should be a whole number"),
        ("{radius: 1, damage: lots}", "1:29: 'lots' is not a roll of dice."),
        ("{radius: 1, damage: 99999999999}", "1:29: 'damage' should be no larger than"),
    ],
)
def test_a_union_reports_only_its_nearest_member(bench: Bench, effect: str, fault: str) -> None:
    bench.write("rules", {"trap.yaml": f"effect: {effect}"})
    (found,) = bench.faults(schemas=(*SCHEMAS, Settings("trap", Trap)))
    assert found.startswith(f"rules/trap.yaml:{fault}")


def test_checking_stops_when_nobody_would_read_on(bench: Bench) -> None:
    faults = bench.weapon_faults("".join(f"w{n}: 1\n" for n in range(300)))
    assert faults[200:] == ["201:1: Checking stopped here. Mend the faults above first."]


def test_faults_survive_the_trip_from_a_worker_process() -> None:
    error = pickle.loads(pickle.dumps(BadTables([Fault(Path("a.yaml"), 2, 3, "Oh.")])))
    assert str(error) == "a.yaml:2:3: Oh."


def test_did_you_mean_offers_the_nearest_or_else_all() -> None:
    many = [f"goblin_{n}" for n in range(1000)]
    assert did_you_mean("Swrod", [*many, "sword"]) == "Did you mean 'sword'?"
    assert did_you_mean("zzz", ["axe", "net"]) == "Choose from: axe, net."
    assert did_you_mean("zzz", many).endswith("goblin_299 and 700 more.")
