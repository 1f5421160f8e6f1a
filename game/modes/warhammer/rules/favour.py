"""Crowd Favour: one track between two sides, in the bouts that have it."""

from game.engine.body import Fighter
from game.engine.world import FIGHT, Entity
from game.modes.warhammer.components import Crowd, Footing
from game.modes.warhammer.events import Swayed, TrickCameOff
from game.modes.warhammer.ruleset import WarhammerWorld


def favour_of(world: WarhammerWorld, fighter: Entity) -> int:
    crowd = world[Crowd].get(FIGHT)
    return crowd.lean * _sign(world, fighter) if crowd else 0


def sway(world: WarhammerWorld, fighter: Entity, amount: int, why: str) -> None:
    if not world.rules.with_favour:
        return
    before, reach = favour_of(world, fighter), world.rules.tables.bout.favour.reach
    now = max(-reach, min(reach, before + amount))
    if now != before:
        world.put(FIGHT, Crowd(now * _sign(world, fighter)))
        world.emit(Swayed(fighter, now - before, now, why))


def applaud(world: WarhammerWorld, fighter: Entity, trick: str) -> None:
    """A trick has come off. The crowd is moved by the first in each round."""
    world.emit(TrickCameOff(fighter, trick))
    if world.rules.with_favour and not world[Footing][fighter].applauded:
        world.change(fighter, Footing, applauded=True)
        sway(world, fighter, world.rules.tables.bout.favour.trick, "a trick")


def jeer_the_timid(world: WarhammerWorld, fighter: Entity) -> None:
    footing = world[Footing][fighter]
    if footing.gave_ground and not footing.attacked:
        sway(world, fighter, world.rules.tables.bout.favour.backing_away, "backing away")


def _sign(world: WarhammerWorld, fighter: Entity) -> int:
    return 1 if world[Fighter][fighter].side == world.rules.setup.seats[0].side else -1
