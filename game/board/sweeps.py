"""Where one disc stops among fixed things, by geometry alone: pymunk's answer, but quicker."""

from math import inf

from game.board.geometry import clearance, crossing, nearest_on
from game.board.wall import wall_of
from game.engine.appearance import Footprint
from game.engine.point import Point
from game.engine.questions import Course, Hit, Motion, Track

STANDING_IN = 0.05  # what a base overlaps by more than this at the start does not stop it
STOPS_SHORT = 0.002


def sweep(motion: Motion) -> Course:
    """Answers a Motion that has nothing `loose`."""
    assert not motion.loose, "only pymunk moves several bases at once"
    (mover, start, radius), end = motion.mover, motion.end
    whole, wall = start.distance(end), wall_of(motion.ground)
    room, against = inf, None
    if whole and not wall.holds(end, radius):
        room = wall.meets(start, (end.x - start.x) / whole, (end.y - start.y) / whole, radius)
    for entity, footprint in motion.fixed:
        if (meets := _meets(footprint, start, end, radius, whole)) < room:
            room, against = meets, entity
    if room > whole:
        return Course((Track(mover, (start, end.rounded())),), ())
    stop = start.toward(end, max(0.0, room - STOPS_SHORT)).rounded()
    return Course((Track(mover, (start, stop)),), (Hit(mover, against),))


def _meets(footprint: Footprint, start: Point, end: Point, radius: float, whole: float) -> float:
    apart = clearance(footprint, start) - radius
    if apart > whole or apart < -STANDING_IN:
        return inf
    if apart <= 0:
        x, y = nearest_on(footprint.start, footprint.end, start)
        closing = (x - start.x) * (end.x - start.x) + (y - start.y) * (end.y - start.y)
        return 0.0 if closing > 0 else inf
    span = crossing(
        Footprint(footprint.start, footprint.end, footprint.radius + radius), start, end
    )
    return span[0] if span else inf
