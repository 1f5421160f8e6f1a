"""Each mode's bots, by name."""

from importlib import import_module

from game.bots.bot import Bot, at_random
from game.engine.dice import Luck
from game.engine.setup import Setup
from game.modes.registry import MODES

VETERAN = "veteran"

_VETERANS: dict[str, Bot] = {each: import_module(f"game.bots.{each}").veteran for each in MODES}


def bots_for(mode: str) -> dict[str, Bot]:
    return {"random": at_random, VETERAN: _VETERANS[mode]}


class Whims:
    """The bots' luck: a fresh stream for each answer, the same in a window as in a simulation."""

    def __init__(self, setup: Setup) -> None:
        self._source = Luck.of("bots", setup.seed)

    def next(self) -> Luck:
        return Luck(self._source.below(1 << 64))
