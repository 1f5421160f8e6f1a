from dataclasses import replace
from typing import get_args

import pygame
import pytest

from game.engine.appearance import BodyPart, Look, Outfit
from game.ui.art.figures import FACES, SKINS, Pose, base, miniature, portrait, severed
from game.ui.art.gear import icon, loose_item
from game.ui.art.sheets import HELD, figure_sheet, gear_sheet
from game.ui.art.svg import names_in
from game.ui.sprite import Sprite

RED, BLUE = (206, 52, 40), (52, 120, 206)
BLOOD = (0xC2, 0x20, 0x1C)
INCH = 51.0
BARE = Outfit(Look("man", skin=0, face=1))
ARMED = replace(BARE, right_hand="sword", left_hand="shield")
PARTS: tuple[BodyPart, ...] = get_args(BodyPart)
POSES: tuple[Pose, ...] = get_args(Pose)


def mod(body: str, root: str = 'viewBox="0 0 200 320"') -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{body}</svg>'


def pixels(picture: Sprite | pygame.Surface) -> bytes:
    image = picture.image if isinstance(picture, Sprite) else picture
    return pygame.image.tobytes(image, "RGBA")


def area(sprite: Sprite) -> int:
    return pygame.mask.from_surface(sprite.image).count()


def shows(sprite: Sprite, colour: tuple[int, int, int]) -> bool:
    return pygame.mask.from_threshold(sprite.image, colour, (6, 6, 6, 255)).count() > 0


@pytest.mark.parametrize("inch", [34.0, 51.0, 103.0])
def test_a_figure_stands_on_its_anchor_at_scale_and_is_tightly_cropped(inch: float) -> None:
    sprite = miniature(BARE, RED, inch)
    box = sprite.rect((0, 0))
    assert -box.top / inch == pytest.approx(2.6, abs=0.15)
    assert 0 < box.bottom / inch < 0.25
    assert sprite.image.get_bounding_rect() == sprite.image.get_rect()


def test_every_pose_differs() -> None:
    assert len({pixels(miniature(ARMED, RED, INCH, pose)) for pose in POSES}) == len(POSES)


@pytest.mark.parametrize("pose", ["down", "dead"])
def test_the_fallen_lie_flat(pose: Pose) -> None:
    image = miniature(BARE, RED, INCH, pose).image
    assert image.width > 1.4 * image.height


@pytest.mark.parametrize("off_hand", [False, True])
def test_a_blow_goes_the_way_the_figure_faces(off_hand: bool) -> None:
    outfit = replace(BARE, left_hand="spear") if off_hand else replace(BARE, right_hand="spear")
    right = miniature(outfit, RED, INCH, "strike", off_hand=off_hand).rect((0, 0))
    left = miniature(outfit, RED, INCH, "strike", True, off_hand=off_hand).rect((0, 0))
    assert right.right > 2 * INCH
    assert left.left == pytest.approx(-right.right, abs=1)


def test_looks_differ_and_wrap_round() -> None:
    looks = [Look(body, 0, face) for body in ("man", "woman") for face in range(FACES)]
    looks += [Look("man", skin, 0) for skin in range(1, SKINS)]
    assert len({pixels(portrait(Outfit(look), RED, 48)) for look in looks}) == len(looks)
    wrapped = Outfit(Look("man", SKINS, FACES + 1))
    assert pixels(portrait(wrapped, RED, 48)) == pixels(portrait(BARE, RED, 48))


def test_physiques_change_the_outline() -> None:
    agile, average, brutal, squat = (
        miniature(replace(BARE, physique=name), RED, INCH)
        for name in ("agile", "average", "brutal", "squat")
    )
    assert area(agile) < area(average) < area(brutal)
    assert squat.image.height < 0.85 * average.image.height


@pytest.mark.parametrize("part", PARTS)
def test_a_lost_part_is_gone_and_bleeds_only_with_gore(part: BodyPart) -> None:
    maimed = replace(BARE, missing=(part,))
    assert area(miniature(maimed, BLUE, INCH)) < area(miniature(BARE, BLUE, INCH))
    for gore in (True, False):
        assert shows(miniature(maimed, BLUE, 103.0, gore=gore), BLOOD) == gore
        assert shows(severed(BARE, part, BLUE, 103.0, 30, gore), BLOOD) == gore


