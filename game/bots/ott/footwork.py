"""Places on the OTT sand that no option names, and that the search should try."""

from collections.abc import Iterator
from math import cos, sin, tau

from game.board.terrain import first_in_line, tall_things
from game.engine.body import Base, enemies, place
from game.engine.match import View
from game.engine.point import Point
from game.engine.questions import ANYWHERE, Pick
from game.engine.world import Entity
from game.modes.common.contact import foes
from game.modes.common.moving import Moves
from game.modes.common.slides import MISSILE_RADIUS
from game.modes.ott.components import Turn
from game.modes.ott.rules.movement import move_of
from game.modes.ott.rules.reach import reach_of
from game.modes.ott.rules.throwing import throwable
from game.modes.ott.ruleset import OttWorld, Ruleset

_CLEAR = 0.15  # inches that keep a base out of contact, or out of reach
_SIDES_OF_A_FOE, _WAYS_OUT_OF_REACH = 12, 16


def _ring(centre: Point, radius: float, count: int) -> Iterator[Point]:
    for turn in range(count):
        angle = tau * turn / count
        yield centre.shifted(radius * cos(angle), radius * sin(angle)).rounded()


def _walk_to(moves: Moves, spot: Point) -> float | None:
    """The inches that it takes, if the move is long enough."""
    floor = moves.floor
    if floor.start.distance(spot) > moves.inches or not floor.fits(spot):
        return None
    path = floor.route(spot, limit=moves.inches)
    return floor.going.cost(path) if path else None


def _nearest_foe(world: OttWorld, me: Entity) -> Entity:
    at = place(world, me)
    return min(enemies(world, me), key=lambda enemy: at.distance(place(world, enemy)))


def just_out_of_reach(view: View[Ruleset]) -> list[Pick]:
    """From these, the nearest foe can come close next turn, but cannot strike."""
    world, me, moves = view.world, view.choice.who, view.choice.roaming
    if not isinstance(moves, Moves):
        return []
    foe = _nearest_foe(world, me)
    if foes(world, foe) or not move_of(world, foe):
        return []
    reach = (
        move_of(world, foe) + reach_of(world, foe) + moves.radius + world[Base][foe].radius + _CLEAR
    )
    ring = _ring(place(world, foe), reach, _WAYS_OUT_OF_REACH)
    return [Pick(ANYWHERE, spot) for spot in ring if (_walk_to(moves, spot) or 0) > _CLEAR]


def free_throw(view: View[Ruleset]) -> Pick | None:
    """A throw that lands near enough to be fetched at once, or else the way to make one."""
    world, me, moves = view.world, view.choice.who, view.choice.roaming
    if not isinstance(moves, Moves) or world.fact(Turn).thrown or not throwable(world, me):
        return None
    foe = _nearest_foe(world, me)
    throws = [
        option for option in view.choice.options if option.verb == "throw" and option.target == foe
    ]
    there, shelters = place(world, foe), tall_things(world, me, foe)
    flies_on = world.rules.with_house_rule("wild_throws")

    def stays_in_reach(spot: Point, inches: float) -> bool:
        if inches < spot.distance(there):
            return False
        end = spot.toward(there, inches)
        stopped = first_in_line(shelters, spot, end, MISSILE_RADIUS)
        return not flies_on or bool(stopped) or not moves.floor.wall.holds(end, MISSILE_RADIUS)

    if throws and stays_in_reach(moves.floor.start, moves.inches):
        return Pick(throws[0].id)
    if not flies_on or moves.inches < move_of(world, me):
        return None
    ring = _ring(there, moves.radius + world[Base][foe].radius + _CLEAR, _SIDES_OF_A_FOE)
    for spot in sorted(ring, key=moves.floor.start.distance):
        hopeful = stays_in_reach(spot, moves.inches - moves.floor.start.distance(spot))
        if (
            hopeful
            and (walk := _walk_to(moves, spot))
            and stays_in_reach(spot, moves.inches - walk)
        ):
            return Pick(ANYWHERE, spot)
    return None
