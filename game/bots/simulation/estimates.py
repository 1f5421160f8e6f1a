"""The chances in a bout, estimated from veterans' fights of its own set-up in another process."""

import multiprocessing
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from dataclasses import replace
from itertools import count
from math import ceil
from typing import NamedTuple

from game.bots.registry import VETERAN
from game.bots.simulation.series import answers_of_bots
from game.bots.workers import follow_the_parent, give_way, starting_workers
from game.content.tables import Tables
from game.engine.dice import Rng
from game.engine.rules import Result
from game.engine.setup import Setup
from game.modes.registry import MODES
from game.modes.starting import start

MOST_FIGHTS = 400
TOLERANCE = 0.1  # how far a shown chance may be from that of MOST_FIGHTS other fights
_DEVIATIONS = 1.85  # over the 1.64 of 9 cases in 10, since a lucky run also stops the count early
_FEWEST_FIGHTS = 50  # a shorter run of wins says too little about the spread
_BATCH = 0.4  # seconds, after which the worker reports and is told what is looked at now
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


def fights_of(tables: Tables, setup: Setup, first: int = 0) -> Iterator[Winners]:
    """Endless. The dice depend only on a fight's number, and never on the real bout's seed."""
    seats = tuple(replace(seat, player=VETERAN) for seat in setup.seats)
    for number in count(first):
        trial = replace(setup, seats=seats, seed=Rng.of("estimate", number).below(1 << 62))
        match = start(MODES[setup.mode].rules(tables, trial))
        for _ in answers_of_bots(match):
            pass
        yield match.world.fact(Result).winners


class _Wanted(NamedTuple):
    setup: Setup
    looked_at: bool


class Estimator:
    """Works on the bouts that it has been asked about since `forget_wanted`, while it is polled."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.is_lost = False  # the worker has died
        self._estimates: dict[str, Estimate] = {}  # the last asked for is last
        self._wanted: dict[str, _Wanted] = {}
        self._pool: ProcessPoolExecutor | None = None
        self._batch: tuple[str, Future[list[Winners]]] | None = None

    def of(self, setup: Setup, looked_at: bool = False) -> Estimate:
        """As far as it has got. It never waits."""
        key = repr(replace(setup, seed=0, liveries=()))  # a Spec cannot be hashed
        if looked_at or key not in self._wanted:
            self._wanted[key] = _Wanted(setup, looked_at)
        self._estimates[key] = self._estimates.pop(key, Estimate((0,) * len(setup.seats)))
        return self._estimates[key]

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
            if key := self._most_urgent():
                setup, first = self._wanted[key].setup, self._estimates[key].fights
                self._batch = key, self._worker().submit(_fight_a_batch, setup, first)
        except (BrokenExecutor, OSError):
            self.is_lost = True
        return batch is not None

    def work_here(self) -> None:
        """Brings all that is wanted to where it can be shown, without the worker."""
        for key, wanted in self._wanted.items():
            fights = fights_of(self.tables, wanted.setup, self._estimates[key].fights)
            while not self._estimates[key].ready:
                self._estimates[key] = self._estimates[key].after([next(fights)])

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)

    def _most_urgent(self) -> str | None:
        """First what has no number yet, one at a time; then the roughest. The looked-at leads."""

        def urgency(key: str) -> tuple[bool, bool, int]:
            estimate = self._estimates[key]
            fights = estimate.fights if estimate.ready else 0
            return estimate.ready, not self._wanted[key].looked_at, fights

        unfinished = [key for key in self._wanted if self._estimates[key].fights < MOST_FIGHTS]
        return min(unfinished, key=urgency, default=None)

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
        if first + len(results) >= MOST_FIGHTS or time.monotonic() > deadline:
            break
    return results
