"""Coming in, and the order of turns."""

from itertools import pairwise

import pytest

from game.engine.body import Fighter, place
from game.engine.events import Entered, RoundBegan, TurnBegan
from game.engine.questions import END
from game.engine.world import FIGHT
from game.modes.ott.components import TurnOrder
from tests.ott.fights import (
    HEAD,
    LOSE,
    WIN,
    duel,
    rules_for,
)
from tests.scripted import Script


@pytest.mark.parametrize("count", range(2, 9))
def test_fighters_enter_evenly_spaced(tables, count):
    fight = Script(rules_for(tables, *["sword"] * count, off=["roll_for_order"]).begin())
    (entered,) = fight.heard(Entered)
    gates = [track.path[0] for track in entered.tracks]
    gaps = [a.distance(b) for a, b in pairwise([*gates, gates[0]])]
    assert len(set(gates)) == count
    assert max(gaps) < 1.25 * min(gaps)
    assert all(track.path[1] == place(fight.world, track.entity) for track in entered.tracks)


def test_turns_go_from_the_highest_roll_down_for_the_whole_fight(tables):
    fight = Script(rules_for(tables, "sword", "sword", "sword").begin(), dice=[2, 6, 4])
    a, b, c = fight.world[Fighter]
    fight.pick(*[END] * 5)
    assert [event.who for event in fight.heard(TurnBegan)] == [b, c, a, b, c, a]


def test_only_those_who_tie_for_turn_order_roll_again(tables):
    fight = Script(rules_for(tables, "sword", "sword", "sword").begin(), dice=[4, 6, 4, 2, 2, 1, 6])
    a, b, c = fight.world[Fighter]
    assert fight.world.fact(TurnOrder).fighters == (b, c, a)


def test_seat_order_needs_no_dice(tables):
    fight = Script(rules_for(tables, "sword", "sword", off=["roll_for_order"]).begin())
    assert fight.world.fact(TurnOrder).fighters == tuple(fight.world[Fighter])


def test_fighters_start_a_little_in_from_their_gates(tables):
    world = rules_for(tables, "sword", "sword").begin()
    start = 12 - world.rules.fight.entry
    assert [place(world, fighter) for fighter in world[Fighter]] == [(-start, 0), (start, 0)]


def test_the_dead_are_passed_over_and_rounds_are_counted(tables):
    fight = duel(tables).brawl(WIN, HEAD, then=[END]).pick(END, END, END)
    assert [event.who for event in fight.heard(TurnBegan)] == [fight.c, fight.a, fight.c]
    assert fight.heard(RoundBegan) == [RoundBegan(FIGHT, 2)]


def test_a_fighter_who_dies_on_their_own_turn_loses_the_rest_of_it(tables):
    fight = duel(tables).brawl(LOSE, HEAD, then=[END])
    assert (fight.choice.kind, fight.choice.who) == ("turn", fight.b)
