"""Distances between points, lines and footprints."""

from itertools import pairwise
from math import hypot

from game.engine.appearance import Footprint
from game.engine.numbers import total
from game.engine.point import Path, Point


def nearest_on(start: Point, end: Point, to: Point) -> Point:
    """The point of this line that is nearest to `to`."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    if not (dx or dy):
        return start
    along = ((to[0] - start[0]) * dx + (to[1] - start[1]) * dy) / (dx * dx + dy * dy)
    return start.blend(end, min(1.0, max(0.0, along)))


def off_line(start: Point, end: Point, point: Point) -> float:
    # Written out in floats, because path finding spends most of its time here.
    x, y = start
    dx, dy, px, py = end[0] - x, end[1] - y, point[0] - x, point[1] - y
    along = px * dx + py * dy
    if along <= 0:
        return hypot(px, py)
    squared = dx * dx + dy * dy
    if along >= squared:
        return hypot(px - dx, py - dy)
    return abs(px * dy - py * dx) / hypot(dx, dy)


def clearance(footprint: Footprint, point: Point) -> float:
    """How far outside the footprint the point is; negative if it is inside."""
    return off_line(footprint.start, footprint.end, point) - footprint.radius


def passing(footprint: Footprint, start: Point, end: Point) -> float:
    """How near to the footprint this line comes; negative if it cuts through."""
    a, b = footprint.start, footprint.end
    if a == b:
        return off_line(start, end, a) - footprint.radius
    if (
        _side(a, b, start) * _side(a, b, end) < 0
        and _side(start, end, a) * _side(start, end, b) < 0
    ):
        return -footprint.radius
    nearest = min(
        off_line(start, end, a), off_line(start, end, b), off_line(a, b, start), off_line(a, b, end)
    )
    return nearest - footprint.radius


def _side(start: Point, end: Point, point: Point) -> float:
    x, y = start
    return (end[0] - x) * (point[1] - y) - (end[1] - y) * (point[0] - x)


def disc(at: Point, radius: float) -> Footprint:
    return Footprint(at, at, radius)


def middle(footprint: Footprint) -> Point:
    return footprint.start.blend(footprint.end, 0.5)


def length(path: Path) -> float:
    return total([a.distance(b) for a, b in pairwise(path)])


def cut(path: Path, inches: float) -> Path:
    """The first so many inches of the path."""
    for index, (a, b) in enumerate(pairwise(path)):
        stretch = a.distance(b)
        if stretch > inches:
            return (*path[: index + 1], a.toward(b, inches))
        inches -= stretch
    return path
