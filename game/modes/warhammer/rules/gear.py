"""Gear that leaves a hand, and is taken up again."""

from game.board.terrain import tall_things
from game.engine.body import Base, Body, place
from game.engine.events import ItemTaken
from game.engine.gear import Held, Item, free_arms, held_by, move_item, on_the_sand
from game.engine.point import Point
from game.engine.questions import Rule
from game.engine.world import Entity
from game.modes.common.slides import drop, fly
from game.modes.common.spectacle.footwork.throws import LastThrown, why_not_yet
from game.modes.warhammer.components import Ammunition
from game.modes.warhammer.kit import hands_full, held_in
from game.modes.warhammer.rules.state import warrior_of
from game.modes.warhammer.ruleset import WarhammerWorld
from game.modes.warhammer.spectacle import words
from game.modes.warhammer.spectacle.components import Loose
from game.modes.warhammer.spectacle.events import Disarmed
from game.modes.warhammer.spectacle.tables import LimbId

ARMS_LENGTH = 0.5  # inches beyond the base, from which a thing is picked up


def item_in(world: WarhammerWorld, fighter: Entity, arm: LimbId) -> Entity | None:
    """§11.3 What takes both hands is in either."""
    if fighter not in world[Body]:
        return None
    ware = held_in(world.rules.warhammer, warrior_of(world, fighter).kit, arm)
    return next((item for item in held_by(world, fighter) if world[Item][item].id == ware), None)


def fling(
    world: WarhammerWorld, by: Entity, victim: Entity, arm: LimbId, item: Entity
) -> Rule[None]:
    """§11.3 Gear flies off to its arm's side, up to the wall or whatever is tall."""
    start = place(world, victim)
    origin = place(world, by) if by != victim else start.shifted(1, 0)
    ahead = start.toward(origin, world.rules.warhammer.spectacle.fling)
    side = 1 if arm == "weapon_arm" else -1
    end = Point(start.x - side * (ahead.y - start.y), start.y + side * (ahead.x - start.x))
    course = yield from fly(world, item, start, end, tall_things(world, by, victim))
    world.put(item, Loose())
    world.emit(Disarmed(victim, item))
    drop(world, victim, item, start, course.end)


def disarm(world: WarhammerWorld, by: Entity, victim: Entity, arm: LimbId) -> Rule[None]:
    """§11.9 The arm itself is unhurt."""
    if item := item_in(world, victim, arm):
        yield from fling(world, by, victim, arm, item)


def may_fetch(world: WarhammerWorld, fighter: Entity) -> list[Entity]:
    """schools §6.4, §11.6 What lies on the sand, but for another's own missiles."""
    stock = world[Ammunition]
    return [
        item
        for item in on_the_sand(world)
        if item in world[Loose] or item not in stock or stock[item].owner == fighter
    ]


def at_their_feet(world: WarhammerWorld, fighter: Entity) -> list[Entity]:
    """§11.6 What can be picked up from inside a lock. A school's missile cannot."""
    if not (lying := may_fetch(world, fighter)):
        return []
    at, reach = place(world, fighter), world[Base][fighter].radius + ARMS_LENGTH
    return [
        item
        for item in lying
        if (item in world[Loose] or item not in world[Ammunition])
        and at.distance(place(world, item)) <= reach
        and not why_not_taken(world, fighter, item)
    ]


def why_not_taken(world: WarhammerWorld, fighter: Entity, item: Entity) -> str:
    """§11.6, §1.6 Empty if it can be."""
    tables, kit = world.rules.warhammer, warrior_of(world, fighter).kit
    gear = tables.gear[world[Item][item].id]
    hands = kit.sound_hands
    if hands_full(tables, kit.gear) + max(1, gear.hands_taken) > hands:
        return words.NO_HAND
    if gear.kind == "shield" and any(tables.gear[ware].kind == "shield" for ware in kit.gear):
        return words.ONE_SHIELD
    return why_not_yet(world, fighter, item)


def take_up(world: WarhammerWorld, fighter: Entity, item: Entity) -> None:
    """schools §6.4, §11.6 A missile is now theirs."""
    move_item(world, item, Held(free_arms(world, fighter)[0]))
    world.strip(item, Loose, LastThrown)
    if missile := world.rules.warhammer.gear[world[Item][item].id].missile:
        stock = world[Ammunition].get(item)
        world.put(item, Ammunition(fighter, stock.left if stock else missile.shots))
    world.emit(ItemTaken(fighter, item))
