"""The house rule `footwork`: what it adds to the options of a turn."""

from collections.abc import Iterator

from game.engine.body import name_of
from game.engine.questions import Option
from game.engine.world import Entity
from game.modes.common.contact import foes
from game.modes.common.moving import Moves
from game.modes.common.spectacle.footwork.places import arriving, circling
from game.modes.common.spectacle.footwork.shoving import shoves
from game.modes.common.steps.effects import prevented_by
from game.modes.warhammer import words
from game.modes.warhammer.rules.aimed_blows import is_lame
from game.modes.warhammer.rules.shoving import slides_of
from game.modes.warhammer.rules.state import warrior_of
from game.modes.warhammer.ruleset import WarhammerWorld

_LEGS = 2


def in_the_lock(world: WarhammerWorld, moves: Moves) -> Iterator[Option]:
    """§10.1 A strike at each foe comes first, then the shoves, and the places round a lone foe."""
    fighter = moves.fighter
    if warrior_of(world, fighter).may_attack:
        for foe in foes(world, fighter):
            yield Option(f"attack:{foe}", "attack", words.STRIKE.format(name_of(world, foe)), foe)
        for foe in foes(world, fighter):
            yield from shoves(world, moves, foe, slides_of(world).shove, 0)
    yield from _circling(world, moves)


def with_a_charge(world: WarhammerWorld, moves: Moves, foe: Entity, far: float) -> Iterator[Option]:
    """§10.1 A charge may end in a shove, or at any place on the foe's base."""
    if warrior_of(world, moves.fighter).may_attack:
        yield from shoves(world, moves, foe, slides_of(world).shove, far)
    yield from arriving(world, moves, foe, far)
    yield from (option for option in _circling(world, moves) if option.target == foe)


def _circling(world: WarhammerWorld, moves: Moves) -> Iterator[Option]:
    """§10.1"""
    if can_circle(world, moves.fighter):
        yield from circling(world, moves, _LEGS)


def can_circle(world: WarhammerWorld, fighter: Entity) -> bool:
    """§10.1, §8.3, §11.4"""
    return not (prevented_by(world, fighter, "move") or is_lame(world, fighter))
