"""Text as pixels. Any string is drawn as it is: nothing in it is markup."""

from functools import cache, lru_cache
from importlib.resources import files

import pygame

from game.ui.art.svg import Colour
from game.ui.theme import INK

_FONTS = {
    "title": ("fontpkg_cinzel", "Cinzel[wght].ttf"),
    "text": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
}


@cache
def font(face: str, size: int) -> pygame.Font:
    package, name = _FONTS[face]
    return pygame.Font(str(files(package) / "files" / name), max(size, 1))


def printable(words: str) -> str:
    """The font renderer raises on NUL and on lone surrogates."""
    return words if words.isprintable() else "".join(c if c.isprintable() else " " for c in words)


@lru_cache(maxsize=2048)
def width_of(words: str, face: str, size: int) -> int:
    return font(face, size).size(printable(words))[0]


@lru_cache(maxsize=1024)
def fitted(words: str, face: str, size: int, least: int, room: int) -> tuple[str, int]:
    """The words and size at which they take no more than `room` pixels."""
    while size > least and width_of(words, face, size) > room:
        size -= 1
    while len(words) > 1 and width_of(words, face, size) > room:
        words = words[: min(len(words) - 2, len(words) * room // width_of(words, face, size))] + "…"
    return words, size


@lru_cache(maxsize=1024)
def wrapped(words: str, face: str, size: int, room: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in words.split():
        if lines and width_of(f"{lines[-1]} {word}", face, size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)


@lru_cache(maxsize=448)
def line(words: str, face: str, size: int, colour: Colour, outline: int = 0) -> pygame.Surface:
    if not width_of(words, face, size):
        return pygame.Surface((0, 0))  # the renderer refuses text with no width
    image = font(face, size).render(printable(words), True, colour)
    if not outline:
        return image
    shade = line(words, face, size, INK)
    edged = pygame.Surface((image.width + 2 * outline, image.height + 2 * outline), pygame.SRCALPHA)
    edged.fblits([(shade, (x * outline, y * outline)) for x in range(3) for y in range(3)])
    edged.blit(image, (outline, outline))
    return edged
