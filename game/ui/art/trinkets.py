"""Small things that are thrown, dropped or worn. Every picture is cached and shared.

A trinket is drawn on a canvas 200 units square, 100 to an inch, round the canvas's centre.
"""

from functools import lru_cache

import pygame

from game.ui.art.drawings import Folder, drawing
from game.ui.art.paint import Layer, Transform, bounds, on_a_square, paint
from game.ui.sprite import Sprite

_FOLDER = Folder("trinkets", side=200, default="amulet")


@lru_cache(maxsize=512)
def trinket(art: str, inch: float, angle: int = 0) -> Sprite:
    """On the sand or in flight, anchored at its centre and turned anticlockwise by degrees."""
    return paint(_layers(art), {}, Transform.to_scale(inch, -angle)).centred()


@lru_cache(maxsize=128)
def trinket_icon(art: str, size: int) -> pygame.Surface:
    """A trinket that fills a clear square; long thin ones lie along the diagonal."""
    layers = _layers(art)
    box = bounds(layers, Transform())
    turn = -45 if box.width > 2 * box.height else 0
    scale = size * 0.94 / max(bounds(layers, Transform.at((0, 0), turn)).size)
    return on_a_square(paint(layers, {}, Transform.at((0, 0), turn, scale, scale)), size)


def _layers(art: str) -> list[Layer]:
    return [Layer(piece.part, Transform()) for piece in drawing(_FOLDER, art).pieces]
