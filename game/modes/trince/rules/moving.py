"""Moves over the squares: walked, drifted and knocked."""

from collections.abc import Mapping, Sequence

from game.board.geometry import disc
from game.engine.body import Position, name_of, place
from game.engine.point import Path
from game.engine.questions import Course, Disc, Motion, Obstacle, Rule, Track
from game.engine.world import FIGHT, Entity
from game.modes.trince import grid
from game.modes.trince.arena import adjacent_foes, alive, everyone, known_dangers, taken, warrior_of
from game.modes.trince.components import Profile
from game.modes.trince.events import Knocked, Marched
from game.modes.trince.grid import Route, Square
from game.modes.trince.rolls import roll_among
from game.modes.trince.rules import hazards, items
from game.modes.trince.rules.effects import hindrance
from game.modes.trince.ruleset import TrinceWorld

_SLACK = 0.01  # inches by which a slide may fall short of a square and still be on it


def ways(world: TrinceWorld, who: Entity, steps: int) -> Mapping[Square, Route]:
    """Where a creature that the rules play can go, round whatever it knows to keep out of."""
    heedless = {"flies", "mindless"}.intersection(world[Profile][who].habits)
    dangers = frozenset[Square]() if heedless else known_dangers(world)
    return grid.routes(place(world, who), steps, taken(world, who), dangers)


def advance(world: TrinceWorld, who: Entity, path: Path) -> Track:
    """Puts the creature where the path takes it. `arrive` does the rest, once that is shown."""
    path = hazards.as_far_as_it_holds(world, who, path)
    world.put(who, Position(path[-1]))
    return Track(who, path)


def arrive(world: TrinceWorld, track: Track) -> Rule[None]:
    who, path = track
    if alive(world, who):
        for square in path[1:] if who == warrior_of(world) else path[1:][-1:]:
            items.stand_on(world, who, square)
        yield from hazards.cross(world, who, path)


def show_march(world: TrinceWorld, tracks: Sequence[Track]) -> None:
    if moved := tuple([track for track in tracks if len(track.path) > 1]):
        world.emit(Marched(FIGHT, moved))


def drift(world: TrinceWorld, drifters: Sequence[Entity]) -> Rule[None]:
    tracks = []
    for who in drifters:
        if not alive(world, who) or hindrance(world, who, "move"):
            continue
        at = place(world, who)
        to = grid.onward(at, (yield from _direction(world, f"{name_of(world, who)} drifts")))
        shies = to in known_dangers(world) and not adjacent_foes(world, who)
        if to in grid.neighbours(at) and to not in taken(world) and not shies:
            tracks.append(advance(world, who, (at, to)))
    show_march(world, tracks)
    for track in tracks:
        yield from arrive(world, track)


def knock(world: TrinceWorld, who: Entity, squares: int) -> Rule[None]:
    direction = yield from _direction(world, f"{name_of(world, who)} is knocked")
    at = place(world, who)
    others = [
        Obstacle(each, disc(place(world, each), grid.BASE_RADIUS))
        for each in everyone(world)
        if each != who
    ]
    line = [grid.onward(at, direction, step) for step in range(squares + 1)]
    mover = Disc(who, at, grid.BASE_RADIUS)
    course: Course = yield Motion(mover, line[-1], grid.GROUND, tuple(others))
    slid = at.distance(course.end) + _SLACK
    track = advance(world, who, tuple(each for each in line if at.distance(each) <= slid))
    world.emit(Knocked(who, (track,), len(track.path) - 1))
    yield from arrive(world, track)


def _direction(world: TrinceWorld, title: str) -> Rule[str]:
    return roll_among(world, title, list(grid.DIRECTIONS), str.capitalize)
