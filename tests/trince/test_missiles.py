"""What the crowd throws: gifts, knives, rocks, torches and fruit."""

import pytest

from game.engine.events import Rolled
from game.modes.trince.events import Flew
from tests.trince.bout import CHEERING, EAST, NORTH_EAST, SOUTH, face_of, grid

GIFTS = "healing_potion food alcohol poison bandages stone_skin shield_scroll oil warpaint water"


@pytest.mark.parametrize("gift", GIFTS.split())
def test_a_gift_flies_in_and_lands_on_a_random_square(bout, gift):
    bout.event(gift, face_of(2, 7))
    assert bout.loose == {gift: (2, 7)}
    assert bout.heard(Flew)


def test_a_gift_that_lands_on_the_warrior_is_caught(bout):
    bout.event("food", face_of(4, 5))
    assert bout.carried == ["food"]


def test_a_knife_hits_the_warrior_on_1_and_lies_at_their_feet_to_be_taken(bout):
    bout.event("throwing_knife", 1, 4)
    assert (bout.wounds(), bout.carried) == (16, ["throwing_knife"])


@pytest.mark.parametrize("face", [2, 5])
def test_a_knife_lands_on_2_to_5(bout, face):
    bout.event("throwing_knife", face, face_of(8, 8))
    assert bout.loose == {"throwing_knife": (8, 8)}


@pytest.mark.parametrize(("damage", "excited"), [(2, 0), (3, 1)])
def test_a_knife_hits_a_monster_on_6_and_lies_there(bout, damage, excited):
    orc = bout.add("orc", 1, 1)
    bout.event("throwing_knife", 6, damage)
    assert (bout.wounds(orc), bout.loose) == (3 - damage, {"throwing_knife": (1, 1)})
    assert bout.score.excited == excited


def test_the_log_names_the_rocks_plus_2(bout):
    bout.event("rock", 4, 5, NORTH_EAST)
    assert bout.heard(Rolled)[1].line(str) == "Damage: 5 +2 (rock) −4 (toughness). 3 wounds."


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


def test_a_torch_does_1_falls_there_and_burns_through_next_turn(bout):
    orc = bout.dummy(1, 1)
    bout.event("torch", 2)
    bout.event("torch", 3)
    assert (bout.wounds(), bout.wounds(orc)) == (19, 49)
    bout.next_turn()
    assert (bout.carried, bout.loose) == (["torch"], {"torch": (1, 1)})
    bout.next_turn()
    assert (bout.carried, bout.loose) == ([], {})


def test_rotten_fruit_on_a_1_is_minus_1_to_hit_until_an_event_die_of_1_or_2(bout):
    orc = bout.dummy()
    bout.event("rotten_fruit", 1, 2)
    bout.do(f"attack:{orc}", 3)
    bout.next_turn(3)
    assert (bout.under(), bout.under(orc)) == (["fruit_in_the_eyes"], [])
    bout.next_turn(2, CHEERING)
    assert bout.under() == []


@pytest.mark.parametrize(
    ("column", "line"), [(4, "Maxima is knocked 2 squares."), (8, "Maxima has nowhere to go.")]
)
def test_a_knock_is_told(bout, column, line):
    bout.put(bout.me, column, 5)
    bout.event("rock", 1, 1, EAST)
    assert bout.log[-1] == line


def test_a_knife_that_hits_flies_in_once(bout):
    bout.event("throwing_knife", 1, 4)
    assert [flight.end for flight in bout.heard(Flew)] == [grid.start]
    assert bout.log[-2:] == [
        "The throwing knife lands on the sand.",
        "Maxima takes up the throwing knife.",
    ]


def test_a_knife_that_the_warrior_throws_flies_to_the_monster(bout):
    orc = bout.dummy(8, 5)
    bout.give("throwing_knife")
    bout.do(f"use:throwing_knife:{orc}", 1)
    flights = [(flight.start, flight.end) for flight in bout.heard(Flew)]
    assert flights == [(grid.start, grid.square(8, 5))]
    assert bout.log == ["Maxima uses the throwing knife."]


def test_food_that_lands_on_a_monster_breaks_unless_it_flies(bout):
    bout.dummy(1, 1), bout.add("giant_bat", 2, 2)
    bout.event("food", face_of(1, 1))
    assert (bout.loose, bout.log[-1]) == ({}, "Orc tramples the food.")
    bout.event("food", face_of(2, 2))
    assert bout.loose == {"food": (2, 2)}


def test_no_more_items_lie_about_than_there_are_squares(bout):
    for _ in range(63):
        bout.lay("oil", 1, 1)
    bout.event("food", face_of(2, 2))
    bout.event("water")
    assert set(bout.loose) == {"oil", "food"}
    assert bout.log[-1] == "The sand is so littered that nothing more can be found."
