"""What comes between two waves: the gate's prize, the boons, and the choice of the next gate."""

from game.engine.questions import Rule
from game.modes.trince.arena import arena_of, run_of
from game.modes.trince.rules.between_waves import boons, gates
from game.modes.trince.rules.floor import scenery
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.boons.components import Boons
from game.modes.trince.spectacle.gates.components import GatesDue


def is_due(world: TrinceWorld) -> bool:
    """§15.1, §15.4, §16.1"""
    if not (world.rules.gates or world.rules.boons) or run_of(world).ending:
        return False
    return gates.is_won(world) or boons.is_due(world) or arena_of(world) in world[GatesDue]


def play_step(world: TrinceWorld) -> Rule[None]:
    """§15.1, §15.4, §16.1 An offer is drawn in one step, and picked from in the next."""
    arena = arena_of(world)
    if gates.is_won(world):
        yield from gates.pay(world)
    elif boons.is_due(world) and world[Boons][arena].offered:
        yield from boons.pick(world)
    elif boons.is_due(world):
        boons.draw(world)
    elif world[GatesDue][arena].offers:
        yield from gates.pick(world)
    else:
        scenery.change_floor(world)
        gates.draw(world)
