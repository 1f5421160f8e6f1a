"""The fan of aims of a shove, and the ground that is given in a stalemate."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from game.board.geometry import around, bearing, clearance, crossing
from game.board.sweeps import sweep
from game.board.terrain import Sand, bases, blocking, shunned
from game.engine.appearance import Footprint
from game.engine.body import Base, Position, name_of, place
from game.engine.point import Point
from game.engine.questions import Disc, Motion, Option, Track
from game.engine.world import AnyWorld, Entity, World
from game.modes.common.contact import TOUCH, foes, gap
from game.modes.common.events import DrivenBack
from game.modes.common.marks import Marked
from game.modes.common.moving import LEAST_MOVE, Moves
from game.modes.common.spectacle.footwork import words
from game.modes.common.spectacle.footwork.table import Footwork, footwork_of

SHOVE = "shove"  # the verb
_SHORT_OF = 0.1  # inches that a fighter who gives ground leaves between their base and trouble


def aims_of(rules: Footwork) -> list[int]:
    """spectacle §1.3 In degrees clockwise from straight back, the straightest first."""
    return [0, *[side * aim for aim in sorted(set(rules.aims)) for side in (-1, 1)]]


def fan(world: World[Any], shover: Entity, foe: Entity, inches: float) -> Iterator[Option]:
    """spectacle §1.3 The shoves at a foe in contact. A won shove slides them so many inches."""
    if rules := footwork_of(world):
        for degrees in aims_of(rules):
            yield _option(world, place(world, shover), foe, degrees, inches)


def shoves(
    world: World[Any], moves: Moves, foe: Entity, inches: float, limit: float | None = None
) -> Iterator[Option]:
    """spectacle §1.3 The fan or, from further off, the shortest walk and a straight shove."""
    if not footwork_of(world):
        return
    path = moves.way_to_touch(place(world, foe), world[Base][foe].radius, limit)
    if path and len(path) == 1:
        yield from fan(world, moves.fighter, foe, inches)
    elif path:
        option = _option(world, path[-1], foe, 0, inches)
        moves.follows(option.id, path)
        yield option


def _option(world: AnyWorld, stands: Point, foe: Entity, degrees: int, inches: float) -> Option:
    label = words.shove_label(name_of(world, foe), degrees)
    end = aimed_at(stands, place(world, foe), degrees, inches).rounded()
    return Option(f"{SHOVE}:{foe}:{degrees}", SHOVE, label, foe, point=end)


def aim_of(option: Option) -> int:
    return int(option.id.rpartition(":")[2])


def aimed_at(shover: Point, foe: Point, degrees: float, inches: float) -> Point:
    """Where the foe would come to, with nothing in the way."""
    return around(foe, inches, bearing(shover, foe) + degrees)


def aimed_from(world: AnyWorld, shover: Entity, foe: Entity, degrees: float) -> Point:
    """spectacle §1.3 The origin from which a slide straight back goes the way that was aimed."""
    stands, at = place(world, shover), place(world, foe)
    return aimed_at(stands, at, degrees, -stands.distance(at)) if degrees else stands


def give_ground(world: World[Any], attacker: Entity, defender: Entity, inches: float) -> None:
    """spectacle §1.4 The defender backs away and the attacker follows, as far as is safe."""
    pair = defender, attacker
    if not all(fighter in world[Base] and set(foes(world, fighter)) <= {*pair} for fighter in pair):
        return
    if gap(world, attacker, defender) > TOUCH:
        return
    heading = bearing(place(world, attacker), place(world, defender))
    inches = min(_safe_inches(world, fighter, pair, heading, inches) for fighter in pair)
    if inches < LEAST_MOVE:
        return
    tracks = []
    for fighter in pair:
        start = place(world, fighter)
        end = around(start, inches, heading).rounded()
        world.put(fighter, Position(end))
        tracks.append(Track(fighter, (start, end)))
    world.emit(DrivenBack(defender, tuple(tracks)))


def _safe_inches(
    world: World[Any], fighter: Entity, pair: tuple[Entity, Entity], heading: float, inches: float
) -> float:
    """Ground that they are on already does not stop them."""
    start, radius = place(world, fighter), world[Base][fighter].radius
    end = around(start, inches + _SHORT_OF, heading)
    solid = (*blocking(world, "walks"), *blocking(world, "slides"), *bases(world, *pair))
    stop = sweep(Motion(Disc(fighter, start, radius), end, world.fact(Sand).ground, solid)).end
    room = start.distance(stop)
    feared = [*shunned(world), *[marked.footprint for marked in world[Marked].values()]]
    # The edge of the base keeps off if it can, and otherwise its middle.
    for footprint, margin in product(feared, (radius, 0.0)):
        grown = Footprint(footprint.start, footprint.end, footprint.radius + margin)
        if clearance(grown, start) >= 0 and (span := crossing(grown, start, end)):
            room = min(room, span[0])
    return room - _SHORT_OF
