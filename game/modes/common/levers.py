"""Levers, and the portcullises that they raise and drop."""

from collections.abc import Callable

from game.board.geometry import clearance, nearest_on
from game.board.terrain import Falling, Lever, Terrain, open_sand
from game.engine.body import Base, place, standing
from game.engine.events import Announced, ItemFell, LeverPulled, PortcullisMoved
from game.engine.gear import lay_down, on_the_sand
from game.engine.questions import Rule
from game.engine.world import AnyWorld, Entity
from game.modes.common.contact import TOUCH
from game.modes.common.slides import MISSILE_RADIUS, slide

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


def pull(world: AnyWorld, fighter: Entity, lever: Entity, crush: Crush) -> Rule[None]:
    world.change(lever, Terrain, raised=not world[Terrain][lever].raised)
    world.emit(LeverPulled(fighter, lever))
    for portcullis in world[Lever][lever].works:
        if world[Terrain][portcullis].raised:
            yield from _drop(world, portcullis, crush)
        else:
            _set(world, portcullis, raised=True)


def _drop(world: AnyWorld, portcullis: Entity, crush: Crush) -> Rule[None]:
    world.put(portcullis, Falling())
    _set(world, portcullis, raised=False)
    for victim in beneath(world, portcullis):
        yield from crush(portcullis, victim)
    footprint = world[Terrain][portcullis].footprint
    for victim in beneath(world, portcullis):
        at = place(world, victim)
        spine = nearest_on(footprint.start, footprint.end, at)
        if spine.distance(at) < TOUCH:
            ahead = spine.toward(footprint.end if spine != footprint.end else footprint.start, 1)
            at = spine.shifted(spine.y - ahead.y, ahead.x - spine.x)
        clear = footprint.radius + world[Base][victim].radius + 2 * TOUCH
        yield from slide(world, victim, spine.toward(at, clear))
    world.strip(portcullis, Falling)
    if beneath(world, portcullis):
        world.emit(Announced(portcullis, "The portcullis cannot close on a body.", "Jammed"))
        _set(world, portcullis, raised=True)
        return
    for item in on_the_sand(world):
        at = place(world, item)
        if clearance(footprint, at) < MISSILE_RADIUS:
            lay_down(world, item, open_sand(world, at, MISSILE_RADIUS))
            world.emit(ItemFell(portcullis, item, at))


def _set(world: AnyWorld, portcullis: Entity, raised: bool) -> None:
    world.change(portcullis, Terrain, raised=raised)
    world.emit(PortcullisMoved(portcullis, raised))
