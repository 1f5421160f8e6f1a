"""The shape of `footwork.yaml` and `knacks.yaml`, in `rules/trince/`."""

from typing import Annotated, Any

from pydantic import Field

from game.content.schema import Entries, Id, Ref, Settings, Table
from game.modes.mode import Switch
from game.modes.trince.rows import Effect

AS_EFFECT = "knack:"  # before a knack's id, it gives the id of the trait that the knack is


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


class Knack(Effect):
    """A trait that a warrior has only under Footwork."""

    warrior: Annotated[Id, Ref("trince/warriors", or_removed=True)]
    """Whose it is."""


RULE = Settings("trince/footwork", FootworkRule)
KNACKS = Entries("trince/knacks", Knack)
TABLES: tuple[Table[Any], ...] = (RULE, KNACKS)
