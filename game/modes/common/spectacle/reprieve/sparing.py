"""Who still has a reprieve, and using one up."""

from typing import Any

from game.engine.body import ARMS, LEGS, Base, limbs, people
from game.engine.gear import free_arms
from game.engine.stored import stored
from game.engine.world import FIGHT, AnyWorld, Entity, Event, Namer, World, component
from game.modes.common.sides import one_side_is_left
from game.modes.common.spectacle.reprieve.table import REPRIEVE, ReprieveRule


@component("spectacle.Reprieves")
class Reprieves:
    left: int


@stored("spectacle.Reprieved")
class Reprieved(Event):
    def line(self, name: Namer) -> str:
        return f"The crowd will not see {name(self.who)} fall yet: a reprieve!"


@stored("spectacle.ReprievesLapsed")
class ReprievesLapsed(Event):
    def line(self, name: Namer) -> str:
        return "The crowd has seen a fighter fall, and will grant no more reprieves."


def hand_out_reprieves(world: AnyWorld, rule: ReprieveRule) -> None:
    """spectacle §4.1 One each, but spectacle §4.4 none for a beast."""
    for fighter in people(world):
        world.put(fighter, Reprieves(rule.count))


def has_reprieve(world: AnyWorld, fighter: Entity) -> bool | None:
    """None for one who never had any, or has fallen."""
    reprieves = world[Reprieves].get(fighter)
    return reprieves.left > 0 if reprieves and fighter in world[Base] else None


def is_reprieved(world: AnyWorld, victim: Entity) -> bool:
    """spectacle §4.1 For one who is about to be put out: uses up a reprieve, if they have one."""
    if not has_reprieve(world, victim):
        return False
    world.put(victim, Reprieves(world[Reprieves][victim].left - 1))
    world.emit(Reprieved(victim))
    return True


def end_reprieves(world: World[Any], fallen: Entity) -> None:
    """spectacle §4.5 A fighter's fall takes back those that are unused, if the fight goes on."""
    if fallen not in world[Reprieves] or one_side_is_left(world):
        return
    if not world.rules.tables[REPRIEVE].lapse:
        return
    holders = [fighter for fighter in people(world) if has_reprieve(world, fighter)]
    for fighter in holders:
        world.put(fighter, Reprieves(0))
    if holders:
        world.emit(ReprievesLapsed(FIGHT))


def limb_forfeited(world: AnyWorld, victim: Entity) -> Entity | None:
    """spectacle §4.2 The one that they can best spare, and never their last."""
    arms, legs = limbs(world, victim, ARMS), limbs(world, victim, LEGS)
    if len(arms) + len(legs) < 2:
        return None
    if len(arms) > 1 and (free := free_arms(world, victim)):
        return free[-1]
    return arms[-1] if len(arms) > 1 and len(legs) < 2 else legs[-1]
