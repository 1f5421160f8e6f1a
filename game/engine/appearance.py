"""What things look like, as plain data. The window turns it into pictures.

An `art` string names a part in `assets/`, or is itself the text of a mod's SVG.
"""

from typing import Literal

from game.engine.point import Point
from game.engine.values import value

BodyPart = Literal["head", "right_arm", "left_arm", "right_leg", "left_leg"]
CreaturePart = Literal["arm", "leg", "wing", "sting", "head"]
Light = Literal["noon", "dawn", "dusk", "night"]
Posture = Literal["standing", "stunned", "down", "dead"]
# Terrain that the window paints itself, to fit any footprint.
PaintedTerrain = Literal["pillar", "low_wall", "spike_pit", "brazier", "lever", "portcullis"]

BARE_HEAD = "bare_head"  # among what is worn, it takes off the helmet that a look comes with


@value
class Look:
    """A person (`man`, `woman`) or a creature's art. Skins and faces wrap round."""

    body: str = "man"
    skin: int = 0
    face: int = 0


@value
class Outfit:
    """Everything that picks the parts of a miniature."""

    look: Look
    physique: str = "average"
    missing: tuple[BodyPart, ...] = ()
    right_hand: str | None = None
    left_hand: str | None = None
    worn: tuple[str, ...] = ()
    disabled: tuple[BodyPart, ...] = ()  # limbs that are still there, but of no use


@value
class Ground:
    """The sand and its wall, centred on the origin."""

    shape: Literal["oval", "square"]
    width: float
    depth: float
    gates: tuple[Point, ...]  # the middle of each gate, on the wall
    gate_width: float = 2.0
    squares: int = 0  # along each side, where the sand is ruled into a grid
    light: Light = "noon"


@value
class Footprint:
    """All ground within `radius` of the line from `start` to `end`; a disc if they are equal."""

    start: Point
    end: Point
    radius: float
