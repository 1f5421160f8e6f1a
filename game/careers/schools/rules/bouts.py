"""Has a line of the card fought, and records how it went."""

from dataclasses import replace
from functools import partial

from game.careers.results import fighters_in, winner_of
from game.careers.schools import events, words
from game.careers.schools.components import Gladiator, Ledger, Pairing, school_of
from game.careers.schools.rules.profiles import seat_for
from game.careers.schools.rules.wounds import wounds_after
from game.careers.schools.ruleset import SchoolsWorld
from game.careers.stories import Entry
from game.engine.body import name_of
from game.engine.questions import CareerRule, Fought
from game.engine.world import FIGHT, Entity
from game.modes.warhammer.components import Beaten
from game.modes.warhammer.rules.favour import favour_of


def seated(world: SchoolsWorld, *pair: Entity) -> list[Entity]:
    """§2.5 In a bout, they sit in the order of their schools."""
    return sorted(pair, key=partial(school_of, world))


def fight(world: SchoolsWorld, line: Entity, title: str) -> CareerRule[list[Entity]]:
    """§2.5, §3.1, §3.7 Gives the two who fought. A loser who was refused missio is dead."""
    pairing = world[Pairing][line]
    assert pairing.challenger
    pair = seated(world, pairing.posted, pairing.challenger)
    seats = [seat_for(world, gladiator) for gladiator in pair]
    fought: Fought = yield world.rules.bout(world, seats, title, pair)
    winner, fighters = winner_of(fought, pair), fighters_in(fought, pair)
    world.put(line, replace(pairing, fought=True, winner=winner))
    beaten = fought.world[Beaten]
    slain = [who for who in pair if beaten.get(fighters[who], Beaten()).spared is False]
    for gladiator, other in (pair, pair[::-1]):
        about, favour = world[Gladiator][gladiator], favour_of(fought.world, fighters[gladiator])
        won, dead = gladiator == winner, gladiator in slain
        wounds = 0 if dead else wounds_after(world, gladiator, fought.world, fighters[gladiator])
        story = words.story(words.billing(world, other), won, not winner, dead, favour, wounds)
        about = replace(about, wounds=wounds)
        kills = (name_of(world, other),) if other in slain else ()
        world.spawn(Entry(gladiator, title, story, won, kills, replay=fought.replay))
        if dead:
            world.put(gladiator, replace(about, favour=favour, fate="dead"))
        else:
            world.put(gladiator, replace(about, favour=favour, survived=about.survived + 1))
    _enter_in_ledger(world, pair, winner, bool(slain))
    if winner:
        (loser,) = set(pair) - {winner}
        world.emit(events.BoutWon(FIGHT, winner, loser, spared=not slain))
    else:
        world.emit(events.BoutDrawn(FIGHT, *pair))
    return pair


def _enter_in_ledger(
    world: SchoolsWorld, pair: list[Entity], winner: Entity | None, killed: bool
) -> None:
    ledger = world.fact(Ledger)
    types = {kind: (bouts, wins) for kind, bouts, wins in ledger.types}
    for gladiator in pair:
        bouts, wins = types.get(kind := world[Gladiator][gladiator].type, (0, 0))
        types[kind] = bouts + 1, wins + (gladiator == winner)
    rows, plea = tuple((kind, *counts) for kind, counts in types.items()), winner is not None
    world.put(FIGHT, Ledger(rows, ledger.pleas + plea, ledger.spared + (plea and not killed)))
