"""The table of the kinds of terrain."""

from collections.abc import Callable, Iterator
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, ValidationInfo, model_validator

from game.board.terrain import Blocked, Terrain, kinds
from game.content.faults import listed
from game.content.schema import Art, Entries, Flaw, Parts, Row, Text
from game.engine.appearance import PaintedTerrain
from game.engine.events import inches
from game.engine.world import AnyWorld, Entity
from game.modes.common.steps.both_modes import Steps
from game.modes.common.steps.general import AnySteps
from game.modes.common.steps.rows import no_other

RADII = 0.05, 4
Radius = Annotated[float, Field(ge=RADII[0], le=RADII[1])]
Moment = Literal["shoved_in", "enters", "turn_start"]
Hazard = Literal["spike_pit", "brazier", "portcullis"]  # a line of each mode's `hazards`
_MOMENTS = {"shoved_in": "Shoved in", "enters": "On entering", "turn_start": "Each turn in it"}


class TerrainParts(Parts):
    def _check(self, art: str | None, info: ValidationInfo) -> str | None:
        return art if art in get_args(PaintedTerrain) else super()._check(art, info)


class TerrainKind(Row):
    """What a piece of terrain of this kind is like, in either mode."""

    slips = dict.fromkeys(
        ("chart", "strength", "steps"),
        "Write 'when: {enters: [{do: harm, chart: ..., strength: ...}]}', or use 'shoved_in'.",
    )

    name: Text
    help: Text | None = None
    """What players read when they point at it. Without one, the game says what it blocks."""
    shape: Literal["round", "long"] = "round"
    """A long piece runs from its `at` to its `to`."""
    radius: Radius = 1
    """Half the width of a piece that a `lay` step or the editor puts down, in inches."""
    blocks: tuple[Blocked, ...] = Field(default=(), max_length=3)
    """What it stops. With none, it is only ground."""
    slows: float = Field(default=1, ge=1, le=10)
    """The inches of a move that each inch walked in it costs."""
    pitfall: Literal["spike_pit", "brazier"] | None = None
    """It hurts whoever is shoved into it, as this line of the mode's `hazards` says."""
    when: dict[Moment, Steps] = Field(default_factory=dict)
    """Steps for whoever is `shoved_in`, `enters` it, or is in it at their `turn_start`."""
    mechanism: Literal["lever", "portcullis"] | None = None
    """It works as a lever, or is raised and dropped by one."""
    art: Annotated[Art, TerrainParts("terrain")] | None = None
    """A part that comes with the game, such as `pillar`, or an SVG or PNG file in the mod."""
    flat: bool | None = None
    """Whether the mod's drawing lies on the sand. Left out, ground and spike pits do."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if "walks" in self.blocks and self.slows > 1:
            raise ValueError("nobody can walk in it, so it slows nobody. Take out one of the two")
        if self.mechanism and (self.pitfall or "walks" not in self.blocks):
            raise ValueError(f"a {self.mechanism} must block walks, and cannot be a 'pitfall'")
        if self.mechanism and (self.shape == "long") != (self.mechanism == "portcullis"):
            raise ValueError("the 'shape' of a lever is round, and that of a portcullis is long")
        return self

    def warnings(self) -> Iterator[Flaw]:
        if "walks" in self.blocks and "slides" in self.blocks:
            for moment in sorted(self.when.keys() - {"shoved_in"}):
                message = "It blocks walks and slides, so nobody is ever in it. Use 'shoved_in'."
                yield Flaw(("when", moment), message)
        yield from no_other(self.when.get("turn_start", ()), "The ground", ("when", "turn_start"))

    @property
    def hazard(self) -> Hazard | None:
        return "portcullis" if self.mechanism == "portcullis" else self.pitfall

    @property
    def slams(self) -> bool:
        """Whether being shoved into it is like being shoved into the arena's wall."""
        return "slides" in self.blocks and "throws" in self.blocks

    @property
    def harms(self) -> bool:
        """Whether it can have a hand in a death."""
        return bool(self.pitfall or self.mechanism or self.when)

    @property
    def shunned(self) -> bool:
        """Whether a walk goes round it, though it could go through."""
        treads = "enters" in self.when or "turn_start" in self.when
        return treads and "walks" not in self.blocks

    @property
    def picture(self) -> str:
        if art := self.art or self.mechanism or self.pitfall:
            return art
        if "walks" not in self.blocks and "slides" not in self.blocks:
            if "throws" in self.blocks:
                return "smoke"
            if self.slows > 1:
                return "tar_pit"
            return "burning_sand" if self.when else "water_pool"
        if self.shape == "long":
            return "low_wall"
        return "pillar" if "throws" in self.blocks else "barrel"

    @property
    def lies_flat(self) -> bool:
        return (not self.blocks or self.pitfall == "spike_pit") if self.flat is None else self.flat

    @property
    def description(self) -> str:
        stopped = [
            word
            for word, blocked in (("moves", "walks"), ("slides", "slides"), ("throws", "throws"))
            if blocked in self.blocks
        ]
        return self.help or (f"Stops {listed(stopped)}." if stopped else "")

    @property
    def slowing(self) -> str:
        return f"Each inch in it takes {inches(self.slows)} of a move." if self.slows > 1 else ""

    def notes(self, describe: Callable[[AnySteps, str], str]) -> Iterator[str]:
        """What it does beyond blocking. `describe` puts steps into a mode's words."""
        if self.slowing:
            yield self.slowing
        for moment, steps in self.when.items():
            yield f"{_MOMENTS[moment]}: {describe(steps, 'the fighter')}"


TERRAIN = Entries("terrain", TerrainKind)


def kind_of(world: AnyWorld, piece: Entity) -> TerrainKind:
    kind = kinds(world)[world[Terrain][piece].kind]
    assert isinstance(kind, TerrainKind)
    return kind
