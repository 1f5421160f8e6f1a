"""The pictures that these screens share: cards, medallions, monsters and a padlock."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import product

import pygame
from pygame import FRect

from game.ui import theme
from game.ui.art.creatures import creature
from game.ui.art.figures import Pose
from game.ui.art.svg import rasterise
from game.ui.art.trinkets import trinket_icon
from game.ui.colours import Colour, hex_code, mix
from game.ui.widgets import shapes
from game.ui.widgets.gui import Gui

_RAYS = 18
_RIM, _CORNER = 20, 52  # design units of a card's side that its edge takes, and its ornament
_MEASURED_AT = 20  # pixels to an inch


def draw_card(gui: Gui, area: FRect, colour: Colour, lit: bool = False) -> None:
    box = gui.pixels(area)
    paint = partial(_card, box.size, gui.unit, colour, lit)
    gui.surface.blit(gui.painting_time.latest(("card", box.x, box.size, colour), paint), box)


def draw_medallion(
    gui: Gui, area: FRect, art: str, colour: Colour, rays: bool = False, alpha: int = 255
) -> None:
    """A trinket on a disc, as large as the area is tall. Rays take the outer third of that."""
    gui.picture(_disc(gui.px(area.height), colour, rays), area.center, alpha)
    gui.picture(
        trinket_icon(art, gui.px(area.height * (0.5 if rays else 0.74))), area.center, alpha
    )


def draw_creatures(gui: Gui, area: FRect, arts: Sequence[str], pose: Pose = "stand") -> None:
    """A group on the floor of the area: the first in the middle, the rest to either side."""
    tallest = max(creature(art, _MEASURED_AT).anchor[1] for art in arts) / _MEASURED_AT
    crowding = max(1, len(arts) / 2.6) ** 0.5
    inch = min(area.height * 0.86 / max(tallest, 2.4), area.width / 3.6 / crowding)
    step = min(area.width * 0.8 / len(arts), inch * 1.9)
    offsets = sorted((place - (len(arts) - 1) / 2 for place in range(len(arts))), key=abs)
    for art, offset in reversed(list(zip(arts, offsets, strict=True))):
        x, y = area.centerx + offset * step, area.bottom - inch * (0.22 + 0.1 * abs(offset))
        shadow = shapes.ring((gui.px(inch * 1.1), gui.px(inch * 0.34)), theme.INK, 0, 0.8)
        gui.picture(shadow, (x, y), 110)
        paint = partial(creature, art, gui.px(inch), pose, offset > 0)
        if sprite := gui.painting_time.later(("creature", art, x, inch), paint):
            sprite.draw(gui.surface, (x * gui.unit, y * gui.unit))


@lru_cache(maxsize=12)
def _card(size: tuple[int, int], unit: float, colour: Colour, lit: bool) -> pygame.Surface:
    ends = min(size[0] - 1, round(2 * _RIM * unit)) | 1, size[1]
    width, height = ends[0] / unit, ends[1] / unit
    top, foot = mix(colour, theme.WELL, 0.45 if lit else 0.62), theme.RAISED if lit else theme.PANEL
    edge = hex_code(theme.PARCHMENT if lit else mix(theme.GOLD, theme.EDGE, 0.45))
    gold = hex_code(theme.GOLD)
    narrow = rasterise(
        '<defs><linearGradient id="c" x1="0%" y1="0%" x2="0%" y2="100%">'
        f'<stop offset="0" stop-color="{hex_code(top)}"/>'
        f'<stop offset="0.6" stop-color="{hex_code(foot)}"/></linearGradient></defs>'
        f'<g transform="scale({unit:f})"><rect x="3" y="3" width="{width - 6:f}"'
        f' height="{height - 6:f}" rx="14" fill="url(#c)" stroke="{edge}"'
        f' stroke-width="{5 if lit else 3}"/><rect x="13" y="13" width="{width - 26:f}"'
        f' height="{height - 26:f}" fill="none" stroke="{gold}" stroke-opacity="0.25"/>'
        "</g>",
        ends,
    )
    card, side = shapes.widened(narrow, size[0]), round(_CORNER * unit)
    corner = rasterise(
        f'<path transform="scale({unit:f}) translate(13 13)" fill="none" stroke="{gold}"'
        ' stroke-width="2" d="M0 34V0H34M7 22V7H22V15H14"/>',
        (side, side),
    )
    for right, low in product((False, True), repeat=2):
        place = right * (card.width - side), low * (card.height - side)
        card.blit(pygame.transform.flip(corner, right, low), place)
    return card


@lru_cache(maxsize=32)
def _disc(size: int, colour: Colour, rays: bool) -> pygame.Surface:
    radius, gold = 32 if rays else 47, hex_code(theme.GOLD)
    beams = [
        f'<path transform="rotate({360 * ray / _RAYS:f})" fill="{gold}" fill-opacity="0.4"'
        f' d="M-3 -30L0 {-50 + 7 * (ray % 2)}L3 -30Z"/>'
        for ray in range(_RAYS if rays else 0)
    ]
    return rasterise(
        '<defs><radialGradient id="d" cx="50%" cy="50%" r="55%">'
        f'<stop offset="0" stop-color="{hex_code(mix(colour, theme.PARCHMENT, 0.2))}"/>'
        f'<stop offset="1" stop-color="{hex_code(mix(colour, theme.WELL, 0.7))}"/>'
        f'</radialGradient></defs><g transform="scale({size / 100:f}) translate(50 50)">'
        f'{"".join(beams)}<circle r="{radius}" fill="url(#d)" stroke="{gold}"'
        f' stroke-width="{radius / 16:f}"/></g>',
        (size, size),
    )


@lru_cache(maxsize=4)
def padlock(size: int) -> pygame.Surface:
    colour = hex_code(theme.FAINT)
    return rasterise(
        f'<g transform="scale({size / 20:f})"><path d="M6 9V6A4 4 0 0 1 14 6V9" fill="none"'
        f' stroke="{colour}" stroke-width="2.2"/><rect x="3" y="9" width="14" height="10" rx="2"'
        f' fill="{colour}"/><circle cx="10" cy="14" r="1.8" fill="{hex_code(theme.WELL)}"/></g>',
        (size, size),
    )
