"""Gets a bot's answer from another process, so that thinking never costs the window a frame."""

import multiprocessing
import signal
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from game.board.physics import solve
from game.bots.registry import VETERAN, bots_for
from game.engine.dice import Luck
from game.engine.match import Match, View
from game.engine.questions import Pick
from game.engine.rules import Rules


@dataclass(eq=False)
class Thought:
    """One question put to a bot. To discard the answer, stop asking for it."""

    bot: str
    view: View[Any]
    luck: Luck


class Thinker:
    def __init__(self, apart: bool = True) -> None:
        """Without `apart`, bots think in this process, and give the same answers."""
        self._apart = apart
        self._process: BaseProcess | None = None
        self._free = False
        self._working_on: Thought | None = None
        self._rules_sent: Rules | None = None
        self._lost = False

    def answer(self, thought: Thought, patience: float = 0) -> Pick | None:
        """None until it is ready: ask again. Waits for up to `patience` seconds."""
        if self._apart and not self._lost:
            try:
                return self._from_worker(thought, patience)
            except (EOFError, OSError):
                self._lost = True
        bots = bots_for(thought.view.world.rules.setup.mode)
        return bots[VETERAN if self._lost else thought.bot](thought.view, thought.luck)

    def warm_up(self) -> None:
        if self._apart and self._process is None:
            # Not fork: a copy of a process that has a window is not safe to run.
            context = multiprocessing.get_context("spawn")
            self._pipe, far_end = context.Pipe()
            self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
            self._process.start()
            far_end.close()

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()

    def _from_worker(self, thought: Thought, patience: float) -> Pick | None:
        self.warm_up()
        if self._free:
            self._send(thought)
        if not self._pipe.poll(patience):
            return None
        pick: Pick | None = self._pipe.recv()
        self._free = True
        return pick if self._working_on is thought else None

    def _send(self, thought: Thought) -> None:
        checkpoint, answers = thought.view.history()
        rules, bare = checkpoint.rules, checkpoint.copy()
        del bare.rules  # they go once a fight, so that the worker's caches of odds last
        fresh = None if rules is self._rules_sent else rules
        self._pipe.send((fresh, bare, answers, thought.bot, thought.luck))
        self._free, self._working_on, self._rules_sent = False, thought, rules


def _serve(pipe: "Connection[Any, Any]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to handle
    rules = None
    with suppress(EOFError, OSError):  # the window has gone
        pipe.send(None)  # says that it is ready
        while True:
            fresh, checkpoint, answers, bot, luck = pipe.recv()
            checkpoint.rules = rules = fresh or rules
            view = Match(checkpoint, solve, Luck(0), answers).view()
            pipe.send(bots_for(checkpoint.rules.setup.mode)[bot](view, luck))
