"""Fights with beasts in them."""

from dataclasses import replace

from game.engine.body import Fighter, Position
from game.engine.point import Point
from game.engine.setup import HUMAN, BeastStart, Setup, read_spec
from game.modes.registry import MODES
from game.modes.starting import fill_seats

ARMED = {"ott": "sword", "warhammer": "hand_weapon"}


def rules_with(tables, mode, *beasts, players=(HUMAN, HUMAN), sides=None, seed=0, **more):
    seats = fill_seats(players, [read_spec(more.pop("spec", ARMED[mode]))] * len(players))
    if sides:
        seats = tuple(replace(seat, side=side) for seat, side in zip(seats, sides, strict=True))
    starts = tuple(BeastStart(beast) if isinstance(beast, str) else beast for beast in beasts)
    return MODES[mode].rules(tables, Setup(mode, seats, seed, beasts=starts, **more))


def sand(tables, *places, mode="ott", **more):
    """A world with a fighter at each place, and then those fighters."""
    world = rules_with(tables, mode, players=[HUMAN] * len(places), **more).begin()
    for fighter, at in zip(world[Fighter], places, strict=True):
        world.put(fighter, Position(Point(*at)))
    return world, *world[Fighter]
