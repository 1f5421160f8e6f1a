"""What monsters have lost, and where it has got to."""

from typing import NamedTuple

from game.engine.point import Point
from game.engine.world import Entity, component


class Severed(NamedTuple):
    entity: Entity
    part: str
    at: Point


@component("trince.Losses")
class Losses:
    """On a monster."""

    parts: tuple[Severed, ...] = ()
    weapon: bool = False


@component("trince.FallenWeapon")
class FallenWeapon:
    """It has a Position while it lies on the sand."""

    id: str
    arena: Entity
    uses: int


@component("trince.Wielding")
class Wielding:
    """On a warrior."""

    weapon: Entity
