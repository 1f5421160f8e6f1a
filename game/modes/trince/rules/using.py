"""An item, a spell or a show, whoever uses it: the conditions that it needs, and its effect."""

from collections.abc import Callable

from game.engine.body import name_of, place
from game.engine.questions import Rule
from game.engine.values import replace
from game.engine.world import FIGHT, Entity
from game.modes.common.steps.interpreter import follow
from game.modes.common.steps.vocabulary import Context
from game.modes.trince import words
from game.modes.trince.arena import (
    adjacent_foes,
    cover,
    floor,
    foes,
    gap,
    monsters,
    obstacles,
    wounds_lost,
)
from game.modes.trince.components import Turn, Wounds
from game.modes.trince.events import Flew
from game.modes.trince.grid import DIRECTIONS
from game.modes.trince.rows import Action
from game.modes.trince.rules import attack
from game.modes.trince.rules.gear import items
from game.modes.trince.rules.reach import threatens
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.scenery import words as scenery_words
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
    "bloodied": lambda world, who: wounds_lost(world, who) >= world[Wounds][who].left,
    "hale": lambda world, who: wounds_lost(world, who) < world[Wounds][who].left,
    "surrounded": lambda world, who: len(adjacent_foes(world, who)) > 1,
    "unengaged": lambda world, who: not adjacent_foes(world, who),
    "by_the_wall": lambda world, who: (
        len(floor(world).neighbours(place(world, who))) < len(DIRECTIONS)
    ),
}


def unmet_need(world: TrinceWorld, user: Entity, action: Action) -> str:
    """§7.2 The refusal for the first of its conditions that does not hold."""
    for need in action.needs:
        if not CONDITIONS[need](world, user):
            return words.UNMET[need]
    return ""


def why_not_at(world: TrinceWorld, user: Entity, action: Action, target: Entity) -> str:
    """§6.5, §7.2"""
    if action.aim == "adjacent" and gap(world, user, target) > 1:
        return words.NOT_ADJACENT.format(name_of(world, target))
    start, end = place(world, user), place(world, target)
    if not floor(world).in_sight(start, end, obstacles(world).sight):
        return scenery_words.NOT_IN_SIGHT.format(name_of(world, target))
    if not floor(world).in_sight(start, end, cover(world)):
        return words.NOT_IN_SIGHT.format(name_of(world, target))
    return ""


def nearest_target(world: TrinceWorld, user: Entity, action: Action) -> Entity | None:
    """§5.2, §6.16 Whom a monster or a spectator would use it on: for a remedy, the user."""
    if action.aim == "self":
        return user
    targets = [foe for foe in foes(world, user) if not why_not_at(world, user, action, foe)]
    return min(targets, key=lambda foe: gap(world, user, foe), default=None)


def use_item(world: TrinceWorld, user: Entity, item: Entity, target: Entity) -> Rule[bool]:
    """§6.3 It is used as what it seems to be, and does what it really does."""
    seeming = items.gift_of(world, item)
    really = items.spend(world, user, item)
    if really is not seeming:
        seeming = seeming.model_copy(update={"steps": really.steps})
    return (yield from take_effect(world, user, seeming, target))


def take_effect(world: TrinceWorld, user: Entity, action: Action, target: Entity) -> Rule[bool]:
    """§6.5, §6.11, §7.2 Gives whether it did: one that rolls to hit may miss, or be saved."""
    if target != user:
        if action.aim == "adjacent":
            world.put(FIGHT, replace(world.fact(Turn), melee=True))
        hit = not action.rolls_to_hit or (yield from attack.roll_to_hit(world, user, target))
        world.emit(Flew(user, action.art, place(world, target), place(world, user)))
        if not hit or (action.rolls_to_hit and (yield from attack.is_saved(world, target))):
            return False
    yield from follow(world, action.steps, Context(target, user, source=action.name))
    return True
