"""The table of arenas, and laying one out in a world."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from math import hypot
from typing import Annotated, Self

from pydantic import Field

from game.board.geometry import clearance, disc
from game.board.terrain import Lever, Sand, free_spot
from game.board.wall import Wall, shaped_wall
from game.content.faults import did_you_mean, listed, quoted
from game.content.schema import Flaw, Folder, Id, Ref, Row, Text
from game.content.tables import Tables
from game.engine.appearance import Footprint, Ground, Light
from game.engine.body import place, standing
from game.engine.events import Entered
from game.engine.point import Point
from game.engine.questions import Track
from game.engine.setup import MOST_SEATS, BadSetup
from game.engine.world import FIGHT, AnyWorld, component
from game.modes.common.laying import put_down
from game.modes.common.terrain import TERRAIN, Radius, TerrainKind

MOST_GATES = 8
MOST_PIECES = 40
_MOST_WITH_HOUSE_RULES = 48
WIDTHS, DEPTHS = (12, 40), (10, 40)
_LEAST_OPEN_SAND, _LEAST_WITH_HOUSE_RULES = 40, 12  # square inches
_ROOM = 0.7  # inches round the middle of a base
USUAL_BASE = 0.5  # radius
_SQUARE_INCHES = sorted(
    (Point(x, y) for x in range(-20, 21) for y in range(-20, 21)), key=lambda at: hypot(*at)
)

Inches = Annotated[float, Field(ge=0, le=100)]
Weight = Annotated[int, Field(ge=0, le=1000)]
Spot = tuple[float, float]


@component("common.Entrances")
class Entrances:
    """Only where they are not the gates in the order of the seats."""

    spots: tuple[Point, ...]  # that each seat walks in from


class Piece(Row):
    """One piece of terrain."""

    kind: Annotated[Id, Ref("terrain")]
    """An id of the table `terrain`, such as `pillar`."""
    at: Spot
    """Inches right of, and nearer than, the centre of the arena."""
    to: Spot | None = None
    """The other end of a long piece, such as a low wall."""
    radius: Radius
    """Half of its width, in inches."""
    raised: bool = False
    """A portcullis that starts open."""
    works: tuple[Id, ...] = ()
    """The portcullises that a lever raises and drops."""
    only_with: Id | None = None
    """A house rule. Without it, the piece is not there."""

    @property
    def footprint(self) -> Footprint:
        return Footprint(Point(*self.at), Point(*(self.to or self.at)), self.radius)


class Arena(Row):
    """An oval of sand, and what stands on it."""

    name: Text
    about: Text | None = None
    """One line for the set-up screen."""
    width: float = Field(ge=WIDTHS[0], le=WIDTHS[1])
    """Inches from left to right."""
    depth: float = Field(ge=DEPTHS[0], le=DEPTHS[1])
    """Inches from far to near."""
    light: Light = "noon"
    """The time of day. It changes only the picture."""
    terrain: dict[Id, Piece] = Field(default_factory=dict, max_length=_MOST_WITH_HOUSE_RULES)
    """The pieces, each under an id of your choosing."""
    starts: tuple[Spot, ...] = Field(default=(), max_length=MOST_SEATS)
    """Where the first seat starts, then the second, and so on. The rest come in by the gates."""
    perils: dict[Annotated[Id, Ref("perils", or_removed=True)], Weight] = Field(
        default_factory=dict
    )
    """The weight that a peril has here, in place of its own. 0 is never."""

    @property
    def wall(self) -> Wall:
        return shaped_wall("oval", self.width, self.depth)

    def under(self, house_rules: Collection[str]) -> Self:
        """spectacle §2.10 Some pieces are there only with a house rule."""
        present = {
            piece_id: piece
            for piece_id, piece in self.terrain.items()
            if piece.only_with is None or piece.only_with in house_rules
        }
        if len(present) == len(self.terrain):
            return self
        return self.model_copy(update={"terrain": present})

    def ground(self, fighters: int) -> Ground:
        """ott §1.6 The gates are evenly spaced, and there are so many for each fighter."""
        gates = self.wall.evenly_spaced(MOST_GATES // fighters * fighters)
        return Ground("oval", self.width, self.depth, gates, light=self.light)


def check_arenas(tables: Tables) -> Iterator[Flaw]:
    for arena_id, arena in tables[ARENAS].items():
        for flaw in flaws_of(tables, arena):
            yield Flaw((arena_id, *flaw.path), flaw.message)


def flaws_of(tables: Tables, arena: Arena) -> Iterator[Flaw]:
    """Each path starts at the arena."""
    kinds = tables[TERRAIN]
    for piece_id, piece in arena.terrain.items():
        path = ("terrain", piece_id)
        if why := _misfit(piece, kinds[piece.kind]):
            yield Flaw(path, why)
        for field, spot in (("at", piece.at), ("to", piece.to)):
            if spot and not arena.wall.holds(Point(*spot), 0):
                yield Flaw((*path, field), _outside(arena))
        for index, gate in enumerate(piece.works):
            if gate not in (gates := portcullises(arena, kinds)):
                hint = did_you_mean(gate, gates)
                yield Flaw((*path, "works", index), f"'{gate}' is no portcullis here. {hint}")
    for index, start in enumerate(arena.starts):
        near = [Point(*other).distance(Point(*start)) for other in arena.starts[:index]]
        if why := why_not_start(tables, arena, start):
            yield Flaw(("starts", index), why)
        elif near and min(near) < 2 * USUAL_BASE:
            other = near.index(min(near)) + 1
            yield Flaw(("starts", index), f"this is on top of start {other}. Keep an inch between")
    # A house rule's pieces have an allowance of their own, as a mod may know nothing of them.
    as_written = arena.under(())
    if (count := len(as_written.terrain)) > MOST_PIECES:
        yield Flaw(("terrain",), f"these are {count} pieces. Keep it to {MOST_PIECES}")
    needs = (as_written, _LEAST_OPEN_SAND), (arena, _LEAST_WITH_HOUSE_RULES)
    if any(len(list(islice(_open_sand(laid, kinds), least))) < least for laid, least in needs):
        why = "this leaves no room for eight fighters. Take some away, or widen the arena"
        yield Flaw(("terrain",), why)


def portcullises(arena: Arena, kinds: Mapping[str, TerrainKind]) -> list[str]:
    pieces = arena.terrain.items()
    return [name for name, piece in pieces if kinds[piece.kind].mechanism == "portcullis"]


def why_not_start(tables: Tables, arena: Arena, spot: Spot) -> str:
    """What is wrong with starting a fighter here, if anything is."""
    at = Point(*spot)
    if not arena.wall.holds(at, 0):
        return _outside(arena)
    if not arena.wall.holds(at, USUAL_BASE):
        return "a base here would be in the wall. Keep half an inch from it"
    for piece_id, piece in arena.terrain.items():
        solid = "walks" in tables[TERRAIN][piece.kind].blocks
        if solid and clearance(piece.footprint, at) < USUAL_BASE:
            return f"a base here would stand in '{piece_id}'. Keep half an inch from it"
    return ""


def _outside(arena: Arena) -> str:
    return f"this is outside the wall of an oval {arena.width:g} by {arena.depth:g} inches"


def _misfit(piece: Piece, kind: TerrainKind) -> str:
    """What the piece gives that its kind cannot use, or lacks that its kind needs."""
    called = piece.kind.replace("_", " ")
    if kind.shape == "long" and piece.to in (None, piece.at):
        return f"a {called} needs 'to', the place of its other end"
    if kind.shape == "round" and piece.to is not None:
        return f"a {called} is round, so it takes no 'to'"
    if piece.raised and kind.mechanism != "portcullis":
        return f"only a portcullis can be 'raised', not a {called}"
    if bool(piece.works) != (kind.mechanism == "lever"):
        return "every lever, and nothing else, needs 'works': a list of portcullises"
    return ""


def _open_sand(arena: Arena, kinds: Mapping[str, TerrainKind]) -> Iterator[Point]:
    """A point for each square inch where a base can stand, from the centre out."""
    pieces, wall = arena.terrain.values(), arena.wall
    footprints = [piece.footprint for piece in pieces if "walks" in kinds[piece.kind].blocks]
    for at in _SQUARE_INCHES:
        if wall.holds(at, _ROOM) and all(
            clearance(footprint, at) > _ROOM for footprint in footprints
        ):
            yield at


ARENAS: Folder[Arena] = Folder("arenas", Arena, at_least=1, check=check_arenas)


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


def lay_out(
    world: AnyWorld, arena: Arena, fighters: int, house_rules: Collection[str] = ()
) -> None:
    world.put(FIGHT, Sand(arena.ground(fighters)))
    pieces = {
        piece_id: put_down(world, piece.kind, piece.footprint, piece.raised)
        for piece_id, piece in arena.under(house_rules).terrain.items()
    }
    for piece_id, entity in pieces.items():
        if works := [pieces[gate] for gate in arena.terrain[piece_id].works if gate in pieces]:
            world.put(entity, Lever(tuple(works)))


def choose_entrances(
    world: AnyWorld, starts: Sequence[Point | None], sides: Sequence[int]
) -> list[Point]:
    """ott §8.9 Where each seat comes in from, given the starts of those that have one."""
    seats, gates = range(len(starts)), world.fact(Sand).ground.gates
    usual = [gate_of(world, seat, len(seats)) for seat in seats]
    side_by_side = sorted(seats, key=lambda seat: sides.index(sides[seat]))
    spots = {seat: start for seat, start in enumerate(starts) if start}

    def room_at(gate: Point, side: int) -> tuple[bool, float]:
        gaps = [gate.distance(spot) for seat, spot in spots.items() if sides[seat] != side]
        return gate not in spots.values(), min(gaps, default=0)

    for turn, seat in enumerate(side_by_side):
        if seat not in spots:
            furthest = max(gates, key=partial(room_at, side=sides[seat]))
            spots[seat] = furthest if any(starts) else usual[turn]
    if (entrances := [spots[seat] for seat in seats]) != usual:
        world.put(FIGHT, Entrances(tuple(entrances)))
    return entrances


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
    if entrances := world[Entrances].get(FIGHT):
        spots = list(entrances.spots)
    else:
        spots = [gate_of(world, seat, len(fighters)) for seat in range(len(fighters))]
    tracks = [
        Track(fighter, (spot, place(world, fighter)))
        for spot, fighter in zip(spots, fighters, strict=False)
    ]
    world.emit(Entered(FIGHT, tuple(tracks)))


def standing_room(world: AnyWorld, near: Point, radius: float, kept: Sequence[Point] = ()) -> Point:
    """The nearest spot at which a new base touches nothing, nor one like it at a `kept` spot."""
    if spot := free_spot(world, near, radius, kept=[disc(at, radius) for at in kept]):
        return spot
    raise BadSetup("This arena is too full of terrain for everyone to stand in it.")
