"""Who may move, how far, and what counts as a charge."""

from game.engine.body import Base, enemies, place
from game.engine.point import Path
from game.engine.values import replace
from game.engine.world import Entity, reads
from game.modes.common.beasts.state import is_beast
from game.modes.common.contact import enemies_in_contact, foes, gap, lock
from game.modes.common.moving import LEAST_MOVE, Moves, walk
from game.modes.common.steps.effects import prevented_by
from game.modes.warhammer.components import Footing, Health, Netted, Turn
from game.modes.warhammer.rules.state import OF_A_WARRIOR, get_up, profile_of, warrior_of
from game.modes.warhammer.ruleset import WarhammerWorld


def is_free(world: WarhammerWorld, fighter: Entity) -> bool:
    """§2.7 Whether the fighter may move."""
    return is_able(world, fighter) and not _stays_put(world, fighter)


def _stays_put(world: WarhammerWorld, fighter: Entity) -> bool:
    """§2.7, §8.3"""
    return bool(foes(world, fighter) or prevented_by(world, fighter, "move"))


def is_able(world: WarhammerWorld, fighter: Entity) -> bool:
    """§2.7 Standing, and neither stunned nor in a net."""
    return fighter in world[Base] and not (
        world[Health][fighter].stunned or fighter in world[Netted]
    )


def gap_to_nearest(world: WarhammerWorld, fighter: Entity) -> float:
    """schools §7.5 The inches to the nearest enemy."""
    return round(
        min([gap(world, fighter, enemy) for enemy in enemies(world, fighter)], default=0), 3
    )


@reads(*OF_A_WARRIOR)
def charge_range(world: WarhammerWorld, fighter: Entity) -> float:
    """§2.2 With Run Down, if they have it."""
    return plain_charge(world, fighter) + warrior_of(world, fighter).traits().total("pursues")


def plain_charge(world: WarhammerWorld, fighter: Entity) -> float:
    """§2.2, §9.3 A beast charges only as far as it moves."""
    multiple = 1 if is_beast(world, fighter) else world.rules.warhammer.bout.charge_multiple
    return profile_of(world, fighter).m * multiple


def inches_left(world: WarhammerWorld, turn: Turn) -> tuple[float, float]:
    """§2.2, §2.6 Of the move, and of a charge, which counts what has been walked already."""
    if _stays_put(world, turn.fighter):
        return 0.0, 0.0
    move = profile_of(world, turn.fighter).m - turn.walked
    if turn.shot:
        move += warrior_of(world, turn.fighter).traits().total("gives_ground")
    charge = max(0.0, charge_range(world, turn.fighter) - turn.walked)
    return move if move >= LEAST_MOVE else 0.0, charge


def could_charge(world: WarhammerWorld, fighter: Entity, path: Path) -> list[Entity]:
    """§2.2 The enemies whose charge would reach the fighter at the end of this walk."""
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
    """§2.2 Gives the inches walked."""
    if len(path) > 1:
        get_up(world, fighter)
    return walk(world, fighter, path)


def make_contact(world: WarhammerWorld, fighter: Entity) -> None:
    """§2.6 Any move of one's own that ends against an enemy is a charge."""
    for enemy in enemies_in_contact(world, fighter):
        lock(world, fighter, enemy)
        world.put(fighter, replace(world[Footing][fighter], charging=True))
        world.put(enemy, replace(world[Footing][enemy], charged=True))
