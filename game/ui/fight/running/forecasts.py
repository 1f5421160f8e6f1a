"""The odds of the options in hand, each worked out once, when it is first looked at."""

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

    def of(self, match: Match, pick: Pick, orders: Orders) -> Forecast | None:
        """Until it is ready, it has only a title and a note that says so."""
        key = pick, tuple(orders.items())
        if key not in self._known:
            option = match.choice.option(pick) if match.choice else None
            think = partial(_forecast, pick, dict(orders))
            if not (self._thinker and option):
                (self._known[key],) = think(match.view(), Rng(0))
            elif not self.paused:
                patience = 0 if self._working else _PATIENCE
                self._working = self._working or (key, about_view(think, match.view(), Rng(0)))
                if done := self._thinker.result(self._working[1], patience):
                    self._known[self._working[0]], self._working = done[0], None
            if option and key not in self._known:
                return Forecast(option.label, (WORKING,), ())
        return self._known[key]


def _forecast(pick: Pick, orders: Orders, view: View[Any], rng: Rng) -> tuple[Forecast | None]:
    """In a tuple, since to a thinker None means that it is not ready."""
    return (view.world.rules.forecast(view.world, view.choice, pick, orders),)
