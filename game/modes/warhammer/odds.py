"""Two kits face to face on open sand, for odds that do not depend on an arena."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.board.physics import solve
from game.engine.body import Base
from game.engine.odds import Exchange, Odds
from game.engine.point import Point
from game.engine.questions import Rule
from game.engine.rules import Round
from game.engine.world import FIGHT, Entity, World
from game.modes.common.contact import lock
from game.modes.common.ruleset import ENDLESS_SAND, duel_setup
from game.modes.common.spectacle.duel_settings import Support
from game.modes.warhammer.blows import Landing, Link, Need, Needs
from game.modes.warhammer.components import Agenda, LastAttack, Striking
from game.modes.warhammer.fight import WarhammerRules
from game.modes.warhammer.fighters import spawn_fighter
from game.modes.warhammer.kit import Kit
from game.modes.warhammer.rules.attack import attack
from game.modes.warhammer.rules.chain import roll_chain, roll_d6
from game.modes.warhammer.rules.missiles import roll_net
from game.modes.warhammer.ruleset import WarhammerTables, WarhammerWorld
from game.modes.warhammer.words import CAUGHT, ESCAPE

_NO_SUPPORT = Support(), Support()


class AttackOdds(NamedTuple):
    shares: dict[str, Fraction]
    exact: bool


@lru_cache(maxsize=8)
def as_written(tables: WarhammerTables) -> WarhammerRules:
    """The rules of a duel, with no house rule but those that the tables were made for."""
    return WarhammerRules(tables.source, duel_setup("warhammer", tables.house_rules))


def square_up(
    tables: WarhammerTables, a_kit: Kit, b_kit: Kit
) -> tuple[WarhammerWorld, Entity, Entity]:
    """Locked, before a round in which nobody has charged."""
    world = World(as_written(tables))
    world.put(FIGHT, Round(0), LastAttack(), ENDLESS_SAND, Agenda("melee"))
    a = spawn_fighter(world, 0, a_kit, Point(0, 0))
    b = spawn_fighter(world, 1, b_kit, Point(tables.bout.base_width, 0))
    lock(world, a, b)
    return world, a, b


@lru_cache(maxsize=256)
def one_attack(
    tables: WarhammerTables,
    a_kit: Kit,
    b_kit: Kit,
    promptly: bool = False,
    support: tuple[Support, Support] = _NO_SUPPORT,
) -> AttackOdds:
    """With A's first weapon. `promptly`, they are sampled if its steps can go in very many ways."""
    world, a, b = square_up(tables, a_kit, b_kit)
    for fighter, given in zip((a, b), support, strict=True):
        given.give_to(world, fighter)

    def rule(trial: WarhammerWorld) -> Rule[tuple[Link, bool]]:
        landing = yield from attack(trial, Striking(a, (0,)), b)
        return landing.link, b not in trial[Base]

    exchange = Exchange(world, rule, solve)
    odds = exchange.promptly() if promptly else exchange.exactly()
    shares = {
        "hit": odds.of(lambda outcome: outcome[0] is not Link.HIT),
        "wound": odds.of(lambda outcome: outcome[0] is Link.INJURY),
        "incapacitated": odds.of(lambda outcome: outcome[1]),
    }
    return AttackOdds(shares, odds.exact)


@lru_cache(maxsize=8192)
def landings(tables: WarhammerTables, needs: Needs) -> Odds[Landing]:
    """How far a blow with these needs gets, whoever strikes it."""
    world = World(as_written(tables))
    return Exchange(world, lambda trial: roll_chain(trial, FIGHT, FIGHT, needs), solve).exactly()


@lru_cache(maxsize=256)
def rounds_netted(
    tables: WarhammerTables, hit: Need, slip: Need | None, escape: Need | None
) -> float:
    """The mean number of rounds for which one cast holds its target."""
    world = World(as_written(tables))
    cast = Exchange(world, lambda trial: roll_net(trial, FIGHT, FIGHT, hit, slip), solve)
    if escape is None:  # the round of the cast, and the one that is spent on it
        return 2 * float(cast.exactly().of(CAUGHT.__eq__))
    struggle = Exchange(world, lambda trial: roll_d6(trial, ESCAPE, FIGHT, escape.face), solve)
    return float(cast.exactly().of(CAUGHT.__eq__) / struggle.exactly().of(bool))
