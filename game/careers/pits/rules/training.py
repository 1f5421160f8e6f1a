"""Spending experience."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.careers.pits.components import Gladiator, PitsWorld, Ruleset, Tasks
from game.content.faults import listed
from game.engine.body import name_of
from game.engine.events import Announced, counted
from game.engine.questions import END, Choice, Option, Pick, Rule, choose
from game.engine.world import Entity
from game.modes.warhammer.kit import Kit, make_kit, misfits, starting_profile
from game.modes.warhammer.rules import building
from game.modes.warhammer.ruleset import WarhammerTables
from game.modes.warhammer.tables import HIGHEST_STAT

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
        short = f"It costs {self.price}, with {points} to spend." * (self.price > points)
        return Option(self.id, self.verb, self.name, refusal=self.barred or short)


def stat_purchase(rules: Ruleset, stat: str, rating: int, start: int, price: int) -> Purchase:
    limits = rules.pits.training
    stops = [most for each, most in limits.highest.items() if each == stat]
    highest = min(HIGHEST_STAT, start + limits.most_over_start, *stops)
    barred = f"{stat.upper()} goes no higher than {highest}." * (rating >= highest)
    return Purchase(RAISE, stat, f"+1 {stat.upper()}", price, barred)


def purchase(rules: Ruleset, kit: Kit, what: str) -> Purchase | None:
    """None for what is not for sale."""
    book = rules.book
    if what in book.wares:
        price = building.cost(book, building.with_ware(book, kit, what)) - building.cost(book, kit)
        barred = "" if ways_to_take(book, kit, what) else "They have it already."
        return Purchase(BUY, what, book.wares[what].name, price, barred)
    if what == "ld" or what not in book.building.stats_for_sale:
        return None
    now, was = kit.profile.rating(what), starting_profile(book).rating(what)
    return stat_purchase(rules, what, now, was, book.building.stat_cost)


@lru_cache(maxsize=32)
def purchases(rules: Ruleset, kit: Kit) -> tuple[Purchase, ...]:
    everything = (*rules.book.wares, *kit.profile._fields)
    return tuple(filter(None, (purchase(rules, kit, what) for what in everything)))


def ways_to_take(book: WarhammerTables, kit: Kit, ware: str) -> dict[tuple[str, ...], Kit]:
    """Each set of held things that could be given up for it, and the kit that would result."""
    held = [each for each in kit.gear if book.gear[each].hands]
    hands, ways = book.gear[ware].hands if ware in book.gear else 0, {}
    for given_up in (each for count in range(hands + 1) for each in combinations(held, count)):
        left = kit
        for each in given_up:
            left = building.without_ware(book, left, each)
        # The dearer of two weapons strikes first.
        ids = sorted((*left.ids, ware), key=lambda each: -book.takeable[each].cost)
        taken = make_kit(book, kit.profile, tuple(ids))
        if ware not in given_up and not misfits(book, taken):
            ways[given_up] = taken
    return ways


def outcomes(book: WarhammerTables, kit: Kit, bought: Purchase) -> dict[tuple[str, ...], Kit]:
    if bought.verb == RAISE:
        return {(): building.with_stat(kit, bought.what)}
    return ways_to_take(book, kit, bought.what)


def room_id(ware: str, given_up: tuple[str, ...]) -> str:
    return ":".join((ware, *given_up))


def shop(
    world: PitsWorld, seat: int, who: Entity, kind: str, points: int, wares: Iterable[Purchase]
) -> Rule[Purchase | None]:
    offers = {each.option(points): each for each in wares}
    options = (*(each for each in offers if not each.refusal), Option(END, END, "Done"))
    barred = tuple(each for each in offers if each.refusal)
    prompt = f"{name_of(world, who)} has {counted(points, 'point')} to spend."
    pick: Pick = yield Choice(seat, who, kind, prompt, options, barred)
    return next((each for each in offers.values() if each.id == pick.id), None)


def train(world: PitsWorld, gladiator: Entity) -> Rule[Tasks]:
    """One purchase."""
    book, about = world.rules.book, world[Gladiator][gladiator]
    assert about.seat is not None
    wares = purchases(world.rules, about.kit)
    bought = yield from shop(world, about.seat, gladiator, TRAIN, about.points, wares)
    if bought is None:
        return ()
    ways = {
        Option(room_id(bought.what, given_up), MAKE_ROOM, _giving_up(book, given_up)): kit
        for given_up, kit in outcomes(book, about.kit, bought).items()
    }
    prompt = f"Does anything make way for the {bought.name.lower()}? No points come back."
    kit = yield from choose(about.seat, gladiator, MAKE_ROOM, prompt, ways)
    world.change(gladiator, Gladiator, kit=kit, points=about.points - bought.price)
    words = f"{name_of(world, gladiator)} spends {bought.price} points: {bought.name}."
    world.emit(Announced(gladiator, words))
    return (("train", gladiator),)


def _giving_up(book: WarhammerTables, given_up: tuple[str, ...]) -> str:
    names = [book.gear[each].name.lower() for each in given_up]
    return f"Give up the {listed(names)}" if names else "Keep everything"
