"""The chances in a bout, estimated from veterans' fights of its own set-up in another process."""

import multiprocessing
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from dataclasses import replace
from itertools import count
from math import ceil, floor
from typing import NamedTuple

from game.bots.registry import VETERAN
from game.bots.simulation.series import answers_of_bots, confidence_interval
from game.bots.workers import follow_the_parent, give_way, starting_workers
from game.content.tables import Tables
from game.engine.dice import Rng
from game.engine.rules import Result
from game.engine.setup import Setup
from game.modes.registry import MODES
from game.modes.starting import start

MOST_FIGHTS = 400
TOLERANCE = 0.1  # how far a shown chance may be from that of MOST_FIGHTS other fights
FIRST_RANGE = 12  # fights, from which a range is shown
_DEVIATIONS = 1.85  # over the 1.64 of 9 cases in 10, since a lucky run also stops the count early
_FEWEST_FIGHTS = 50  # a shorter run of wins says too little about the spread
_STEPS = 20  # the ends of a range are rounded outward to 5 points
_LOOKED_AT = 3  # times the fights of the others
_BATCH = 0.3  # seconds, after which the worker reports and is told what is looked at now
_MOST_KEPT = 256

Winners = tuple[int, ...]  # seats; none in a draw


class Estimate(NamedTuple):
    wins: tuple[int, ...]  # by seat
    draws: int = 0
    fights: int = 0
    ready: bool = False  # good enough to show; more fights never take that back

    def after(self, results: Iterable[Winners]) -> "Estimate":
        estimate = self
        for winners in results:
            wins = tuple(won + (seat in winners) for seat, won in enumerate(estimate.wins))
            counted = Estimate(wins, estimate.draws + (not winners), estimate.fights + 1)
            estimate = counted._replace(ready=estimate.ready or counted.fights >= counted.needed)
        return estimate

    @property
    def needed(self) -> int:
        """The fights that bring it within TOLERANCE. An even bout takes the most."""
        shares = [(number + 2) / (self.fights + 4) for number in (*self.wins, self.draws)]
        variance = max(share * (1 - share) for share in shares)
        allowed = (TOLERANCE / _DEVIATIONS) ** 2 / variance - 1 / MOST_FIGHTS
        return max(_FEWEST_FIGHTS, ceil(1 / allowed))

    def chance(self, seat: int) -> float | None:
        """None until it is good enough to show."""
        return self.wins[seat] / self.fights if self.ready else None

    def bounds(self, seat: int) -> tuple[float, float] | None:
        """A range that holds the true chance 19 times in 20. None until it would say something."""
        if self.fights < FIRST_RANGE:
            return None
        low, high = confidence_interval(self.wins[seat], self.fights)
        return floor(low * _STEPS) / _STEPS, ceil(high * _STEPS) / _STEPS


def fights_of(tables: Tables, setup: Setup, first: int = 0) -> Iterator[Winners]:
    """Endless. The dice depend only on a fight's number, and never on the real bout's seed."""
    seats = tuple(replace(seat, player=VETERAN) for seat in setup.seats)
    for number in count(first):
        trial = replace(setup, seats=seats, seed=Rng.of("estimate", number).below(1 << 62))
        match = start(MODES[setup.mode].rules(tables, trial))
        for _ in answers_of_bots(match):
            pass
        yield match.world.fact(Result).winners


def _key_of(setup: Setup) -> str:
    """Bouts between the same builds share an estimate, whoever bears them."""
    builds = [(seat.side, seat.spec, seat.at) for seat in setup.seats]
    return repr((replace(setup, seats=(), seed=0, liveries=()), builds))  # a Spec cannot be hashed


def _blank(setup: Setup) -> Estimate:
    return Estimate((0,) * len(setup.seats))


class _Wanted(NamedTuple):
    setup: Setup
    looked_at: bool = False
    on_show: bool = True
    most_fights: int = MOST_FIGHTS


class Estimator:
    """Works on the bouts that it has been asked about since `forget_wanted`, while it is polled."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.is_lost = False  # the worker has died
        self._estimates: dict[str, Estimate] = {}  # the last asked for is last
        self._wanted: dict[str, _Wanted] = {}
        self._expected: dict[str, _Wanted] = {}
        self._pool: ProcessPoolExecutor | None = None
        self._batch: tuple[str, Future[list[Winners]]] | None = None

    def of(self, setup: Setup, looked_at: bool = False, rough: bool = False) -> Estimate:
        """As far as it has got. It never waits. A `rough` one stops at its first range."""
        key = _key_of(setup)
        if looked_at or key not in self._wanted:
            self._wanted[key] = _Wanted(
                setup, looked_at, True, FIRST_RANGE if rough else MOST_FIGHTS
            )
        self._estimates[key] = self._estimates.pop(key, _blank(setup))
        return self._estimates[key]

    def expect(self, setups: Iterable[Setup]) -> None:
        """The bouts that will soon be on show, the soonest first, in place of the last such."""
        self._expected = {_key_of(setup): _Wanted(setup, on_show=False) for setup in setups}

    def forget_wanted(self) -> None:
        self._wanted.clear()
        for key in list(self._estimates)[:-_MOST_KEPT]:
            del self._estimates[key]

    def poll(self) -> bool:
        """Takes in the worker's fights and sets it more. Gives whether an estimate has changed."""
        if self.is_lost or (self._batch and not self._batch[1].done()):
            return False
        batch, self._batch = self._batch, None
        try:
            if batch and batch[0] in self._estimates:
                self._estimates[batch[0]] = self._estimates[batch[0]].after(batch[1].result())
            worker = self._worker()  # even with nothing to do, since it takes a second to start
            if urgent := self._most_urgent():
                key, setup = urgent
                first = self._estimates.setdefault(key, _blank(setup)).fights
                self._batch = key, worker.submit(_fight_a_batch, setup, first)
        except (BrokenExecutor, OSError):
            self.is_lost = True
        return batch is not None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)

    def _most_urgent(self) -> tuple[str, Setup] | None:
        """A range for each on show, then their numbers, then the expected, then the roughest."""
        due = []
        for key, wanted in (self._expected | self._wanted).items():
            estimate = self._estimates.get(key) or _blank(wanted.setup)
            if estimate.fights >= wanted.most_fights or (estimate.ready and not wanted.on_show):
                continue
            # Ranges come one at a time, since the first fights of any bout are the slowest.
            progress = estimate.fights if estimate.fights >= FIRST_RANGE else 0
            progress //= _LOOKED_AT if wanted.looked_at else 1
            urgency = estimate.ready, not wanted.on_show, progress, not wanted.looked_at
            due.append((urgency, key, wanted.setup))
        return min(due, key=lambda entry: entry[0])[1:] if due else None

    def _worker(self) -> ProcessPoolExecutor:
        if self._pool is None:
            # Not fork: a copy of a process that has a window is not safe to run.
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start_worker)
            with starting_workers():
                # As a job: an argument of the process would keep the window waiting for its start.
                self._pool.submit(_keep_tables, self.tables)
        return self._pool


_tables_of_worker: list[Tables] = []  # one copy, and with it the bots' caches of odds


def _start_worker() -> None:
    follow_the_parent()
    give_way()


def _keep_tables(tables: Tables) -> None:
    _tables_of_worker.append(tables)


def _fight_a_batch(setup: Setup, first: int) -> list[Winners]:
    results, deadline = [], time.monotonic() + _BATCH
    for winners in fights_of(_tables_of_worker[0], setup, first):
        results.append(winners)
        if first + len(results) in (FIRST_RANGE, MOST_FIGHTS) or time.monotonic() > deadline:
            break
    return results
