"""What a bot is, and the simplest one."""

from collections.abc import Callable
from typing import Any

from game.engine.dice import Rng
from game.engine.match import View
from game.engine.questions import Pick

# A bot keeps nothing between answers. Its random numbers tell nothing of the dice.
Bot = Callable[[View[Any], Rng], Pick]


def at_random(view: View[Any], rng: Rng) -> Pick:
    options = view.choice.options
    return Pick(options[rng.below(len(options))].id)
