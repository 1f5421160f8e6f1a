"""Each event of the table, in its order. The gifts are used in test_gifts.py."""

import pytest

from game.engine.events import Rolled
from game.modes.trince import effects, releases
from game.modes.trince.arena import everyone, known_dangers
from game.modes.trince.combat import is_afraid
from game.modes.trince.components import Profile, Spectator
from game.modes.trince.event_table import chart_of
from game.modes.trince.events import Flew, Happened, HazardShown, Hurt
from game.modes.trince.tables import EVENTS
from tests.trince.bout import EAST, NORTH, NORTH_EAST, SOUTH, WEST, face_of

TOPS = """17 healing_potion 23 food 26 alcohol 30 throwing_knife 33 poison 38 rock 40 extra_monster
48 same_monster 53 chant 56 weak_floor 58 firebomb 62 bandages 64 stone_skin 65 shield_scroll
67 illusion 71 exhaustion 75 cheering 77 oil 80 torch 85 rain 86 warpaint 87 distraction 88 trip
89 rotten_fruit 90 spectator 92 water 97 fierce_fighting 99 blinding 100 healer"""
EXHAUSTION, CHEERING = 68, 72  # on the D100


def half_roll(tables, mood, event_id):
    return next(line.low for line in chart_of(tables[EVENTS], mood) if line.value == event_id)


def test_the_weights_give_the_ranges_of_the_d100(tables):
    ranges = [f"{line.high} {line.value}" for line in chart_of(tables[EVENTS])]
    assert " ".join(ranges) == " ".join(TOPS.split())


@pytest.mark.parametrize(("die", "more"), [(1, [EXHAUSTION]), (2, [EXHAUSTION]), (3, [])])
def test_an_event_comes_on_a_1_or_a_2(bout, die, more):
    bout.begin(die, *more)
    assert bout.wounds() == 20 - len(more)


GIFTS = "healing_potion food alcohol poison bandages stone_skin shield_scroll oil warpaint water"


@pytest.mark.parametrize("gift", GIFTS.split())
def test_a_gift_flies_in_and_lands_on_a_random_square(bout, gift):
    bout.event(gift, face_of(2, 7))
    assert bout.loose == {gift: (2, 7)}
    assert bout.heard(Flew)


def test_a_gift_that_lands_on_the_warrior_is_caught(bout):
    bout.event("food", face_of(4, 5))
    assert bout.carried == ["food"]


def test_a_knife_hits_the_warrior_on_1_lands_on_2_to_5_and_hits_a_monster_on_6(bout):
    orc = bout.add("orc", 1, 1)
    bout.event("throwing_knife", 1, 4)
    bout.event("throwing_knife", 5, face_of(8, 8))
    bout.event("throwing_knife", 6, 3)
    assert (bout.wounds(), bout.loose, bout.wounds(orc)) == (16, {"throwing_knife": (8, 8)}, 0)
    assert bout.score.excited == 1


def test_an_event_that_needs_a_monster_drops_its_item_or_comes_to_nothing(bout):
    bout.event("throwing_knife", 6, face_of(1, 1))
    bout.event("torch", 6, face_of(2, 1))
    bout.event("rock", 6)
    for event_id in ("chant", "distraction", "blinding"):
        bout.event(event_id)
    assert bout.loose == {"throwing_knife": (1, 1), "torch": (2, 1)}
    assert (bout.wounds(), bout.under()) == (20, [])


def test_among_several_monsters_one_is_picked_at_random(bout):
    first, second = bout.dummy(1, 1), bout.dummy(8, 8)
    bout.event("throwing_knife", 6, 2, 3)
    assert (bout.wounds(first), bout.wounds(second)) == (50, 47)


def test_a_rock_does_d6_plus_2_less_toughness_and_knocks_two_squares(bout):
    orc = bout.dummy(1, 1, armour=1)
    bout.event("rock", 4, 5, NORTH_EAST)
    bout.event("rock", 5, 6, SOUTH)
    assert (bout.wounds(), bout.square()) == (17, (6, 3))
    assert (bout.wounds(orc), bout.square(orc), bout.loose) == (47, (1, 3), {})


