"""A mod's SVG, cut off from everything outside itself, and drawn as a browser draws it."""

import re
from base64 import b64decode
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from copy import copy
from functools import cache, lru_cache
from importlib.resources import files
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from resvg_py import svg_to_bytes

from game.content.faults import listed, quoted
from game.content.pictures.bitmaps import jpeg_size, png_size
from game.folders import ASSETS

MOST_ELEMENTS = 20_000
MOST_DEPTH = 64

_SVG = "http://www.w3.org/2000/svg"
_XLINK = "http://www.w3.org/1999/xlink"
_FONT = "Source Sans Pro"
_SHOWN = {"g", "a", "svg", "switch", "use", "image", "text", "path", "rect", "circle", "ellipse"}
_SHOWN |= {"line", "polyline", "polygon"}
_EMBEDDED = re.compile(r"data:image/(png|jpe?g);base64,([A-Za-z0-9+/=\s]+)")
_NAMED = re.compile(r"""url\(\s*["']?#([^)"'\s]+)""")
_LENGTH = re.compile(r"\s*([0-9]*\.?[0-9]+(?:e[-+]?[0-9]+)?)\s*(px|pt|pc|mm|cm|in|em|)\s*", re.I)
_PIXELS = {"pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16}
# Filters whose time grows without limit with one of their numbers.
_COSTLY = {"feMorphology": ("radius", 10), "feTurbulence": ("numOctaves", 8)}
_TRIAL = (200, 320)


class Undrawable(ValueError):
    """Its message finishes the sentence "This drawing ..."."""


class Svg:
    """It and its methods raise Undrawable."""

    def __init__(self, text: str) -> None:
        if "<!ENTITY" in text:
            raise Undrawable("uses <!ENTITY>")
        try:
            self.root = ElementTree.fromstring(text)
        except (ElementTree.ParseError, ValueError) as error:
            raise Undrawable(f"is not well-formed SVG ({error})") from None
        self.left_out: list[str] = []
        """What it names that is not inside it, or cannot be used."""
        for element in self.root.iter():
            self._make_plain(element)
        named = {element.attrib["id"]: element for element in self.root.iter() if element.get("id")}
        _count(self.root, named, Counter(), depth=0)
        shared = _shared_gradients()
        self.root.extend(
            shared[name]
            for name in sorted(set(_NAMED.findall(text)) & shared.keys() - named.keys())
        )
        self.shapes = [child for child in self.root if child.tag in _SHOWN]

    def png(
        self,
        canvas: tuple[int, int],
        zoom: float,
        shapes: Collection[Element],
        colours: Mapping[str, str],
    ) -> bytes:
        """These of its shapes, fitted to the canvas, and with some colours swapped for others."""
        root = copy(self.root)
        # The rest are kept out of sight, since what is drawn may be a copy of one of them.
        unseen, hidden = Element("defs"), set(self.shapes) - set(shapes)
        unseen.extend(shape for shape in self.shapes if shape in hidden)
        root[:] = [*(child for child in self.root if child not in hidden), unseen]
        root.attrib = self.root.attrib | {
            "xmlns": _SVG,
            "viewBox": self._view_box(canvas),
            "width": str(round(canvas[0] * zoom)),
            "height": str(round(canvas[1] * zoom)),
        }
        text = ElementTree.tostring(root, encoding="unicode")
        text = re.sub(
            r"#[0-9A-Fa-f]{6}\b", lambda code: colours.get(code[0].lower(), code[0]), text
        )
        has_words = root.find(".//text") is not None
        try:
            return svg_to_bytes(
                text,
                dpi=96,
                languages=["en"],
                skip_system_fonts=True,
                font_files=_font_files() if has_words else None,
                font_family=_FONT,
                serif_family=_FONT,
                sans_serif_family=_FONT,
            )
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # a panic in Rust is no Exception
            raise Undrawable(f"cannot be drawn ({error})") from None

    def _view_box(self, canvas: tuple[int, int]) -> str:
        if box := self.root.get("viewBox"):
            numbers = box.replace(",", " ").split()
            if len(numbers) != 4 or not all(map(_pixels, numbers[2:])):
                raise Undrawable("has a viewBox with no width or height")
            return box
        width, height = (_pixels(self.root.get(side, "")) for side in ("width", "height"))
        return f"0 0 {width or canvas[0]} {height or canvas[1]}"

    def _make_plain(self, element: Element) -> None:
        element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
        links = {key: link for key, link in element.items() if key.rpartition("}")[2] == "href"}
        for key in links:
            del element.attrib[key]
        link = links.get("href") or links.get(f"{{{_XLINK}}}href")
        if link and element.tag != "a":
            if _is_inside(element.tag, link):
                element.set("href", link)
            else:
                self.left_out.append(link)
        if element.tag in _COSTLY:
            key, most = _COSTLY[element.tag]
            numbers = element.get(key, "").replace(",", " ").split()
            if numbers:
                element.set(key, " ".join(f"{min(_pixels(number), most):g}" for number in numbers))


@lru_cache(maxsize=256)
def drawing_warnings(text: str) -> tuple[str, ...]:
    stand_in = "so one of the game's own is shown in its place"
    try:
        svg = Svg(text)
        is_blank = svg.png(_TRIAL, 0.5, svg.shapes, {}) == svg.png(_TRIAL, 0.5, (), {})
    except Undrawable as error:
        return (f"This drawing {error}, {stand_in}. Simplify it, and save it as plain SVG.",)
    if svg.left_out:
        return (
            f"This drawing is shown without {listed([quoted(link) for link in svg.left_out[:3]])}. "
            "A drawing reads no other file: embed each picture, as a PNG or JPEG within the limit.",
        )
    return (f"This drawing shows nothing on its page, {stand_in}.",) if is_blank else ()


def _is_inside(tag: str, link: str) -> bool:
    if link.startswith("#"):
        # resvg would take an image's `#name`, or an unknown one of a filter's, for a file.
        return tag not in ("image", "feImage")
    if not (embedded := _EMBEDDED.fullmatch(link)):
        return False
    try:
        data = b64decode("".join(embedded[2].split()), validate=True)
        (png_size if embedded[1] == "png" else jpeg_size)(data)
    except ValueError:
        return False
    return True


def _count(
    element: Element, named: Mapping[str, Element], counts: Counter[Element], depth: int
) -> int:
    """How many elements it takes to draw this one, with each copy written out."""
    if depth > MOST_DEPTH:
        raise Undrawable(f"has groups or copies over {MOST_DEPTH} deep")
    if element not in counts:
        counts[element] = 1  # which ends a loop of copies
        inner = (*element, *(named[name] for name in _names_in(element) if name in named))
        counts[element] += sum(_count(child, named, counts, depth + 1) for child in inner)
    if counts[element] > MOST_ELEMENTS:
        raise Undrawable(f"has over {MOST_ELEMENTS:,} elements, counting copies")
    return counts[element]


def _names_in(element: Element) -> Iterator[str]:
    for key, value in element.items():
        yield from [value[1:]] if key == "href" else _NAMED.findall(value)


def _pixels(length: str) -> float:
    """0 for what is no length by itself, such as `100%`."""
    match = _LENGTH.fullmatch(length)
    return float(match[1]) * _PIXELS.get(match[2].lower(), 1) if match else 0


@cache
def _shared_gradients() -> dict[str, Element]:
    root = ElementTree.fromstring((ASSETS / "figure" / "paints.svg").read_bytes())
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
    return {paint.attrib["id"]: paint for paint in root.iter() if paint.tag.endswith("Gradient")}


def _font_files() -> list[str]:
    """Words are set in the game's own type, so that they look the same on every computer."""
    folder = files("font_source_sans_pro") / "files"
    return [str(folder / f"SourceSansPro-{face}.ttf") for face in ("Regular", "Bold", "It")]
