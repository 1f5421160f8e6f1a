"""The odds of the options in hand, each worked out once."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from game.bots.background_thinking import Job, Thinker, about_view
from game.engine.dice import Rng
from game.engine.match import Match, View
from game.engine.questions import Pick
from game.engine.rules import Orders
from game.engine.scene import Forecast

WORKING = "Working out the odds…"
_PATIENCE = 0.002  # seconds, in the frame that first asks


class Forecasts:
    def __init__(self, thinker: Thinker | None) -> None:
        """With a thinker they are worked out apart, since some take many frames."""
        self._thinker, self.are_apart = thinker, thinker is not None
        self.paused = False  # the thinker is wanted for something else
        self.clear()

    def clear(self) -> None:
        self._known: dict[Hashable, Forecast | None] = {}
        self._working: tuple[Hashable, Job[tuple[Forecast | None]]] | None = None
        self._is_awaited = False  # this frame has asked for one that is not ready

    def of(self, match: Match, pick: Pick, orders: Orders) -> Forecast | None:
        """Until it is ready, it has only a title and a note that says so."""
        key = _key(pick, orders)
        if key not in self._known:
            option = match.choice.option(pick) if match.choice else None
            if not (self._thinker and option):
                (self._known[key],) = _forecast(pick, orders, match.view(), Rng(0))
            elif not self.paused:
                self._ask(self._thinker, match, pick, orders, _PATIENCE)
            if option and key not in self._known:
                self._is_awaited = True
                return Forecast(option.label, (WORKING,), ())
        return self._known[key]

    def work_ahead(self, match: Match, orders: Orders) -> None:
        """Once a frame. An idle worker goes through the options before they are pointed at."""
        is_busy, self._is_awaited = self.paused or self._is_awaited, False
        if is_busy or not (self._thinker and self._thinker.has_a_worker and match.choice):
            return
        picks = (Pick(option.id) for option in match.choice.options)
        if pick := next((pick for pick in picks if _key(pick, orders) not in self._known), None):
            self._ask(self._thinker, match, pick, orders, patience=0)

    def _ask(
        self, thinker: Thinker, match: Match, pick: Pick, orders: Orders, patience: float
    ) -> None:
        """The worker does one at a time, so this pick waits for any that it has in hand."""
        self._collect(thinker, patience=0)
        if not self._working and (key := _key(pick, orders)) not in self._known:
            think = partial(_forecast, pick, dict(orders))
            self._working = key, about_view(think, match.view(), Rng(0))
            self._collect(thinker, patience)

    def _collect(self, thinker: Thinker, patience: float) -> None:
        if self._working and (done := thinker.result(self._working[1], patience)):
            self._known[self._working[0]], self._working = done[0], None


def _key(pick: Pick, orders: Orders) -> Hashable:
    return pick, tuple(orders.items())


def _forecast(pick: Pick, orders: Orders, view: View[Any], rng: Rng) -> tuple[Forecast | None]:
    """In a tuple, since to a thinker None means that it is not ready."""
    return (view.world.rules.forecast(view.world, view.choice, pick, orders),)
