"""Bases that are shoved, and items that fly or fall. The board says where each ends."""

from collections.abc import Generator, Mapping, Sequence

from game.board.geometry import disc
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
from game.engine.subrules import subrule
from game.engine.world import AnyWorld, Entity
from game.modes.common.contact import TOUCH, unlock, unlock_if_parted
from game.modes.common.events import KnockedOn
from game.modes.common.marks import note_shoved, stop_on_mark

FOOTWORK = "footwork"  # the house rule
_LEAST_KNOCK = 0.05  # inches; less than this left of a slide is not passed on
MISSILE_RADIUS = 0.1


@subrule
def drive_back(
    world: AnyWorld, by: Entity, victim: Entity, origin: Point, inches: float
) -> Rule[tuple[Hit, ...]]:
    """ott §4.3 Parts the two, even if the victim cannot budge, and slides them from `origin`."""
    unlock(world, by, victim)
    stood = world[Position]
    hits = yield from slide(world, victim, place(world, victim).toward(origin, -inches))
    moved = [who for who in world[Base] if who != by and world[Position][who] != stood[who]]
    note_shoved(world, by, moved)
    return hits


def slide(world: AnyWorld, fighter: Entity, end: Point) -> Rule[tuple[Hit, ...]]:
    """ott §4.3, ott §4.4 Shoves a base straight toward `end`, and gives who ran into what.

    That includes terrain which let them slide on.
    """
    if FOOTWORK in world.rules.setup.house_rules:
        courses = yield from cannon(world, fighter, end)
    else:
        courses = [(yield _shoving_on(world, fighter, end))]
    hits: list[Hit] = []
    for course in courses:
        for moved, path in course.tracks:
            world.put(moved, Position(path[-1]))
        for moved, path in course.tracks:
            unlock_if_parted(world, moved)
            hits += [Hit(moved, piece) for piece in entered(world, path)]
        told_as = Pushed if course is courses[0] else KnockedOn
        world.emit(told_as(course.tracks[0].entity, course.tracks))
        hits += [hit for hit in course.hits if hit.against not in world[Base]]
    return tuple(hits)


def _shoving_on(world: AnyWorld, fighter: Entity, end: Point) -> Motion:
    discs = {
        entity: Disc(entity, place(world, entity), base.radius)
        for entity, base in world[Base].items()
    }
    mover = discs.pop(fighter)
    ground, fixed = world.fact(Sand).ground, tuple(blocking(world, "slides"))
    stop = stop_on_mark(world, mover.at, end).rounded()
    return Motion(mover, stop, ground, fixed, tuple(discs.values()))


def cannon(
    world: AnyWorld, fighter: Entity, end: Point, moved: Mapping[Entity, Point] = {}
) -> Generator[Motion, Course, list[Course]]:
    """spectacle §1.6 A base that meets another stops, and passes on what is left of its slide.

    Nobody slides twice. This changes nothing, and takes those in `moved` to stand there.
    """
    ground, terrain, sizes = world.fact(Sand).ground, blocking(world, "slides"), world[Base]
    places = {entity: moved.get(entity) or place(world, entity) for entity in sizes}
    courses: dict[Entity, Course] = {}
    while True:
        start = places.pop(fighter)
        others = [Obstacle(other, disc(at, sizes[other].radius)) for other, at in places.items()]
        mover = Disc(fighter, start, sizes[fighter].radius)
        stop = stop_on_mark(world, start, end).rounded()
        course = courses[fighter] = yield Motion(mover, stop, ground, (*terrain, *others))
        places[fighter], left = course.end, course.end.distance(end)
        struck = next((hit.against for hit in course.hits if hit.against in places), None)
        if struck is None or struck in courses or left < _LEAST_KNOCK:
            return list(courses.values())
        fighter, end = struck, places[struck].toward(course.end, -left)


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
