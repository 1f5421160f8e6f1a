"""Terrain that is put down and taken away, before a fight or in the middle of one."""

from game.board.geometry import clearance, middle
from game.board.terrain import Falling, Lever, Terrain, free_spot, kinds
from game.engine.appearance import Footprint
from game.engine.body import Base, Name, Position, place
from game.engine.events import Pushed
from game.engine.gear import on_the_sand
from game.engine.questions import Hit, Track
from game.engine.world import AnyWorld, Entity, component
from game.modes.common.contact import TOUCH, unlock_if_parted
from game.modes.common.events import TerrainGone, TerrainLaid
from game.modes.common.slides import MISSILE_RADIUS, drop

MOST_PIECES = 80  # on the sand at once; paths take longer to find with each


@component("common.Lasting")
class Lasting:
    rounds: int  # ends of a round, until the piece is gone


def put_down(world: AnyWorld, kind: str, footprint: Footprint, raised: bool = False) -> Entity:
    return world.spawn(
        Terrain(kind, footprint, raised),
        Position(middle(footprint).rounded()),
        Name(kinds(world)[kind].name),
    )


def lay(
    world: AnyWorld, kind: str, footprint: Footprint, rounds: int | None = None
) -> tuple[Hit, ...]:
    """ott §8.8 Lays a piece in mid-fight. Gives who is caught, to suffer it as if shoved in.

    If it blocks walks, those on it are moved to the nearest open sand.
    """
    if len(world[Terrain]) >= MOST_PIECES:
        return ()
    piece = put_down(world, kind, footprint)
    if rounds:
        world.put(piece, Lasting(rounds))
    world.emit(TerrainLaid(piece))
    solid = "walks" in kinds(world)[kind].blocks
    caught = [
        fighter
        for fighter, base in world[Base].items()
        if clearance(footprint, place(world, fighter)) < (base.radius - TOUCH / 4 if solid else 0)
    ]
    if solid and not _make_way(world, piece, caught):
        clear_away(world, piece)
        return ()
    return tuple(Hit(fighter, piece) for fighter in caught)


def _make_way(world: AnyWorld, piece: Entity, caught: list[Entity]) -> bool:
    """Moves bases and items off the piece. Gives whether there was room for every base."""
    for fighter in caught:
        at = place(world, fighter)
        if (spot := free_spot(world, at, world[Base][fighter].radius, fighter)) is None:
            return False
        world.put(fighter, Position(spot))
        unlock_if_parted(world, fighter)
        world.emit(Pushed(fighter, (Track(fighter, (at, spot)),)))
    for item in on_the_sand(world):
        at = place(world, item)
        if clearance(world[Terrain][piece].footprint, at) < MISSILE_RADIUS:
            drop(world, piece, item, at, at)
    return True


def clear_away(world: AnyWorld, piece: Entity) -> None:
    """The piece keeps its name, which the log still needs."""
    world.strip(piece, Terrain, Position, Lever, Lasting, Falling)
    for lever, wiring in list(world[Lever].items()):
        world.put(lever, Lever(tuple(gate for gate in wiring.works if gate != piece)))
    world.emit(TerrainGone(piece))


def wear_away(world: AnyWorld) -> None:
    """ott §8.8 At the end of each round, the pieces whose time is up are gone."""
    for piece, lasting in list(world[Lasting].items()):
        if lasting.rounds > 1:
            world.put(piece, Lasting(lasting.rounds - 1))
        else:
            clear_away(world, piece)
