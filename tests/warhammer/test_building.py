"""Building a gladiator."""

import pytest

from game.cli import arguments
from game.engine.dice import Rng
from game.engine.setup import BadSetup
from game.modes.registry import MODES
from game.modes.warhammer.kit import read_spec, spec_of
from game.modes.warhammer.rules import building
from game.modes.warhammer.rules.target_numbers import to_save
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import tables_of
from tests.warhammer.bouts import kit_of

PRICES = {
    "bare_hands": 0,
    "dagger": 2,
    "hand_weapon": 5,
    "sword": 7,
    "two_hander": 15,
    "spear": 10,
    "glaive": 10,
    "trident": 10,
    "net": 7,
    "tunic": 2,
    "light_armour": 5,
    "breastplate": 5,
    "vambraces": 5,
    "greaves": 5,
    "small_shield": 5,
    "large_shield": 10,
    "helmet": 3,
    "buckler": 3,
}
SETS = {
    "combat": "strike_to_injure combat_master web_of_steel expert_swordsman step_aside",
    "strength": "mighty_blow resilient strongman",
    "speed": "lightning_reflexes jump_up dodge",
}


@pytest.fixture
def warhammer(tables):
    return tables_of(tables)


def test_the_profile_starts_the_same_for_all_with_no_save(warhammer):
    kit = building.blank(warhammer)
    assert kit.profile == (6, 3, 3, 3, 3, 3, 3, 1, 5)
    assert to_save(Warrior(warhammer, kit), 3) is None


def test_gear_costs_its_points(tables, warhammer):
    sold = [item for item, row in warhammer.gear.items() if row.for_sale]
    assert {ware: building.cost(warhammer, kit_of(tables, ware)) for ware in sold} == PRICES


def test_there_are_eleven_skills_in_three_sets(warhammer):
    expected = {skill: name for name, skills in SETS.items() for skill in skills.split()}
    assert {
        skill_id: skill.set for skill_id, skill in warhammer.skills.items() if skill.for_sale
    } == expected


@pytest.mark.parametrize(
    ("spec", "points"), [("dodge", 10), ("dodge,jump_up", 15), ("dodge,resilient", 20), ("t=4", 10)]
)
def test_a_skill_costs_5_the_first_of_a_set_5_more_and_a_stat_10(tables, warhammer, spec, points):
    assert building.cost(warhammer, kit_of(tables, spec)) == points


@pytest.mark.parametrize("spec", ["", "dagger", "spear,ws=4", "sword,sword,helmet", "net,buckler"])
def test_a_build_within_20_points_is_legal_however_many_are_unspent(tables, warhammer, spec):
    assert building.faults(warhammer, kit_of(tables, spec)) == []


@pytest.mark.parametrize(
    ("spec", "why"),
    [
        ("two_hander,helmet,greaves", "3 over the 20 points"),
        ("ws=4,s=4", "by 1 in all, not by 2"),
        ("ws=5", "by 1 in all, not by 2"),
        ("ld=6", "LD cannot be bought"),
        ("two_hander,dagger", "need 3 hands"),
        ("dagger,net,buckler", "need 3 hands"),
        ("dagger,dagger,small_shield", "need 3 hands"),
        ("buckler,small_shield", "one shield"),
        ("greaves,greaves", "Greaves can be taken only once"),
        ("dodge,dodge", "Dodge can be taken only once"),
    ],
)
def test_an_illegal_build_says_why(tables, warhammer, spec, why):
    (reason,) = building.faults(warhammer, kit_of(tables, spec))
    assert why in reason


@pytest.mark.parametrize(
    ("spec", "idle"),
    [
        ("sword,tunic", ["tunic"]),
        ("dagger", ["dagger"]),
        ("net,net", ["net"]),
        ("sword,bs=4", ["bs"]),
        ("two_hander,expert_swordsman", ["expert_swordsman"]),
        ("sword,strongman", ["strongman"]),
        ("spear,lightning_reflexes", ["lightning_reflexes"]),
        ("dagger,dagger", []),
        ("two_hander,strongman,mighty_blow", []),
        ("sword,expert_swordsman,web_of_steel,combat_master,lightning_reflexes,helmet", []),
    ],
)
def test_the_builder_knows_what_would_do_nothing(tables, warhammer, spec, idle):
    assert building.idle(warhammer, kit_of(tables, spec)) == idle


def test_six_gladiators_are_ready_made_and_legal(warhammer):
    kits = {building.ready_made(warhammer, row) for row in warhammer.gladiators.values()}
    assert len(kits) == 6
    assert not any(building.faults(warhammer, kit) or building.idle(warhammer, kit) for kit in kits)


def test_random_builds_are_legal_varied_and_come_back_from_a_spec(warhammer):
    kits = [building.random_build(warhammer, Rng.of(seed)) for seed in range(60)]
    assert not any(building.faults(warhammer, kit) for kit in kits)
    assert len(set(kits)) > 30
    assert [read_spec(warhammer, spec_of(warhammer, kit)) for kit in kits] == kits


def test_the_fighters_of_a_usual_game_share_one_build(tables):
    first, *others = MODES["warhammer"].usual_specs(tables, 4, 0, Rng.of(1))
    assert others == [first] * 3


def test_a_spec_is_not_held_to_the_points(warhammer):
    kit = read_spec(warhammer, arguments.read_spec("buckler,sword,light_armour,dodge,ws=4,ld=9"))
    assert kit.gear == ("sword", "buckler", "light_armour")
    assert (kit.profile.ws, kit.profile.ld, kit.skills) == (4, 9, ("dodge",))


@pytest.mark.parametrize(
    ("spec", "why"),
    [
        ("two_hander,net", "3 hands"),
        ("swrod", "sword"),
        ("w=0", "from 1 to"),
        ("legs=1", "no stat"),
    ],
)
def test_a_bad_spec_is_refused_with_a_reason(warhammer, spec, why):
    with pytest.raises(BadSetup, match=why):
        read_spec(warhammer, arguments.read_spec(spec))
