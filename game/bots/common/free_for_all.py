"""Each side's chance in a fight of many, given how strong each fighter is."""

from collections.abc import Mapping
from typing import Any

from game.engine.body import Fighter, enemies, place
from game.engine.world import AnyWorld, Entity, World
from game.modes.common.beasts.hunting import prey_of
from game.modes.common.beasts.state import is_beast
from game.modes.common.contact import foes

_LONGEST_ODDS = 0.98
# How much of a fight to the death it is to be the nearest enemy of someone who is free to come.
_HUNTED, _HUNTED_FROM_AFAR = 0.8, 0.3
_NEAR, _FAR = 8.0, 20.0  # inches
_BOUND_TO_FIGHT = 0.6  # the most that others are thought to get by keeping out of it


def strength_from(chance: float) -> float:
    """Given the chance of outlasting some one yardstick."""
    chance = min(_LONGEST_ODDS, max(1 - _LONGEST_ODDS, chance))
    return chance / (1 - chance)


def side_of(world: AnyWorld, seat: int) -> int:
    return world.rules.setup.seats[seat].side


def share_of(world: AnyWorld, seat: int, strengths: Mapping[Entity, float], aloof: bool) -> float:
    """Strength counts for only as much as is likely to come through the fights at hand.

    With `aloof`, the seat's own fighter picks no fight, and gains by being nobody's nearest enemy.
    A beast wears down its foes and its prey, but has no share unless it is all there is to beat.
    """
    fighters, side = world[Fighter], side_of(world, seat)
    lasting = dict.fromkeys(strengths, 1.0)
    for fighter, strength in strengths.items():
        for foe in foes(world, fighter):
            lasting[foe] *= strengths[foe] / (strengths[foe] + strength)
        if (
            (aloof or is_beast(world, fighter))
            and fighters[fighter].seat != seat
            and (hunt := _hunt(world, fighter))
        ):
            prey, threat = hunt
            lasting[prey] *= (strengths[prey] / (strengths[prey] + strength)) ** threat
    ours = theirs = 0.0
    has_rivals = any(other.side != side for other in world.rules.setup.seats)
    for fighter, strength in strengths.items():
        weight = strength * lasting[fighter]
        if not (foes(world, fighter) or (aloof and fighters[fighter].seat == seat)):
            weight = min(weight, strength * _BOUND_TO_FIGHT)
        if fighters[fighter].side == side:
            ours += weight
        elif not (has_rivals and is_beast(world, fighter)):
            theirs += weight
    return ours / (ours + theirs) if ours else 0.0


def _hunt(world: World[Any], fighter: Entity) -> tuple[Entity, float] | None:
    at = place(world, fighter)
    wanted = [prey_of(world, fighter)] if is_beast(world, fighter) else enemies(world, fighter)
    gaps = [(at.distance(place(world, enemy)), enemy) for enemy in wanted if enemy]
    if foes(world, fighter) or not gaps:
        return None
    gap, prey = min(gaps)
    afar = min(1.0, max(0.0, (gap - _NEAR) / (_FAR - _NEAR)))
    return prey, _HUNTED + afar * (_HUNTED_FROM_AFAR - _HUNTED)
