"""A mod's own art. resvg draws it once, and that picture is then turned and scaled."""

import io
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from xml.etree.ElementTree import Element, tostring

import numpy as np
import pygame
from numpy.typing import NDArray

from game.content.pictures.drawing import Svg
from game.ui.art.parts import Part, data_of
from game.ui.art.tints import Tints
from game.ui.colours import hex_code
from game.ui.sprite import Spot

_ZOOM = 2  # pixels to a unit of the canvas, which is sharp on a 4K screen


@dataclass(frozen=True, eq=False)
class ModdedPart(Part):
    """Its markup is the whole drawing in lower case, of which it shows `shapes`."""

    svg: Svg
    shapes: Sequence[Element]
    canvas: tuple[int, int]
    joint: Spot

    @cached_property
    def box(self) -> pygame.Rect:
        _, area = _drawn(self, ())
        return pygame.Rect(area).inflate(4, 4) if area else pygame.Rect()

    def rasterise(
        self, tints: Tints, matrix: NDArray[np.float64], size: tuple[int, int]
    ) -> pygame.Surface:
        """On a clear surface, where this 3 × 3 matrix takes the part's units to pixels."""
        used = tuple((code, hex_code(tint)) for code, tint in tints.items() if code in self.markup)
        image, area = _drawn(self, used)
        # Shrunk first to about its final size, since picking single pixels would shimmer.
        scale = np.minimum(1.5 * np.hypot(*matrix[:2, :2]), _ZOOM)
        width, height = (max(1, math.ceil(side)) for side in scale * area.size)
        small = pygame.transform.smoothscale(image, (width, height))
        to_units = [[area.w / width, 0, area.x], [0, area.h / height, area.y], [0, 0, 1]]
        return _transformed(small, matrix @ np.array(to_units), size)


class ModdedDocument:
    """Raises Undrawable."""

    def __init__(self, text: str, canvas: tuple[int, int]) -> None:
        self._svg, self._canvas = Svg(text), canvas
        # With the shared gradients that it names, since they hold placeholders too.
        self._text = tostring(self._svg.root, encoding="unicode").lower()
        self.data = data_of(self._svg.root)
        self.shapes = self._svg.shapes

    def part(self, shapes: Iterable[Element], joint: Spot) -> Part:
        """With its page fitted to the canvas, and the joint at the origin."""
        return ModdedPart(self._text, {}, self._svg, tuple(shapes), self._canvas, joint)


@lru_cache(maxsize=96)
def _drawn(
    part: ModdedPart, colours: tuple[tuple[str, str], ...]
) -> tuple[pygame.Surface, pygame.FRect]:
    """What shows, with its alpha multiplied in, and where that lies round the joint."""
    png = part.svg.png(part.canvas, _ZOOM, part.shapes, dict(colours))
    image = pygame.image.load(io.BytesIO(png), "art.png")
    if not (crop := image.get_bounding_rect()):
        return pygame.Surface((1, 1), pygame.SRCALPHA), pygame.FRect()
    area = pygame.FRect(*(number / _ZOOM for number in crop))
    return image.subsurface(crop).copy().premul_alpha(), area.move(-part.joint[0], -part.joint[1])


def _transformed(
    image: pygame.Surface, matrix: NDArray[np.float64], size: tuple[int, int]
) -> pygame.Surface:
    """pygame cannot shear, and a turned part of a leaning figure needs that."""
    result = np.zeros((size[1], size[0], 4), np.uint8)
    source = np.frombuffer(pygame.image.tobytes(image, "BGRA"), np.uint8)
    source = np.pad(source.reshape(image.height, image.width, 4), ((1, 1), (1, 1), (0, 0)))
    back = np.linalg.pinv(matrix)
    down, across = np.ogrid[: size[1], : size[0]]
    # Half a pixel to its middle, half back to the middle of the source's, and one of padding.
    xs, ys = (a * (across + 0.5) + b * (down + 0.5) + c + 0.5 for a, b, c in back[:2])
    inside = (xs >= 0) & (xs < image.width + 1) & (ys >= 0) & (ys < image.height + 1)
    xs, ys = xs[inside], ys[inside]
    left, top = xs.astype(int), ys.astype(int)
    right_share, lower_share = (xs - left)[:, None], (ys - top)[:, None]
    upper, lower = (
        source[row, left] * (1 - right_share) + source[row, left + 1] * right_share
        for row in (top, top + 1)
    )
    pixels = upper * (1 - lower_share) + lower * lower_share
    pixels[:, :3] *= 255 / np.maximum(pixels[:, 3:], 1)
    result[inside] = np.minimum(pixels + 0.5, 255)
    return pygame.image.frombytes(result.tobytes(), size, "BGRA")
