"""Marks the stretches of a rule that the odds walker need play only once."""

from collections.abc import Callable, Generator
from functools import wraps
from typing import Any, NamedTuple, TypeVar, cast

from game.engine.questions import Rule
from game.engine.world import World

F = TypeVar("F", bound=Callable[..., Rule[Any]])


class Subrule(NamedTuple):
    """A question that only the walker is asked. It answers with an `Ended`."""

    rule: Callable[[World[Any]], Rule[Any]]
    world: World[Any]


class Ended(NamedTuple):
    world: World[Any]
    result: Any


def subrule(rule: F) -> F:
    """The walker plays this rule by itself, and goes on once from each state that it can leave.

    It changes nothing in play. The rule takes the world first, and the rest by position. It changes
    nothing but that world, and gives a hashable result.
    """

    @wraps(rule)
    def play(world: World[Any], *arguments: Any) -> Any:
        return _ask(world, rule, arguments) if world.walked else rule(world, *arguments)

    return cast(F, play)


def _ask(world: World[Any], rule: F, arguments: tuple[Any, ...]) -> Generator[Subrule, Ended, Any]:
    after, result = yield Subrule(lambda trial: rule(trial, *arguments), world)
    world.become(after)
    return result
