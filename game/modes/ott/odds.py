"""What `harena odds` reports: two kits face to face on open sand."""

from collections.abc import Container
from fractions import Fraction
from functools import lru_cache
from operator import itemgetter

from game.content.tables import Tables
from game.engine.body import Limb, Position, standing
from game.engine.events import LimbLost
from game.engine.odds import Exchange
from game.engine.point import Point
from game.engine.questions import Rule
from game.engine.rules import Round
from game.engine.setup import BadSetup, Spec
from game.engine.values import value
from game.engine.world import FIGHT, Entity, Event, World
from game.modes.common.ruleset import ENDLESS_SAND, duel_setup
from game.modes.common.spectacle.duel_settings import split_support
from game.modes.ott import words
from game.modes.ott.events import Disarmed
from game.modes.ott.exchanges import FIRST_OFFERED, KILLED, Outcome, of_brawl, of_throw
from game.modes.ott.fight import OttRules
from game.modes.ott.fighters import Kit, read_spec, spawn_fighter, weapon_row, weapons_of
from game.modes.ott.rules.attack import ATTACKING, Declaration, can_brawl
from game.modes.ott.rules.reach import reach_of, strikes_from_afar
from game.modes.ott.rules.wounding import FIRST
from game.modes.ott.ruleset import OttWorld
from game.modes.ott.spectacle import STYLES

_Losses = frozenset[tuple[type[Event], Entity]]  # of limbs and of items, and whose they were


@value
class _Lost:
    losses: _Losses


def report(rules: OttRules, a: Spec, b: Spec, throw: bool) -> dict[str, Fraction | int]:
    (a, a_support), (b, b_support) = (split_support(rules.tables, spec) for spec in (a, b))
    exchange = duel(rules, read_spec(rules, a), read_spec(rules, b), throw)
    first, second = standing(exchange.world)
    a_support.give_to(exchange.world, first)
    b_support.give_to(exchange.world, second)
    losses = _with_losses(exchange).exactly()
    odds = losses.by(itemgetter(0))
    return {
        "a_wins": odds.of(lambda outcome: outcome.lead > 0),
        "stalemate": odds.of(lambda outcome: outcome.lead == 0),
        "b_wins": odds.of(lambda outcome: outcome.lead < 0),
        "a_kills": odds.of(lambda outcome: outcome.b_harm == KILLED),
        "b_kills": odds.of(lambda outcome: outcome.a_harm == KILLED),
        "a_takes_limb": losses.of(lambda outcome: (LimbLost, second) in outcome[1]),
        "b_takes_limb": losses.of(lambda outcome: (LimbLost, first) in outcome[1]),
        "a_disarms": losses.of(lambda outcome: (Disarmed, second) in outcome[1]),
        "b_disarms": losses.of(lambda outcome: (Disarmed, first) in outcome[1]),
    }


def _with_losses(exchange: Exchange[Outcome]) -> Exchange[tuple[Outcome, _Losses]]:
    """An Outcome has only the worst harm, and two weapons may both disarm and maim."""

    def hear(event: Event, world: OttWorld) -> None:
        is_limb = isinstance(event, LimbLost) and world[Limb][event.limb].part != "head"
        if is_limb or isinstance(event, Disarmed):
            world.put(FIGHT, _Lost(world.fact(_Lost).losses | {(type(event), event.who)}))

    def rule(trial: OttWorld) -> Rule[tuple[Outcome, _Losses]]:
        trial.put(FIGHT, _Lost(frozenset()))
        return (yield from exchange.rule(trial)), trial.fact(_Lost).losses

    def worth(seat: int, outcome: tuple[Outcome, _Losses]) -> int:
        return exchange.worth(seat, outcome[0])

    return Exchange(exchange.world, rule, exchange.solver, worth, exchange.settled, hear)


@lru_cache(maxsize=16)
def duel_rules(tables: Tables, house_rules: frozenset[str]) -> OttRules:
    return OttRules(tables, duel_setup("ott", house_rules))


def rules_of_gear(tables: Tables, house_rules: Container[str]) -> OttRules:
    """For choosing gear before a fight: of the house rules, only one changes what it does."""
    return duel_rules(tables, frozenset([STYLES] if STYLES in house_rules else []))


def face_to_face(rules: OttRules, a_kit: Kit, b_kit: Kit) -> tuple[OttWorld, Entity, Entity]:
    world = World(rules)
    world.put(FIGHT, Round(1), ENDLESS_SAND)
    a = spawn_fighter(world, 0, a_kit, Point(0, 0))
    b = spawn_fighter(world, 1, b_kit, Point(rules.base_width, 0))
    return world, a, b


def duel(
    rules: OttRules,
    a_kit: Kit,
    b_kit: Kit,
    throw: bool,
    declared: Declaration = Declaration.WOUND,
    close: bool = False,
) -> Exchange[Outcome]:
    """A brawl in which weapons strike in the order held, or a throw of A's first weapon.

    A strikes from as far off as their weapons reach, unless told to `close`.
    """
    world, a, b = face_to_face(rules, a_kit, b_kit)
    if throw:
        weapons = weapons_of(world, a)
        if not weapons:
            raise BadSetup("Fighter A has no weapon to throw.")
        if weapon_row(world, weapons[0]).throw_range == 0:
            raise BadSetup(words.NEVER_THROWN.format(words.noun(world, weapons[0])))
        return of_throw(world, a, b, weapons[0])
    if not can_brawl(world, a, b):
        raise BadSetup("Two fighters with no arms cannot brawl.")
    if not close and (reach := reach_of(world, a)):
        world.put(a, Position(Point(-reach, 0)))
    aim = (
        0
        if rules.footwork and declared is Declaration.PUSH and not strikes_from_afar(world, a, b)
        else None
    )
    return of_brawl(world, a, b, {ATTACKING: declared, FIRST: FIRST_OFFERED}, aim=aim)
