"""The shape of `rules/trince/ranks.yaml`."""

from itertools import pairwise
from typing import Annotated, Any

from pydantic import Field, field_validator

from game.content.schema import Id, Ref, Row, Settings, Table, Text
from game.modes.mode import Switch
from game.modes.trince.rows import Count, Level
from game.modes.trince.spectacle.gates.table import Levels


class Rank(Row):
    name: Text
    help: Text
    level: Level = 1
    """The warrior's level that it takes, besides a victory in the rank before."""
    twists: tuple[Annotated[Id, Ref("trince/twists", or_removed=True)], ...] = ()
    """Every wave has all of these."""
    adds: Levels = ()
    """The level of each monster that is added to every release."""
    adds_late: Levels = ()
    """The same, from the release `late_from` on."""
    no_calls: bool = False
    """Under `boons`, the crowd answers no call."""
    items_fewer: int = Field(default=0, ge=0, le=30)
    """Taken off the end of the starting items."""


class RanksRule(Switch):
    ranks: tuple[Rank, ...] = Field(min_length=1, max_length=20)
    """From the easiest on. Each lists all that it has, whatever the one before had."""
    late_from: Count = 6
    """The first release that has a rank's `adds_late`."""
    levels: tuple[Count, ...] = Field(max_length=19)
    """The experience at which each level comes, from the second on."""
    victory: int = Field(ge=0, le=1000)
    """A run's experience is its releases, plus this for a victory, times its rank."""

    @field_validator("levels")
    @classmethod
    def _rise(cls, levels: tuple[int, ...]) -> tuple[int, ...]:
        if any(earlier >= later for earlier, later in pairwise(levels)):
            raise ValueError("Each level must take more experience than the one before.")
        return levels


RULE = Settings("trince/ranks", RanksRule)
TABLES: tuple[Table[Any], ...] = (RULE,)
