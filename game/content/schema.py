"""Everything needed to describe a table."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, model_validator

from game.content.art import Art, Parts
from game.content.chart import Chart, Covers, Line
from game.content.faults import Flaw, Flaws
from game.content.reading import read_row
from game.content.values import DiceRoll, Id, Ref, Text

if TYPE_CHECKING:
    from game.content.tables import Tables

__all__ = [
    "Art",
    "Chart",
    "Covers",
    "DiceRoll",
    "Entries",
    "Flaw",
    "Flaws",
    "Folder",
    "Id",
    "Line",
    "Parts",
    "Ref",
    "Row",
    "Settings",
    "Table",
    "Text",
]


class Row(BaseModel):
    """One entry of a table, or a group of fields inside one.

    A docstring under a field describes it to modders. A `ValueError` from a validator is shown
    to them as it is, so it should say what would be right.
    """

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _read_as_written(cls, data: Any) -> Any:
        return read_row(cls, data) if isinstance(data, dict) else data

    def warnings(self) -> Iterable[Flaw]:
        """What loads, but will not do what was meant. Each path starts at this row."""
        return ()


R_co = TypeVar("R_co", bound=Row, covariant=True)


@dataclass(frozen=True)
class Table(Generic[R_co]):
    """`name` is its path under `rules/`, with no ending: `ott/weapons`."""

    name: str
    row: type[R_co]
    check: "Callable[[Tables], Iterable[Flaw]] | None" = field(default=None, kw_only=True)
    """For rules that span entries or tables. It only ever sees tables that are otherwise sound."""
    warn: "Callable[[Tables], Iterable[Flaw]] | None" = field(default=None, kw_only=True)
    """Like `check`, but what it finds does not stop a load. It only sees sound tables."""


@dataclass(frozen=True)
class Settings(Table[R_co]):
    """A file that is one row: its top-level keys are the fields."""


@dataclass(frozen=True)
class Entries(Table[R_co]):
    """A file that maps ids to rows."""

    at_least: int = 0


@dataclass(frozen=True)
class Folder(Entries[R_co]):
    """A folder of files with any names, each mapping ids to rows."""
