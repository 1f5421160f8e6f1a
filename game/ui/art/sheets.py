"""Figures and gear. A file is one held item, or one named group for each body slot."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache

from game.content.pictures.drawing import Undrawable
from game.ui.art.modded import ModdedDocument
from game.ui.art.parts import Document, Part
from game.ui.art.svg import closest_name, read_svg
from game.ui.colours import Colour

CANVAS = (200, 320)  # of a held item, in hundredths of an inch
GRIP = (100, 220)
HELD = "held"  # the slot of a held item's only part


@dataclass(frozen=True, eq=False)
class Sheet:
    parts: Mapping[str, Part]
    data: Mapping[str, str]  # the root's `data-` attributes

    @property
    def hair(self) -> Colour | None:
        if HELD in self.parts or "hair" not in self.data:
            return None
        red, green, blue = bytes.fromhex(self.data["hair"].removeprefix("#"))
        return red, green, blue


@cache
def figure_sheet(name: str) -> Sheet:
    return _read(read_svg("figure", name))


@lru_cache(maxsize=256)
def gear_sheet(art: str, default: str = "sword") -> Sheet:
    """`art` is a name, or a mod's SVG text. What cannot be drawn gets a stand-in."""
    if not art.startswith("<"):
        return _read(read_svg("gear", closest_name("gear", art, default)))
    with suppress(Undrawable):
        if (sheet := _held(ModdedDocument(art, CANVAS))).parts[HELD].box:
            return sheet
    return gear_sheet("shield" if 'data-hold="shield"' in art else default)


def _read(text: str) -> Sheet:
    document = Document(text)
    return Sheet(document.slots(), document.data) if "worn" in document.data else _held(document)


def _held(document: Document | ModdedDocument) -> Sheet:
    return Sheet({HELD: document.part(document.shapes, GRIP)}, document.data)
