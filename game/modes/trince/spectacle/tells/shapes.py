"""The squares that each shape covers."""

from functools import cache, lru_cache
from math import atan2, degrees

from game.modes.trince.grid import INCHES, Grid, Square
from game.modes.trince.spectacle.tells.table import Shape

Offset = tuple[int, int]  # squares across and down

_HALF_ANGLES = {"line": 0, "cone": 30, "arc": 45}  # degrees to each side


def offset(start: Square, end: Square) -> Offset:
    return round((end.x - start.x) / INCHES), round((end.y - start.y) / INCHES)


def moved(at: Square, by: Offset) -> Square:
    """It may lie beyond the wall."""
    return at.shifted(by[0] * INCHES, by[1] * INCHES)


@lru_cache(maxsize=2048)
def covered(
    grid: Grid,
    shape: Shape,
    size: int,
    middle: Square,
    facing: Offset = (0, 0),
    shelter: frozenset[Square] = frozenset(),
) -> tuple[Square, ...]:
    """Nearest first, without the squares that lie behind a shelter."""
    sightlines = _sightlines(grid, shape, size, middle, facing)
    return tuple([square for square, between in sightlines if shelter.isdisjoint(between)])


@lru_cache(maxsize=8192)
def _sightlines(
    grid: Grid, shape: Shape, size: int, middle: Square, facing: Offset
) -> list[tuple[Square, tuple[Square, ...]]]:
    squares = [moved(middle, by) for by in offsets(shape, size, facing)]
    return [(square, grid.between(middle, square)) for square in squares if grid.square_at(square)]


@cache
def offsets(shape: Shape, size: int, facing: Offset) -> tuple[Offset, ...]:
    span = range(-size, size + 1)
    inside = [(x, y) for y in span for x in span if _holds(shape, size, facing, x, y)]
    return tuple(sorted(inside, key=lambda by: max(map(abs, by))))


def _holds(shape: Shape, size: int, facing: Offset, x: int, y: int) -> bool:
    straight, diagonal = x * y == 0, abs(x) == abs(y)
    ahead, aside = x * facing[0] + y * facing[1], abs(x * facing[1] - y * facing[0])
    if shape in _HALF_ANGLES:
        return ahead > 0 and round(degrees(atan2(aside, ahead))) <= _HALF_ANGLES[shape]
    return {
        "flanks": ahead == 0 and aside > 0,
        "square": True,
        "plus": straight,
        "saltire": diagonal,
        "star": straight or diagonal,
        "rim": max(abs(x), abs(y)) > 1,
    }[shape]
