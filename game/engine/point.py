"""Places on the sand, in inches from its centre. y grows toward the viewer."""

from math import hypot
from typing import NamedTuple

PRECISION = 3  # decimals that are stored, so that every platform agrees on a position
_new = tuple.__new__  # in half the time of a NamedTuple's own constructor
_SCALE = 10.0**PRECISION
_ROUNDER = 1.5 * 2.0**52  # so large that adding it leaves no fraction


class Point(NamedTuple):
    x: float
    y: float

    def distance(self, other: "Point") -> float:
        return hypot(other[0] - self[0], other[1] - self[1])

    def shifted(self, dx: float, dy: float) -> "Point":
        return _new(Point, (self[0] + dx, self[1] + dy))

    def toward(self, other: "Point", inches: float) -> "Point":
        """The point this far along the line to `other`. Negative inches lead away from it."""
        x, y = self
        dx, dy = other[0] - x, other[1] - y
        if not (gap := hypot(dx, dy)):
            return self
        return _new(Point, (x + dx * (inches / gap), y + dy * (inches / gap)))

    def blend(self, other: "Point", share: float) -> "Point":
        x, y = self
        return _new(Point, (x + (other[0] - x) * share, y + (other[1] - y) * share))

    def rounded(self) -> "Point":
        """As `round` would give, which is slow, and needed only for what is about half way."""
        x, y = self[0] * _SCALE, self[1] * _SCALE
        whole_x, whole_y = x + _ROUNDER - _ROUNDER, y + _ROUNDER - _ROUNDER
        if -0.499 < x - whole_x < 0.499 and -0.499 < y - whole_y < 0.499:
            return _new(Point, (whole_x / _SCALE, whole_y / _SCALE))
        # Adding 0.0 turns -0.0 into 0.0, which would otherwise change a digest.
        return _new(Point, (round(self[0], PRECISION) + 0.0, round(self[1], PRECISION) + 0.0))


Path = tuple[Point, ...]
