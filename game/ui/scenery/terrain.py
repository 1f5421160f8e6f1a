"""Pictures of the things that stand on the sand."""

from functools import lru_cache
from math import cos, sin, sqrt
from random import Random
from typing import NamedTuple, Self

import pygame

from game.engine.appearance import Footprint
from game.engine.point import Point
from game.engine.scene import Fixture
from game.ui.art.terrain import lie_of, lying, standing
from game.ui.camera import TILT
from game.ui.picture_cache import picture_cache
from game.ui.scenery.barriers import paint_low_wall, paint_portcullis
from game.ui.scenery.canvas import Canvas
from game.ui.scenery.fire import FRAMES, frame_at, paint_flame
from game.ui.scenery.props import paint_brazier, paint_lever, paint_pillar, paint_spike_pit
from game.ui.scenery.solids import HEIGHTS, centred, lifted, outline
from game.ui.sprite import Sprite

_BURNING = ("brazier", "burning_sand")
_STEPS = 12  # pictures of a lever or a portcullis between down and up
_TALLEST, _OVERHANG = 2.2, 1.25  # with the margin, room for anything that is drawn
_ANY_LENGTH = "low_wall", "portcullis", "spike_pit"
_MOST_IN_A_ROW = 40
_GOLDEN_ANGLE = 2.4  # radians; points that turn by it spread evenly


class Prop(NamedTuple):
    """All that a piece's picture and shadow depend on."""

    art: str
    footprint: Footprint
    flat: bool = False  # for a drawing that does not say

    @classmethod
    def of(cls, fixture: Fixture) -> Self:
        return cls(fixture.picture, fixture.footprint, fixture.flat)

    @property
    def lie(self) -> str:
        """`flat` on the sand, a `band` from end to end, or `standing`."""
        if self.art in HEIGHTS:
            return "standing" if HEIGHTS[self.art] else "flat"
        if (said := lie_of(self.art)) in ("flat", "band", "standing"):
            return said
        is_round = self.footprint.start == self.footprint.end
        return "flat" if self.flat else "standing" if is_round else "band"

    @property
    def height(self) -> float:
        """Inches, for its shadow."""
        by_lie = {"flat": 0.0, "band": 0.4, "standing": min(2.5, 2.2 * self.footprint.radius)}
        return HEIGHTS.get(self.art, by_lie[self.lie])


def terrain_sprite(prop: Prop, inch: float, now: float = 0.0, raised: float = 0.0) -> Sprite:
    """Anchored at the middle of the footprint, on the ground."""
    step = 0
    if prop.art in _BURNING:
        step = frame_at(now)
    elif prop.art in ("lever", "portcullis"):
        step = round(min(max(raised, 0), 1) * _STEPS)
    return _sprite(_at_the_origin(prop), inch, step)


def paint_ahead(prop: Prop, inch: float) -> None:
    """Every frame of a fire, each of which would stall the frame that first showed it."""
    for step in range(FRAMES if prop.art in _BURNING else 0):
        _sprite(_at_the_origin(prop), inch, step)


@lru_cache(maxsize=128)
def _at_the_origin(prop: Prop) -> Prop:
    return prop._replace(footprint=centred(prop.footprint))


@picture_cache(maxsize=256)
def _sprite(prop: Prop, inch: float, step: int) -> Sprite:
    art, footprint, lie = prop.art, prop.footprint, prop.lie
    if lie == "standing" and footprint.start != footprint.end and art not in _ANY_LENGTH:
        one = prop._replace(footprint=Footprint(Point(0, 0), Point(0, 0), footprint.radius))
        return _row_of(_sprite(one, inch, step), footprint, inch)
    if art in HEIGHTS:
        return _painted(art, footprint, inch, step)
    if lie == "standing":
        return standing(art, footprint.radius, inch)
    if art == "burning_sand":
        return _in_flames(_sprite_of_embers(footprint, inch), footprint, inch, step)
    image = lying(art, footprint, inch, whole=lie == "band").image
    # A pillar's foot is at the end that it fell from.
    if art == "fallen_pillar" and footprint.end.y == footprint.start.y:
        image = pygame.transform.flip(image, footprint.end.x < footprint.start.x, False)
    return Sprite(image).centred()


@picture_cache(maxsize=8)
def _sprite_of_embers(footprint: Footprint, inch: float) -> Sprite:
    return lying("burning_sand", footprint, inch, whole=False)


def _in_flames(embers: Sprite, footprint: Footprint, inch: float, frame: int) -> Sprite:
    canvas = Canvas.around(outline(footprint, footprint.radius), 0.8, inch, fringe=(200, 90, 24))
    scatter, radius = Random(0), footprint.radius
    count = min(
        _MOST_IN_A_ROW, round(4 * radius * (1 + radius + footprint.end.distance(footprint.start)))
    )
    feet = []
    for flame in range(count):
        x, y = footprint.start.blend(footprint.end, scatter.random())
        out, angle = 0.75 * radius * sqrt((flame + 0.5) / count), _GOLDEN_ANGLE * flame
        feet.append((x + out * cos(angle), (y + out * sin(angle)) * TILT))
    for flame, foot in enumerate(sorted(feet, key=lambda foot: foot[1])):
        paint_flame(canvas, foot, 0.17, scatter.uniform(0.4, 0.75), (frame + 5 * flame) % FRAMES)
    flames = canvas.sprite()
    image = pygame.Surface(flames.image.size, pygame.SRCALPHA)
    embers.draw(image, flames.anchor)
    image.blit(flames.image, (0, 0))
    return Sprite(image, flames.anchor).trimmed()


def _row_of(one: Sprite, footprint: Footprint, inch: float) -> Sprite:
    """Something round, side by side from one end of a long piece to the other."""
    far, near = sorted((footprint.start, footprint.end), key=lambda end: end.y)
    gaps = min(_MOST_IN_A_ROW, max(1, round(far.distance(near) / (2 * footprint.radius))))
    places = [far.blend(near, index / gaps) for index in range(gaps + 1)]
    boxes = [one.rect((x * inch, y * TILT * inch)) for x, y in places]
    whole = boxes[0].unionall(boxes)
    image = pygame.Surface(whole.size, pygame.SRCALPHA)
    one.image.set_alpha(255)
    image.blits([(one.image, box.move(-whole.x, -whole.y)) for box in boxes])
    return Sprite(image, (-whole.x, -whole.y))


def _painted(art: str, footprint: Footprint, inch: float, step: int) -> Sprite:
    foot = outline(footprint, footprint.radius)
    canvas = Canvas.around(foot + lifted(foot, _TALLEST), _OVERHANG, inch)
    match art:
        case "pillar":
            paint_pillar(canvas, footprint.radius)
        case "low_wall":
            paint_low_wall(canvas, footprint)
        case "spike_pit":
            paint_spike_pit(canvas, footprint)
        case "brazier":
            paint_brazier(canvas, footprint.radius, step)
        case "lever":
            paint_lever(canvas, footprint.radius, step / _STEPS)
        case "portcullis":
            paint_portcullis(canvas, footprint, step / _STEPS)
    return canvas.sprite().trimmed()
