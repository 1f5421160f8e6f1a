"""Art on a square canvas, as creatures and trinkets are drawn."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from game.content.pictures.drawing import Undrawable
from game.folders import ASSETS
from game.ui.art.modded import ModdedDocument
from game.ui.art.parts import Document, Part, notes_of


class Piece(NamedTuple):
    """A top-level group with `data-` attributes, or the run of shapes between two such."""

    part: Part  # round the centre of the canvas
    notes: Mapping[str, str]


class Drawing(NamedTuple):
    pieces: tuple[Piece, ...]  # from back to front
    notes: Mapping[str, str]  # the root's `data-` attributes


class Folder(NamedTuple):
    """Drawings under `assets/`, one to a file, that share a square canvas."""

    name: str
    side: int
    default: str


@lru_cache(maxsize=128)
def drawing(folder: Folder, art: str) -> Drawing:
    """The art with that name or text, or else a stand-in that suits the name."""
    if art.startswith("<"):
        with suppress(Undrawable):
            return _in_pieces(ModdedDocument(art, (folder.side, folder.side)), folder.side)
        art = folder.default
    files = {path.stem: path for path in sorted((ASSETS / folder.name).glob("*.svg"))}
    name = max((stem for stem in files if stem in art), key=len, default=folder.default)
    return _in_pieces(Document(files[name].read_text(encoding="utf-8")), folder.side)


def _in_pieces(document: Document | ModdedDocument, side: int) -> Drawing:
    pieces = [
        Piece(document.part(run, (side / 2, side / 2)), notes)
        for notes, run in groupby(document.shapes, notes_of)
    ]
    if not (shown := tuple(piece for piece in pieces if piece.part.box)):
        raise Undrawable("shows nothing")
    return Drawing(shown, document.notes)
