"""The warrior's move: where it can lead, and getting away from monsters."""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import replace
from itertools import pairwise

from game.engine.body import place
from game.engine.dice import D6
from game.engine.events import Cast, counted
from game.engine.point import Path, Point
from game.engine.questions import ANYWHERE, Illegal, Pick, Rule
from game.engine.rolling import at_least
from game.engine.world import FIGHT
from game.modes.common.steps.effects import prevented_by
from game.modes.common.steps.interpreter import trigger
from game.modes.trince import grid, words
from game.modes.trince.arena import (
    alive,
    floor,
    known_dangers,
    monsters,
    obstacles,
    taken,
    warrior_of,
)
from game.modes.trince.components import Profile, Turn
from game.modes.trince.events import Pinned, Stepped
from game.modes.trince.grid import Route, Square
from game.modes.trince.rules import moving, sidesteps
from game.modes.trince.rules.effects import allowance
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.footwork.events import Sidestepped
from game.modes.trince.spectacle.scenery import words as scenery_words


def squares_left(world: TrinceWorld) -> int:
    """§1.3"""
    turn = world.fact(Turn)
    return 0 if turn.halted else max(0, allowance(world, warrior_of(world), "move") - turn.moved)


def why_no_move(world: TrinceWorld) -> str:
    """§1.3, §3.6"""
    if effect := prevented_by(world, warrior_of(world), "move"):
        return words.PREVENTED.format(effect=effect)
    return words.ESCAPE_FAILED if world.fact(Turn).escaped is False else words.NO_MOVE_LEFT


def pinning(world: TrinceWorld) -> frozenset[Square]:
    """§3.6 The squares that it would take an escape roll to leave."""
    if world.fact(Turn).escaped or world[Profile][warrior_of(world)].escape == 1:
        return frozenset()
    return frozenset(
        [at for monster in monsters(world) for at in floor(world).neighbours(place(world, monster))]
    )


class Walks:
    """§3.4 Tells a Choice where each option, or any point, leads. It knows no secret."""

    def __init__(self, world: TrinceWorld) -> None:
        warrior = warrior_of(world)
        self.grid, self.scenery = floor(world), obstacles(world)
        self.start, self.left = place(world, warrior), squares_left(world)
        self.taken, self.pinning = taken(world, warrior), pinning(world)
        self._dangers = known_dangers(world)
        self.ways: Mapping[Square, Route] = self.grid.routes(
            self.start, self.left, self.taken, self._dangers, self.pinning
        )
        self.sidesteps: set[Square] = set()  # the squares whose way has a free step in it
        if self.left and self.pinning and (free := sidesteps.free_steps(world)) > 0:
            self._add_sidesteps(sidesteps.round_the_monsters(world), free)
        self._refusal = "" if self.left else why_no_move(world)
        self._routes: dict[str, Route | Callable[[], Route]] = {}

    def _add_sidesteps(self, onward: Mapping[Square, frozenset[Square]], free: int) -> None:
        """§12.1"""
        self.ways = ways = dict(self.ways)
        for _ in range(free):
            for way in [ways[at] for at in onward if at in ways and not ways[at].is_pinned]:
                for to in sorted(onward[way.path[-1]] - self.taken):
                    longer = way.sidestep(to, to in self._dangers)
                    if way.steps < self.left and (to not in ways or longer.cost < ways[to].cost):
                        ways[to] = longer
                        self.sidesteps.add(to)

    def seen_in(self, world: TrinceWorld) -> "Walks":
        return copy(self)

    def lead(self, option: str, route: Route | Callable[[], Route]) -> None:
        """A route that takes some finding is given as a function, since few are ever looked at."""
        self._routes[option] = route

    def needs_roll(self, path: Path) -> bool:
        """§3.6 Of a path that `route` gave."""
        return bool(path) and self.ways[path[-1]].is_pinned

    def beside(self, at: Square) -> Route | None:
        found = [self.ways[square] for square in self.grid.neighbours(at) if square in self.ways]
        return min(found, default=None)

    def can_close_on(self, goal: Square) -> bool:
        """Whether `toward` would lead anywhere."""
        if not self.left:
            return False
        how_far = self._how_far(goal)
        now = how_far(self.start)
        return any(how_far(at) < now and not way.is_dangerous for at, way in self.ways.items())

    def toward(self, goal: Square) -> Route:
        how_far = self._how_far(goal)
        return min(
            self.ways.values(), key=lambda way: (way.is_dangerous, how_far(way.path[-1]), way.cost)
        )

    def can_back_away(self, threats: tuple[Square, ...]) -> bool:
        """Whether `away_from` would lead anywhere."""
        room = self.grid.room_from(threats)
        now = room[self.start]
        return any(room[at] > now and not way.is_dangerous for at, way in self.ways.items())

    def away_from(self, threats: tuple[Square, ...]) -> Route:
        room = self.grid.room_from(threats)
        return max(
            self.ways.values(),
            key=lambda way: (not way.is_dangerous, room[way.path[-1]], -way.cost),
        )

    def _how_far(self, goal: Square) -> Callable[[Square], float]:
        if not (walls := self.scenery.walking | self.scenery.dangers):
            return goal.distance
        steps = self.grid.steps_to(goal, walls)
        return lambda at: steps[at] * self.grid.ground.width + goal.distance(at)

    def route(self, pick: Pick) -> Path:
        if pick.id != ANYWHERE or pick.point is None:
            route = self._routes.get(pick.id)
            if callable(route):
                route = self._routes[pick.id] = route()
            return route.path if route and route.steps else ()
        square = self.grid.square_at(pick.point)
        if self._refusal:
            raise Illegal(self._refusal)
        if square is None:
            raise Illegal(words.WALL)
        if square in self.scenery.walking:
            raise Illegal(scenery_words.IN_THE_WAY)
        if square == self.start or square in self.taken:
            raise Illegal(words.SQUARE_TAKEN)
        if square not in self.ways:
            raise Illegal(words.TOO_FAR.format(counted(self.left, "step")))
        return self.ways[square].path

    def short_of(self, point: Point) -> Point:
        square = self.grid.square_at(point)
        if square is None or square in self.ways or square in self.taken or not self.left:
            return square or point
        return self.toward(square).path[-1]

    def region(self) -> list[Path]:
        return [grid.corners(square) for square in self.ways] if self.left else []


