from fractions import Fraction

import pytest

from game.engine.events import Blocked, Fell
from game.engine.questions import ANYWHERE, Illegal, Pick
from game.engine.setup import BadSetup, Spec
from game.modes.common.steps import effects
from game.modes.trince.events import Frightened, Pinned, Stepped, Swung
from game.modes.trince.mode import MODE
from game.modes.trince.rules import injuries
from game.modes.trince.rules.attack import needed
from game.modes.trince.rules.effects import rating
from game.modes.trince.rules.fear import fear_of, is_afraid
from game.modes.trince.rules.rivals import releases
from game.modes.trince.words import ESCAPE_FAILED
from tests.trince.bout import EAST, Bout, face_of, grid


@pytest.mark.parametrize(
    ("skill", "theirs", "need"),
    [
        (5, 2, 2),
        (4, 2, 3),
        (4, 3, 3),
        (3, 3, 4),
        (3, 6, 4),
        (3, 7, 5),
        (3, 9, 5),
        (3, 10, 6),
        (5, 8, 4),
        (7, 4, 3),
        (2, 7, 6),
    ],
)
def test_the_roll_to_hit_follows_from_the_two_weapon_skills(skill, theirs, need):
    assert needed(skill, theirs) == need


def test_damage_is_the_dice_plus_strength_less_toughness_and_armour(bout):
    orc = bout.dummy(armour=1)
    bout.do(f"attack:{orc}", 3, 5)
    assert bout.wounds(orc) == 50 - (5 + 4 - 4 - 1)
    bout.do(f"attack:{orc}", 2)
    assert bout.wounds(orc) == 46


def test_damage_is_at_least_0_and_at_least_1_after_a_natural_6(bout):
    orc = bout.dummy(toughness=15)
    bout.do(f"attack:{orc}", 5, 6)
    assert bout.wounds(orc) == 50
    bout.do(f"attack:{orc}", 6, 1)
    assert bout.wounds(orc) == 49


def test_a_natural_6_always_hits(bout):
    orc = bout.dummy(weapon_skill=20)
    bout.do(f"flourish:{orc}", 6, 2)
    assert bout.wounds(orc) == 48


def test_a_natural_1_never_hits(bout):
    orc = bout.dummy(weapon_skill=1)
    effects.start(bout.world, orc, "off_guard")
    bout.do(f"attack:{orc}", 1)
    assert bout.wounds(orc) == 50


def test_a_warrior_attacks_before_during_and_after_a_move(tables):
    bout = Bout(tables, "elf")
    near, far = bout.dummy(5, 5), bout.dummy(1, 5)
    bout.do(f"attack:{near}", 1)
    bout.do(f"attack:{far}", 1)
    assert bout.square() == (2, 5)
    bout.do((2, 3))
    assert bout.choice.roaming is None
    assert "no attack left" in bout.refusal(f"attack:{far}")


def test_a_diagonal_costs_one(bout):
    bout.do((8, 1))
    assert bout.square() == (8, 1)


def test_nobody_passes_through_anybody(bout):
    bout.put(bout.me, 1, 1)
    for square in (1, 2), (2, 2), (2, 1):
        bout.dummy(*square)
    assert bout.choice.roaming is None


@pytest.mark.parametrize(
    ("point", "why"),
    [
        (grid.square(5, 5), "standing there"),
        (grid.square(8, 8).shifted(9, 0), "wall"),
        (grid.square(1, 1).shifted(float("nan"), 0), "wall"),
        (grid.square(8, 1), "cannot be reached in 2 steps"),
    ],
)
def test_a_move_that_is_not_allowed_says_why(tables, point, why):
    bout = Bout(tables, Spec((), {"m": 2}))
    bout.dummy()
    with pytest.raises(Illegal, match=why):
        bout.choice.check(Pick(ANYWHERE, point))


