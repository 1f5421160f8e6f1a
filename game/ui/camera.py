"""The tilted view from above: inches on the sand to pixels and back."""

from dataclasses import dataclass

from game.engine.appearance import Ground
from game.engine.point import Point
from game.ui.sprite import Spot

TILT = 0.78  # an inch of depth, as a share of an inch across
# Inches of stands kept in view round the sand. Far-side fighters and gates need headroom.
_BESIDE, _BEYOND, _BEFORE = 2.0, 4.2, 2.9
_BESIDE_SQUARES = 0.42  # of the width: the gates, and then room for plates that must not hide them


@dataclass(frozen=True, slots=True)
class Camera:
    size: tuple[int, int]  # of the arena view, whose top left corner is pixel (0, 0)
    origin: Spot
    inch: float  # pixels, across and upright

    @classmethod
    def framing(cls, ground: Ground, size: tuple[int, int]) -> "Camera":
        width, height = size
        beside = _BESIDE_SQUARES * ground.width if ground.squares else _BESIDE
        inch = min(
            width / (ground.width + 2 * beside),
            height / (ground.depth * TILT + _BEYOND + _BEFORE),
        )
        return cls(size, (width / 2, (height + (_BEYOND - _BEFORE) * inch) / 2), inch)

    def pixel(self, at: Point, height: float = 0.0) -> Spot:
        x, y = self.origin
        return x + at.x * self.inch, y + (at.y * TILT - height) * self.inch

    def point(self, pixel: Spot) -> Point:
        x, y = self.origin
        return Point((pixel[0] - x) / self.inch, (pixel[1] - y) / self.inch / TILT)
