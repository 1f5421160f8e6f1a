import re
from dataclasses import replace

import pytest

from game.content.faults import BadTables
from game.engine.dice import Rng
from game.engine.setup import BadSetup
from game.engine.setup import read_spec as spec
from game.modes.almurzani.fighters import Agreed, read_spec, ready_made, spec_of
from game.modes.almurzani.rules import building
from game.modes.almurzani.rules.modifiers import ledger_of
from game.modes.almurzani.tables import tables_of
from tests.almurzani.duels import A, B, modded, modifiers, rules_of


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        ("", "", (0, 0)),
        ("size=3", "", (0, 0)),
        ("size=3,vigour=3", "", (1, 0)),
        ("size=3,vigour=3,agility=3", "", (1, 0)),
        ("size=4", "", (1, 0)),
        ("size=4", "size=1", (2, 0)),
        ("size=4", "size=0,agility=4", (2, 1)),
        ("legion_drill", "dancing_style", (1, 1)),
        ("legion_drill,dancing_style", "", (1, 0)),
        ("half_blind", "cocky", (-1, 0)),
        ("cocky,hot_headed", "cocky,hot_headed,stiff_joints", (-1, -1)),
        ("size=3,vigour=3,cocky", "", (0, 0)),
        ("size=3,cocky,hot_headed", "", (0, 0)),
        ("major_wounds=2,permanent_wounds=1", "minor_wounds=5", (-3, 0)),
        ("bonus=2", "bonus=-1", (2, -1)),
        ("extreme_advantage:a_blessing", "major_disadvantage:a_fever", (2, -1)),
        ("size=3,minor_advantage:the_sun", "minor_advantage:the_sun", (1, 0)),
    ],
)
def test_the_modifier(tables, a, b, expected):
    assert modifiers(rules_of(tables, a, b).begin()) == expected


@pytest.mark.parametrize(
    ("fighter", "bonus"),
    [
        ("minor_wounds=1", 0),
        ("minor_wounds=5", 2),
        ("major_wounds=2,permanent_wounds=1", 3),
        ("thick_hide,thick_hide", -1),
        ("thick_hide,fine_armour,major_wounds=1", -1),
    ],
)
def test_the_wound_rolls_modifier(tables, fighter, bonus):
    assert ledger_of(rules_of(tables, fighter).begin(), A).wound_bonus == bonus


def test_zorai_and_rize_are_listed_line_by_line(tables):
    world = rules_of(tables, "zorai,major_wounds=1", "rize,major_wounds=1").begin()

    def lines(fighter):
        return {line.label.split(",")[0]: line.amount for line in ledger_of(world, fighter).lines}

    assert lines(A) == {
        "Size": 2,
        "Experience": 2,
        "Equipment": 1,
        "Strength": 1,
        "Defensive style": 1,
        "Major wound": -1,
    }
    assert lines(B) == {"Agility": 1, "Unorthodox style": 1, "Major wound": -1}


@pytest.mark.parametrize(
    ("a", "b", "why"),
    [
        ("zoria", "", "zorai"),
        ("zorai,rize", "", "both zorai and rize"),
        ("size=5", "", "from 0 to 4"),
        ("major_wounds=-1", "", "from 0 to 99"),
        ("luck=1", "", "no setting"),
        ("huge_advantage:x", "", "no kind of advantage"),
        ("minor_advantage:", "", "Say what"),
        ("major_advantage:mud", "minor_disadvantage:mud", "counts once"),
        (",".join(f"minor_advantage:{n}" for n in range(5)), "", "at most 4"),
    ],
)
def test_a_bad_fighter_is_refused_with_the_reason(tables, a, b, why):
    with pytest.raises(BadSetup, match=why):
        rules_of(tables, a, b)


def test_flaws_give_points_back_but_only_so_many(tables):
    almurzani = tables_of(tables)

    def fault(text):
        return building.fault(almurzani, read_spec(almurzani, spec(text)))

    assert not fault("size=3,legion_drill")
    assert "costs 16 points" in fault("size=4,legion_drill")
    assert not fault("size=4,legion_drill,cocky")
    assert "at most 2 flaws" in fault("cocky,hot_headed,half_blind")
    assert not fault("zorai,helmet,major_wounds=1")
    assert "costs" in fault("zorai,vigour=2")


def test_there_is_a_field_of_sixteen_and_the_rivals_fit_the_budget(tables):
    almurzani = tables_of(tables)
    ids = list(almurzani.fighters)
    assert (ids[:5], len(ids)) == (["zorai", "rize", "riik", "juil", "bloodaxe"], 16)
    assert {building.cost(almurzani, ready_made(almurzani, fighter)) for fighter in ids[4:]} == {15}


def test_a_random_build_is_legal_and_survives_being_written_down(tables):
    almurzani = tables_of(tables)
    for seed in range(100):
        build = building.random_build(almurzani, Rng(seed))
        assert not building.fault(almurzani, build)
        assert building.cost(almurzani, build) == almurzani.building.points
        build = replace(build, agreed=(Agreed("minor_advantage", "Ж: 50% [red]"),), bonus=seed % 2)
        assert read_spec(almurzani, spec_of(almurzani, build)) == build


@pytest.mark.parametrize(
    ("table", "text", "why"),
    [
        ("bout", "major_victory: 2", "cannot be less"),
        ("bout", "dice: 20D20", "fewer or smaller dice"),
        ("fighters", "rize: {ratings: {size: 7}}", "goes up to 4"),
        ("gambits", "press: {beats: [guard]}", "cannot both beat"),
        ("looks", "rize: {name: Rize, slot: kin}", "also an id"),
    ],
)
def test_a_bad_table_names_its_file_and_its_fault(tmp_path, table, text, why):
    with pytest.raises(BadTables, match=re.compile(f"{table}.yaml:1.*{why}", re.DOTALL)):
        modded(tmp_path / "mod", **{table: text})


def test_a_fighter_may_have_exactly_the_most_flaws_and_agreed_advantages(tables):
    almurzani = tables_of(tables)
    assert not building.fault(almurzani, read_spec(almurzani, spec("cocky,hot_headed")))
    four = ",".join(f"minor_advantage:{n}" for n in range(4))
    assert modifiers(rules_of(tables, four).begin()) == (2, 0)


def test_a_random_build_has_looks_that_suit_its_size_and_no_scales(tables):
    almurzani = tables_of(tables)
    builds = [building.random_build(almurzani, Rng(seed)) for seed in range(30)]
    assert min(min(build.ratings) for build in builds) == 0
    for build in builds:
        rows = [almurzani.looks[look] for look in build.looks]
        assert [row.slot for row in rows] == ["kin", "weapon", "off_hand", "headgear", "armour"]
        assert all(build.ratings[0] in row.sizes for row in rows if row.sizes)
