"""The shape of `scenery.yaml`, `pieces.yaml` and `layouts.yaml`, in `rules/trince/`."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from game.content.faults import listed
from game.content.schema import Art, Entries, Flaw, Row, Settings, Table, Tables, Text
from game.modes.common.terrain import TerrainParts
from game.modes.mode import Switch
from game.modes.trince.grid import Square, grid_of
from game.modes.trince.steps.union import Steps

SAND = "."
SIDES = 7, 12


class SceneryRule(Switch):
    lever_turns: int = Field(ge=1, le=100)
    """A lever can be pulled again after this many turns."""


class PieceKind(Row):
    name: Text
    help: Text
    sign: Text
    """The one character that stands for it in a layout, in either case."""
    art: Annotated[Art, TerrainParts("terrain")] = "pillar"
    """A part that comes with the game, or an SVG or PNG file in the mod."""
    radius: float = Field(default=0.7, ge=0.1, le=1)
    """Of its picture, in inches. A square is 2 across."""
    flat: bool = False
    """Its picture lies on the sand."""
    blocks: tuple[Literal["walks", "sight"], ...] = Field(default=(), max_length=2)
    """What blocks `walks` also stops a slide. What blocks `sight` also stops a thrown weapon."""
    swallows: bool = False
    """A small monster on foot that slides into it is killed."""
    mechanism: Literal["lever", "portcullis"] | None = None
    """Any lever drops every portcullis."""
    steps: Steps = ()
    """For whoever slides into it, walks onto it, or is under it when it drops."""

    @field_validator("sign")
    @classmethod
    def _is_one_character(cls, sign: str) -> str:
        if len(sign.upper()) != 1 or sign == SAND:
            raise ValueError(f"A sign is one character, such as X. '{SAND}' is bare sand.")
        return sign.upper()

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.mechanism == "portcullis" and (self.blocks or self.swallows):
            raise ValueError("A portcullis hangs overhead. Take out 'blocks' and 'swallows'.")
        if not self.is_solid and (self.blocks or self.swallows or self.mechanism == "lever"):
            raise ValueError("Nobody can stand on this piece, so add 'walks' to its 'blocks'.")
        return self

    @property
    def is_solid(self) -> bool:
        return "walks" in self.blocks

    @property
    def is_hazard(self) -> bool:
        return bool(self.steps) and not (self.is_solid or self.mechanism)

    @property
    def is_in_the_way(self) -> bool:
        """Monsters go round a hazard, so a line of them would part the floor as a wall does."""
        return self.is_solid or self.is_hazard


class Layout(Row):
    name: Text
    help: Text
    """What the player should try there."""
    from_release: int = Field(default=1, ge=1, le=100)
    """It is not rolled for an earlier release."""
    rows: tuple[Text, ...] = Field(min_length=SIDES[0], max_length=SIDES[1])
    """From the north: a sign for each square, or `.` for sand. Spaces do not count."""

    @property
    def signs(self) -> list[str]:
        return ["".join(row.split()).upper() for row in self.rows]

    def fitted_to(self, side: int) -> dict[Square, str]:
        """The sign on each square that has one, with the drawing stretched to fill the floor."""
        grid, signs = grid_of(side), self.signs
        drawn = [(2 * line + 1) * len(signs) // (2 * side) for line in range(side)]
        fitted = {
            grid.square(column + 1, row + 1): sign
            for row in range(side)
            for column in range(side)
            if (sign := signs[drawn[row]][drawn[column]]) != SAND
        }
        # A smaller floor leaves lines out, which must not cost it its only lever.
        for row, line in enumerate(signs):
            for column, sign in enumerate(line):
                if sign != SAND and sign not in fitted.values():
                    scale = side / len(signs)
                    fitted[grid.square(int(column * scale) + 1, int(row * scale) + 1)] = sign
        return fitted


def _signs_differ(tables: Tables) -> Iterator[Flaw]:
    owners: dict[str, str] = {}
    for piece_id, kind in tables[PIECES].items():
        if (owner := owners.setdefault(kind.sign, piece_id)) != piece_id:
            message = f"'{kind.sign}' already stands for '{owner}'. Choose another character."
            yield Flaw((piece_id, "sign"), message)


def _check_layouts(tables: Tables) -> Iterator[Flaw]:
    kinds = {kind.sign: kind for kind in tables[PIECES].values()}
    for layout_id, layout in tables[LAYOUTS].items():
        flaws = list(_row_flaws(layout, kinds)) or _floor_flaws(layout, kinds)
        for row, message in flaws:
            yield Flaw((layout_id, "rows", row), message)


def _row_flaws(layout: Layout, kinds: dict[str, PieceKind]) -> Iterator[tuple[int, str]]:
    side = len(layout.rows)
    legend = listed([f"{SAND} (sand)", *(f"{sign} ({kinds[sign].name.lower()})" for sign in kinds)])
    for row, signs in enumerate(layout.signs):
        if unknown := [sign for sign in signs if sign != SAND and sign not in kinds]:
            yield row, f"'{unknown[0]}' stands for no piece. The signs are {legend}."
        elif len(signs) != side:
            yield row, f"A layout of {side} rows has {side} squares in each, not {len(signs)}."


def _floor_flaws(layout: Layout, kinds: dict[str, PieceKind]) -> Iterator[tuple[int, str]]:
    grid = grid_of(len(layout.rows))
    pieces = {at: kinds[sign] for at, sign in layout.fitted_to(grid.side).items()}
    in_the_way = frozenset(at for at, kind in pieces.items() if kind.is_in_the_way)
    problems = [
        *((at, "stands in front of a gate. Move it.") for at in grid.gateways if at in in_the_way),
        *((at, "is cut off from the rest. Leave a way to it.") for at in grid.cut_off(in_the_way)),
    ]
    mechanisms = {kind.mechanism: at for at, kind in pieces.items() if kind.mechanism}
    for has, lacks in (("lever", "portcullis"), ("portcullis", "lever")):
        if [*mechanisms] == [has]:
            problems.append(
                (next(iter(mechanisms.values())), f"is a {has}, and there is no {lacks}. Add one.")
            )
    for at, problem in problems[:1]:
        row, column = divmod(grid.squares.index(at), grid.side)
        yield row, f"Square {column + 1} of this row {problem}"


RULE = Settings("trince/scenery", SceneryRule)
PIECES: Entries[PieceKind] = Entries("trince/pieces", PieceKind, check=_signs_differ)
LAYOUTS: Entries[Layout] = Entries("trince/layouts", Layout, at_least=1, check=_check_layouts)
TABLES: tuple[Table[Any], ...] = (RULE, PIECES, LAYOUTS)
