"""Fresh sand: its grain, the rake's furrows, the ruled grid and the shadow of the wall."""

from math import ceil, tau
from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray

from game.engine.point import Point
from game.ui.camera import TILT, Camera
from game.ui.scenery.bowl import WALL_HEIGHT, Bowl, Field
from game.ui.scenery.canvas import lit
from game.ui.scenery.gates import GATE_HEIGHT, PIER
from game.ui.scenery.light import Sky, grid, ramp

Bytes = NDArray[np.uint8]

_STRIP = 256  # pixels across that are worked out at once; all would take 100 MB when zoomed in
_SAND = (233, 199, 143)
_CONTRAST = (0.85, 1.05, 1.3)  # blue falls off first, so that hollows are warm
_FURROW = 0.17
_GATE_SHADOW = (WALL_HEIGHT + GATE_HEIGHT) / 2  # its full height would cast a long, odd spike
_PEBBLES = 0.9  # to a square inch


def noise(rng: np.random.Generator, size: tuple[int, int], cell: float) -> Field:
    """Smooth values from -1 to 1, in lumps about `cell` pixels wide."""
    return _signed(_lumps(rng, size, cell))


def _signed(lumps: Bytes) -> Field:
    return np.asarray(lumps, np.float32) / 127.5 - 1


def _lumps(rng: np.random.Generator, size: tuple[int, int], cell: float) -> Bytes:
    cell = max(cell, 1.5)
    cells = ceil(size[0] / cell) + 1, ceil(size[1] / cell / TILT) + 1
    small = pygame.Surface(cells, 0, 32)
    pygame.surfarray.blit_array(small, rng.integers(0, 256, cells, dtype=np.uint32))
    large = pygame.transform.smoothscale(small, size)
    return pygame.surfarray.pixels2d(large).astype(np.uint8)


def sand_area(bowl: Bowl, camera: Camera) -> pygame.Rect:
    area = pygame.Rect(
        0, 0, bowl.ground.width * camera.inch, bowl.ground.depth * TILT * camera.inch
    )
    area.center = round(camera.origin[0]), round(camera.origin[1])
    return area.inflate(6, 6).clip((0, 0), camera.size)


def paint_sand(target: pygame.Surface, bowl: Bowl, camera: Camera, sky: Sky) -> None:
    area = sand_area(bowl, camera)
    rng = np.random.default_rng(1)
    lumps = [_lumps(rng, area.size, camera.inch * cell) for cell in (2.6, 0.7, 0.09)]
    levels = np.empty(area.size, np.uint8)
    for left in range(0, area.width, _STRIP):
        across, strip = slice(left, left + _STRIP), area.clip(area.x + left, area.y, _STRIP, area.h)
        tone = _tone(bowl, camera, strip, [_signed(field[across]) for field in lumps], rng)
        levels[across] = np.clip(tone * 255 + 128, 0, 255)
    shades = np.linspace(-0.5, 0.5, 256)[:, None]
    palette = np.clip(np.array(_SAND) * (1 + shades * _CONTRAST), 0, 255).astype(int)
    sand = pygame.surfarray.make_surface(levels)
    sand.set_palette(palette.tolist())
    target.blit(sand, area)
    _scatter_pebbles(target, bowl, camera)
    _cast_wall_shadow(target, bowl, camera, sky)


def _tone(
    bowl: Bowl, camera: Camera, area: pygame.Rect, lumps: list[Field], rng: np.random.Generator
) -> Field:
    xs, ys = grid(camera, area)
    inside = -bowl.beyond(xs, ys)
    broad, middling, fine = lumps
    tone: Field = broad * 0.03 + middling * 0.02 + fine * 0.02
    tone += (rng.random(area.size, np.float32) - 0.5) * 0.075
    tone -= ramp(inside, 3.5, -0.5) * 0.07 + ramp(inside, 0.45, -0.1) * 0.13
    ground = bowl.ground
    if ground.squares:
        return tone + _ruling(bowl, xs, ys, middling)
    # The rake goes round and round, five tines at a pass, and feet have blurred it in patches.
    course = inside if bowl.square else np.hypot(xs * ground.depth / ground.width, ys / TILT)
    phase = (course + broad * 0.09 + middling * 0.015) * (tau / _FURROW)
    depth = ramp(middling * 0.5 - broad * 0.6 + np.sin(phase / 6) * 0.45, -0.7, 0.6)
    tone += np.sin(phase) * depth * 0.032
    return tone


def _ruling(bowl: Bowl, xs: Field, ys: Field, wobble: Field) -> Field:
    """Grooves with a sunlit lip, round squares that are raked across and down by turns."""
    ground = bowl.ground
    side_x, side_y = ground.width / ground.squares, ground.depth * TILT / ground.squares
    column, row = xs / side_x + ground.squares / 2, ys / side_y + ground.squares / 2
    dark = (column.astype(int) + row.astype(int)) % 2 == 1
    furrows = np.sin((np.where(dark, xs, ys / TILT) + wobble * 0.02) * (tau / _FURROW))
    tone: Field = furrows * 0.018 + np.where(dark, np.float32(-0.035), np.float32(0.025))
    for cells, side in ((column, side_x), (row, side_y)):
        off = (cells - np.round(cells)) * side
        tone += ramp(np.abs(off - 0.06), 0.04, 0) * 0.12 - ramp(np.abs(off), 0.05, 0.015) * 0.3
    return tone


def _scatter_pebbles(target: pygame.Surface, bowl: Bowl, camera: Camera) -> None:
    rng = Random(2)
    width, depth = bowl.ground.width, bowl.ground.depth
    for _ in range(round(width * depth * _PEBBLES)):
        x, y = camera.pixel(Point(rng.uniform(-0.5, 0.5) * width, rng.uniform(-0.5, 0.5) * depth))
        radius = camera.inch * (0.012 + 0.026 * rng.random() ** 3)
        shadow = x + radius * 0.75, y + radius * 0.65
        pygame.draw.aacircle(target, lit(_SAND, 0.72), shadow, radius)
        pygame.draw.aacircle(target, lit(_SAND, rng.uniform(0.85, 1.45)), (x, y), radius)


def _cast_wall_shadow(target: pygame.Surface, bowl: Bowl, camera: Camera, sky: Sky) -> None:
    area, coarse = sand_area(bowl, camera), 3
    shadow = pygame.Surface((ceil(area.w / coarse), ceil(area.h / coarse)), pygame.SRCALPHA)

    def cast(start: float, end: float, height: float) -> list[tuple[float, float]]:
        return [
            (
                (camera.origin[0] - area.x + (x + sky.cast[0] * height) * camera.inch) / coarse,
                (camera.origin[1] - area.y + (y + sky.cast[1] * height) * camera.inch) / coarse,
            )
            for x, y in bowl.curve(start, end, (0, 0))
        ]

    shadow.fill(sky.shadow)
    pygame.draw.polygon(shadow, (*sky.shadow[:3], 0), cast(0, bowl.length, WALL_HEIGHT))
    half = bowl.ground.gate_width / 2 + PIER
    for gate in bowl.gates:
        foot, top = (cast(gate - half, gate + half, height) for height in (0, _GATE_SHADOW))
        pygame.draw.polygon(shadow, sky.shadow, foot + top[::-1])
    shadow = pygame.transform.box_blur(shadow, max(1, round(camera.inch / 45)))
    target.blit(pygame.transform.smoothscale(shadow, area.size), area)
