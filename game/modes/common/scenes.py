"""The parts of a scene that look the same in every mode."""

from collections.abc import Callable, Mapping

from game.board.terrain import Lever, Terrain
from game.engine.appearance import Outfit, TerrainKind
from game.engine.body import ARMS, Fighter, Limb, Name, Position, limbs, missing, name_of
from game.engine.gear import in_hand, worn_by
from game.engine.scene import ChartView, Fixture, Remains
from game.engine.world import AnyWorld, Entity

_TERRAIN_HELP: dict[TerrainKind, str] = {
    "pillar": "Stops moves, slides and throws.",
    "low_wall": "Stops moves and slides. Weapons fly over it.",
    "spike_pit": "Nobody walks into it, but anyone can be shoved in.",
    "brazier": "Nobody walks into it, but anyone can be shoved against it.",
    "lever": "Pulled in passing, once a turn. It raises or drops its portcullises.",
    "portcullis": "When down, it stops moves, slides and throws. A lever works it.",
}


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


def fixtures(world: AnyWorld, charts: Mapping[TerrainKind, ChartView]) -> tuple[Fixture, ...]:
    return tuple(
        Fixture(
            entity,
            name_of(world, entity),
            piece.kind,
            piece.footprint,
            piece.raised,
            _TERRAIN_HELP[piece.kind],
            (charts[piece.kind],) if piece.kind in charts else (),
            world[Lever][entity].works if entity in world[Lever] else (),
        )
        for entity, piece in world[Terrain].items()
    )
