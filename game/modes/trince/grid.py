"""The squares of the arena. A square is known by the point at its middle."""

from collections.abc import Mapping
from functools import cache, lru_cache
from math import floor
from typing import NamedTuple

from game.engine.appearance import Ground
from game.engine.point import Path, Point

Square = Point

SIDE = 8
INCHES = 2.0  # across a square
BASE_RADIUS = 0.7  # just small enough to slide diagonally between two others
_HALF = SIDE * INCHES / 2

GATES = {
    "north": Point(0, -_HALF),
    "east": Point(_HALF, 0),
    "south": Point(0, _HALF),
    "west": Point(-_HALF, 0),
}
GROUND = Ground("square", 2 * _HALF, 2 * _HALF, tuple(GATES.values()), 2 * INCHES, SIDE)
DIRECTIONS = {
    "north": (0, -1),
    "north-east": (1, -1),
    "east": (1, 0),
    "south-east": (1, 1),
    "south": (0, 1),
    "south-west": (-1, 1),
    "west": (-1, 0),
    "north-west": (-1, -1),
}

# A way that is safer always beats one that is shorter, and a shorter one that is straighter.
_STRAIGHT, _DIAGONAL, _PINNED, _DANGER = 100, 101, 10_000, 1_000_000
_UNREACHED = 1000 * _DANGER


def square(column: int, row: int) -> Square:
    """Both count from 1, at the north-west corner."""
    return Point((column - 0.5) * INCHES - _HALF, (row - 0.5) * INCHES - _HALF)


SQUARES = tuple(square(column + 1, row + 1) for row in range(SIDE) for column in range(SIDE))
START = square(SIDE // 2, SIDE // 2 + 1)


def square_at(point: Point) -> Square | None:
    if not (abs(point.x) < _HALF and abs(point.y) < _HALF):
        return None
    return square(floor((point.x + _HALF) / INCHES) + 1, floor((point.y + _HALF) / INCHES) + 1)


def corners(at: Square) -> Path:
    half = INCHES / 2
    return tuple(at.shifted(x * half, y * half) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)))


def apart(a: Square, b: Square) -> int:
    """In squares. A diagonal counts as one."""
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return int((across if across > down else down) / INCHES)


def onward(at: Square, direction: str, squares: int = 1) -> Point:
    """It may lie beyond the wall."""
    x, y = DIRECTIONS[direction]
    return at.shifted(x * squares * INCHES, y * squares * INCHES)


@cache
def within(at: Square, squares: int) -> tuple[Square, ...]:
    return tuple(other for other in SQUARES if apart(at, other) <= squares)


@cache
def neighbours(at: Square) -> tuple[Square, ...]:
    return tuple(other for other in within(at, 1) if other != at)


@cache
def nearest_to(point: Point) -> tuple[Square, ...]:
    return tuple(sorted(sorted(SQUARES), key=point.distance))


@cache
def between(a: Square, b: Square) -> tuple[Square, ...]:
    """The squares through which the line from a to b runs. It may graze an edge or a corner."""
    steps = apart(a, b)
    points = [a.blend(b, step / steps).rounded() for step in range(1, steps)]
    inside = [point for point in points if point.x % INCHES and point.y % INCHES]
    return tuple(filter(None, map(square_at, inside)))


def in_sight(a: Square, b: Square, taken: frozenset[Square]) -> bool:
    return taken.isdisjoint(between(a, b))


class Route(NamedTuple):
    cost: int
    path: Path  # from the square where it starts

    @property
    def steps(self) -> int:
        return len(self.path) - 1

    @property
    def is_dangerous(self) -> bool:
        return self.cost >= _DANGER


@lru_cache(maxsize=1024)
def routes(
    start: Square,
    steps: int,
    taken: frozenset[Square],
    dangerous: frozenset[Square] = frozenset(),
    pinning: frozenset[Square] = frozenset(),
) -> Mapping[Square, Route]:
    """The best way to each square within so many steps, the start among them."""
    # Squares go by their numbers here, as a point is slow to hash.
    costs = [_UNREACHED] * len(SQUARES)
    for blocked in taken:
        costs[_NUMBERS[blocked]] = -1
    costs[_NUMBERS[start]] = 0
    risky = {_NUMBERS[danger] for danger in dangerous}
    best = {_NUMBERS[start]: Route(0, (start,))}
    frontier = dict(best)
    for _ in range(steps):
        bettered: dict[int, Path] = {}  # with the way to the square before
        for number, (so_far, path) in frontier.items():
            if path[-1] in pinning:
                so_far += _PINNED
            for step, stride in _STRIDES[number]:
                cost = so_far + stride + _DANGER if step in risky else so_far + stride
                if cost < costs[step]:
                    costs[step], bettered[step] = cost, path
        frontier = {n: Route(costs[n], (*path, SQUARES[n])) for n, path in bettered.items()}
        best.update(frontier)
    return {SQUARES[number]: route for number, route in best.items()}


@lru_cache(maxsize=256)
def room_from(threats: tuple[Square, ...]) -> Mapping[Square, int]:
    """How far each square is from the nearest of these."""
    rows = [_distances(threat) for threat in threats] or [(0,) * len(SQUARES)]
    return dict(zip(SQUARES, map(min, zip(*rows, strict=True)), strict=True))


@cache
def _distances(at: Square) -> tuple[int, ...]:
    return tuple(apart(at, other) for other in SQUARES)


_NUMBERS = {at: number for number, at in enumerate(SQUARES)}
_STRIDES = [
    [
        (_NUMBERS[to], _STRAIGHT if to.x == at.x or to.y == at.y else _DIAGONAL)
        for to in neighbours(at)
    ]
    for at in SQUARES
]
