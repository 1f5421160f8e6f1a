"""Reads one of the game's own SVG files into parts that SDL's quick rasteriser can draw."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zlib import crc32

import pygame

from game.ui.art.svg import rasterise, read_svg
from game.ui.sprite import Spot

_REACH, _COARSE = 240, 5  # parts are measured this far from their joint, in steps of this size
_SHAPES = {"g", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_GRADIENTS = {"linearGradient", "radialGradient"}
_STYLES = re.compile(r"fill.*|stroke.*|style|opacity")


@dataclass(frozen=True, eq=False)
class Part:
    """SVG elements round a joint at the origin, and the gradients that they name."""

    markup: str
    gradients: Mapping[str, str]

    def placed(self, transform: str) -> str:
        gradients = "".join(self.gradients.values())
        return f'<defs>{gradients}</defs><g transform="{transform}">{self.markup}</g>'

    @cached_property
    def box(self) -> pygame.Rect:
        """Holds all of the part, with a little to spare. Empty if nothing shows."""
        side = 2 * _REACH // _COARSE
        markup = self.placed(f"scale({1 / _COARSE}) translate({_REACH} {_REACH})")
        picture = rasterise(markup, (side, side))
        x, y, width, height = (_COARSE * number for number in picture.get_bounding_rect())
        box = pygame.Rect(x - _REACH, y - _REACH, width, height)
        return box.inflate(2, 2) if box else box


class Document:
    def __init__(self, text: str) -> None:
        self._root = root = ElementTree.fromstring(text)
        _make_plain(root, prefix=f"{crc32(text.encode()):x}")
        own = {e.get("id", ""): _text(e) for e in root.iter() if e.tag in _GRADIENTS}
        self._gradients = _shared_gradients() | own
        self._styles = {key: value for key, value in root.items() if _STYLES.fullmatch(key)}
        self.data = data_of(root)
        self.shapes = [child for child in root if child.tag in _SHAPES]

    def slots(self) -> dict[str, Part]:
        """Each top-level group, by its id."""
        parts = {}
        for group in self._root.findall("g"):
            # A slot's own transform only lays it out on the sheet.
            own = {key: value for key, value in group.items() if key not in ("id", "transform")}
            parts[group.attrib["id"]] = self._part(self._styles | own, group)
        return parts

    def part(self, shapes: Iterable[Element], joint: Spot) -> Part:
        """With the joint at the origin."""
        return self._part(
            self._styles | {"transform": f"translate({-joint[0]} {-joint[1]})"}, shapes
        )

    def _part(self, attributes: dict[str, str], shapes: Iterable[Element]) -> Part:
        group, known = Element("g", attributes), self._gradients
        group.extend(list(shapes))
        markup = _text(group)
        named = set(re.findall(r"url\(#([^)]*)\)", markup))
        return Part(markup, {name: known[name] for name in sorted(named) if name in known})


def data_of(element: Element) -> dict[str, str]:
    """Its `data-` attributes."""
    return {key[5:]: value for key, value in element.items() if key.startswith("data-")}


def _make_plain(root: Element, prefix: str) -> None:
    """Drops the namespace, and renames gradients so that two files can use the same id."""
    renamed = {}
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.text = element.tail = None
        if element.tag in _GRADIENTS:
            name = element.attrib["id"]
            element.set("id", f"g{prefix}_{name}")
            renamed[f"url(#{name})"] = f"url(#g{prefix}_{name})"
    for element in root.iter():
        element.attrib = {key: renamed.get(value, value) for key, value in element.items()}


def _text(element: Element) -> str:
    return ElementTree.tostring(element, encoding="unicode")


@cache
def _shared_gradients() -> dict[str, str]:
    text = read_svg("figure", "paints")
    found = re.finditer(r'<(\w+Gradient) id="(\w+)".*?</\1>', text, re.DOTALL)
    return {match[2]: match[0] for match in found}
