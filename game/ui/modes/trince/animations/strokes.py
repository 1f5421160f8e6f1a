"""The flights, beams and flashes that a run's animations share."""

from collections.abc import Sequence
from math import cos, pi, sin

import pygame

from game.engine.point import Point
from game.modes.trince.grid import INCHES
from game.ui import theme
from game.ui.art.trinkets import trinket, trinket_icon
from game.ui.camera import TILT, Camera
from game.ui.colours import Colour, mix
from game.ui.fight.playing.flourishes import fade
from game.ui.fight.playing.movements import heading_of
from game.ui.fight.playing.stage import Animation, Drawing, Stage, ease_out
from game.ui.fight.sand.badges import draw_flame
from game.ui.widgets.layout import centred
from game.ui.widgets.painter import Painter

FIRE: Colour = (250, 146, 36)
_POINTED = ("arrow", "bolt")  # these fly point first, and all else tumbles
_RIPPLE = 0.45  # of a flash's time, taken to run from its first square to its last


def rising(art: str, at: Point, words: str = "", colour: Colour = theme.PARCHMENT) -> Drawing:
    def draw(painter: Painter, camera: Camera, t: float) -> None:
        x, y = (pixels / painter.unit for pixels in camera.pixel(at, 3.0 + 1.1 * ease_out(t)))
        style = theme.NAME.tinted(colour).sized(34 if len(words) < 4 else 26)
        area = centred((painter.width_of(words, style) + 4, 44), (x + 30, y))
        icon = trinket_icon(art, painter.px(58))
        painter.picture(icon, (area.left - 32 if words else x, y), fade(t, 0.75))
        painter.text(words, area, style, outline=2, alpha=fade(t, 0.75))

    return draw


def fly(
    stage: Stage,
    art: str,
    start: Point,
    ends: Sequence[Point],
    heights: tuple[float, float, float],
    size: float = 1.25,
) -> Animation:
    """One trinket to each end. `heights` are those of its start, of its arc and of its end."""
    high, arc, low = heights
    seconds, progress = 0.12 + max(map(start.distance, ends)) / 24 + arc / 20, 0.0

    def draw(painter: Painter, camera: Camera, _: float) -> None:
        t = progress
        for end in ends if t < 1 else ():
            turn = heading_of(start, end) if art in _POINTED else 720 * t
            pixel = camera.pixel(start.blend(end, t), high + (low - high) * t + arc * sin(pi * t))
            sprite = trinket(art, camera.inch * size, round(turn / 15) * 15 % 360)
            sprite.draw(painter.surface, pixel)

    stage.sound("swish")
    # It outlasts the flight at the slowest speed, and draws nothing once that is over.
    stage.flourish(8 * seconds, draw)
    for progress in stage.span(seconds):  # noqa: B007
        yield


def _ages(count: int, t: float) -> list[float]:
    """Of squares that go off one after another."""
    return [(t - _RIPPLE * number / count) / (1 - _RIPPLE) for number in range(count)]


def flash(squares: Sequence[Point], colour: Colour) -> Drawing:
    def draw(painter: Painter, camera: Camera, t: float) -> None:
        across = round(0.94 * INCHES * camera.inch)
        glow = pygame.Surface((across, round(across * TILT)))
        for square, age in zip(squares, _ages(len(squares), t), strict=True):
            if 0 <= age < 1:
                glow.fill(mix(colour, (0, 0, 0), 0.45 + 0.55 * age))
                place = glow.get_rect(center=camera.pixel(square))
                painter.surface.blit(glow, place, special_flags=pygame.BLEND_RGB_ADD)

    return draw


def flames(squares: Sequence[Point]) -> Drawing:
    def draw(painter: Painter, camera: Camera, t: float) -> None:
        for square, age in zip(squares, _ages(len(squares), t), strict=True):
            # Each size is a picture to make.
            if 0 < age < 1 and (size := round(3 * sin(pi * age)) * 0.55):
                for x, y in ((-0.45, -0.3), (0.45, -0.1), (0, 0.45)):
                    draw_flame(painter, camera, square.shifted(x, y), size, now=2 * t)

    return draw


def beam(start: Point, ends: Sequence[Point], colour: Colour) -> Drawing:
    """From a pair of eyes."""

    def draw(painter: Painter, camera: Camera, t: float) -> None:
        eyes, out = pygame.Vector2(camera.pixel(start, 2.2)), ease_out(min(1.0, 5 * t))
        for paint, width in ((mix(colour, theme.INK, 0.4), 20), (colour, 14), ((255,) * 3, 5)):
            for end in ends:
                tip = eyes.lerp(camera.pixel(end, 0.6), out)
                thick = painter.px(width * (1 - t * t) * (0.85 + 0.15 * sin(40 * t)))
                pygame.draw.aaline(painter.surface, paint, eyes, tip, thick)

    return draw


def swoosh(at: Point, radius: float, start: float, turn: float) -> Drawing:
    """The trail of a weapon that is swung round, through `turn` radians from `start`."""

    def draw(painter: Painter, camera: Camera, t: float) -> None:
        head, tail = ease_out(min(1.0, 2 * t)), max(0.0, 1.5 * t - 0.5)
        outer, inner = [], []
        for step in range(25):
            angle = start + turn * (tail + (head - tail) * step / 24)
            near = radius * (1 - 0.34 * sin(pi * (step / 24) ** 2))
            outer.append(camera.pixel(at.shifted(radius * cos(angle), radius * sin(angle)), 1.0))
            inner.append(camera.pixel(at.shifted(near * cos(angle), near * sin(angle)), 1.0))
        pygame.draw.polygon(painter.surface, theme.PARCHMENT, outer + inner[::-1])
        pygame.draw.aalines(painter.surface, theme.WALL, True, outer + inner[::-1])

    return draw


def burst(at: Point, height: float = 1.2) -> Drawing:
    """The star of a collision."""

    def draw(painter: Painter, camera: Camera, t: float) -> None:
        middle = pygame.Vector2(camera.pixel(at, height))
        size = camera.inch * sin(pi * min(1.0, 0.25 + 0.75 * t))
        for colour, scale in ((theme.INK, 1.1), (theme.GOLD, 1.0), (theme.PARCHMENT, 0.6)):
            corners = [
                middle + pygame.Vector2(size * scale * radius, 0).rotate(22.5 * number + 10)
                for number, radius in enumerate((1.0, 0.42, 0.75, 0.42) * 4)
            ]
            pygame.draw.polygon(painter.surface, colour, corners)

    return draw