def test_a_death_blow_goes_on_free_to_a_monster_next_to_both(bout):
    first, second, apart = bout.add("orc", 5, 5), bout.dummy(5, 4), bout.dummy(3, 5)
    bout.do(f"attack:{first}", 3, 3)
    bout.unasked(3, 2)
    assert (bout.wounds(second), bout.wounds(apart)) == (48, 50)
    assert bout.scene.attacks_left == 1
    assert bout.score.excited == 1


def test_the_warrior_picks_where_a_death_blow_goes(bout):
    first, _, third = bout.add("orc", 5, 5), bout.dummy(5, 4), bout.dummy(5, 6)
    bout.do(f"attack:{first}", 3, 3)
    bout.do(f"attack:{third}", 3, 2)
    assert bout.wounds(third) == 48


def test_killing_a_hurt_monster_is_no_death_blow(bout):
    first, second = bout.add("orc", 5, 5), bout.dummy(5, 4)
    bout.wound(first, 2)
    bout.do(f"attack:{first}", 3, 6)
    bout.do(f"attack:{second}", 1)
    assert (bout.scene.attacks_left, bout.score.excited) == (0, 0)


def test_a_failed_escape_roll_pins_the_warrior_for_the_turn(bout):
    orc = bout.dummy()
    bout.do((1, 5), 3)
    assert bout.square() == (4, 5)
    assert bout.choice.roaming is None
    assert f"attack:{orc}" in bout.offered


def test_the_escape_roll_is_made_once_a_turn(bout):
    bout.dummy()
    bout.do((4, 4), 4)
    bout.do((2, 4))
    assert bout.square() == (2, 4)


def test_a_warrior_is_pinned_on_passing_a_monster(bout):
    bout.put(bout.me, 1, 1)
    bout.dummy(3, 2)
    bout.do((5, 1), 1)
    assert bout.square() == (2, 1)


def test_forced_moves_need_no_escape_roll(bout):
    bout.dummy(3, 5)
    bout.end(EAST)
    assert bout.square() == (5, 5)


@pytest.mark.parametrize(
    ("fear", "die", "afraid"), [(5, 2, True), (5, 3, False), (2, 1, True), (2, 2, False)]
)
def test_d6_plus_level_must_beat_fear_and_a_natural_1_fails(bout, fear, die, afraid):
    orc = bout.dummy(fear=fear)
    bout.unasked(die)
    assert is_afraid(bout.world, bout.me, orc) == afraid


def test_fear_is_tested_once_and_is_minus_1_to_hit_that_foe_only(bout):
    feared, other = bout.dummy(fear=6), bout.dummy(3, 5)
    bout.unasked(2)
    bout.do(f"attack:{feared}", 3)
    bout.do(f"attack:{other}", 3, 1)
    assert (bout.wounds(feared), bout.wounds(other)) == (50, 49)


def test_of_two_fears_the_higher_counts(bout):
    orc = bout.dummy(fear=5)
    effects.start(bout.world, orc, "illusion")
    assert fear_of(bout.world, orc) == 5


def test_items_are_picked_up_in_passing_and_by_drifting(bout):
    bout.lay("food", 5, 5), bout.lay("oil", 7, 5)
    bout.do((6, 5))
    assert bout.carried == ["food"]
    bout.end(EAST, 1)
    assert bout.carried == ["food", "oil"]


def test_one_item_a_turn_is_free_and_healing_stops_at_starting_wounds(bout):
    bout.give("healing_potion", "poison")
    bout.dummy(1, 1)
    bout.wound(bout.me, 18)
    bout.do("use:healing_potion", 6)
    assert (bout.wounds(), bout.scene.attacks_left) == (20, 2)
    assert bout.refusal("use:poison") == "One item a turn."


def test_an_effect_gained_again_starts_its_time_again_and_does_not_stack(bout):
    effects.start(bout.world, bout.me, "stone_skin", 9)
    effects.start(bout.world, bout.me, "stone_skin", 3)
    assert rating(bout.world, bout.me, "toughness") == 5
    assert [badge.left for badge in bout.scene.badges[bout.me]] == ["3 turns"]


