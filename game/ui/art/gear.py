"""Weapons, shields and armour by themselves. Every picture is cached and shared."""

import re

import pygame

from game.ui.art.paint import Layer, Transform, bounds, on_a_square, paint
from game.ui.art.sheets import HELD, Sheet, gear_sheet
from game.ui.art.tints import tints_for
from game.ui.colours import Colour
from game.ui.picture_cache import picture_cache
from game.ui.sprite import Sprite

# Where an item's slots go when nobody has it, from back to front.
_LAID_OUT = (
    (HELD, Transform()),
    ("back", Transform.at((0, -80), tall=0.8)),
    ("mane", Transform.at((2, -87))),
    ("shoulder", Transform.at((28, -68), -20, -1)),
    ("torso", Transform()),
    ("hips", Transform()),
    ("collar", Transform()),
    ("shoulder", Transform.at((-29, -68), 20)),
    ("beard", Transform.at((2, -87))),
    ("hair", Transform.at((2, -87))),
)


@picture_cache(maxsize=512)
def loose_item(art: str, colour: Colour, inch: float, angle: int) -> Sprite:
    """An item anchored at its centre. At angle 0 it points right; angles run anticlockwise."""
    sheet = gear_sheet(art)
    turn = (90 if HELD in sheet.parts else 0) - angle
    tints = tints_for(colour, hair=sheet.hair)
    return paint(_layers(sheet), tints, Transform.to_scale(inch, turn)).centred()


@picture_cache(maxsize=256)
def icon(art: str, colour: Colour, size: int) -> pygame.Surface:
    """An item that fills a clear square; weapons lie along the diagonal."""
    sheet = gear_sheet(art)
    layers = _layers(sheet)
    is_weapon = HELD in sheet.parts and sheet.data.get("hold") not in ("shield", "hang")
    turn = 45 if is_weapon else 0
    # A whole polearm would shrink to a hair, so it is thickened.
    wide = 1.6 if sheet.data.get("hold") == "pole" else 1.0
    tints = tints_for(colour, hair=sheet.hair)
    scale = size / max(bounds(layers, Transform.at((0, 0), turn, wide)).size)
    # A turned box overstates the picture's size, so the first try is only measured.
    trial = paint(layers, tints, Transform.at((0, 0), turn, wide * scale, scale))
    scale *= size * 0.92 / max(1, *trial.image.size)
    return on_a_square(paint(layers, tints, Transform.at((0, 0), turn, wide * scale, scale)), size)


def _layers(sheet: Sheet) -> list[Layer]:
    parts = {re.sub("^(right|left)_", "", slot): part for slot, part in sheet.parts.items()}
    if laid_out := [Layer(parts[slot], place) for slot, place in _LAID_OUT if slot in parts]:
        return laid_out
    first = next(iter(parts.values()))
    return [Layer(first, Transform.at((15, -2), -6)), Layer(first, Transform.at((-11, 2), 6))]
