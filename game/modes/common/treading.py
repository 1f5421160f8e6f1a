"""What terrain does to those who walk into it, are shoved into it, or stay in it."""

from collections.abc import Iterable, Sequence

from game.board.geometry import clearance, nearest_on
from game.board.terrain import Terrain, entered
from game.engine.body import Base, place
from game.engine.point import Path
from game.engine.questions import Hit, Rule
from game.engine.world import Entity, reads
from game.modes.common.events import TerrainActs
from game.modes.common.steps.interpreter import follow
from game.modes.common.steps.vocabulary import Context, StepWorld
from game.modes.common.terrain import Moment, kind_of


def after_walk(world: StepWorld, fighter: Entity, path: Path) -> Rule[None]:
    """ott §8.7"""
    for piece in entered(world, path) if _with_steps(world, "enters") else ():
        yield from _suffer(world, fighter, piece, "enters")


def after_slide(world: StepWorld, by: Entity | None, hits: Iterable[Hit]) -> Rule[None]:
    """ott §8.7 Ground with nothing for the shoved treats them as if they had walked in."""
    for fighter, piece in hits:
        if piece and piece in world[Terrain]:
            kind = kind_of(world, piece)
            came_in = "shoved_in" not in kind.when and "slides" not in kind.blocks
            yield from _suffer(world, fighter, piece, "enters" if came_in else "shoved_in", by)


def at_turn_start(world: StepWorld, fighter: Entity) -> Rule[None]:
    """ott §8.7"""
    for entity, piece in _with_steps(world, "turn_start"):
        if fighter in world[Base] and clearance(piece.footprint, place(world, fighter)) < 0:
            yield from _suffer(world, fighter, entity, "turn_start")


@reads(Terrain)
def _with_steps(world: StepWorld, moment: Moment) -> Sequence[tuple[Entity, Terrain]]:
    pieces = world[Terrain].items()
    return [(entity, piece) for entity, piece in pieces if moment in kind_of(world, entity).when]


def _suffer(
    world: StepWorld, victim: Entity, piece: Entity, moment: Moment, by: Entity | None = None
) -> Rule[None]:
    # Earlier steps may have felled the victim.
    if victim in world[Base] and piece in world[Terrain]:
        kind, footprint = kind_of(world, piece), world[Terrain][piece].footprint
        if steps := kind.when.get(moment):
            at = nearest_on(footprint.start, footprint.end, place(world, victim))
            world.emit(TerrainActs(piece))
            yield from follow(world, steps, Context(victim, by, kind.name, kind.name, at))
