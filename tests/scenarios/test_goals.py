"""Goals, in each mode that has them."""

from dataclasses import replace

import pytest

from game.bots.simulation.series import answers_of_bots
from game.engine.body import Base, Fighter, place
from game.engine.point import Point
from game.engine.questions import END, Pick
from game.engine.rules import Round
from game.engine.setup import BeastStart, Goal, Setup, read_spec
from game.modes.common.sides import fighter_in
from game.modes.registry import MODES
from game.modes.starting import fill_seats, start

pytestmark = pytest.mark.parametrize("mode", ["ott", "warhammer"])


def begin(tables, mode, goal, places=((-10, 0), (10, 1), (10, -1))):
    """One against two."""
    seats = fill_seats(["veteran"] * 3, [read_spec("sword")] * 3)
    seats = tuple(
        replace(seat, side=min(seat.side, 1), at=Point(*at))
        for seat, at in zip(seats, places, strict=True)
    )
    return start(MODES[mode].rules(tables, Setup(mode, seats, 1, goal=goal)))


def stand_still(match, until_round=None):
    while match.settle() and match.world.fact(Round).number != until_round:
        match.answer(Pick(END))
    return match.result


def test_those_who_last_the_rounds_win(tables, mode):
    match = begin(tables, mode, Goal(rounds=2))
    stand_still(match, until_round=2)
    assert "Survive 2 rounds  ·  Last round" in match.world.rules.scene(match.world).warning
    result = stand_still(match)
    assert (result.winners, result.reason) == ((0,), "Survive 2 rounds: done in round 2.")


def test_the_others_win_if_the_quarry_outlasts_the_rounds(tables, mode):
    result = stand_still(begin(tables, mode, Goal(rounds=2, quarry=2)))
    assert (result.winners, result.headline) == ((1, 2), "Afer still stands")


@pytest.mark.parametrize(("falls", "winners"), [(2, (0,)), (0, (1, 2))])
def test_a_fall_decides_it_though_others_stand(tables, mode, falls, winners):
    match = begin(tables, mode, Goal(quarry=2))
    match.settle()
    match.world.strip(fighter_in(match.world, falls), Base)
    assert stand_still(match).winners == winners
    assert match.world.fact(Round).number == 1


def test_a_bot_goes_past_a_nearer_foe_for_its_quarry(tables, mode):
    match = begin(tables, mode, Goal(quarry=2), ((0, 0), (-2, 0), (4, 0)))
    while match.settle().seat != 0:
        match.answer(Pick(END))
    playing = answers_of_bots(match)
    next(playing), next(playing)
    assert match.record.count(Pick(f"attack:{fighter_in(match.world, 2)}")) == 1


def test_a_bot_that_need_only_survive_backs_away(tables, mode):
    match = begin(tables, mode, Goal(rounds=3), ((0, 0), (4, 1), (4, -1)))
    while match.settle().seat != 0:
        match.answer(Pick(END))
    playing = answers_of_bots(match)
    next(playing), next(playing)
    assert place(match.world, fighter_in(match.world, 0)).x < -4


@pytest.mark.parametrize("goal", [None, Goal(rounds=2)])
def test_one_fighter_may_face_a_beast_alone(tables, mode, goal):
    seats = fill_seats(["veteran"], [read_spec("sword")])
    setup = Setup(mode, seats, 1, goal=goal, beasts=(BeastStart("boar", Point(0, 0)),))
    match = start(MODES[mode].rules(tables, setup))
    list(answers_of_bots(match))
    stands = fighter_in(match.world, 0) in match.world[Base]
    assert len(match.world[Fighter]) == 2
    assert match.result.winners == ((0,) if stands else ())
