"""Where a square is on the screen, and the pictures that fill one. Each has a shape of its own."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

import pygame
from pygame import FRect

from game.engine.point import Point
from game.modes.trince.grid import INCHES
from game.ui import theme
from game.ui.art.svg import rasterise
from game.ui.camera import TILT
from game.ui.colours import Colour, hex_code, mix
from game.ui.fight.sand.arena import ArenaView
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred

Tile = Literal["blow", "thrown", "strike", "cursor"]

COLOURS: dict[Tile, Colour] = {
    "blow": (204, 30, 14),
    "thrown": (122, 52, 170),
    "strike": (226, 108, 10),
    "cursor": (255, 250, 232),
}
_FRAME = '<rect x="4" y="4.5" width="92" height="91" rx="6"'
_STRIPES = "".join(
    f'<path d="M{x1} {y1}L{x2} {y2}"/>'
    for x1, y1, x2, y2 in (
        *((7, end, end, 7) for end in (27, 49, 71, 93)),
        *((start, 93, 93, start) for start in (29, 51, 73)),
    )
)
_CORNERS = '<path d="M6 30V7H29M71 7H94V30M94 70V93H71M29 93H6V70"'
_SIGHTS = '<circle cx="50" cy="50" r="31"/><path d="M50 8V30M50 70V92M8 50H30M70 50H92"/>'


def cell_of(gui: Gui, view: ArenaView, square: Point) -> FRect:
    across = INCHES * view.camera.inch / gui.unit
    return centred((across, across * TILT), view.spot(gui, square))


def middle_of(squares: tuple[Point, ...]) -> Point:
    count = len(squares)
    return Point(sum(at.x for at in squares) / count, sum(at.y for at in squares) / count)


def tint(
    gui: Gui,
    view: ArenaView,
    squares: Iterable[Point],
    colour: Colour,
    opacity: float,
    edge: Colour | None = None,
) -> None:
    for square in squares:
        cell = cell_of(gui, view, square).inflate(-5, -5)
        gui.plate(cell, colour, edge, radius=6, opacity=opacity, edge_width=1)


def lay(gui: Gui, view: ArenaView, tile: Tile, square: Point, alpha: int = 255) -> None:
    gui.picture(picture(tile, round(INCHES * view.camera.inch)), view.spot(gui, square), alpha)


@lru_cache(maxsize=16)
def picture(tile: Tile, across: int, hollow: bool = False) -> pygame.Surface:
    """Stripes for a great blow, sights for what the crowd throws, and corners for the rest."""
    colour, dark = hex_code(COLOURS[tile]), hex_code(mix(COLOURS[tile], theme.INK, 0.6))
    if tile in ("strike", "cursor"):
        line = f'{_CORNERS} fill="none" stroke-linecap="round" stroke-linejoin="round"'
        markup = (
            f'{line} stroke="{dark}" stroke-width="8"/>{line} stroke="{colour}" stroke-width="5"/>'
        )
    else:
        pattern, width = (_STRIPES, 7) if tile == "blow" else (_SIGHTS, 4.5)
        inside = (
            f'{_FRAME} fill="{colour}" fill-opacity="0.42"/>'
            f'<g fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"'
            f' stroke-opacity="{0.42 if tile == "blow" else 0.85}">{pattern}</g>'
        )
        markup = ("" if hollow else inside) + (
            f'{_FRAME} fill="none" stroke="{dark}" stroke-width="5.5"/>'
            f'{_FRAME} fill="none" stroke="{colour}" stroke-width="3.2"/>'
        )
    scale = f"scale({across / 100} {across * TILT / 100})"
    return rasterise(f'<g transform="{scale}">{markup}</g>', (across, round(across * TILT)))


@lru_cache(maxsize=128)
def arrowhead(size: int, colour: Colour, heading: int) -> pygame.Surface:
    """It points `heading` degrees anticlockwise from the right."""
    return rasterise(
        f'<path transform="scale({size / 100}) translate(50 50) rotate({-heading})"'
        f' d="M-26-34L36 0L-26 34L-10 0Z" fill="{hex_code(colour)}" stroke="{hex_code(theme.INK)}"'
        ' stroke-width="8" stroke-linejoin="round"/>',
        (size, size),
    )


@lru_cache(maxsize=16)
def bead(size: int, colour: Colour) -> pygame.Surface:
    return rasterise(
        f'<circle cx="{size / 2}" cy="{size / 2}" r="{size * 0.38}" fill="{hex_code(colour)}"'
        f' stroke="{hex_code(theme.INK)}" stroke-width="{size * 0.18}"/>',
        (size, size),
    )
