"""Items. Each is in exactly one place: held, worn, carried, or on the sand."""

from collections.abc import Sequence

from game.engine.body import ARMS, Limb, Position, limbs
from game.engine.point import Point
from game.engine.world import AnyWorld, Entity, component, reads


@component("engine.Item")
class Item:
    id: str  # its row in the mode's tables


@component("engine.Held")
class Held:
    arm: Entity


@component("engine.Worn")
class Worn:
    by: Entity


@component("engine.Carried")
class Carried:
    by: Entity


PLACES = (Held, Worn, Carried, Position)


def move_item(world: AnyWorld, item: Entity, to: Held | Worn | Carried | Position) -> None:
    world.strip(item, *PLACES)
    world.put(item, to)


def lay_down(world: AnyWorld, item: Entity, at: Point) -> None:
    move_item(world, item, Position(at.rounded()))


def in_hand(world: AnyWorld, arm: Entity) -> Entity | None:
    for item, held in world[Held].items():
        if held.arm == arm:
            return item
    return None


@reads(Held, Limb)
def held_by(world: AnyWorld, fighter: Entity) -> Sequence[Entity]:
    """What the fighter holds, right hand first."""
    known, held = world[Limb], world[Held]
    items = [item for item, hold in held.items() if known[hold.arm].owner == fighter]
    if len(items) > 1:
        items.sort(key=lambda item: held[item].arm)  # the right arm is spawned before the left
    return items


def free_arms(world: AnyWorld, fighter: Entity) -> list[Entity]:
    return [arm for arm in limbs(world, fighter, ARMS) if in_hand(world, arm) is None]


def worn_by(world: AnyWorld, fighter: Entity) -> list[Entity]:
    return [item for item, worn in world[Worn].items() if worn.by == fighter]


def on_the_sand(world: AnyWorld) -> list[Entity]:
    return [*filter(world[Position].__contains__, world[Item])]
