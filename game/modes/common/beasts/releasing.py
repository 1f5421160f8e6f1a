"""Letting a beast into the arena."""

from game.board.terrain import Sand
from game.engine.appearance import Look
from game.engine.body import Base, Body, Fighter, Name, Position, people, place
from game.engine.point import Point
from game.engine.setup import BadSetup
from game.engine.world import Entity
from game.modes.common.arenas import in_from, standing_room
from game.modes.common.beasts.events import BeastReleased
from game.modes.common.beasts.state import NO_SIDE, BeastWorld, Wild, beasts
from game.modes.common.beasts.table import BEASTS, Beast

MOST_BEASTS = 8  # alive at once


def release(
    world: BeastWorld, kind: str, at: Point | None = None, gate: Point | None = None
) -> Entity | None:
    """ott §11.1 It comes up near `at`, or else in by a gate. None if there is no room."""
    # The endless sand on which odds are worked out has no gates.
    if len(beasts(world)) >= MOST_BEASTS or not world.fact(Sand).ground.gates:
        return None
    row = world.rules.tables[BEASTS][kind]
    if at is None:
        gate = gate or _gate_for(world, row)
        at = in_from(gate, row.size)
    try:
        at = standing_room(world, at, row.size / 2)
    except BadSetup:
        return None
    beast = spawn_beast(world, kind, at)
    world.emit(BeastReleased(beast, gate))
    return beast


def release_the_first(world: BeastWorld) -> None:
    """Those of the set-up follow the fighters in."""
    for start in world.rules.setup.beasts:
        release(world, start.beast, start.at)


def spawn_beast(world: BeastWorld, kind: str, at: Point) -> Entity:
    row = world.rules.tables[BEASTS][kind]
    earlier = sum([wild.kind == kind for wild in world[Wild].values()])
    beast = world.spawn(
        Name(f"{row.name} {earlier + 1}" if earlier else row.name),
        Fighter(None, NO_SIDE, Look()),
        Position(at),
        Base(row.size / 2),
        Body(()),
        Wild(kind),
    )
    world.rules.fit_out_beast(world, beast, row)
    return beast


def _gate_for(world: BeastWorld, row: Beast) -> Point:
    """The nearest to the fighters that leaves them a turn's warning, or else the furthest."""
    places = [place(world, fighter) for fighter in people(world)]
    barred = [place(world, beast) for beast in beasts(world)]
    gates = world.fact(Sand).ground.gates
    free = [gate for gate in gates if all(gate.distance(at) > 2 * row.size for at in barred)]
    apart = {gate: min(map(gate.distance, places), default=0) for gate in free or gates}
    fair = [gate for gate, inches in apart.items() if inches > row.move + 2 * row.size]
    return min(fair, key=apart.__getitem__) if fair else max(apart, key=apart.__getitem__)
