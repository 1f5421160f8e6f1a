"""The shortest way for a base to get round what is in its way, and over or round slow ground."""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import lru_cache
from heapq import heappop, heappush
from math import ceil, cos, hypot, inf, pi, sin, tau

from game.board.geometry import clearance, passing
from game.board.going import Going
from game.board.wall import Wall
from game.engine.appearance import Footprint
from game.engine.point import Path, Point

_CORNERS = 12  # of the polygon that a path follows round a curve
_AROUND = [(cos(tau * n / _CORNERS), sin(tau * n / _CORNERS)) for n in range(_CORNERS)]
_OUTSET = 1 / cos(pi / _CORNERS)
_TANGENT = sin(pi / _CORNERS) + 0.01
_ELBOW_ROOM = 0.025  # so that walking past somebody is not touching them
_TOLERANCE = 1e-6
_FORD = 1.5  # inches between the places at which a path may turn to cross a long slow patch
_FIRM = Going()

# The west, east, north and south of an obstacle as grown, the same itself, and what it grew from.
Barrier = tuple[float, float, float, float, Footprint, Footprint]
_Corner = tuple[Point, float, float, float, float]  # with its x and y, and its outward normal


def barrier(obstacle: Footprint, margin: float) -> Barrier:
    """Grown by a base's radius, an obstacle lets the base be taken for a point."""
    start, end, reach = obstacle.start, obstacle.end, obstacle.radius + margin
    (ax, ay), (bx, by) = start, end
    west, east = (ax, bx) if ax < bx else (bx, ax)
    north, south = (ay, by) if ay < by else (by, ay)
    grown = Footprint(start, end, reach)
    return west - reach, east + reach, north - reach, south + reach, grown, obstacle


@lru_cache(maxsize=256)
def _corners_of(obstacle: Footprint) -> list[_Corner]:
    ring = obstacle.radius * _OUTSET + _ELBOW_ROOM
    return [
        (corner := end.shifted(x * ring, y * ring), *corner, x, y)
        for end in dict.fromkeys((obstacle.start, obstacle.end))
        for x, y in _AROUND
    ]


@lru_cache(maxsize=256)
def _ring_round(goal: Point, within: float) -> list[_Corner]:
    """The near side of the goal may be taken, so any side will do."""
    ring = within * _OUTSET + _ELBOW_ROOM
    return [(spot := goal.shifted(x * ring, y * ring), *spot, 0.0, 0.0) for x, y in _AROUND]


@lru_cache(maxsize=256)
def _rim_of(patch: Footprint) -> list[_Corner]:
    """Where a path may bend beside slow ground. It need not graze there, so they have no normal."""
    start, end, ring = patch.start, patch.end, patch.radius + _ELBOW_ROOM
    spine = start.distance(end)
    rim = [corner for corner, *_ in _corners_of(patch)]
    fords = ceil(spine / _FORD)
    for ford in range(1, fords):
        x, y = (end.y - start.y) / spine * ring, (start.x - end.x) / spine * ring
        rim += [start.blend(end, ford / fords).shifted(x * side, y * side) for side in (1, -1)]
    return [(corner, *corner, 0.0, 0.0) for corner in rim]


