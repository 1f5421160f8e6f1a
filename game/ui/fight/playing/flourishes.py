"""Brief things drawn over the arena: captions, sprays and banners."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from math import cos, pi, sin, tau
from random import Random

import numpy as np
import pygame
from pygame import FRect

from game.engine.point import Point
from game.engine.world import Entity
from game.ui import theme
from game.ui.camera import TILT, Camera
from game.ui.colours import Colour, mix
from game.ui.fight.playing import tray
from game.ui.fight.playing.stage import Drawing, Stage, ease_out
from game.ui.sprite import Sprite
from game.ui.widgets.layout import centred
from game.ui.widgets.painter import Painter
from game.ui.widgets.placing import clear_of

SPARKS: Colour = (255, 236, 160)
DUST: Colour = (236, 212, 166)
_CLOUD: Colour = (250, 234, 200)
MOODS = {"good": theme.GOOD, "bad": theme.BAD}
BANNER, NOTICE = "banner", "notice"
_UNDER_THE_DICE = tray.HEIGHT + 16
_BESIDE = 290  # kept clear of a banner, for what a mode shows beside the sand
_PETALS: tuple[Colour, ...] = (214, 48, 62), (244, 138, 150), (255, 240, 226), theme.GOLD


def fade(t: float, from_: float = 0.7) -> int:
    return round(255 * min(1.0, (1 - t) / (1 - from_)))


def caption(
    words: str, at: Point, colour: Colour, height: float, plates: Mapping[Entity, FRect]
) -> Drawing:
    """Words that rise from a spot, clear of the name plates."""

    def draw(painter: Painter, camera: Camera, t: float) -> None:
        style, rise = theme.STRONG.sized(30).tinted(colour), 0.5 * camera.inch / painter.unit
        x, y = camera.pixel(at, height + 0.25)
        size = min(420, painter.width_of(words, style) + 8), 40 + rise
        climb = centred(size, (x / painter.unit, y / painter.unit))
        climb = clear_of(list(plates.values()), climb, climb.inflate(200, 300))
        climb.top = max(climb.top, _UNDER_THE_DICE)
        area = FRect(climb.x, climb.y + rise * (1 - ease_out(t)), climb.width, 40)
        painter.text(words, area, style, "centre", outline=2, alpha=fade(t))

    return draw


def spray(
    at: Point, colour: Colour, drops: int = 18, height: float = 1.5, speed: float = 1.6
) -> Drawing:
    """Drops that burst from a spot and fall."""
    scatter = Random(hash(at))
    flights = [
        (
            scatter.uniform(0, tau),
            scatter.uniform(0.2, 1),
            scatter.uniform(0.4, 2.4),
            scatter.random(),
        )
        for _ in range(drops)
    ]

    def draw(painter: Painter, camera: Camera, t: float) -> None:
        for angle, far, up, tone in flights:
            out = far * speed * ease_out(t)
            spot = at.shifted(out * cos(angle), out * sin(angle))
            pixel = camera.pixel(spot, max(0.0, height + up * t * 2 - (height + 2 * up) * t * t))
            radius = camera.inch * (0.035 + 0.05 * tone) * (1 - t**4)
            shade = mix(colour, theme.INK, 0.25 * (1 - tone))
            pygame.draw.aacircle(painter.surface, shade, pixel, max(1.0, radius))

    return draw


@lru_cache(maxsize=32)
def _puff(across: int) -> pygame.Surface:
    image, line = pygame.Surface((across, across), pygame.SRCALPHA), np.linspace(-1, 1, across)
    image.fill(_CLOUD)
    away = np.hypot(line[:, None], line)
    pygame.surfarray.pixels_alpha(image)[:] = 255 * np.clip(2.2 * (1 - away), 0, 1) ** 1.5
    return image


def billow(at: Point, radius: float) -> Drawing:
    """A ring of dust clouds that rolls out over the sand, and thins."""
    scatter, count = Random(hash(at)), 3 + round(5 * radius)
    puffs = [
        (tau * (n + scatter.random()) / count, scatter.uniform(0.7, 1.2)) for n in range(count)
    ]

    def draw(painter: Painter, camera: Camera, t: float) -> None:
        for angle, size in puffs:
            out = radius * size * (0.55 + 0.6 * ease_out(t))
            pixel = camera.pixel(at.shifted(out * cos(angle), out * sin(angle)), 0.1 + 0.5 * t)
            image = _puff(max(2, round(round(size * (5 + 6 * ease_out(t))) * camera.inch / 10)))
            Sprite(image).centred().draw(painter.surface, pixel, round(190 * (1 - t)))

    return draw


def petals(count: int = 150) -> Drawing:
    """Thrown from the stands for a champion, they flutter down over the whole arena."""
    scatter = Random(count)
    flights = [[scatter.random() for _ in range(4)] for _ in range(count)]

    def draw(painter: Painter, camera: Camera, t: float) -> None:
        width, height = camera.size
        for across, delay, weight, phase in flights:
            fall = (t - 0.45 * delay) * (1.9 + weight)
            turn = tau * (phase + fall * 2.5)
            x, y = across * width + sin(turn) * camera.inch * 0.5, (fall - 0.03) * height
            size = camera.inch * (0.16 + 0.12 * weight)
            shape = FRect(0, 0, size, size * (0.25 + 0.6 * abs(cos(turn)))).move_to(center=(x, y))
            pygame.draw.ellipse(painter.surface, _PETALS[int(phase * 97) % len(_PETALS)], shape)

    return draw


def streak(start: tuple[Point, float], end: tuple[Point, float]) -> Drawing:
    """The air behind something that flies, from one place and height to the next."""

    def draw(painter: Painter, camera: Camera, t: float) -> None:
        ends = camera.pixel(*start), camera.pixel(*end)
        pygame.draw.aaline(painter.surface, theme.PARCHMENT, *ends, painter.px(6 * (1 - t)))

    return draw


def lash(start: Point, end: Point) -> Drawing:
    """A blow from a distance: a line that snaps out to its target, and straightens."""

    def draw(painter: Painter, camera: Camera, t: float) -> None:
        out, slack = ease_out(min(1.0, 4 * t)), 0.45 * (1 - t) ** 2
        shares = [out * point / 20 for point in range(21)]
        curve = [
            camera.pixel(start.blend(end, share), 1.5 + slack * sin(tau * (share - t)) * share)
            for share in shares
        ]
        for colour, width in ((theme.INK, 6), (theme.PARCHMENT, 3)):
            for a, b in pairwise(curve):
                pygame.draw.aaline(painter.surface, colour, a, b, painter.px(width * (1 - t**3)))

    return draw


def claw_marks(at: Point, leftward: bool) -> Drawing:
    """Three slashes across whoever stands there."""

    def draw(painter: Painter, camera: Camera, t: float) -> None:
        way = pygame.Vector2(-0.7 if leftward else 0.7, 1) * camera.inch * 0.55
        aside = way.normalize().rotate(90) * camera.inch
        for claw in (-1, 0, 1):
            start = pygame.Vector2(camera.pixel(at, 1.4)) + aside * 0.24 * claw - way
            end = start + 2 * way * ease_out(min(1.0, 4 * t))
            belly, half = start.lerp(end, 0.55), aside * 0.08 * sin(pi * (0.3 + 0.7 * t))
            corners = [start, belly + half, end, belly - half]
            pygame.draw.polygon(painter.surface, theme.PARCHMENT, corners)
            pygame.draw.aalines(painter.surface, theme.BLOOD, True, corners)

    return draw


def ripples(at: Point, radius: float) -> Drawing:
    """Rings that a roar sends over the sand."""

    def draw(painter: Painter, camera: Camera, t: float) -> None:
        for ring in range(3):
            if 0 < (age := 1.5 * t - 0.25 * ring) < 1:
                across = 2 * (radius + 0.6 + 2.4 * ease_out(age)) * camera.inch
                shape = FRect(0, 0, across, across * TILT).move_to(center=camera.pixel(at))
                pygame.draw.ellipse(painter.surface, DUST, shape, max(1, painter.px(7 * (1 - age))))

    return draw


def hang_banner(stage: Stage, seconds: float, words: str, colour: Colour) -> None:
    """A ribbon across the arena. It takes the place of the last, and hangs below a notice."""
    height = 0.34 if any(other.place == NOTICE for other in stage.flourishes) else 0.22

    def draw(painter: Painter, camera: Camera, t: float) -> None:
        style = theme.NAME.sized(46)
        across, down = (pixels / painter.unit for pixels in camera.size)
        width = min(painter.width_of(words, style) + 140, across - 2 * _BESIDE)
        area = centred((width, 84), (across / 2, down * height))
        spread = 1 if stage.settings.reduced_motion else ease_out(min(1.0, t * 6, (1 - t) * 8))
        ribbon = area.scale_by(max(spread, 0.05), 1)
        painter.plate(ribbon, colour, theme.GOLD, radius=14, edge_width=3, sheen=0.14, opacity=0.96)
        clip = painter.surface.get_clip()
        painter.surface.set_clip(clip.clip(painter.pixels(ribbon)))
        painter.text(words, area.inflate(-60, 0), style, "centre", outline=1.5)
        painter.surface.set_clip(clip)

    stage.flourish(seconds, draw, BANNER)
