"""Puts a kit on the sand, and reads a fighter back as a Warrior."""

from game.engine.body import ARMS, Base, Fighter, Name, Position, grow_body, limbs
from game.engine.gear import Held, Item, Worn, held_by, worn_by
from game.engine.point import Point
from game.engine.rules import Round
from game.engine.setup import Seat
from game.engine.world import Entity
from game.modes.common.contact import foes
from game.modes.warhammer.components import (
    Ammunition,
    Favour,
    Footing,
    Health,
    Netted,
    Rerolls,
    Tally,
    Trained,
)
from game.modes.warhammer.kit import Kit
from game.modes.warhammer.modifiers import Condition
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import WarhammerTables, WarhammerWorld


def spawn_fighter(world: WarhammerWorld, number: int, seat: Seat, kit: Kit, at: Point) -> Entity:
    tables = world.rules.tables
    fighter = world.spawn(
        Name(seat.name),
        Fighter(number, seat.side, seat.look),
        Position(at),
        Base(tables.bout.base_width / 2),
        Trained(kit.profile, kit.skills),
        Health(kit.profile),
        Rerolls(kit.rerolls),
        Footing(),
        Favour(),
        Tally(),
    )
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


def hands_and_back(tables: WarhammerTables, kit: Kit) -> tuple[list[str | None], list[str]]:
    """What goes in the right hand and the left, and what is worn."""
    held: list[str | None] = [each for each in kit.gear if tables.gear[each].hands]
    if len(held) == 1 and tables.gear[str(held[0])].kind != "weapon":
        held.insert(0, None)  # the right hand is left free to punch
    worn = [each for each in kit.gear if not tables.gear[each].hands]
    return [*held, None, None][: len(ARMS)], worn


def warrior_of(world: WarhammerWorld, fighter: Entity) -> Warrior:
    items, health, footing = world[Item], world[Health][fighter], world[Footing][fighter]
    gear = tuple([items[item].id for item in held_by(world, fighter) + worn_by(world, fighter)])
    conditions = (
        (Condition.CHARGING, footing.charging),
        (Condition.CHARGED, footing.charged),
        (Condition.OUTNUMBERED, len(foes(world, fighter)) > 1),
        (Condition.TIRED, is_tired(world)),
    )
    netted = world[Netted].get(fighter)
    return Warrior(
        world.rules.tables,
        Kit(health.profile, gear, world[Trained][fighter].skills),
        footing.stance,
        frozenset([condition for condition, holds in conditions if holds]),
        health.stunned,
        health.down,
        footing.parried,
        world[Rerolls][fighter].left,
        items[netted.net].id if netted else None,
        footing.landed,
    )


def is_tired(world: WarhammerWorld) -> bool:
    return tires_in(world.rules.tables, world.fact(Round).number)


def tires_in(tables: WarhammerTables, round_number: int) -> bool:
    return round_number > tables.bout.tired_after


def attacks_of(world: WarhammerWorld, fighter: Entity) -> tuple[int, ...]:
    rivals = [warrior_of(world, foe) for foe in foes(world, fighter)]
    return warrior_of(world, fighter).attacks(rivals)


def get_up(world: WarhammerWorld, fighter: Entity) -> None:
    if world[Health][fighter].prone:
        world.change(fighter, Health, prone=False)


def credit(world: WarhammerWorld, fighter: Entity, deed: str) -> None:
    world.change(fighter, Tally, **{deed: getattr(world[Tally][fighter], deed) + 1})