class Floor:
    """Where one base, starting from one spot, can stand and walk."""

    def __init__(
        self,
        wall: Wall,
        start: Point,
        radius: float,
        obstacles: Iterable[Footprint],
        going: Going = _FIRM,
        shunned: Iterable[Footprint] = (),
        fixed: Iterable[Barrier] = (),
    ) -> None:
        """The middle of the base keeps out of `shunned` ground, when there is a way round.

        `fixed` are more obstacles, already grown by the radius.
        """
        self.going = going
        self.shunned = [patch for patch in shunned if clearance(patch, start) > 0]
        self.wall = wall
        self.start = start
        self.radius = radius
        self._barriers: list[Barrier] = []
        self._bar([*fixed, *[barrier(obstacle, radius) for obstacle in obstacles]], radius)

    def _bar(self, barriers: list[Barrier], margin: float) -> None:
        """Rounding may have left the base a hair inside something, which must not trap it."""
        x, y = self.start
        for index, (west, east, north, south, _, obstacle) in enumerate(barriers):
            if west <= x <= east and north <= y <= south:
                barriers[index] = barrier(obstacle, min(margin, clearance(obstacle, self.start)))
        self._barriers = self._barriers + barriers

    @property
    def obstacles(self) -> list[Footprint]:
        """As grown."""
        return [grown for _, _, _, _, grown, _ in self._barriers]

    def inside(self, point: Point) -> bool:
        return self.wall.holds(point, self.radius - _TOLERANCE)

    def fits(self, point: Point) -> bool:
        return self.inside(point) and self.blocker(point, point) is None

    def blocker(self, start: Point, end: Point) -> Footprint | None:
        (ax, ay), (bx, by) = start, end
        x0, x1 = (ax, bx) if ax < bx else (bx, ax)
        y0, y1 = (ay, by) if ay < by else (by, ay)
        for west, east, north, south, grown, _ in self._barriers:
            if x0 >= east or x1 <= west or y0 >= south or y1 <= north:
                continue
            if passing(grown, start, end) < -_TOLERANCE:
                return grown
        return None

    def route(self, goal: Point, within: float = 0.0, limit: float = inf) -> Path | None:
        """The shortest path to `within` inches of the goal, unless it costs more than `limit`."""
        shunned = self.shunned and [
            patch for patch in self.shunned if clearance(patch, goal) > -within
        ]
        if shunned:
            wary = copy(self)
            wary._bar([barrier(patch, _ELBOW_ROOM) for patch in shunned], _ELBOW_ROOM)
            if path := wary._shortest(goal, within, limit):
                return path
        return self._shortest(goal, within, limit)

    def _shortest(self, goal: Point, within: float, limit: float) -> Path | None:
        direct = self.start.distance(goal) - within
        if direct <= 0:
            return (self.start,)
        if direct > limit + _TOLERANCE:
            return None
        end = goal.toward(self.start, within)
        slowed = self.going.patches and self.going.crossed(self.start, end)
        if not slowed and self.inside(end) and self.blocker(self.start, end) is None:
            return self.start, end
        if self._buries(goal, within):
            return None  # or the search would try every corner there is
        search = _Search(self, goal, within, limit)
        if within > 0:
            search.known = _ring_round(goal, within)
        best = None
        for path, walked in search.corners():
            end = goal.toward(path[-1], within)
            if self.inside(end) and search.clear(path[-1], end):
                if not (delay := search.delay(path[-1], end)):
                    return (*path, end)
                if (whole := walked + path[-1].distance(end) + delay) < search.limit:
                    best, search.limit = (*path, end), whole - _TOLERANCE
        return best

    def ways_to(
        self, spots: Iterable[Point], centre: Point, within: float, limit: float
    ) -> dict[Point, Path]:
        """A way to each that the limit allows, by one search. All lie so near to the centre.

        It need not be the shortest, nor keep out of shunned ground.
        """
        search, found = _Search(self, centre, within, limit), {}
        wanted = list(spots)
        for path, walked in search.corners() if wanted else ():
            corner, left = path[-1], search.limit - walked
            for spot in wanted:
                spare = left - corner.distance(spot)
                if (
                    spare >= 0
                    and search.clear(corner, spot)
                    and search.delay(corner, spot) <= spare
                ):
                    found[spot] = (*path, spot)
            if not (wanted := [spot for spot in wanted if spot not in found]):
                break
        return found

    def _buries(self, goal: Point, within: float) -> bool:
        x, y = goal
        for west, east, north, south, grown, _ in self._barriers:
            near = west < x < east and north < y < south
            if near and clearance(grown, goal) < -within - _TOLERANCE:
                return True
        return False

    def toward(self, goal: Point, within: float, inches: float) -> Path:
        """These inches of the way to the goal; with no way there, straight at it."""
        path = self.route(goal, within)
        if path is not None:
            return self.going.cut(path, inches)
        move, inches = inches, min(inches, self.start.distance(goal))
        while inches > self.radius / 2:
            end = self.start.toward(goal, inches)
            if self.inside(end) and self.blocker(self.start, end) is None:
                return self.going.cut((self.start, end), move)
            inches -= self.radius / 2
        return (self.start,)

    def corners_within(self, inches: float) -> Iterator[tuple[Path, float]]:
        """The way to each corner within so many inches, and the inches left there."""
        search = _Search(self, self.start, inf, inches)
        for obstacle in self.obstacles:
            if clearance(obstacle, self.start) < inches:
                search.add_corners(obstacle, _corners_of(obstacle))
        for patch, _ in self.going.patches:
            if clearance(patch, self.start) < inches:
                search.add_rim(patch)
        return ((path, inches - walked) for path, walked in search.corners())


