"""What no player may know."""

from dataclasses import replace

from game.engine.gear import Item
from game.engine.world import FIGHT
from game.modes.trince.components import LaidHazard, TableRolls
from game.modes.trince.ruleset import TrinceWorld


def without_secrets(world: TrinceWorld) -> TrinceWorld:
    """§6.3, §6.14 A copy that hides what each item really is, and where the hidden hazards are."""
    veiled = world.copy()
    veiled.put(FIGHT, TableRolls())
    for entity, item in world[Item].items():
        if seeming := world.rules.items[item.id].looks_like:
            veiled.put(entity, Item(seeming))
    for entity, laid in world[LaidHazard].items():
        if world.rules.hazards[laid.hazard].hidden:
            veiled.put(entity, replace(laid, squares=()))
    return veiled
