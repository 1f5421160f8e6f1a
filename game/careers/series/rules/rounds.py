"""The order of a series. A round is one fight, with the draft before it."""

from game.careers.series.components import Draft
from game.careers.series.events import DeciderCalled
from game.careers.series.rules import bouts, draft, ending
from game.careers.series.ruleset import SeriesWorld
from game.content.faults import listed
from game.engine.body import name_of
from game.engine.questions import CareerRule
from game.engine.rules import Round
from game.engine.world import FIGHT


def step(world: SeriesWorld) -> CareerRule[None]:
    """§1.1 A rack, its draft and a fight, until somebody takes the series."""
    number = world.fact(Round).number
    if world.fact(Draft).fight < number:
        draft.set_out_rack(world)
    elif world.fact(Draft).turns:
        yield from draft.pick(world)
    else:
        yield from bouts.fight(world)
        if ending.is_over(world):
            ending.name_the_winner(world)
            return
        world.put(FIGHT, Round(number + 1))
        if ending.is_decider(world):
            names = [name_of(world, leader) for leader in ending.entrants(world)]
            world.emit(DeciderCalled(FIGHT, listed(names)))
