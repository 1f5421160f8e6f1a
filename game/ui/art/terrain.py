"""Terrain that is a drawing: one of `assets/terrain`, or a mod's. It is fitted to a footprint."""

from math import atan2, ceil, degrees

import pygame

from game.engine.appearance import Footprint
from game.ui.art.drawings import Folder, drawing
from game.ui.art.paint import Transform, bounds, flatten, paint
from game.ui.camera import TILT
from game.ui.sprite import Sprite

_FOLDER = Folder("terrain", side=400, default="barrel")
_MIDDLE = 0.2  # of a flat drawing's width: the part that is drawn out along a long piece


def lie_of(art: str) -> str | None:
    """`flat`, `band` or `standing`, if the drawing says."""
    return drawing(_FOLDER, art).data.get("lie")


def standing(art: str, radius: float, inch: float) -> Sprite:
    """As wide as its footprint, with its foot on the near edge of that."""
    layers = drawing(_FOLDER, art).layers()
    box = bounds(layers, Transform())
    # A tall, thin drawing would otherwise hide the arena.
    scale = min(2 * radius / box.width, (2 * radius + 3) / box.height) * inch
    image = paint(layers, {}, Transform.at((0, 0), 0, scale, scale)).image
    return Sprite(image, (image.width / 2, image.height - radius * TILT * inch))


def lying(art: str, footprint: Footprint, inch: float, whole: bool) -> Sprite:
    """Stretched over the footprint: the `whole` of it, or else only its middle."""
    start, end = footprint.start, footprint.end
    across = max(4, ceil(2 * footprint.radius * inch))
    length = across + round(start.distance(end) * inch)
    image = _filling(art, (length if whole else across, across))
    if image.width < length:
        image = _drawn_out(image, length)
    if start != end:
        # Never upside down, so that it stays lit from above.
        turn = (degrees(atan2(start.y - end.y, end.x - start.x)) + 90) % 180 - 90
        image = pygame.transform.rotozoom(image, turn, 1)
    tilted = pygame.transform.smoothscale(image, (image.width, ceil(image.height * TILT)))
    return Sprite(tilted).centred()


def _filling(art: str, size: tuple[int, int]) -> pygame.Surface:
    layers = drawing(_FOLDER, art).layers()
    box = bounds(layers, Transform())
    wide, tall = size[0] / box.width, size[1] / box.height
    return flatten(layers, {}, Transform.at((-box.x * wide, -box.y * tall), 0, wide, tall), size)


def _drawn_out(image: pygame.Surface, length: int) -> pygame.Surface:
    """Its ends keep their shape. Between them its middle is repeated, each copy mirrored."""
    half, slice_width = image.width // 2, max(1, round(image.width * _MIDDLE))
    result = pygame.Surface((length, image.height), pygame.SRCALPHA)
    gap = length - 2 * half
    pairs = max(1, round(gap / (3 * slice_width)))
    middle = image.subsurface((half, 0, slice_width, image.height))
    edges = [half + gap * index // (2 * pairs) for index in range(2 * pairs + 1)]
    for index in range(2 * pairs):
        copy = pygame.transform.flip(middle, index % 2 == 1, False)
        size = edges[index + 1] - edges[index], image.height
        result.blit(pygame.transform.smoothscale(copy, size), (edges[index], 0))
    result.blit(image, (0, 0), (0, 0, half, image.height))
    result.blit(image, (length - half, 0), (half, 0, half, image.height))
    return result
