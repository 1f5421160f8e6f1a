"""The arena that is being edited: each change that can be made to it, and taking changes back."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from math import atan2, cos, degrees, radians, sin

from game.board.geometry import clearance, disc, middle
from game.content.faults import Flaw
from game.content.restoring import keeping_removed
from game.content.schema import Row
from game.content.tables import Tables
from game.engine.appearance import Footprint
from game.engine.point import Point
from game.modes.arena_warnings import divisions
from game.modes.common.arenas import (
    ARENAS,
    USUAL_BASE,
    Arena,
    Piece,
    Spot,
    flaws_of,
    portcullises,
)
from game.modes.common.terrain import RADII, TERRAIN, TerrainKind

EDITED = "being edited"  # its id while it is tried, which no table can have
EMPTY = Arena(name="My arena", width=24, depth=17)
_USUAL_LENGTH, _LEAST_LENGTH = 3.0, 0.5

Thing = str | int  # the id of a piece, or the index of a start


def tidy(at: Point) -> Spot:
    """To a tenth of an inch, as a person would type it."""
    return round(at.x, 1) + 0.0, round(at.y, 1) + 0.0


def thing_of(flaw: Flaw) -> Thing | None:
    return flaw.path[1] if len(flaw.path) > 1 else None


class ArenaDraft:
    """`arena` follows a drag or a name as it goes. Each `settle` makes one step to undo."""

    def __init__(self, tables: Tables, arena: Arena) -> None:
        self.tables = self._tables_seen = tables
        self.arena = self.saved = self._settled = arena
        self.past: list[Arena] = []
        self.future: list[Arena] = []
        self._checked: Arena | None = None
        self._faults: list[Flaw] = []
        self._warned_of: Arena | None = None
        self._trials: Iterator[str] | None = None
        self.warning = ""

    def follow(self, tables: Tables) -> None:
        if tables is not self._tables_seen:
            self._tables_seen, self.tables = tables, keeping_removed(self.tables, tables)
            self._checked = self._warned_of = None

    def staged(self) -> Tables:
        """The tables, with this arena among them as EDITED."""
        arenas: dict[str, Row] = {**self.tables[ARENAS], EDITED: self.arena}
        return replace(self.tables, contents={**self.tables.contents, ARENAS.name: arenas})

    @property
    def faults(self) -> list[Flaw]:
        if self._checked is not self.arena:
            self._checked, self._faults = self.arena, list(flaws_of(self.tables, self.arena))
        return self._faults

    def seek_warning(self) -> None:
        """A little each frame, and not during a drag, since it takes a while."""
        if self.arena is not self._settled:
            return
        if self._warned_of is not self.arena:
            self._warned_of = self.arena
            self._trials = iter(()) if self.faults else divisions(self.staged(), EDITED)
        if self._trials and (words := next(self._trials, None)) != "":
            self.warning, self._trials = words or "", None

    def settle(self) -> None:
        if self.arena != self._settled:
            self.past.append(self._settled)
            self.future.clear()
        self._settled = self.arena

    def revert(self) -> None:
        self.arena = self._settled

    def undo(self) -> None:
        self.future.append(self.arena)
        self.arena = self._settled = self.past.pop()

    def redo(self) -> None:
        self.past.append(self.arena)
        self.arena = self._settled = self.future.pop()

    def change(self, **fields: object) -> None:
        if any(getattr(self.arena, field) != value for field, value in fields.items()):
            self.arena = self.arena.model_copy(update=fields)

    def change_piece(self, piece_id: str, **fields: object) -> None:
        piece = self.arena.terrain[piece_id].model_copy(update=fields)
        self.change(terrain={**self.arena.terrain, piece_id: piece})

    def things(self) -> list[Thing]:
        return [*self.arena.terrain, *range(len(self.arena.starts))]

    def kind(self, piece_id: str) -> TerrainKind:
        return self.tables[TERRAIN][self.arena.terrain[piece_id].kind]

    def name_of(self, thing: Thing) -> str:
        return f"Start {thing + 1}" if isinstance(thing, int) else self.kind(thing).name

    def footprint(self, thing: Thing) -> Footprint:
        if isinstance(thing, int):
            return disc(Point(*self.arena.starts[thing]), USUAL_BASE)
        return self.arena.terrain[thing].footprint

    def add_start(self) -> int:
        self.change(starts=(*self.arena.starts, tidy(self._clear_spot(USUAL_BASE))))
        return len(self.arena.starts) - 1

    def add_piece(self, kind_id: str) -> str:
        """A new lever or portcullis is linked at once, if there is an obvious one to link it to."""
        kind, gates = self.tables[TERRAIN][kind_id], self.portcullises()
        half = _USUAL_LENGTH / 2 if kind.shape == "long" else 0
        at = self._clear_spot(kind.radius + half)
        piece_id = self._add(
            Piece(
                kind=kind_id,
                at=tidy(at.shifted(-half, 0)),
                to=tidy(at.shifted(half, 0)) if half else None,
                radius=kind.radius,
                works=tuple(gates[-1:]) if kind.mechanism == "lever" else (),
            )
        )
        if kind.mechanism == "portcullis":
            for lever, piece in self.arena.terrain.items():
                if self.kind(lever).mechanism == "lever" and not piece.works:
                    self.link(lever, piece_id)
        return piece_id

    def copy(self, piece_id: str) -> str:
        twin = self._add(self.arena.terrain[piece_id])
        self.move(twin, middle(self.footprint(twin)).shifted(1, 1))
        return twin

    def delete(self, thing: Thing) -> None:
        if isinstance(thing, int):
            self.change(starts=(*self.arena.starts[:thing], *self.arena.starts[thing + 1 :]))
            return
        for lever, piece in self.arena.terrain.items():
            if thing in piece.works:
                self.link(lever, thing)
        self.change(terrain={key: row for key, row in self.arena.terrain.items() if key != thing})

    def portcullises(self) -> list[str]:
        return portcullises(self.arena, self.tables[TERRAIN])

    def link(self, lever: str, gate: str) -> None:
        """Or unlinks them, if they were linked."""
        works = self.arena.terrain[lever].works
        others = tuple(other for other in works if other != gate)
        self.change_piece(lever, works=others if gate in works else (*works, gate))

    def move(self, thing: Thing, centre: Point) -> None:
        """Its middle stays on the sand, so that it cannot be lost."""
        centre = self.arena.wall.pull_in(centre, 0.1)
        if isinstance(thing, int):
            starts = self.arena.starts
            self.change(starts=(*starts[:thing], tidy(centre), *starts[thing + 1 :]))
            return
        footprint = self.footprint(thing)
        x, y = middle(footprint)
        at = Point(*tidy(footprint.start.shifted(centre.x - x, centre.y - y)))
        to = footprint.end.shifted(at.x - footprint.start.x, at.y - footprint.start.y)
        self.change_piece(thing, at=tidy(at), to=self.arena.terrain[thing].to and tidy(to))

    def move_end(self, piece_id: str, field: str, at: Point) -> None:
        """`field` is `at` or `to`."""
        footprint, at = self.footprint(piece_id), self.arena.wall.pull_in(at, 0.1)
        if at.distance(footprint.end if field == "at" else footprint.start) >= _LEAST_LENGTH:
            self.change_piece(piece_id, **{field: tidy(at)})

    def resize(self, piece_id: str, radius: float) -> None:
        least, most = RADII
        self.change_piece(piece_id, radius=min(most, max(least, round(radius * 20) / 20)))

    def bearing(self, piece_id: str) -> tuple[float, float]:
        """A long piece's length, and its angle in degrees."""
        footprint = self.footprint(piece_id)
        start, end = footprint.start, footprint.end
        return start.distance(end), degrees(atan2(end.y - start.y, end.x - start.x))

    def reshape(self, piece_id: str, length: float, angle: float) -> None:
        """About its middle."""
        centre = middle(self.footprint(piece_id))
        half = min(self.arena.width, max(_LEAST_LENGTH, length)) / 2
        x, y = half * cos(radians(angle)), half * sin(radians(angle))
        self.change_piece(piece_id, at=tidy(centre.shifted(-x, -y)), to=tidy(centre.shifted(x, y)))

    def _add(self, piece: Piece) -> str:
        stem = piece.kind[:40].rstrip("_")
        ids = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
        piece_id = next(piece_id for piece_id in ids if piece_id not in self.arena.terrain)
        self.change(terrain={**self.arena.terrain, piece_id: piece})
        return piece_id

    def _clear_spot(self, radius: float) -> Point:
        taken = [self.footprint(thing) for thing in self.things()]
        spots = [Point(x, y) for x in range(-8, 9) for y in range(-4, 5)]
        clear = [at for at in spots if all(clearance(other, at) > radius + 0.3 for other in taken)]
        return min(clear or spots, key=Point(0, 0).distance)
