import re
from dataclasses import replace
from typing import get_args

import pygame
import pytest

from game.engine.appearance import CreaturePart, Look, Outfit
from game.engine.point import Point
from game.engine.scene import Figure
from game.ui.art.application import application_icon
from game.ui.art.creatures import creature, severed
from game.ui.art.svg import names_in, read_svg
from game.ui.art.trinkets import trinket_icon
from game.ui.fight.figures import miniatures
from tests.ui.test_art import BLOOD, area, mod, pixels, shows

INCH = 24.0
BODY = '<rect x="170" y="200" width="60" height="160" fill="#00ff00"/>'
ARM = '<rect x="230" y="200" width="90" height="30" fill="#0000ff"/>'
BLUE, YELLOW = (0, 0, 255), (255, 255, 0)


def modded(body):
    return mod(body, 'viewBox="0 0 400 400"')


@pytest.mark.parametrize("art", names_in("creatures"))
def test_each_part_has_a_stump_and_its_loss_shows(art):
    text = read_svg("creatures", art)
    stumps = re.findall(r'data-stump="([^"]+)"', text)
    parts = set(re.findall(r'data-part="([^"]+)"', text))
    assert {part.split()[0] for part in parts} <= {*get_args(CreaturePart), "weapon"}
    assert parts & set(get_args(CreaturePart)) <= set(stumps) <= parts
    losses = [(), *((part,) for part in parts if " " not in part)]
    assert len({pixels(creature(art, INCH, lost=lost)) for lost in losses}) == len(losses)


def test_heads_go_one_at_a_time():
    sizes = [area(creature("hydra", INCH, lost=("head",) * count)) for count in range(6)]
    assert sizes[0] > sizes[1] > sizes[2] > sizes[3] > sizes[4] == sizes[5]


@pytest.mark.parametrize(
    ("gore", "bloodless", "bleeds"),
    [(True, False, True), (False, False, False), (True, True, False)],
)
def test_a_stump_and_its_part_bleed_only_with_gore_and_blood(gore, bloodless, bleeds):
    troll = Figure(1, "Troll", None, 1, Point(0, 0), 0.7, Outfit(Look("troll")), "standing", "", ())
    troll = replace(troll, lost=("leg",), bloodless=bloodless)
    assert shows(miniatures.miniature(troll, 80.0, "stand", gore), BLOOD) == bleeds
    assert shows(miniatures.severed(troll, "leg", 80.0, 30, gore), BLOOD) == bleeds


def test_a_mods_arm_takes_its_weapon_with_it_and_lies_on_the_sand():
    weapon = '<rect x="300" y="100" width="30" height="100" fill="#ffff00"/>'
    art = modded(
        f'{BODY}<g data-part="arm" data-cut="230 215 20 0">{ARM}</g>'
        f'<g data-part="weapon">{weapon}</g>'
    )
    seen = {
        lost: [shows(creature(art, 80.0, lost=lost), colour) for colour in (BLUE, YELLOW, BLOOD)]
        for lost in ((), ("weapon",), ("arm",))
    }
    assert seen == {
        (): [True, True, False],
        ("weapon",): [True, False, False],
        ("arm",): [False, False, True],
    }
    assert shows(severed(art, "arm", 80.0, 0), BLUE)


def test_a_mods_creature_that_names_no_parts_stays_whole():
    art, parts = modded(BODY + ARM), get_args(CreaturePart)
    assert pixels(creature(art, INCH, lost=parts)) == pixels(creature(art, INCH))
    assert len({pixels(severed(art, part, INCH, 0)) for part in parts}) == len(parts)


def test_a_mods_creature_that_is_all_one_part_still_shows():
    assert shows(creature(modded(f'<g data-part="arm">{ARM}</g>'), 80.0, lost=("arm",)), BLUE)


def test_small_icons_are_bold():
    names = [name for name in names_in("trinkets") if name.startswith(("tell_", "boon_"))]
    for icon in (application_icon(16), *(trinket_icon(name, 24) for name in names)):
        assert pygame.mask.from_surface(icon).count() > icon.width**2 / 6
