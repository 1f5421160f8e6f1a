"""A mod's art is drawn as a browser draws it, and reads nothing outside itself."""

import io
from base64 import b64encode

import pygame
import pytest

from game.careers.registry import GAMES, load_tables
from game.content.faults import BadTables
from game.content.pictures.drawing import drawing_warnings
from game.modes.ott.tables import WEAPONS
from game.ui.art.creatures import creature, creature_portrait
from game.ui.art.gear import loose_item
from game.ui.art.trinkets import trinket
from tests.modding.folders import weapons

GREEN, SEAT = (50, 205, 50), (20, 40, 200)
SLAB = 'x="70" y="20" width="60" height="200"'
PAGE = 'viewBox="0 0 200 320"'


def svg(body, root=PAGE):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {root}>{body}</svg>"


def png(size=(100, 160), area=(35, 10, 30, 100)):
    image, file = pygame.Surface(size, pygame.SRCALPHA), io.BytesIO()
    image.fill(GREEN, area)
    pygame.image.save(image, file, "a.png")
    return file.getvalue()


def patch(image, colour=GREEN):
    """The size of what has that colour."""
    boxes = pygame.mask.from_threshold(image, colour, (6, 6, 6, 255)).get_bounding_rects()
    return boxes[0].unionall(boxes).size if boxes else (0, 0)


def upright(art):
    return loose_item(art, SEAT, 100.0, 90).image


GREEN_SLAB = f'<rect {SLAB} fill="#32cd32"/>'
SLABS = {
    "class": svg(f'<style>.a{{fill:#32cd32}}</style><rect class="a" {SLAB}/>'),
    "name": svg(f'<rect {SLAB} fill="limegreen"/>'),
    "rgba": svg(f'<rect {SLAB} style="fill:rgba(50,205,50,1)"/>'),
    "hsl": svg(f'<rect {SLAB} fill="hsl(120,61%,50%)"/>'),
    "current": svg(f'<rect {SLAB} fill="currentColor"/>', f'{PAGE} color="#32cd32"'),
    "use": svg(f'<defs><g id="a">{GREEN_SLAB}</g></defs><use xlink:href="#a"/>'),
    "switch": svg(f'<switch><foreignObject requiredExtensions="x"/>{GREEN_SLAB}</switch>'),
    "clip": svg(
        f'<clipPath id="a"><rect {SLAB}/></clipPath>'
        '<rect width="200" height="320" fill="#32cd32" clip-path="url(#a)"/>'
    ),
    "no size": svg(GREEN_SLAB, ""),
    "pixels": svg(f'<g transform="scale(4)">{GREEN_SLAB}</g>', 'width="800px" height="1280"'),
    "inches": svg(f'<g transform="scale(.96)">{GREEN_SLAB}</g>', 'width="2in" height="3.2in"'),
    "embedded": svg(
        '<image width="200" height="320" '
        f'xlink:href="data:image/png;base64,{b64encode(png()).decode()}"/>'
    ),
}


@pytest.mark.parametrize("kind", SLABS)
def test_svg_as_drawing_programs_save_it(kind):
    assert patch(upright(SLABS[kind])) == pytest.approx((60, 200), abs=6)
    assert drawing_warnings(SLABS[kind]) == ()


@pytest.mark.parametrize("paint", ["#FF00FF", "url(#seat)"])
def test_the_seats_colour_is_put_in(paint):
    assert patch(upright(svg(f'<rect {SLAB} fill="{paint}"/>')), SEAT) > (0, 0)


def test_a_png_is_fitted_to_the_canvas(tmp_path):
    (weapons(tmp_path, "sword: {art: slab.png}") / "Slab.PNG").write_bytes(png())
    art = load_tables([tmp_path], GAMES["ott"])[WEAPONS]["sword"].art
    assert patch(upright(art)) == pytest.approx((60, 200), abs=6)


@pytest.mark.parametrize(("data", "words"), [(png()[:-20], "damaged"), (png((2049, 1)), "2048")])
def test_a_bad_png_is_named(tmp_path, data, words):
    (weapons(tmp_path, "sword: {art: a.png}") / "a.png").write_bytes(data)
    with pytest.raises(BadTables, match=f"'a.png' cannot be used.*{words}"):
        load_tables([tmp_path], GAMES["ott"])


def test_creatures_and_trinkets_are_drawn_likewise():
    art = svg(
        '<style>rect{fill:limegreen}</style><rect x="150" y="160" width="100" height="200"/>',
        'viewBox="0 0 400 400"',
    )
    assert patch(creature(art, 100.0).image) == pytest.approx((100, 200), abs=4)
    assert creature(art, 100.0).anchor == pytest.approx((50, 200), abs=4)
    assert patch(creature_portrait(art, 100)) == pytest.approx((50, 100), abs=4)
    assert patch(trinket(art, 100.0).image) == pytest.approx((50, 100), abs=4)


@pytest.mark.parametrize(
    "body",
    [
        '<image width="200" height="320" href="{file}"/>',
        '<image width="200" height="320" xlink:href="{file}"/>',
        '<image width="200" height="320" href="a.png"/>',
        '<image width="200" height="320" href="#a.png"/>',
        '<filter id="f"><feImage href="{file}"/></filter><rect width="99" height="99" '
        'filter="url(#f)"/>',
        '<image width="200" height="320" href="data:image/svg+xml;base64,{nested}"/>',
    ],
)
def test_a_drawing_reads_no_other_file(tmp_path, monkeypatch, body):
    monkeypatch.chdir(tmp_path)
    for name in ("#a.png", "a.png"):
        (file := tmp_path / name).write_bytes(png())
    nested = b64encode(svg(f'<image width="200" height="320" href="{file}"/>').encode()).decode()
    art = svg('<circle cx="9" cy="9" r="9"/>' + body.format(file=file, nested=nested))
    assert patch(upright(art)) == (0, 0)
    assert "reads no other file" in drawing_warnings(art)[0]


def test_copies_that_multiply_are_not_drawn():
    levels = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 9 + "</g>" for n in range(9))
    assert "counting copies" in drawing_warnings(svg(f'<circle id="g0" r="9"/>{levels}'))[0]
