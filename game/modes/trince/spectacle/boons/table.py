"""The shape of `boons.yaml`, `boon_list.yaml` and `calls.yaml`, in `rules/trince/`."""

from typing import Annotated, Any, Literal

from pydantic import Field

from game.content.schema import Entries, Id, Ref, Row, Settings, Table, Text
from game.modes.common.steps.general import Trinket
from game.modes.mode import Switch
from game.modes.trince.rows import Effect, Level, Points
from game.modes.trince.spectacle.needs import Dependent
from game.modes.trince.steps.terms import Condition, EffectId
from game.modes.trince.steps.union import Steps

AS_EFFECT = "boon:"  # before a boon's id, it gives the id of the trait that the boon is


class BoonsRule(Switch):
    offered: int = Field(ge=1, le=5)
    """Boons in one offer."""
    redraw: Points
    """Excited points that it costs to draw an offer again."""
    avert: Points
    """Excited points that it costs to turn a bad event aside."""
    calls_a_wave: int = Field(ge=0, le=20)
    """How often the warrior may call to the crowd in one wave."""


class Boon(Effect, Dependent):
    """An effect that the warrior has for the rest of the run."""

    families: tuple[Text, ...] = Field(min_length=1)
    """Boons that share one combine, and are more often offered together."""
    warrior: Annotated[Id, Ref("trince/warriors", or_removed=True)] | None = None
    """It is offered to this warrior alone."""
    level: Level = 1
    """The warrior's level that opens it."""
    rare: bool = False
    """It is offered only as a gate's prize."""
    weight: int = Field(default=2, ge=0, le=100)
    """The higher, the more often it is offered. 0 is never."""
    after: tuple[Annotated[Id, Ref("trince/boon_list", or_removed=True)], ...] = ()
    """It is offered only to a warrior who has one of these boons."""
    once_a: Literal["turn", "wave"] | None = None
    """Its steps are followed no more often."""
    only_if: tuple[Condition, ...] = ()
    """Its steps are followed only if all these hold of the warrior."""
    against: EffectId | None = None
    """Its steps are followed only if `other` has this effect."""


class Call(Row):
    """Something that the warrior may ask of the crowd."""

    name: Text
    help: Text
    art: Trinket
    """Its icon, and what the crowd throws."""
    cost: Points
    """Excited points."""
    steps: Steps
    """Their target is the warrior."""


RULE = Settings("trince/boons", BoonsRule)
BOONS = Entries("trince/boon_list", Boon)
CALLS = Entries("trince/calls", Call)
TABLES: tuple[Table[Any], ...] = (RULE, BOONS, CALLS)
