"""Art named by a table: a part that the game ships, or a drawing in the mod's own folder."""

import posixpath
import sys
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PureWindowsPath
from typing import Annotated, Any
from unicodedata import normalize
from xml.parsers import expat

from pydantic import BeforeValidator, GetCoreSchemaHandler
from pydantic_core import core_schema

from game.content.faults import did_you_mean, quoted
from game.content.fields.values import Catalogue, read_id
from game.content.files.limits import Refused
from game.content.files.nodes import Word, as_id
from game.content.files.opening import Files
from game.content.pictures.bitmaps import png_as_svg

_MOST_DEPTH = 64
_ENDINGS = (".svg", ".png")


def _read_art(value: object) -> object:
    if not isinstance(value, str):
        return value
    if value.startswith("<"):
        return _checked_svg(str(value), "This drawing")
    if isinstance(value, Word) and any(sign in value for sign in "./\\"):
        return _drawing(value, value.place.source.files)
    return read_id(value)


def _drawing(name: str, files: Files) -> str:
    # A mod written on Windows must load everywhere, so either slash will do, and either case.
    written = PureWindowsPath(name)
    if written.suffix.lower() not in _ENDINGS or not name.isprintable():
        raise ValueError(
            f"{quoted(name)} is not an SVG or a PNG file. Name one like art/club.svg, or name one "
            "of the game's drawings with no dot, like axe."
        )
    file = _find(posixpath.normpath(written.as_posix()), files)
    if written.anchor or files.leads_outside(file):
        raise ValueError(
            f"{quoted(name)} is outside the mod's own folder. Copy it in, and name it like "
            "art/club.svg."
        )
    try:
        data = files.read(file)
        if written.suffix.lower() == ".png":
            return sys.intern(png_as_svg(data))
        text = data.decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        raise ValueError(f"{quoted(name)} cannot be read; save it as UTF-8.") from None
    except Refused as error:
        if isinstance(error.__cause__, FileNotFoundError):
            drawings = [other for other in files.names if other.lower().endswith(_ENDINGS)]
            raise ValueError(
                f"There is no {quoted(name)} in the mod's folder. {did_you_mean(name, drawings)}"
            ) from None
        raise ValueError(f"{quoted(name)} cannot be used. {error}") from None
    return _checked_svg(text, quoted(name))


def _find(name: str, files: Files) -> str:
    """The file of that name, whatever its letter case, and however its accents are stored."""
    if name in files.names:
        return name
    folded = normalize("NFC", name).casefold()
    return next((file for file in files.names if normalize("NFC", file).casefold() == folded), name)


@lru_cache(maxsize=64)
def _checked_svg(text: str, subject: str) -> str:
    depth = 0

    def enter(tag: str, attributes: object) -> None:
        nonlocal depth
        if depth == 0 and tag != "svg":
            raise ValueError(f"{subject} is not an SVG drawing. It should start with <svg>.")
        depth += 1
        if depth > _MOST_DEPTH:
            raise ValueError(f"{subject} has groups over {_MOST_DEPTH} deep. Ungroup some.")

    def leave(tag: str) -> None:
        nonlocal depth
        depth -= 1

    def refuse_entity(*declaration: object) -> None:
        raise ValueError(f"{subject} uses <!ENTITY>, which is not allowed. Save it as plain SVG.")

    parser = expat.ParserCreate()
    parser.StartElementHandler = enter
    parser.EndElementHandler = leave
    parser.EntityDeclHandler = refuse_entity
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        raise ValueError(
            f"{subject} is not well-formed SVG: it goes wrong on its line {error.lineno}. "
            "Save it again as plain SVG."
        ) from None
    # However many entries name a drawing, there is one copy of it.
    return sys.intern(text)


Art = Annotated[str, BeforeValidator(_read_art)]
"""The stem of a shipped part, or the text of the mod's own SVG, which starts with `<`.

A PNG becomes an SVG that holds it.
"""


@dataclass(frozen=True, slots=True)
class Parts:
    """`Annotated[Art, Parts("gear")]`: a stem must be that of an SVG under `assets/gear/`."""

    folder: str

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        return core_schema.with_info_after_validator_function(self._check, handler(source))

    def _check(self, art: str | None, info: core_schema.ValidationInfo) -> str | None:
        catalogue: Catalogue | None = info.context
        if not catalogue or not art or art.startswith("<"):
            return art
        stems = catalogue.parts(self.folder)
        for stem in stems:
            if as_id(stem) == art:
                return stem
        raise ValueError(
            f"The game has no art called {quoted(art)}. {did_you_mean(art, stems)} "
            "Or name a file in the mod's folder, like art/club.svg."
        )
