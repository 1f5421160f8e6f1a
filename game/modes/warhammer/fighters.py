"""Puts a kit on the sand, as a fighter."""

from game.engine.body import ARMS, Base, Fighter, Name, Position, grow_body, limbs
from game.engine.gear import Held, Item, Worn
from game.engine.point import Point
from game.engine.world import Entity
from game.modes.warhammer.components import (
    Ammunition,
    Favour,
    Footing,
    Health,
    Rerolls,
    Tally,
    Trained,
)
from game.modes.warhammer.kit import Kit, in_hands
from game.modes.warhammer.ruleset import WarhammerTables, WarhammerWorld
from game.modes.warhammer.spectacle.components import Disabled


def spawn_fighter(world: WarhammerWorld, number: int, kit: Kit, at: Point) -> Entity:
    tables, seat = world.rules.warhammer, world.rules.setup.seats[number]
    fighter = world.spawn(
        Name(seat.name),
        Fighter(number, seat.side, seat.look),
        Position(at),
        Base(tables.bout.base_width / 2),
    )
    make_ready(world, fighter, kit)
    grow_body(world, fighter)
    held, worn = hands_and_back(tables, kit)
    for arm, item in zip(limbs(world, fighter, ARMS), held, strict=True):
        if item:
            thing = world.spawn(Item(item), Name(tables.gear[item].name), Held(arm))
            if missile := tables.gear[item].missile:
                world.put(thing, Ammunition(fighter, missile.shots))
    for item in worn:
        world.spawn(Item(item), Name(tables.gear[item].name), Worn(fighter))
    return fighter


def make_ready(world: WarhammerWorld, fighter: Entity, kit: Kit) -> None:
    """All that a bout keeps count of, for a gladiator or a beast."""
    world.put(fighter, Trained(kit.profile, kit.skills), Health(kit.profile), Rerolls(kit.rerolls))
    world.put(fighter, Footing(), Favour(), Tally())
    if kit.disabled:
        world.put(fighter, Disabled(kit.disabled))


def hands_and_back(tables: WarhammerTables, kit: Kit) -> tuple[list[str | None], list[str]]:
    """What goes in the right hand and the left, and what is worn."""
    return in_hands(tables, kit), [ware for ware in kit.gear if not tables.gear[ware].hands_taken]
