"""Striking from beyond base contact, and who can strike back."""

from game.board.terrain import first_in_line, tall_things
from game.engine.body import Base, place
from game.engine.point import Point
from game.engine.world import Entity
from game.modes.common.contact import TOUCH, gap
from game.modes.common.slides import MISSILE_RADIUS
from game.modes.ott.fighters import weapon_row, weapons_of
from game.modes.ott.ruleset import OttWorld


def reach_of(world: OttWorld, fighter: Entity) -> float:
    """§10.1 That of their longest weapon, from base to base."""
    if not world.rules.has_reach:
        return 0
    return max([weapon_row(world, item).reach for item in weapons_of(world, fighter)], default=0)


def strikes_from_afar(world: OttWorld, attacker: Entity, defender: Entity) -> bool:
    """§10.1 The bases do not touch, but the attacker's weapon reaches."""
    reach = reach_of(world, attacker)
    return bool(reach) and TOUCH < gap(world, attacker, defender) <= reach + TOUCH


def weapons_that_reach(world: OttWorld, fighter: Entity, foe: Entity) -> list[Entity]:
    """§10.1"""
    apart = gap(world, fighter, foe) - TOUCH
    return [item for item in weapons_of(world, fighter) if weapon_row(world, item).reach >= apart]


def is_clear_from(world: OttWorld, spot: Point, attacker: Entity, defender: Entity) -> bool:
    """§10.2 What would block a throw blocks a weapon's reach."""
    end = place(world, defender).toward(spot, world[Base][defender].radius)
    return not first_in_line(tall_things(world, attacker, defender), spot, end, MISSILE_RADIUS)
