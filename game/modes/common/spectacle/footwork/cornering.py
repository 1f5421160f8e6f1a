"""Fighters who have no room behind them."""

from collections.abc import Mapping
from typing import Any

from game.board.geometry import bearing, clearance, crossing, turn_between
from game.board.sweeps import sweep
from game.board.terrain import Sand, Terrain, blocking, shunned
from game.board.wall import wall_of
from game.engine.body import Base, enemies, place
from game.engine.events import Modifier
from game.engine.point import Point
from game.engine.questions import Disc, Motion
from game.engine.world import AnyWorld, Entity, World
from game.modes.common.contact import TOUCH
from game.modes.common.spectacle.footwork import words
from game.modes.common.spectacle.footwork.table import footwork_of


def cornering(world: World[Any], attacker: Entity, defender: Entity) -> tuple[Modifier, ...]:
    """spectacle §1.5 What the attacker adds to their roll."""
    rules = footwork_of(world)
    if rules and rules.cornered_bonus and is_cornered(world, attacker, defender):
        return (Modifier(rules.cornered_bonus, words.FOE_CORNERED),)
    return ()


def is_cornered(
    world: World[Any], attacker: Entity, defender: Entity, moved: Mapping[Entity, Point] = {}
) -> bool:
    """spectacle §1.5 As it would be, if those in `moved` stood there."""
    if not (rules := footwork_of(world)):
        return False
    stands, at = (moved.get(who) or place(world, who) for who in (attacker, defender))
    radius = world[Base][defender].radius
    if _is_backed(world, Disc(defender, at, radius), at.toward(stands, -rules.cornered_within)):
        return True
    facing = bearing(at, stands)
    for enemy in enemies(world, defender) if len(world[Base]) > 2 else ():
        other = moved.get(enemy) or place(world, enemy)
        touches = at.distance(other) - radius - world[Base][enemy].radius <= TOUCH
        if touches and round(abs(turn_between(facing, bearing(at, other)))) >= rules.opposite_from:
            return True
    return False


def _is_backed(world: AnyWorld, base: Disc, behind: Point) -> bool:
    # Every blow asks this, and mostly nothing is near.
    reach, ground = base.radius + base.at.distance(behind), world.fact(Sand).ground
    if all(clearance(piece.footprint, base.at) > reach for piece in world[Terrain].values()):
        return not wall_of(ground).holds(behind, base.radius)
    solid = (*blocking(world, "walks"), *blocking(world, "slides"))
    if sweep(Motion(base, behind, ground, solid)).hits:
        return True
    return any(
        clearance(patch, base.at) >= 0 and crossing(patch, base.at, behind)
        for patch in shunned(world)
    )
