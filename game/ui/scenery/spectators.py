"""The little people in the stands, each drawn in a few poses."""

from random import Random
from typing import Literal, NamedTuple, get_args

import pygame

from game.ui.scenery.canvas import Canvas, Colour, lit
from game.ui.sprite import Spot, Sprite
from game.ui.theme import GOLD, INK

View = Literal["front", "side", "back"]
Pose = Literal["sitting", "glancing", "waving", "cheering", "leaping"]
POSES: tuple[Pose, ...] = get_args(Pose)
KINDS = 20  # of spectator, in each view
PATRICIANS = 5  # the first few kinds, who wear the toga

TOGA = (242, 232, 210)
_PURPLE = (116, 52, 120)
_SKINS = ((240, 196, 156), (222, 166, 118), (196, 136, 90), (150, 98, 62), (108, 70, 48))
_HAIRS = ((44, 30, 24), (44, 30, 24), (84, 52, 30), (140, 74, 36), (196, 156, 84), (196, 190, 182))
_TUNICS = (
    (178, 68, 48),
    (74, 112, 152),
    (208, 158, 70),
    (104, 132, 84),
    (216, 196, 160),
    (140, 96, 64),
    (196, 112, 70),
    (70, 128, 126),
    (140, 84, 116),
    (146, 52, 48),
    (186, 166, 132),
)
_EDGE = 0.02
# The elbow and the hand of each arm, from its shoulder, with x leading away from the body.
_REST, _FIST = ((0.05, 0.15), (-0.05, 0.23)), ((0.11, -0.06), (0.08, -0.25))
_HIGH, _WIDE = ((0.06, -0.16), (0.04, -0.35)), ((0.1, -0.13), (0.17, -0.3))
_ARMS = {
    "sitting": (_REST, _REST),
    "glancing": (_REST, ((0.06, 0.14), (-0.07, 0.07))),
    "waving": (_REST, _FIST),
    "cheering": (_HIGH, _HIGH),
    "leaping": (_WIDE, _WIDE),
}


class Person(NamedTuple):
    skin: Colour
    hair: Colour
    cloth: Colour
    sash: Colour | None = None
    style: str = "short"
    kerchief: Colour | None = None


def _person(kind: int, rng: Random) -> Person:
    patrician = kind < PATRICIANS
    styles = ("short", "short", "bun", "bald", "beard", "wreath" if patrician else "veil", "long")
    return Person(
        rng.choice(_SKINS),
        rng.choice(_HAIRS),
        TOGA if patrician else lit(_TUNICS[kind % len(_TUNICS)], rng.uniform(0.9, 1.12)),
        rng.choice((_PURPLE, _TUNICS[0]) if patrician else (None, None, TOGA, _TUNICS[5])),
        rng.choice(styles),
        rng.choice((None, None, None, None, TOGA, (214, 62, 44))),
    )


def spectators(inch: float) -> tuple[Sprite, ...]:
    """Every pose of every kind: seen from the front, facing right, from behind, and facing left."""
    rng = Random(5)
    sprites = []
    for view in get_args(View):
        for kind in range(KINDS):
            person = _person(kind, rng)
            for pose in POSES:
                canvas = Canvas.around([(-0.42, -0.98), (0.42, 0.2)], 0, inch)
                paint_person(canvas, (0, 0), person, view, pose)
                sprites.append(canvas.sprite().trimmed())
    for image, (x, y) in sprites[KINDS * len(POSES) : 2 * KINDS * len(POSES)]:
        sprites.append(Sprite(pygame.transform.flip(image, True, False), (image.width - x, y)))
    return tuple(sprites)


def paint_person(canvas: Canvas, seat: Spot, person: Person, view: View, pose: Pose) -> None:
    standing = pose in ("cheering", "leaping")
    x, y = seat[0], seat[1] - (0.13 if standing else 0)
    turn = 0.06 if view == "side" else 0.0
    for side in (-1, 1):
        if standing or view != "back":
            knee = x + side * 0.07 + (0 if standing else turn * 2)
            canvas.rod(lit(person.skin, 0.8), [(knee, y), (knee, seat[1] + 0.12)], 0.07, _EDGE)
    shape = (-0.08, -0.37), (0.08, -0.37), (0.17, -0.3), (0.16 + turn, 0.02), (-0.17, 0.02)
    body = [(x + dx, y + dy) for dx, dy in (*shape, (-0.17, -0.3))]
    canvas.polygon(person.cloth, body)
    canvas.polygon(lit(person.cloth, 0.76), [*body[1:4], (x + 0.04, y + 0.02)])
    if person.sash:
        canvas.line(person.sash, [(x + 0.1, y - 0.34), (x - 0.13, y - 0.02)], 0.06)
    canvas.border(INK, body, _EDGE * 1.2)
    for side, arm in zip((-1, 1), _ARMS[pose], strict=True):
        shoulder = x + side * 0.14, y - 0.28
        elbow, hand = ((shoulder[0] + side * dx + turn / 2, shoulder[1] + dy) for dx, dy in arm)
        if person.kerchief and side == 1 and hand[1] < shoulder[1]:
            flap = (0, 0), (-0.03, -0.19), (-0.2, -0.12 if pose == "leaping" else -0.2), (-0.14, 0)
            canvas.polygon(person.kerchief, [(hand[0] + a, hand[1] + b) for a, b in flap], _EDGE)
        hidden = view == "back" and hand[1] > shoulder[1]
        limb = [shoulder, elbow] if hidden else [shoulder, elbow, hand]
        canvas.rod(person.skin, limb, 0.065, _EDGE)
        canvas.disc(lit(person.cloth, 1 - 0.14 * side), shoulder, 0.055)
    glance = -0.045 if pose == "glancing" else 0.0
    _paint_head(
        canvas, (x + turn / 2 + glance / 2, y - 0.46), person, view, turn + glance, standing
    )


def _paint_head(
    canvas: Canvas, centre: Spot, person: Person, view: View, turn: float, shouting: bool
) -> None:
    x, y = centre
    hair = {"bald": person.skin, "veil": lit(person.cloth, 1.25)}.get(person.style, person.hair)
    if person.style == "bun":
        canvas.disc(hair, (x - turn, y - 0.13), 0.06, ink=_EDGE)
    if person.style in ("long", "veil"):
        canvas.disc(hair, (x - turn / 2, y + 0.04), 0.135, 1.15, _EDGE)
    if view == "back":
        canvas.disc(person.skin, (x, y + 0.02), 0.11, ink=_EDGE)
    canvas.disc(hair, (x, y - 0.015), 0.12, ink=0 if view == "back" else _EDGE)
    canvas.disc(lit(hair, 1.16), (x - 0.035, y - 0.07), 0.055, 0.7)
    if view != "back":
        x += turn * 0.6
        canvas.disc(person.skin, (x, y + 0.03), 0.098, 0.92)
        if person.style == "beard":
            canvas.disc(hair, (x, y + 0.1), 0.075, 0.65)
        for side in (-1, 1):
            canvas.disc(INK, (x + turn * 0.4 + side * 0.04, y + 0.015), 0.016, 1.3)
        if shouting:
            canvas.disc((96, 24, 20), (x + turn * 0.4, y + 0.08), 0.03)
    if person.style == "wreath":
        leaves = [
            (centre[0] + dx, y + dy) for dx, dy in ((-0.11, -0.03), (0, -0.08), (0.11, -0.03))
        ]
        canvas.rod(GOLD, leaves, 0.045)
