"""SVG text to pixels."""

import io

import pygame


def rasterise(markup: str, size: tuple[int, int]) -> pygame.Surface:
    """Draw SVG elements, whose units are pixels, on a clear surface."""
    width, height = max(1, size[0]), max(1, size[1])
    document = f'<svg width="{width}" height="{height}">{markup}</svg>'
    image = pygame.image.load(io.BytesIO(document.encode()), "art.svg")
    # It loads as RGBA, which blits twenty times slower than the screen's own order.
    return pygame.image.frombytes(pygame.image.tobytes(image, "BGRA"), image.size, "BGRA")
