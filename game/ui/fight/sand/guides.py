"""What is drawn on the sand before a commitment: range, reach, path and distance."""

from collections.abc import Iterator
from itertools import pairwise
from math import cos, sin, tau

import numpy as np
import pygame

from game.board.geometry import cut, length
from game.engine.events import inches
from game.engine.point import Path, Point
from game.engine.questions import Roaming
from game.ui import theme
from game.ui.camera import Camera
from game.ui.colours import Colour, mix
from game.ui.fight.sand.arena import ArenaView
from game.ui.sprite import Sprite
from game.ui.widgets import shapes
from game.ui.widgets.layout import centred
from game.ui.widgets.painter import Painter

_DOT_GAP, _DASH = 0.24, 0.5  # inches
_GRAIN = 26  # cells to an inch, at which a range is worked out whatever the screen
_FILL, _EDGE = 44, 215  # opacity

_COVER = np.linspace(0, 1, 256)
_OPACITY = (_FILL * _COVER + _EDGE * (4 * _COVER * (1 - _COVER)) ** 1.2).astype(np.uint8)


class Range:
    """Everywhere that a move can reach. It is made over a few frames, so that none is late."""

    def __init__(self, roaming: Roaming, camera: Camera, colour: Colour = (255, 250, 232)) -> None:
        self.roaming, self.camera, self.colour = roaming, camera, colour
        self._sprite: Sprite | None = None
        self._making = self._make()

    def draw(self, painter: Painter, camera: Camera | None = None) -> None:
        """The camera may have panned since."""
        painter.painting_time.spend_on(self._making)
        if self._sprite:
            (x, y), (then_x, then_y) = (camera or self.camera).origin, self.camera.origin
            self._sprite.draw(painter.surface, (x - then_x, y - then_y))

    def _make(self) -> Iterator[None]:
        polygons = []
        for outline in self.roaming.region():
            polygons.append([self.camera.pixel(point) for point in outline])
            yield
        fine = 2 * _GRAIN / self.camera.inch
        corners = [corner for polygon in polygons for corner in polygon]
        if not corners:
            return
        (left, top), (right, bottom) = np.min(corners, axis=0) - 8, np.max(corners, axis=0) + 8
        size = round(right - left), round(bottom - top)
        mask = pygame.Surface((round(size[0] * fine), round(size[1] * fine)))
        for polygon in polygons:
            points = [((x - left) * fine, (y - top) * fine) for x, y in polygon]
            if len(points) > 2:
                pygame.draw.polygon(mask, "white", points)
                pygame.draw.lines(mask, "white", True, points, 3)  # closes the seams between them
            yield
        mask = pygame.transform.smoothscale_by(mask, 0.5)
        yield
        cover = pygame.surfarray.array_red(mask).astype(np.uint16)
        for axis in (0, 1):
            cover = (np.roll(cover, 1, axis) + 2 * cover + np.roll(cover, -1, axis)) // 4
        yield
        image = pygame.Surface(mask.size, pygame.SRCALPHA)
        image.fill(self.colour)
        pygame.surfarray.pixels_alpha(image)[:] = _OPACITY[cover]
        yield
        self._sprite = Sprite(pygame.transform.smoothscale(image, size), (-left, -top))


def draw_trail(painter: Painter, view: ArenaView, path: Path, colour: Colour, now: float) -> None:
    dot = shapes.ring((painter.px(4), painter.px(4)), colour, 3 * painter.unit, 1.0)
    along = 0.55 + now * 0.5 % _DOT_GAP
    while along < length(path) - 0.45:
        painter.picture(dot, view.spot(painter, cut(path, along)[-1]))
        along += _DOT_GAP


def draw_line(painter: Painter, view: ArenaView, path: Path, colour: Colour, width: float) -> None:
    """With a dark edge, so that it shows on sand."""
    pixels = [view.camera.pixel(point) for point in dict.fromkeys(path)]
    for paint, wide in ((mix(colour, theme.INK, 0.65), width + 2.5), (colour, width)):
        for start, end in pairwise(pixels):
            pygame.draw.aaline(painter.surface, paint, start, end, painter.px(wide))


def draw_reach(painter: Painter, view: ArenaView, at: Point, radius: float, colour: Colour) -> None:
    """A dashed circle. A base that touches it can be struck."""
    dashes = max(12, round(tau * radius / _DASH))
    for dash in range(dashes):
        angles = tau * dash / dashes, tau * (dash + 0.6) / dashes
        start, end = (
            view.camera.pixel(at.shifted(radius * cos(a), radius * sin(a))) for a in angles
        )
        pygame.draw.aaline(painter.surface, mix(colour, theme.INK, 0.6), start, end, painter.px(5))
        pygame.draw.aaline(painter.surface, colour, start, end, painter.px(3))


def draw_distance(painter: Painter, view: ArenaView, path: Path, distance: float) -> None:
    x, y = view.spot(painter, cut(path, length(path) / 2)[-1])
    words = inches(distance)
    area = centred((painter.width_of(words, theme.STRONG) + 24, 30), (x, y + 26))
    painter.plate(area, theme.INK, None, radius=15, opacity=0.9)
    painter.text(words, area, theme.STRONG, "centre")
