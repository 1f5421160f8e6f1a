"""The merged, checked tables that a game is played with."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar, overload

from game.content.faults import Fault
from game.content.nodes import as_id
from game.content.schema import Entries, Row, Settings, Table

R = TypeVar("R", bound=Row)

FieldPath = tuple[str, ...]
Contents = Row | dict[str, Row]


@dataclass(frozen=True, slots=True)
class Mod:
    """Without a `mod.yaml`, it is named after its folder or zip."""

    folder: Path
    name: str
    version: str = ""
    description: str = ""
    author: str = ""
    requires: tuple[str, ...] = ()
    aliases: frozenset[str] = field(default=frozenset(), compare=False)
    """Its name, and those of its folder or zip, as ids."""

    def is_called(self, name: str) -> bool:
        return as_id(name) in self.aliases


@dataclass(frozen=True, slots=True)
class Clash:
    """A field that two mods both set."""

    table: str
    path: FieldPath
    earlier: Mod
    later: Mod

    def __str__(self) -> str:
        return (
            f"{self.table}: {'.'.join(self.path)} is set by both '{self.earlier.name}' and "
            f"'{self.later.name}'. The later one, '{self.later.name}', wins."
        )


@dataclass(frozen=True, eq=False)
class Tables:
    contents: Mapping[str, Contents]
    mods: tuple[Mod, ...] = ()
    clashes: tuple[Clash, ...] = ()
    _origins: Mapping[str, Mapping[FieldPath, Mod]] = field(default_factory=dict)
    warnings: tuple[Fault, ...] = ()
    """Empty unless the load was asked for them."""

    @overload
    def __getitem__(self, table: Entries[R]) -> Mapping[str, R]: ...
    @overload
    def __getitem__(self, table: Settings[R]) -> R: ...
    def __getitem__(self, table: Table[R]) -> object:
        return self.contents[table.name]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self.contents)

    def dump(self, name: str) -> dict[str, Any]:
        """One table as plain data, which would load again to an equal table."""
        contents = self.contents[name]
        if isinstance(contents, Row):
            return _dump(contents)
        return {entry: _dump(row) for entry, row in contents.items()}

    def origins(self, name: str) -> Mapping[FieldPath, Mod]:
        """The last mod to set each field, as in `{("sword", "cost"): mod}`.

        `like` and `remove` count as fields. What only the base tables set is left out.
        """
        return self._origins.get(name, {})


def _dump(row: Row) -> dict[str, Any]:
    return row.model_dump(mode="json")
