"""The veteran between bouts in the pits. It buys and picks opponents by the rules' own odds."""

from collections import defaultdict
from functools import lru_cache
from itertools import islice
from math import log

from game.bots.common.shortlist import first_alike
from game.bots.warhammer import veteran as warhammer
from game.bots.warhammer.worth import win_chance
from game.careers.pits.components import Attendant, Gladiator, overseer
from game.careers.pits.house import newcomer
from game.careers.pits.rules import attendants, challenges, service, stable, training
from game.careers.pits.rules.training import Purchase
from game.careers.pits.ruleset import PitsWorld, Ruleset
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.numbers import total
from game.engine.questions import END, Choice, Option, Pick
from game.engine.world import Entity
from game.modes.warhammer.kit import Kit, Profile, spec_of
from game.modes.warhammer.rules import building
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import WarhammerTables

# The bot's own preferences.
FAVOURITE_BUILDS = 6
_TEST_OPPONENTS = 3  # ready-made gladiators, against whom a purchase is weighed
_LEAST_CHANCE_FOR_THE_TITLE = 0.4
_BOLDNESS = 1.5  # the nearer to 1, the more that renown counts against safety
_PATRON = 2  # times as good as a service
_WARES_WEIGHED = 20  # of each kind of gear, and of skills
_EPSILON = 1e-6


def veteran(view: View[Ruleset], rng: Rng) -> Pick:
    world, choice, tables = view.world, view.choice, view.world.rules.warhammer
    if choice.kind == stable.RECRUIT:
        kit = favourite(tables, rng.below(FAVOURITE_BUILDS))
        return stable.Recruit(*newcomer(world, rng.seed), spec_of(tables, kit)).pick()
    if choice.kind == stable.STABLE:
        return Pick(max(choice.options, key=lambda option: _priority(world, option)).id)
    if choice.kind in (training.TRAIN, attendants.TEACH):
        purchase = next_purchase(world, choice.who)
        return Pick(purchase.id if purchase else END)
    if choice.kind == training.MAKE_ROOM:
        return _make_room(world, choice)
    if choice.kind == service.CALL:
        return Pick(
            max(choice.options, key=lambda option: _worth_of_calling(world, option, choice.who)).id
        )
    return Pick(choice.options[rng.below(len(choice.options))].id)


@lru_cache(maxsize=4 * FAVOURITE_BUILDS)
def favourite(tables: WarhammerTables, number: int) -> Kit:
    return warhammer.build(tables, Rng.of("favourite", number))


def _priority(world: PitsWorld, option: Option) -> float:
    """Spending comes first, then the title, then the easiest bout for the best gladiator."""
    if option.id == END:
        return 0
    if option.verb != stable.MATCH:
        return 3 if option.target and next_purchase(world, option.target) else -1
    assert option.item and option.target
    mine, theirs = world[Gladiator][option.item], world[Gladiator][option.target]
    rule, tables = world.rules.challenges, world.rules.warhammer
    if rule and (challenge := challenges.challenge_between(world, option.item, option.target)):
        chance = _chance(tables, *challenges.kits_for(world, option.item, option.target))
        renown = challenges.purse_for(rule, challenge.risk).renown
        return chance * (1 - 1 / (renown + _BOLDNESS)) + mine.wins / (mine.wins + 1)
    chance = _chance(tables, mine.kit, theirs.kit)
    if option.target == overseer(world) and stable.is_open_day(world):
        return 2 + chance
    if option.target == overseer(world):
        return 2 + chance if chance >= _LEAST_CHANCE_FOR_THE_TITLE else chance / 2
    return chance + mine.wins / (mine.wins + 1)


@lru_cache(maxsize=8192)
def _chance(tables: WarhammerTables, mine: Kit, theirs: Kit) -> float:
    return win_chance(Warrior(tables, mine), [Warrior(tables, theirs)])


def strength(tables: WarhammerTables, kit: Kit) -> float:
    """In log-odds, so that a purchase still shows for one who wins nearly always."""
    opponents = [
        building.ready_made(tables, row)
        for row in islice(tables.gladiators.values(), _TEST_OPPONENTS)
    ]
    return total(_log_odds(_chance(tables, kit, opponent)) for opponent in opponents)


def _log_odds(chance: float) -> float:
    return log((chance + _EPSILON) / (1 - chance + _EPSILON))


def next_purchase(world: PitsWorld, who: Entity) -> Purchase | None:
    if attendant := world[Attendant].get(who):
        lessons = attendants.lessons(world.rules, attendant)
        wanted = [lesson for lesson in lessons if lesson.verb == training.BUY and not lesson.barred]
        wish, points = min(wanted, key=lambda lesson: lesson.price, default=None), attendant.points
    else:
        wish, points = _wish(world.rules, world[Gladiator][who].kit), world[Gladiator][who].points
    return wish if wish and wish.price <= points else None


@lru_cache(maxsize=1024)
def _wish(rules: Ruleset, kit: Kit) -> Purchase | None:
    """The most strength for its price, whether or not there are the points for it yet."""
    tables, now = rules.warhammer, strength(rules.warhammer, kit)

    def gain(purchase: Purchase) -> float:
        kits = training.outcomes(tables, kit, purchase).values()
        more = max(strength(tables, after) for after in kits) - now
        if purchase.verb == training.RAISE:  # it may tell against an equal, if not against rookies
            more = max(more, *(_log_odds(_chance(tables, after, kit)) for after in kits))
        return more / max(1, purchase.price)

    offers = (
        training.purchase(rules, kit, what) for what in (*_shortlist(tables), *Profile._fields)
    )
    worth = {offer: gain(offer) for offer in offers if offer and not offer.barred}
    best = max(worth, key=worth.__getitem__, default=None)
    return best if best and worth[best] > _EPSILON else None


@lru_cache(maxsize=8)
def _shortlist(tables: WarhammerTables) -> list[str]:
    """The cheapest of wares that are alike. Of too many of a kind, the best for a rookie."""
    alike, cheapest = first_alike(tables.wares), dict[str, str]()
    for ware in sorted(tables.wares, key=lambda ware: tables.wares[ware].cost):
        cheapest.setdefault(alike[ware], ware)
    kinds = defaultdict[str, list[str]](list)
    for ware in cheapest.values():
        kinds[tables.gear[ware].kind if ware in tables.gear else "skill"].append(ware)
    kept = set()
    for wares in kinds.values():
        if len(wares) > _WARES_WEIGHED:
            wares.sort(key=lambda ware: -_worth_to_a_rookie(tables, ware))
        kept.update(wares[:_WARES_WEIGHED])
    return [ware for ware in tables.wares if ware in kept]


def _worth_to_a_rookie(tables: WarhammerTables, ware: str) -> float:
    blank = building.blank(tables)
    gain = strength(tables, building.with_ware(tables, blank, ware)) - strength(tables, blank)
    return gain / max(1, tables.wares[ware].cost)


def _make_room(world: PitsWorld, choice: Choice) -> Pick:
    tables, ware = world.rules.warhammer, choice.options[0].id.partition(":")[0]
    ways = training.ways_to_take(tables, world[Gladiator][choice.who].kit, ware)
    return Pick(
        training.room_id(ware, max(ways, key=lambda given_up: strength(tables, ways[given_up])))
    )


def _worth_of_calling(world: PitsWorld, option: Option, gladiator: Entity) -> float:
    if option.target is None:
        return 0
    served, noticed = (
        float(service.chance_of(check, world, option.target, gladiator))
        for check in (service.service_check, service.patron_roll)
    )
    mine = world[Attendant][option.target].master == gladiator
    return served + noticed * _PATRON if mine else served
