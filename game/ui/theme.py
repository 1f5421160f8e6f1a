"""The palette, the seats' colours and numerals, and the styles of text."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, NamedTuple

from game.ui.colours import Colour

INK: Colour = (0x24, 0x16, 0x0F)
PANEL: Colour = (0x21, 0x17, 0x13)
WELL: Colour = (0x17, 0x0F, 0x0C)
RAISED: Colour = (0x3D, 0x2A, 0x21)
EDGE: Colour = (0x6B, 0x52, 0x33)
PARCHMENT: Colour = (0xF3, 0xE6, 0xC8)
MUTED: Colour = (0xB9, 0xA5, 0x86)
FAINT: Colour = (0x84, 0x72, 0x5C)
GOLD: Colour = (0xE2, 0xB6, 0x5A)
WALL: Colour = (0x8F, 0x34, 0x24)
SAND: Colour = (0xE0, 0xBC, 0x82)
BLOOD: Colour = (0xA8, 0x1C, 0x1C)
GOOD: Colour = (0x7F, 0xC2, 0x6B)
BAD: Colour = (0xEE, 0x6F, 0x57)

_SEATS: tuple[Colour, ...] = (
    (0xCF, 0x3B, 0x2B),
    (0x36, 0x7F, 0xD0),
    (0x27, 0x9C, 0x6E),
    (0x96, 0x55, 0xC9),
    (0xE0, 0x86, 0x1E),
    (0x27, 0xA9, 0xBC),
    (0xDB, 0x60, 0x9C),
    (0x85, 0x93, 0x2E),
)
_NUMERALS = (
    "I", "II", "III", "IV", "V", "VI", "VII", "VIII",
    "IX", "X", "XI", "XII", "XIII", "XIV", "XV", "XVI",
)  # fmt: skip
_SEATLESS: Colour = (0x66, 0x5C, 0x55)
_liveries = ContextVar[tuple[int, ...]]("liveries", default=())
_sides = ContextVar[tuple[int, ...]]("sides", default=())


@contextmanager
def wearing(liveries: tuple[int, ...], sides: tuple[int, ...] = ()) -> Iterator[None]:
    """Within it, seat N has the colour and numeral of seat `liveries[N]`.

    So a career's player keeps theirs in a bout. It does nothing if two would then look alike.
    Where `sides` gives two seats one side, the colours go by side, so that allies share one.
    """
    colours = {seat % len(_SEATS) for seat in liveries if 0 <= seat < len(_NUMERALS)}
    token = _liveries.set(liveries if len(colours) == len(liveries) else ())
    sides_token = _sides.set(sides if len(set(sides)) < len(sides) else ())
    try:
        yield
    finally:
        _liveries.reset(token)
        _sides.reset(sides_token)


def _worn(seat: int) -> int:
    liveries = _liveries.get()
    return liveries[seat] if seat < len(liveries) else seat


def seat_colour(seat: int | None) -> Colour:
    if seat is None:
        return _SEATLESS
    sides = _sides.get()
    return _SEATS[(sides[seat] if seat < len(sides) else _worn(seat)) % len(_SEATS)]


def numeral(seat: int | None) -> str:
    return "" if seat is None else _NUMERALS[_worn(seat)]


def side_name(side: int) -> str:
    return f"Side {chr(ord('A') + side)}"


class Style(NamedTuple):
    face: Literal["title", "text", "bold"]
    size: float
    colour: Colour

    def tinted(self, colour: Colour) -> "Style":
        return Style(self.face, self.size, colour)

    def sized(self, size: float) -> "Style":
        return Style(self.face, size, self.colour)


# The title face has Latin letters only, so players' names are never set in it.
DISPLAY = Style("title", 56, GOLD)
HEADING = Style("title", 28, GOLD)
RUBRIC = Style("title", 21, GOLD)
NAME = Style("bold", 34, PARCHMENT)
STRONG = Style("bold", 22, PARCHMENT)
BODY = Style("text", 21, PARCHMENT)
NOTE = Style("text", 19, MUTED)
SMALL = Style("text", 17, MUTED)
