"""Rolling for an amount, for one of several, or for a square."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.engine.dice import Dice
from game.engine.events import Cast, Modifier, counted
from game.engine.point import Point
from game.engine.questions import AGAIN, Rule
from game.engine.rolling import roll
from game.engine.world import FIGHT, Entity
from game.modes.trince import grid, words
from game.modes.trince.grid import Square
from game.modes.trince.ruleset import TrinceWorld

T = TypeVar("T")


def cast_of(by: Entity, dice: Dice, source: str, modifiers: Sequence[Modifier] = ()) -> Cast:
    """The 2 of a D6+2 becomes a modifier, so that the tray and the log say where it comes from."""
    if not (dice.count and dice.plus):
        return Cast(by, dice, tuple(modifiers))
    return Cast(by, replace(dice, plus=0), (Modifier(dice.plus, source.lower()), *modifiers))


def roll_amount(
    world: TrinceWorld,
    title: str,
    by: Entity,
    dice: Dice,
    modifiers: Sequence[Modifier] = (),
    least: int = 0,
    unit: str = "wound",
    source: str = "",
) -> Rule[int]:
    """A number from a table, which may be dice or may be plain."""
    cast = cast_of(by, dice, source or title, modifiers)
    if not dice.count:
        return max(least, cast.total(()))
    say = partial(counted, thing=unit)
    amount: int = yield from roll(world, title, [cast], lambda total: max(least, total), say)
    return amount


def roll_among(
    world: TrinceWorld,
    title: str,
    among: Sequence[T],
    name: Callable[[T], str],
    face_down: bool = False,
) -> Rule[T]:
    if len(among) == 1:
        return among[0]
    cast = Cast(FIGHT, Dice(1, len(among)))
    index: int = yield from roll(
        world, title, [cast], lambda face: face - 1, lambda i: name(among[i]), face_down=face_down
    )
    return among[index]


def roll_square(
    world: TrinceWorld,
    title: str,
    allowed: Callable[[Square], bool] = lambda square: True,
    face_down: bool = False,
) -> Rule[Square | None]:
    """One face a square, row by row, rolled again until the square is allowed."""
    if not any(map(allowed, grid.SQUARES)):
        return None

    def read(face: int) -> Square | str:
        return grid.SQUARES[face - 1] if allowed(grid.SQUARES[face - 1]) else AGAIN

    def say(square: Square | str) -> str:
        row, column = divmod(grid.SQUARES.index(square), grid.SIDE)
        return (
            words.SECRET_SQUARE
            if face_down
            else words.SQUARE.format(row=row + 1, column=column + 1)
        )

    cast = Cast(FIGHT, Dice(1, len(grid.SQUARES)))
    square = yield from roll(world, title, [cast], read, say, face_down=face_down)
    assert isinstance(square, Point)
    return square
