"""The perils' pictures, and the beasts that come out of the cage."""

from typing import get_args

import pygame
import pytest

from game.ui.art.creatures import creature, creature_portrait
from game.ui.art.figures import Pose
from game.ui.art.perils import FRAMES, STEPS, peril, peril_icon
from game.ui.art.svg import names_in

INCH = 30.0
PERILS = names_in("perils")


def pixels(sprite):
    return pygame.image.tobytes(sprite.image, "RGBA")


def box(sprite):
    """Round the anchor, in inches."""
    x, y = sprite.anchor
    return pygame.FRect(-x / INCH, -y / INCH, sprite.image.width / INCH, sprite.image.height / INCH)


@pytest.mark.parametrize("art", PERILS)
def test_every_peril_stands_over_its_spot_and_moves(art):
    still = peril(art, INCH)
    assert box(still).inflate(0, 1).collidepoint(0, 0)
    assert 1 < box(still).width < 5.2
    assert pixels(peril(art, INCH, STEPS, 1)) != pixels(still)


def test_every_peril_fills_an_icon_of_its_own():
    icons = [peril_icon(art, 32) for art in PERILS]
    assert len({pygame.image.tobytes(icon, "RGBA") for icon in icons}) == len(PERILS) >= 6
    assert all(max(icon.get_bounding_rect().size) >= 27 for icon in icons)


def test_the_gallop_is_a_loop():
    frames = [pixels(peril("chariot", INCH, frame=frame)) for frame in range(FRAMES + 1)]
    assert len(set(frames)) == FRAMES
    assert frames[-1] == frames[0]


@pytest.mark.parametrize("facing_left", [False, True])
def test_a_pillar_topples_the_way_it_faces(facing_left):
    fallen = box(peril("cracked_pillar", INCH, STEPS, facing_left=facing_left))
    assert fallen.width > 2 * fallen.height
    assert (fallen.centerx < 0) == facing_left


def test_the_leaves_of_a_trapdoor_stay_within_its_rim():
    rim = box(peril("trapdoor", INCH, parts=("rim",)))
    assert all(box(peril("trapdoor", INCH, step)) == rim for step in (0, STEPS // 2, STEPS))


def test_an_unlit_flame_shows_nothing():
    assert not peril("fire_vent", INCH, parts=("flame",)).image.get_bounding_rect()


@pytest.mark.parametrize("art", ["lion", "boar", "bear"])
def test_a_beast_fits_the_cage_and_passes_under_its_gate(art):
    beast = box(creature(art, INCH))
    assert box(peril("cage", INCH)).contains(beast)
    assert box(peril("cage", INCH, STEPS, parts=("gate",))).bottom < beast.top + 0.1


@pytest.mark.parametrize("art", ["lion", "boar", "bear"])
def test_a_beast_has_every_pose_and_a_portrait(art):
    poses = get_args(Pose)
    assert len({pixels(creature(art, INCH, pose)) for pose in poses}) == len(poses) > 1
    assert pygame.mask.from_surface(creature_portrait(art, 32)).count() > 32 * 32 / 3
