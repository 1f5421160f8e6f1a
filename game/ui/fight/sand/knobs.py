"""The round handles of footwork's ring and fan. Each sign has a shape as well as a colour."""

from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from game.ui import theme
from game.ui.art.svg import rasterise
from game.ui.colours import Colour, hex_code

SIZE = 36  # design units
Sign = Literal["step", "corners", "opening", "shove"]

_DISC, _WARNING = '<circle r="41"', '<path d="M0-52L50 38H-50Z" stroke-linejoin="round"'
_FOOT = '<path d="M0-21C11-21 10-5 6 5H-6C-10-5-11-21 0-21ZM-6 9H6V14A6 6 0 0 1-6 14Z"/>'
_STRIDE = "translate(-16 7) rotate(12)", "translate(14 -9) rotate(30)"  # level, they make a skull
_SIGNS: dict[Sign, str] = {
    "step": "".join(f'<g transform="{place}">{_FOOT}</g>' for place in _STRIDE),
    "corners": '<path d="M-25-25H25V25H13V-13H-25Z"/><circle cx="-8" cy="8" r="14"/>',
    "opening": '<path d="M0-33L9-11L32-10L14 5L20 28L0 15L-20 28L-14 5L-32-10L-9-11Z"/>',
    "shove": '<path d="M-28-9H0V-26L32 0L0 26V9H-28Z"/>',
}
_EXCLAMATION = '<path d="M-7-24H7L4 10H-4Z"/><circle cy="23" r="7"/>'
_STRAIGHT_IN = '<path d="M-30-8H-6V-24L20 0L-6 24V8H-30Z"/><path d="M21-24H31V24H21Z"/>'


class Look(NamedTuple):
    sign: Sign
    in_danger: bool = False  # a place that is on a mark
    telling: bool = False  # a shove that ends somewhere worse than open sand

    @property
    def colour(self) -> Colour:
        if self.in_danger:
            return theme.BAD
        if self.telling or self.sign == "opening":
            return theme.GOOD
        return theme.GOLD if self.sign == "corners" else theme.PARCHMENT


MEANINGS = {
    Look("step"): "Step here first",
    Look("corners"): "Corners them",
    Look("opening"): "Lines up a shove",
    Look("step", in_danger=True): "On a peril’s mark",
    Look("shove"): "Shove this way",
    Look("shove", telling=True): "Shove into harm",
}


@lru_cache(maxsize=128)
def picture(look: Look, size: int, heading: int = 0) -> pygame.Surface:
    """A shove's arrow points `heading` degrees clockwise from the right."""
    ink, colour = hex_code(theme.INK), hex_code(look.colour)
    # A plain shove is dark, so that the fan is told from the ring at a glance.
    back, front = (ink, colour) if look == Look("shove") else (colour, ink)
    sign = _EXCLAMATION if look.in_danger else _STRAIGHT_IN if look.telling else _SIGNS[look.sign]
    return rasterise(
        f'<g transform="scale({size / 110}) translate(55 57)">'
        f'{_WARNING if look.in_danger else _DISC} fill="{back}" stroke="{front}" stroke-width="7"/>'
        f'<g fill="{front}" transform="rotate({heading})">{sign}</g></g>',
        (size, size),
    )
