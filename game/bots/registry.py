"""The bots of each mode and career, by name."""

from game.bots.bot import Bot, at_random
from game.bots.champion.search import champion
from game.bots.common.brute import first_offered
from game.bots.games import BRUTES, VETERANS
from game.engine.dice import Rng
from game.engine.setup import Setup

RANDOM, VETERAN, CHAMPION = "random", "veteran", "champion"


def bots_for(mode: str) -> dict[str, Bot]:
    brute = BRUTES.get(mode, first_offered)
    return {RANDOM: at_random, "brute": brute, VETERAN: VETERANS[mode], CHAMPION: champion}


class BotRngs:
    """Fresh random numbers for each answer of a bot, the same in a window as in a simulation."""

    def __init__(self, setup: Setup, used: int = 0) -> None:
        self._source = Rng.of("bots", setup.seed)
        self._source.count = used

    @property
    def used(self) -> int:
        return self._source.count

    def skip(self) -> None:
        """For an answer that needs none."""
        self._source.count += 1

    def next(self) -> Rng:
        return Rng(self._source.below(1 << 64))
