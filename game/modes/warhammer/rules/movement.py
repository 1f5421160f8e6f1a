"""Who may move, how far, and what counts as a charge."""

from game.engine.body import Base, enemies, place
from game.engine.point import Path
from game.engine.world import Entity
from game.modes.common.contact import enemies_in_contact, foes, gap, lock
from game.modes.common.moving import LEAST_MOVE, Moves, walk
from game.modes.warhammer.components import Footing, Health, Netted, Turn
from game.modes.warhammer.fighters import get_up, warrior_of
from game.modes.warhammer.ruleset import WarhammerWorld


def is_free(world: WarhammerWorld, fighter: Entity) -> bool:
    return is_able(world, fighter) and not foes(world, fighter)


def is_able(world: WarhammerWorld, fighter: Entity) -> bool:
    return fighter in world[Base] and not (
        world[Health][fighter].stunned or fighter in world[Netted]
    )


def room_of(world: WarhammerWorld, fighter: Entity) -> float:
    """The inches to the nearest enemy."""
    return round(min([gap(world, fighter, each) for each in enemies(world, fighter)]), 3)


def charge_range(world: WarhammerWorld, fighter: Entity) -> float:
    return plain_charge(world, fighter) + warrior_of(world, fighter).traits().total("pursues")


def plain_charge(world: WarhammerWorld, fighter: Entity) -> float:
    return world[Health][fighter].profile.m * world.rules.tables.bout.charge_multiple


def inches_left(world: WarhammerWorld, turn: Turn) -> tuple[float, float]:
    """Of the move, and of a charge, which counts what has been walked already."""
    if foes(world, turn.fighter):
        return 0.0, 0.0
    move = world[Health][turn.fighter].profile.m - turn.walked
    if turn.shot:
        move += warrior_of(world, turn.fighter).traits().total("gives_ground")
    charge = max(0.0, charge_range(world, turn.fighter) - turn.walked)
    return move if move >= LEAST_MOVE else 0.0, charge


def could_charge(world: WarhammerWorld, fighter: Entity, path: Path) -> list[Entity]:
    """The enemies whose charge would reach the fighter at the end of this walk."""
    trial = world.copy()
    walk(trial, fighter, path)
    at, radius = place(trial, fighter), trial[Base][fighter].radius
    return [
        enemy
        for enemy in enemies(trial, fighter)
        if is_free(trial, enemy)
        and Moves(trial, enemy, charge_range(trial, enemy)).reaches("charge", at, radius)
    ]


def advance(world: WarhammerWorld, fighter: Entity, path: Path) -> float:
    if len(path) > 1:
        get_up(world, fighter)
    return walk(world, fighter, path)


def make_contact(world: WarhammerWorld, fighter: Entity) -> None:
    """Any move of one's own that ends against an enemy is a charge."""
    for enemy in enemies_in_contact(world, fighter):
        lock(world, fighter, enemy)
        world.change(fighter, Footing, charging=True)
        world.change(enemy, Footing, charged=True)
