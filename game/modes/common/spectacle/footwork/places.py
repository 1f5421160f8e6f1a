"""The ring of places round a foe's base, and the ways to them."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from math import acos, ceil, radians, sqrt
from typing import Any

from game.board.geometry import around, bearing, length, turn_between
from game.board.paths import Floor
from game.engine.body import Base, name_of, place
from game.engine.point import Path, Point
from game.engine.questions import Option
from game.engine.rules import Round
from game.engine.world import AnyWorld, Entity, World, component
from game.modes.common.contact import enemies_in_contact
from game.modes.common.moving import CONTACT_GAP, Moves
from game.modes.common.spectacle.footwork import words
from game.modes.common.spectacle.footwork.table import footwork_of

CIRCLE = "circle"  # the verb of taking a place
_SAME_PLACE = 5  # degrees; a place as near as this is where the fighter stands already
_LEEWAY = 0.5  # degrees, as positions are rounded
_STRIDE = 15  # degrees between the points of a walk round a base


@component("common.PlaceTaken")
class PlaceTaken:
    round: int


def note_place_taken(world: AnyWorld, fighter: Entity) -> None:
    """spectacle §1.1 One place is taken in a turn, whether by circling or by arriving."""
    world.put(fighter, PlaceTaken(world.fact(Round).number))


def has_taken_place(world: AnyWorld, fighter: Entity) -> bool:
    taken = world[PlaceTaken].get(fighter)
    return taken is not None and taken.round == world.fact(Round).number


def circling(world: World[Any], moves: Moves, legs: int) -> Iterator[Option]:
    """spectacle §1.1 The places to which a fighter may go round the one enemy that they touch."""
    rules, fighter = footwork_of(world), moves.fighter
    if not rules or not legs or has_taken_place(world, fighter):
        return
    touching = enemies_in_contact(world, fighter)
    if len(touching) != 1:
        return
    ring = _Ring(moves, touching[0], rules.places, place(world, fighter))
    arc = rules.circle if legs > 1 else rules.circle_on_one_leg
    for number, turn in ring.open_within(arc + _LEEWAY).items():
        if abs(turn) > _SAME_PLACE:
            option = ring.option(number, words.CIRCLE)
            moves.plan(
                option.id, partial(_walk_round, (ring.start,), ring.centre, ring.radius, turn)
            )
            yield option


def arriving(
    world: World[Any], moves: Moves, foe: Entity, limit: float | None = None
) -> Iterator[Option]:
    """spectacle §1.2 The places on a foe's base that the move reaches, or a charge of `limit`."""
    rules, inches = footwork_of(world), moves.inches if limit is None else limit
    if not rules or has_taken_place(world, moves.fighter):
        return
    way_in = moves.way_to_touch(place(world, foe), world[Base][foe].radius, inches)
    if way_in is None or len(way_in) == 1:
        return
    floor, ring = moves.floor, _Ring(moves, foe, rules.places, way_in[-1])
    # Most places are plainly within reach, by the way in and then round the base.
    slow = floor.going.near(floor.start, inches).patches
    spare = 0.0 if slow else inches - length(way_in)
    sure = ring.open_within(min(180.0, spare / radians(ring.radius)))
    doubtful = [
        spot
        for number, spot in enumerate(ring.spots)
        if number not in sure and ring.least_walk(number) <= inches and floor.fits(spot)
    ]
    found = floor.ways_to(doubtful, ring.centre, ring.radius + CONTACT_GAP, inches)
    for number, spot in enumerate(ring.spots):
        if number in sure:
            known = partial(_walk_round, way_in, ring.centre, ring.radius, sure[number])
        elif spot in found:
            known = partial(_as_found, found[spot])
        else:
            continue
        option = ring.option(number, words.ARRIVE)
        moves.plan(option.id, partial(_shortest_or, known, spot, inches))
        yield option


class _Ring:
    """The places round a foe, for a fighter who touches them at `start`. Place 0 is to the east."""

    def __init__(self, moves: Moves, foe: Entity, places: int, start: Point) -> None:
        world = moves.world
        self.floor, self.foe, self.name, self.start = moves.floor, foe, name_of(world, foe), start
        self.centre = place(world, foe)
        self.radius = moves.radius + world[Base][foe].radius + CONTACT_GAP
        self.bearings, self.spots = _bearings(places), _spots(self.centre, self.radius, places)

    def open_within(self, arc: float) -> dict[int, float]:
        """Each place that is a clear walk round the base, and the degrees to it, nearest first."""
        facing = bearing(self.centre, self.start)
        turns = [turn_between(facing, to) for to in self.bearings]
        found, barred, reached = {}, set(), {True: 0.0, False: 0.0}
        near = [pair for pair in enumerate(turns) if abs(pair[1]) <= arc + _LEEWAY]
        for number, turn in sorted(near, key=lambda pair: round(abs(pair[1]), 1)):
            if abs(turn) > arc:
                break
            if (clockwise := turn > 0) in barred:
                continue
            halfway = around(self.centre, self.radius, facing + (reached[clockwise] + turn) / 2)
            if self.floor.fits(self.spots[number]) and self.floor.fits(halfway):
                found[number] = reached[clockwise] = turn
            elif abs(turn) > _LEEWAY:
                barred.add(clockwise)
        return found

    def least_walk(self, number: int) -> float:
        """The inches to this place, were the foe all that is in the way."""
        start = self.floor.start
        apart = max(self.radius, start.distance(self.centre))
        turn = abs(turn_between(bearing(self.centre, start), self.bearings[number]))
        out_of_sight = radians(turn) - acos(self.radius / apart)
        if out_of_sight <= 0:
            return start.distance(self.spots[number])
        return sqrt(apart**2 - self.radius**2) + out_of_sight * self.radius

    def option(self, number: int, wording: str) -> Option:
        label = _label(wording, self.name, self.bearings[number])
        return Option(
            f"{CIRCLE}:{self.foe}:{number}", CIRCLE, label, self.foe, point=self.spots[number]
        )


@lru_cache(maxsize=8)
def _bearings(places: int) -> Sequence[float]:
    return [360 * number / places for number in range(places)]


@lru_cache(maxsize=64)
def _spots(centre: Point, radius: float, places: int) -> Sequence[Point]:
    return [around(centre, radius, to).rounded() for to in _bearings(places)]


@lru_cache(maxsize=1024)
def _label(wording: str, foe: str, degrees: float) -> str:
    hour = round(degrees / 30 + 3, 1) % 12 or 12
    return wording.format(foe, words.O_CLOCK.format(hour))


def _walk_round(way_in: Path, centre: Point, radius: float, turn: float, floor: Floor) -> Path:
    facing, strides = bearing(centre, way_in[-1]), max(1, ceil(abs(turn) / _STRIDE))
    shares = [stride / strides for stride in range(1, strides + 1)]
    return (*way_in, *[around(centre, radius, facing + turn * share).rounded() for share in shares])


def _as_found(way: Path, floor: Floor) -> Path:
    return way


def _shortest_or(known: Callable[[Floor], Path], spot: Point, inches: float, floor: Floor) -> Path:
    return floor.route(spot, limit=inches) or known(floor)
