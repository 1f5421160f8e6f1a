"""What stands on an arena's floor."""

from typing import NamedTuple

from game.engine.point import Point
from game.engine.world import Entity, component


class Piece(NamedTuple):
    entity: Entity
    kind: str
    at: Point


@component("trince.Scenery")
class Scenery:
    """On an arena."""

    layout: str
    release: int  # the one that it was set for
    pieces: tuple[Piece, ...]
    lever_ready_on: int = 0  # the turn


@component("trince.InPit")
class InPit:
    """On a monster that was swallowed, and so leaves no body."""
