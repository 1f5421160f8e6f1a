"""What a bout leaves: experience, popularity, scars, graves and the title."""

from collections.abc import Iterator
from dataclasses import replace

from game.careers.pits.components import (
    Booking,
    Fallen,
    Gladiator,
    Overseer,
    PitsWorld,
    Task,
    Tasks,
    attendant_of,
    overseer,
    popularity,
    whim,
)
from game.careers.pits.rules import rivals
from game.careers.stories import Entry
from game.engine.body import Fighter, name_of, seat_of
from game.engine.events import Announced, counted
from game.engine.questions import Fought
from game.engine.rules import Result, Round
from game.engine.world import FIGHT, Entity
from game.modes.warhammer.components import Beaten, Health, Trained


def reckon(world: PitsWorld, booking: Booking, fought: Fought) -> Tasks:
    pair, fight = (booking.challenger, booking.opponent), fought.world
    fighters = {pair[seat_of(fight, each)]: each for each in fight[Fighter]}
    winner = next((pair[seat] for seat in fight.fact(Result).winners), None)
    day, for_the_title = world.fact(Round).number, overseer(world) in pair
    for me, foe in (pair, pair[::-1]):
        if (beaten := fight[Beaten].get(fighters[me])) and beaten.spared is False:
            world.put(me, Fallen(day, name_of(world, foe)))
    for me, foe in (pair, pair[::-1]):
        words = _fate(world, me, winner, fight[Beaten].get(fighters[me])) + _earn(world, me, winner)
        title = f"Day {day}, against {name_of(world, foe)}" + ", for the title" * for_the_title
        kills = (name_of(world, foe),) * (foe in world[Fallen])
        scars = () if me in world[Fallen] else tuple(_scars(world, fought, fighters[me]))
        world.spawn(Entry(me, title, words, me == winner, kills, scars, fought.replay))
        if world[Gladiator][me].seat is not None:
            _report(world, me, foe, words)
    if all(world[Gladiator][each].seat is None for each in pair):
        _gossip(world, pair, winner)
    if winner and for_the_title and winner != overseer(world):
        world.put(FIGHT, Overseer(winner))
        words = f"{name_of(world, winner)} takes the title."
        world.emit(Announced(winner, words, "Overseer of the Pits!"))
    for each in pair:
        if each in world[Fallen] and (attendant := attendant_of(world, each)):
            world.emit(Announced(each, f"{name_of(world, attendant)} leaves the pits."))
            world.destroy(attendant)
        elif each not in world[Fallen] and world[Gladiator][each].seat is None:
            rivals.spend(world, each)
    rivals.fill_the_ranks(world)
    return tuple(_honours(world, winner)) if winner else ()


def _fate(world: PitsWorld, me: Entity, winner: Entity | None, beaten: Beaten | None) -> str:
    how = "Won" if me == winner else "Drew" if winner is None else "Lost"
    if beaten is None:
        return f"{how}."
    verdict = "put to death" if me in world[Fallen] else "spared"
    return f"{'Yielded' if beaten.yielded else how}, and was {verdict}."


def _earn(world: PitsWorld, me: Entity, winner: Entity | None) -> str:
    """Gives it in words."""
    rules, before, won = world.rules, world[Gladiator][me], me == winner
    earns, alive = rules.pits.experience, me not in world[Fallen]
    earned = alive * (earns.living + won * earns.winning)
    after = replace(
        before,
        points=before.points + earned,
        experience=before.experience + earned,
        wins=before.wins + won,
        losses=before.losses + (winner is not None and not won),
        draws=before.draws + (winner is None),
        rerolls=0,
    )
    world.put(me, after)
    was, now = popularity(rules, before), popularity(rules, after)
    return alive * (f" +{earned} experience" + f"; LD {was} to {now}" * (now != was) + ".")


def _scars(world: PitsWorld, fought: Fought, fighter: Entity) -> Iterator[str]:
    before, after = fought.world[Trained][fighter].profile, fought.world[Health][fighter].profile
    rng = whim(world, "scar", world.spawned)
    for stat, scars in world.rules.pits.scars.items():
        if after.rating(stat) < before.rating(stat):
            yield scars[rng.below(len(scars))]


def _report(world: PitsWorld, me: Entity, foe: Entity, words: str) -> None:
    name, wins = name_of(world, me), world[Gladiator][me].wins
    if me in world[Fallen]:
        record = counted(wins, "win") if wins else "no wins"
        words = f"{name} falls to {name_of(world, foe)}, and joins the hall of fame with {record}."
        world.emit(Announced(me, words, "Fallen"))
    else:
        slain = f" {name_of(world, foe)} is put to death." * (foe in world[Fallen])
        world.emit(Announced(me, f"{name} against {name_of(world, foe)}: {words}{slain}"))


def _gossip(world: PitsWorld, pair: tuple[Entity, Entity], winner: Entity | None) -> None:
    first, second = sorted(pair, key=lambda each: each != winner)
    deed = "draws with" if winner is None else "kills" if second in world[Fallen] else "beats"
    world.emit(
        Announced(FIGHT, f"Elsewhere, {name_of(world, first)} {deed} {name_of(world, second)}.")
    )


def _honours(world: PitsWorld, winner: Entity) -> Iterator[Task]:
    about, milestones = world[Gladiator][winner], world.rules.milestones
    if about.seat is None:
        return
    for wins, honour in (
        (milestones.own_attendant, "has earned an attendant of their own"),
        (milestones.any_attendant, "may now call on any attendant in the pits"),
        (milestones.overseer, "may now challenge the Overseer"),
    ):
        if about.wins == wins:
            shout = f"{counted(wins, 'win')}!"
            world.emit(Announced(winner, f"{name_of(world, winner)} {honour}.", shout))
    if about.wins >= milestones.own_attendant and not attendant_of(world, winner):
        yield "hire", winner
    yield "attend", winner