@pytest.mark.parametrize(
    ("start", "others", "way", "end"),
    [
        ((4, 5), [(6, 5)], EAST, (5, 5)),
        ((4, 5), [(5, 5)], EAST, (4, 5)),
        ((7, 5), [], EAST, (8, 5)),
        ((8, 5), [], NORTH_EAST, (8, 5)),
        ((4, 5), [(4, 4), (5, 5)], NORTH_EAST, (6, 3)),
    ],
)
def test_a_knock_ends_on_the_last_free_square(bout, start, others, way, end):
    bout.put(bout.me, *start)
    for square in others:
        bout.dummy(*square)
    bout.event("rock", 1, 1, way)
    assert bout.square() == end


def test_a_rock_knocks_somebody_into_fire(bout):
    bout.event("firebomb", face_of(7, 5))
    bout.event("rock", 1, 2, EAST, 4)
    assert (bout.square(), bout.wounds()) == ((6, 5), 13)


def test_a_rock_knocks_somebody_onto_the_weak_floor_and_no_further(bout):
    bout.event("weak_floor", face_of(5, 5))
    bout.event("rock", 1, 2, EAST)
    assert (bout.square(), bout.under()) == ((5, 5), ["climbing_out"])


def kinds(bout):
    return [bout.world[Profile][each].id for each in bout.present]


def test_an_extra_monster_is_of_the_last_ones_level_and_does_not_advance_the_count(bout):
    bout.event("extra_monster", 3, 1)
    bout.set(last_monster="ghoul")
    bout.event("extra_monster", 1, 2)
    assert (kinds(bout), bout.progress.released) == (["orc", "wolf"], 0)


def test_the_same_monster_comes_again_and_is_a_goblin_before_any(bout):
    bout.event("same_monster", 1)
    bout.set(last_monster="troll")
    bout.event("same_monster", 2)
    assert kinds(bout) == ["goblin", "troll"]


def test_a_disarm_in_time_meets_the_chant_and_brings_a_good_event(tables, bout):
    orc = bout.dummy()
    bout.event("chant")
    bout.next_turn()
    bout.do(f"disarm:{orc}", 3)
    bout.do(f"disarm:{orc}", 4, half_roll(tables, "good", "cheering"))
    assert (bout.wounds(orc), effects.rating(bout.world, orc, "strength")) == (50, 2)
    assert (bout.wounds(), bout.score.excited, bout.under()) == (22, 2, [])


def test_a_monster_is_disarmed_again_only_for_a_chant(bout):
    orc = bout.dummy()
    bout.do(f"disarm:{orc}", 4)
    assert bout.refusal(f"disarm:{orc}") == "Orc is disarmed already."
    bout.event("chant")
    assert f"disarm:{orc}" in bout.offered


def test_a_chant_unmet_after_two_turns_bores_and_brings_a_bad_event(tables, bout):
    bout.dummy()
    bout.event("chant")
    bout.next_turn()
    bout.end(WEST, half_roll(tables, "bad", "exhaustion"))
    assert (bout.wounds(), bout.score.bored, bout.under()) == (19, 1, [])


def test_the_weak_floor_gives_way_once_and_the_warrior_is_hit_automatically(bout):
    bout.dummy(8, 5)
    bout.event("weak_floor", face_of(4, 5), face_of(5, 5))
    bout.do((7, 5))
    assert (bout.square(), bout.choice.roaming) == ((5, 5), None)
    bout.monsters(4)
    assert bout.wounds() == 17
    bout.next_turn()
    bout.do((4, 5), 6)
    bout.do((5, 5))
    assert (bout.under(), len(bout.heard(HazardShown))) == ([], 1)


def test_a_monster_in_the_weak_floor_is_hit_automatically_next_turn(bout):
    orc = bout.dummy(8, 5)
    bout.event("weak_floor", face_of(7, 5))
    bout.monsters()
    bout.next_turn()
    bout.do(f"attack:{orc}", 2)
    assert (bout.square(orc), bout.wounds(orc)) == ((7, 5), 48)


def test_a_firebomb_spares_the_warrior_and_burns_3_by_3_to_the_end_of_the_next_turn(bout):
    inside, outside = bout.dummy(8, 1), bout.dummy(5, 1)
    bout.event("firebomb", face_of(5, 4), face_of(7, 2), 2)
    assert (bout.wounds(inside), bout.wounds(outside)) == (45, 50)
    bout.next_turn()
    assert len(known_dangers(bout.world)) == 9
    bout.next_turn()
    assert not known_dangers(bout.world)


