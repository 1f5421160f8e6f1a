"""Reading who won: a bout, or a whole career."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from game.engine.body import Fighter
from game.engine.questions import Fought
from game.engine.rules import Result
from game.engine.world import Entity

T = TypeVar("T")


def fighters_in(fought: Fought, seated: Sequence[Entity]) -> dict[Entity, Entity]:
    """From each of the career's fighters, given in seat order, to the same one in the bout."""
    fighters = fought.world[Fighter].items()
    return {seated[about.seat]: fighter for fighter, about in fighters if about.seat is not None}


def winner_of(fought: Fought, seated: Sequence[Entity]) -> Entity | None:
    """Which of the career's fighters, given in seat order, won. None in a draw."""
    return next((seated[seat] for seat in fought.world.fact(Result).winners), None)


def leaders(scores: Mapping[T, Any]) -> list[T]:
    """All who have the highest score."""
    highest = max(scores.values())
    return [scorer for scorer, score in scores.items() if score == highest]
