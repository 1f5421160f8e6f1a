"""Steps, timed effects, events, reach and `ignores` in a bout, and the two example mods."""

from fractions import Fraction

import pytest

from game.bots.warhammer.duel import NO_BLOWS, Moment
from game.bots.warhammer.duel_odds import duel_win_chance
from game.bots.warhammer.veteran import veteran
from game.bots.warhammer.worth import shot, win_chance
from game.careers.registry import load_tables
from game.content.faults import BadTables
from game.engine.dice import Rng
from game.engine.questions import END, Pick
from game.engine.rules import Result
from game.engine.world import FIGHT
from game.modes.common.contact import foes
from game.modes.common.steps.components import gained
from game.modes.common.steps.events import Happened
from game.modes.registry import MODES
from game.modes.warhammer import forecast
from game.modes.warhammer.descriptions import explain
from game.modes.warhammer.events import AttackBegan, Healed, Injured
from game.modes.warhammer.kit import misfits
from game.modes.warhammer.odds import one_attack
from game.modes.warhammer.rules.building import idle
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import tables_of
from game.rulebook.charts.warhammer import charts
from tests.modding.folders import EXAMPLES
from tests.warhammer.bouts import (
    A_FIRST,
    B_FIRST,
    GLANCE,
    HAMPER,
    MISS,
    OUT,
    kit_of,
    locked,
    modded,
    spar,
    stage,
)

GEAR = """
fang: {like: hand_weapon, when: {hits: [{do: start, who: other, effect: venom, turns: 2}]}}
axe: {like: hand_weapon, when: {wounds: [{do: hurt, who: other, wounds: 2}]}}
cursed: {like: hand_weapon, when: {turn_start: [{do: hurt}]}}
ram: {like: hand_weapon, when: {hits: [{do: push, who: other, inches: 3}]}}
glue: {like: hand_weapon, when: {hits: [{do: start, who: other, effect: stuck, turns: 1}]}}
trophy: {like: hand_weapon, when: {kills: [{do: heal, wounds: D3}]}}
thorns: {like: tunic, when: {wounded: [{do: hurt, who: other, wounds: 1}]}}
bell: {like: tunic, when: {wounded: [{do: hurt, who: other, injury: stunned}]}}
embers: {like: tunic, when: {contact: [{do: hurt, who: other, strength: 5}]}}
cosh: {like: hand_weapon, when: {hits: [{do: hurt, who: other, injury: stunned}]}}
darts: {like: javelins, when: {hits: [{do: hurt, who: other}]}}
whip: {like: hand_weapon, reach: 2}
flail: {like: hand_weapon, ignores: [shield]}
pick: {like: hand_weapon, ignores: [armour]}
maul: {like: hand_weapon, hands: 2}
"""
EFFECTS = """
venom: {name: Venom, help: It burns., mood: bad, ws: -1, when: {runs_out: [{do: hurt}]}}
stuck: {name: Stuck, help: Fast., mood: bad, prevents: [turn], ld: 2}
"""


@pytest.fixture(scope="module")
def armoury(tmp_path_factory):
    return modded(tmp_path_factory.mktemp("armoury"), gear=GEAR, effects=EFFECTS)


@pytest.fixture(scope="module")
def examples():
    return load_tables([EXAMPLES / "thirsty_blade", EXAMPLES / "berserker"], MODES["warhammer"])


def wounds(bout):
    return bout.profile(bout.a).w, bout.profile(bout.b).w


def warrior(tables, spec):
    return Warrior(tables_of(tables), kit_of(tables, spec))


def test_the_thirsty_blade_gives_back_a_wound_for_each_injury_that_it_does(examples):
    bout = locked(examples, "thirsty_blade").play(A_FIRST, HAMPER, [6, 1, 5, 4])
    assert wounds(bout) == (2, 2)
    assert not bout.heard(Healed)
    assert wounds(bout.play(A_FIRST, GLANCE, MISS)) == (2, 2)
    assert wounds(bout.play(A_FIRST, HAMPER, MISS)) == (3, 1)


def test_a_weapons_steps_do_not_follow_the_other_hands_blows(examples):
    bout = locked(examples, "thirsty_blade,hand_weapon")
    assert wounds(bout.play(B_FIRST, [6, 1, 5, 4], MISS, HAMPER)) == (2, 2)


