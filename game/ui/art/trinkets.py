"""Small things that are thrown, dropped or worn. Every picture is cached and shared.

A trinket is drawn on a canvas 200 units square, 100 to an inch, round the canvas's centre.
"""

from functools import lru_cache

import pygame

from game.ui.art.drawings import Folder, drawing
from game.ui.art.paint import Transform, paint
from game.ui.sprite import Sprite

_FOLDER = Folder("trinkets", side=200, default="amulet")


@lru_cache(maxsize=512)
def trinket(art: str, inch: float, angle: int = 0) -> Sprite:
    """On the sand or in flight, anchored at its centre and turned anticlockwise by degrees."""
    layers = drawing(_FOLDER, art).layers()
    return paint(layers, {}, Transform.to_scale(inch, -angle)).centred()


@lru_cache(maxsize=128)
def trinket_icon(art: str, size: int) -> pygame.Surface:
    return drawing(_FOLDER, art).icon(size)
