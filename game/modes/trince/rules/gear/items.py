"""What the crowd throws in: landing, being picked up or trodden on, and being used."""

from game.engine.body import Name, Position, name_of, place
from game.engine.events import ItemTaken
from game.engine.gear import Carried, Item, move_item
from game.engine.point import Point
from game.engine.questions import Rule
from game.engine.values import replace
from game.engine.world import FIGHT, Entity, reads
from game.modes.common.steps.rolls import roll_among
from game.modes.trince import words
from game.modes.trince.arena import (
    arena_of,
    carried,
    everyone,
    loose_items,
    obstacles,
    open_square,
    run_of,
)
from game.modes.trince.components import Creature, InPlay, ItemState, Profile
from game.modes.trince.events import Flew, ItemGone, Landed, Used
from game.modes.trince.grid import Square
from game.modes.trince.rows import Gift
from game.modes.trince.rules.effects import weather
from game.modes.trince.rules.gear import weapons
from game.modes.trince.ruleset import TrinceWorld


def apparent_id(world: TrinceWorld, item: Entity) -> str:
    """§6.3 The id of what it passes for."""
    return world.rules.apparent(world[Item][item].id)


def gift_of(world: TrinceWorld, item: Entity) -> Gift:
    """§6.3 The item as everybody takes it to be."""
    return world.rules.items[apparent_id(world, item)]


@reads(InPlay, Carried, Item)
def inventory(world: TrinceWorld) -> dict[str, list[Entity]]:
    """§6.3 What the warrior carries, in stacks of items that look the same."""
    stacks: dict[str, list[Entity]] = {}
    for item in carried(world):
        stacks.setdefault(apparent_id(world, item), []).append(item)
    return stacks


def make(world: TrinceWorld, arena: Entity, item_id: str, where: Position | Carried) -> Entity:
    """§7.2, §7.6 A new item, with all its uses, and if it is a flame its last turn."""
    gift = world.rules.items[world.rules.apparent(item_id)]
    until = run_of(world).turn + gift.burns_for - 1 if gift.burns_for else None
    return world.spawn(Item(item_id), Name(gift.name), ItemState(arena, gift.uses, until), where)


def drop(world: TrinceWorld, item_id: str, at: Square, thrown: bool = True) -> None:
    """§6.4 An item lands, and whoever stands there catches it or breaks it."""
    if at in obstacles(world).walking:
        at = open_square(world, at)
    if thrown:
        world.emit(Flew(FIGHT, world.rules.items[world.rules.apparent(item_id)].art, at))
    world.emit(Landed(make(world, arena_of(world), item_id, Position(at))))
    for who in everyone(world):
        if place(world, who) == at:
            stand_on(world, who, at)


def stand_on(world: TrinceWorld, who: Entity, at: Square) -> None:
    """§6.4, §7.1 The warrior picks up what is there. A monster on foot breaks what will break."""
    role, flies = world[Creature][who].role, "flies" in world[Profile][who].habits
    for item in loose_items(world):
        if place(world, item) != at:
            continue
        if role == "warrior":
            pick_up(world, who, item)
        elif role == "monster" and not flies and gift_of(world, item).monsters == "break":
            smash(world, who, item)
    if role == "warrior":
        weapons.stand_on(world, at)


def pick_up(world: TrinceWorld, who: Entity, item: Entity) -> None:
    """§7.1"""
    move_item(world, item, Carried(who))
    world.emit(ItemTaken(who, item))


def let_fall(world: TrinceWorld, who: Entity) -> None:
    """§3.11"""
    for item in carried(world, who):
        move_item(world, item, Position(place(world, who)))
        world.emit(Landed(item))


def smash(world: TrinceWorld, who: Entity, item: Entity) -> None:
    """§5.2, §6.4"""
    line = words.TRAMPLES.format(monster=name_of(world, who), item=name_of(world, item).lower())
    _discard(world, item, line, place(world, item))


def draw_from(world: TrinceWorld, stack: list[Entity]) -> Rule[Entity]:
    """§6.3 Any one of items that might not be what they seem; of others, the oldest."""
    kind = apparent_id(world, stack[0])
    if all(gift.looks_like != kind for gift in world.rules.items.values()):
        return stack[0]
    drawing = roll_among(world, words.BELT, stack, lambda _: words.ONE_IS_DRAWN, face_down=True)
    return (yield from drawing)


def spend(world: TrinceWorld, who: Entity, item: Entity) -> Gift:
    """§7.2 Takes one use of the item, and gives what it really is."""
    gift, state = world.rules.items[world[Item][item].id], world[ItemState][item]
    seeming = gift_of(world, item)
    world.secret_shown |= gift is not seeming
    if state.uses > 1:
        world.put(item, replace(state, uses=state.uses - 1))
    else:
        _discard(world, item)
    world.emit(Used(who, words.USES.format(seeming.name.lower()), seeming.art))
    return gift


def put_out_flames(world: TrinceWorld) -> None:
    """§7.6"""
    arena, turn, wet = arena_of(world), run_of(world).turn, bool(weather(world))
    for item, state in list(world[ItemState].items()):
        if state.arena == arena and state.until is not None and (wet or state.until <= turn):
            _discard(world, item, words.GOES_OUT.format(name_of(world, item).lower()))


def _discard(world: TrinceWorld, item: Entity, line: str = "", at: Point | None = None) -> None:
    world.destroy(item)
    world.emit(ItemGone(item, line, at))
