"""Whom each beast will go for next: a trail of paw prints, and a ring of fangs round the prey."""

from collections.abc import Iterator
from functools import lru_cache
from math import atan2, degrees, sin

import pygame

from game.engine.point import Point
from game.engine.scene import Figure
from game.ui import theme
from game.ui.art.svg import rasterise
from game.ui.camera import TILT
from game.ui.colours import Colour, hex_code
from game.ui.fight.sand.arena import ArenaView
from game.ui.widgets.painter import Painter

_STRIDE, _PRINT, _GAIT = 0.8, 0.52, 0.17  # inches: along the trail, across a print, and aside
_FANGS = 12
_PAW = (
    '<path d="M-34 0C-34-22-20-27-12-22C-4-17 6-12 6 0C6 12-4 17-12 22C-20 27-34 22-34 0Z"/>'
    '<ellipse cx="10" cy="-30" rx="13" ry="8" transform="rotate(-25 10 -30)"/>'
    '<ellipse cx="27" cy="-11" rx="14" ry="9"/><ellipse cx="27" cy="11" rx="14" ry="9"/>'
    '<ellipse cx="10" cy="30" rx="13" ry="8" transform="rotate(25 10 30)"/>'
)


@lru_cache(maxsize=96)
def paw(size: int, colour: Colour, heading: int = -90, squash: float = 1) -> pygame.Surface:
    view = f"scale({size / 100}) translate(50 50) scale(1 {squash}) rotate({heading})"
    return rasterise(f'<g transform="{view}" fill="{hex_code(colour)}">{_PAW}</g>', (size, size))


@lru_cache(maxsize=8)
def _fangs(size: int) -> pygame.Surface:
    teeth = "".join(
        f'<path transform="rotate({360 * tooth / _FANGS})" d="M46-7L31 0L46 7Z"/>'
        for tooth in range(_FANGS)
    )
    blood = hex_code(theme.BLOOD)
    return rasterise(
        f'<g transform="scale({size / 100}) translate(50 50) scale(1 {TILT})" fill="{blood}">'
        f'<circle r="46" fill-opacity="0.14" stroke="{blood}" stroke-width="3"/>{teeth}</g>',
        (size, size),
    )


def hunts(view: ArenaView) -> Iterator[tuple[Figure, Figure]]:
    """Each beast, and its prey."""
    scene = view.stage.scene
    for beast in scene.figures:
        if beast.prey and (prey := scene.figure(beast.prey)):
            yield beast, prey


def draw_under(painter: Painter, view: ArenaView, now: float) -> None:
    stage = view.stage
    for beast, prey in hunts(view):
        actor = stage.actors.get(beast.entity)
        if actor and actor.alpha < 255:
            continue
        start, end = stage.drawn_at(beast), stage.drawn_at(prey)
        ring = _fangs(round(2 * (prey.radius + 0.5) * view.camera.inch))
        painter.picture(ring, view.spot(painter, end), round(205 + 45 * sin(now * 4)))
        _draw_trail(painter, view, end.toward(start, prey.radius + 0.4), start, beast.radius, now)


def _draw_trail(
    painter: Painter, view: ArenaView, end: Point, start: Point, clear: float, now: float
) -> None:
    """The prints are counted back from the prey, so they keep still while the beast runs."""
    apart = start.distance(end)
    heading = round(degrees(atan2(end.y - start.y, end.x - start.x)) / 15) * 15
    image = paw(round(_PRINT * view.camera.inch), theme.BLOOD, heading, TILT)
    for step in range(1, int((apart - clear) / _STRIDE + 0.7)):
        aside = (_GAIT if step % 2 else -_GAIT) / apart
        at = end.toward(start, (step - 0.4) * _STRIDE)
        at = at.shifted((start.y - end.y) * aside, (end.x - start.x) * aside)
        painter.picture(image, view.spot(painter, at), round(165 + 70 * sin(now * 5 + step)))
