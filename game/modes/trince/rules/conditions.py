"""What a step may check, and what an item or a spell may need."""

from collections.abc import Callable

from game.engine.world import Entity
from game.modes.trince.arena import foes, monsters, wounds_lost
from game.modes.trince.components import Turn
from game.modes.trince.rules.reach import threatens
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.steps.terms import Condition


def _out_of_danger(world: TrinceWorld, who: Entity) -> bool:
    """§6.9"""
    return not any(threatens(world, foe, who) for foe in foes(world, who))


CONDITIONS: dict[Condition, Callable[[TrinceWorld, Entity], bool]] = {
    "hurt": lambda world, who: wounds_lost(world, who) > 0,
    "out_of_danger": _out_of_danger,
    "arena_empty": lambda world, _: not monsters(world),
    "monsters_present": lambda world, _: bool(monsters(world)),
    "melee_this_turn": lambda world, _: world.fact(Turn).melee,
    "kill_this_turn": lambda world, _: world.fact(Turn).killed,
    "low_event_die": lambda world, _: world.fact(Turn).event_die <= world.rules.arena.event_on,
}
