"""Smooth-edged drawing, measured in inches of the screen from a sprite's anchor."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, cos, floor, hypot, sin

import pygame

from game.ui.camera import TILT
from game.ui.colours import mix
from game.ui.sprite import Spot, Sprite
from game.ui.theme import INK

Colour = tuple[int, ...]  # RGB or RGBA. Alpha replaces what is beneath; it does not blend.

_ZOOM = 2
MARBLE = (244, 226, 188)
IRON = (92, 100, 118)
WOOD = (150, 100, 56)
RED = (164, 58, 40)


def lit(colour: Colour, light: float) -> Colour:
    """Shade leans to warm brown and highlights to cream, as paint does, rather than to grey."""
    if light < 1:
        light = max(light, 0)
        red, green, blue = colour
        return round(red * light**0.74), round(green * light**0.98), round(blue * light**1.2)
    return mix(colour, (255, 248, 226), min(light - 1, 1))


def between(start: Spot, end: Spot, share: float) -> Spot:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def arc(centre: Spot, radius: float, start: float, end: float, squash: float = TILT) -> list[Spot]:
    """Part of a circle that lies on the ground. Angles run clockwise from the right."""
    steps = max(1, ceil(abs(end - start) * 8))
    angles = (start + (end - start) * step / steps for step in range(steps + 1))
    return [(centre[0] + radius * cos(a), centre[1] + radius * squash * sin(a)) for a in angles]


class Canvas:
    """pygame's fills are jagged, so this draws large and shrinks the result."""

    def __init__(self, pixels: pygame.Rect, inch: float, fringe: Colour = INK) -> None:
        self._pixels = pixels
        self._scale = inch * _ZOOM
        self._left, self._top = pixels.left * _ZOOM, pixels.top * _ZOOM
        self._surface = pygame.Surface((pixels.w * _ZOOM, pixels.h * _ZOOM), pygame.SRCALPHA)
        # Shrinking mixes the colour of clear pixels into every edge.
        self._surface.fill((*fringe[:3], 0))

    @classmethod
    def around(
        cls, spots: Sequence[Spot], margin: float, inch: float, fringe: Colour = INK
    ) -> "Canvas":
        xs, ys = zip(*spots, strict=True)
        left, top = floor((min(xs) - margin) * inch), floor((min(ys) - margin) * inch)
        right, bottom = ceil((max(xs) + margin) * inch), ceil((max(ys) + margin) * inch)
        return cls(pygame.Rect(left, top, right - left + 1, bottom - top + 1), inch, fringe)

    def polygon(self, colour: Colour, spots: Sequence[Spot], ink: float = 0.0) -> None:
        scale, left, top = self._scale, self._left, self._top
        corners = [(x * scale - left, y * scale - top) for x, y in spots]
        pygame.draw.polygon(self._surface, colour, corners)
        if ink:
            self.border(INK, spots, ink)

    def border(self, colour: Colour, spots: Sequence[Spot], width: float) -> None:
        self.line(colour, [*spots, spots[0]], width)

    def line(self, colour: Colour, spots: Sequence[Spot], width: float) -> None:
        # Both edges of a polygon are filled, which adds a pixel to its width.
        half = max(width - 1 / self._scale, 0) / 2
        for (ax, ay), (bx, by) in pairwise(spots):
            if gap := hypot(bx - ax, by - ay):
                x, y = (by - ay) / gap * half, (ax - bx) / gap * half
                corners = (ax + x, ay + y), (bx + x, by + y), (bx - x, by - y), (ax - x, ay - y)
                self.polygon(colour, corners)

    def rod(self, colour: Colour, spots: Sequence[Spot], width: float, ink: float = 0.0) -> None:
        """A line with round ends and joints."""
        if ink:
            self.rod(INK, spots, width + 2 * ink)
        self.line(colour, spots, width)
        for spot in spots:
            self.disc(colour, spot, width / 2)

    def disc(
        self, colour: Colour, centre: Spot, radius: float, squash: float = 1.0, ink: float = 0.0
    ) -> None:
        if ink:
            self.disc(INK, centre, radius + ink, (radius * squash + ink) / (radius + ink))
        x, y = centre[0] * self._scale - self._left, centre[1] * self._scale - self._top
        across, down = radius * self._scale, radius * squash * self._scale
        box = round(x - across), round(y - down), round(2 * across), round(2 * down)
        pygame.draw.ellipse(self._surface, colour, box)

    def sprite(self) -> Sprite:
        image = pygame.transform.smoothscale(self._surface, self._pixels.size)
        return Sprite(image, (-self._pixels.left, -self._pixels.top))
