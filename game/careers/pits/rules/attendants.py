"""Attendants: their lessons, the service check and the patron roll."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from math import ceil

from game.board.physics import solve
from game.careers.pits.components import (
    Attendant,
    Gladiator,
    PitsWorld,
    Ruleset,
    Serving,
    Tasks,
    attendant_of,
    popularity,
    stranger,
    whim,
)
from game.careers.pits.rules import training
from game.careers.pits.rules.training import BUY, RAISE, Purchase
from game.careers.pits.tables import Reward
from game.engine.body import Name, name_of
from game.engine.dice import Dice
from game.engine.events import Announced, Cast, Modifier, counted
from game.engine.odds import Exchange
from game.engine.questions import END, Option, Rule, choose
from game.engine.rolling import roll
from game.engine.world import Entity
from game.modes.warhammer.kit import Profile

HIRE, TEACH, CALL = "hire", "teach", "call"
SERVICE, PATRON = "Service check", "Patron roll"

Check = Callable[[PitsWorld, Entity, Entity], Rule[bool]]


def take_on(world: PitsWorld, trade: str, master: Entity | None) -> Entity:
    rules, (name, look) = world.rules.attendants, stranger(world)
    profile = Profile(**dict(rules.profile))
    return world.spawn(Name(name), Attendant(trade, look, profile, rules.points, master))


def staff_the_house(world: PitsWorld) -> None:
    trades = list(world.rules.trades)
    for number in range(world.rules.attendants.in_the_house):
        _study(world, take_on(world, trades[number % len(trades)], None))


def lessons(rules: Ruleset, about: Attendant) -> Iterator[Purchase]:
    for lesson, row in rules.lessons.items():
        if row.trade in (None, about.trade):
            barred = "They have it already." * (lesson in about.lessons)
            yield Purchase(BUY, lesson, row.name, row.cost, barred)
    table = rules.attendants
    ratings = {
        stat: (about.profile.rating(stat), was) for stat, was in table.profile if stat != "ld"
    }
    steps = sum(now - was for now, was in ratings.values())
    for stat, (now, was) in ratings.items():
        purchase = training.stat_purchase(rules, stat, now, was, table.stat_cost)
        if steps >= table.stat_steps and not about.experience:
            purchase = purchase._replace(barred="No more stats until they have some experience.")
        yield purchase


def taught(about: Attendant, bought: Purchase) -> Attendant:
    about = replace(about, points=about.points - bought.price)
    if bought.verb == RAISE:
        return replace(about, profile=about.profile.changed(bought.what, 1))
    return replace(about, lessons=(*about.lessons, bought.what))


def _study(world: PitsWorld, attendant: Entity) -> None:
    """The house spends its attendants' points on anything that enters a roll."""
    about, rng = world[Attendant][attendant], whim(world, "study", attendant, world.spawned)
    while useful := [
        each
        for each in lessons(world.rules, about)
        if not each.option(about.points).refusal and (each.verb == BUY or each.what == "t")
    ]:
        about = taught(about, useful[rng.below(len(useful))])
    world.put(attendant, about)


def _seat_of(world: PitsWorld, gladiator: Entity | None) -> int:
    seat = world[Gladiator][gladiator].seat if gladiator else None
    assert seat is not None
    return seat


def hire(world: PitsWorld, gladiator: Entity) -> Rule[Tasks]:
    trades = {Option(each, HIRE, row.name): each for each, row in world.rules.trades.items()}
    prompt = f"{name_of(world, gladiator)} has earned an attendant. Of which trade?"
    trade = yield from choose(_seat_of(world, gladiator), gladiator, HIRE, prompt, trades)
    attendant = take_on(world, trade, gladiator)
    words = f"{name_of(world, attendant)} joins {name_of(world, gladiator)}"
    world.emit(Announced(gladiator, f"{words} as {world.rules.trades[trade].name.lower()}."))
    return (("teach", attendant),)


def teach(world: PitsWorld, attendant: Entity) -> Rule[Tasks]:
    """One purchase."""
    about = world[Attendant][attendant]
    seat, wares = _seat_of(world, about.master), lessons(world.rules, about)
    bought = yield from training.shop(world, seat, attendant, TEACH, about.points, wares)
    if bought is None:
        return ()
    world.put(attendant, taught(about, bought))
    words = f"{name_of(world, attendant)} spends {bought.price} points: {bought.name}."
    world.emit(Announced(attendant, words))
    return (("teach", attendant),)


def service_terms(world: PitsWorld, attendant: Entity, gladiator: Entity) -> list[Modifier]:
    """They add up to the most that the check may roll."""
    rules, about = world.rules, world[Attendant][attendant]
    pride, why = popularity(rules, world[Gladiator][gladiator]), "The gladiator’s LD"
    if kind := rules.kind_crowd:
        pride, why = max(0, pride - kind.free_ld), f"{why} above {kind.free_ld}"
    learnt = sum(rules.lessons[each].service for each in about.lessons)
    return [
        Modifier(about.profile.ld, "The attendant’s LD"),
        Modifier(learnt, "Talents and skills"),
        Modifier(-pride, why),
    ]


