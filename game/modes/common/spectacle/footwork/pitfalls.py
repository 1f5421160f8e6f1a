"""Nobody falls into the same pit twice, so a foe at its edge is not worth shoving for ever."""

from typing import Any

from game.engine.stored import stored
from game.engine.world import AnyWorld, Entity, Event, Namer, World, component
from game.modes.common.spectacle.footwork.table import footwork_of


@component("common.FallenInto")
class FallenInto:
    """Of a piece of terrain."""

    by: tuple[Entity, ...]


@stored("common.KeptClear")
class KeptClear(Event):
    piece: Entity

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} is wary of that {name(self.piece).lower()} now, and stops short."

    def caption(self) -> str:
        return "Not twice!"


def wary_of(world: AnyWorld, piece: Entity | None) -> tuple[Entity, ...]:
    """spectacle §1.8 Those whom it has had once, and will not have again."""
    fallen = world[FallenInto].get(piece) if piece else None
    return fallen.by if fallen else ()


def make_wary(world: World[Any], fighter: Entity, piece: Entity) -> None:
    """spectacle §1.8"""
    if footwork_of(world):
        world.put(piece, FallenInto((*wary_of(world, piece), fighter)))


def falls_in(world: World[Any], fighter: Entity, piece: Entity) -> bool:
    """spectacle §1.8 For one who meets a pit or a brazier: whether they suffer it."""
    if fighter in wary_of(world, piece):
        world.emit(KeptClear(fighter, piece))
        return False
    make_wary(world, fighter, piece)
    return True
