"""The shape of `rules/trince/champions.yaml`."""

from itertools import pairwise
from typing import Any, Self

from pydantic import Field, model_validator

from game.content.schema import Entries, Row, Table, Text
from game.modes.trince.rows import Monster
from game.modes.trince.spectacle.tells.table import MonsterId, Turns
from game.modes.trince.steps.union import Steps


class ChampionPhase(Row):
    name: Text
    says: Text
    """Read out when it begins. That of the first phase is the champion's entrance."""
    at: int = Field(default=100, ge=1, le=100)
    """It begins once the champion is down to this percentage of its wounds."""
    turns: Turns
    """The great blows of each turn, over and over. A turn with none is a plain attack."""
    attacks: int = Field(default=0, ge=0, le=10)
    """Gained for good."""
    steps: Steps = ()
    """Followed when it begins. Their target is the champion."""


class Champion(Monster):
    title: Text
    """Shown under its name."""
    release: int = Field(ge=1, le=1000)
    """The release in which it may come."""
    escort: tuple[MonsterId, ...] = Field(default=(), max_length=8)
    """The monsters that come with it."""
    phases: tuple[ChampionPhase, ...] = Field(min_length=1, max_length=6)
    """In the order in which they come."""
    boss: bool = True
    """It is shown larger, with a banner and a bar of its own."""

    @model_validator(mode="after")
    def _phases_come_in_order(self) -> Self:
        starts = [phase.at for phase in self.phases]
        if starts[0] != 100 or any(later >= sooner for sooner, later in pairwise(starts)):
            raise ValueError("Give the first phase no 'at', and each later one a lower 'at'.")
        return self


CHAMPIONS = Entries("trince/champions", Champion)
TABLES: tuple[Table[Any], ...] = (CHAMPIONS,)
