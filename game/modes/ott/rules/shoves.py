"""Pushes and knock-backs, and the terrain that hurts."""

from game.board.geometry import nearest_on
from game.board.terrain import Terrain
from game.content.schema import Chart
from game.engine.body import Base, name_of, place
from game.engine.point import Point
from game.engine.questions import Rule
from game.engine.world import Entity
from game.modes.common import treading
from game.modes.common.slides import drive_back
from game.modes.common.spectacle.favour.tokens import reward
from game.modes.common.spectacle.footwork.endings import best_aim
from game.modes.common.spectacle.footwork.pitfalls import falls_in
from game.modes.common.spectacle.footwork.shoving import aimed_from
from game.modes.common.terrain import TerrainKind, kind_of
from game.modes.ott import words
from game.modes.ott.rules.injuries import Blow, roll_chart, suffer
from game.modes.ott.rules.moments import after_moving
from game.modes.ott.ruleset import OttWorld
from game.modes.ott.spectacle import PLAIN, Style
from game.modes.ott.steps import Line


def shove(world: OttWorld, blow: Blow, inches: float, slams: bool = True) -> Rule[None]:
    """§4.1, §4.3 The victim slides straight back. §8.2 Whoever meets a hazard rolls on it.

    §12.2 Unless it `slams`, it is too weak for the wall's chart.
    """
    hits = yield from drive_back(world, blow.by, blow.victim, blow.origin, inches)
    for fighter, terrain in hits:
        if terrain and kind_of(world, terrain).pitfall and not falls_in(world, fighter, terrain):
            continue
        if terrain and blow.aimed and _is_hazard(kind_of(world, terrain)):
            reward(world, blow.by, fighter, "hazard")
        chart = hazard_chart(world, terrain, slams)
        if chart and fighter in world[Base]:
            yield from roll_hazard(world, blow.by, fighter, terrain, chart, blow.aimed)
    yield from treading.after_slide(world, blow.by if blow.aimed else None, hits)
    yield from after_moving(world, blow.victim)


def aimed(world: OttWorld, blow: Blow, inches: float, aim: int | None = None) -> Blow:
    """spectacle §1.3 Turned by so many degrees, or else §12.4 to leave the victim worst off."""
    if aim is None:
        aim, _ = best_aim(world, blow.by, blow.victim, inches)
    return blow._replace(origin=aimed_from(world, blow.by, blow.victim, aim))


def _is_hazard(kind: TerrainKind) -> bool:
    return bool(kind.pitfall) or "shoved_in" in kind.when


def hazard_chart(world: OttWorld, terrain: Entity | None, slams: bool = True) -> Chart[Line] | None:
    """§8.2, §4.5 For being shoved into this terrain, or with None into the arena's wall."""
    hazards, kind = world.rules.hazards, kind_of(world, terrain) if terrain else None
    if kind and kind.pitfall:
        return hazards.spike_pit if kind.pitfall == "spike_pit" else hazards.brazier
    slams = slams and world.rules.with_house_rule("wall_slam") and (kind is None or kind.slams)
    return hazards.wall if slams else None


def crush(world: OttWorld, by: Entity, portcullis: Entity, victim: Entity) -> Rule[None]:
    """§8.4 A falling portcullis rolls on its chart against one who is beneath it."""
    return roll_hazard(world, by, victim, portcullis, world.rules.hazards.portcullis)


def roll_hazard(
    world: OttWorld,
    by: Entity,
    victim: Entity,
    terrain: Entity | None,
    chart: Chart[Line],
    aimed: bool = True,
) -> Rule[None]:
    """§8.2 To the credit of whoever brought it about. §8.5 Shields and armour save as usual."""
    at = place(world, victim)
    if terrain:
        footprint = world[Terrain][terrain].footprint
        title, origin = name_of(world, terrain), nearest_on(footprint.start, footprint.end, at)
    else:
        title, origin = words.WALL, Point(2 * at.x, 2 * at.y)  # from outside the arena
    yield from take_a_roll(world, Blow(by, victim, origin, aimed), title, chart)


def take_a_roll(world: OttWorld, blow: Blow, title: str, chart: Chart[Line]) -> Rule[None]:
    """§8.5 On a chart that is no weapon's."""
    line = yield from roll_chart(world, blow.by, title, chart)
    suffered = yield from suffer(world, blow, line)
    yield from knock_back(world, blow, suffered.knock_backs)


def knock_back(world: OttWorld, blow: Blow, times: int, style: Style = PLAIN) -> Rule[None]:
    """§5.5, §12.8 A weapon's style may lengthen it, and aim it."""
    inches = world.rules.fight.knock_back if style.knock_back is None else style.knock_back
    for _ in range(times):
        if blow.victim in world[Base]:
            aims = style.aims and blow.by in world[Base]
            yield from shove(world, aimed(world, blow, inches) if aims else blow, inches)
