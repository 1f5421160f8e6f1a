"""The event table, and its events that bring monsters or change the fighters."""

import pytest

from game.engine.events import Rolled
from game.modes.common.steps import effects
from game.modes.common.steps.events import Happened
from game.modes.common.steps.interpreter import chart_of
from game.modes.trince.components import Profile
from game.modes.trince.rules.effects import rating
from game.modes.trince.rules.fear import fear_of, is_afraid
from game.modes.trince.rules.rivals import releases
from game.modes.trince.tables import EVENTS
from tests.trince.bout import EAST, EXHAUSTION, NORTH, WEST, face_of

RAIN = 81  # on the D100
TOPS = """17 healing_potion 23 food 26 alcohol 30 throwing_knife 33 poison 38 rock 40 extra_monster
48 same_monster 53 chant 56 weak_floor 58 firebomb 62 bandages 64 stone_skin 65 shield_scroll
67 illusion 71 exhaustion 75 cheering 77 oil 80 torch 85 rain 86 warpaint 87 distraction 88 trip
89 rotten_fruit 90 spectator 92 water 97 fierce_fighting 99 blinding 100 healer"""


def half_roll(tables, mood, event_id):
    return next(line.low for line in chart_of(tables[EVENTS], mood) if line.value == event_id)


def test_the_weights_give_the_ranges_of_the_d100(tables):
    ranges = [f"{line.high} {line.value}" for line in chart_of(tables[EVENTS])]
    assert " ".join(ranges) == " ".join(TOPS.split())


@pytest.mark.parametrize(("die", "more"), [(1, [EXHAUSTION]), (2, [EXHAUSTION]), (3, [])])
def test_an_event_comes_on_a_1_or_a_2(bout, die, more):
    bout.begin(die, *more)
    assert bout.wounds() == 20 - len(more)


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


def kinds(bout):
    return [bout.world[Profile][monster].id for monster in bout.present]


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
    assert (bout.wounds(orc), rating(bout.world, orc, "strength")) == (50, 2)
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


def test_an_illusion_gives_a_monster_fear_of_its_level_plus_1(bout):
    orc = bout.dummy(level=4)
    bout.event("illusion")
    bout.unasked(2)
    assert (fear_of(bout.world, orc), is_afraid(bout.world, bout.me, orc)) == (5, True)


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


def test_each_monster_that_attacks_throws_dust_and_blinds_for_d6_turns(bout):
    first, _ = bout.dummy(), bout.dummy(3, 5)
    bout.event("blinding")
    bout.monsters(4, 3, 1)
    assert bout.wounds() == 20
    bout.next_turn()
    bout.do(f"attack:{first}", 3)
    assert (bout.under(), bout.under(first)) == (["blinded"], [])
    bout.monsters(4, 3, 1)
    bout.next_turn()
    assert (bout.under(), bout.wounds()) == ([], 18)


def test_an_initiative_test_of_7_ducks_the_dust(bout):
    bout.dummy()
    bout.event("blinding")
    bout.monsters(4)
    assert bout.heard(Rolled)[-1].result == "Ducks in time"
    assert "blinded" not in bout.under()


def test_the_healer_heals_1_at_the_start_of_each_event_phase(bout):
    bout.wound(bout.me, 10)
    bout.event("healer")
    bout.begin(6)
    bout.begin(6)
    assert bout.wounds() == 12


@pytest.mark.parametrize(
    ("event_id", "dice"),
    [("throwing_knife", [6, 1]), ("torch", [6, 1]), ("rock", [6]), ("trip", [6])],
)
def test_no_die_speaks_of_a_monster_that_is_not_there(bout, event_id, dice):
    bout.event(event_id, *dice)
    assert bout.heard(Rolled)[0].result == "No monster is there"


def test_rain_is_not_rolled_for_in_the_event_phase_that_brings_it(bout):
    effects.start(bout.world, bout.me, "uproar")
    bout.begin(6, RAIN)
    assert bout.under() == ["rain"]


def test_a_monster_that_is_down_does_not_strike_a_distracted_warrior(bout):
    effects.start(bout.world, bout.dummy(), "down")
    bout.event("distraction")
    assert not bout.heard(Rolled)


def test_a_thrust_of_the_torch_is_melee(bout):
    orc = bout.dummy()
    bout.give("torch")
    bout.event("fierce_fighting")
    bout.do(f"use:torch:{orc}")
    bout.end(*[NORTH] * 6)
    assert (bout.square(), bout.square(orc), bout.under()) == ((4, 2), (5, 2), [])
