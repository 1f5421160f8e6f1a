"""SVG: the files in the folders of `assets/`, and text to pixels."""

import io
from functools import cache

import pygame

from game.folders import ASSETS


def rasterise(markup: str, size: tuple[int, int]) -> pygame.Surface:
    """Draw SVG elements, whose units are pixels, on a clear surface."""
    width, height = max(1, size[0]), max(1, size[1])
    document = f'<svg width="{width}" height="{height}">{markup}</svg>'
    image = pygame.image.load(io.BytesIO(document.encode()), "art.svg")
    # It loads as RGBA, which blits twenty times slower than the screen's own order.
    return pygame.image.frombytes(pygame.image.tobytes(image, "BGRA"), image.size, "BGRA")


@cache
def names_in(folder: str) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (ASSETS / folder).glob("*.svg")))


def closest_name(folder: str, art: str, default: str) -> str:
    """The longest name that is a part of `art`, so that `battle_axe` is drawn as `axe`."""
    return max((name for name in names_in(folder) if name in art), key=len, default=default)


def read_svg(folder: str, name: str) -> str:
    return (ASSETS / folder / f"{name}.svg").read_text(encoding="utf-8")
