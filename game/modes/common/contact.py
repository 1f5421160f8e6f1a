"""Bases that touch, and fighters who are locked in combat."""

from game.engine.body import Base, Position, enemies
from game.engine.world import AnyWorld, Entity, component

TOUCH = 0.02  # inches; positions are rounded, so bases in contact are never exactly so


@component("common.Locked")
class Locked:
    foes: tuple[Entity, ...]


def gap(world: AnyWorld, a: Entity, b: Entity) -> float:
    """From the edge of one base to the edge of the other."""
    sizes, placed = world[Base], world[Position]
    return placed[a].at.distance(placed[b].at) - sizes[a].radius - sizes[b].radius


def enemies_in_contact(world: AnyWorld, fighter: Entity) -> list[Entity]:
    return [enemy for enemy in enemies(world, fighter) if gap(world, fighter, enemy) <= TOUCH]


def foes(world: AnyWorld, fighter: Entity) -> tuple[Entity, ...]:
    locked = world[Locked].get(fighter)
    return locked.foes if locked else ()


def lock(world: AnyWorld, a: Entity, b: Entity) -> None:
    if b not in foes(world, a):
        world.put(a, Locked((*foes(world, a), b)))
        world.put(b, Locked((*foes(world, b), a)))


def unlock(world: AnyWorld, a: Entity, b: Entity) -> None:
    for fighter, foe in ((a, b), (b, a)):
        if rest := tuple(other for other in foes(world, fighter) if other != foe):
            world.put(fighter, Locked(rest))
        else:
            world.strip(fighter, Locked)


def unlock_if_parted(world: AnyWorld, fighter: Entity) -> None:
    for foe in foes(world, fighter):
        if gap(world, fighter, foe) > TOUCH:
            unlock(world, fighter, foe)


def leave_the_fight(world: AnyWorld, fighter: Entity) -> None:
    for foe in foes(world, fighter):
        unlock(world, fighter, foe)
    world.strip(fighter, Base)
