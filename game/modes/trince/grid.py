"""The squares of the arena. A square is known by the point at its middle."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from game.engine.appearance import Ground
from game.engine.point import Path, Point

Square = Point

INCHES = 2.0  # across a square
BASE_RADIUS = 0.7  # just small enough to slide diagonally between two others

GATES = "north", "east", "south", "west"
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
_STRAIGHT, _DIAGONAL, _SIDESTEP, _PINNED, _DANGER = 100, 101, 1000, 10_000, 1_000_000
_UNREACHED = 1000 * _DANGER


def corners(at: Square) -> Path:
    half = INCHES / 2
    return tuple(at.shifted(x * half, y * half) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)))


def apart(a: Square, b: Square) -> int:
    """In squares. A diagonal counts as one."""
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return int((across if across > down else down) / INCHES)


def onward(at: Square, direction: str, squares: float = 1) -> Point:
    """It may lie beyond the wall."""
    x, y = DIRECTIONS[direction]
    return at.shifted(x * squares * INCHES, y * squares * INCHES)


def heading(start: Square, end: Square) -> str | None:
    """The direction of the first step from one square toward another, if they differ."""
    step = (end.x > start.x) - (end.x < start.x), (end.y > start.y) - (end.y < start.y)
    return next((name for name, way in DIRECTIONS.items() if way == step), None)


class Route(NamedTuple):
    cost: int
    path: Path  # from the square where it starts

    @property
    def steps(self) -> int:
        return len(self.path) - 1

    @property
    def is_dangerous(self) -> bool:
        return self.cost >= _DANGER

    @property
    def is_pinned(self) -> bool:
        return self.cost % _DANGER >= _PINNED

    @property
    def risk(self) -> int:
        """Its cost, leaving out its length."""
        return self.cost // _PINNED

    def sidestep(self, to: Square, dangerous: bool) -> "Route":
        """One step longer, by a step that takes no escape roll."""
        return Route(self.cost + _SIDESTEP + (_DANGER if dangerous else 0), (*self.path, to))


class Grid:
    """A floor of so many squares a side. `grid_of` makes one of each size, so caching is safe."""

    def __init__(self, side: int) -> None:
        self.side, self._half = side, side * INCHES / 2
        gates = tuple(onward(Point(0, 0), gate, side / 2) for gate in GATES)
        self.ground = Ground("square", side * INCHES, side * INCHES, gates, 2 * INCHES, side)
        counts = range(1, side + 1)
        self.squares = tuple(self.square(column, row) for row in counts for column in counts)
        self.start = self.square((side + 1) // 2, side // 2 + 1)
        self.gateways = tuple(
            at for at in self.squares if any(at.distance(gate) < INCHES for gate in gates)
        )
        self._numbers = {at: number for number, at in enumerate(self.squares)}
        self._strides = [
            [
                (self._numbers[to], _STRAIGHT if to.x == at.x or to.y == at.y else _DIAGONAL)
                for to in self.neighbours(at)
            ]
            for at in self.squares
        ]

    def square(self, column: int, row: int) -> Square:
        """Both count from 1, at the north-west corner."""
        return Point((column - 0.5) * INCHES - self._half, (row - 0.5) * INCHES - self._half)

    def square_at(self, point: Point) -> Square | None:
        (x, y), half = point, self._half
        if not (-half < x < half and -half < y < half):
            return None
        row, column = int((y + half) / INCHES), int((x + half) / INCHES)
        return self.squares[min(row, self.side - 1) * self.side + min(column, self.side - 1)]

    @cache  # noqa: B019
    def within(self, at: Square, squares: int) -> tuple[Square, ...]:
        return tuple(other for other in self.squares if apart(at, other) <= squares)

    @cache  # noqa: B019
    def neighbours(self, at: Square) -> tuple[Square, ...]:
        return tuple(other for other in self.within(at, 1) if other != at)

    def next_to(self, squares: tuple[Square, ...]) -> frozenset[Square]:
        return frozenset[Square]().union(*map(self.neighbours, squares))

    @cache  # noqa: B019
    def nearest_to(self, point: Point) -> tuple[Square, ...]:
        return tuple(sorted(sorted(self.squares), key=point.distance))

    @cache  # noqa: B019
    def between(self, a: Square, b: Square) -> tuple[Square, ...]:
        """The squares through which the line from a to b runs. It may graze an edge or a corner."""
        steps = apart(a, b)
        points = [a.blend(b, step / steps).rounded() for step in range(1, steps)]
        inside = [point for point in points if all((way + self._half) % INCHES for way in point)]
        return tuple(filter(None, map(self.square_at, inside)))

    def in_sight(self, a: Square, b: Square, taken: frozenset[Square]) -> bool:
        return taken.isdisjoint(self.between(a, b))

    @lru_cache(maxsize=1024)  # noqa: B019
    def routes(
        self,
        start: Square,
        steps: int,
        taken: frozenset[Square],
        dangerous: frozenset[Square] = frozenset(),
        pinning: frozenset[Square] = frozenset(),
    ) -> Mapping[Square, Route]:
        """The best way to each square within so many steps, the start among them."""
        # Squares go by their numbers here, as a point is slow to hash.
        costs = [_UNREACHED] * len(self.squares)
        for blocked in taken:
            costs[self._numbers[blocked]] = -1
        costs[self._numbers[start]] = 0
        paths: dict[int, Path] = {self._numbers[start]: (start,)}
        frontier = [(number, 0, path) for number, path in paths.items()]
        squares, strides = self.squares, self._strides_among(dangerous)
        for _ in range(steps):
            bettered: dict[int, Path] = {}  # with the way to the square before
            for number, so_far, path in frontier:
                if pinning and path[-1] in pinning:
                    so_far += _PINNED
                for step, stride in strides[number]:
                    if so_far + stride < costs[step]:
                        costs[step], bettered[step] = so_far + stride, path
            frontier = []
            for number, path in bettered.items():
                paths[number] = path = (*path, squares[number])
                frontier.append((number, costs[number], path))
        return {squares[n]: tuple.__new__(Route, (costs[n], path)) for n, path in paths.items()}

    @lru_cache(maxsize=32)  # noqa: B019
    def _strides_among(self, dangerous: frozenset[Square]) -> list[list[tuple[int, int]]]:
        risky = {self._numbers[danger] for danger in dangerous}
        return [
            [(to, cost + _DANGER if to in risky else cost) for to, cost in onward]
            for onward in self._strides
        ]

    @lru_cache(maxsize=256)  # noqa: B019
    def room_from(self, threats: tuple[Square, ...]) -> Mapping[Square, int]:
        """How far each square is from the nearest of these."""
        rows = [self._distances(threat) for threat in threats] or [(0,) * len(self.squares)]
        return dict(zip(self.squares, map(min, zip(*rows, strict=True)), strict=True))

    @lru_cache(maxsize=512)  # noqa: B019
    def steps_to(self, goal: Square, walls: frozenset[Square]) -> Mapping[Square, int]:
        """How far each square is from the goal, going round the walls."""
        found, frontier = {goal: 0}, [goal]
        for at in frontier:
            for to in self.neighbours(at):
                if to not in found:
                    found[to] = found[at] + 1
                    if to not in walls:
                        frontier.append(to)
        return dict.fromkeys(self.squares, len(self.squares)) | found

    def how_far_from(self, goal: Square, walls: frozenset[Square]) -> Callable[[Square], float]:
        """A measure to compare squares by: steps round any walls, and then the straight line."""
        if not walls:
            return goal.distance
        steps = self.steps_to(goal, walls)
        return lambda at: steps[at] * 2 * self.ground.width + goal.distance(at)

    def cut_off(self, walls: frozenset[Square]) -> list[Square]:
        """The open squares to which there is no way from the first gate."""
        steps = self.steps_to(self.gateways[0], walls)
        return [at for at in self.squares if at not in walls and steps[at] == len(self.squares)]

    @cache  # noqa: B019
    def _distances(self, at: Square) -> tuple[int, ...]:
        return tuple(apart(at, other) for other in self.squares)


@cache
def grid_of(side: int) -> Grid:
    return Grid(side)
