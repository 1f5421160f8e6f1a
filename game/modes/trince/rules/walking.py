"""The warrior's move: where it can lead, and getting away from monsters."""

from collections.abc import Mapping
from copy import copy
from dataclasses import replace

from game.engine.body import place
from game.engine.dice import D6
from game.engine.events import Cast, counted
from game.engine.point import Path, Point
from game.engine.questions import ANYWHERE, Illegal, Pick, Rule
from game.engine.rolling import at_least
from game.engine.world import FIGHT
from game.modes.common.steps.effects import prevented_by
from game.modes.trince import grid, words
from game.modes.trince.arena import alive, floor, known_dangers, monsters, taken, warrior_of
from game.modes.trince.components import Profile, Turn
from game.modes.trince.events import Pinned, Stepped
from game.modes.trince.grid import Route, Square
from game.modes.trince.rules import moving
from game.modes.trince.rules.effects import allowance
from game.modes.trince.ruleset import TrinceWorld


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
        self.grid = floor(world)
        self.start, self.left = place(world, warrior), squares_left(world)
        self.taken, self.pinning = taken(world, warrior), pinning(world)
        self.ways: Mapping[Square, Route] = self.grid.routes(
            self.start, self.left, self.taken, known_dangers(world), self.pinning
        )
        self._refusal = "" if self.left else why_no_move(world)
        self._paths: dict[str, Path] = {}

    def seen_in(self, world: TrinceWorld) -> "Walks":
        return copy(self)

    def lead(self, option: str, route: Route) -> None:
        self._paths[option] = route.path

    def beside(self, at: Square) -> Route | None:
        found = [self.ways[square] for square in self.grid.neighbours(at) if square in self.ways]
        return min(found, default=None)

    def toward(self, goal: Point) -> Route:
        return min(
            self.ways.values(),
            key=lambda way: (way.is_dangerous, way.path[-1].distance(goal), way.cost),
        )

    def route(self, pick: Pick) -> Path:
        if pick.id != ANYWHERE or pick.point is None:
            path = self._paths.get(pick.id, ())
            return path if len(path) > 1 else ()
        square = self.grid.square_at(pick.point)
        if self._refusal:
            raise Illegal(self._refusal)
        if square is None:
            raise Illegal(words.WALL)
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


def walk(world: TrinceWorld, path: Path) -> Rule[bool]:
    """§3.6 Gives whether the warrior got to the end of the path, and can go on to act."""
    held = pinning(world)
    pinned_at = next((index for index, at in enumerate(path[:-1]) if at in held), None)
    if pinned_at is None:
        return (yield from _stride(world, path))
    if not (yield from _stride(world, path[: pinned_at + 1])):
        return False
    warrior = warrior_of(world)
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
