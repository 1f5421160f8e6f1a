"""A scene's figures as pictures, whether they are people or creatures."""

import pygame

from game.engine.appearance import Posture
from game.engine.scene import Figure
from game.ui.art import creatures, figures
from game.ui.art.figures import Pose
from game.ui.sprite import Sprite
from game.ui.theme import seat_colour

PEOPLE = ("woman", "man")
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
        return creatures.creature(outfit.look.body, inch, pose, left)
    off_hand = off_hand and pose in ("wind_up", "strike")
    return figures.miniature(outfit, seat_colour(figure.seat), inch, pose, left, gore, off_hand)


def portrait(figure: Figure, size: int) -> pygame.Surface:
    if figure.outfit.look.body not in PEOPLE:
        return creatures.creature_portrait(figure.outfit.look.body, size)
    return figures.portrait(figure.outfit, seat_colour(figure.seat), size)
