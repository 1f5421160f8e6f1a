"""Fighters who share a side, and win or lose together."""

from game.engine.body import Base, Fighter, name_of, seat_of
from game.engine.rules import Result, end_fight
from game.engine.setup import BadSetup, Setup
from game.engine.world import AnyWorld, Entity


def check_sides(setup: Setup) -> None:
    if len({seat.side for seat in setup.seats}) < 2:
        raise BadSetup("Everyone is on one side, so there is nobody to fight.")


def fighter_in(world: AnyWorld, seat: int) -> Entity:
    return next(each for each, about in world[Fighter].items() if about.seat == seat)


def crown(world: AnyWorld, champion: Entity, reason: str, capped: bool = False) -> None:
    """Ends the fight in favour of the champion's whole side."""
    fighters = world[Fighter]
    side = [each for each in fighters if fighters[each].side == fighters[champion].side]
    seats = tuple(seat_of(world, each) for each in side)
    name = name_of(world, champion)
    headline = f"{name} is champion" if len(side) == 1 else f"{name}’s side wins"
    alive = tuple(each for each in side if each in world[Base])
    end_fight(world, Result(seats, headline, reason, capped), alive)
