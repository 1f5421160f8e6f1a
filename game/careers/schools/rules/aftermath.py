"""What a bout leaves: the dead, publicity, Prestige, experience and the rudis."""

from functools import partial

from game.careers.schools.components import (
    Gladiator,
    Ledger,
    Pairing,
    School,
    Task,
    do_next,
    earn,
    school_of,
)
from game.careers.schools.rules.draft import billing
from game.careers.schools.rules.profiles import seat_for, trained_scores
from game.careers.schools.ruleset import SchoolsWorld
from game.careers.stories import Entry
from game.engine.body import name_of
from game.engine.events import Announced, Cast, Modifier, signed
from game.engine.questions import CareerRule, Fought, Option, Rule, choose
from game.engine.rolling import at_least
from game.engine.rules import Result, Round
from game.engine.world import FIGHT, Entity
from game.modes.common.sides import fighter_in
from game.modes.warhammer.components import Beaten
from game.modes.warhammer.rules.favour import favour_of

IMPROVE = "improve"


def fight(world: SchoolsWorld, line: Entity, title: str) -> CareerRule[list[Entity]]:
    """Has a line of the card fought, and writes it into both stories. Gives the two."""
    pairing = world[Pairing][line]
    assert pairing.challenger
    pair = sorted((pairing.posted, pairing.challenger), key=partial(school_of, world))
    seats = [seat_for(world, each) for each in pair]
    fought: Fought = yield world.rules.bout(world, seats, title, pair)
    bout = fought.world
    winner = next((pair[seat] for seat in bout.fact(Result).winners), None)
    world.change(line, Pairing, fought=True, winner=winner)
    fighters = {each: fighter_in(bout, seat) for seat, each in enumerate(pair)}
    slain = [each for each in pair if bout[Beaten].get(fighters[each], Beaten()).spared is False]
    for gladiator, other in (pair, pair[::-1]):
        favour, dead = favour_of(bout, fighters[gladiator]), gladiator in slain
        against, won = billing(world, other), gladiator == winner
        fate = "put to death" if dead else "spared"
        words = f"Beat {against}" if won else f"Lost to {against}, and was {fate}"
        words = f"{words if winner else f'Drew with {against}'}. Favour {signed(favour)}."
        kills = tuple(name_of(world, each) for each in slain if each != gladiator)
        world.spawn(Entry(gladiator, title, words, won, kills, replay=fought.replay))
        survived = world[Gladiator][gladiator].survived + (not dead)
        world.change(gladiator, Gladiator, survived=survived, favour=favour)
        world.change(gladiator, Gladiator, fate="dead" if dead else "serving")
    _enter_in_ledger(world, pair, winner, bool(slain))
    names = [name_of(world, each) for each in sorted(pair, key=lambda each: each != winner)]
    outcome = f"beats {names[1]}, who is {'put to death' if slain else 'spared'}"
    world.emit(Announced(FIGHT, f"{names[0]} {outcome if winner else f'draws with {names[1]}'}."))
    return pair


def _enter_in_ledger(
    world: SchoolsWorld, pair: list[Entity], winner: Entity | None, killed: bool
) -> None:
    ledger = world.fact(Ledger)
    types = {kind: (bouts, wins) for kind, bouts, wins in ledger.types}
    for each in pair:
        bouts, wins = types.get(kind := world[Gladiator][each].type, (0, 0))
        types[kind] = bouts + 1, wins + (each == winner)
    rows, plea = tuple((kind, *counts) for kind, counts in types.items()), winner is not None
    world.put(FIGHT, Ledger(rows, ledger.pleas + plea, ledger.spared + (plea and not killed)))


def next_bout(world: SchoolsWorld) -> CareerRule[None]:
    card, campaign, games = world[Pairing], world.rules.campaign, world.fact(Round).number
    number, line = next((n, each) for n, each in enumerate(card, 1) if not card[each].fought)
    pair = yield from fight(world, line, f"Games {games}, bout {number}")
    if winner := card[line].winner:
        earn(world, school_of(world, winner), wins=1)
        _honour(world, winner, campaign.prestige.win, "the win")
    tasks = [Task("publicity", each) for each in pair if world[Gladiator][each].favour > 0]
    for gladiator in pair:
        world.change(gladiator, Gladiator, last_games=games)
        about = world[Gladiator][gladiator]
        if about.fate == "dead":
            tasks.append(Task("recruit", about.school))
        elif about.survived >= campaign.rudis_after:
            tasks += [Task("rudis", gladiator), Task("recruit", about.school)]
        elif about.survived in campaign.improves_after:
            tasks.append(Task("improve", gladiator))
    do_next(world, *tasks, Task("bout" if number < len(card) else "close"))


def publicity(world: SchoolsWorld, gladiator: Entity) -> Rule[None]:
    campaign, favour = world.rules.campaign, world[Gladiator][gladiator].favour
    cast = Cast(gladiator, campaign.publicity.dice, (Modifier(favour, "Favour"),))
    title, need = f"Publicity for {name_of(world, gladiator)}", campaign.publicity.need
    if (yield from at_least(world, title, cast, need, "The talk of the town", "Soon forgotten")):
        _honour(world, gladiator, campaign.prestige.publicity, "the talk")


def improve(world: SchoolsWorld, gladiator: Entity) -> Rule[None]:
    about, name = world[Gladiator][gladiator], name_of(world, gladiator)
    among = {
        Option(each, IMPROVE, f"{each.capitalize()} {score + 1}"): each
        for each, score in trained_scores(world, gladiator).items()
    }
    prompt = f"{name} has survived {about.survived} bouts. What has improved?"
    seat = world[School][about.school].seat
    gain = yield from choose(seat, gladiator, IMPROVE, prompt, among)
    world.change(gladiator, Gladiator, gains=(*about.gains, gain))
    score = trained_scores(world, gladiator)[gain]
    world.emit(Announced(about.school, f"{name}’s {gain.capitalize()} rises to {score}."))


def award_rudis(world: SchoolsWorld, gladiator: Entity) -> None:
    world.change(gladiator, Gladiator, fate="freed")
    earn(world, school_of(world, gladiator), rudes=1)
    words = f"{name_of(world, gladiator)} is handed the rudis, the wooden sword, and goes free."
    world.emit(Announced(gladiator, words, "The rudis!"))
    _honour(world, gladiator, world.rules.campaign.prestige.rudis, "the rudis")


def _honour(world: SchoolsWorld, gladiator: Entity, prestige: int, why: str) -> None:
    school = school_of(world, gladiator)
    earn(world, school, prestige=prestige)
    world.emit(Announced(school, f"{name_of(world, school)} gains {prestige} Prestige for {why}."))
