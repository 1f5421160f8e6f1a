"""The crowd takes aim."""

from game.engine.body import place
from game.engine.world import FIGHT
from game.modes.trince.arena import arena_of, gap, monsters, warrior_of
from game.modes.trince.rules.floor.marks import under_throw
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.tells.components import Incoming
from game.modes.trince.spectacle.tells.events import Marked


def mark(world: TrinceWorld, throw_id: str) -> None:
    """§11.9 It lands in the next monster phase."""
    throw, warrior = world.rules.throws[throw_id], warrior_of(world)
    among = monsters(world) if throw.at == "monster" else []
    target = min(among, key=lambda monster: gap(world, monster, warrior), default=warrior)
    thing = Incoming(throw_id, arena_of(world), place(world, target))
    world.spawn(thing)
    world.emit(Marked(FIGHT, throw.name, throw.art, under_throw(world, thing)))