def test_a_wound_gives_the_berserker_strength_for_good_and_an_attack_for_a_while(examples):
    bout = locked(examples, "hand_weapon,berserk").play(A_FIRST, [6, 1], HAMPER)
    assert "To wound 4+" in bout.rolls
    assert ("S", 1) in bout.figure(bout.a).changes
    rage, frenzy = bout.world.rules.scene(bout.world).badges[bout.a]
    assert (rage.tag, frenzy.left) == (("Rage", "", "Pain gives strength. +1 S."), "1 turn")
    assert bout.play(A_FIRST, MISS * 3).attackers.count(bout.a) == 2
    assert bout.play(A_FIRST, [6, 1], MISS).rolls[1] == "To wound 3+"
    assert list(gained(bout.world, bout.a)) == ["rage"]


def test_tooltips_say_what_steps_do_and_the_builder_does_not_call_them_idle(examples):
    tables = tables_of(examples)
    assert explain(tables, tables.gear["thirsty_blade"]).endswith("regains 1 W.")
    assert "+1 A. No parry." in explain(tables, tables.skills["berserk"])
    assert not idle(tables, kit_of(examples, "thirsty_blade,berserk"))


def test_an_effect_changes_the_profile_for_its_rounds_and_then_runs_out(armoury):
    bout = locked(armoury, "fang").play(A_FIRST, [6, 1], MISS)
    assert bout.rolls[-1] == "To hit 5+"
    assert wounds(bout.play(A_FIRST, MISS, MISS)) == (3, 3)
    assert wounds(bout.play(A_FIRST, MISS, MISS)) == (3, 2)
    assert bout.play(A_FIRST, MISS, MISS).rolls == ["To hit 4+"] * 2


def test_an_effect_can_prevent_attacks_and_sway_the_verdict(armoury):
    bout = locked(armoury, "glue").play(A_FIRST, [6, 1])
    assert bout.attackers == [bout.a]
    assert bout.play(A_FIRST, OUT).play([3, 4]).rolls[-1].endswith("7 or less")


def test_a_turn_starts_even_in_a_lock_and_its_steps_may_end_the_bout(armoury):
    bout = locked(armoury, "cursed,w=2").play(A_FIRST, MISS, MISS)
    assert wounds(bout) == (1, 3)
    assert bout.play(A_FIRST).play([1, 1]).world[Result][FIGHT].winners == (1,)


def test_steps_that_set_each_other_off_stop_and_both_fighters_may_fall(armoury):
    bout = locked(armoury, "hand_weapon,thorns,w=20", "thorns,w=20").play(A_FIRST, HAMPER, MISS)
    assert len(bout.heard(Injured)) == 1 + 8
    bout = locked(armoury, "axe,thorns,w=1", "thorns,w=5").play(A_FIRST, HAMPER)
    assert not bout.stands(bout.a)


def test_a_striker_who_is_stunned_by_steps_makes_no_more_attacks(armoury):
    bout = locked(armoury, "hand_weapon,a=3", "bell").play(A_FIRST, HAMPER, MISS)
    assert bout.attackers == [bout.a, bout.b]


def test_a_kill_a_named_injury_and_a_push_are_steps(armoury):
    assert wounds(locked(armoury, "trophy").play(B_FIRST, HAMPER, OUT, [3]))[0] == 3
    bout = locked(armoury, "cosh").play(A_FIRST, [6, 1])
    assert bout.health(bout.b).stunned
    assert wounds(locked(armoury, "cosh", "helmet").play(A_FIRST, [6, 1], MISS)) == (3, 3)
    bout = locked(armoury, "ram").play(A_FIRST, [6, 1])
    assert not foes(bout.world, bout.a)
    assert bout.figure(bout.b).at.x == pytest.approx(4, abs=0.05)


def test_contact_deals_an_automatic_hit_which_the_charges_forecast_counts(armoury):
    def worse_off(spec):
        bout = stage(armoury, "hand_weapon", spec, at=((-3, 0), (3, 0))).play(A_FIRST)
        odds = forecast.of_pick(bout.world, bout.choice, Pick(f"attack:{bout.b}"), {})
        return bout, next(line.share for line in odds.chances if line.tone == "bad")

    bout, share = worse_off("embers")
    assert share > worse_off("tunic")[1] + 0.3
    bout.pick(f"attack:{bout.b}", dice=[2, 6])
    assert not bout.stands(bout.a)


