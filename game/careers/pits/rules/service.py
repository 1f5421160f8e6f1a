"""Calling an attendant after a win: the service check and the patron roll."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from math import ceil

from game.board.physics import solve
from game.careers.pits import words
from game.careers.pits.components import (
    Attendant,
    Gladiator,
    Serving,
    Tasks,
    attendant_of,
    house_attendants,
    players_seat,
)
from game.careers.pits.events import Gain, PatronNoticed, Served, ServiceFailed
from game.careers.pits.rules.attendants import spend_for_the_house
from game.careers.pits.rules.popularity import popularity
from game.careers.pits.ruleset import PitsWorld
from game.careers.pits.tables import Reward
from game.engine.body import name_of
from game.engine.dice import Dice
from game.engine.events import Cast, Modifier
from game.engine.odds import Exchange
from game.engine.questions import END, Option, Rule, choose
from game.engine.rolling import roll
from game.engine.world import Entity

CALL = "call"

Check = Callable[[PitsWorld, Entity, Entity], Rule[bool]]


def service_terms(world: PitsWorld, attendant: Entity, gladiator: Entity) -> list[Modifier]:
    """§6.5, §7.2 They add up to the most that the check may roll."""
    rules, about = world.rules, world[Attendant][attendant]
    ld, why = popularity(rules, world[Gladiator][gladiator]), words.GLADIATORS_LD
    if kind := rules.kind_crowd:
        ld, why = max(0, ld - kind.free_ld), words.GLADIATORS_LD_ABOVE.format(kind.free_ld)
    learnt = sum(rules.lessons[lesson].service for lesson in about.lessons)
    return [
        Modifier(about.profile.ld, words.ATTENDANTS_LD),
        Modifier(learnt, words.LESSONS),
        Modifier(-ld, why),
    ]


def most_that_serves(world: PitsWorld, attendant: Entity, gladiator: Entity) -> int:
    """§6.5, §6.7 The lowest roll always passes."""
    total = sum(term.amount for term in service_terms(world, attendant, gladiator))
    return max(world.rules.attendants.service.always_succeeds, total)


def patron_terms(world: PitsWorld, attendant: Entity, gladiator: Entity) -> tuple[float, int]:
    """§6.6 The mean of their T, and the bonus."""
    about = world[Attendant][attendant]
    mean = (about.profile.t + world[Gladiator][gladiator].kit.profile.t) / 2
    return mean, sum(world.rules.lessons[lesson].patron for lesson in about.lessons)


def most_that_is_noticed(world: PitsWorld, attendant: Entity, gladiator: Entity) -> int:
    """§6.6 The roll must be under the sum."""
    mean, bonus = patron_terms(world, attendant, gladiator)
    return ceil(mean + bonus) - 1


def _at_most(
    world: PitsWorld, title: str, cast: Cast, most: int, results: dict[bool, str]
) -> Rule[bool]:
    """§6.5, §6.6"""
    need = words.AT_MOST.format(most)
    return roll(world, title, [cast], lambda total: bool(total <= most), results.__getitem__, need)


def service_check(world: PitsWorld, attendant: Entity, gladiator: Entity) -> Rule[bool]:
    """§6.5"""
    cast = Cast(attendant, world.rules.attendants.service.dice)
    most = most_that_serves(world, attendant, gladiator)
    return _at_most(world, words.SERVICE, cast, most, words.SERVICE_RESULTS)


def patron_roll(world: PitsWorld, attendant: Entity, gladiator: Entity) -> Rule[bool]:
    """§6.6"""
    cast = Cast(attendant, world.rules.attendants.patron.dice)
    most = most_that_is_noticed(world, attendant, gladiator)
    return _at_most(world, words.PATRON, cast, most, words.PATRON_RESULTS)


def chance_of(check: Check, world: PitsWorld, attendant: Entity, gladiator: Entity) -> Fraction:
    """§6.5, §6.6 The exact chance of passing either."""
    exchange = Exchange(world, lambda trial: check(trial, attendant, gladiator), solve)
    return exchange.exactly().of(bool)


def attend(world: PitsWorld, gladiator: Entity) -> Rule[Tasks]:
    """§6.4 After each win a gladiator may call one attendant."""
    among: dict[Option, Entity | None] = {
        Option(f"call:{who}", CALL, words.CALL.format(name_of(world, who)), who): who
        for who in (yield from _on_call(world, gladiator))
    }
    among[Option(END, END, words.CALL_NOBODY)] = None
    prompt = words.MAY_CALL.format(name_of(world, gladiator))
    seat = players_seat(world, gladiator)
    if called := (yield from choose(seat, gladiator, CALL, prompt, among)):
        world.put(called, Serving(gladiator))
        yield from _serve(world, called, gladiator)
        world.strip(called, Serving)
    return ()


def _on_call(world: PitsWorld, gladiator: Entity) -> Rule[list[Entity]]:
    """§6.4 The house's pick, or from a milestone on anyone. §6.10 And always their own."""
    own = [attendant] if (attendant := attendant_of(world, gladiator)) else []
    if world[Gladiator][gladiator].wins >= world.rules.milestones.any_attendant:
        return list(dict.fromkeys([*own, *world[Attendant]]))
    house = house_attendants(world)
    picked = yield from roll(
        world,
        words.HOUSE_PICKS,
        [Cast(gladiator, Dice(1, len(house)))],
        lambda face: house[int(face) - 1],
        lambda attendant: name_of(world, attendant),
    )
    return [*own, picked]


def _serve(world: PitsWorld, attendant: Entity, gladiator: Entity) -> Rule[None]:
    """§6.5 The service check, §6.8 which may give a re-roll, and then §6.6 the patron roll."""
    service, patron = world.rules.attendants.service, world.rules.attendants.patron
    trade = world.rules.trades[world[Attendant][attendant].trade]
    if (yield from service_check(world, attendant, gladiator)):
        world.put(gladiator, replace(world[Gladiator][gladiator], rerolls=service.rerolls))
        gain = _reward(world, attendant, service.success)
        world.emit(Served(attendant, trade.serves, gladiator, service.rerolls, gain))
    else:
        gain = _reward(world, attendant, service.failure)
        world.emit(ServiceFailed(attendant, trade.fails, gain))
    if (yield from patron_roll(world, attendant, gladiator)):
        about = world[Attendant][attendant]
        world.put(attendant, replace(about, patrons=about.patrons + 1))
        world.emit(PatronNoticed(attendant, _reward(world, attendant, patron.notice)))
    if world[Attendant][attendant].master is None:
        spend_for_the_house(world, attendant)


def _reward(world: PitsWorld, attendant: Entity, reward: Reward) -> Gain:
    """§6.7 An attendant's LD falls only so far."""
    about, earned = world[Attendant][attendant], reward.experience
    ld = max(world.rules.attendants.service.lowest_ld, about.profile.ld + reward.ld)
    profile, experience = about.profile._replace(ld=ld), about.experience + earned
    world.put(
        attendant,
        replace(about, profile=profile, points=about.points + earned, experience=experience),
    )
    return Gain(earned, about.profile.ld, ld)
