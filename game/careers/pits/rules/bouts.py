"""A bout, and what it leaves: experience, popularity, scars, graves and the title."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from game.careers.pits import words
from game.careers.pits.components import (
    Booking,
    Fallen,
    Gladiator,
    Overseer,
    Task,
    Tasks,
    attendant_of,
    overseer,
)
from game.careers.pits.events import (
    AttendantLeft,
    BoutFought,
    Milestone,
    MilestoneReached,
    RivalsFought,
    TitleTaken,
)
from game.careers.pits.house import house_rng
from game.careers.pits.rules import challenges, rivals
from game.careers.pits.rules.popularity import fighting_kit, popularity
from game.careers.pits.ruleset import PitsWorld
from game.careers.results import fighters_in, winner_of
from game.careers.stories import Entry
from game.engine.body import name_of
from game.engine.questions import Bout, CareerRule, Fought
from game.engine.rules import Round
from game.engine.setup import Seat
from game.engine.world import FIGHT, Entity
from game.modes.common.arenas import ARENAS
from game.modes.warhammer.components import Beaten, Health, Trained
from game.modes.warhammer.kit import spec_of

Pair = tuple[Entity, Entity]


def seat_for(world: PitsWorld, gladiator: Entity, side: int = 0) -> Seat:
    """§1.1 A gladiator fights by the rules of Warhammer-stat bouts, §7.1 and their house rules."""
    rules, about = world.rules, world[Gladiator][gladiator]
    spec = spec_of(rules.warhammer, fighting_kit(rules, about))
    return rules.seat(world, gladiator, side, about.look, spec)


def bout_between(world: PitsWorld, pair: Pair, title: str = "") -> Bout:
    """§7.4 Under the terms of any challenge that the first has from the second."""
    rules, kits = world.rules, challenges.kits_for(world, *pair)
    seats = [
        replace(seat_for(world, gladiator, side), spec=spec_of(rules.warhammer, kits[side]))
        for side, gladiator in enumerate(pair)
    ]
    bout, terms = rules.bout(world, seats, title, pair), challenges.terms_between(world, *pair)
    if terms and terms.arena in rules.tables[ARENAS]:
        return bout._replace(setup=replace(bout.setup, arena=terms.arena))
    return bout


def fight(world: PitsWorld) -> CareerRule[Tasks]:
    """§1.5 The bout that is booked. §4.2 Rivals fight out of sight. §5.1, §5.3 The title."""
    booking, day = world.fact(Booking), world.fact(Round).number
    pair, holder = (booking.challenger, booking.opponent), overseer(world)
    title = words.FOR_THE_TITLE if holder in pair else words.DAY.format(day)
    between_rivals = all(world[Gladiator][gladiator].seat is None for gladiator in pair)
    bout = bout_between(world, pair, title)
    if between_rivals and world.rules.challenges:
        bout = _as_written(bout)
    fought: Fought = yield bout._replace(offstage=between_rivals)

    world.strip(FIGHT, Booking)
    _record(world, pair, fought)
    winner = winner_of(fought, pair)
    if pair[0] != holder:
        challenges.pay(world, *pair, won=winner == pair[0])
    if between_rivals:
        first, second = pair[::-1] if winner == pair[1] else pair
        world.emit(RivalsFought(FIGHT, first, second, winner is None, second in world[Fallen]))
    if winner and holder in pair and winner != holder:
        world.put(FIGHT, Overseer(winner))
        world.emit(TitleTaken(winner))
    for gladiator in pair:
        if gladiator in world[Fallen]:
            _dismiss_attendant(world, gladiator)
        elif world[Gladiator][gladiator].seat is None:
            rivals.spend(world, gladiator)
    rivals.fill_the_ranks(world)
    return tuple(_honours(world, winner)) if winner else ()


def _as_written(bout: Bout) -> Bout:
    """§7.8 Nobody sees it, and so nobody should wait for it."""
    return bout._replace(setup=replace(bout.setup, house_rules=frozenset()))


def _record(world: PitsWorld, pair: Pair, fought: Fought) -> None:
    """§1.7 The fallen are remembered, and each fighter's story gains a line."""
    fighters, day = fighters_in(fought, pair), world.fact(Round).number
    beaten = {gladiator: fought.world[Beaten].get(fighters[gladiator]) for gladiator in pair}
    for gladiator, foe in (pair, pair[::-1]):
        if (defeat := beaten[gladiator]) and defeat.spared is False:
            world.put(gladiator, Fallen(day, name_of(world, foe)))
    winner = winner_of(fought, pair)
    for gladiator, foe in (pair, pair[::-1]):
        news = _earn(world, gladiator, foe, winner, beaten[gladiator])
        title = words.story_title(day, name_of(world, foe), overseer(world) in pair)
        kills = (name_of(world, foe),) if news.foe_died else ()
        scars = () if news.died else tuple(_scars(world, fought, fighters[gladiator]))
        won = gladiator == winner
        world.spawn(Entry(gladiator, title, news.story(), won, kills, scars, fought.replay))
        if world[Gladiator][gladiator].seat is not None:
            world.emit(news)


def _earn(
    world: PitsWorld, gladiator: Entity, foe: Entity, winner: Entity | None, beaten: Beaten | None
) -> BoutFought:
    """§2.1 Experience. §3.3 A draw is neither a win nor a loss. §6.8 A re-roll is not kept."""
    rules, before, dead = world.rules, world[Gladiator][gladiator], gladiator in world[Fallen]
    won, lost, earns = winner == gladiator, winner == foe, rules.pits.experience
    earned = 0 if dead else earns.living + earns.winning if won else earns.living
    after = replace(
        before,
        points=before.points + earned,
        experience=before.experience + earned,
        wins=before.wins + won,
        losses=before.losses + lost,
        draws=before.draws + (winner is None),
        rerolls=0,
    )
    world.put(gladiator, after)
    return BoutFought(
        gladiator,
        foe,
        "yielded" if beaten and beaten.yielded else "won" if won else "lost" if lost else "drew",
        verdict="put to death" if dead else "spared" if beaten else None,
        foe_died=foe in world[Fallen],
        wins=after.wins,
        experience=earned,
        ld_before=popularity(rules, before),
        ld=popularity(rules, after),
    )


def _scars(world: PitsWorld, fought: Fought, fighter: Entity) -> Iterator[str]:
    """§1.6 One for each stat that the bout lowered. They change no number."""
    before, after = fought.world[Trained][fighter].profile, fought.world[Health][fighter].profile
    rng = house_rng(world, "scar", world.spawned)
    for stat, scars in world.rules.pits.scars.items():
        if after.rating(stat) < before.rating(stat):
            yield scars[rng.below(len(scars))]


def _dismiss_attendant(world: PitsWorld, gladiator: Entity) -> None:
    """§6.10 An attendant leaves the pits when their gladiator dies."""
    if attendant := attendant_of(world, gladiator):
        world.emit(AttendantLeft(gladiator, attendant))
        world.destroy(attendant)


def _honours(world: PitsWorld, winner: Entity) -> Iterator[Task]:
    """§6.4 A stable's winner may call an attendant, and from a milestone on has their own."""
    about, milestones = world[Gladiator][winner], world.rules.milestones
    if about.seat is None:
        return
    for milestone in get_args(Milestone):
        goes_by_renown = milestone == "overseer" and world.rules.challenges
        if about.wins == getattr(milestones, milestone) and not goes_by_renown:
            world.emit(MilestoneReached(winner, milestone, about.wins))
    if about.wins >= milestones.own_attendant and not attendant_of(world, winner):
        yield "hire", winner
    yield "attend", winner
