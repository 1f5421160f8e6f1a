"""Who and what is in the arena in play."""

from collections.abc import Mapping
from typing import NamedTuple

from game.board.geometry import disc
from game.board.terrain import Sand
from game.engine.body import Base, Fighter, Position, place
from game.engine.gear import Carried
from game.engine.point import Point
from game.engine.questions import Obstacle
from game.engine.values import replace
from game.engine.world import FIGHT, Entity, reads
from game.modes.trince import grid
from game.modes.trince.components import (
    Creature,
    InPlay,
    ItemState,
    LaidHazard,
    Phase,
    Profile,
    Run,
    Score,
    Turn,
    Wounds,
)
from game.modes.trince.grid import Grid, Square, grid_of
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.scenery.components import Scenery
from game.modes.trince.spectacle.scenery.table import PIECES


class Obstacles(NamedTuple):
    """The squares whose pieces block walking, block sight, and hurt whoever walks on them."""

    walking: frozenset[Square] = frozenset()
    sight: frozenset[Square] = frozenset()
    dangers: frozenset[Square] = frozenset()


def arena_of(world: TrinceWorld) -> Entity:
    return world[InPlay][FIGHT].arena


def warrior_of(world: TrinceWorld) -> Entity:
    return world[InPlay][FIGHT].warrior


def floor(world: TrinceWorld) -> Grid:
    """As it was when the run began, whatever has become of the tables since."""
    return grid_of(world[Sand][FIGHT].ground.squares)


def run_of(world: TrinceWorld) -> Run:
    return world[Run][arena_of(world)]


def score_of(world: TrinceWorld) -> Score:
    return world[Score][arena_of(world)]


def arena_for_seat(world: TrinceWorld, seat: int) -> Entity:
    return next(arena for arena, run in world[Run].items() if run.seat == seat)


def bring_into_play(world: TrinceWorld, arena: Entity) -> None:
    run = world[Run][arena]
    world.put(FIGHT, InPlay(arena, run.warrior, run.cleared), Turn("between"))


def set_phase(world: TrinceWorld, phase: Phase) -> None:
    world.put(FIGHT, replace(world.fact(Turn), phase=phase))


def alive(world: TrinceWorld, who: Entity | None) -> bool:
    return who in world[Base]


@reads(InPlay, Base, Creature)
def everyone(world: TrinceWorld) -> list[Entity]:
    arena, creatures = arena_of(world), world[Creature]
    return [who for who in world[Base] if creatures[who].arena == arena]


@reads(InPlay, Base, Creature)
def monsters(world: TrinceWorld) -> list[Entity]:
    arena, creatures = arena_of(world), world[Creature]
    return [
        who
        for who in world[Base]
        if (about := creatures[who]).role == "monster" and about.arena == arena
    ]


def is_empty(world: TrinceWorld) -> bool:
    return not (monsters(world) or run_of(world).at_the_gates)


@reads(InPlay, Base, Creature, Fighter)
def foes(world: TrinceWorld, who: Entity) -> list[Entity]:
    fighters = world[Fighter]
    side = fighters[who].side
    return [other for other in everyone(world) if fighters[other].side != side]


def gap(world: TrinceWorld, a: Entity, b: Entity) -> int:
    return grid.apart(place(world, a), place(world, b))


def adjacent_foes(world: TrinceWorld, who: Entity) -> list[Entity]:
    return [foe for foe in foes(world, who) if gap(world, who, foe) == 1]


def scenery_of(world: TrinceWorld) -> Scenery | None:
    return world[Scenery].get(arena_of(world)) if world.rules.scenery else None


@reads(InPlay, Scenery)
def obstacles(world: TrinceWorld) -> Obstacles:
    """Of the scenery alone. `taken` and `cover` add the creatures."""
    scenery = scenery_of(world)
    if scenery is None:
        return Obstacles()
    kinds = {piece.at: world.rules.tables[PIECES][piece.kind] for piece in scenery.pieces}
    return Obstacles(
        frozenset(at for at, kind in kinds.items() if kind.is_solid),
        frozenset(at for at, kind in kinds.items() if "sight" in kind.blocks),
        frozenset(at for at, kind in kinds.items() if kind.is_hazard),
    )


@reads(InPlay, Base, Creature, Position, Scenery)
def taken(world: TrinceWorld, but: Entity | None = None) -> frozenset[Square]:
    """The squares that block walking."""
    placed = world[Position]
    return obstacles(world).walking.union([placed[who].at for who in everyone(world) if who != but])


@reads(InPlay, Base, Creature, Position, Scenery)
def cover(world: TrinceWorld, but: Entity | None = None) -> frozenset[Square]:
    """The squares that block sight."""
    placed = world[Position]
    return obstacles(world).sight.union([placed[who].at for who in everyone(world) if who != but])


def solids(
    world: TrinceWorld, but: Entity, squares: frozenset[Square] | None = None
) -> tuple[Obstacle, ...]:
    """What stops a Motion: creatures, and the pieces on these squares, or else all solid ones."""
    spots = {who: place(world, who) for who in everyone(world) if who != but}
    if scenery := scenery_of(world):
        squares = obstacles(world).walking if squares is None else squares
        spots |= {piece.entity: piece.at for piece in scenery.pieces if piece.at in squares}
    return tuple(Obstacle(entity, disc(at, grid.BASE_RADIUS)) for entity, at in spots.items())


def open_square(world: TrinceWorld, point: Point) -> Square:
    """The nearest one with no solid piece on it."""
    walls = obstacles(world).walking
    return min((at for at in floor(world).squares if at not in walls), key=point.distance)


def distances_to(world: TrinceWorld, goal: Square) -> Mapping[Square, int]:
    """In steps, round solid pieces and spikes, but through creatures."""
    scenery = obstacles(world)
    return floor(world).steps_to(goal, scenery.walking | scenery.dangers)


def wounds_lost(world: TrinceWorld, who: Entity) -> int:
    return world[Profile][who].wounds - world[Wounds][who].left


def loose_items(world: TrinceWorld) -> list[Entity]:
    arena, placed = arena_of(world), world[Position]
    return [
        item for item, state in world[ItemState].items() if state.arena == arena and item in placed
    ]


@reads(InPlay, Carried)
def carried(world: TrinceWorld, who: Entity | None = None) -> list[Entity]:
    """By the warrior, unless somebody else is named."""
    bearer = who or warrior_of(world)
    return [item for item, held in world[Carried].items() if held.by == bearer]


@reads(InPlay, LaidHazard)
def hazards(world: TrinceWorld) -> dict[Entity, LaidHazard]:
    arena = arena_of(world)
    return {entity: laid for entity, laid in world[LaidHazard].items() if laid.arena == arena}


@reads(InPlay, LaidHazard, Scenery)
def known_dangers(world: TrinceWorld) -> frozenset[Square]:
    rows = world.rules.hazards
    seen = [laid for laid in hazards(world).values() if not rows[laid.hazard].hidden]
    return obstacles(world).dangers.union([square for laid in seen for square in laid.squares])
