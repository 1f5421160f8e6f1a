"""Smooth-edged plates, rings and dice, cached by their size in pixels."""

import pygame

from game.ui.art.svg import rasterise
from game.ui.colours import Colour, hex_code, mix
from game.ui.picture_cache import picture_cache
from game.ui.theme import INK, PARCHMENT
from game.ui.widgets import lettering

_PIPS = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
}


def _gradient(colour: Colour, sheen: float, opacity: float = 1) -> str:
    top, foot = mix(colour, (255, 240, 210), sheen), mix(colour, (0, 0, 0), sheen * 1.5)
    return (
        '<defs><linearGradient id="g" x1="0%" y1="0%" x2="0%" y2="100%">'
        f'<stop offset="0" stop-color="{hex_code(top)}" stop-opacity="{opacity}"/>'
        f'<stop offset="1" stop-color="{hex_code(foot)}" stop-opacity="{opacity}"/>'
        "</linearGradient></defs>"
    )


@picture_cache(maxsize=128)
def plate(
    size: tuple[int, int],
    radius: int,
    fill: Colour,
    opacity: float,
    edge: Colour | None,
    edge_width: float,
    sheen: float,
) -> pygame.Surface:
    width, height = size
    cap = min(radius + round(edge_width) + 1, (width - 1) // 2)
    inset = edge_width / 2 if edge else 0
    stroke = f'stroke="{hex_code(edge)}" stroke-width="{edge_width}"' if edge else ""
    ends = rasterise(
        f'{_gradient(fill, sheen, opacity)}<rect x="{inset}" y="{inset}" rx="{radius}" {stroke}'
        f' width="{2 * cap + 1 - 2 * inset}" height="{height - 2 * inset}" fill="url(#g)"/>',
        (2 * cap + 1, height),
    )
    return widened(ends, width)


def widened(ends: pygame.Surface, width: int) -> pygame.Surface:
    """With its middle column stretched, which is far quicker than to rasterise it all."""
    cap, height = ends.width // 2, ends.height
    whole = pygame.transform.scale(ends.subsurface(cap, 0, 1, height), (width, height))
    for source, target in ((0, 0), (cap + 1, width - cap)):
        whole.fill((0, 0, 0, 0), (target, 0, cap, height))
        whole.blit(ends, (target, 0), (source, 0, cap, height), pygame.BLEND_RGBA_MAX)
    return whole


@picture_cache(maxsize=96)
def ring(size: tuple[int, int], colour: Colour, width: float, fill: float = 0.0) -> pygame.Surface:
    """An ellipse of this size, with a dark edge so that it shows on sand."""
    margin = round(width) + 2
    x, y = size[0] / 2, size[1] / 2
    ellipse = f'<ellipse cx="{x + margin}" cy="{y + margin}" rx="{x}" ry="{y}"'
    return rasterise(
        f'{ellipse} fill="none" stroke="{hex_code(INK)}" stroke-opacity="0.45"'
        f' stroke-width="{width + 2}"/>'
        f'{ellipse} fill="{hex_code(colour)}" fill-opacity="{fill}" stroke="{hex_code(colour)}"'
        f' stroke-width="{width}"/>',
        (size[0] + 2 * margin, size[1] + 2 * margin),
    )


@picture_cache(maxsize=32)
def pointer(size: int, colour: Colour) -> pygame.Surface:
    """An arrowhead that points down."""
    return rasterise(
        f'{_gradient(colour, 0.25)}<path transform="scale({size / 20})" fill="url(#g)"'
        f' stroke="{hex_code(INK)}" stroke-width="1.4" stroke-linejoin="round"'
        ' d="M2 2L10 6L18 2L10 18Z"/>',
        (size, size),
    )


@picture_cache(maxsize=512)
def die(face: int | None, sides: int, size: int, colour: Colour, angle: int = 0) -> pygame.Surface:
    """A D6 has pips, any other die a number. A face of None is a die that lies face down."""
    if angle:
        return pygame.transform.rotozoom(die(face, sides, size, colour), angle, 1)
    marks = INK if sum(colour) > 560 else PARCHMENT
    pips = _PIPS[face] if face and sides == len(_PIPS) else []
    dots = "".join(
        f'<circle cx="{50 + 23 * x}" cy="{47 + 23 * y}" r="9" fill="{hex_code(marks)}"/>'
        for x, y in pips
    )
    side = hex_code(mix(colour, (0, 0, 0), 0.45))
    image = rasterise(
        f'{_gradient(colour, 0.12)}<g transform="scale({size / 100})">'
        f'<rect x="3" y="6" width="94" height="93" rx="20" fill="{side}"/>'
        f'<rect x="3" y="1" width="94" height="92" rx="20" fill="url(#g)"/>{dots}</g>',
        (size, size),
    )
    if not pips:
        words, points = lettering.fitted(str(face or "?"), "bold", size * 3 // 5, 1, size * 4 // 5)
        number = lettering.line(words, "bold", points, marks)
        image.blit(number, number.get_rect(center=(size / 2, size * 0.46)))
    return image
