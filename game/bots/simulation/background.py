"""Plays series of games in another process, so that the window can show them as they come."""

import multiprocessing
import signal
from collections.abc import Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.queues import Queue
from queue import Empty
from typing import Any

from game.bots.simulation.series import Report, Series, play_all

Job = tuple[int, Sequence[Series], int]  # its number, what to play, and how many games of each


class BackgroundGames:
    """One job at a time: a new one ends the last."""

    def __init__(self) -> None:
        # Not fork: a copy of a process that has a window is not safe to run.
        context = multiprocessing.get_context("spawn")
        self._jobs: Queue[Job] = context.Queue()  # unlike a pipe, it never makes the sender wait
        self._jobs.cancel_join_thread()
        self._pipe, far_end = context.Pipe(duplex=False)
        self._process = context.Process(target=_serve, args=(self._jobs, far_end), daemon=True)
        self._process.start()
        far_end.close()
        self._job = 0
        self.is_lost = False

    def start(self, series: Sequence[Series], games: int) -> None:
        self._job += 1
        self._jobs.put((self._job, series, games))

    def results(self) -> Iterator[tuple[int, Report]]:
        """The series and the report of each game that has ended since this was last asked."""
        try:
            while self._pipe.poll():
                job, series, report = self._pipe.recv()
                if job == self._job:
                    yield series, report
        except (EOFError, OSError):
            self.is_lost = True

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._jobs.close()
        self._pipe.close()


def _serve(jobs: "Queue[Job]", pipe: "Connection[Any, Any]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to handle
    window = multiprocessing.parent_process()
    assert window
    while window.is_alive():
        with suppress(Empty, BrokenPipeError):
            job, series, games = jobs.get(timeout=1)
            for number, report in play_all(series if jobs.empty() else (), games, jobs=1):
                pipe.send((job, number, report))
                if not jobs.empty():
                    break
