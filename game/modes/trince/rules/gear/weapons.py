"""Monsters' weapons: falling, lying on the sand, and serving in the warrior's hand."""

from game.engine.body import Name, Position, place
from game.engine.values import replace
from game.engine.world import Entity
from game.modes.trince.arena import arena_of, floor, gap, obstacles, taken, warrior_of
from game.modes.trince.components import Creature, Profile
from game.modes.trince.grid import Square
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.trophies.components import FallenWeapon, Losses, Wielding
from game.modes.trince.spectacle.trophies.events import WeaponBroke, WeaponFell, WeaponTaken
from game.modes.trince.spectacle.trophies.table import BODIES, RULE, WEAPONS, Body, Weapon


def body_of(world: TrinceWorld, monster: Entity) -> Body:
    """§14.1 The entry under its id, or else under its art, or else the usual parts."""
    tables = world.rules.tables
    for key in (world[Profile][monster].id, world[Creature][monster].outfit.look.body):
        if key in tables[BODIES]:
            return tables[BODIES][key]
    return Body.model_construct(parts=tables[RULE].usual_parts)


def losses_of(world: TrinceWorld, monster: Entity) -> Losses:
    """§14.1"""
    return world[Losses].get(monster) or Losses()


def weapon_of(world: TrinceWorld, monster: Entity) -> str | None:
    """§14.3 What it has yet to drop."""
    if not world.rules.trophies or losses_of(world, monster).weapon:
        return None
    return body_of(world, monster).weapon


def row_of(world: TrinceWorld, weapon: Entity) -> Weapon:
    """§14.4"""
    return world.rules.tables[WEAPONS][world[FallenWeapon][weapon].id]


def lying(world: TrinceWorld) -> list[Entity]:
    """§14.3 The oldest first."""
    arena, placed = arena_of(world), world[Position]
    fallen = world[FallenWeapon].items()
    return [weapon for weapon, about in fallen if about.arena == arena and weapon in placed]


def held(world: TrinceWorld, who: Entity | None = None) -> Entity | None:
    """§14.4 By the warrior, unless somebody else is named."""
    wielding = world[Wielding].get(who or warrior_of(world))
    return wielding.weapon if wielding else None


def knock_away(world: TrinceWorld, monster: Entity) -> None:
    """§14.3 It lands on a free square beside the monster, as near the warrior as may be."""
    if weapon_of(world, monster):
        at, warrior, occupied = place(world, monster), place(world, warrior_of(world)), taken(world)
        free = [square for square in floor(world).neighbours(at) if square not in occupied]
        let_fall(world, monster, min(free, key=warrior.distance, default=at))


def let_fall(world: TrinceWorld, monster: Entity, at: Square) -> None:
    """§14.3 A spear or a bow takes its owner's reach with it."""
    weapon_id = weapon_of(world, monster)
    if weapon_id is None or at in obstacles(world).walking:
        return
    tables = world.rules.tables
    row = tables[WEAPONS][weapon_id]
    world.put(monster, replace(losses_of(world, monster), weapon=True))
    if row.reach > 1:
        world.put(monster, replace(world[Profile][monster], reach=1, missile=None))
    fallen = FallenWeapon(weapon_id, arena_of(world), row.uses)
    weapon = world.spawn(Name(row.name), fallen, Position(at))
    for old in lying(world)[: -tables[RULE].most_lying]:
        world.destroy(old)
    world.emit(WeaponFell(monster, weapon, row.art, place(world, monster), at))


def stand_on(world: TrinceWorld, at: Square) -> None:
    """§14.4 An empty hand takes up what lies there."""
    if world[FallenWeapon] and not held(world):
        for weapon in [weapon for weapon in lying(world) if place(world, weapon) == at][-1:]:
            take_up(world, weapon)


def take_up(world: TrinceWorld, weapon: Entity) -> None:
    """§14.4 The one in hand is tossed to the crowd."""
    warrior = warrior_of(world)
    if old := held(world):
        world.destroy(old)
    world.strip(weapon, Position)
    world.put(warrior, Wielding(weapon))
    world.emit(WeaponTaken(warrior, weapon))


def used_against(world: TrinceWorld, attacker: Entity, victim: Entity) -> Entity | None:
    """§14.4 The held weapon, if it serves in this attack: a spear or a bow only at a distance."""
    weapon = held(world, attacker)
    if weapon and (row_of(world, weapon).reach > 1) == (gap(world, attacker, victim) > 1):
        return weapon
    return None


def wear(world: TrinceWorld, weapon: Entity) -> None:
    """§14.4 Takes one of its uses."""
    about, warrior = world[FallenWeapon].get(weapon), warrior_of(world)
    if about and about.uses > 1:
        world.put(weapon, replace(about, uses=about.uses - 1))
    elif about:
        name = row_of(world, weapon).name
        if held(world) == weapon:
            world.strip(warrior, Wielding)
        world.destroy(weapon)
        world.emit(WeaponBroke(warrior, name))
