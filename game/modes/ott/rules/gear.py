"""Picking things up, swapping for them, and letting them fall."""

from math import cos, sin

from game.engine.body import Base, place
from game.engine.events import ItemTaken
from game.engine.gear import Held, free_arms, held_by, move_item
from game.engine.questions import Option, Rule
from game.engine.world import Entity
from game.modes.common.slides import MISSILE_RADIUS, drop
from game.modes.ott import words
from game.modes.ott.components import PickedUp
from game.modes.ott.fighters import is_weapon, weapons_of
from game.modes.ott.rules.asking import offer
from game.modes.ott.ruleset import OttWorld


def fetch_option(world: OttWorld, item: Entity) -> Option:
    """§2.7"""
    return Option(f"fetch:{item}", "fetch", words.TAKE.format(words.noun(world, item)), item)


def must_give_up(world: OttWorld, fighter: Entity, item: Entity) -> list[Entity]:
    """§1.7 One of these must be dropped to take the item. If there are none, a hand is free."""
    weapons = weapons_of(world, fighter)
    if weapons and is_weapon(world, item) and not world.rules.with_extra("two_weapons"):
        return weapons
    return [] if free_arms(world, fighter) else held_by(world, fighter)


def take_up(world: OttWorld, fighter: Entity, item: Entity) -> Rule[None]:
    """§2.7 Picks the item up, or swaps for it."""
    if in_the_way := must_give_up(world, fighter, item):
        options = [
            Option(f"swap:{held}", "swap", words.DROP.format(words.noun(world, held)), held, item)
            for held in in_the_way
        ]
        prompt = words.MAKE_WAY.format(words.noun(world, item))
        dropped = yield from offer(world, fighter, "swap", prompt, options, words.KEEP_MINE)
        if dropped is None:
            return
        arm = world[Held][dropped].arm
        let_fall(world, fighter, dropped)
    else:
        arm = free_arms(world, fighter)[0]
    move_item(world, item, Held(arm))
    world.put(item, PickedUp())
    world.emit(ItemTaken(fighter, item))


def let_fall(world: OttWorld, fighter: Entity, item: Entity) -> None:
    """§5.9 It drops on the near side of the base, where it can be seen, at an angle of its own."""
    at, angle = place(world, fighter), 0.5 + item * 0.83 % 2.1
    out = world[Base][fighter].radius + MISSILE_RADIUS
    drop(world, fighter, item, at, at.shifted(out * cos(angle), out * sin(angle)))
