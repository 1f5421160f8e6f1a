"""Thinks in another process, so that thinking never costs the window a frame."""

import multiprocessing
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from multiprocessing.reduction import ForkingPickler
from typing import Any, Generic, TypeVar

from game.board.physics import solve
from game.bots.registry import VETERAN, bots_for
from game.bots.workers import follow_the_parent, starting_workers
from game.content.tables import Tables
from game.engine.dice import Rng
from game.engine.match import Match, View
from game.engine.questions import Choice, Pick
from game.engine.recording import Recording
from game.engine.rules import Procedure

T = TypeVar("T")
# Rules as bytes, and the tables that they refer to by number. None is for those sent before.
_Packed = tuple[bytes, dict[int, Tables | None]]

_tables_received: dict[int, Tables] = {}  # in the worker


@dataclass(eq=False)
class Job(Generic[T]):
    """Work on a recording. To discard the result, stop asking for it."""

    work: Callable[[Recording], T]  # a function of a module, which the worker can import
    recording: Recording


@dataclass(eq=False)
class Thought:
    """One question put to a bot. To discard the answer, stop asking for it."""

    bot: str
    view: View[Any]
    rng: Rng

    def __post_init__(self) -> None:
        self.job = about_view(partial(_ask, self.bot), self.view, self.rng)


def _ask(bot: str, view: View[Any], rng: Rng) -> Pick:
    """A bot goes to the worker by name, since it may be a closure, which cannot be sent."""
    return bots_for(view.world.rules.setup.mode)[bot](view, rng)


def about_view(think: Callable[[View[Any], Rng], T], view: View[Any], rng: Rng) -> Job[T]:
    # A career's offers may be drawn from the seed, without which they cannot be made again.
    asked = None if view.choice.roaming else view.choice
    return Job(partial(_think, think, rng, asked), Recording(*view.history()))


def _think(
    think: Callable[[View[Any], Rng], T], rng: Rng, asked: Choice | None, recording: Recording
) -> T:
    view = Match(recording.origin, solve, Rng(0), recording.answers).view()
    return think(replace(view, choice=asked or view.choice), rng)


class Thinker:
    def __init__(self, apart: bool = True) -> None:
        """Without `apart`, bots think in this process, and give the same answers."""
        self.apart = apart
        self._process: BaseProcess | None = None
        self._free = False
        self._working_on: Job[Any] | None = None
        self._rules: Procedure | None = None  # the last that were packed
        self._unsent: list[bytes] = []
        self._tables_sent: dict[int, Tables] = {}
        self._lost = False

    @property
    def has_a_worker(self) -> bool:
        return self.apart and not self._lost

    def answer(self, thought: Thought, patience: float = 0) -> Pick | None:
        """None until it is ready: ask again. Waits for up to `patience` seconds."""
        if self._lost:
            veteran = bots_for(thought.view.world.rules.setup.mode)[VETERAN]
            return veteran(thought.view, thought.rng)
        return self.result(thought.job, patience)

    def result(self, job: Job[T], patience: float = 0) -> T | None:
        """As `answer` does. Once the worker has died, the job is done here."""
        if not self.has_a_worker:
            return job.work(job.recording)
        try:
            return self._from_worker(job, patience)
        except (EOFError, OSError):
            self._lost = True
            return None

    def warm_up(self, rules: Procedure | None = None) -> None:
        """Does the slow part of a first question now: starts the worker, and packs the rules."""
        if self.apart and self._process is None:
            # Not fork: a copy of a process that has a window is not safe to run.
            context = multiprocessing.get_context("spawn")
            self._pipe, far_end = context.Pipe()
            with starting_workers():
                process = context.Process(target=_serve, args=(far_end,), daemon=True)
                process.start()
                self._process = process
            far_end.close()
        if self.apart and rules and rules is not self._rules:
            self._rules = rules
            self._unsent.append(bytes(ForkingPickler.dumps(self._pack(rules))))

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()

    def _from_worker(self, job: Job[T], patience: float) -> T | None:
        self.warm_up()
        if self._free:
            self._send(job)
        if not self._pipe.poll(patience):
            return None
        result: T | None = self._pipe.recv()
        self._free = True
        return result if self._working_on is job else None

    def _send(self, job: Job[Any]) -> None:
        origin, answers = job.recording
        self.warm_up(origin.rules)
        bare = origin.under(origin.rules)
        del bare.rules  # they go once a fight, so that the worker's caches of odds last
        self._pipe.send((self._unsent, job.work, Recording(bare, answers)))
        self._free, self._working_on, self._unsent = False, job, []

    def _pack(self, rules: Procedure) -> _Packed:
        """Tables go only once. They are slow to send, and the bots' caches would keep each copy."""
        used: dict[int, Tables] = {}

        def by_number(tables: Tables) -> tuple[Callable[[int], Tables], tuple[int]]:
            used[id(tables)] = tables
            return _received, (id(tables),)

        packer = ForkingPickler(packed := BytesIO())
        packer.dispatch_table = {**packer.dispatch_table, Tables: by_number}
        packer.dump(rules)
        sent, self._tables_sent = self._tables_sent, used
        return packed.getvalue(), {key: None if key in sent else used[key] for key in used}


def _received(number: int) -> Tables:
    return _tables_received[number]


def _unpack(packed: _Packed) -> Procedure:
    data, tables = packed
    kept = {number: fresh or _received(number) for number, fresh in tables.items()}
    _tables_received.clear()
    _tables_received.update(kept)
    rules: Procedure = ForkingPickler.loads(data)
    return rules


def _serve(pipe: "Connection[Any, Any]") -> None:
    follow_the_parent()
    rules = None
    with suppress(EOFError, OSError):  # the window has gone
        pipe.send(None)  # says that it is ready
        while True:
            fresh, work, recording = pipe.recv()
            for packed in fresh:  # each may refer to tables that came with the one before
                rules = _unpack(ForkingPickler.loads(packed))
            recording.origin.rules = rules
            pipe.send(work(recording))
