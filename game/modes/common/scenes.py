"""The parts of a scene that look the same in every mode."""

from collections.abc import Callable, Iterator

from game.board.terrain import Lever, Terrain
from game.content.faults import listed
from game.engine.appearance import Outfit
from game.engine.body import ARMS, Base, Fighter, Limb, Name, Position, limbs, missing, name_of
from game.engine.events import counted
from game.engine.gear import in_hand, worn_by
from game.engine.scene import ChartView, Fixture, Remains
from game.engine.world import AnyWorld, Entity
from game.modes.common.laying import Lasting
from game.modes.common.spectacle.footwork.pitfalls import wary_of
from game.modes.common.steps.vocabulary import StepWorld
from game.modes.common.terrain import TerrainKind, kind_of


def names(world: AnyWorld) -> dict[Entity, str]:
    return {entity: name.text for entity, name in world[Name].items()}


def outfit(
    world: AnyWorld, fighter: Entity, art_of: Callable[[Entity], str], physique: str = "average"
) -> Outfit:
    hands = {
        world[Limb][arm].part: art_of(item)
        for arm in limbs(world, fighter, ARMS)
        if (item := in_hand(world, arm))
    }
    return Outfit(
        world[Fighter][fighter].look,
        physique,
        missing(world, fighter),
        hands.get("right_arm"),
        hands.get("left_arm"),
        tuple(art_of(item) for item in worn_by(world, fighter)),
    )


def remains(world: AnyWorld) -> tuple[Remains, ...]:
    placed = world[Position]
    return tuple(
        Remains(entity, placed[entity].at, limb.owner, limb.part)
        for entity, limb in world[Limb].items()
        if entity in placed
    )


def fixtures(
    world: StepWorld, chart_of: Callable[[TerrainKind], ChartView | None] = lambda kind: None
) -> tuple[Fixture, ...]:
    return tuple(_fixture(world, piece, chart_of) for piece in world[Terrain])


def _fixture(
    world: StepWorld, entity: Entity, chart_of: Callable[[TerrainKind], ChartView | None]
) -> Fixture:
    piece, kind = world[Terrain][entity], kind_of(world, entity)
    help = " ".join([kind.description, *terrain_notes(world, entity)]).strip()
    chart = chart_of(kind)
    return Fixture(
        entity,
        name_of(world, entity),
        piece.kind,
        piece.footprint,
        piece.raised,
        help,
        (chart,) if chart else (),
        world[Lever][entity].works if entity in world[Lever] else (),
        kind.picture,
        kind.slows,
        kind.lies_flat,
        underfoot="walks" not in kind.blocks,
    )


def terrain_notes(world: StepWorld, piece: Entity) -> Iterator[str]:
    """What it does beyond what it blocks, to whom, and for how long."""
    yield from kind_of(world, piece).notes(world.rules.describe)
    if wary := [name_of(world, who) for who in wary_of(world, piece) if who in world[Base]]:
        yield f"It will not catch {listed(wary)} again."
    if lasting := world[Lasting].get(piece):
        more = counted(lasting.rounds - 1, "more round")
        yield f"It lasts {more} after this." if lasting.rounds > 1 else "It goes after this round."
