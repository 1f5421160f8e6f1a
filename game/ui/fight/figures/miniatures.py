"""A scene's figures as pictures, whether they are people or creatures."""

from typing import cast, get_args

import pygame

from game.engine.appearance import BodyPart, CreaturePart, Posture
from game.engine.scene import Figure
from game.ui.art import creatures, figures
from game.ui.art.figures import Pose
from game.ui.colours import Colour
from game.ui.picture_cache import picture_cache
from game.ui.sprite import Sprite
from game.ui.theme import seat_colour

PEOPLE = ("woman", "man")
_TOWERING = 1.35
_POSES: dict[Posture, Pose] = {"stunned": "stunned", "down": "down", "dead": "dead"}


def pose_of(figure: Figure, acting: Pose | None) -> Pose:
    """Those on the ground stay there, whatever an animation asks of them."""
    if figure.posture in ("down", "dead"):
        return _POSES[figure.posture]
    return acting or _POSES.get(figure.posture) or ("guard" if figure.locked_with else "stand")


def miniature(
    figure: Figure, inch: float, pose: Pose, gore: bool, left: bool = False, off_hand: bool = False
) -> Sprite:
    outfit = figure.outfit
    if outfit.look.body not in PEOPLE:
        size = _TOWERING if outfit.physique == "towering" else 1
        bleeds = gore and not figure.bloodless
        return creatures.creature(outfit.look.body, inch * size, pose, left, figure.lost, bleeds)
    off_hand = off_hand and pose in ("wind_up", "strike")
    return figures.miniature(outfit, seat_colour(figure.seat), inch, pose, left, gore, off_hand)


def severed(
    owner: Figure, part: BodyPart | CreaturePart, inch: float, angle: int, gore: bool
) -> Sprite:
    """A part as it lies on the sand, turned anticlockwise by degrees."""
    body = owner.outfit.look.body
    if body in PEOPLE and part in get_args(BodyPart):
        colour = seat_colour(owner.seat)
        return figures.severed(owner.outfit, cast(BodyPart, part), colour, inch, angle, gore)
    return creatures.severed(body, part, inch, angle, gore and not owner.bloodless)


@picture_cache(maxsize=16)
def resized(sprite: Sprite, size: float) -> Sprite:
    """Far quicker than to paint it again."""
    image, (x, y) = sprite
    return Sprite(pygame.transform.smoothscale_by(image, size), (x * size, y * size))


@picture_cache(maxsize=32)
def rimmed(sprite: Sprite, colour: Colour, width: int, size: float) -> Sprite:
    """With a line of colour round it, which parts it from whoever is behind."""
    shape = pygame.transform.smoothscale_by(sprite.image, size)
    shape.set_alpha(255)
    picture = shape.copy()
    shape.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_ADD)
    image = pygame.Surface(shape.get_rect().inflate(2 * width, 2 * width).size, pygame.SRCALPHA)
    for turn in range(0, 360, 45):
        image.blit(shape, round(width * (pygame.Vector2(1, 0).rotate(turn) + pygame.Vector2(1))))
    image.blit(picture, (width, width))
    return Sprite(image, (sprite.anchor[0] * size + width, sprite.anchor[1] * size + width))


def portrait(figure: Figure, size: int) -> pygame.Surface:
    if figure.outfit.look.body not in PEOPLE:
        return creatures.creature_portrait(figure.outfit.look.body, size)
    return figures.portrait(figure.outfit, seat_colour(figure.seat), size)
