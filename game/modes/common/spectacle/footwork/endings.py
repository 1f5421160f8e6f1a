"""Where a slide leaves a fighter, by name, and the quick way to find that out."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from game.board.sweeps import sweep
from game.board.terrain import Terrain, entered
from game.engine.body import Base, name_of, place
from game.engine.point import Point
from game.engine.questions import Course, Hit, Track
from game.engine.world import Entity, World
from game.modes.common.marks import Danger, Marked, danger
from game.modes.common.slides import cannon
from game.modes.common.spectacle.footwork.cornering import is_cornered
from game.modes.common.spectacle.footwork.pitfalls import wary_of
from game.modes.common.spectacle.footwork.shoving import aimed_at, aims_of
from game.modes.common.spectacle.footwork.table import footwork_of
from game.modes.common.terrain import kind_of

CORNERED = "cornered"  # the label of that ending
Where = Literal["hazard", "mark", "wall", "cornered", "open"]
WORST_FIRST: tuple[Where, ...] = ("hazard", "mark", "wall", "cornered", "open")


class Ending(NamedTuple):
    who: Entity
    at: Point
    where: Where  # `wall` is stopped by anything solid that is no hazard
    label: str
    what: Entity | None = None  # the piece of terrain, or the peril


def on_mark(world: World[Any], threat: Danger) -> str:
    footprint = world[Marked][threat.mark].footprint
    is_lane = footprint.start != footprint.end
    return f"{'in the path of' if is_lane else 'on'} the {threat.name.lower()}"


def ending_of(
    world: World[Any],
    track: Track,
    hits: Sequence[Hit],
    by: Entity | None,
    moved: Mapping[Entity, Point] = {},
) -> Ending:
    """Those in `moved` are taken to stand there, and the rest where the world has them."""
    who, at = track.entity, track.path[-1]
    stops = [hit.against for hit in hits if hit.entity == who and hit.against not in world[Base]]
    for piece in (*entered(world, track.path), *stops):
        if piece and piece in world[Terrain]:
            kind = kind_of(world, piece)
            if kind.pitfall and not kind.when and who in wary_of(world, piece):
                stops = [stop for stop in stops if stop != piece]
            elif kind.pitfall or "shoved_in" in kind.when or kind.shunned:
                label = f"{'in' if kind.lies_flat else 'against'} the {kind.name.lower()}"
                return Ending(who, at, "hazard", label, piece)
    if threats := danger(world, at):
        return Ending(who, at, "mark", on_mark(world, threats[0]), threats[0].mark)
    if stops:
        what = name_of(world, stops[0]).lower() if stops[0] else "wall"
        return Ending(who, at, "wall", f"against the {what}", stops[0])
    if by and by != who and is_cornered(world, by, who, {**moved, who: at}):
        return Ending(who, at, "cornered", CORNERED)
    return Ending(who, at, "open", "on open sand")


def foresee(
    world: World[Any],
    shover: Entity,
    foe: Entity,
    degrees: float,
    inches: float,
    stands: Point | None = None,
) -> list[Ending]:
    """Where a shove would leave the foe, and then anyone knocked on. It needs no pymunk.

    The shover `stands` there, or else where they are.
    """
    moved = {shover: stands or place(world, shover)}
    end = aimed_at(moved[shover], place(world, foe), degrees, inches)
    slide, courses = cannon(world, foe, end, moved), list[Course]()
    try:
        motion = next(slide)
        while True:
            courses.append(sweep(motion))
            motion = slide.send(courses[-1])
    except StopIteration:
        moved.update({course.tracks[0].entity: course.end for course in courses})
    return [ending_of(world, course.tracks[0], course.hits, shover, moved) for course in courses]


def best_aim(
    world: World[Any], shover: Entity, foe: Entity, inches: float, stands: Point | None = None
) -> tuple[int, Ending]:
    """The straightest aim that leaves the foe worst off, and where it leaves them."""
    rules = footwork_of(world)
    endings = {
        degrees: foresee(world, shover, foe, degrees, inches, stands)[0]
        for degrees in (aims_of(rules) if rules else [0])
    }
    return min(endings.items(), key=lambda aimed: WORST_FIRST.index(aimed[1].where))
