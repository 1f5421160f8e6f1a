"""What a fight, and the things it is fought round, leave on the sand."""

from math import cos, pi, sin, tau
from random import Random
from typing import Literal

import numpy as np
import pygame

from game.engine.appearance import Footprint
from game.ui.camera import TILT
from game.ui.picture_cache import picture_cache
from game.ui.scenery.canvas import Canvas, Colour, arc
from game.ui.scenery.light import Sky
from game.ui.scenery.solids import ends, outline
from game.ui.sprite import Spot, Sprite

MarkKind = Literal["blood", "scuff", "step", "scorch"]

_BLOOD, _CLOT, _SHEEN = (158, 26, 24, 226), (122, 16, 20, 236), (208, 72, 58, 230)
_HOLLOW, _RIDGE = (128, 88, 48), (255, 234, 188)
_SOOT = (40, 26, 20)


def _polar(radius: float, angle: float) -> Spot:
    return radius * cos(angle), radius * sin(angle) * TILT


def _blot(radius: float, rough: float, rng: Random) -> list[Spot]:
    waves = [(lobes, rng.uniform(0, tau), rng.uniform(0.3, 1) * rough) for lobes in (2, 3, 5, 8)]
    angles = (tau * step / 40 for step in range(40))
    return [
        _polar(radius * (1 + sum(depth * sin(n * a + shift) for n, shift, depth in waves)), a)
        for a in angles
    ]


def _paint_blood(canvas: Canvas, rng: Random) -> None:
    heading = rng.uniform(0, tau)
    for _ in range(11):
        angle, far = rng.gauss(heading, 1.2), rng.uniform(0.3, 0.68)
        drop = rng.uniform(0.03, 0.1) * (1 - far)
        if far < 0.48:
            streak = [_polar(0.2, angle - 0.3), _polar(far, angle), _polar(0.2, angle + 0.3)]
            canvas.polygon(_BLOOD, streak)
        canvas.disc(_BLOOD, _polar(far, angle), drop + 0.008, TILT)
    canvas.polygon(_BLOOD, _blot(0.27, 0.12, rng))
    canvas.polygon(_CLOT, _blot(0.17, 0.14, rng))
    canvas.disc(_SHEEN, (-0.08, -0.07), 0.05, 0.45)


def _paint_scuff(canvas: Canvas, rng: Random) -> None:
    heading = rng.uniform(0, tau)
    for groove in range(5):
        x, y = _polar((groove - 2) * 0.11, heading + pi / 2)
        turn, reach = heading + rng.uniform(-0.2, 0.2), rng.uniform(0.25, 0.5)
        heel, toe = _polar(-reach * rng.uniform(0.5, 1), turn), _polar(reach, turn)
        width = rng.uniform(0.03, 0.06)
        for colour, shift in (((*_RIDGE, 120), 0.03), ((*_HOLLOW, rng.randint(50, 90)), 0)):
            skid = [heel, *arc(toe, width, turn - pi / 2, turn + pi / 2)]
            canvas.polygon(colour, [(x + a + shift, y + b + shift) for a, b in skid])
    for _ in range(12):
        clod = _polar(rng.uniform(0.42, 0.7), rng.gauss(heading, 0.4))
        canvas.disc((*_HOLLOW, 100), clod, rng.uniform(0.012, 0.025))


def _paint_step(canvas: Canvas, rng: Random) -> None:
    heading = rng.uniform(0, pi)
    for side in (-1, 1):
        x, y = _polar(side * 0.13, heading + 1.0)
        dx, dy = _polar(0.07, heading)
        for colour, shift in (((*_RIDGE, 84), 0.022), ((*_HOLLOW, 54), 0)):
            canvas.disc(colour, (x + dx + shift, y + dy + shift), 0.062, TILT)
            canvas.rod(colour, [(x + shift, y + shift), (x - dx + shift, y - dy + shift)], 0.075)


def _paint_scorch(canvas: Canvas, rng: Random) -> None:
    for ring in range(7):
        canvas.polygon((*_SOOT, 16 + 24 * ring), _blot(0.56 - 0.065 * ring, 0.08, rng))
    for _ in range(10):
        cinder = _polar(rng.uniform(0.1, 0.66), rng.uniform(0, tau))
        canvas.disc((*_SOOT, 200), cinder, rng.uniform(0.012, 0.03))


_MARKS = {
    "blood": (_paint_blood, _BLOOD),
    "scuff": (_paint_scuff, _HOLLOW),
    "step": (_paint_step, _HOLLOW),
    "scorch": (_paint_scorch, _SOOT),
}


def mark_sprite(kind: MarkKind, inch: float, rng: Random) -> Sprite:
    paint, fringe = _MARKS[kind]
    canvas = Canvas.around([(-0.75, -0.6), (0.75, 0.6)], 0, inch, fringe=fringe)
    paint(canvas, rng)
    return canvas.sprite()


def shadow_sprite(art: str, footprint: Footprint, height: float, inch: float, sky: Sky) -> Sprite:
    """Anchored, like the terrain itself, at the middle of its footprint."""
    radius = footprint.radius
    x, y = sky.cast[0] * height, sky.cast[1] * height
    foot = outline(footprint, radius + 0.07)
    canvas = Canvas.around(foot + [(a + x, b + y) for a, b in foot], 0.4, inch, fringe=sky.shadow)
    for step in range(25):
        dx, dy = x * step / 24, y * step / 24
        if art == "portcullis":
            # The grille moves, so only the posts cast a shadow that lasts.
            for a, b in ends(footprint):
                canvas.disc(sky.shadow, (a + dx, b + dy), 0.2, TILT)
        else:
            waist = 0.95 if footprint.start != footprint.end else 0.7 if step < 22 else 0.84
            canvas.polygon(
                sky.shadow, [(a + dx, b + dy) for a, b in outline(footprint, radius * waist)]
            )
    if art != "portcullis":
        canvas.polygon(sky.shadow, foot)
    image, anchor = canvas.sprite()
    return Sprite(pygame.transform.box_blur(image, max(1, round(inch * 0.05))), anchor)


@picture_cache(maxsize=4)
def glow_sprite(colour: Colour, reach: float) -> Sprite:
    """A pool of firelight, `reach` pixels in radius, with the colour's alpha at its heart."""
    size = max(2, round(reach * 2)), max(2, round(reach * 2 * TILT))
    image = pygame.Surface(size, pygame.SRCALPHA)
    image.fill(colour)
    away = np.hypot(np.linspace(-1, 1, size[0])[:, None], np.linspace(-1, 1, size[1]))
    pygame.surfarray.pixels_alpha(image)[:] = colour[3] * np.maximum(1 - away**2, 0) ** 3
    return Sprite(image, (size[0] / 2, size[1] / 2))
