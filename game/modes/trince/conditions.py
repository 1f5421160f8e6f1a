"""What a step may check, and what an item or a spell may need."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.world import Entity
from game.modes.trince.arena import foes, gap, monsters, wounds_lost
from game.modes.trince.book import TrinceWorld
from game.modes.trince.components import Turn
from game.modes.trince.effects import rating
from game.modes.trince.vocabulary import Condition


class Test(NamedTuple):
    holds: Callable[[TrinceWorld, Entity], bool]
    refusal: str


def _out_of_danger(world: TrinceWorld, who: Entity) -> bool:
    return all(gap(world, who, foe) > rating(world, foe, "move") + 1 for foe in foes(world, who))


CONDITIONS: dict[Condition, Test] = {
    "hurt": Test(lambda world, who: wounds_lost(world, who) > 0, "There are no wounds to heal."),
    "out_of_danger": Test(_out_of_danger, "Not while a monster is within a move of you."),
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