def test_the_barbarian_gains_an_attack_for_the_wave_on_d6_plus_kills_of_6(tables):
    bout = Bout(tables, "barbarian")
    orc = bout.add("orc", 5, 5)
    bout.set(released=1, wave_kills=2)
    bout.begin(3, 6)
    assert bout.scene.attacks_left == 2
    bout.begin(4, 6)
    bout.begin(6)
    assert bout.scene.attacks_left == 3
    bout.do(f"attack:{orc}", 6, 6)
    bout.run(releases.clear_if_won(bout.world))
    assert "berserk" not in bout.under()


def test_the_dwarf_keeps_the_higher_of_two_damage_dice(tables):
    bout = Bout(tables, "dwarf")
    orc = bout.dummy()
    bout.do(f"attack:{orc}", 3, 2, 5)
    assert bout.wounds(orc) == 50 - (5 + 3 - 4)


def test_the_elf_dodges_a_hit_on_a_6(tables):
    bout = Bout(tables, "elf")
    bout.dummy(attacks=2)
    whole = bout.wounds()
    bout.monsters(4, 6, 4, 5, 3)
    assert bout.wounds() == whole - 3


def test_the_wizards_power_is_the_event_die_plus_level(tables):
    bout = Bout(tables, "wizard")
    orc = bout.dummy(8, 5)
    bout.wound(bout.me, 5)
    bout.begin(4)
    bout.do(f"cast:bolt:{orc}", 5)
    assert (bout.wounds(orc), bout.scene.attacks_left) == (45, 2)
    assert bout.refusal("cast:heal") == "That takes 6 power, and there is 3 left."
    assert bout.refusal("cast:bolt") == "Each spell is cast once a turn."
    bout.do("cast:ward")
    assert rating(bout.world, bout.me, "armour") == 2
    bout.next_turn(3)
    bout.do("cast:heal", 3)
    assert (bout.wounds(), bout.under()) == (8, [])


def test_the_guilds_rune_adds_d6_damage_on_a_6_to_hit(tables):
    bout = Bout(tables, "elf,rune_of_wrath")
    orc = bout.dummy()
    bout.do(f"attack:{orc}", 5, 2)
    bout.do(f"attack:{orc}", 6, 4, 2)
    assert bout.wounds(orc) == 50 - 2 - 6


def odds(tables, a, b):
    return MODE.odds(tables, a, b, frozenset(), False)


def test_the_odds_of_one_attack_are_exact(tables):
    found = odds(tables, Spec((), {"ws": 4, "s": 3}), Spec((), {"t": 5, "w": 50}))
    # 3 to 5 hit for D6 − 2, and a 6 for that or 1.
    assert found == {
        "hit": Fraction(2, 3),
        "hurts": Fraction(3, 6) * Fraction(4, 6) + Fraction(1, 6),
        "mean_damage": Fraction(3, 6) * Fraction(10, 6) + Fraction(1, 6) * Fraction(12, 6),
    }


def test_the_odds_count_a_dodge_and_no_more_wounds_than_there_are(tables):
    found = odds(tables, Spec(("orc",)), Spec(("elf",), {"w": 1}))
    assert found["hit"] == Fraction(1, 2)
    assert found["hurts"] == found["mean_damage"] == Fraction(5, 12)


def test_the_forecast_of_an_attack_counts_its_modifiers(bout):
    orc = bout.add("orc", 6, 5)
    forecast = bout.world.rules.forecast(bout.world, bout.choice, Pick(f"flourish:{orc}"), {})
    shares = {chance.label: chance.share for chance in forecast.chances}
    assert (shares["A hit"], shares["that kills"]) == (0.5, pytest.approx(1 / 3))
    assert "Expected damage: 1.2." in forecast.notes


@pytest.mark.parametrize(
    ("spec", "why"),
    [
        (Spec(("barbarain",)), "barbarian"),
        (Spec(("elf", "orc")), "Name one creature"),
        (Spec((), {"w": 0}), "from 1 to"),
        (Spec((), {"legs": 1}), "no setting"),
        (Spec((), {"gold": -1}), "0 or more"),
        (Spec(("elf", "rune_of_wrath", "rune_of_wrath")), "twice"),
    ],
)
def test_a_bad_spec_says_why(tables, spec, why):
    with pytest.raises(BadSetup, match=why):
        odds(tables, spec, Spec())


