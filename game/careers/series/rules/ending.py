"""Who fights next, and who takes the series."""

from game.careers.results import leaders
from game.careers.series import words
from game.careers.series.components import Contender
from game.careers.series.ruleset import SeriesWorld
from game.engine.body import name_of
from game.engine.rules import Result, Round, end_fight
from game.engine.world import Entity


def in_the_lead(world: SeriesWorld) -> list[Entity]:
    """§3.2"""
    return leaders({contender: about.wins for contender, about in world[Contender].items()})


def is_decider(world: SeriesWorld) -> bool:
    """§3.3"""
    return world.fact(Round).number > world.rules.most_fights


def entrants(world: SeriesWorld) -> list[Entity]:
    """§1.1 Everyone, or §3.3 only the leaders. They are in the order of the seats."""
    return in_the_lead(world) if is_decider(world) else list(world[Contender])


def is_over(world: SeriesWorld) -> bool:
    """§3.1, §3.2, §3.3 It is asked after a fight."""
    leading = in_the_lead(world)
    if is_decider(world) or world[Contender][leading[0]].wins >= world.rules.wins:
        return True
    return world.fact(Round).number == world.rules.most_fights and len(leading) == 1


def name_the_winner(world: SeriesWorld) -> None:
    """§3.3 After a drawn decider, they share it."""
    winners = in_the_lead(world)
    seats = tuple(world[Contender][winner].seat for winner in winners)
    headline = words.headline([name_of(world, winner) for winner in winners])
    score = words.winning_score(world[Contender][winners[0]].wins, world.fact(Round).number)
    end_fight(world, Result(seats, headline, score), ())
