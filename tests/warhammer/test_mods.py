"""New gear and skills from YAML alone, and tables that are refused."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bots.simulation.series import Series
from game.content.faults import BadTables
from game.engine.dice import Rng
from game.engine.questions import Pick
from game.modes.registry import MODES
from game.modes.starting import start
from game.modes.warhammer.descriptions import explain
from game.modes.warhammer.events import AttackBegan
from game.modes.warhammer.modifiers import Condition
from game.modes.warhammer.ruleset import tables_of
from tests.warhammer.bouts import A_FIRST, MISS, charge, locked, modded


def test_a_new_weapon_is_made_of_modifiers_that_count_for_its_own_blows(tmp_path):
    sica = "sica: {name: Sica, kind: weapon, cost: 8, modifiers: [{foe_save: -1, to_hit: 1}]}"
    tables = modded(tmp_path, gear=sica)
    bout = locked(tables, "sica,hand_weapon", "large_shield").play(A_FIRST, MISS * 3)
    hooked, plain, _ = (event.needs for event in bout.heard(AttackBegan))
    assert (hooked.hit.face, hooked.save.face, plain.hit.face, plain.save.face) == (3, 6, 4, 5)
    warhammer = tables_of(tables)
    assert (
        explain(warhammer, warhammer.gear["sica"]) == "+1 to hit and the target’s save is 1 worse."
    )


def test_a_weapon_like_the_sword_suits_an_expert_swordsman(tmp_path):
    tables = modded(tmp_path, gear="spatha: {like: sword, name: Spatha}")
    assert "Re-roll 4+" in charge(tables, "spatha,expert_swordsman", "", MISS * 3).rolls


def test_a_new_skill_can_depend_on_the_moment(tmp_path):
    fury = "fury: {name: Fury, set: combat, cost: 5, modifiers: [{attacks: 1, when: charging}]}"
    bout = charge(modded(tmp_path, skills=fury), "fury", "", MISS * 3)
    assert bout.attackers.count(bout.a) == 2
    assert bout.play(A_FIRST, MISS * 2).attackers.count(bout.a) == 1


@pytest.mark.parametrize(
    ("file", "text", "why"),
    [
        ("gear", "sword: {modifiers: [{parrys: 1}]}", "parries"),
        ("gear", "sword: {modifiers: [{when: charging}]}", "changes nothing"),
        ("gear", "sword: {modifiers: [{strength: 1, when: critical}]}", "only 'injury'"),
        ("gear", "sword: {modifiers: [{save: 1, when: charged, unless: charged}]}", "remove one"),
        ("gear", "helmet: {modifiers: [{ignores: [stuned]}]}", "stunned"),
        ("gear", "helmet: {two_handed: yes}", "worn"),
        ("gear", "dodge: {like: sword}", "also an id"),
        ("gear", "bare_hands: {kind: shield}", "kind 'weapon'"),
        ("skills", "dodge: {modifiers: [{to_hit: 1, using: swrod}]}", "no gear has the tag"),
        ("injuries", "hampered: {remove: true}", "hampered"),
        ("stances", "steady: {remove: true}", "steady"),
        ("attack", "{easiest: 5, hardest: 4}", "'easiest'"),
        ("bout", "always_spares: 12", "less than"),
        ("bout", "verdict_dice: 100D1000", "1 to 5 dice"),
    ],
)
def test_a_bad_table_says_what_is_wrong(tmp_path, file, text, why):
    with pytest.raises(BadTables, match=why):
        modded(tmp_path, **{file: text})


def some(**fields):
    return st.fixed_dictionaries({}, optional=fields)


amounts, ratings = st.integers(-10, 10), st.integers(1, 20)
conditions = st.sampled_from(
    [condition.value for condition in Condition if condition is not Condition.CRITICAL]
)
numbers = dict.fromkeys(("to_hit", "strength", "injury", "foe_save", "save"), amounts)
effects = some(
    **numbers,
    attacks=st.integers(-10, 1),
    foe_attacks=st.integers(-10, 0),
    dodge=st.integers(2, 6),
    no_attacks=st.booleans(),
    strikes=st.sampled_from(["always_first", "first", "last"]),
    ignores=st.just(["incapacitated", "knocked_down"]),
    when=conditions,
).map(lambda effect: [{**effect, "parries": 1}])
gear = some(cost=st.integers(0, 30), two_handed=st.booleans(), modifiers=effects)
injury = some(
    wounds=st.integers(0, 20),
    lowers=some(m=ratings, a=ratings, ws=ratings),
    leaves=st.sampled_from(["knocked_down", "stunned", "incapacitated"]),
)
stance = some(yields=st.booleans(), favour=amounts, modifiers=effects)
MUTATIONS = some(
    gear=some(bare_hands=gear, sword=gear, dagger=gear, net=gear, buckler=gear),
    injuries=some(glancing_blow=injury, hampered=injury, incapacitated=injury),
    stances=some(steady=stance, guard=stance),
    building=some(points=st.integers(0, 60), stat_cost=st.integers(0, 10), profile=some(m=ratings)),
    attack=some(easiest=st.integers(1, 6), no_armour=st.integers(2, 9), fewest_attacks=st.just(0)),
    bout=some(
        base_width=st.sampled_from([0.5, 2]),
        duel_distance=st.sampled_from([0, 100]),
        entry=st.sampled_from([0, 100]),
        guards_after=st.just(1),
        verdict_dice=st.just("D20"),
    ),
    hazards=some(reach=st.sampled_from([0, 100])),
    house_rules=some(heavy_blows=some(slide=st.sampled_from([0, 100]))),
)


@settings(max_examples=15)
@given(MUTATIONS, st.sampled_from(["spike_pits", "iron_gates"]), st.integers(2, 4))
def test_any_tables_that_load_play_to_an_end(tmp_path_factory, mutation, arena, seats):
    files = {name: json.dumps(changes) for name, changes in mutation.items()}
    tables, mode = modded(tmp_path_factory.mktemp("mod"), **files), MODES["warhammer"]
    players, house = ("veteran", "random") * 2, frozenset(mode.house_rules(tables))
    series = Series(mode.id, tables, players[:seats], 1, (), arena, house)
    assert series.play(0).finished
    rules, rng = mode.rules(tables, series.setup(1)), Rng.of(seats)
    match = start(rules, lambda event, world: event.line(rules.scene(world).names.__getitem__))
    while (choice := match.settle()) and match.answered < 20:
        pick = Pick(choice.options[rng.below(2) % len(choice.options)].id)
        shown = rules.forecast(match.world, choice, pick, {})
        assert shown is None or all(0 <= chance.share <= 1 for chance in shown.chances)
        match.answer(pick)
