"""Picking things up, and swapping for them."""

from game.engine.body import name_of
from game.engine.events import ItemTaken
from game.engine.gear import Held, free_arms, held_by, move_item
from game.engine.questions import END, Option, Rule
from game.engine.world import Entity
from game.modes.ott.components import PickedUp
from game.modes.ott.fighters import is_weapon, weapons_of
from game.modes.ott.rules.injuries import ask, let_fall
from game.modes.ott.ruleset import OttWorld


def must_give_up(world: OttWorld, fighter: Entity, item: Entity) -> list[Entity]:
    """The fighter must drop one of these to take the item; if there are none, a hand is free."""
    weapons = weapons_of(world, fighter)
    if weapons and is_weapon(world, item) and not world.rules.with_extra("two_weapons"):
        return weapons
    return [] if free_arms(world, fighter) else held_by(world, fighter)


def take_up(world: OttWorld, fighter: Entity, item: Entity) -> Rule[None]:
    if in_the_way := must_give_up(world, fighter, item):
        among: dict[Option, Entity | None] = {
            Option(
                f"swap:{each}", "swap", f"Drop the {name_of(world, each).lower()}", each, item
            ): each
            for each in in_the_way
        }
        among[Option(END, END, "Keep what I have")] = None
        prompt = f"What makes way for the {name_of(world, item).lower()}?"
        dropped = yield from ask(world, fighter, "swap", prompt, among)
        if dropped is None:
            return
        arm = world[Held][dropped].arm
        let_fall(world, fighter, dropped)
    else:
        arm = free_arms(world, fighter)[0]
    move_item(world, item, Held(arm))
    world.put(item, PickedUp())
    world.emit(ItemTaken(fighter, item))
