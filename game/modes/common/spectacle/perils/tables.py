"""The shapes of `rules/perils.yaml` and `rules/spectacle/perils.yaml`."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.content.schema import Art, Entries, Flaw, Id, Parts, Ref, Row, Settings, Tables, Text
from game.modes.common.steps.both_modes import Steps
from game.modes.common.terrain import TERRAIN
from game.modes.mode import Switch

RULE = "perils"

Noise = Literal[
    "trapdoor", "fire_vent", "chariot", "swinging_log", "topple", "chains", "slam", "thud",
    "fire", "magic", "whip", "horn", "roar",
]  # fmt: skip


class Peril(Row):
    """Something that is marked on the sand, and strikes whoever is on its mark."""

    name: Text
    help: Text | None = None
    """One line, before the game's own account of what it does."""
    weight: int = Field(ge=0, le=1000)
    """Its share of the table, unless the arena gives it another. 0 is never."""
    shape: Literal["round", "lane"] = "round"
    """A lane runs across the arena, to the left or to the right."""
    radius: float = Field(default=1, ge=0.3, le=3)
    """Half the width of its mark, in inches."""
    length: float = Field(default=3, ge=1, le=40)
    """Of a lane. The wall and solid terrain cut it short."""
    turns: int = Field(default=2, ge=2, le=9)
    """Fighters' turns from its mark to its strike, in a duel."""
    scatters: float = Field(default=0, ge=0, le=20)
    """First, everyone whom it catches slides this many inches."""
    toward: Literal["aside", "along"] = "aside"
    """Which way a lane scatters and pushes. A round peril does so away from its middle."""
    steps: Steps = ()
    """Then these, for each of them. Whoever shoved them there is the `other`."""
    leaves: Annotated[Id, Ref("terrain")] | None = None
    """The kind of terrain that then takes the place of its mark."""
    lasts: int = Field(default=2, ge=1, le=10)
    """Rounds that the terrain stays, counting that one."""
    releases: tuple[Annotated[Id, Ref("beasts")], ...] = Field(default=(), max_length=20)
    """It lets out one of these. It is not laid while a beast is loose or caged."""
    art: Annotated[Art, Parts("perils")] = "trapdoor"
    """A peril that comes with the game, whose animation it gets, or a picture in the mod."""
    sound: Noise = "thud"
    """Heard as it strikes."""

    def warnings(self) -> Iterator[Flaw]:
        if not (self.scatters or self.steps or self.leaves or self.releases):
            yield Flaw((), "It does nothing. Give it 'steps', 'scatters', 'leaves' or 'releases'.")


def _check_leavings(tables: Tables) -> Iterator[Flaw]:
    for peril_id, peril in tables[PERILS].items():
        if peril.leaves is None:
            continue
        kind = tables[TERRAIN][peril.leaves]
        if kind.mechanism:
            yield Flaw((peril_id, "leaves"), f"a peril cannot leave a {kind.mechanism}")
        elif (kind.shape == "long") != (peril.shape == "lane"):
            why = f"'{peril.leaves}' is {kind.shape}. A lane leaves long terrain, and no other does"
            yield Flaw((peril_id, "leaves"), why)


class PerilRule(Switch):
    """Where perils are laid, and how many."""

    fight_within: float = Field(ge=0, le=100)
    """Two enemies are a fight when their bases are this many inches apart, or fewer."""
    nearest: float = Field(ge=0, le=20)
    """The least inches from the middle of a fight to the middle of a mark."""
    furthest: float = Field(ge=0, le=20)
    """The most."""
    patience: int = Field(ge=1, le=100)
    """Whole rounds that a fighter may be in no fight, before a peril is laid under them."""
    fighters_each: int = Field(ge=1, le=8)
    """There is one mark for every so many fighters standing, and at least one."""
    more_every: int = Field(ge=1, le=2000)
    """There is one more after every so many rounds."""
    most_more: int = Field(ge=0, le=8)
    """But no more than this many more."""
    close_in_after: int = Field(ge=0, le=2000)
    """Rounds, after which a mark is laid as near to a fight as there is room for."""
    closest: float = Field(ge=0, le=20)
    """The inches from the middle of a fight that are then tried first."""

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.nearest > self.furthest:
            raise ValueError("'nearest' is more than 'furthest'. Swap them")
        return self


PERILS = Entries("perils", Peril, check=_check_leavings)
PERIL_RULE = Settings("spectacle/perils", PerilRule)
