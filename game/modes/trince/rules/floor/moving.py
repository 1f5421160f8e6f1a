"""Moves over the squares: walked, drifted and knocked."""

from collections.abc import Mapping, Sequence

from game.engine.body import Position, name_of, place
from game.engine.point import Path
from game.engine.questions import Course, Disc, Motion, Rule, Track
from game.engine.world import FIGHT, Entity
from game.modes.common.steps.effects import prevented_by
from game.modes.common.steps.rolls import roll_among
from game.modes.trince import grid, words
from game.modes.trince.arena import (
    adjacent_foes,
    alive,
    floor,
    known_dangers,
    solids,
    taken,
    warrior_of,
)
from game.modes.trince.components import Profile
from game.modes.trince.events import Knocked, Marched
from game.modes.trince.grid import Route, Square
from game.modes.trince.rules.floor import hazards, marks, scenery
from game.modes.trince.rules.gear import items
from game.modes.trince.rules.handfuls import together
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.tells.words import DRIFT

_SLACK = 0.01  # inches by which a slide may fall short of a square and still be on it


def ways(world: TrinceWorld, who: Entity, steps: int) -> Mapping[Square, Route]:
    """§3.4, §5.2 Where a monster or a spectator can go, round the hazards that it heeds."""
    start = place(world, who)
    if not steps:
        return {start: Route(0, (start,))}
    dangers = heeded_dangers(world, who)
    return floor(world).routes(start, steps, taken(world, who), dangers)


def heeded_dangers(world: TrinceWorld, who: Entity) -> frozenset[Square]:
    """§5.2"""
    heedless = {"flies", "mindless"}.intersection(world[Profile][who].habits)
    return frozenset() if heedless else known_dangers(world)


def advance(world: TrinceWorld, who: Entity, path: Path) -> Track:
    """§6.14 Puts it where the path takes it. `arrive` does the rest, once the move is shown."""
    path = hazards.up_to_hidden_hazard(world, who, path)
    if path[-1] != place(world, who):  # or all that is remembered of the floor would be lost
        world.put(who, Position(path[-1]))
    return Track(who, path)


def arrive(world: TrinceWorld, track: Track) -> Rule[None]:
    """§6.15, §7.1 The items and the hazards on the way take effect."""
    who, path = track
    if alive(world, who):
        for square in path[1:] if who == warrior_of(world) else path[1:][-1:]:
            items.stand_on(world, who, square)
        yield from hazards.cross(world, who, path)


def show_march(world: TrinceWorld, tracks: Sequence[Track]) -> None:
    """§1.4 Shows several moves at once."""
    if moved := tuple([track for track in tracks if len(track.path) > 1]):
        world.emit(Marched(FIGHT, moved))


def drift(world: TrinceWorld, drifters: Sequence[Entity]) -> Rule[None]:
    """§1.5, §1.7, §11.10 One square at random, and into fire only while next to a foe."""
    able = [who for who in drifters if alive(world, who) and not prevented_by(world, who, "move")]
    rolls = [roll_direction(world, words.DRIFTS, who) for who in able]
    thrown = (yield from together(world, DRIFT, rolls)) if world.rules.tells else None
    tracks = []
    for index, who in enumerate(able):
        at = place(world, who)
        to = grid.onward(at, thrown[index] if thrown else (yield from rolls[index]))
        avoided = to in known_dangers(world) and not adjacent_foes(world, who)
        if world.rules.tells and who == warrior_of(world):
            avoided = to in known_dangers(world) | marks.marked(world)
        if to in floor(world).neighbours(at) and to not in taken(world) and not avoided:
            tracks.append(advance(world, who, (at, to)))
    show_march(world, tracks)
    for track in tracks:
        yield from arrive(world, track)


def knock(world: TrinceWorld, who: Entity, squares: int) -> Rule[None]:
    """§6.6 A slide in a random direction, which ends on the last free square."""
    direction = yield from roll_direction(world, words.IS_KNOCKED, who)
    at = place(world, who)
    line = [grid.onward(at, direction, step) for step in range(squares + 1)]
    mover = Disc(who, at, grid.BASE_RADIUS)
    course: Course = yield Motion(mover, line[-1], floor(world).ground, solids(world, who))
    slid = at.distance(course.end) + _SLACK
    track = advance(world, who, tuple(point for point in line if at.distance(point) <= slid))
    world.emit(Knocked(who, (track,), len(track.path) - 1))
    yield from arrive(world, track)
    if course.hits and grid.apart(place(world, who), course.end) == 0:
        yield from scenery.run_into(world, who, course.hits[0].against)


def roll_direction(world: TrinceWorld, title: str, who: Entity) -> Rule[str]:
    """§3.4 One of the eight."""
    title = title.format(name_of(world, who))
    return roll_among(world, title, list(grid.DIRECTIONS), str.capitalize)
