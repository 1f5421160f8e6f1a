"""The table of arenas, and laying one out in a world."""

from collections.abc import Iterator
from itertools import islice
from math import cos, hypot, sin, tau
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.board.geometry import clearance, middle
from game.board.terrain import Lever, Sand, Terrain, bases, solid_terrain
from game.board.wall import shaped_wall, wall_of
from game.content.faults import did_you_mean, listed, quoted
from game.content.schema import Flaw, Folder, Id, Row, Text
from game.content.tables import Tables
from game.engine.appearance import Footprint, Ground, TerrainKind
from game.engine.body import Name, Position, place, standing
from game.engine.events import Entered
from game.engine.point import Point
from game.engine.questions import Track
from game.engine.setup import BadSetup
from game.engine.world import FIGHT, AnyWorld

MOST_GATES = 8
_LONG_KINDS = ("low_wall", "portcullis")
_LEAST_OPEN_SAND = 40  # square inches
_ROOM = 0.7  # inches round the middle of a base
_SQUARE_INCHES = sorted(
    (Point(x, y) for x in range(-20, 21) for y in range(-20, 21)), key=lambda at: hypot(*at)
)

Inches = Annotated[float, Field(ge=0, le=100)]
Spot = tuple[float, float]


class Piece(Row):
    """One piece of terrain."""

    kind: TerrainKind
    """A low wall and a portcullis are long, and the rest are round."""
    at: Spot
    """Inches right of, and nearer than, the centre of the arena."""
    to: Spot | None = None
    """The other end of a low wall or a portcullis."""
    radius: float = Field(ge=0.05, le=4)
    """Half of its width, in inches."""
    raised: bool = False
    """A portcullis that starts open."""
    works: tuple[Id, ...] = ()
    """The portcullises that a lever raises and drops."""

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        kind = self.kind.replace("_", " ")
        if self.kind in _LONG_KINDS and self.to in (None, self.at):
            raise ValueError(f"a {kind} needs 'to', the place of its other end")
        if self.kind not in _LONG_KINDS and self.to is not None:
            raise ValueError(f"a {kind} is round, so it takes no 'to'")
        if self.raised and self.kind != "portcullis":
            raise ValueError(f"only a portcullis can be 'raised', not a {kind}")
        if bool(self.works) != (self.kind == "lever"):
            raise ValueError("every lever, and nothing else, needs 'works': a list of portcullises")
        return self

    @property
    def footprint(self) -> Footprint:
        return Footprint(Point(*self.at), Point(*(self.to or self.at)), self.radius)


