"""The base class of every table's rows."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, model_validator

from game.content.faults import Flaw
from game.content.fields.reading import read_row


class Row(BaseModel):
    """One entry of a table, or a group of fields inside one.

    A docstring under a field describes it to modders. A `ValueError` from a validator is shown
    to them as it is, so it should say what would be right.

    A generic row is used through a subclass, as in `class Pick(SharedPick["Step"])`. Written in a
    field, `SharedPick["Step"]` would be one class for every module that has a `Step`.
    """

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        defer_build=True,
    )

    slips: ClassVar[Mapping[str, str]] = {}
    """Fields that it lacks but that modders expect, each with what to write instead."""

    @model_validator(mode="before")
    @classmethod
    def _read_as_written(cls, data: Any) -> Any:
        return read_row(cls, data, cls.slips) if isinstance(data, dict) else data

    def warnings(self) -> Iterable[Flaw]:
        """What loads, but will not do what was meant. Each path starts at this row."""
        return ()
