"""Spending experience."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.careers.pits import words
from game.careers.pits.components import Gladiator, Tasks
from game.careers.pits.events import PointsSpent
from game.careers.pits.ruleset import PitsWorld, Ruleset
from game.engine.body import name_of
from game.engine.questions import END, Choice, Option, Pick, Rule, choose
from game.engine.world import Entity
from game.modes.warhammer.kit import Kit, make_kit, misfits, starting_profile
from game.modes.warhammer.rows import HIGHEST_STAT
from game.modes.warhammer.rules import building
from game.modes.warhammer.ruleset import WarhammerTables

TRAIN, MAKE_ROOM = "train", "make_room"
BUY, RAISE = "buy", "raise"


class Purchase(NamedTuple):
    verb: str
    what: str  # the id of gear, a skill, a lesson or a stat
    name: str
    price: int
    barred: str = ""  # why no number of points would buy it

    @property
    def id(self) -> str:
        return f"{self.verb}:{self.what}"

    def option(self, points: int) -> Option:
        short = (
            words.TOO_DEAR.format(price=self.price, points=points) if self.price > points else ""
        )
        return Option(self.id, self.verb, self.name, refusal=self.barred or short)


def stat_purchase(rules: Ruleset, stat: str, rating: int, start: int, price: int) -> Purchase:
    """§2.2 A stat may be raised only so far over its starting value."""
    limits = rules.pits.training
    stops = [most for limited, most in limits.highest.items() if limited == stat]
    highest = min(HIGHEST_STAT, start + limits.most_over_start, *stops)
    barred = words.AT_HIGHEST.format(stat.upper(), highest) if rating >= highest else ""
    return Purchase(RAISE, stat, words.RAISE.format(stat.upper()), price, barred)


def purchase(rules: Ruleset, kit: Kit, what: str) -> Purchase | None:
    """§2.2 At the builder's prices. None for what is not for sale, such as LD."""
    tables = rules.warhammer
    if what in tables.wares:
        price = building.cost(tables, building.with_ware(tables, kit, what)) - building.cost(
            tables, kit
        )
        barred = "" if ways_to_take(tables, kit, what) else words.OWNED_ALREADY
        return Purchase(BUY, what, tables.wares[what].name, price, barred)
    if what == "ld" or what not in tables.building.stats_for_sale:
        return None
    now, was = kit.profile.rating(what), starting_profile(tables).rating(what)
    return stat_purchase(
        rules, what, now, was, tables.stat_costs.get(what, tables.building.stat_cost)
    )


@lru_cache(maxsize=32)
def purchases(rules: Ruleset, kit: Kit) -> tuple[Purchase, ...]:
    """§2.2 Everything that is for sale."""
    everything = (*rules.warhammer.wares, *kit.profile._fields)
    return tuple(filter(None, (purchase(rules, kit, what) for what in everything)))


def ways_to_take(tables: WarhammerTables, kit: Kit, ware: str) -> dict[tuple[str, ...], Kit]:
    """§2.3 Each set of held things that could be given up for it, and the kit that results."""
    held = [item for item in kit.gear if tables.gear[item].hands_taken]
    hands, ways = tables.gear[ware].hands_taken if ware in tables.gear else 0, {}
    for given_up in (items for count in range(hands + 1) for items in combinations(held, count)):
        left = kit
        for item in given_up:
            left = building.without_ware(tables, left, item)
        # The dearer of two weapons strikes first.
        ids = sorted((*left.ids, ware), key=lambda item: -tables.takeable[item].cost)
        taken = make_kit(tables, kit.profile, tuple(ids))
        if ware not in given_up and not misfits(tables, taken):
            ways[given_up] = taken
    return ways


def outcomes(tables: WarhammerTables, kit: Kit, bought: Purchase) -> dict[tuple[str, ...], Kit]:
    """§2.3 As `ways_to_take`, for a stat too."""
    if bought.verb == RAISE:
        return {(): building.with_stat(kit, bought.what)}
    return ways_to_take(tables, kit, bought.what)


def room_id(ware: str, given_up: tuple[str, ...]) -> str:
    """§2.3 The id of the option that gives these up for the ware."""
    return ":".join((ware, *given_up))


def shop(
    world: PitsWorld, seat: int, who: Entity, kind: str, points: int, wares: Iterable[Purchase]
) -> Rule[Purchase | None]:
    """§2.2, §6.9 Asks a gladiator's or an attendant's player what to buy. None is nothing."""
    offers = {ware.option(points): ware for ware in wares}
    options = (*(offer for offer in offers if not offer.refusal), Option(END, END, words.DONE))
    barred = tuple(offer for offer in offers if offer.refusal)
    prompt = words.to_spend(name_of(world, who), points)
    pick: Pick = yield Choice(seat, who, kind, prompt, options, barred)
    return next((ware for ware in offers.values() if ware.id == pick.id), None)


def train(world: PitsWorld, gladiator: Entity) -> Rule[Tasks]:
    """§2.2 One purchase, §2.3 for which no points come back."""
    tables, about = world.rules.warhammer, world[Gladiator][gladiator]
    assert about.seat is not None
    wares = purchases(world.rules, about.kit)
    bought = yield from shop(world, about.seat, gladiator, TRAIN, about.points, wares)
    if bought is None:
        return ()
    ways = {}
    for given_up, kit in outcomes(tables, about.kit, bought).items():
        label = words.giving_up([tables.gear[item].name for item in given_up])
        ways[Option(room_id(bought.what, given_up), MAKE_ROOM, label)] = kit
    prompt = words.WHAT_MAKES_WAY.format(bought.name.lower())
    kit = yield from choose(about.seat, gladiator, MAKE_ROOM, prompt, ways)
    world.put(gladiator, replace(about, kit=kit, points=about.points - bought.price))
    world.emit(PointsSpent(gladiator, bought.price, bought.name))
    return (("train", gladiator),)
