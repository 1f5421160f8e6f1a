"""Crowd Favour: one track between two sides, in the bouts that have it."""

from dataclasses import replace

from game.engine.body import Fighter
from game.engine.world import FIGHT, Entity
from game.modes.common.beasts.state import is_beast
from game.modes.warhammer import words
from game.modes.warhammer.components import Crowd, Footing
from game.modes.warhammer.events import Swayed, TrickCameOff
from game.modes.warhammer.ruleset import WarhammerWorld


def favour_of(world: WarhammerWorld, fighter: Entity) -> int:
    """schools §7.1"""
    crowd = world[Crowd].get(FIGHT)
    return crowd.lean * _sign(world, fighter) if crowd else 0


def move_favour(world: WarhammerWorld, fighter: Entity, amount: int, why: str) -> None:
    """schools §7.1, schools §7.2"""
    if not world.rules.with_favour or is_beast(world, fighter):
        return
    before, reach = favour_of(world, fighter), world.rules.warhammer.bout.favour.reach
    now = max(-reach, min(reach, before + amount))
    if now != before:
        world.put(FIGHT, Crowd(now * _sign(world, fighter)))
        world.emit(Swayed(fighter, now - before, now, why))


def trick_comes_off(world: WarhammerWorld, fighter: Entity, trick: str) -> None:
    """schools §7.4 Only a fighter's first in each round moves the track."""
    world.emit(TrickCameOff(fighter, trick))
    if world.rules.with_favour and not world[Footing][fighter].applauded:
        world.put(fighter, replace(world[Footing][fighter], applauded=True))
        move_favour(world, fighter, world.rules.warhammer.bout.favour.trick, words.FOR_A_TRICK)


def penalise_backing_away(world: WarhammerWorld, fighter: Entity) -> None:
    """schools §7.5"""
    footing = world[Footing][fighter]
    if footing.gave_ground and not footing.attacked:
        move_favour(
            world, fighter, world.rules.warhammer.bout.favour.backing_away, words.FOR_BACKING_AWAY
        )


def _sign(world: WarhammerWorld, fighter: Entity) -> int:
    return 1 if world[Fighter][fighter].side == world.rules.setup.seats[0].side else -1