def most_that_serves(world: PitsWorld, attendant: Entity, gladiator: Entity) -> int:
    total = sum(each.amount for each in service_terms(world, attendant, gladiator))
    return max(world.rules.attendants.service.always_succeeds, total)


def patron_terms(world: PitsWorld, attendant: Entity, gladiator: Entity) -> tuple[float, int]:
    """The mean of their T, and the bonus. The roll must be under the sum."""
    about = world[Attendant][attendant]
    mean = (about.profile.t + world[Gladiator][gladiator].kit.profile.t) / 2
    return mean, sum(world.rules.lessons[each].patron for each in about.lessons)


def most_that_is_noticed(world: PitsWorld, attendant: Entity, gladiator: Entity) -> int:
    mean, bonus = patron_terms(world, attendant, gladiator)
    return ceil(mean + bonus) - 1


def _at_most(world: PitsWorld, title: str, cast: Cast, most: int, *says: str) -> Rule[bool]:
    """`says` is what failure is called, and then success."""
    return roll(
        world, title, [cast], lambda total: bool(total <= most), says.__getitem__, f"{most} or less"
    )


def service_check(world: PitsWorld, attendant: Entity, gladiator: Entity) -> Rule[bool]:
    cast = Cast(attendant, world.rules.attendants.service.dice)
    most = most_that_serves(world, attendant, gladiator)
    return _at_most(world, SERVICE, cast, most, "No help", "Well served")


def patron_roll(world: PitsWorld, attendant: Entity, gladiator: Entity) -> Rule[bool]:
    cast = Cast(attendant, world.rules.attendants.patron.dice)
    most = most_that_is_noticed(world, attendant, gladiator)
    return _at_most(world, PATRON, cast, most, "Unnoticed", "A patron")


def chance_of(check: Check, world: PitsWorld, attendant: Entity, gladiator: Entity) -> Fraction:
    exchange = Exchange(world, lambda trial: check(trial, attendant, gladiator), solve)
    return exchange.exactly().of(bool)


def attend(world: PitsWorld, gladiator: Entity) -> Rule[Tasks]:
    among: dict[Option, Entity | None] = {
        Option(f"call:{each}", CALL, f"Call {name_of(world, each)}", each): each
        for each in (yield from _on_call(world, gladiator))
    }
    among[Option(END, END, "Call nobody")] = None
    prompt = f"{name_of(world, gladiator)} has won, and may call an attendant."
    if called := (yield from choose(_seat_of(world, gladiator), gladiator, CALL, prompt, among)):
        world.put(called, Serving(gladiator))
        yield from _serve(world, called, gladiator)
        world.strip(called, Serving)
    return ()


def _on_call(world: PitsWorld, gladiator: Entity) -> Rule[list[Entity]]:
    own = [each] if (each := attendant_of(world, gladiator)) else []
    if world[Gladiator][gladiator].wins >= world.rules.milestones.any_attendant:
        return list(dict.fromkeys([*own, *world[Attendant]]))
    house = [each for each, about in world[Attendant].items() if about.master is None]
    picked = yield from roll(
        world,
        "The house picks an attendant",
        [Cast(gladiator, Dice(1, len(house)))],
        lambda face: house[int(face) - 1],
        lambda attendant: name_of(world, attendant),
    )
    return [*own, picked]


def _serve(world: PitsWorld, attendant: Entity, gladiator: Entity) -> Rule[None]:
    rules, name = world.rules.attendants, name_of(world, attendant)
    trade = world.rules.trades[world[Attendant][attendant].trade]
    if (yield from service_check(world, attendant, gladiator)):
        rerolls = rules.service.rerolls
        world.change(gladiator, Gladiator, rerolls=rerolls)
        words = (
            f"{name} {trade.serves}."
            f" {name_of(world, gladiator)} has {counted(rerolls, 're-roll')} next bout."
            f"{_reward(world, attendant, rules.service.success)}"
        )
    else:
        words = f"{name} {trade.fails}.{_reward(world, attendant, rules.service.failure)}"
    world.emit(Announced(attendant, words))
    if (yield from patron_roll(world, attendant, gladiator)):
        world.change(attendant, Attendant, patrons=world[Attendant][attendant].patrons + 1)
        words = f"A patron takes notice of {name}.{_reward(world, attendant, rules.patron.notice)}"
        world.emit(Announced(attendant, words, "A patron!"))
    if world[Attendant][attendant].master is None:
        _study(world, attendant)


def _reward(world: PitsWorld, attendant: Entity, reward: Reward) -> str:
    """Gives it as a sentence for the news, which must not read as the gladiator's."""
    about, earned = world[Attendant][attendant], reward.experience
    ld = max(world.rules.attendants.service.lowest_ld, about.profile.ld + reward.ld)
    profile, experience = about.profile._replace(ld=ld), about.experience + earned
    world.put(
        attendant,
        replace(about, profile=profile, points=about.points + earned, experience=experience),
    )
    changes = []
    if earned:
        changes.append(f"earns {earned} experience")
    if ld != about.profile.ld:
        changes.append(f"goes from LD {about.profile.ld} to {ld}")
    return f" The attendant {' and '.join(changes)}." if changes else ""
