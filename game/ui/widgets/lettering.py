"""Text as pixels. Any string is drawn as it is: nothing in it is markup."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

import pygame

from game.ui.colours import Colour
from game.ui.theme import INK
from game.ui.widgets.fonts import JOINERS, Run, bundled, runs


def printable(words: str) -> str:
    """The font renderer raises on NUL and on lone surrogates."""
    if not words.isprintable():
        words = "".join(c if c.isprintable() or c in JOINERS else " " for c in words)
    return unicodedata.normalize("NFC", words)


@lru_cache(maxsize=2048)
def width_of(words: str, face: str, size: int) -> int:
    return sum(run.font(size).size(run.letters)[0] for run in runs(printable(words), face))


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
            lines += _broken(word, face, size, room)
    return tuple(lines)


def _broken(word: str, face: str, size: int, room: int) -> Iterator[str]:
    """Chinese, Japanese and Thai have no spaces, so they break at the end of the line."""
    start = 0
    for end, letter in enumerate("" if word.isascii() else word):
        may_break = end > start and _is_unspaced(letter)
        if may_break and width_of(word[start : end + 1], face, size) > room:
            yield word[start:end]
            start = end
    yield word[start:]


def _is_unspaced(letter: str) -> bool:
    wide = unicodedata.east_asian_width(letter) == "W"
    return letter.isalpha() and (wide or "THAI" in unicodedata.name(letter, ""))


@lru_cache(maxsize=448)
def line(words: str, face: str, size: int, colour: Colour, outline: int = 0) -> pygame.Surface:
    if not width_of(words, face, size):
        return pygame.Surface((0, 0))  # the renderer refuses text with no width
    image = _drawn(printable(words), face, size, colour)
    if not outline:
        return image
    shade = line(words, face, size, INK)
    edged = pygame.Surface((image.width + 2 * outline, image.height + 2 * outline), pygame.SRCALPHA)
    edged.fblits([(shade, (x * outline, y * outline)) for x in range(3) for y in range(3)])
    edged.blit(image, (outline, outline))
    return edged


def _drawn(words: str, face: str, size: int, colour: Colour) -> pygame.Surface:
    """Every run stands on the face's own baseline, however tall its font."""
    plain = Run(words, bundled(face))
    own = plain.font(size)
    if runs(words, face) == (plain,):
        return own.render(words, True, colour)
    placed, x, overhang = [], 0, 0
    for run in runs(words, face):
        font = run.font(size)
        if width := font.size(run.letters)[0]:
            image, y = font.render(run.letters, True, colour), own.get_ascent() - font.get_ascent()
            ink = image.get_bounding_rect().move(0, y)
            if ink:
                overhang = max(overhang, -ink.top, ink.bottom - own.get_height())
            placed.append((image, x, y))
            x += width
    whole = pygame.Surface((x, own.get_height() + 2 * overhang), pygame.SRCALPHA)
    whole.fblits([(image, (left, top + overhang)) for image, left, top in placed])
    return whole
