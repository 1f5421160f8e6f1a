"""The shape of `rules/trince/footwork.yaml`."""

from typing import Any

from pydantic import Field

from game.content.schema import Settings, Table
from game.modes.mode import Switch


class FootworkRule(Switch):
    free_steps: int = Field(ge=0, le=8)
    """The steps round a monster, in each turn, that take no escape roll."""
    shove: int = Field(ge=1, le=8)
    """The squares that a small monster slides."""
    big_shove: int = Field(ge=1, le=8)
    """The squares that a big one slides."""
    big_from_level: int = Field(ge=1, le=21)
    """A monster of this level or more is big, and so is any boss. No pit swallows the big."""
    collision: int = Field(ge=0, le=100)
    """The wounds that each side of a collision loses, whatever its toughness and armour."""


RULE = Settings("trince/footwork", FootworkRule)
TABLES: tuple[Table[Any], ...] = (RULE,)
