"""Gladiator miniatures, their bases, their portraits and their lost parts.

Every picture is cached and shared: copy one before drawing on it.
"""

import math
from dataclasses import replace

import pygame

from game.engine.appearance import BodyPart, Outfit
from game.ui.art.paint import UNITS, Transform, bounds, paint
from game.ui.art.poses import Pose, stance
from game.ui.art.rig import FACES, Rig
from game.ui.art.sheets import figure_sheet
from game.ui.art.svg import rasterise
from game.ui.art.tints import SKINS, tinted, tints_for
from game.ui.camera import TILT
from game.ui.colours import Colour
from game.ui.picture_cache import picture_cache
from game.ui.sprite import Sprite

__all__ = ["FACES", "SKINS", "Pose", "base", "miniature", "portrait", "severed"]

# How far a portrait shows below and above the neck. It draws back for a crest, up to a point.
_CHEST, _LEAST_HEADROOM, _MOST_HEADROOM = 24, 62, 92


@picture_cache(maxsize=112)
def miniature(
    outfit: Outfit,
    colour: Colour,
    inch: float,
    pose: Pose = "stand",
    facing_left: bool = False,
    gore: bool = True,
    off_hand: bool = False,
) -> Sprite:
    """A figure without its base, anchored between its feet. `off_hand` attacks with the left."""
    rig = Rig(outfit, gore)
    scale = inch / UNITS
    view = Transform.at((0, 0), 0, -scale if facing_left else scale, scale)
    return paint(rig.figure(stance(pose, off_hand, outfit.missing)), rig.tints(colour), view)


@picture_cache(maxsize=64)
def base(colour: Colour, inch: float, radius: float = 0.5) -> Sprite:
    """A round base with its shadow, anchored at the centre of its top."""
    part = figure_sheet("base").parts["base"]
    wide = 2 * radius * inch / UNITS
    tall = wide * TILT
    x, y = math.ceil(-part.box.left * wide) + 1, math.ceil(-part.box.top * tall) + 1
    markup = part.placed(f"translate({x} {y}) scale({wide:f} {tall:f})")
    size = x + math.ceil(part.box.right * wide) + 1, y + math.ceil(part.box.bottom * tall) + 1
    return Sprite(rasterise(tinted(markup, tints_for(colour)), size), (x, y))


def portrait(outfit: Outfit, colour: Colour, size: int) -> pygame.Surface:
    """Head and shoulders on a clear square. It shows who this is, so it is always whole."""
    whole = replace(outfit, missing=(), disabled=(), right_hand=None, left_hand=None)
    return _portrait(whole, colour, size)


@picture_cache(maxsize=96)
def _portrait(outfit: Outfit, colour: Colour, size: int) -> pygame.Surface:
    rig = Rig(outfit)
    standing = stance("stand", off_hand=False, missing=())
    layers = rig.figure(standing)
    neck = rig.head_transform(standing)
    headroom = min(max(neck.y - bounds(layers, Transform()).top, _LEAST_HEADROOM), _MOST_HEADROOM)
    scale = size / (headroom + _CHEST)
    view = Transform.at((size / 2 - neck.x * scale, (headroom - neck.y) * scale), 0, scale, scale)
    square = pygame.Surface((size, size), pygame.SRCALPHA)
    shown = [layer for layer in layers if bounds([layer], view).top < size]
    paint(shown, rig.tints(colour), view).draw(square, (0, 0))
    return square


@picture_cache(maxsize=512)
def severed(
    outfit: Outfit, part: BodyPart, colour: Colour, inch: float, angle: int, gore: bool = True
) -> Sprite:
    """A limb or head, turned anticlockwise by degrees and anchored at its centre."""
    image = pygame.transform.rotozoom(_piece(outfit, part, colour, inch * 2, gore), angle, 0.5)
    return Sprite(image).trimmed().centred()


@picture_cache(maxsize=16)
def _piece(
    outfit: Outfit, part: BodyPart, colour: Colour, inch: float, gore: bool
) -> pygame.Surface:
    """Painted once and then turned, since five may be spinning through the air together."""
    rig = Rig(outfit, gore)
    return paint(rig.piece(part), rig.tints(colour), Transform.to_scale(inch)).image