def test_fire_hurts_whatever_moves_through_and_is_walked_round_if_it_can_be(bout):
    bout.event("firebomb", face_of(6, 4))
    bout.do((6, 6))
    assert bout.wounds() == 20
    bout.do((6, 4), 1)
    assert bout.wounds() == 16


def test_drift_enters_fire_only_while_the_warrior_is_fighting(bout):
    orc = bout.dummy(1, 1)
    bout.event("firebomb", face_of(6, 5))
    bout.end(EAST)
    assert bout.square() == (4, 5)
    bout.put(orc, 3, 5)
    bout.end(EAST, 1)
    assert (bout.square(), bout.wounds()) == ((5, 5), 16)


def test_an_illusion_gives_a_monster_fear_of_its_level_plus_1(bout):
    orc = bout.dummy(level=4)
    bout.event("illusion")
    bout.unasked(2)
    assert (effects.fear_of(bout.world, orc), is_afraid(bout.world, bout.me, orc)) == (5, True)


def test_an_illusion_has_a_passed_test_of_fear_taken_again(bout):
    ghoul = bout.add("ghoul", 1, 1)
    bout.unasked(6)
    bout.event("illusion")
    bout.unasked(1)
    assert is_afraid(bout.world, bout.me, ghoul)


def test_with_no_monster_an_illusion_makes_the_warrior_fearsome_for_2d6_turns(bout):
    bout.event("illusion", 1, 1)
    orc = bout.dummy()
    bout.monsters(3, 4)
    assert (is_afraid(bout.world, orc, bout.me), bout.wounds()) == (True, 20)
    bout.next_turn()
    bout.next_turn()
    assert not is_afraid(bout.world, orc, bout.me)


def test_cheering_goes_past_the_starting_wounds_until_a_wave_is_cleared(bout):
    bout.event("cheering")
    assert bout.wounds() == 22
    bout.set(released=1)
    bout.run(releases.clear_if_won(bout.world))
    assert bout.wounds() == 20


def test_a_torch_does_1_falls_there_and_burns_through_next_turn(bout):
    orc = bout.dummy(1, 1)
    bout.event("torch", 2)
    bout.event("torch", 3)
    assert (bout.wounds(), bout.wounds(orc)) == (19, 49)
    bout.next_turn()
    assert (bout.carried, bout.loose) == (["torch"], {"torch": (1, 1)})
    bout.next_turn()
    assert (bout.carried, bout.loose) == ([], {})


def test_in_rain_a_torch_dies_in_the_turn_it_is_thrown(bout):
    bout.event("rain")
    bout.event("torch", 1)
    assert bout.carried == ["torch"]
    bout.end(NORTH, 1)
    assert bout.carried == []


def test_rain_is_minus_1_to_hit_for_everyone_until_a_6(bout):
    orc = bout.dummy()
    bout.event("rain")
    bout.do(f"attack:{orc}", 3)
    bout.monsters(4)
    bout.next_turn(6, 5)
    assert (bout.wounds(), bout.wounds(orc), bout.scene.weather) == (20, 50, ("rain",))
    bout.next_turn(6, 6)
    assert bout.scene.weather == ()


def test_rain_during_rain_is_hail_and_the_6_ends_both(bout):
    orc = bout.dummy()
    bout.event("rain")
    bout.next_turn(1, 5, 81)
    bout.next_turn(6, 5)
    assert (bout.wounds(), bout.wounds(orc), bout.scene.weather) == (18, 48, ("rain", "hail"))
    assert bout.heard(Hurt)[-1].line(lambda who: "Orc") == "Orc loses 1 wound (hail)."
    bout.next_turn(6, 6)
    assert (bout.wounds(), bout.scene.weather) == (18, ())


def test_a_distraction_lets_one_neighbouring_monster_strike_once(bout):
    bout.dummy(attacks=3), bout.dummy(1, 1)
    bout.event("distraction", 4, 5)
    assert bout.wounds() == 16


def test_a_warrior_who_trips_on_1_to_3_loses_the_turn_but_is_no_easier_to_hit(bout):
    bout.dummy()
    bout.event("trip", 4, 3)
    bout.unasked()
    assert bout.scene.phase == "monsters"
    bout.monsters(3)
    bout.next_turn()
    assert (bout.wounds(), bout.under()) == (20, [])


def test_a_trip_on_4_or_5_costs_only_the_attacks(bout):
    orc = bout.dummy()
    bout.event("trip", 1, 4)
    assert "Stumbling" in bout.refusal(f"attack:{orc}")
    assert bout.choice.roaming


