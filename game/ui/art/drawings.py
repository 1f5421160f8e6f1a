"""Art on a square canvas, as creatures and trinkets are drawn."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from game.content.pictures.drawing import Undrawable
from game.ui.art.modded import ModdedDocument
from game.ui.art.parts import Document, Part, data_of
from game.ui.art.svg import closest_name, read_svg


class Piece(NamedTuple):
    """A top-level group with `data-` attributes, or the run of shapes between two such."""

    part: Part  # round the centre of the canvas
    data: Mapping[str, str]


class Drawing(NamedTuple):
    pieces: tuple[Piece, ...]  # from back to front
    data: Mapping[str, str]  # the root's `data-` attributes


class Folder(NamedTuple):
    """Drawings under `assets/`, one to a file, that share a square canvas."""

    name: str
    side: int
    default: str


@lru_cache(maxsize=128)
def drawing(folder: Folder, art: str) -> Drawing:
    """`art` is a name, or a mod's SVG text. What cannot be drawn gets a stand-in."""
    if art.startswith("<"):
        with suppress(Undrawable):
            return _in_pieces(ModdedDocument(art, (folder.side, folder.side)), folder.side)
        art = folder.default
    name = closest_name(folder.name, art, folder.default)
    return _in_pieces(Document(read_svg(folder.name, name)), folder.side)


def _in_pieces(document: Document | ModdedDocument, side: int) -> Drawing:
    pieces = [
        Piece(document.part(run, (side / 2, side / 2)), data)
        for data, run in groupby(document.shapes, data_of)
    ]
    if not (shown := tuple(piece for piece in pieces if piece.part.box)):
        raise Undrawable("shows nothing")
    return Drawing(shown, document.data)
