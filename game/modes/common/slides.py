"""Bases that are shoved, and items that fly or fall. The board says where each ends."""

from collections.abc import Sequence

from game.board.terrain import (
    Sand,
    Terrain,
    blocking,
    entered,
    first_in_line,
    open_sand,
    tall_things,
)
from game.engine.body import Base, Position, name_of, place
from game.engine.events import ItemFell, Pushed
from game.engine.gear import lay_down
from game.engine.point import Point
from game.engine.questions import Course, Disc, Hit, Motion, Obstacle, Rule
from game.engine.world import AnyWorld, Entity
from game.modes.common.contact import TOUCH, unlock, unlock_if_parted

MISSILE_RADIUS = 0.1


def drive_back(
    world: AnyWorld, by: Entity, victim: Entity, origin: Point, inches: float
) -> Rule[tuple[Hit, ...]]:
    """ott §4.3 Parts the two, even if the victim cannot budge, and slides them from `origin`."""
    unlock(world, by, victim)
    return slide(world, victim, place(world, victim).toward(origin, -inches))


def slide(world: AnyWorld, fighter: Entity, end: Point) -> Rule[tuple[Hit, ...]]:
    """ott §4.3, ott §4.4 Shoves a base straight toward `end`, and gives who ran into what.

    That includes terrain which let them slide on.
    """
    discs = {
        entity: Disc(entity, place(world, entity), base.radius)
        for entity, base in world[Base].items()
    }
    mover = discs.pop(fighter)
    ground, fixed = world.fact(Sand).ground, tuple(blocking(world, "slides"))
    course: Course = yield Motion(mover, end.rounded(), ground, fixed, tuple(discs.values()))
    for moved, path in course.tracks:
        world.put(moved, Position(path[-1]))
    for moved, _ in course.tracks:
        unlock_if_parted(world, moved)
    world.emit(Pushed(fighter, course.tracks))
    crossed = [Hit(moved, piece) for moved, path in course.tracks for piece in entered(world, path)]
    return (*crossed, *course.hits)


def why_blocked(world: AnyWorld, thrower: Entity, target: Entity) -> str:
    """ott §7.7 What stands in a missile's way, in words. Empty if nothing does."""
    start = place(world, thrower)
    end = place(world, target).toward(start, world[Base][target].radius)
    # A little wider than the sweep, so that a line which is offered is never found blocked.
    blocker = first_in_line(tall_things(world, thrower, target), start, end, MISSILE_RADIUS + TOUCH)
    if blocker is None:
        return ""
    name = name_of(world, blocker)
    return f"{f'A {name.lower()}' if blocker in world[Terrain] else name} blocks the line."


def fly(
    world: AnyWorld, item: Entity, start: Point, end: Point, obstacles: Sequence[Obstacle]
) -> Rule[Course]:
    """Sweeps a missile toward `end`, up to the wall or the first of these obstacles."""
    missile = Disc(item, start, MISSILE_RADIUS)
    course: Course = yield Motion(missile, end.rounded(), world.fact(Sand).ground, tuple(obstacles))
    return course


def come_to_rest(world: AnyWorld, item: Entity, near: Point) -> None:
    """Lays the item on the nearest open sand."""
    lay_down(world, item, open_sand(world, near, MISSILE_RADIUS))


def drop(world: AnyWorld, who: Entity, item: Entity, start: Point, near: Point) -> None:
    """The item is seen to fall from `start`, and comes to rest."""
    come_to_rest(world, item, near)
    world.emit(ItemFell(who, item, start))