class Arena(Row):
    """An oval of sand, and what stands on it."""

    name: Text
    about: Text | None = None
    """One line for the set-up screen."""
    width: float = Field(ge=12, le=40)
    """Inches from left to right."""
    depth: float = Field(ge=10, le=40)
    """Inches from far to near."""
    light: Literal["noon", "dawn", "dusk", "night"] = "noon"
    """The time of day. It changes only the picture."""
    terrain: dict[Id, Piece] = Field(default_factory=dict, max_length=40)
    """The pieces, each under an id of your choosing."""

    def ground(self, fighters: int) -> Ground:
        """ott §1.6 The gates are evenly spaced, and there are so many for each fighter."""
        wall = shaped_wall("oval", self.width, self.depth)
        gates = wall.evenly_spaced(MOST_GATES // fighters * fighters)
        return Ground("oval", self.width, self.depth, gates, light=self.light)


def _check(tables: Tables) -> Iterator[Flaw]:
    for arena_id, arena in tables[ARENAS].items():
        wall = shaped_wall("oval", arena.width, arena.depth)
        gates = [name for name, piece in arena.terrain.items() if piece.kind == "portcullis"]
        for piece_id, piece in arena.terrain.items():
            path = (arena_id, "terrain", piece_id)
            for field, spot in (("at", piece.at), ("to", piece.to)):
                if spot and not wall.holds(Point(*spot), 0):
                    size = f"{arena.width:g} by {arena.depth:g}"
                    yield Flaw((*path, field), f"this is outside the wall of an oval {size} inches")
            for index, gate in enumerate(piece.works):
                if gate not in gates:
                    hint = did_you_mean(gate, gates)
                    yield Flaw((*path, "works", index), f"'{gate}' is no portcullis here. {hint}")
        if sum(1 for _ in islice(_open_sand(arena), _LEAST_OPEN_SAND)) < _LEAST_OPEN_SAND:
            why = "this leaves no room for eight fighters. Take some away, or widen the arena"
            yield Flaw((arena_id, "terrain"), why)


def _open_sand(arena: Arena) -> Iterator[Point]:
    """A point for each square inch where a base can stand, from the centre out."""
    wall = shaped_wall("oval", arena.width, arena.depth)
    footprints = [piece.footprint for piece in arena.terrain.values()]
    for at in _SQUARE_INCHES:
        if wall.holds(at, _ROOM) and all(
            clearance(footprint, at) > _ROOM for footprint in footprints
        ):
            yield at


ARENAS: Folder[Arena] = Folder("arenas", Arena, at_least=1, check=_check)


def too_deep(tables: Tables, field: str, inches: float) -> Iterator[Flaw]:
    """Warns of a start so far in from a gate that it would be past the middle of an arena."""
    rooms = {name: min(arena.width, arena.depth) / 2 for name, arena in tables[ARENAS].items()}
    if small := [name for name, room in rooms.items() if inches > room]:
        yield Flaw(
            (field,),
            f"'{field}' is {inches:g} inches, which from some gates is past the middle of "
            f"{listed([quoted(name) for name in small])}, so fighters start in the middle instead. "
            f"Keep it to {min(rooms.values()):g}, or make the arena larger.",
        )


def lay_out(world: AnyWorld, arena: Arena, fighters: int) -> None:
    world.put(FIGHT, Sand(arena.ground(fighters)))
    pieces = {
        piece_id: world.spawn(
            Terrain(piece.kind, piece.footprint, piece.raised),
            Position(middle(piece.footprint).rounded()),
            Name(piece.kind.replace("_", " ").capitalize()),
        )
        for piece_id, piece in arena.terrain.items()
    }
    for piece_id, piece in arena.terrain.items():
        if piece.works:
            world.put(pieces[piece_id], Lever(tuple(pieces[gate] for gate in piece.works)))


def gate_of(world: AnyWorld, seat: int, fighters: int) -> Point:
    gates = world.fact(Sand).ground.gates
    return gates[seat * len(gates) // fighters]


def in_from(gate: Point, inches: float) -> Point:
    """So far toward the middle of the arena, and never past it."""
    centre = Point(0, 0)
    return gate.toward(centre, min(inches, gate.distance(centre)))


def enter(world: AnyWorld) -> None:
    """Shows everyone walking from their gate to where they stand."""
    fighters = standing(world)
    tracks = [
        Track(fighter, (gate_of(world, seat, len(fighters)), place(world, fighter)))
        for seat, fighter in enumerate(fighters)
    ]
    world.emit(Entered(FIGHT, tuple(tracks)))


def standing_room(world: AnyWorld, near: Point, radius: float) -> Point:
    """The nearest spot at which a new base touches nothing."""
    ground = world.fact(Sand).ground
    wall, taken = wall_of(ground), solid_terrain(world) + bases(world)
    for ring in range(int(4 * ground.width)):
        spokes = max(1, 6 * ring)
        for spoke in range(spokes):
            angle = tau * spoke / spokes
            spot = near.shifted(ring / 4 * cos(angle), ring / 4 * sin(angle)).rounded()
            if wall.holds(spot, radius) and all(
                clearance(obstacle.footprint, spot) > radius + 0.1 for obstacle in taken
            ):
                return spot
    raise BadSetup("This arena is too full of terrain for everyone to stand in it.")
