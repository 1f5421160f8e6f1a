"""What a step may check, and what an item or a spell may need."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.world import Entity
from game.modes.trince.arena import foes, monsters, wounds_lost
from game.modes.trince.components import Turn
from game.modes.trince.rules.reach import threatens
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.steps.terms import Condition


class Test(NamedTuple):
    holds: Callable[[TrinceWorld, Entity], bool]
    refusal: str


def _out_of_danger(world: TrinceWorld, who: Entity) -> bool:
    return not any(threatens(world, foe, who) for foe in foes(world, who))


CONDITIONS: dict[Condition, Test] = {
    "hurt": Test(lambda world, who: wounds_lost(world, who) > 0, "There are no wounds to heal."),
    "out_of_danger": Test(
        _out_of_danger, "Not while a monster could attack you in its next phase."
    ),
    "arena_empty": Test(lambda world, who: not monsters(world), "Only between fights."),
    "monsters_present": Test(lambda world, who: bool(monsters(world)), "There is no monster."),
    "melee_this_turn": Test(
        lambda world, who: world.fact(Turn).melee, "Only once a blow has been struck this turn."
    ),
    "kill_this_turn": Test(
        lambda world, who: world.fact(Turn).killed, "Only in a turn in which you have killed."
    ),
    "low_event_die": Test(
        lambda world, who: world.fact(Turn).event_die <= world.rules.arena.event_on,
        "Only in a turn whose event die brought an event.",
    ),
}
