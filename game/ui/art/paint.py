"""Paints parts, each with its transform, as one picture with a dark outline."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.art.modded import ModdedPart
from game.ui.art.parts import Part
from game.ui.art.svg import rasterise
from game.ui.art.tints import Tints, tinted
from game.ui.sprite import Spot, Sprite
from game.ui.theme import INK

UNITS = 100  # of the art, to an inch
_OUTLINE = 1.3  # units of extra ink round the whole shape
_LEAST_SCALE = 0.005  # pixels to a unit. At about a fifth of this, SDL crashes on a gradient


class Transform(NamedTuple):
    """Where a part goes, as the six numbers of an SVG matrix."""

    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    x: float = 0.0
    y: float = 0.0

    @classmethod
    def at(cls, spot: Spot, turn: float = 0.0, wide: float = 1.0, tall: float = 1.0) -> "Transform":
        """Scaled, turned clockwise by degrees, and moved to the spot."""
        cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
        return cls(cos * wide, sin * wide, -sin * tall, cos * tall, *spot)

    @classmethod
    def to_scale(cls, inch: float, turn: float = 0.0) -> "Transform":
        """From the art's units to pixels, where an inch is this many."""
        return cls.at((0, 0), turn, inch / UNITS, inch / UNITS)

    def spot(self, x: float, y: float) -> Spot:
        return self.a * x + self.c * y + self.x, self.b * x + self.d * y + self.y

    def within(self, outer: "Transform") -> "Transform":
        """This one, and then the outer."""
        return Transform(*(outer.matrix @ self.matrix)[:2].T.flatten().tolist())

    @property
    def matrix(self) -> NDArray[np.float64]:
        return np.array([self[0::2], self[1::2], (0, 0, 1)], np.float64)


class Layer(NamedTuple):
    part: Part
    transform: Transform


def bounds(layers: Sequence[Layer], view: Transform) -> pygame.FRect:
    corners = [
        view.spot(*transform.spot(x, y))
        for part, transform in layers
        for x in (part.box.left, part.box.right)
        for y in (part.box.top, part.box.bottom)
    ]
    xs, ys = zip(*corners, strict=True)
    return pygame.FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def paint(layers: Sequence[Layer], tints: Tints, view: Transform) -> Sprite:
    """The layers from back to front, tightly cropped and anchored at their origin."""
    outline = _OUTLINE * math.hypot(view.a, view.b)
    margin = math.ceil(outline) + 1
    box = bounds(layers, view)
    left, top = math.floor(box.left) - margin, math.floor(box.top) - margin
    size = math.ceil(box.right) + margin - left, math.ceil(box.bottom) + margin - top
    placed = view._replace(x=view.x - left, y=view.y - top)
    return Sprite(_outlined(flatten(layers, tints, placed, size), outline), (-left, -top)).trimmed()


def flatten(
    layers: Sequence[Layer], tints: Tints, view: Transform, size: tuple[int, int]
) -> pygame.Surface:
    """The layers from back to front, on a clear surface."""
    if math.hypot(view.a, view.b) < _LEAST_SCALE:
        return pygame.Surface(size, pygame.SRCALPHA)
    images = []
    for modded, run in groupby(layers, _modded_part):
        if modded:
            images += [
                modded.rasterise(tints, view.matrix @ transform.matrix, size)
                for _, transform in run
            ]
        else:
            images.append(rasterise(tinted(_markup(list(run), view), tints), size))
    for image in images[1:]:
        images[0].blit(image, (0, 0))
    return images[0]


def on_a_square(sprite: Sprite, size: int) -> pygame.Surface:
    square = pygame.Surface((size, size), pygame.SRCALPHA)
    sprite.centred().draw(square, (size / 2, size / 2))
    return square


def _modded_part(layer: Layer) -> ModdedPart | None:
    return layer.part if isinstance(layer.part, ModdedPart) else None


def _markup(layers: Sequence[Layer], view: Transform) -> str:
    gradients = {name: text for part, _ in layers for name, text in part.gradients.items()}
    mirrored = view.a * view.d < view.b * view.c
    defs = "".join(map(_mirrored_gradient, gradients.values()) if mirrored else gradients.values())
    body = "".join(_group(transform, part.markup) for part, transform in layers)
    return f"<defs>{defs}</defs>{_group(view, body)}"


def _group(transform: Transform, markup: str) -> str:
    numbers = " ".join(f"{number:.4f}" for number in transform)
    return f'<g transform="matrix({numbers})">{markup}</g>'


@lru_cache(maxsize=256)
def _mirrored_gradient(gradient: str) -> str:
    """Mirror a gradient, so that a mirrored figure is still lit from the left."""
    return re.sub(r' (x1|x2|cx)="(\d+)%"', lambda m: f' {m[1]}="{100 - int(m[2])}%"', gradient)


def _outlined(image: pygame.Surface, width: float) -> pygame.Surface:
    """A bold line round the outside holds a figure together at small sizes."""
    shape = pygame.Surface(image.get_size(), pygame.SRCALPHA)
    result = shape.copy()
    shape.fill((*INK, 0))
    picture = image.convert(shape)
    shape.blit(picture, (0, 0), special_flags=pygame.BLEND_RGBA_MAX)
    result.fill((*INK, round(255 * min(1.0, width))))
    shape.blit(result, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    result.fill((*INK, 0))
    reach = max(1, round(width))
    steps = 4 if reach == 1 else 8
    for step in range(steps):
        x, y = pygame.Vector2(reach, 0).rotate(360 * step / steps)
        result.blit(shape, (round(x), round(y)))
    result.blit(picture, (0, 0))
    return result