class _Search:
    """A* over the corners of obstacles. An obstacle gets corners only once it is in the way."""

    def __init__(self, floor: Floor, goal: Point, within: float, limit: float) -> None:
        self.floor, self.goal, self.within, self.limit = floor, goal, within, limit + _TOLERANCE
        self.expanded: set[Footprint] = set()
        self.weighed: set[tuple[float, Path]] = set()  # open, with the last leg's delay added
        self.known: list[_Corner] = []
        self.reached: dict[Point, tuple[Path, float]] = {}
        self.open: list[tuple[float, float, Path]] = [(0.0, 0.0, (floor.start,))]

    def corners(self) -> Iterator[tuple[Path, float]]:
        floor, waiting = self.floor, self.open
        slow = floor.going.patches
        while waiting:
            estimate, walked, path = heappop(waiting)
            corner = path[-1]
            if estimate > self.limit:
                return
            if corner in self.reached:
                continue
            if len(path) == 1 or (floor.inside(corner) and self.clear(path[-2], corner)):
                unweighed = slow and (walked, path) not in self.weighed
                if unweighed and len(path) > 1 and (delay := self.delay(path[-2], corner)):
                    self.weighed.add((walked + delay, path))
                    heappush(waiting, (estimate + delay, walked + delay, path))
                    continue
                self.reached[corner] = path, walked
                known = self.known  # any that are added meanwhile are tried from here at once
                yield path, walked
                self._extend(path, walked, known)

    def clear(self, start: Point, end: Point) -> bool:
        blocker = self.floor.blocker(start, end)
        if blocker is not None and blocker not in self.expanded:
            self.add_corners(blocker, _corners_of(blocker))
        return blocker is None

    def delay(self, start: Point, end: Point) -> float:
        """What slow ground adds to the cost of this leg."""
        going = self.floor.going
        if not going.patches:
            return 0.0
        crossed = going.crossed(start, end)
        for patch in crossed:
            if patch not in self.expanded:
                self.add_rim(patch)
        return going.cost((start, end)) - start.distance(end) if crossed else 0.0

    def add_rim(self, patch: Footprint) -> None:
        """But for the part of it that lies in ground as slow."""
        patches = self.floor.going.patches
        cost = max(cost for footprint, cost in patches if footprint == patch)
        others = [other.footprint for other in patches if other.cost >= cost]
        rim = [
            corner
            for corner in _rim_of(patch)
            if all(clearance(other, corner[0]) > 0 for other in others)
        ]
        self.add_corners(patch, rim)

    def add_corners(self, obstacle: Footprint, corners: list[_Corner]) -> None:
        self.expanded.add(obstacle)
        self.known = self.known + corners
        for path, walked in self.reached.values():
            self._extend(path, walked, corners)

    def _extend(self, path: Path, walked: float, corners: list[_Corner]) -> None:
        (x, y), (goal_x, goal_y) = path[-1], self.goal
        beside, within, limit = self.floor.radius * 2, self.within, self.limit
        reached, waiting = self.reached, self.open
        for corner, corner_x, corner_y, nx, ny in corners:
            dx, dy = corner_x - x, corner_y - y
            step = hypot(dx, dy)
            # A shortest path only grazes a corner, except when it starts from right beside it.
            if abs(dx * nx + dy * ny) <= _TANGENT * step or step < beside:
                to_go = hypot(goal_x - corner_x, goal_y - corner_y) - within
                so_far = walked + step
                estimate = so_far + to_go if to_go > 0 else so_far
                if estimate <= limit and corner not in reached:
                    heappush(waiting, (estimate, so_far, (*path, corner)))