def test_a_2_hits_a_foe_of_less_than_half_the_skill(bout):
    orc = bout.dummy(weapon_skill=1)
    bout.do(f"attack:{orc}", 2, 3)
    bout.do(f"attack:{orc}", 1)
    assert bout.rolls[0] == ("Maxima attacks", "A hit")
    assert [swing.outcome for swing in bout.heard(Swung)] == ["lands", "misses"]
    assert bout.log == ["Orc loses 3 wounds."]


def test_the_best_of_two_goes_for_one_damage_die_of_several(tables):
    bout = Bout(tables, Spec(("dwarf",), {"dice": 2, "s": 4}))
    orc = bout.dummy()
    bout.do(f"attack:{orc}", 5, 3, 1, 5)
    assert bout.wounds(orc) == 50 - (3 + 5)


def test_a_save_and_a_shield_are_shown(tables):
    bout = Bout(tables, "elf")
    bout.dummy(attacks=2)
    effects.start(bout.world, bout.me, "shielded")
    bout.monsters(5, 6, 5, 1, 4)
    means = [bout.world.rules.effects[effect].name for effect in ("dodge", "shielded")]
    assert [block.means for block in bout.heard(Blocked)] == means


def test_a_failed_escape_and_a_failed_test_of_fear_are_shown(bout):
    bout.add("ghoul", 5, 5)
    bout.unasked(1)
    bout.do((2, 5), 3)
    assert [event.caption() for event in bout.heard(Frightened | Pinned)] == ["Afraid!", "Pinned!"]
    assert bout.log == ["Maxima is pinned."]


@pytest.mark.parametrize(("face", "afraid"), [(1, True), (2, False)])
def test_only_a_1_fails_against_a_low_fear(bout, face, afraid):
    orc = bout.dummy(fear=1)
    bout.unasked(face)
    assert is_afraid(bout.world, bout.me, orc) == afraid


def test_a_move_is_told_in_squares(bout):
    bout.do((4, 2))
    bout.do((4, 1))
    assert bout.log == ["Maxima moves 3 squares.", "Maxima moves 1 square."]
    assert [step.distance for step in bout.heard(Stepped)] == [6, 2]


def test_a_kill_counts_once_for_the_run_and_once_for_the_wave(bout):
    orc = bout.add("orc", 5, 5, gold=55)
    bout.do(f"attack:{orc}", 3, 6)
    assert (bout.score.kills, bout.score.gold, bout.progress.wave_kills) == (1, 55, 1)
    assert bout.log == ["Orc loses 3 wounds.", "Orc is slain, for 55 gold."]


def test_a_warrior_who_is_stopped_on_the_way_does_not_attack(bout):
    orc = bout.dummy(8, 5)
    bout.event("weak_floor", face_of(5, 5))
    bout.do(f"attack:{orc}")
    assert (bout.square(), bout.scene.attacks_left) == ((5, 5), 2)


def test_the_fall_of_the_warrior_is_told_and_nobody_heals_the_fallen_or_the_unhurt(bout):
    injuries.heal(bout.world, bout.me, 3)
    bout.run(injuries.hurt(bout.world, bout.me, 25))
    injuries.heal(bout.world, bout.me, 3)
    assert bout.log == ["Maxima loses 20 wounds.", "Maxima falls, and the guild’s healers run in."]


def test_a_kill_with_an_item_is_the_users(bout):
    orc = bout.add("orc", 8, 5)
    bout.give("throwing_knife")
    bout.do(f"use:throwing_knife:{orc}", 3, 3)
    assert (bout.heard(Fell)[0].by, bout.turn.killed) == (bout.me, True)


def test_a_failed_escape_is_given_as_the_reason_for_no_move(bout):
    bout.dummy()
    food = bout.lay("food", 1, 1)
    bout.do((2, 5), 3)
    assert bout.refusal(f"fetch:{food}") == ESCAPE_FAILED
