"""Hiring attendants, and spending their points."""

from collections.abc import Iterator
from dataclasses import replace

from game.careers.pits import words
from game.careers.pits.components import Attendant, Tasks, players_seat
from game.careers.pits.events import AttendantHired, PointsSpent
from game.careers.pits.house import house_rng, newcomer
from game.careers.pits.rules import training
from game.careers.pits.rules.training import BUY, RAISE, Purchase
from game.careers.pits.ruleset import PitsWorld, Ruleset
from game.engine.body import Name, name_of
from game.engine.questions import Option, Rule, choose
from game.engine.world import Entity
from game.modes.warhammer.kit import Profile

HIRE, TEACH = "hire", "teach"


def take_on(world: PitsWorld, trade: str, master: Entity | None) -> Entity:
    """§6.1, §6.3 A new attendant, with their points still to spend."""
    rules, (name, look) = world.rules.attendants, newcomer(world)
    profile = Profile(**dict(rules.profile))
    return world.spawn(Name(name), Attendant(trade, look, profile, rules.points, master))


def staff_the_house(world: PitsWorld) -> None:
    """§6.2 The house keeps the trades in turn."""
    trades = list(world.rules.trades)
    for number in range(world.rules.attendants.in_the_house):
        spend_for_the_house(world, take_on(world, trades[number % len(trades)], None))


def lessons(rules: Ruleset, about: Attendant) -> Iterator[Purchase]:
    """§6.3 Talents, skills and one stat. §6.9 Experience buys more stats."""
    for lesson, row in rules.lessons.items():
        if row.trade in (None, about.trade):
            barred = words.OWNED_ALREADY if lesson in about.lessons else ""
            yield Purchase(BUY, lesson, row.name, row.cost, barred)
    table = rules.attendants
    ratings = {
        stat: (about.profile.rating(stat), was) for stat, was in table.profile if stat != "ld"
    }
    steps = sum(now - was for now, was in ratings.values())
    for stat, (now, was) in ratings.items():
        purchase = training.stat_purchase(rules, stat, now, was, table.stat_cost)
        if steps >= table.stat_steps and not about.experience:
            purchase = purchase._replace(barred=words.NO_MORE_STATS)
        yield purchase


def _taught(about: Attendant, bought: Purchase) -> Attendant:
    about = replace(about, points=about.points - bought.price)
    if bought.verb == RAISE:
        return replace(about, profile=about.profile.changed(bought.what, 1))
    return replace(about, lessons=(*about.lessons, bought.what))


def spend_for_the_house(world: PitsWorld, attendant: Entity) -> None:
    """§6.9 The house spends its attendants' points on anything that enters a roll."""
    about, rng = world[Attendant][attendant], house_rng(world, "study", attendant, world.spawned)
    while useful := [
        offer
        for offer in lessons(world.rules, about)
        if not offer.option(about.points).refusal and (offer.verb == BUY or offer.what == "t")
    ]:
        about = _taught(about, useful[rng.below(len(useful))])
    world.put(attendant, about)


def hire(world: PitsWorld, gladiator: Entity) -> Rule[Tasks]:
    """§6.10 A gladiator's own attendant, of the trade that their player picks."""
    trades = {Option(trade, HIRE, row.name): trade for trade, row in world.rules.trades.items()}
    prompt = words.WHICH_TRADE.format(name_of(world, gladiator))
    trade = yield from choose(players_seat(world, gladiator), gladiator, HIRE, prompt, trades)
    attendant = take_on(world, trade, gladiator)
    world.emit(AttendantHired(gladiator, attendant, world.rules.trades[trade].name))
    return (("teach", attendant),)


def teach(world: PitsWorld, attendant: Entity) -> Rule[Tasks]:
    """§6.9 One purchase."""
    about = world[Attendant][attendant]
    seat, wares = players_seat(world, about.master), lessons(world.rules, about)
    bought = yield from training.shop(world, seat, attendant, TEACH, about.points, wares)
    if bought is None:
        return ()
    world.put(attendant, _taught(about, bought))
    world.emit(PointsSpent(attendant, bought.price, bought.name))
    return (("teach", attendant),)
