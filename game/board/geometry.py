"""Distances between points, lines and footprints."""

from itertools import pairwise
from math import atan2, cos, degrees, hypot, inf, radians, sin, sqrt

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
    start, end = footprint.start, footprint.end
    if start == end:
        return hypot(point[0] - start[0], point[1] - start[1]) - footprint.radius
    return off_line(start, end, point) - footprint.radius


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


def crossing(footprint: Footprint, start: Point, end: Point) -> tuple[float, float] | None:
    """How far along this line it enters the footprint, and how far along it leaves."""
    a, b, radius = footprint.start, footprint.end, footprint.radius
    if _lie_apart(a[0], b[0], start[0], end[0], radius):
        return None
    if _lie_apart(a[1], b[1], start[1], end[1], radius):
        return None
    whole = hypot(x := end[0] - start[0], y := end[1] - start[1])
    if not whole:
        return None
    x, y = x / whole, y / whole
    spans = []  # through each round end, and through the oblong between them
    for centre_x, centre_y in (a,) if a == b else (a, b):
        cx, cy = centre_x - start[0], centre_y - start[1]
        if -radius < (aside := cx * y - cy * x) < radius:
            along, half = cx * x + cy * y, sqrt(radius * radius - aside * aside)
            spans.append((along - half, along + half))
    if a == b and not spans:
        return None
    if spine := a.distance(b):
        ux, uy, ox, oy = (b.x - a.x) / spine, (b.y - a.y) / spine, start.x - a.x, start.y - a.y
        lengthwise = _within(ox * ux + oy * uy, x * ux + y * uy, 0, spine)
        sideways = _within(ox * uy - oy * ux, x * uy - y * ux, -radius, radius)
        spans.append((max(lengthwise[0], sideways[0]), min(lengthwise[1], sideways[1])))
    near = max(0.0, min((low for low, high in spans if low < high), default=inf))
    far = min(whole, max((high for low, high in spans if low < high), default=0.0))
    return (near, far) if near < far else None


def _lie_apart(a: float, b: float, start: float, end: float, gap: float) -> bool:
    """Whether two stretches of one axis are further apart than this."""
    low, high = (a - gap, b + gap) if a < b else (b - gap, a + gap)
    return (start < low and end < low) or (start > high and end > high)


def _within(value: float, rate: float, low: float, high: float) -> tuple[float, float]:
    """From when until when a value that changes at this rate lies between the two."""
    if not rate:
        return (-inf, inf) if low <= value <= high else (inf, -inf)
    one, other = (low - value) / rate, (high - value) / rate
    return min(one, other), max(one, other)


def _side(start: Point, end: Point, point: Point) -> float:
    x, y = start
    return (end[0] - x) * (point[1] - y) - (end[1] - y) * (point[0] - x)


def bearing(origin: Point, to: Point) -> float:
    """In degrees clockwise from the east, as the viewer sees the sand."""
    return degrees(atan2(to[1] - origin[1], to[0] - origin[0]))


def around(origin: Point, inches: float, heading: float) -> Point:
    """The point so many inches away on this bearing."""
    return origin.shifted(inches * cos(radians(heading)), inches * sin(radians(heading)))


def turn_between(start: float, end: float) -> float:
    """The shorter way from one bearing to another; positive is clockwise."""
    return (end - start + 180) % 360 - 180


def disc(at: Point, radius: float) -> Footprint:
    return Footprint(at, at, radius)


def middle(footprint: Footprint) -> Point:
    return footprint.start.blend(footprint.end, 0.5)


def length(path: Path) -> float:
    return total(map(Point.distance, path, path[1:]))


def cut(path: Path, inches: float) -> Path:
    """The first so many inches of the path."""
    for index, (a, b) in enumerate(pairwise(path)):
        stretch = a.distance(b)
        if stretch > inches:
            return (*path[: index + 1], a.toward(b, inches))
        inches -= stretch
    return path
