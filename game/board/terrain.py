"""What stands on the sand, and what each kind of thing stops."""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from math import cos, sin, tau
from typing import Literal, Protocol, cast

from game.board.geometry import clearance, crossing, disc, nearest_on, passing
from game.board.going import Going, Slow
from game.board.paths import Barrier, Floor, barrier
from game.board.wall import Wall, wall_of
from game.engine.appearance import Footprint, Ground
from game.engine.body import Base, Position
from game.engine.point import Path, Point
from game.engine.questions import Obstacle
from game.engine.world import AnyWorld, Entity, component, reads

Blocked = Literal["walks", "slides", "throws"]


class Kind(Protocol):
    """As much of a row of the terrain table as the board needs."""

    @property
    def name(self) -> str: ...
    @property
    def blocks(self) -> Collection[Blocked]: ...
    @property
    def slows(self) -> float: ...
    @property
    def mechanism(self) -> Literal["lever", "portcullis"] | None: ...
    @property
    def shunned(self) -> bool: ...


class _WithTerrain(Protocol):
    """The rules of any world that has a piece of terrain in it."""

    terrain: Mapping[str, Kind]


@component("board.Sand")
class Sand:
    ground: Ground


@component("board.Terrain")
class Terrain:
    kind: str
    footprint: Footprint
    raised: bool = False  # a portcullis that is up stops nothing


@component("board.Falling")
class Falling:
    """A portcullis is not solid until those beneath it are dead or forced out."""


@component("board.Lever")
class Lever:
    works: tuple[Entity, ...]


def kinds(world: AnyWorld) -> Mapping[str, Kind]:
    return cast(_WithTerrain, world.rules).terrain


@reads(Terrain, Falling)
def blocking(world: AnyWorld, what: Blocked) -> Sequence[Obstacle]:
    """ott §8.1 The terrain that stops walks, or slides, or throws."""
    falling = world[Falling]
    return [
        Obstacle(entity, piece.footprint)
        for entity, piece in world[Terrain].items()
        if what in (kind := kinds(world)[piece.kind]).blocks
        and not (piece.raised and kind.mechanism == "portcullis")
        and entity not in falling
    ]


@reads(Terrain)
def going(world: AnyWorld) -> Going:
    """ott §8.6"""
    pieces = world[Terrain].values()
    patches = [Slow(piece.footprint, kinds(world)[piece.kind].slows) for piece in pieces]
    return Going(tuple([patch for patch in patches if patch.cost > 1]))


@reads(Terrain)
def shunned(world: AnyWorld) -> Sequence[Footprint]:
    """The ground that does something to those who tread on it."""
    pieces = world[Terrain].values()
    return [piece.footprint for piece in pieces if kinds(world)[piece.kind].shunned]


def entered(world: AnyWorld, path: Path) -> list[Entity]:
    """ott §8.7 The pieces that the middle of a base comes into along this path, in that order."""
    found = {}
    for entity, footprint in _enterable(world):
        for leg, (start, end) in enumerate(pairwise(path)):
            if (span := crossing(footprint, start, end)) and clearance(footprint, start) >= 0:
                found[entity] = leg, span[0]
                break
    return sorted(found, key=found.__getitem__)


@reads(Terrain)
def _enterable(world: AnyWorld) -> Sequence[Obstacle]:
    return [
        Obstacle(entity, piece.footprint)
        for entity, piece in world[Terrain].items()
        if not (kind := kinds(world)[piece.kind]).mechanism
        and not ("walks" in kind.blocks and "slides" in kind.blocks)
    ]


def bases(world: AnyWorld, *but: Entity) -> list[Obstacle]:
    placed = world[Position]
    return [
        Obstacle(entity, disc(placed[entity].at, base.radius))
        for entity, base in world[Base].items()
        if entity not in but
    ]


def tall_things(world: AnyWorld, *but: Entity) -> list[Obstacle]:
    """ott §8.1 All that stops a throw."""
    return [*blocking(world, "throws"), *bases(world, *but)]


def first_in_line(
    obstacles: Sequence[Obstacle], start: Point, end: Point, radius: float
) -> Entity | None:
    met = [obstacle for obstacle in obstacles if passing(obstacle.footprint, start, end) < radius]
    if not met:
        return None
    return min(met, key=lambda obstacle: clearance(obstacle.footprint, start)).entity


def floor_for(world: AnyWorld, fighter: Entity) -> Floor:
    placed, sizes = world[Position], world[Base]
    others = [
        disc(placed[other].at, base.radius) for other, base in sizes.items() if other != fighter
    ]
    radius = sizes[fighter].radius
    wall, fixed, slow, feared = _terrain_for(world, radius)
    return Floor(wall, placed[fighter].at, radius, others, slow, feared, fixed)


@reads(Sand, Terrain, Falling)
def _terrain_for(
    world: AnyWorld, radius: float
) -> tuple[Wall, Sequence[Barrier], Going, Sequence[Footprint]]:
    fixed = [barrier(obstacle.footprint, radius) for obstacle in blocking(world, "walks")]
    return wall_of(world.fact(Sand).ground), fixed, going(world), shunned(world)


def free_spot(
    world: AnyWorld, near: Point, radius: float, *but: Entity, kept: Sequence[Footprint] = ()
) -> Point | None:
    """The nearest spot at which a base touches nothing."""
    ground = world.fact(Sand).ground
    wall, solid = wall_of(ground), (*blocking(world, "walks"), *bases(world, *but))
    taken = [*kept, *(obstacle.footprint for obstacle in solid)]
    for ring in range(int(4 * ground.width)):
        spokes = max(1, 6 * ring)
        for spoke in range(spokes):
            angle = tau * spoke / spokes
            spot = near.shifted(ring / 4 * cos(angle), ring / 4 * sin(angle)).rounded()
            if abs(spot.x) > ground.width / 2 or abs(spot.y) > ground.depth / 2:
                continue  # most of a full search, and the wall is slow to say so
            if wall.holds(spot, radius) and all(
                clearance(footprint, spot) > radius + 0.1 for footprint in taken
            ):
                return spot
    return None


def open_sand(world: AnyWorld, near: Point, radius: float) -> Point:
    """Where something small comes to rest: it slides off terrain, and stays inside the wall."""
    for _, footprint in blocking(world, "walks"):
        if clearance(footprint, near) < radius:
            spine = nearest_on(footprint.start, footprint.end, near)
            outward = near if near != spine else near.shifted(0.01, 0.02)
            near = spine.toward(outward, footprint.radius + radius)
    return wall_of(world.fact(Sand).ground).pull_in(near, radius).rounded()
