"""A fight of the series, and what it adds to the score and the stories."""

from dataclasses import replace

from game.careers.arenas import arena_in_turn
from game.careers.results import fighters_in, winner_of
from game.careers.series import words
from game.careers.series.components import Contender
from game.careers.series.events import FightReported, OneWinShort
from game.careers.series.rules.ending import entrants, is_decider, is_over
from game.careers.series.ruleset import SeriesWorld
from game.careers.stories import Entry
from game.engine.questions import CareerRule, Fought
from game.engine.rules import Result, Round
from game.engine.setup import Seat, Spec
from game.engine.world import FIGHT, Entity
from game.modes.common.arenas import ARENAS, Arena


def title_of(world: SeriesWorld) -> str:
    """§3.3"""
    number = world.fact(Round).number
    return words.DECIDER if is_decider(world) else words.FIGHT_TITLE.format(number)


def arena_of(world: SeriesWorld) -> Arena:
    """§1.3"""
    return world.rules.tables[ARENAS][arena_in_turn(world)]


def spec_of(world: SeriesWorld, contender: Entity, *more: str) -> Spec:
    """§1.2 What they have drafted, and whatever the command line gave their seat."""
    about = world[Contender][contender]
    own = world.rules.setup.seats[about.seat].spec
    return replace(own, ids=(*own.ids, *about.drafted, *more))


def seat_for(world: SeriesWorld, contender: Entity) -> Seat:
    """§1.1 Everyone fights alone."""
    seat = world[Contender][contender].seat
    look = world.rules.setup.seats[seat].look
    return world.rules.seat(world, contender, seat, look, spec_of(world, contender))


def fight(world: SeriesWorld) -> CareerRule[None]:
    """§3.1 The winner scores one win. §1.2 Nobody is the worse for it."""
    armoury, title, seated = world.rules.armoury, title_of(world), entrants(world)
    seats = [seat_for(world, contender) for contender in seated]
    fought: Fought = yield world.rules.bout(world, seats, title, seated)

    winner, arena = winner_of(fought, seated), arena_of(world).name
    world.emit(FightReported(winner or FIGHT, title, fought.world.fact(Result).headline))
    for contender, fighter in fighters_in(fought, seated).items():
        about, won = world[Contender][contender], contender == winner
        felled = armoury.felled(fought.world, fighter)
        world.put(contender, replace(about, wins=about.wins + won, felled=about.felled + felled))
        carried = [armoury.name(thing) for thing in about.drafted]
        story = words.story(won, winner is None, arena, carried, felled)
        slain = armoury.slain(fought.world, fighter)
        world.spawn(Entry(contender, title, story, won, slain, replay=fought.replay))
    if winner and world[Contender][winner].wins + 1 == world.rules.wins and not is_over(world):
        world.emit(OneWinShort(winner))
