"""What stands on an arena's floor."""

from typing import NamedTuple

from game.engine.point import Point
from game.engine.world import Entity, component


class Piece(NamedTuple):
    entity: Entity
    kind: str
    at: Point


class Obstacles(NamedTuple):
    """The squares whose pieces block walking, block sight, and hurt whoever walks on them."""

    walking: frozenset[Point] = frozenset()
    sight: frozenset[Point] = frozenset()
    dangers: frozenset[Point] = frozenset()


@component("trince.Scenery")
class Scenery:
    """On an arena."""

    layout: str
    release: int  # the one that it was set for
    pieces: tuple[Piece, ...]
    obstacles: Obstacles
    lever_ready_on: int = 0  # the turn


@component("trince.InPit")
class InPit:
    """On a monster that was swallowed, and so leaves no body."""
