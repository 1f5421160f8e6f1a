"""Rolling for a square."""

from collections.abc import Callable

from game.engine.dice import Dice
from game.engine.events import Cast
from game.engine.point import Point
from game.engine.questions import AGAIN, Rule
from game.engine.rolling import roll
from game.engine.world import FIGHT
from game.modes.trince import words
from game.modes.trince.arena import floor, obstacles
from game.modes.trince.grid import Square
from game.modes.trince.ruleset import TrinceWorld


def roll_square(
    world: TrinceWorld,
    title: str,
    allowed: Callable[[Square], bool] = lambda square: True,
    face_down: bool = False,
) -> Rule[Square | None]:
    """One face a square, row by row, rolled again until the square is allowed and not solid."""
    grid, walls = floor(world), obstacles(world).walking

    def is_open(square: Square) -> bool:
        return square not in walls and allowed(square)

    if not any(map(is_open, grid.squares)):
        return None

    def read(face: int) -> Square | str:
        return grid.squares[face - 1] if is_open(grid.squares[face - 1]) else AGAIN

    def say(square: Square | str) -> str:
        row, column = divmod(grid.squares.index(square), grid.side)
        return (
            words.SECRET_SQUARE
            if face_down
            else words.SQUARE.format(row=row + 1, column=column + 1)
        )

    cast = Cast(FIGHT, Dice(1, len(grid.squares)))
    square = yield from roll(world, title, [cast], read, say, face_down=face_down)
    assert isinstance(square, Point)
    return square
