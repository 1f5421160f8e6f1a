"""Fighters who share a side, and win or lose together."""

from game.engine.body import Base, Fighter, enemies, name_of, seat_of, standing
from game.engine.rules import Result, end_fight
from game.engine.world import AnyWorld, Entity


def fighter_in(world: AnyWorld, seat: int) -> Entity:
    return next(fighter for fighter, about in world[Fighter].items() if about.seat == seat)


def on_one_side(world: AnyWorld, a: Entity, b: Entity) -> bool:
    return world[Fighter][a].side == world[Fighter][b].side


def one_side_is_left(world: AnyWorld) -> bool:
    """Or none."""
    left = standing(world)
    return not left or not enemies(world, left[0])


def crown(world: AnyWorld, champion: Entity, reason: str, capped: bool = False) -> None:
    """ott §1.8 Ends the fight in favour of the champion's whole side."""
    side = [fighter for fighter in world[Fighter] if on_one_side(world, fighter, champion)]
    seats = tuple(seat_of(world, fighter) for fighter in side)
    name = name_of(world, champion)
    headline = f"{name} is champion" if len(side) == 1 else f"{name}’s side wins"
    alive = tuple(fighter for fighter in side if fighter in world[Base])
    end_fight(world, Result(seats, headline, reason, capped), alive)
