"""Two kits face to face on open sand, for odds that do not depend on an arena."""

from functools import lru_cache

from game.board.terrain import Sand
from game.content.tables import Tables
from game.engine.appearance import Ground
from game.engine.odds import Exchange
from game.engine.point import Point
from game.engine.rules import Round
from game.engine.setup import HUMAN, BadSetup, Setup, Spec
from game.engine.world import FIGHT, World
from game.modes.ott import forecast
from game.modes.ott.fight import OttRules
from game.modes.ott.fighters import Kit, spawn_fighter, weapons_of
from game.modes.ott.rules.attack import ATTACKING, Declaration, can_brawl
from game.modes.starting import fill_seats

_ENDLESS = Ground("square", 1000, 1000, ())


@lru_cache(maxsize=16)
def duel_rules(tables: Tables, house_rules: frozenset[str]) -> OttRules:
    seats = fill_seats([HUMAN, HUMAN], [Spec(), Spec()])
    return OttRules(tables, Setup("ott", seats, 0, house_rules=house_rules))


def duel(
    rules: OttRules, a_kit: Kit, b_kit: Kit, throw: bool, declared: Declaration = Declaration.WOUND
) -> Exchange[forecast.Outcome]:
    """A brawl in which weapons strike in the order held, or a throw of A's first weapon."""
    world = World(rules)
    world.put(FIGHT, Round(1), Sand(_ENDLESS))
    a_seat, b_seat = rules.setup.seats
    a = spawn_fighter(world, 0, a_seat, a_kit, Point(0, 0))
    b = spawn_fighter(world, 1, b_seat, b_kit, Point(rules.fight.base_width, 0))
    if throw:
        if not weapons_of(world, a):
            raise BadSetup("Fighter A has no weapon to throw.")
        return forecast.of_throw(world, a, b, weapons_of(world, a)[0])
    if not can_brawl(world, a, b):
        raise BadSetup("Two fighters with no arms cannot brawl.")
    return forecast.of_brawl(world, a, b, {ATTACKING: declared, "first": forecast.FIRST_OFFERED})
