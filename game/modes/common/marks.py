"""Marks on the sand, where perils will strike, and what they mean to a base that is slid."""

from collections.abc import Iterable
from typing import NamedTuple

from game.board.geometry import clearance, crossing
from game.engine.appearance import Footprint
from game.engine.body import name_of, place
from game.engine.numbers import total
from game.engine.point import Point
from game.engine.values import replace
from game.engine.world import AnyWorld, Entity, component


@component("common.Marked")
class Marked:
    peril: str
    footprint: Footprint  # a lane is run from its start to its end
    turns: int  # fighters' turns to go, or melees in a mode where all move and then all strike
    beast: str = ""  # that it lets out
    shoved: tuple[tuple[Entity, Entity], ...] = ()  # who was shoved on to it, and by whom


class Danger(NamedTuple):
    mark: Entity
    name: str
    peril: str  # its id in the table
    turns: int  # at 1, it strikes when the turn or the melee in hand is over


def danger(world: AnyWorld, point: Point, radius: float = 0) -> list[Danger]:
    """spectacle §2.2 The marks that would catch a base with its middle here, soonest first.

    With a `radius`, those that would catch one anywhere within it.
    """
    found = [
        Danger(mark, name_of(world, mark), marked.peril, marked.turns)
        for mark, marked in world[Marked].items()
        if clearance(marked.footprint, point) < radius
    ]
    return sorted(found, key=lambda threat: threat.turns)


def stop_on_mark(world: AnyWorld, start: Point, end: Point) -> Point:
    """spectacle §2.6 Where a shove ends: half way through the first mark that it comes on to."""
    stops = []
    for marked in world[Marked].values():
        outside = clearance(marked.footprint, start) >= 0
        if outside and (span := crossing(marked.footprint, start, end)):
            past_it = clearance(marked.footprint, end) >= 0
            stops.append((span[0], start.toward(end, total(span) / 2) if past_it else end))
    return min(stops)[1] if stops else end


def note_shoved(world: AnyWorld, by: Entity, moved: Iterable[Entity]) -> None:
    """spectacle §2.6 After a slide, for the credit if a peril catches any of them."""
    for victim in moved if world[Marked] else ():
        for threat in danger(world, place(world, victim)):
            marked = world[Marked][threat.mark]
            shoved = dict(marked.shoved) | {victim: by}
            world.put(threat.mark, replace(marked, shoved=tuple(shoved.items())))
