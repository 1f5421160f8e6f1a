"""Figures and gear. A file is one held item, or one named group for each body slot."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache

from game.content.pictures.drawing import Undrawable
from game.folders import ASSETS
from game.ui.art.modded import ModdedDocument
from game.ui.art.parts import Document, Part
from game.ui.colours import Colour

CANVAS = (200, 320)  # of a held item, in hundredths of an inch
GRIP = (100, 220)
HELD = "held"  # the slot of a held item's only part


@dataclass(frozen=True, eq=False)
class Sheet:
    parts: Mapping[str, Part]
    notes: Mapping[str, str]  # the root's `data-` attributes

    @property
    def hair(self) -> Colour | None:
        if HELD in self.parts or "hair" not in self.notes:
            return None
        red, green, blue = bytes.fromhex(self.notes["hair"].removeprefix("#"))
        return red, green, blue


@cache
def figure_names() -> frozenset[str]:
    return frozenset(path.stem for path in (ASSETS / "figure").glob("*.svg"))


@cache
def gear_names() -> frozenset[str]:
    return frozenset(path.stem for path in (ASSETS / "gear").glob("*.svg"))


@cache
def figure_sheet(name: str) -> Sheet:
    return _read((ASSETS / "figure" / f"{name}.svg").read_text(encoding="utf-8"))


@lru_cache(maxsize=256)
def gear_sheet(art: str, default: str = "sword") -> Sheet:
    """The art with that name or text, or else a stand-in that suits the name."""
    if art in gear_names():
        return _read((ASSETS / "gear" / f"{art}.svg").read_text(encoding="utf-8"))
    if art.startswith("<"):
        with suppress(Undrawable):
            if (sheet := _held(ModdedDocument(art, CANVAS))).parts[HELD].box:
                return sheet
        return gear_sheet("shield" if 'data-hold="shield"' in art else default)
    akin = [name for name in sorted(gear_names()) if name in art]
    return gear_sheet(max(akin, key=len, default=default))


def _read(text: str) -> Sheet:
    document = Document(text)
    return Sheet(document.slots(), document.notes) if "worn" in document.notes else _held(document)


def _held(document: Document | ModdedDocument) -> Sheet:
    return Sheet({HELD: document.part(document.shapes, GRIP)}, document.notes)
