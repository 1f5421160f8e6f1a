"""A series whose fights' outcomes are written by the test."""

from game.careers.registry import CAREERS
from game.careers.series.components import Contender, Draft, Lot
from game.careers.series.rules.draft import on_the_rack
from game.engine.body import Fighter
from game.engine.questions import Fought
from game.engine.rules import Result, Round
from game.engine.setup import HUMAN, Setup, Spec
from game.engine.world import FIGHT
from game.modes.ott.components import Tally
from game.modes.starting import fill_seats
from tests.scripted import Script


def series_rules(tables, players=4, game="ott_series", wins=3, seed=0, arena=None):
    seats = fill_seats([HUMAN] * players, [Spec()] * players)
    return CAREERS[game].rules(tables, Setup(game, seats, seed, arena, dials={"wins": wins}))


def outcome(tables, bout, winner, kills=()):
    """`winner` is a seat of the series, or None for a draw."""
    world = CAREERS[f"{bout.setup.mode}_series"].mode.rules(tables, bout.setup).begin()
    for fighter, number in zip(world[Fighter], kills, strict=False):
        world.put(fighter, Tally(number))
    winners = () if winner is None else (bout.setup.liveries.index(winner),)
    world.put(FIGHT, Result(winners, "Over", ""))
    return Fought(world)


class Evening(Script):
    def __init__(self, tables, rack=(), **options):
        """With `rack`, the first draft is from these things, in the order of the seats."""
        world = series_rules(tables, **options).begin()
        if rack:
            order = tuple(world[Contender])
            world.put(FIGHT, Draft(1, order, order * 2))
            for thing in rack:
                world.spawn(Lot(thing))
        super().__init__(world)

    @property
    def rack(self):
        return list(on_the_rack(self.world).values())

    @property
    def number(self):
        return self.world.fact(Round).number

    def take(self, *things):
        for thing in things:
            lots = self.world[Lot]
            self.pick(next(one.id for one in self.choice.options if lots[one.item].thing == thing))
        return self

    def draft(self):
        """Gives the seats, in the order that they picked."""
        seats = []
        while self.choice:
            seats.append(self.choice.seat)
            self.pick(self.offered[0])
        return seats

    def fights(self, *winners, kills=()):
        for winner in winners:
            self.draft()
            self.match.answer(outcome(self.world.rules.tables, self.match.bout, winner, kills))
        return self
