"""Picking things up, swapping for them, and letting them fall."""

from collections.abc import Sequence
from math import cos, sin

from game.engine.body import ARMS, Base, Body, Limb, Name, limbs, place
from game.engine.events import ItemTaken
from game.engine.gear import Held, Item, free_arms, held_by, move_item
from game.engine.questions import Option, Rule
from game.engine.world import Entity, reads
from game.modes.common.slides import MISSILE_RADIUS, drop
from game.modes.common.spectacle.footwork.throws import LastThrown, why_not_yet
from game.modes.ott import words
from game.modes.ott.components import PickedUp
from game.modes.ott.fighters import hands_for, is_weapon, weapons_of
from game.modes.ott.rules.asking import offer
from game.modes.ott.ruleset import OttWorld


@reads(Name)
def fetch_option(world: OttWorld, item: Entity) -> Option:
    """§2.7"""
    return Option(f"fetch:{item}", "fetch", words.TAKE.format(words.noun(world, item)), item)


def why_not_take(world: OttWorld, fighter: Entity, item: Entity) -> str:
    """§2.7 It takes an arm, or §10.3 both, and spectacle §1.7 not just after throwing it."""
    return _why_not_hold(world, fighter, item) or why_not_yet(world, fighter, item)


@reads(Body, Limb, Item)
def _why_not_hold(world: OttWorld, fighter: Entity, item: Entity) -> str:
    arms = len(limbs(world, fighter, ARMS))
    if not arms:
        return words.TAKES_AN_ARM
    return words.TAKES_BOTH_ARMS if hands_for(world, [item]) > arms else ""


def must_give_up(world: OttWorld, fighter: Entity, item: Entity) -> Sequence[Entity]:
    """§1.7 One of these must be dropped to take the item. If there are none, a hand is free."""
    held, weapons = held_by(world, fighter), weapons_of(world, fighter)
    if hands_for(world, [item]) > 1:
        return held[:1]
    if weapons and is_weapon(world, item) and not world.rules.with_extra("two_weapons"):
        return weapons
    return held if hands_for(world, held) >= len(limbs(world, fighter, ARMS)) else []


def dropped_for(world: OttWorld, fighter: Entity, item: Entity, picked: Entity) -> Sequence[Entity]:
    """§10.3 The one picked makes way, or for a weapon that takes both hands, everything."""
    return held_by(world, fighter) if hands_for(world, [item]) > 1 else [picked]


def take_up(world: OttWorld, fighter: Entity, item: Entity) -> Rule[None]:
    """§2.7 Picks the item up, or swaps for it."""
    if in_the_way := must_give_up(world, fighter, item):
        options = [_swap_option(world, fighter, item, held) for held in in_the_way]
        prompt = words.MAKE_WAY.format(words.noun(world, item))
        dropped = yield from offer(world, fighter, "swap", prompt, options, words.KEEP_MINE)
        if dropped is None:
            return
        arm = world[Held][dropped].arm
        for held in dropped_for(world, fighter, item, dropped):
            let_fall(world, fighter, held)
    else:
        arm = free_arms(world, fighter)[0]
    move_item(world, item, Held(arm))
    world.put(item, PickedUp())
    world.strip(item, LastThrown)
    world.emit(ItemTaken(fighter, item))


def _swap_option(world: OttWorld, fighter: Entity, item: Entity, held: Entity) -> Option:
    nouns = [words.noun(world, dropped) for dropped in dropped_for(world, fighter, item, held)]
    return Option(f"swap:{held}", "swap", words.DROP.format(" and the ".join(nouns)), held, item)


def let_fall(world: OttWorld, fighter: Entity, item: Entity) -> None:
    """§5.9 It drops on the near side of the base, where it can be seen, at an angle of its own."""
    at, angle = place(world, fighter), 0.5 + item * 0.83 % 2.1
    out = world[Base][fighter].radius + MISSILE_RADIUS
    drop(world, fighter, item, at, at.shifted(out * cos(angle), out * sin(angle)))
