"""The tiers of stone benches, their stairs and galleries, and the seats on them."""

from collections.abc import Iterator
from math import cos, dist, pi, sin
from random import Random
from typing import NamedTuple

import numpy as np

from game.ui.camera import Camera
from game.ui.scenery.bowl import WALL_HEIGHT, Bowl, Level, divide
from game.ui.scenery.canvas import MARBLE, RED, Canvas, lit
from game.ui.scenery.wall import COPING
from game.ui.sprite import Spot

_STONE = (222, 194, 150)
_TREAD, _RISER, _GALLERY = 0.4, 0.25, 0.95
_ROWS = 5  # between one gallery and the next
_AISLE, _WEDGE = 0.27, 5.4  # half the width of a stair, and the wall between two of them
_ELBOW_ROOM = 0.47


class Tier(NamedTuple):
    foot: Level
    edge: Level
    back: Level
    seated: bool


class Seat(NamedTuple):
    spot: Spot
    along: float
    row: int


class Stands:
    def __init__(self, bowl: Bowl, camera: Camera) -> None:
        self._bowl = bowl
        # In any arena and view, spectators are large enough to see and few enough to draw.
        self.scale = max(camera.inch, camera.size[0] / 40, camera.size[1] / 21) / camera.inch
        (x, y), (width, height) = camera.origin, camera.size
        self._view = [pixels / camera.inch for pixels in (-x, width - x, -y, height - y)]
        count = 4 * max(2, round(bowl.length / _WEDGE / self.scale / 4))
        self._aisles = [bowl.length * (index + 0.5) / count for index in range(count)]
        self._tiers = list(self._rise())

    def _rise(self) -> Iterator[Tier]:
        out, up = COPING + 0.2, WALL_HEIGHT
        yield Tier((COPING, up), (COPING, up), (out, up), seated=False)
        row = 0
        xs, ys = np.meshgrid(self._view[:2], self._view[2:])
        while self._bowl.beyond(xs, ys, (out, up)).max() > -1:
            row += 1
            gallery = row % (_ROWS + 1) == 0
            rise = (_GALLERY if gallery else _RISER) * self.scale
            run = (_TREAD / 2 if gallery else _TREAD) * self.scale
            yield Tier((out, up), (out, up + rise), (out + run, up + rise), not gallery)
            out, up = out + run, up + rise

    def _shows(self, spot: Spot, margin: float) -> bool:
        left, right, top, bottom = self._view
        return left - margin < spot[0] < right + margin and top - margin < spot[1] < bottom + margin

    def _half_width(self, along: float, level: Level, inches: float) -> float:
        """How much of the wall's length makes this many screen inches, so far behind it."""
        out, up = level
        stretch = dist(*(self._bowl.spot(along + step, up, out) for step in (-0.05, 0.05))) / 0.1
        return inches * self.scale / stretch

    def paint(self, canvas: Canvas) -> None:
        bowl, rng = self._bowl, Random(4)
        blocks = [(a, b, bowl.sunlight((a + b) / 2)) for a, b in bowl.blocks(1.1)]
        for tier in self._tiers:
            foot, edge, back, seated = tier
            for start, end, sun in blocks:
                if not self._shows(bowl.spot((start + end) / 2, edge[1], edge[0]), 2.5):
                    continue
                wear = rng.uniform(0.94, 1.04)
                riser = lit(_STONE, 0.58 * sun * wear) if seated else lit(RED, 0.85 * sun)
                tread = _STONE if seated else MARBLE if foot != edge else lit(_STONE, 0.55)
                brink = bowl.curve(start, end, edge)
                canvas.polygon(riser, bowl.curve(start, end, foot)[::-1] + brink)
                canvas.polygon(lit(tread, wear), bowl.curve(start, end, back)[::-1] + brink)
                if foot != edge:
                    self._paint_upright(canvas, tier, start, sun)
                    canvas.line(lit(tread, 1.35), brink, 0.03)
        for tier in self._tiers[1:]:
            for aisle in self._aisles:
                if self._shows(bowl.spot(aisle, tier.edge[1], tier.edge[0]), 1.5):
                    paint = self._paint_stair if tier.seated else self._paint_doorway
                    paint(canvas, tier, aisle)

    def _paint_upright(self, canvas: Canvas, tier: Tier, along: float, sun: float) -> None:
        """A joint in a bench, or a pilaster on a gallery's wall."""
        if not tier.seated:
            pilaster = self._bowl.strip(along, along + 0.13, tier.foot, tier.edge)
            canvas.polygon(lit(MARBLE, 0.85 * sun), pilaster, 0.02)
            return
        joint = [self._bowl.spot(along, up, out) for out, up in (tier.foot, tier.edge, tier.back)]
        canvas.line(lit(_STONE, 0.55), joint, 0.02)

    def _paint_stair(self, canvas: Canvas, tier: Tier, aisle: float) -> None:
        bowl, half = self._bowl, self._half_width(aisle, tier.edge, _AISLE)
        (out, up), (far, high) = tier.foot, tier.back
        for low, top in divide(0, 1, 0.5):
            near, behind = (out + (far - out) * share for share in (low, top))
            below, above = (up + (high - up) * share for share in (low, top))
            for light, first, second in (
                (0.66, (near, below), (near, above)),
                (0.98, (near, above), (behind, above)),
            ):
                step = bowl.strip(aisle - half, aisle + half, first, second)
                canvas.polygon(lit(MARBLE, light), step)
        for side in (aisle - half, aisle + half):
            kerb = [bowl.spot(side, up, out), bowl.spot(side, high, far)]
            canvas.line(lit(_STONE, 0.42), kerb, 0.035)

    def _paint_doorway(self, canvas: Canvas, tier: Tier, aisle: float) -> None:
        (out, up), rise = tier.foot, tier.edge[1] - tier.foot[1]
        for colour, inches, height in ((MARBLE, 0.42, 0.96), ((26, 16, 14), 0.29, 0.8)):
            half = self._half_width(aisle, tier.edge, inches)
            turns = (pi * step / 10 for step in range(11))
            arch = [(-cos(a), height * (0.6 + 0.4 * sin(a))) for a in turns]
            door = [(-1, 0), *arch, (1, 0)]
            spots = [self._bowl.spot(aisle + half * x, up + rise * y, out) for x, y in door]
            canvas.polygon(colour, spots, 0.02)

    def seats(self) -> Iterator[Seat]:
        bowl = self._bowl
        places = np.linspace(0, bowl.length, 721)
        for row, tier in enumerate(self._tiers):
            if not tier.seated:
                continue
            level = (tier.edge[0] + tier.back[0]) / 2, tier.edge[1]
            xs, ys = bowl.spots(places, level)
            walked = np.concatenate(([0], np.cumsum(np.hypot(np.diff(xs), np.diff(ys)))))
            stairs = np.interp(self._aisles, places, walked)
            gap = _ELBOW_ROOM * self.scale
            steps = np.arange(gap * (row % 2) / 2, walked[-1] - gap / 2, gap)
            clear = np.abs(steps[:, None] - stairs).min(axis=1) > (_AISLE + 0.17) * self.scale
            alongs = np.interp(steps[clear], walked, places)
            xs, ys = bowl.spots(alongs, level)
            for x, y, along in zip(xs.tolist(), ys.tolist(), alongs.tolist(), strict=True):
                if self._shows((x, y - 0.3 * self.scale), 0.45 * self.scale):
                    yield Seat((x, y), along, row)
