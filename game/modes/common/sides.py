"""Fighters who share a side, and win or lose together."""

from game.engine.body import Base, Fighter, name_of, people, seat_of
from game.engine.rules import Result, end_fight
from game.engine.world import AnyWorld, Entity, reads


def fighter_in(world: AnyWorld, seat: int) -> Entity:
    return next(fighter for fighter, about in world[Fighter].items() if about.seat == seat)


def on_one_side(world: AnyWorld, a: Entity, b: Entity) -> bool:
    return world[Fighter][a].side == world[Fighter][b].side


@reads(Fighter, Base)
def one_side_is_left(world: AnyWorld) -> bool:
    """Or none. Beasts do not count, unless they are all that there ever was to fight."""
    fighters, left = world[Fighter], people(world)
    if len({fighters[fighter].side for fighter in left}) > 1:
        return False
    if not left or len(left) == len(world[Base]):
        return True
    return len({seat.side for seat in world.rules.setup.seats}) > 1


def crown(world: AnyWorld, champion: Entity, reason: str, capped: bool = False) -> None:
    """ott §1.8 Ends the fight in favour of the champion's whole side."""
    side = [fighter for fighter in world[Fighter] if on_one_side(world, fighter, champion)]
    seats = tuple(seat_of(world, fighter) for fighter in side)
    name = name_of(world, champion)
    headline = f"{name} is champion" if len(side) == 1 else f"{name}’s side wins"
    alive = tuple(fighter for fighter in side if fighter in world[Base])
    end_fight(world, Result(seats, headline, reason, capped), alive)
