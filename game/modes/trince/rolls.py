"""Rolling for a square."""

from collections.abc import Callable

from game.engine.dice import Dice
from game.engine.events import Cast
from game.engine.point import Point
from game.engine.questions import AGAIN, Rule
from game.engine.rolling import roll
from game.engine.world import FIGHT
from game.modes.trince import grid, words
from game.modes.trince.grid import Square
from game.modes.trince.ruleset import TrinceWorld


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
