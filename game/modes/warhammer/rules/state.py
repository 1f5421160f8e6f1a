"""Reads a fighter in the world as a Warrior, and writes one back."""

from dataclasses import replace

from game.engine.gear import Item, held_by, worn_by
from game.engine.rules import Round
from game.engine.world import Entity
from game.modes.common.contact import foes
from game.modes.warhammer.components import Footing, Health, Netted, Rerolls, Trained
from game.modes.warhammer.kit import Kit
from game.modes.warhammer.modifiers import Condition
from game.modes.warhammer.rules.warrior import Warrior, is_tired
from game.modes.warhammer.ruleset import WarhammerWorld


def warrior_of(world: WarhammerWorld, fighter: Entity) -> Warrior:
    """§1.1, §4.3 The fighter as injuries and this round have left them."""
    items, health, footing = world[Item], world[Health][fighter], world[Footing][fighter]
    gear = tuple([items[item].id for item in held_by(world, fighter) + worn_by(world, fighter)])
    conditions = (
        (Condition.CHARGING, footing.charging),
        (Condition.CHARGED, footing.charged),
        (Condition.OUTNUMBERED, len(foes(world, fighter)) > 1),
        (Condition.TIRED, is_tired(world.rules.warhammer, world.fact(Round).number)),
    )
    netted = world[Netted].get(fighter)
    return Warrior(
        world.rules.warhammer,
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


def attacks_of(world: WarhammerWorld, fighter: Entity) -> tuple[int, ...]:
    """§1.3, §1.7 Against the enemies in contact."""
    rivals = [warrior_of(world, foe) for foe in foes(world, fighter)]
    return warrior_of(world, fighter).attacks(rivals)


def write_back(world: WarhammerWorld, fighter: Entity, warrior: Warrior) -> None:
    """§3.10, §4.3 Keeps in the world what a blow has changed of a Warrior."""
    prone, footing = world[Health][fighter].prone, world[Footing][fighter]
    world.put(
        fighter,
        Health(warrior.kit.profile, warrior.stunned, warrior.down, prone),
        Rerolls(warrior.rerolls),
        replace(footing, parried=warrior.parried, landed=warrior.landed),
    )


def get_up(world: WarhammerWorld, fighter: Entity) -> None:
    """§4.4"""
    if (health := world[Health][fighter]).prone:
        world.put(fighter, replace(health, prone=False))