def test_a_lost_arm_holds_nothing() -> None:
    maimed = replace(BARE, missing=("right_arm",))
    holding = replace(maimed, right_hand="axe")
    assert pixels(miniature(holding, RED, INCH)) == pixels(miniature(maimed, RED, INCH))


def test_the_legless_sit_on_the_base() -> None:
    box = miniature(replace(BARE, missing=("left_leg", "right_leg")), RED, INCH).rect((0, 0))
    assert -box.top < 1.9 * INCH
    assert 0 <= box.bottom < 0.4 * INCH


@pytest.mark.parametrize("art", names_in("gear"))
def test_every_item_shows_on_a_figure_and_fills_its_icon(art: str) -> None:
    if HELD in gear_sheet(art).parts:
        outfits = [replace(BARE, right_hand=art), replace(BARE, left_hand=art)]
    else:
        outfits = [replace(BARE, worn=(art,))]
    for outfit in outfits:
        assert pixels(miniature(outfit, RED, INCH)) != pixels(miniature(BARE, RED, INCH))
    assert area(loose_item(art, RED, INCH, 45)) > 50
    assert 54 <= max(icon(art, RED, 64).get_bounding_rect().size) < 64


def test_every_gradient_that_the_art_names_exists() -> None:
    sheets = [
        *map(gear_sheet, names_in("gear")),
        *map(figure_sheet, set(names_in("figure")) - {"paints"}),
    ]
    for part in (part for sheet in sheets for part in sheet.parts.values()):
        named = {rest.partition(")")[0] for rest in part.markup.split("url(#")[1:]}
        assert named <= part.gradients.keys()


def test_a_loose_item_points_right_and_turns_anticlockwise() -> None:
    art = mod('<path d="M98 100h4v120h-4z"/><circle cx="100" cy="100" r="20" fill="#ff00ff"/>')

    def tip(angle: int) -> pygame.Vector2:
        sprite = loose_item(art, BLUE, INCH, angle)
        mask = pygame.mask.from_threshold(sprite.image, BLUE, (6, 6, 6, 255))
        return pygame.Vector2(mask.centroid()) - sprite.anchor

    assert tip(0).x > 20
    assert tip(90).y < -20


def test_the_base_is_tilted_and_takes_the_seat_colour() -> None:
    sprite = base(BLUE, 100.0)
    solid = sprite.image.get_bounding_rect(250).move(-sprite.anchor[0], -sprite.anchor[1])
    assert (solid.left, solid.right, solid.top) == pytest.approx((-50, 50, -39), abs=2)
    assert shows(sprite, BLUE)


def test_a_mod_can_use_an_editors_gradients_and_its_own_page_size() -> None:
    art = mod(
        '<defs><linearGradient id="a"><stop offset="0" stop-color="#FF00FF"/></linearGradient>'
        '<linearGradient id="steel" xlink:href="#a"/></defs>'
        '<rect x="18" y="24" width="4" height="20" style="fill:url(#steel)"/>',
        'xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 40 64"',
    )
    sprite = loose_item(art, BLUE, 100.0, 0)
    assert sprite.image.size == pytest.approx((100, 20), abs=4)
    assert shows(sprite, BLUE)


@pytest.mark.parametrize(
    "art",
    [
        "halberd",
        "../figure/man",
        "<svg",
        "<svg>\ud800</svg>",
        mod(""),
        mod('<circle r="9"/>', 'viewBox="0 0 0 0"'),
        mod('<circle r="9"/>', 'viewBox="wide"'),
        mod('<circle r="1e30"/>'),
        mod("<g>" * 1500 + '<circle r="9"/>' + "</g>" * 1500),
        '<!DOCTYPE svg [<!ENTITY a "b">]>' + mod('<circle r="9"/>'),
    ],
    ids=range(10),
)
def test_art_that_cannot_be_drawn_becomes_a_sword(art: str) -> None:
    assert pixels(loose_item(art, RED, INCH, 0)) == pixels(loose_item("sword", RED, INCH, 0))


def test_an_unknown_name_gets_a_fitting_default() -> None:
    assert pixels(icon("battle_axe", RED, 48)) == pixels(icon("axe", RED, 48))
    unknown, leather = (replace(BARE, worn=(art,)) for art in ("jerkin", "light_armour"))
    assert pixels(miniature(unknown, RED, INCH)) == pixels(miniature(leather, RED, INCH))
