"""The estimate of a bout's chances: when it may be shown, and the worker that makes it."""

import time
from collections import Counter
from dataclasses import replace
from itertools import islice
from math import comb

import pytest

from game.bots.simulation.estimates import FIRST_RANGE, Estimate, Estimator, _key_of, fights_of
from game.engine.appearance import Look
from game.engine.dice import Rng
from game.engine.setup import HUMAN, Setup, Spec
from game.modes.registry import MODES
from game.modes.starting import fill_seats


def duel(wounds=0, seed=1, player=HUMAN):
    specs = [Spec(), Spec(settings={"major_wounds": wounds})]
    return Setup("almurzani", fill_seats([player] * 2, specs), seed)


def poll_until(estimator, done):
    deadline = time.monotonic() + 120
    while not done():
        assert time.monotonic() < deadline
        estimator.poll()
        time.sleep(0.01)


@pytest.mark.parametrize("chance", [0.1, 0.25, 0.5])
def test_a_first_number_is_within_ten_points_of_400_fights_nine_times_in_ten(chance):
    """Exactly: over every run of wins and losses, and every result of the 400."""
    wide = [comb(400, wins) * chance**wins * (1 - chance) ** (400 - wins) for wins in range(401)]
    counting, near = {Estimate((0, 0)): 1.0}, 0
    while counting:
        later = Counter()
        for estimate, likelihood in counting.items():
            if (shown := estimate.chance(0)) is None:
                later[estimate.after([(0,)])] += likelihood * chance
                later[estimate.after([(1,)])] += likelihood * (1 - chance)
            else:
                near += likelihood * sum(
                    p for n, p in enumerate(wide) if abs(n / 400 - shown) <= 0.1
                )
        counting = later
    assert near >= 0.92


@pytest.mark.parametrize("fights", [FIRST_RANGE, 30, 100])
def test_a_range_holds_the_true_chance_nineteen_times_in_twenty(fights):
    ranges = [Estimate((wins, fights - wins), 0, fights).bounds(0) for wins in range(fights + 1)]
    held = [
        sum(
            comb(fights, wins) * chance**wins * (1 - chance) ** (fights - wins)
            for wins, (low, high) in enumerate(ranges)
            if low <= chance <= high
        )
        for chance in (percent / 100 for percent in range(1, 100))
    ]
    assert sum(held) / len(held) >= 0.95
    assert min(held) >= 0.92


def test_a_range_comes_after_twelve_fights_and_narrows_in_steps_of_five_points():
    even = [Estimate((0, 0)).after([(0,), (1,)] * pairs) for pairs in (5, 6, 50)]
    assert [estimate.bounds(0) for estimate in even] == [None, (0.25, 0.75), (0.4, 0.6)]


def test_a_number_once_shown_stays_and_draws_and_allies_are_counted():
    sure = Estimate((0, 0, 0)).after([(0, 1)] * 50)
    assert (sure.chance(0), sure.chance(1), sure.chance(2)) == (1, 1, 0)
    shaken = sure.after([()] * 20)
    assert shaken.fights < shaken.needed
    assert (shaken.chance(0), shaken.draws) == (50 / 70, 20)


def test_the_fights_owe_nothing_to_the_real_bouts_dice_or_players(tables):
    one, other = duel(seed=1), duel(seed=2, player="random")
    results = list(islice(fights_of(tables, one), 30))
    assert results == list(islice(fights_of(tables, other), 30))
    assert {(0,), (1,)} <= set(results)


@pytest.mark.parametrize("mode", ["ott", "warhammer", "almurzani"])
def test_bouts_between_the_same_builds_share_an_estimate(tables, mode):
    specs = MODES[mode].usual_specs(tables, 2, 0, Rng(1))
    one = Setup(mode, fill_seats([HUMAN] * 2, specs), 1)
    seats = (replace(seat, name=f"Zorai {seat.side}", look=Look("man", 3, 5)) for seat in one.seats)
    other = replace(one, seats=tuple(seats))
    assert list(islice(fights_of(tables, one), 8)) == list(islice(fights_of(tables, other), 8))
    allied = replace(one, seats=tuple(replace(seat, side=0) for seat in one.seats))
    assert _key_of(other) == _key_of(one) != _key_of(allied)


def test_what_is_expected_waits_for_what_is_on_show_and_nothing_is_overdone(tables):
    estimator = Estimator(tables)
    shown, rough, dropped, expected = map(duel, range(4))

    def fights(setup):
        """Asking would put it on show."""
        return estimator._estimates.get(_key_of(setup), Estimate(())).fights

    estimator.expect([dropped])
    estimator.expect([expected])
    estimator.of(rough, rough=True)
    poll_until(estimator, lambda: estimator.of(shown).ready or fights(expected))
    assert (fights(rough), fights(expected)) == (FIRST_RANGE, 0)
    estimator.forget_wanted()
    poll_until(estimator, lambda: estimator._batch is None)
    assert not fights(dropped)
    assert estimator.of(expected).ready
    estimator.close()


def test_the_worker_starts_on_what_is_looked_at_and_leaves_what_is_not_wanted(tables):
    estimator, bouts = Estimator(tables), [duel(wounds) for wounds in range(3)]
    estimator.of(bouts[0])
    estimator.forget_wanted()
    estimator.of(bouts[1])
    estimator.of(bouts[2], looked_at=True)
    poll_until(estimator, lambda: estimator.of(bouts[1]).fights or estimator.of(bouts[2]).fights)
    assert not estimator.of(bouts[1]).fights
    poll_until(estimator, lambda: estimator.of(bouts[1]).ready)
    assert not estimator.of(bouts[0]).fights
    seen = estimator.of(replace(bouts[2], seed=9))
    assert seen == Estimate((0, 0)).after(islice(fights_of(tables, bouts[2]), seen.fights))
    assert seen.chance(0) > 0.6
    for worker in estimator._pool._processes.values():
        worker.kill()
    estimator.of(duel(3))
    poll_until(estimator, lambda: estimator.is_lost)
    estimator.close()
