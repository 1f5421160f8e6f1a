"""The shape of `tells.yaml`, `great_blows.yaml`, `routines.yaml` and `throws.yaml`."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from game.content.schema import Entries, Flaw, Id, Ref, Row, Settings, Table, Text
from game.content.tables import Check, Tables
from game.modes.common.steps.general import Trinket
from game.modes.mode import Switch
from game.modes.trince.steps.union import Steps

# A mod may remove an entry of an older table without having to know of these.
MonsterId = Annotated[Id, Ref("trince/monsters", or_removed=True)]
EffectId = Annotated[Id, Ref("trince/effects", "trince/house_effects", or_removed=True)]
BlowId = Annotated[Id, Ref("trince/great_blows")]
Turns = Annotated[
    tuple[Annotated[tuple[BlowId, ...], Field(max_length=3)], ...],
    Field(min_length=1, max_length=20),
]
Shape = Literal["line", "cone", "arc", "flanks", "square", "plus", "saltire", "star", "rim"]
POINTED: tuple[Shape, ...] = ("line", "cone", "arc", "flanks")


class Impact(Row):
    """Something that lands on marked squares, with no roll to hit."""

    shape: Shape = "square"
    """The top of great_blows.yaml draws each."""
    size: int = Field(default=1, ge=0, le=11)
    """The squares that the shape stretches from its middle."""
    harm: int = Field(default=0, ge=0, le=100)
    """Wounds. Armour is taken off, down to 1, and toughness is not."""
    fire: bool = False
    """It lights oil."""
    effect: EffectId | None = None
    """Whoever it hits has this through their next turn."""
    leaves: Annotated[Id, Ref("trince/hazards", or_removed=True)] | None = None
    """A hazard that lies on its squares through the next turn."""
    steps: Steps = ()
    """For each whom it hits, after the harm. `other` is the monster whose blow it is."""


class Blow(Impact):
    name: Text
    help: Text
    art: Trinket
    """Shown over the monster that winds it up."""
    harm_a_level: int = Field(default=1, ge=0, le=10)
    """More harm for each level of the monster."""
    range: int = Field(default=0, ge=0, le=11)
    """Above 0, its middle is the foe's square, up to so far off, and pillars give no shelter."""
    stands_off: int = Field(default=1, ge=1, le=8)
    """How far from its foe the monster likes to wind it up."""
    blockable: bool = False
    """A creature shelters those behind it, as a pillar does."""
    rushes: bool = False
    """The monster runs down the line, to its last free square."""
    crash: int = Field(default=0, ge=0, le=100)
    """Wounds for a rush that hits nobody and meets a wall or scenery. It then rests a turn."""
    tires: bool = False
    """The monster rests for a turn afterwards."""
    summons: MonsterId | None = None
    """One rises on each marked square that is free. It is worth no gold."""

    @model_validator(mode="after")
    def _fits_its_shape(self) -> Self:
        if self.rushes and self.shape != "line":
            raise ValueError("A blow that 'rushes' needs 'shape: line'.")
        if self.crash and not self.rushes:
            raise ValueError("Only a blow with 'rushes: true' can 'crash'.")
        if self.range and self.shape in POINTED:
            raise ValueError(f"The shape '{self.shape}' starts at the monster. Take out 'range'.")
        if not (self.size or self.range):
            raise ValueError("With 'size: 0' and no 'range' it marks no square. Raise one.")
        return self


class Throw(Impact):
    """The id is that of the event whose steps it replaces."""

    name: Text
    help: Text
    art: Trinket
    """What flies."""
    at: Literal["warrior", "monster"] = "warrior"
    """Whose square is its middle. The monster is the nearest; with none, it is the warrior's."""
    drops: Annotated[Id, Ref("trince/items", or_removed=True)] | None = None
    """An item that then lies on its middle square."""

    @model_validator(mode="after")
    def _has_no_direction(self) -> Self:
        if self.shape in POINTED:
            raise ValueError(f"What falls from above cannot be a '{self.shape}'. Try 'square'.")
        return self


class MarkStep(Row):
    """The one step of an event that `throws.yaml` takes over. No table writes it."""

    do: Literal["mark"] = "mark"
    throw: str


class Routine(Row):
    """The id is that of a monster."""

    turns: Turns
    """The great blows of each turn, over and over. A turn with none is a plain attack."""


class UsualRoutines(Row):
    """For a monster above level 1 that has no routine: the first of these that fits it."""

    shoots: Turns
    """It has a `missile`."""
    flies: Turns
    """It has that habit."""
    fast: Turns
    """It lunges 2 squares or more."""
    other: Turns
    """Any other."""


class TellsRule(Switch):
    move_a_lunge: int = Field(ge=1, le=16)
    """A plain attack lunges one square for each so many of the monster's move."""
    keeps_off: int = Field(ge=1, le=8)
    """The furthest that a monster with reach stands from its foe."""
    steps_after_attack: int = Field(ge=0, le=16)
    """The most of the warrior's move that is left after an attack."""
    turned_blow: int = Field(ge=0, le=20)
    """Points gained when a great blow fells a monster."""
    most_monsters: int = Field(ge=1, le=30)
    """Nothing is summoned into an arena that holds so many."""
    usual: UsualRoutines
    """The routines of monsters that routines.yaml does not name."""


def _name_entries(name: str, other: str, what: str) -> Check:
    def warn(tables: Tables) -> Iterator[Flaw]:
        from_mods = {path[0] for path in tables.origins(name) if path}
        for entry in tables.contents[name]:
            if entry in from_mods and entry not in tables.contents[other]:
                yield Flaw((entry,), f"No {what} is called '{entry}', so this is never used.")

    return warn


RULE = Settings("trince/tells", TellsRule)
BLOWS = Entries("trince/great_blows", Blow)
ROUTINES = Entries(
    "trince/routines", Routine, warn=_name_entries("trince/routines", "trince/monsters", "monster")
)
THROWS = Entries(
    "trince/throws", Throw, warn=_name_entries("trince/throws", "trince/events", "event")
)
TABLES: tuple[Table[Any], ...] = (RULE, BLOWS, ROUTINES, THROWS)
