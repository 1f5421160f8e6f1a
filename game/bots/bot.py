"""What a bot is, and the simplest one."""

from collections.abc import Callable
from typing import Any

from game.engine.dice import Rng
from game.engine.match import View
from game.engine.questions import Choice, Pick

# A bot keeps nothing between answers. Its random numbers tell nothing of the dice.
Bot = Callable[[View[Any], Rng], Pick]


def at_random(view: View[Any], rng: Rng) -> Pick:
    return any_option(view.choice, rng)


def any_option(choice: Choice, rng: Rng) -> Pick:
    return Pick(choice.options[rng.below(len(choice.options))].id)
