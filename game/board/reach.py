"""The shape of everywhere that a base can get to, for the range shown before a move."""

from collections.abc import Iterator
from math import cos, sin, sqrt, tau

from game.board.geometry import clearance
from game.board.going import Going
from game.board.paths import Floor
from game.engine.appearance import Footprint
from game.engine.point import Path, Point

_RAYS_FROM_START = 360
_RAYS_FROM_CORNER = 120
_RAYS_AT_ONCE = 60  # so that the window can spread a fan over frames
_FAN = 0.13  # of a turn, either side of the way that a corner was approached
_WIDE_FAN = 0.24  # a path turns sharply to cross slow ground


def region(floor: Floor, inches: float) -> Iterator[Path]:
    """Fans of straight lines from the start, and from each corner that a path can turn."""
    fan = _WIDE_FAN if floor.going.patches else _FAN
    obstacles = floor.obstacles
    for path, left in floor.corners_within(inches):
        origin = path[-1]
        near = [obstacle for obstacle in obstacles if clearance(obstacle, origin) < left]
        going = floor.going.near(origin, left)
        rays = _RAYS_FROM_START if len(path) == 1 else _RAYS_FROM_CORNER
        headings = [(cos(tau * ray / rays), sin(tau * ray / rays)) for ray in range(rays)]
        if len(path) > 1:
            ahead = origin.toward(path[-2], -1)
            ax, ay = ahead.x - origin.x, ahead.y - origin.y
            headings = [(x, y) for x, y in headings if x * ax + y * ay > cos(tau * fan)]
            headings.sort(key=lambda heading: ax * heading[1] - ay * heading[0])
        else:
            headings.append(headings[0])
        for first in range(0, len(headings) - 1, _RAYS_AT_ONCE):
            rim = [
                _ray(floor, near, origin, x, y, _wades(going, origin, x, y, left))
                for x, y in headings[first : first + _RAYS_AT_ONCE + 1]
            ]
            yield origin, *rim


def _wades(going: Going, origin: Point, x: float, y: float, inches: float) -> float:
    """How far a move of so many inches goes on this heading."""
    if not going.patches:
        return inches
    return origin.distance(going.cut((origin, origin.shifted(x * inches, y * inches)), inches)[-1])


def _ray(
    floor: Floor, obstacles: list[Footprint], origin: Point, x: float, y: float, inches: float
) -> Point:
    for obstacle in obstacles:
        inches = min(inches, _meets(obstacle, origin, x, y, inches))
    end = origin.shifted(x * inches, y * inches)
    if floor.inside(end):
        return end
    inches = floor.wall.meets(origin, x, y, floor.radius)
    return origin.shifted(x * inches, y * inches)


def _meets(obstacle: Footprint, origin: Point, x: float, y: float, limit: float) -> float:
    """How far a ray goes before it enters the obstacle."""
    start, end, radius = obstacle.start, obstacle.end, obstacle.radius
    for centre in {start, end}:
        cx, cy = centre.x - origin.x, centre.y - origin.y
        along, aside = cx * x + cy * y, cx * y - cy * x
        if along > 0 and abs(aside) < radius:
            limit = min(limit, max(0.0, along - sqrt(radius * radius - aside * aside)))
    if span := start.distance(end):
        ux, uy = (end.x - start.x) / span, (end.y - start.y) / span
        ox, oy = origin.x - start.x, origin.y - start.y
        aside, closing = ox * uy - oy * ux, y * ux - x * uy
        if aside * closing > 0 and abs(aside) > radius - 1e-6:
            far = (abs(aside) - radius) / abs(closing)
            if 0 <= (ox + x * far) * ux + (oy + y * far) * uy <= span:
                limit = min(limit, far)
    return limit
