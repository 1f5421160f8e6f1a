"""What stands on the sand, and what each kind of thing stops."""

from game.board.geometry import clearance, disc, nearest_on, passing
from game.board.paths import Floor
from game.board.wall import wall_of
from game.engine.appearance import Footprint, Ground, TerrainKind
from game.engine.body import Base, Position, place
from game.engine.point import Point
from game.engine.questions import Obstacle
from game.engine.world import AnyWorld, Entity, component

TALL: frozenset[TerrainKind] = frozenset({"pillar", "portcullis"})  # these stop throws too
PITFALLS: frozenset[TerrainKind] = frozenset({"spike_pit", "brazier"})  # these hurt the shoved


@component("board.Sand")
class Sand:
    ground: Ground


@component("board.Terrain")
class Terrain:
    kind: TerrainKind
    footprint: Footprint
    raised: bool = False  # a portcullis that is up stops nothing


@component("board.Falling")
class Falling:
    """A portcullis is not solid until those beneath it are dead or forced out."""


@component("board.Lever")
class Lever:
    works: tuple[Entity, ...]


def solid_terrain(world: AnyWorld) -> list[Obstacle]:
    """ott §8.1 All that stops a move or a slide."""
    falling = world[Falling]
    return [
        Obstacle(entity, piece.footprint)
        for entity, piece in world[Terrain].items()
        if not (piece.raised and piece.kind == "portcullis") and entity not in falling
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
    pieces = world[Terrain]
    tall = [obstacle for obstacle in solid_terrain(world) if pieces[obstacle.entity].kind in TALL]
    return tall + bases(world, *but)


def first_in_line(
    obstacles: list[Obstacle], start: Point, end: Point, radius: float
) -> Entity | None:
    blocking = [
        obstacle for obstacle in obstacles if passing(obstacle.footprint, start, end) < radius
    ]
    if not blocking:
        return None
    return min(blocking, key=lambda obstacle: clearance(obstacle.footprint, start)).entity


def floor_for(world: AnyWorld, fighter: Entity) -> Floor:
    obstacles = [obstacle.footprint for obstacle in solid_terrain(world) + bases(world, fighter)]
    wall = wall_of(world.fact(Sand).ground)
    return Floor(wall, place(world, fighter), world[Base][fighter].radius, obstacles)


def open_sand(world: AnyWorld, near: Point, radius: float) -> Point:
    """Where something small comes to rest: it slides off terrain, and stays inside the wall."""
    for _, footprint in solid_terrain(world):
        if clearance(footprint, near) < radius:
            spine = nearest_on(footprint.start, footprint.end, near)
            outward = near if near != spine else near.shifted(0.01, 0.02)
            near = spine.toward(outward, footprint.radius + radius)
    return wall_of(world.fact(Sand).ground).pull_in(near, radius).rounded()