def test_a_trip_on_6_pulls_an_adjacent_enemy_down_too(bout):
    orc = bout.dummy()
    bout.event("trip", 5, 6)
    bout.monsters()
    assert bout.under() == bout.under(orc) == ["down"]


def test_rotten_fruit_on_a_1_is_minus_1_to_hit_until_an_event_die_of_1_or_2(bout):
    orc = bout.dummy()
    bout.event("rotten_fruit", 1, 2)
    bout.do(f"attack:{orc}", 3)
    bout.next_turn(3)
    assert (bout.under(), bout.under(orc)) == (["fruit_in_the_eyes"], [])
    bout.next_turn(2, CHEERING)
    assert bout.under() == []


def spectator(bout, temper, square=(8, 8)):
    bout.event("spectator", face_of(*square), 4, 4, 4, 1, 2, temper)
    return next(each for each in everyone(bout.world) if each in bout.world[Spectator])


def test_monsters_leave_the_warrior_to_go_for_a_spectator(bout):
    orc, fainted = bout.dummy(), spectator(bout, 2)
    profile = bout.world[Profile][fainted]
    assert (profile.wounds, profile.toughness, profile.weapon_skill) == (12, 3, 4)
    bout.monsters(4, 2)
    assert (bout.square(orc), bout.square(fainted), bout.wounds(fainted)) == ((7, 7), (8, 8), 10)


def test_a_spectator_runs_on_a_1(bout):
    bout.dummy(1, 1, move=1)
    runner = spectator(bout, 1, (2, 2))
    bout.monsters()
    assert max(bout.square(runner)) == 6


def test_a_spectator_fights_and_uses_items_on_4_or_5(bout):
    fighter = spectator(bout, 4)
    bout.wound(fighter, 5)
    bout.lay("food", 7, 7)
    bout.monsters()
    assert (bout.wounds(fighter), bout.loose) == (7, {})
    orc = bout.dummy(8, 3)
    bout.monsters(3, 4, 1)
    assert bout.wounds(orc) == 47


def test_a_spectator_heals_on_6_when_the_event_die_is_5_or_more(bout):
    spectator(bout, 6)
    bout.wound(bout.me, 10)
    bout.begin(4)
    bout.monsters()
    bout.begin(5)
    bout.monsters(3)
    assert bout.wounds() == 13


def test_each_wave_that_a_spectator_lives_through_excites_the_crowd(bout):
    spectator(bout, 2)
    for release in 1, 2:
        bout.set(released=release)
        bout.run(releases.clear_if_won(bout.world))
    assert bout.score.excited == 4


def test_fierce_fighting_with_melee_drifts_everybody_three_times(bout):
    orc = bout.dummy()
    bout.event("fierce_fighting")
    bout.do(f"attack:{orc}", 1)
    bout.end(EAST, EAST, EAST, NORTH, NORTH, NORTH)
    assert (bout.square(orc), bout.square()) == ((8, 5), (4, 2))


@pytest.mark.parametrize(("die", "events"), [(3, 1), (2, 2)])
def test_fierce_fighting_without_melee_brings_one_event_or_two_next_turn(bout, die, events):
    bout.dummy(1, 1)
    bout.event("fierce_fighting")
    bout.next_turn(die, *[EXHAUSTION] * events)
    bout.next_turn()
    assert len(bout.heard(Happened)) == 1 + events


def test_the_first_monster_to_attack_throws_dust_and_blinds_for_d6_turns(bout):
    first, _ = bout.dummy(), bout.dummy(3, 5)
    bout.event("blinding")
    bout.monsters(3, 1, 4, 3)
    assert bout.wounds() == 18
    bout.next_turn()
    bout.do(f"attack:{first}", 3)
    assert (bout.under(), bout.under(first)) == (["blinded"], [])
    bout.next_turn()
    assert bout.under() == []


def test_an_initiative_test_of_7_ducks_the_dust(bout):
    bout.dummy()
    bout.event("blinding")
    bout.monsters(4)
    assert (bout.under(), bout.heard(Rolled)[-1].result) == ([], "Ducks in time")


def test_the_healer_heals_1_at_the_start_of_each_event_phase(bout):
    bout.wound(bout.me, 10)
    bout.event("healer")
    bout.begin(6)
    bout.begin(6)
    assert bout.wounds() == 12
