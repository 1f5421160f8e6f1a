"""Which font draws which letters: a bundled one where it can, and else one of the system's."""

import re
import unicodedata
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple

import pygame
import pygame.freetype

_BUNDLED = {
    "title": ("fontpkg_cinzel", "Cinzel[wght].ttf"),
    "text": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
}
# Families that cover many scripts, by how their names begin: Windows, then macOS, then Linux.
_WIDE_FAMILIES = re.compile(
    "segoeui$|segoeuisymbol|tahoma|microsoftyahei|microsoftjhenghei|yugothic|malgungothic|simsun"
    "|leelawadee|nirmala|ebrima"
    "|pingfang|hiragino|stheiti|applesdgothic|geezapro|thonburi|arialunicode"
    "|notosanscjk|notosans(sc|tc|jp|kr)?$|notosanssymbols|sourcehansans|wenquanyi|arpl|ipa|nanum"
    "|droidsansfallback|dejavusans$|freeserif|freesans|loma|garuda|unifont"
)
# Scripts whose letters join or stack: the first word of their Unicode names, and their ISO codes.
_SHAPED = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "SYRIAC": "Syrc",
    "THAANA": "Thaa",
    "THAI": "Thai",
    "LAO": "Laoo",
    "KHMER": "Khmr",
    "MYANMAR": "Mymr",
    "TIBETAN": "Tibt",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "GURMUKHI": "Guru",
    "GUJARATI": "Gujr",
    "ORIYA": "Orya",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "KANNADA": "Knda",
    "MALAYALAM": "Mlym",
    "SINHALA": "Sinh",
}
JOINERS = "\u200c\u200d"


class Run(NamedTuple):
    """Letters that one font draws in one go. They are in the order of reading."""

    letters: str
    path: str
    script: str = ""
    backwards: bool = False

    def font(self, size: int) -> pygame.Font:
        return _open(self.path, max(size, 1), self.script, self.backwards)


@cache
def bundled(face: str) -> str:
    package, name = _BUNDLED[face]
    return str(files(package) / "files" / name)


@lru_cache(maxsize=1024)
def runs(words: str, face: str) -> tuple[Run, ...]:
    """From left to right. The line is English, with any right-to-left name turned within it."""
    if words.isascii() or all(_is_plain(letter, face) for letter in set(words)):
        return (Run(words, bundled(face)),)
    clusters = _clusters(words)
    paths = _paths(clusters, face)
    directions = "".join(_direction(cluster[0]) for cluster in clusters)
    found: list[Run] = []
    inside = "[^L,.:;·]" if "L" in directions else "."  # in English, punctuation parts two names
    for stretch in re.finditer(f"R(?:{inside}*R)?…?|[^R]+", directions):
        turned, styled = stretch[0][0] == "R", []
        for index in range(*stretch.span()):
            script = _SHAPED.get(_script(clusters[index][0]), "")
            styled.append(
                (clusters[index], paths[index], script, turned and directions[index] != "0")
            )
        joined = [
            Run("".join(letters for letters, *_ in group), *style)
            for style, group in groupby(styled, key=lambda item: item[1:])
        ]
        found += reversed(joined) if turned else joined
    return tuple(found)


@lru_cache(maxsize=1024)
def _is_plain(letter: str, face: str) -> bool:
    """Whether the face's own font draws it, from left to right and with no shaping."""
    return (
        _has(bundled(face), letter) and _direction(letter) != "R" and _script(letter) not in _SHAPED
    )


def _clusters(words: str) -> list[str]:
    """Each letter with the marks that sit on it."""
    clusters: list[str] = []
    for letter in words:
        if clusters and (letter in JOINERS or unicodedata.category(letter).startswith("M")):
            clusters[-1] += letter
        else:
            clusters.append(letter)
    return clusters


def _direction(letter: str) -> str:
    """L, R, 0 for a digit, and itself for a space or a sign."""
    kind = unicodedata.bidirectional(letter)
    return {"L": "L", "R": "R", "AL": "R", "EN": "0", "AN": "0"}.get(kind, letter)


def _script(letter: str) -> str:
    return unicodedata.name(letter, "?").split()[0]


def _paths(clusters: list[str], face: str) -> list[str]:
    """A font for each cluster. A word is not split between the bundled fonts."""
    own, spare = bundled(face), bundled("text" if face == "title" else face)
    paths: list[str] = []
    for _, group in groupby(clusters, key=lambda cluster: cluster[0].isalpha()):
        word = list(group)
        first = own if all(_has(own, letter) for letter in "".join(word)) else spare
        for letter in (cluster[0] for cluster in word):
            paths.append(first if _has(first, letter) else _system_font(letter, face) or first)
    return paths


@lru_cache(maxsize=4096)
def _system_font(letter: str, face: str) -> str | None:
    return next((path for path in _candidates(letter, face) if _has(path, letter)), None)


def _candidates(letter: str, face: str) -> Iterator[str]:
    with warnings.catch_warnings(action="ignore"):  # of a system that lists no fonts
        families = sorted(pygame.font.get_fonts())
    script = _script(letter).lower()
    named = [family for family in families if script in family]
    named.sort(key=lambda family: (not family.startswith("notosans"), len(family)))
    for family in (*named, *filter(_WIDE_FAMILIES.match, families)):
        if path := pygame.font.match_font(family, bold=face == "bold"):
            yield path


@lru_cache(maxsize=4096)
def _has(path: str, letter: str) -> bool:
    outlines = _outlines(path)
    return outlines is not None and outlines.get_metrics(letter)[0] is not None


@lru_cache(maxsize=32)
def _outlines(path: str) -> pygame.freetype.Font | None:
    """`pygame.Font` cannot say that it lacks a letter. None if the file cannot be drawn with."""
    pygame.freetype.init()
    try:
        font = pygame.freetype.Font(path, 12, ucs4=True)
    except (OSError, pygame.error):
        return None
    return font if font.scalable else None


@lru_cache(maxsize=128)
def _open(path: str, size: int, script: str, backwards: bool) -> pygame.Font:
    font = pygame.Font(path, size)
    if script:
        font.set_script(script)
    if backwards:
        font.set_direction(pygame.DIRECTION_RTL)
    return font
