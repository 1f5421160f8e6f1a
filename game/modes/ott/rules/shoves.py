"""Pushes and knock-backs, and the terrain that they drive fighters into."""

from game.board.geometry import nearest_on
from game.board.terrain import TALL, Terrain
from game.engine.body import Base, name_of, place
from game.engine.events import Blocked
from game.engine.point import Point
from game.engine.questions import Rule
from game.engine.world import Entity
from game.modes.common.contact import unlock
from game.modes.common.slides import slide
from game.modes.ott.rules.injuries import Blow, inflict, resist, roll_chart
from game.modes.ott.ruleset import OttWorld


def shove(world: OttWorld, blow: Blow, inches: float) -> Rule[None]:
    unlock(world, blow.by, blow.victim)
    end = place(world, blow.victim).toward(blow.origin, -inches)
    for fighter, against in (yield from slide(world, blow.victim, end)):
        hazard = hazard_of(world, against)
        if hazard and fighter in world[Base]:
            yield from endure(world, blow.by, fighter, against, hazard)


def hazard_of(world: OttWorld, terrain: Entity | None) -> str | None:
    """The chart, if any, for being shoved into this terrain, or with None the wall."""
    kind = world[Terrain][terrain].kind if terrain else None
    if kind in ("spike_pit", "brazier"):
        return kind
    slams = world.rules.with_house_rule("wall_slam") and (kind is None or kind in TALL)
    return "wall" if slams else None


def endure(
    world: OttWorld, by: Entity, victim: Entity, terrain: Entity | None, hazard: str
) -> Rule[None]:
    """Rolls on a hazard's chart, to the credit of whoever brought it about."""
    at = place(world, victim)
    if terrain:
        footprint = world[Terrain][terrain].footprint
        title, origin = name_of(world, terrain), nearest_on(footprint.start, footprint.end, at)
    else:
        title, origin = "Wall", Point(2 * at.x, 2 * at.y)
    effect = yield from roll_chart(world, by, title, getattr(world.rules.hazards, hazard))
    fate = yield from resist(world, victim, effect)
    if fate.saved_by:
        world.emit(Blocked(victim, fate.saved_by))
    if fate.applies:
        yield from inflict(world, Blow(by, victim, origin), effect)
