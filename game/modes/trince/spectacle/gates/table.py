"""The shape of `gates.yaml`, `prizes.yaml` and `twists.yaml`, in `rules/trince/`."""

from typing import Annotated, Any, Literal

from pydantic import Field

from game.content.schema import Entries, Id, Ref, Row, Settings, Table, Text
from game.modes.common.steps.general import Trinket
from game.modes.mode import Switch
from game.modes.trince.rows import Count, Effect, Level, Turns
from game.modes.trince.spectacle.boons.components import Draw
from game.modes.trince.spectacle.needs import Dependent
from game.modes.trince.steps.union import Steps

AS_EFFECT = "twist:"  # before a twist's id, it gives the id of the effect that the twist is

Levels = Annotated[tuple[Level, ...], Field(max_length=10)]


class Twist(Effect, Dependent):
    """An effect that lasts for one wave."""

    bearer: Literal["monsters", "leader", "warrior"] = "monsters"
    """Each monster of the release, the one with the most wounds, or the warrior."""
    at_gates: bool = True
    """A gate may have it. If not, it comes only with a rank."""
    scatters: bool = False
    """The monsters come through every gate."""


class Prize(Dependent):
    name: Text
    help: Text
    art: Trinket
    """Its icon."""
    steps: Steps = ()
    """Their target is the warrior."""
    boon: Draw | None = None
    """An extra pick, among boons of this kind."""


class Risk(Row):
    """One kind of gate."""

    name: Text
    from_release: Count = 1
    """The first that has such a gate."""
    adds: Levels = ()
    """The level of each monster that it has beyond those of the release."""
    twisted: bool = False
    """Its wave has a twist."""
    gold: int = Field(default=0, ge=0, le=1000)
    """Paid with the prize, as a percentage of its monsters' gold, or of a richer safer gate's."""
    prizes: tuple[Annotated[Id, Ref("trince/prizes", or_removed=True)], ...] = ()
    """One is drawn."""


class GatesRule(Switch):
    risks: tuple[Risk, ...] = Field(min_length=1, max_length=4)
    """A gate for each, from the safest on. The first is there at every release."""
    champion: Risk
    """The gate of each champion."""
    champions: int = Field(ge=1, le=4)
    """How many there are to choose between."""
    escorts: tuple[Levels, ...]
    """For each release in turn, the levels of monsters added at every gate but a champion's."""
    prize_turns: Turns
    """A prize is lost unless the wave is cleared within this many turns,"""
    prize_turns_a_level: int = Field(ge=0, le=20)
    """and this many more for each level of its monsters."""


RULE = Settings("trince/gates", GatesRule)
PRIZES = Entries("trince/prizes", Prize)
TWISTS = Entries("trince/twists", Twist)
TABLES: tuple[Table[Any], ...] = (RULE, PRIZES, TWISTS)
