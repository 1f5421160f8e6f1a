"""Art on a square canvas, as creatures, trinkets and perils are drawn."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame

from game.content.pictures.drawing import Undrawable
from game.ui.art.modded import ModdedDocument
from game.ui.art.paint import Layer, Transform, bounds, on_a_square, paint
from game.ui.art.parts import Document, Part, data_of
from game.ui.art.svg import closest_name, read_svg


class Piece(NamedTuple):
    """A top-level group with `data-` attributes, or the run of shapes between two such."""

    part: Part  # round the centre of the canvas
    data: Mapping[str, str]


class Drawing(NamedTuple):
    pieces: tuple[Piece, ...]  # from back to front
    data: Mapping[str, str]  # the root's `data-` attributes

    def layers(self) -> list[Layer]:
        """Every piece where it was drawn."""
        return [Layer(piece.part, Transform()) for piece in self.pieces]

    def icon(self, size: int) -> pygame.Surface:
        """It fills a clear square; a long thin one lies along the diagonal."""
        layers = self.layers()
        box = bounds(layers, Transform())
        turn = -45 if box.width > 2 * box.height else 0
        scale = size * 0.94 / max(bounds(layers, Transform.at((0, 0), turn)).size)
        return on_a_square(paint(layers, {}, Transform.at((0, 0), turn, scale, scale)), size)


class Folder(NamedTuple):
    """Drawings under `assets/`, one to a file, that share a square canvas."""

    name: str
    side: int
    default: str

    def numbers(
        self, data: Mapping[str, str], name: str, default: tuple[float, ...]
    ) -> tuple[float, ...]:
        """An attribute's numbers, if they are as many as the default's and fit the canvas."""
        try:
            numbers = tuple(map(float, data.get(name, "").replace(",", " ").split()))
        except ValueError:
            return default
        fits = len(numbers) == len(default) and all(abs(n) <= self.side for n in numbers)
        return numbers if fits else default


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
