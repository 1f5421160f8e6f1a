"""Reads an SVG file, ours or a modder's, into parts that the rasteriser can draw."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zlib import crc32

import pygame

from game.folders import ASSETS
from game.ui.art.svg import rasterise

UNREADABLE = ElementTree.ParseError, ValueError, LookupError, pygame.error

_REACH, _COARSE = 240, 5  # parts are measured this far from their joint, in steps of this size
_MOST_ELEMENTS, _DEEPEST = 2000, 24
_SHAPES = {"g", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_GRADIENTS = {"linearGradient", "radialGradient"}
_STYLES = re.compile(r"fill.*|stroke.*|style|opacity")


@dataclass(frozen=True, eq=False)
class Part:
    """SVG elements round a joint at the origin, and the gradients that they name."""

    markup: str
    gradients: Mapping[str, str]

    @cached_property
    def box(self) -> pygame.Rect:
        """Holds all of the part, with a little to spare. Empty if nothing shows."""
        side = 2 * _REACH // _COARSE
        picture = rasterise(
            f"<defs>{''.join(self.gradients.values())}</defs>"
            f'<g transform="scale({1 / _COARSE}) translate({_REACH} {_REACH})">{self.markup}</g>',
            (side, side),
        )
        x, y, width, height = (_COARSE * number for number in picture.get_bounding_rect())
        box = pygame.Rect(x - _REACH, y - _REACH, width, height)
        return box.inflate(2, 2) if box else box


class Document:
    """It and its methods raise one of UNREADABLE."""

    def __init__(self, text: str) -> None:
        if "<!ENTITY" in text:
            raise ValueError("entities can grow without limit")
        self._root = root = ElementTree.fromstring(text)
        _simplify(root, prefix=f"{crc32(text.encode()):x}")
        own = {e.get("id", ""): _text(e) for e in root.iter() if e.tag in _GRADIENTS}
        self._gradients = _shared_gradients() | own
        self._styles = {key: value for key, value in root.items() if _STYLES.fullmatch(key)}
        self.notes = notes_of(root)
        self.shapes = [child for child in root if child.tag in _SHAPES]

    def slots(self) -> dict[str, Part]:
        """Each top-level group, by its id."""
        parts = {}
        for group in self._root.findall("g"):
            # A slot's own transform only lays it out on the sheet.
            own = {key: value for key, value in group.items() if key not in ("id", "transform")}
            parts[group.attrib["id"]] = self._part(self._styles | own, group)
        return parts

    def fitted(
        self, shapes: Iterable[Element], canvas: tuple[int, int], joint: tuple[float, float]
    ) -> Part:
        """With the drawing's own view box fitted to the canvas, and the joint at the origin."""
        across, down = canvas
        box = self._root.get("viewBox", f"0 0 {across} {down}")
        x, y, width, height = map(float, box.replace(",", " ").split())
        if not (0.01 < width < 1e6 and 0.01 < height < 1e6):
            raise ValueError("bad view box")
        transform = (
            f"translate({across / 2 - joint[0]:f} {down / 2 - joint[1]:f}) "
            f"scale({min(across / width, down / height):f}) "
            f"translate({-x - width / 2:f} {-y - height / 2:f})"
        )
        return self._part(self._styles | {"transform": transform}, shapes)

    def _part(self, attributes: dict[str, str], shapes: Iterable[Element]) -> Part:
        group, known = Element("g", attributes), self._gradients
        group.extend(list(shapes))
        markup = _text(_shapes_of(group))
        named = set(re.findall(r"url\(#([^)]*)\)", markup))
        # An editor may keep a gradient's stops in a second gradient.
        named |= set(re.findall(r'href="#(\w+)"', "".join(known.get(n, "") for n in named)))
        return Part(markup, {name: known[name] for name in sorted(named) if name in known})


def notes_of(element: Element) -> dict[str, str]:
    """Its `data-` attributes."""
    return {key[5:]: value for key, value in element.items() if key.startswith("data-")}


def _simplify(root: Element, prefix: str) -> None:
    """Drops namespaces, and renames gradients so that two files can use the same id."""
    elements, level = list(root.iter()), [root]
    for _ in range(_DEEPEST + 1):
        level = [child for element in level for child in element]
    if level or len(elements) > _MOST_ELEMENTS:
        raise ValueError("too many elements, or nested too deep")
    for element in elements:
        element.tag = element.tag.rpartition("}")[2]
        element.text = element.tail = None
    names = {
        e.get("id", ""): f"g{prefix}_{n}" for n, e in enumerate(elements) if e.tag in _GRADIENTS
    }
    for element in elements:
        element.attrib = dict(filter(None, (_plain(*pair, names) for pair in element.items())))


def _plain(key: str, value: str, names: Mapping[str, str]) -> tuple[str, str] | None:
    if key.endswith("href"):
        return "xlink:href", "#" + names.get(value[1:], "")
    # The rasteriser would take minutes over very fine dashes.
    if key.startswith("{") or key == "stroke-dasharray":
        return None
    value = re.sub(r"stroke-dasharray[^;]*;?", "", value)
    value = re.sub(r"url\(#([^)]*)\)", lambda m: f"url(#{names.get(m[1], m[1])})", value)
    value = re.sub(r"#[0-9A-Fa-f]{6}\b", lambda m: m[0].lower(), value)
    return key, names.get(value, value) if key == "id" else value


def _shapes_of(element: Element) -> Element:
    copy = Element(element.tag, element.attrib)
    copy.extend([_shapes_of(child) for child in element if child.tag in _SHAPES])
    return copy


def _text(element: Element) -> str:
    return ElementTree.tostring(element, encoding="unicode")


@cache
def _shared_gradients() -> dict[str, str]:
    text = (ASSETS / "figure" / "paints.svg").read_text(encoding="utf-8")
    found = re.finditer(r'<(\w+Gradient) id="(\w+)".*?</\1>', text, re.DOTALL)
    return {match[2]: match[0] for match in found}
