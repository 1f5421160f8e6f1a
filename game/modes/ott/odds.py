"""What `harena odds` reports: two kits face to face on open sand."""

from fractions import Fraction
from functools import lru_cache

from game.content.tables import Tables
from game.engine.odds import Exchange
from game.engine.point import Point
from game.engine.rules import Round
from game.engine.setup import BadSetup, Spec
from game.engine.world import FIGHT, Entity, World
from game.modes.common.ruleset import ENDLESS_SAND, duel_setup
from game.modes.ott.fight import OttRules
from game.modes.ott.fighters import Kit, read_spec, spawn_fighter, weapons_of
from game.modes.ott.forecast import FIRST_OFFERED, KILLED, Outcome, of_brawl, of_throw
from game.modes.ott.rules.attack import ATTACKING, Declaration, can_brawl
from game.modes.ott.rules.wounding import FIRST
from game.modes.ott.ruleset import OttWorld


def report(rules: OttRules, a: Spec, b: Spec, throw: bool) -> dict[str, Fraction | int]:
    odds = duel(rules, read_spec(rules, a), read_spec(rules, b), throw).exactly()
    return {
        "a_wins": odds.of(lambda outcome: outcome.lead > 0),
        "stalemate": odds.of(lambda outcome: outcome.lead == 0),
        "b_wins": odds.of(lambda outcome: outcome.lead < 0),
        "a_kills": odds.of(lambda outcome: outcome.b_harm == KILLED),
        "b_kills": odds.of(lambda outcome: outcome.a_harm == KILLED),
    }


@lru_cache(maxsize=16)
def duel_rules(tables: Tables, house_rules: frozenset[str]) -> OttRules:
    return OttRules(tables, duel_setup("ott", house_rules))


def face_to_face(rules: OttRules, a_kit: Kit, b_kit: Kit) -> tuple[OttWorld, Entity, Entity]:
    world = World(rules)
    world.put(FIGHT, Round(1), ENDLESS_SAND)
    a = spawn_fighter(world, 0, a_kit, Point(0, 0))
    b = spawn_fighter(world, 1, b_kit, Point(rules.base_width, 0))
    return world, a, b


def duel(
    rules: OttRules, a_kit: Kit, b_kit: Kit, throw: bool, declared: Declaration = Declaration.WOUND
) -> Exchange[Outcome]:
    """A brawl in which weapons strike in the order held, or a throw of A's first weapon."""
    world, a, b = face_to_face(rules, a_kit, b_kit)
    if throw:
        if not weapons_of(world, a):
            raise BadSetup("Fighter A has no weapon to throw.")
        return of_throw(world, a, b, weapons_of(world, a)[0])
    if not can_brawl(world, a, b):
        raise BadSetup("Two fighters with no arms cannot brawl.")
    return of_brawl(world, a, b, {ATTACKING: declared, FIRST: FIRST_OFFERED})
