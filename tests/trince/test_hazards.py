"""Fire, the weak floor and the weather."""

from game.modes.trince.arena import known_dangers
from game.modes.trince.events import Flew, HazardShown, Hurt
from tests.trince.bout import EAST, NORTH, face_of


def test_a_rock_knocks_somebody_into_fire(bout):
    bout.event("firebomb", face_of(7, 5))
    bout.event("rock", 1, 2, EAST, 4)
    assert (bout.square(), bout.wounds()) == ((6, 5), 13)


def test_a_rock_knocks_somebody_onto_the_weak_floor_and_no_further(bout):
    bout.event("weak_floor", face_of(5, 5))
    bout.event("rock", 1, 2, EAST)
    assert (bout.square(), bout.under()) == ((5, 5), ["climbing_out"])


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


def test_a_firebomb_is_seen_to_fly_in_and_the_weak_floor_is_not(bout):
    bout.event("weak_floor", face_of(1, 1))
    bout.event("firebomb", face_of(8, 1))
    assert [flight.art for flight in bout.heard(Flew)] == ["firebomb"]
    assert bout.log[-1] == "Fire covers 4 squares."


def test_the_log_tells_of_the_weak_floor_and_of_a_hit_without_a_roll(bout):
    bout.dummy(7, 5)
    bout.event("weak_floor", face_of(5, 5))
    bout.do((5, 5))
    bout.monsters(4)
    assert {"Maxima finds the weak floor.", "Maxima is hit without a roll."} <= set(bout.log)


def test_stepping_out_of_fire_does_not_burn_again(bout):
    bout.event("firebomb", face_of(7, 5))
    bout.put(bout.me, 6, 5)
    bout.do((5, 5))
    assert bout.wounds() == 20
