"""What monsters and the crowd mean to do."""

from typing import NamedTuple

from game.engine.point import Point
from game.engine.world import Entity, component


class Windup(NamedTuple):
    """Its aim is counted from the monster, so that the marks go wherever the monster is shoved."""

    blow: str
    across: int = 0
    down: int = 0


@component("trince.Intent")
class Intent:
    """On a monster, until it has acted. With no blow, it makes a plain attack unless it rests."""

    windups: tuple[Windup, ...] = ()
    rests: bool = False


@component("trince.Rhythm")
class Rhythm:
    """On a monster: how far it has got with its routine."""

    turns: int = 0
    tired: bool = False


@component("trince.Incoming")
class Incoming:
    """Something that the crowd is about to throw."""

    throw: str
    arena: Entity
    at: Point


@component("trince.TurnAhead")
class TurnAhead:
    """What is known of the turn in hand once its event phase is over."""

    drift: str = ""  # a direction
    quiet: bool = False  # the arena was empty
