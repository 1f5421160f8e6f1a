"""Reads art files into parts. A file is one held item, or one named group for each body slot."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zlib import crc32

import pygame

from game.folders import ASSETS
from game.ui.art.svg import Colour, rasterise

CANVAS = (200, 320)  # of a held item, in hundredths of an inch
GRIP = (100, 220)
HELD = "held"  # the slot of a held item's only part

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
        return _modded(art) or gear_sheet("shield" if 'data-hold="shield"' in art else default)
    akin = [name for name in sorted(gear_names()) if name in art]
    return gear_sheet(max(akin, key=len, default=default))


def _modded(text: str) -> Sheet | None:
    if "<!ENTITY" in text:
        return None
    try:
        sheet = _read(text, always_held=True)
        return sheet if sheet.parts[HELD].box else None
    except (ElementTree.ParseError, ValueError, LookupError, RecursionError, pygame.error):
        return None


def _read(text: str, always_held: bool = False) -> Sheet:
    root = ElementTree.fromstring(text)
    _simplify(root, prefix=f"{crc32(text.encode()):x}")
    gradients = _shared_gradients() | _gradients(root)
    notes = {key[5:]: value for key, value in root.items() if key.startswith("data-")}
    styles = {key: value for key, value in root.items() if _STYLES.fullmatch(key)}
    if always_held or "worn" not in notes:
        whole = Element("g", styles, transform=_onto_canvas(root))
        whole.extend(root)
        return Sheet({HELD: _part(whole, gradients)}, notes)
    for group in root.findall("g"):
        # A slot's own transform only lays it out on the sheet.
        group.attrib.pop("transform", None)
        group.attrib = styles | group.attrib
    parts = {group.attrib.pop("id"): _part(group, gradients) for group in root.findall("g")}
    return Sheet(parts, notes)


def _simplify(root: Element, prefix: str) -> None:
    """Drop namespaces, and rename gradients so that two files can use the same id."""
    elements = list(root.iter())
    if len(elements) > _MOST_ELEMENTS:
        raise ValueError("too many elements")
    for element in elements:
        element.tag = element.tag.rpartition("}")[2]
        element.text = element.tail = None
    names = {e.get("id", ""): f"g{prefix}_{n}" for n, e in enumerate(elements) if _is_gradient(e)}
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


def _is_gradient(element: Element) -> bool:
    return element.tag in _GRADIENTS


def _gradients(root: Element) -> dict[str, str]:
    found = filter(_is_gradient, root.iter())
    return {e.get("id", ""): ElementTree.tostring(e, encoding="unicode") for e in found}


@cache
def _shared_gradients() -> dict[str, str]:
    text = (ASSETS / "figure" / "paints.svg").read_text(encoding="utf-8")
    found = re.finditer(r'<(\w+Gradient) id="(\w+)".*?</\1>', text, re.DOTALL)
    return {match[2]: match[0] for match in found}


def _onto_canvas(root: Element) -> str:
    """Fit the drawing's own view box to the canvas, and put the grip at the origin."""
    numbers = root.get("viewBox", f"0 0 {CANVAS[0]} {CANVAS[1]}").replace(",", " ").split()
    x, y, width, height = map(float, numbers)
    if not (0.01 < width < 1e6 and 0.01 < height < 1e6):
        raise ValueError("bad view box")
    scale = min(CANVAS[0] / width, CANVAS[1] / height)
    return (
        f"translate({CANVAS[0] / 2 - GRIP[0]:g} {CANVAS[1] / 2 - GRIP[1]:g}) scale({scale:g}) "
        f"translate({-x - width / 2:g} {-y - height / 2:g})"
    )


def _part(group: Element, gradients: Mapping[str, str]) -> Part:
    markup = ElementTree.tostring(_shapes_of(group, _DEEPEST), encoding="unicode")
    named = set(re.findall(r"url\(#([^)]*)\)", markup))
    # An editor may keep a gradient's stops in a second gradient.
    named |= set(re.findall(r'href="#(\w+)"', "".join(gradients.get(n, "") for n in named)))
    return Part(markup, {name: gradients[name] for name in sorted(named) if name in gradients})


def _shapes_of(element: Element, depth: int) -> Element:
    if depth < 0:
        raise ValueError("groups nested too deep")
    copy = Element(element.tag, element.attrib)
    copy.extend([_shapes_of(child, depth - 1) for child in element if child.tag in _SHAPES])
    return copy
