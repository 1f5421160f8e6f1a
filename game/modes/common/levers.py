"""Levers, and the portcullises that they raise and drop."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from game.board.geometry import clearance, nearest_on
from game.board.terrain import Falling, Lever, Terrain
from game.engine.appearance import Footprint
from game.engine.body import Base, place, standing
from game.engine.events import LeverPulled, PortcullisMoved
from game.engine.gear import on_the_sand
from game.engine.point import Point
from game.engine.questions import Rule
from game.engine.scene import Chance, Forecast
from game.engine.world import AnyWorld, Entity
from game.modes.common.contact import TOUCH
from game.modes.common.events import PortcullisJammed
from game.modes.common.slides import MISSILE_RADIUS, drop, slide

Crush = Callable[[Entity, Entity], Rule[None]]  # given the portcullis, and whom it falls on


def beneath(world: AnyWorld, portcullis: Entity) -> list[Entity]:
    footprint = world[Terrain][portcullis].footprint
    return [
        fighter
        for fighter in standing(world)
        if clearance(footprint, place(world, fighter)) < world[Base][fighter].radius - TOUCH / 4
    ]


def caught_by(world: AnyWorld, lever: Entity) -> list[tuple[Entity, Entity]]:
    """Each portcullis that the lever would drop on somebody, and on whom."""
    raised = [gate for gate in world[Lever][lever].works if world[Terrain][gate].raised]
    return [(gate, fighter) for gate in raised for fighter in beneath(world, gate)]


def lever_forecast(
    world: AnyWorld,
    fighter: Entity,
    lever: Entity,
    title: str,
    chances_under: Callable[[Entity, Entity], Iterable[Chance]],
) -> Forecast | None:
    """`chances_under` is given a portcullis, and whom it would fall on."""
    chances = [
        chance
        for portcullis, victim in caught_by(world, lever)
        if victim != fighter
        for chance in chances_under(portcullis, victim)
    ]
    return Forecast(title, ("The portcullis falls.",), tuple(chances)) if chances else None


def pull(world: AnyWorld, fighter: Entity, lever: Entity, crush: Crush) -> Rule[None]:
    """ott §8.3 A lever raises or drops its portcullises."""
    handle = world[Terrain][lever]
    world.put(lever, replace(handle, raised=not handle.raised))
    world.emit(LeverPulled(fighter, lever))
    for portcullis in world[Lever][lever].works:
        if world[Terrain][portcullis].raised:
            yield from _fall(world, portcullis, crush)
        else:
            _move(world, portcullis, raised=True)


def _fall(world: AnyWorld, portcullis: Entity, crush: Crush) -> Rule[None]:
    """ott §8.4 It crushes those beneath it and forces the survivors out, or else it jams."""
    footprint = world[Terrain][portcullis].footprint
    world.put(portcullis, Falling())
    _move(world, portcullis, raised=False)
    for victim in beneath(world, portcullis):
        yield from crush(portcullis, victim)
    for victim in beneath(world, portcullis):
        yield from slide(world, victim, _clear_of(world, victim, footprint))
    world.strip(portcullis, Falling)
    if beneath(world, portcullis):
        world.emit(PortcullisJammed(portcullis))
        _move(world, portcullis, raised=True)
        return
    for item in on_the_sand(world):
        at = place(world, item)
        if clearance(footprint, at) < MISSILE_RADIUS:
            drop(world, portcullis, item, at, at)


def _clear_of(world: AnyWorld, fighter: Entity, footprint: Footprint) -> Point:
    """The nearest spot beside the portcullis. One exactly on its line is sent to one side."""
    at = place(world, fighter)
    spine = nearest_on(footprint.start, footprint.end, at)
    if spine.distance(at) < TOUCH:
        ahead = spine.toward(footprint.end if spine != footprint.end else footprint.start, 1)
        at = spine.shifted(spine.y - ahead.y, ahead.x - spine.x)
    return spine.toward(at, footprint.radius + world[Base][fighter].radius + 2 * TOUCH)


def _move(world: AnyWorld, portcullis: Entity, raised: bool) -> None:
    world.put(portcullis, replace(world[Terrain][portcullis], raised=raised))
    world.emit(PortcullisMoved(portcullis, raised))