def test_events_are_rolled_for_each_round_once_there_are_any(tmp_path):
    hail = "hail: {name: Hail, text: Ow., weight: 1, mood: bad, steps: [{do: hurt, who: everyone}]}"
    tables = modded(tmp_path, events=hail, bout="event_on: 2")
    assert charts(tables)["events"].rows == [("1", "Hail. Ow.", "Everyone loses 1 W.")]
    bout = locked(tables, "w=2", "w=2")
    assert not bout.play([3], A_FIRST, MISS, MISS).heard(Happened)
    assert wounds(bout.play([2, 1], A_FIRST, MISS, MISS)) == (1, 1)
    assert bout.play([1, 1]).play([1, 1]).play([1, 1]).world[Result][FIGHT].winners == ()


def test_a_long_weapon_strikes_from_its_reach_unanswered_and_makes_no_lock(armoury):
    bout = stage(armoury, "whip,dagger", "hand_weapon", at=((-3, 0), (3, 0)))
    bout.play(B_FIRST, picks=[END])
    odds = forecast.of_pick(bout.world, bout.choice, Pick(f"reach:{bout.b}"), {})
    assert not [line for line in odds.chances if line.tone == "bad"]
    bout.pick(f"reach:{bout.b}", dice=HAMPER)
    assert (bout.attackers, wounds(bout)) == ([bout.a], (3, 2))
    assert not foes(bout.world, bout.a)


def test_a_weapon_may_ignore_a_shield_or_armour_and_take_two_hands(armoury):
    def save(weapon):
        bout = locked(armoury, weapon, "large_shield,light_armour").play(A_FIRST, MISS, MISS)
        return bout.heard(AttackBegan)[0].needs.save.face

    assert [save(weapon) for weapon in ("hand_weapon", "flail", "pick")] == [4, 6, 5]
    assert misfits(tables_of(armoury), kit_of(armoury, "maul,buckler"))


def test_the_odds_of_one_attack_count_its_steps(armoury):
    odds = one_attack(tables_of(armoury), kit_of(armoury, "axe"), kit_of(armoury, ""))
    assert odds.shares["incapacitated"] == Fraction(1, 4) * Fraction(5, 6)


def test_the_bots_duel_agrees_with_bouts_that_are_really_fought(armoury):
    a, b = warrior(armoury, "cursed,w=6"), warrior(armoury, "fang")
    won = sum(spar(a.tables, a.kit, b.kit, Rng(seed)) == (0,) for seed in range(100)) / 100
    assert duel_win_chance(Moment(a, b, NO_BLOWS), 0) == pytest.approx(won, abs=0.1)


def test_the_veteran_values_gear_by_what_its_steps_do(armoury):
    plain = warrior(armoury, "hand_weapon")
    assert win_chance(warrior(armoury, "axe"), [plain]) > 0.6
    assert win_chance(warrior(armoury, "cursed"), [plain]) < 0.35
    darts, javelins = (shot(warrior(armoury, id), plain, id) for id in ("darts", "javelins"))
    assert darts > javelins


def test_the_veteran_strikes_from_reach_only_at_one_who_cannot_then_charge(armoury):
    def choice(*dice, picks=()):
        bout = stage(armoury, "whip", "hand_weapon", at=((-3, 0), (3, 0))).play(*dice, picks=picks)
        return veteran(bout.match.view(), Rng(0)).id.partition(":")[0]

    assert (choice(B_FIRST, picks=[END]), choice(A_FIRST)) == ("reach", "attack")


@pytest.mark.parametrize(
    ("file", "text", "why"),
    [
        ("gear", "sword: {when: {wonds: []}}", "wounds"),
        ("gear", "sword: {when: {hits: [{do: start, effect: rage}]}}", "rage"),
        ("gear", "sword: {when: {hits: [{do: hurt, wounds: 1, strength: 4}]}}", "only one"),
        ("gear", "helmet: {reach: 2}", "only a weapon"),
        ("gear", "helmet: {ignores: [shield]}", "under 'modifiers'"),
        ("skills", "knack: {name: Knack, set: speed, cost: 1}", "'modifiers' or 'when'"),
    ],
)
def test_what_could_not_work_is_refused(tmp_path, file, text, why):
    with pytest.raises(BadTables, match=why):
        modded(tmp_path, **{file: text})
