"""The veteran between bouts in the pits. It buys and picks opponents by the rules' own odds."""

from collections import defaultdict
from functools import lru_cache
from itertools import islice
from math import log

from game.bots.common.shortlist import first_alike
from game.bots.warhammer import veteran as warhammer
from game.bots.warhammer.worth import win_chance
from game.careers.pits.components import (
    Attendant,
    Gladiator,
    PitsWorld,
    Ruleset,
    overseer,
    stranger,
)
from game.careers.pits.rules import attendants, stable, training
from game.careers.pits.rules.training import Purchase
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.numbers import total
from game.engine.questions import END, Choice, Option, Pick
from game.engine.world import Entity
from game.modes.warhammer.kit import Kit, Profile, spec_of
from game.modes.warhammer.rules import building
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import WarhammerTables

# Temperament, not rules.
_FAVOURITE_BUILDS = 6
_YARDSTICKS = 3  # ready-made gladiators, against whom a purchase is weighed
_DARING = 0.4  # the least chance at which to challenge the Overseer
_PATRON = 2  # times as good as a service
_WARES_WEIGHED = 20  # of each kind of gear, and of skills
_TRIFLE = 1e-6


def veteran(view: View[Ruleset], rng: Rng) -> Pick:
    world, choice, book = view.world, view.choice, view.world.rules.book
    if choice.kind == stable.RECRUIT:
        kit = _favourite(book, rng.below(_FAVOURITE_BUILDS))
        return stable.Recruit(*stranger(world, rng.seed), spec_of(book, kit)).pick()
    if choice.kind == stable.STABLE:
        return Pick(max(choice.options, key=lambda each: _appeal(world, each)).id)
    if choice.kind in (training.TRAIN, attendants.TEACH):
        purchase = _next_purchase(world, choice.who)
        return Pick(purchase.id if purchase else END)
    if choice.kind == training.MAKE_ROOM:
        return _make_room(world, choice)
    if choice.kind == attendants.CALL:
        return Pick(max(choice.options, key=lambda each: _help(world, each, choice.who)).id)
    return Pick(choice.options[rng.below(len(choice.options))].id)


@lru_cache(maxsize=4 * _FAVOURITE_BUILDS)
def _favourite(book: WarhammerTables, number: int) -> Kit:
    return warhammer.build(book, Rng.of("favourite", number))


def _appeal(world: PitsWorld, option: Option) -> float:
    """Spending comes first, then the title, then the easiest bout for the best gladiator."""
    if option.id == END:
        return 0
    if option.verb != stable.MATCH:
        return 3 if option.target and _next_purchase(world, option.target) else -1
    assert option.item and option.target
    mine, theirs = world[Gladiator][option.item], world[Gladiator][option.target]
    chance = _chance(world.rules.book, mine.kit, theirs.kit)
    if option.target == overseer(world):
        return 2 + chance if chance >= _DARING else chance / 2
    return chance + mine.wins / (mine.wins + 1)


@lru_cache(maxsize=8192)
def _chance(book: WarhammerTables, mine: Kit, theirs: Kit) -> float:
    return win_chance(Warrior(book, mine), [Warrior(book, theirs)])


def _strength(book: WarhammerTables, kit: Kit) -> float:
    """In log-odds, so that a purchase still shows for one who wins nearly always."""
    field = [
        building.ready_made(book, row) for row in islice(book.gladiators.values(), _YARDSTICKS)
    ]
    return total(_log_odds(_chance(book, kit, each)) for each in field)


def _log_odds(chance: float) -> float:
    return log((chance + _TRIFLE) / (1 - chance + _TRIFLE))


def _next_purchase(world: PitsWorld, who: Entity) -> Purchase | None:
    if attendant := world[Attendant].get(who):
        lessons = attendants.lessons(world.rules, attendant)
        wanted = [each for each in lessons if each.verb == training.BUY and not each.barred]
        wish, points = min(wanted, key=lambda each: each.price, default=None), attendant.points
    else:
        wish, points = _wish(world.rules, world[Gladiator][who].kit), world[Gladiator][who].points
    return wish if wish and wish.price <= points else None


@lru_cache(maxsize=1024)
def _wish(rules: Ruleset, kit: Kit) -> Purchase | None:
    """The most strength for its price, whether or not there are the points for it yet."""
    book, now = rules.book, _strength(rules.book, kit)

    def gain(purchase: Purchase) -> float:
        kits = training.outcomes(book, kit, purchase).values()
        more = max(_strength(book, each) for each in kits) - now
        if purchase.verb == training.RAISE:  # it may tell against an equal, if not against rookies
            more = max(more, *(_log_odds(_chance(book, each, kit)) for each in kits))
        return more / max(1, purchase.price)

    offers = (training.purchase(rules, kit, what) for what in (*_shortlist(book), *Profile._fields))
    worth = {offer: gain(offer) for offer in offers if offer and not offer.barred}
    best = max(worth, key=worth.__getitem__, default=None)
    return best if best and worth[best] > _TRIFLE else None


@lru_cache(maxsize=8)
def _shortlist(book: WarhammerTables) -> list[str]:
    """The cheapest of wares that are alike. Of too many of a kind, the best for a rookie."""
    alike, cheapest = first_alike(book.wares), dict[str, str]()
    for ware in sorted(book.wares, key=lambda ware: book.wares[ware].cost):
        cheapest.setdefault(alike[ware], ware)
    kinds = defaultdict[str, list[str]](list)
    for ware in cheapest.values():
        kinds[book.gear[ware].kind if ware in book.gear else "skill"].append(ware)
    kept = set()
    for wares in kinds.values():
        if len(wares) > _WARES_WEIGHED:
            wares.sort(key=lambda ware: -_worth_to_a_rookie(book, ware))
        kept.update(wares[:_WARES_WEIGHED])
    return [ware for ware in book.wares if ware in kept]


def _worth_to_a_rookie(book: WarhammerTables, ware: str) -> float:
    blank = building.blank(book)
    gain = _strength(book, building.with_ware(book, blank, ware)) - _strength(book, blank)
    return gain / max(1, book.wares[ware].cost)


def _make_room(world: PitsWorld, choice: Choice) -> Pick:
    book, ware = world.rules.book, choice.options[0].id.partition(":")[0]
    ways = training.ways_to_take(book, world[Gladiator][choice.who].kit, ware)
    return Pick(training.room_id(ware, max(ways, key=lambda each: _strength(book, ways[each]))))


def _help(world: PitsWorld, option: Option, gladiator: Entity) -> float:
    if option.target is None:
        return 0
    service, patron = (
        float(attendants.chance_of(check, world, option.target, gladiator))
        for check in (attendants.service_check, attendants.patron_roll)
    )
    mine = world[Attendant][option.target].master == gladiator
    return service + mine * patron * _PATRON
