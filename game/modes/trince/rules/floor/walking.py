"""The warrior's move: where it can lead, and getting away from monsters."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import cached_property
from itertools import pairwise

from game.engine.body import place
from game.engine.dice import D6
from game.engine.events import Cast, counted
from game.engine.point import Path, Point
from game.engine.questions import ANYWHERE, Illegal, Pick, Rule
from game.engine.rolling import at_least
from game.engine.values import replace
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
from game.modes.trince.rules.effects import allowance
from game.modes.trince.rules.floor import marks, moving, sidesteps
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.footwork.events import Sidestepped
from game.modes.trince.spectacle.scenery import words as scenery_words
from game.modes.trince.zones import zones_of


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
    return floor(world).next_to(_pinners(world))


def slips_away(world: TrinceWorld) -> bool:
    """§3.6, §12.5 Whether the warrior gets away from monsters with no roll."""
    return world[Profile][warrior_of(world)].escape == 1


def _pinners(world: TrinceWorld) -> tuple[Square, ...]:
    if world.fact(Turn).escaped or (slips_away(world) and not world.rules.footwork):
        return ()
    return tuple([place(world, monster) for monster in monsters(world)])


class Walks:
    """§3.4 Tells a Choice where each option, or any point, leads. It knows no secret.

    Which options there are follows from two zones. The ways are found only when one is asked for.
    """

    def __init__(self, world: TrinceWorld) -> None:
        warrior = warrior_of(world)
        self.grid, self.scenery = floor(world), obstacles(world)
        self.start, self.left = place(world, warrior), squares_left(world)
        self.taken, self._dangers = taken(world, warrior), known_dangers(world)
        self._pinners, self._free_steps = _pinners(world), sidesteps.free_steps(world)
        self._marked = marks.marked(world) if self.left else frozenset[Square]()
        self._refusal = "" if self.left else why_no_move(world)
        self._routes: dict[str, tuple[Callable[..., Route], tuple[object, ...]]] = {}
        zones = zones_of(self.grid)
        start, barred = zones.bit[self.start], zones.of(self.taken)
        self._zone = self._safe_zone = zones.spread(start, self.left, barred)
        if self._dangers:
            self._safe_zone = zones.spread(start, self.left, barred | zones.of(self._dangers))
        self.leads_anywhere = self._zone != start

    @cached_property
    def pinning(self) -> frozenset[Square]:
        return self.grid.next_to(self._pinners)

    @cached_property
    def ways(self) -> Mapping[Square, Route]:
        ways = self.grid.routes(self.start, self.left, self.taken, self._dangers, self.pinning)
        if self._free_steps <= 0:
            return ways
        ways, onward = dict(ways), sidesteps.round_the_monsters(self.grid, self._pinners)
        for _ in range(self._free_steps):
            for way in [ways[at] for at in onward if at in ways and not ways[at].is_pinned]:
                for to in sorted(onward[way.path[-1]] - self.taken):
                    longer = way.sidestep(to, to in self._dangers)
                    if way.steps < self.left and longer.cost < ways[to].cost:
                        ways[to] = longer
        return ways

    @cached_property
    def sidesteps(self) -> set[Square]:
        """§12.1 The squares whose way has a free step in it."""
        unrolled = [way.path for way in self.ways.values() if not way.is_pinned]
        return {path[-1] for path in unrolled if not self.pinning.isdisjoint(path[:-1])}

    def seen_in(self, world: TrinceWorld) -> "Walks":
        return copy(self)

    def lead(self, option: str, find: Callable[..., Route], *arguments: object) -> None:
        """`find` is a method of this class, to be called if the option's route is asked for."""
        self._routes[option] = find, arguments

    def can_get_to(self, at: Square) -> bool:
        return bool(self._zone & zones_of(self.grid).bit[at])

    def to(self, at: Square) -> Route:
        return self.ways[at]

    def can_get_beside(self, at: Square) -> bool:
        zones = zones_of(self.grid)
        return bool(self._zone & zones.spread(zones.bit[at], 1))

    def beside(self, at: Square) -> Route:
        return self.to_any(self.grid.neighbours(at))

    def to_any(self, squares: Sequence[Square]) -> Route:
        """One who is there already stays. Otherwise, an unmarked one is worth a longer way."""
        if self.start in squares:
            return Route(0, (self.start,))
        return min(
            (self.ways[at] for at in squares if at in self.ways),
            key=lambda way: (way.risk, way.path[-1] in self._marked, way),
        )

    def can_close_on(self, goal: Square) -> bool:
        return bool(self._safe_zone & zones_of(self.grid).nearer(goal, self.start, self._walls))

    def toward(self, goal: Square) -> Route:
        return self._least(self.grid.how_far_from(goal, self._walls))

    def can_back_away(self, threats: tuple[Square, ...]) -> bool:
        zones = zones_of(self.grid)
        room = min([grid.apart(self.start, at) for at in threats], default=self.grid.side)
        return bool(threats and self._safe_zone & ~zones.spread(zones.of(threats), room))

    def away_from(self, threats: tuple[Square, ...]) -> Route:
        room = self.grid.room_from(threats)
        return self._least(lambda at: -room[at])

    @property
    def _walls(self) -> frozenset[Square]:
        return self.scenery.walking | self.scenery.dangers

    def _least(self, measure: Callable[[Square], float]) -> Route:
        """The safe way that lowers the measure most, to an unmarked square if it can."""
        now, ways = measure(self.start), self.ways
        better = [at for at, way in ways.items() if measure(at) < now and not way.is_dangerous]
        best = min(
            better,
            key=lambda at: (at in self._marked, measure(at), ways[at].cost),
            default=self.start,
        )
        return ways[best]

    def route(self, pick: Pick) -> Path:
        if pick.id != ANYWHERE or pick.point is None:
            if pick.id not in self._routes:
                return ()
            find, arguments = self._routes[pick.id]
            route = find(self, *arguments)
            return route.path if route.steps else ()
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
    held, onward = pinning(world), sidesteps.round_the_monsters(floor(world), _pinners(world))
    steps = [(at, to) for at, to in pairwise(path) if at in held]
    return 0 < len(steps) <= free and all(to in onward[at] for at, to in steps)


def needs_escape(world: TrinceWorld, path: Path) -> bool:
    """§3.6, §12.1"""
    return not (pinning(world).isdisjoint(path[:-1]) or is_sidestepped(world, path))


def walk(world: TrinceWorld, path: Path) -> Rule[bool]:
    """§3.6, §12.1, §12.5 Gives whether the warrior got to the path's end, and can go on to act."""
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
    if escaped := slips_away(world):
        world.put(FIGHT, replace(world.fact(Turn), attacks=world.fact(Turn).attacks + 1))
    else:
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
