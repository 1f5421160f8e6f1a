"""Small things that are thrown, dropped or worn. Every picture is cached and shared.

A trinket is drawn on a canvas 200 units square, 100 to an inch, round the canvas's centre.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import pygame

from game.folders import ASSETS
from game.ui.art.paint import UNITS, Frame, Layer, bounds, centred, paint
from game.ui.art.sheets import Part
from game.ui.sprite import Sprite

_MOST_ELEMENTS, _DEEPEST = 2000, 24
_SHAPES = {"g", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_GRADIENTS = {"linearGradient", "radialGradient"}
_KEPT = _SHAPES | _GRADIENTS | {"defs", "stop"}
_STYLES = re.compile(r"fill.*|stroke.*|style|opacity")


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


_FOLDER = Folder("trinkets", side=200, default="amulet")


@lru_cache(maxsize=512)
def trinket(art: str, inch: float, angle: int = 0) -> Sprite:
    """On the sand or in flight, anchored at its centre and turned anticlockwise by degrees."""
    return centred(paint(_layers(art), {}, Frame.at((0, 0), -angle, inch / UNITS, inch / UNITS)))


@lru_cache(maxsize=128)
def trinket_icon(art: str, size: int) -> pygame.Surface:
    """A trinket that fills a clear square; long thin ones lie along the diagonal."""
    layers = _layers(art)
    box = bounds(layers, Frame())
    turn = -45 if box.width > 2 * box.height else 0
    scale = size * 0.94 / max(bounds(layers, Frame.at((0, 0), turn)).size)
    square = pygame.Surface((size, size), pygame.SRCALPHA)
    sprite = centred(paint(layers, {}, Frame.at((0, 0), turn, scale, scale)))
    sprite.draw(square, (size / 2, size / 2))
    return square


def _layers(art: str) -> list[Layer]:
    return [Layer(piece.part, Frame()) for piece in drawing(_FOLDER, art).pieces]


@lru_cache(maxsize=128)
def drawing(folder: Folder, art: str) -> Drawing:
    """The art with that name or text, or else a stand-in that suits the name."""
    if art.startswith("<"):
        return _read(art, folder.side) or drawing(folder, folder.default)
    files = {path.stem: path for path in sorted((ASSETS / folder.name).glob("*.svg"))}
    name = max((stem for stem in files if stem in art), key=len, default=folder.default)
    text = files[name].read_text(encoding="utf-8", errors="replace")
    return _read(text, folder.side) or drawing(folder, folder.default)


def _read(text: str, side: int) -> Drawing | None:
    if "<!ENTITY" in text:
        return None
    try:
        root = _plain(ElementTree.fromstring(text), _DEEPEST)
        if sum(1 for _ in root.iter()) > _MOST_ELEMENTS:
            return None
        pieces = tuple(piece for piece in _pieces(root, side) if piece.part.box)
    except (ElementTree.ParseError, ValueError, LookupError, pygame.error):
        return None
    return Drawing(pieces, _notes(root)) if pieces else None


def _plain(element: Element, depth: int) -> Element:
    """A copy with only what the rasteriser can draw. It takes minutes over very fine dashes."""
    if depth < 0:
        raise ValueError("groups nested too deep")
    copy = Element(_tag(element))
    for key, value in element.items():
        if key.endswith("href"):
            copy.set("xlink:href", value)
        elif not key.startswith("{") and key != "stroke-dasharray":
            copy.set(key, re.sub(r"stroke-dasharray[^;]*;?", "", value))
    copy.extend([_plain(child, depth - 1) for child in element if _tag(child) in _KEPT])
    return copy


def _pieces(root: Element, side: int) -> Iterator[Piece]:
    gradients = {e.get("id", ""): _text(e) for e in root.iter() if e.tag in _GRADIENTS}
    styles = {key: value for key, value in root.items() if _STYLES.fullmatch(key)}
    shapes = (child for child in root if child.tag in _SHAPES)
    for notes, run in groupby(shapes, _notes):
        group = Element("g", styles, transform=_onto_canvas(root, side))
        group.extend(list(run))
        yield Piece(Part(_text(group), gradients), notes)


def _onto_canvas(root: Element, side: int) -> str:
    """Fit the drawing's own view box to the canvas, and put its centre at the origin."""
    numbers = root.get("viewBox", f"0 0 {side} {side}").replace(",", " ").split()
    x, y, width, height = map(float, numbers)
    if not (0.01 < width < 1e6 and 0.01 < height < 1e6):
        raise ValueError("bad view box")
    scale = side / max(width, height)
    return f"scale({scale:f}) translate({-x - width / 2:f} {-y - height / 2:f})"


def _notes(element: Element) -> dict[str, str]:
    return {key[5:]: value for key, value in element.items() if key.startswith("data-")}


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _text(element: Element) -> str:
    return ElementTree.tostring(element, encoding="unicode")