def is_sidestepped(world: TrinceWorld, path: Path) -> bool:
    """§12.1 Whether the free steps cover each step of the path that would take an escape roll."""
    if (free := sidesteps.free_steps(world)) <= 0:
        return False
    held, onward = pinning(world), sidesteps.round_the_monsters(world)
    steps = [(at, to) for at, to in pairwise(path) if at in held]
    return 0 < len(steps) <= free and all(to in onward[at] for at, to in steps)


def needs_escape(world: TrinceWorld, path: Path) -> bool:
    """§3.6, §12.1"""
    return not (pinning(world).isdisjoint(path[:-1]) or is_sidestepped(world, path))


def walk(world: TrinceWorld, path: Path) -> Rule[bool]:
    """§3.6, §12.1 Gives whether the warrior got to the end of the path, and can go on to act."""
    if not path:
        return True
    held = pinning(world)
    pinned_at = next((index for index, at in enumerate(path[:-1]) if at in held), None)
    if pinned_at is None:
        return (yield from _stride(world, path))
    warrior = warrior_of(world)
    if is_sidestepped(world, path):
        sidesteps.spend_steps(world, sum(at in held for at in path[:-1]))
        world.emit(Sidestepped(warrior))
        arrived = yield from _stride(world, path)
        others = taken(world)
        yield from trigger(world, "sidesteps", warrior)
        return arrived and taken(world) == others
    if not (yield from _stride(world, path[: pinned_at + 1])):
        return False
    escaped = yield from roll_to_escape(world)
    world.put(FIGHT, replace(world.fact(Turn), escaped=escaped, halted=not escaped))
    if not escaped:
        world.emit(Pinned(warrior))
    return escaped and (yield from _stride(world, path[pinned_at:]))


def roll_to_escape(world: TrinceWorld) -> Rule[bool]:
    """§3.6"""
    warrior = warrior_of(world)
    need = world[Profile][warrior].escape
    return at_least(world, words.ESCAPE, Cast(warrior, D6), need, *words.ESCAPE_RESULTS)


def _stride(world: TrinceWorld, path: Path) -> Rule[bool]:
    """§3.4 A part of the move that takes no escape roll."""
    warrior = warrior_of(world)
    if len(path) < 2:
        return True
    track = moving.advance(world, warrior, path)
    steps = len(track.path) - 1
    world.put(FIGHT, replace(world.fact(Turn), moved=world.fact(Turn).moved + steps))
    world.emit(Stepped(warrior, track.path, steps * grid.INCHES))
    others = taken(world, warrior)
    yield from moving.arrive(world, track)
    undisturbed = place(world, warrior) == path[-1] and taken(world, warrior) == others
    return alive(world, warrior) and undisturbed and not prevented_by(world, warrior, "move")
