"""SVG text to pixels, and the colours that stand in for others in the art."""

import io
from collections.abc import Mapping, Sequence

import pygame

Colour = tuple[int, int, int]
INK: Colour = (0x24, 0x16, 0x0F)


def rasterise(markup: str, size: tuple[int, int]) -> pygame.Surface:
    """Draw SVG elements, whose units are pixels, on a clear surface."""
    width, height = max(1, size[0]), max(1, size[1])
    document = f'<svg width="{width}" height="{height}">{markup}</svg>'
    image = pygame.image.load(io.BytesIO(document.encode()), "art.svg")
    # It loads as RGBA, which blits twenty times slower than the screen's own order.
    return pygame.image.frombytes(pygame.image.tobytes(image, "BGRA"), image.size, "BGRA")


def mix(colour: Sequence[int], other: Sequence[int], share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def hex_code(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def seat_tints(colour: Colour) -> dict[str, Colour]:
    """What the three magentas in the art become."""
    return {
        "#ff00ff": colour,
        "#ff99ff": mix(colour, (255, 236, 200), 0.3),
        "#800080": mix(colour, (28, 10, 30), 0.5),
    }


def tinted(markup: str, tints: Mapping[str, Colour]) -> str:
    for placeholder, colour in tints.items():
        # Upper case, so that a later placeholder cannot match a colour just put in.
        markup = markup.replace(placeholder, hex_code(colour).upper())
    return markup
