"""Who can strike whom: from where they stand, or after a move."""

from collections.abc import Iterable

from game.engine.body import place
from game.engine.world import Entity
from game.modes.trince import grid
from game.modes.trince.arena import alive, cover, floor, taken, warrior_of
from game.modes.trince.components import Profile
from game.modes.trince.grid import Square
from game.modes.trince.rules.effects import allowance
from game.modes.trince.ruleset import TrinceWorld


def reaches(
    world: TrinceWorld, at: Square, target: Square, reach: int, others: frozenset[Square]
) -> bool:
    """§3.10"""
    return 0 < grid.apart(at, target) <= reach and floor(world).in_sight(at, target, others)


def can_strike(world: TrinceWorld, attacker: Entity, victim: Entity) -> bool:
    """§3.10"""
    if not (alive(world, attacker) and alive(world, victim)):
        return False
    reach = world[Profile][attacker].reach
    return reaches(world, place(world, attacker), place(world, victim), reach, cover(world))


def threatens(world: TrinceWorld, attacker: Entity, victim: Entity) -> bool:
    """§6.9 Whether it could attack the victim in its next phase."""
    return bool(_within_a_move(world, attacker, victim, [place(world, victim)]))


def threatened(world: TrinceWorld, monster: Entity) -> frozenset[Square]:
    """§6.9 Each square that it could strike in its next phase, were the warrior there."""
    return _within_a_move(world, monster, warrior_of(world), floor(world).squares)


def _within_a_move(
    world: TrinceWorld, attacker: Entity, victim: Entity, squares: Iterable[Square]
) -> frozenset[Square]:
    if not allowance(world, attacker, "attacks"):
        return frozenset()
    start, reach = place(world, attacker), world[Profile][attacker].reach
    others = taken(world, attacker) - {place(world, victim)}
    hiding = cover(world, attacker) - {place(world, victim)}
    stands = floor(world).routes(start, allowance(world, attacker, "move"), others)
    return frozenset(
        square
        for square in set(squares) - others - {start}
        if any(
            at in stands and reaches(world, at, square, reach, hiding)
            for at in floor(world).within(square, reach)
        )
    )
