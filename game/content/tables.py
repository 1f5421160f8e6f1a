"""The kinds of table, and the merged, checked tables that a game is played with."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar, overload

from game.content.faults import Fault, Flaw
from game.content.fields.row import Row
from game.content.files.nodes import as_id

R = TypeVar("R", bound=Row)
R_co = TypeVar("R_co", bound=Row, covariant=True)

FieldPath = tuple[str, ...]
Contents = Row | dict[str, Row]
Check = Callable[["Tables"], Iterable[Flaw]]


@dataclass(frozen=True)
class Table(Generic[R_co]):
    """`name` is its path under `rules/`, with no ending: `ott/weapons`."""

    name: str
    row: type[R_co]
    check: Check | None = field(default=None, kw_only=True)
    """For rules that span entries or tables. It only ever sees tables that are otherwise sound."""
    warn: Check | None = field(default=None, kw_only=True)
    """Like `check`, but what it finds does not stop a load. It only sees sound tables."""

    def read(self, dumped: Any) -> Contents:
        """From `Tables.dump`. Raises pydantic's ValidationError."""
        return self.row.model_validate(dumped)


@dataclass(frozen=True)
class Settings(Table[R_co]):
    """A file that is one row: its top-level keys are the fields."""


@dataclass(frozen=True)
class Entries(Table[R_co]):
    """A file that maps ids to rows."""

    at_least: int = 0

    def read(self, dumped: Any) -> Contents:
        return {entry: self.row.model_validate(row) for entry, row in dumped.items()}


@dataclass(frozen=True)
class Folder(Entries[R_co]):
    """A folder of files with any names, each mapping ids to rows."""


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

    def dump(self, name: str, defaults: bool = True) -> dict[str, Any]:
        """One table as plain data, which would load again to an equal table."""
        contents = self.contents[name]
        if isinstance(contents, Row):
            return contents.model_dump(mode="json", exclude_unset=not defaults)
        return {
            entry: row.model_dump(mode="json", exclude_unset=not defaults)
            for entry, row in contents.items()
        }

    def origins(self, name: str) -> Mapping[FieldPath, Mod]:
        """The last mod to set each field, as in `{("sword", "cost"): mod}`.

        `like` and `remove` count as fields. What only the base tables set is left out.
        """
        return self._origins.get(name, {})
