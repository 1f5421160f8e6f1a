"""A thrown weapon stays out of its thrower's hand for the rest of the turn."""

from typing import Any

from game.engine.rules import Round
from game.engine.world import Entity, World, component
from game.modes.common.spectacle.footwork import words
from game.modes.common.spectacle.footwork.table import footwork_of


@component("common.LastThrown")
class LastThrown:
    by: Entity
    round: int


def note_thrown(world: World[Any], thrower: Entity, item: Entity) -> None:
    """spectacle §1.7"""
    if footwork_of(world):
        world.put(item, LastThrown(thrower, world.fact(Round).number))


def why_not_yet(world: World[Any], fighter: Entity, item: Entity) -> str:
    """spectacle §1.7 Empty unless they threw it in this turn."""
    thrown = world[LastThrown].get(item)
    too_soon = thrown and thrown == LastThrown(fighter, world.fact(Round).number)
    return words.JUST_THROWN if too_soon else ""
