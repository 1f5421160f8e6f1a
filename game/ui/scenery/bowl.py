"""The shape of the building, and where each part of it falls on the screen.

A place is given by `along` (inches clockwise round the wall from its left end), `out` (inches
behind the wall) and `up`. Height also spreads outward, as it does when one looks down into a bowl:
so every wall shows its face, and none hides the sand.
"""

from bisect import bisect_left, bisect_right
from functools import cache
from itertools import accumulate, pairwise
from math import cos, dist, hypot, pi, sin, tau

import numpy as np
from numpy.typing import NDArray

from game.engine.appearance import Ground
from game.engine.point import Point
from game.ui.camera import TILT
from game.ui.scenery.canvas import between
from game.ui.sprite import Spot

Field = NDArray[np.floating]
Level = tuple[float, float]  # out, up

WALL_HEIGHT = 1.75
# What an inch of height does on screen: 1 up at the far wall, 0.44 down at the near one.
_SPREAD_X, _SPREAD_Y, _LIFT = 0.56, 0.72, 0.28
_OVAL_SIDES = 128


class Bowl:
    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        self._x, self._y = ground.width / 2, ground.depth / 2
        self.square = ground.shape == "square"
        if self.square:
            self._unit: list[Spot] = [(-1, 0), (-1, -1), (1, -1), (1, 1), (-1, 1), (-1, 0)]
        else:
            angles = (pi + tau * side / _OVAL_SIDES for side in range(_OVAL_SIDES + 1))
            self._unit = [(cos(angle), sin(angle)) for angle in angles]
        outline = [(x * self._x, y * self._y) for x, y in self._unit]
        self._knots = [0.0, *accumulate(dist(a, b) for a, b in pairwise(outline))]
        self.length = self._knots[-1]
        self.corners = self._knots[1:-1] if self.square else []
        self._bends = [knot + lap * self.length for lap in (-1, 0, 1) for knot in self._knots[:-1]]
        # Every tier of the stands asks for the same places again.
        self._direction = cache(self._find_direction)
        self.gates = [self._along(gate) for gate in ground.gates]

    def _along(self, point: Point) -> float:
        places = np.linspace(0, self.length, 2048, endpoint=False)
        xs, ys = self.spots(places, (0, 0))
        return float(places[np.hypot(xs - point.x, ys / TILT - point.y).argmin()])

    def _find_direction(self, along: float) -> Spot:
        along %= self.length
        side = min(bisect_right(self._knots, along), len(self._knots) - 1)
        start, end = self._knots[side - 1], self._knots[side]
        share = (along - start) / (end - start)
        return between(self._unit[side - 1], self._unit[side], share)

    def _ring(self, out: float, up: float) -> tuple[float, float, float]:
        """Half its width, half its depth and the lift of its centre."""
        return self._x + out + up * _SPREAD_X, (self._y + out) * TILT + up * _SPREAD_Y, up * _LIFT

    def spot(self, along: float, up: float = 0.0, out: float = 0.0) -> Spot:
        x, y = self._direction(along)
        across, down, lift = self._ring(out, up)
        return x * across, y * down - lift

    def spots(self, along: Field, level: Level) -> tuple[Field, Field]:
        across, down, lift = self._ring(*level)
        xs, ys = (np.interp(along, self._knots, axis) for axis in zip(*self._unit, strict=True))
        return xs * across, ys * down - lift

    def curve(self, start: float, end: float, level: Level) -> list[Spot]:
        bends = self._bends[bisect_right(self._bends, start) : bisect_left(self._bends, end)]
        across, down, lift = self._ring(*level)
        directions = map(self._direction, (start, *bends, end))
        return [(x * across, y * down - lift) for x, y in directions]

    def strip(self, start: float, end: float, first: Level, second: Level) -> list[Spot]:
        return self.curve(start, end, first) + self.curve(start, end, second)[::-1]

    def face(self, along: float, half: float, low: float, high: float) -> list[Spot]:
        """An upright rectangle on the wall."""
        return self.strip(along - half, along + half, (0, low), (0, high))

    def outward(self, along: float) -> Spot:
        (ax, ay), (bx, by) = self.spot(along - 0.01), self.spot(along + 0.01)
        x, y = (by - ay) / TILT, ax - bx
        return x / hypot(x, y), y / hypot(x, y)

    def sunlight(self, along: float) -> float:
        """How bright an upright face is here. The right-hand wall looks toward the light."""
        x, y = self.outward(along)
        return 0.92 + 0.15 * x + 0.02 * y

    def beyond(self, xs: Field, ys: Field, level: Level = (0, 0)) -> Field:
        """About how many screen inches outside this ring each spot is; negative inside."""
        across, down, lift = self._ring(*level)
        ys = ys + lift
        if self.square:
            return np.maximum(np.abs(xs) - across, np.abs(ys) - down)
        u, v = (xs / across) ** 2, (ys / down) ** 2
        reach = np.sqrt(u + v + 1e-9)
        slope = np.sqrt(u / across**2 + v / down**2 + 1e-9 / down**2)
        return np.asarray((reach - 1) * reach / slope)

    def blocks(self, about: float) -> list[tuple[float, float]]:
        """The whole way round in parts of roughly this length, none of which turns a corner."""
        stops = self.corners or [0.0]
        sides = pairwise([*stops, stops[0] + self.length])
        return [block for start, end in sides for block in divide(start, end, about)]

    def bays(self, margin: float) -> list[tuple[float, float]]:
        """The stretches of wall between gates and corners, kept this far from each opening."""
        clear = self.ground.gate_width / 2 + margin
        stops = sorted([(gate, clear) for gate in self.gates] + [(c, 0.0) for c in self.corners])
        stops = stops or [(0.0, 0.0)]
        stops.append((stops[0][0] + self.length, stops[0][1]))
        return [(a + pad, b - gap) for (a, pad), (b, gap) in pairwise(stops) if a + pad < b - gap]


def divide(start: float, end: float, about: float) -> list[tuple[float, float]]:
    """Equal parts of roughly this length."""
    count = max(1, round((end - start) / about))
    return list(pairwise(start + (end - start) * part / count for part in range(count + 1)))
