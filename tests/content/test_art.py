"""Art is a shipped part, or a drawing inside the mod."""

import sys

import pytest

from tests.content.armoury import WEAPONS, Bench

SVG = '<svg xmlns="http://www.w3.org/2000/svg"><circle r="4"/></svg>'


def test_a_stem_names_a_shipped_part(bench: Bench) -> None:
    assert bench.sword("art: Sword").art == "sword"
    (fault,) = bench.weapon_faults("axe: {art: swrod}")
    assert fault.startswith("1:12: The game has no art called 'swrod'. Did you mean 'sword'?")


@pytest.mark.parametrize("name", ["art/club.svg", "./art/club.svg", "art\\club.svg"])
def test_a_file_becomes_its_svg_text(bench: Bench, name: str) -> None:
    bench.write("mod", {"art/club.svg": f"\ufeff{SVG}\r\n"})
    assert bench.sword(f"art: {name}").art == SVG


def test_a_copy_keeps_the_art_of_the_mod_that_drew_it(bench: Bench) -> None:
    first = bench.write("first", {"a.svg": SVG, "duel/weapons.yaml": "axe: {art: a.svg}"})
    assert bench.load(first, bench.weapons("club: {like: axe}"))[WEAPONS]["club"].art == SVG


@pytest.mark.parametrize("name", ["../other/a.svg", "..\\other\\a.svg", "C:/a.svg", "{root}/a.svg"])
def test_art_outside_the_mod_is_refused(bench: Bench, name: str) -> None:
    other = bench.write("other", {"a.svg": SVG})
    (fault,) = bench.weapon_faults(f"axe:\n  art: {name.format(root=other)}")
    assert fault.startswith("2:8: ")
    assert "is outside the mod's own folder" in fault


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_a_link_does_not_lead_out_of_the_mod(bench: Bench) -> None:
    (bench.weapons("") / "art").symlink_to(bench.write("other", {"a.svg": SVG}))
    (fault,) = bench.weapon_faults("axe: {art: art/a.svg}")
    assert "is outside the mod's own folder" in fault


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("clbu.svg", b"", "There is no 'clbu.svg' in the mod's folder. Did you mean 'club.svg'?"),
        ("club.gif", b"", "is not an SVG or a PNG file"),
        ("club.svg", b"<svg>\n<g></svg>", "not well-formed SVG: it goes wrong on its line 2."),
        ("club.svg", b"<html/>", "It should start with <svg>."),
        ("club.svg", b'<!DOCTYPE svg [<!ENTITY a "b">]><svg/>', "uses <!ENTITY>"),
        ("club.svg", b"<svg>\xe9</svg>", "save it as UTF-8"),
        pytest.param("club.svg", b"<svg>" + b"<g>" * 99, "over 64 deep", id="deep"),
        pytest.param("club.svg", b" " * (2**20 + 1), "the limit of 1 MB", id="large"),
    ],
)
def test_a_bad_drawing(bench: Bench, name: str, content: bytes, words: str) -> None:
    bench.write("mod", {"club.svg": content})
    (fault,) = bench.weapon_faults(f"axe: {{art: {name}}}")
    assert fault.startswith("1:12: ")
    assert words in fault
