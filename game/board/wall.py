"""The arena's wall, as the convex polygon that both paths and physics keep inside."""

from functools import lru_cache
from itertools import pairwise, product
from math import cos, hypot, inf, pi, sin, tau

from game.board.geometry import cut, length
from game.engine.appearance import Footprint, Ground
from game.engine.point import Path, Point

_OVAL_SIDES = 64
_OVERLAP = 0.2  # of the quarters, so that a point on an axis has the sides of both


class Wall:
    def __init__(self, shape: str, width: float, depth: float) -> None:
        self._x, self._y = x, y = width / 2, depth / 2
        if shape == "square":
            corners = [Point(-x, -y), Point(x, -y), Point(x, y), Point(-x, y)]
        else:
            angles = [pi + tau * side / _OVAL_SIDES for side in range(_OVAL_SIDES)]
            corners = [Point(x * cos(angle), y * sin(angle)) for angle in angles]
        self.outline: Path = (*corners, corners[0])
        # Each side as its outward normal, and its distance from the centre.
        self._sides = []
        for a, b in pairwise(self.outline):
            nx, ny = (b.y - a.y) / a.distance(b), (a.x - b.x) / a.distance(b)
            self._sides.append((nx, ny, nx * a.x + ny * a.y))
        # The wall is symmetrical, so the side nearest to a point faces that point's quarter.
        # Their order settles which of two equally near sides `pull_in` takes.
        self._facing = {
            (east, south): [
                (nx, ny, offset)
                for nx, ny, offset in sorted(self._sides, reverse=True)
                if (nx if east else -nx) > -_OVERLAP and (ny if south else -ny) > -_OVERLAP
            ]
            for east, south in product((False, True), repeat=2)
        }
        self._inscribed, self._narrowest = cos(pi / _OVAL_SIDES), min(x, y)
        self._spaced: dict[int, Path] = {}

    def clearance(self, point: Point) -> float:
        """How far inside the wall the point is."""
        x, y = point
        return min([offset - nx * x - ny * y for nx, ny, offset in self._facing[x > 0, y > 0]])

    def holds(self, point: Point, radius: float) -> bool:
        # Most points are so far in that an ellipse inside the polygon settles it.
        spare = self._inscribed - hypot(point[0] / self._x, point[1] / self._y)
        return spare * self._narrowest >= radius or self.clearance(point) >= radius

    def sides_near(self, start: Point, end: Point, reach: float) -> list[Footprint]:
        """All that this line comes within reach of, and perhaps a few more."""
        if self.holds(start, reach) and self.holds(end, reach):
            return []
        (ax, ay), (bx, by) = start, end
        return [
            Footprint(a, b, 0.0)
            for (a, b), (nx, ny, offset) in zip(pairwise(self.outline), self._sides, strict=True)
            if nx * ax + ny * ay > offset - reach or nx * bx + ny * by > offset - reach
        ]

    def meets(self, origin: Point, x: float, y: float, radius: float) -> float:
        """How far a disc goes on this heading before it touches the wall."""
        (from_x, from_y), nearest = origin, inf
        for nx, ny, offset in self._sides:
            if (closing := nx * x + ny * y) > 0:
                far = (offset - radius - nx * from_x - ny * from_y) / closing
                nearest = far if far < nearest else nearest
        return nearest

    def pull_in(self, point: Point, radius: float) -> Point:
        """The nearby point at which a disc of this radius is inside."""
        if self.holds(point, radius):
            return point
        for _ in self._sides:
            x, y = point
            sides = self._facing[x > 0, y > 0]
            overs = [nx * x + ny * y - offset + radius for nx, ny, offset in sides]
            over = max(overs)
            nx, ny, _ = sides[overs.index(over)]
            if over < 1e-9:
                break
            point = point.shifted(-nx * over, -ny * over)
        return point

    def evenly_spaced(self, count: int) -> Path:
        """Points along the wall, clockwise from its left end."""
        if count not in self._spaced:
            stretch = length(self.outline) / count
            ends = [cut(self.outline, stretch * index)[-1] for index in range(count)]
            self._spaced[count] = tuple(map(Point.rounded, ends))
        return self._spaced[count]


shaped_wall = lru_cache(maxsize=32)(Wall)


def wall_of(ground: Ground) -> Wall:
    return shaped_wall(ground.shape, ground.width, ground.depth)
