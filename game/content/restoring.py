"""Tables for a game that is under way: back from a save's dump, or updated beneath it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from game.content.base_tables import base_tables
from game.content.cache import edition
from game.content.faults import BadTables, Fault
from game.content.fields.row import Row
from game.content.tables import Contents, Entries, Table, Tables


def restore(schemas: Iterable[Table[Row]], dumped: Mapping[str, Any]) -> Tables:
    """A table that the dump lacks comes from the base tables. Raises `BadTables`.

    A dump holds the text of a mod's drawings, so it needs no file of that mod.
    """
    base = _base_of(edition())
    if unread := [table for table in schemas if table.name not in dumped.keys() | base.keys()]:
        base.update(base_tables(schemas, unread).contents)
    carried = {
        table.name: _read(table, dumped[table.name]) for table in schemas if table.name in dumped
    }
    return Tables({**base, **carried})


@lru_cache(maxsize=1)
def _base_of(edition: str) -> dict[str, Contents]:
    """The base tables read so far. Every open save and replay shares them."""
    return {}


def _read(table: Table[Row], data: object) -> Contents:
    try:
        return _adapter(table).validate_python(data)
    except ValidationError as error:
        raise BadTables(
            Fault(Path(table.name), 1, 1, f"{_route(found['loc'])}: {found['msg']}")
            for found in error.errors()
        ) from error


def _route(steps: Sequence[str | int]) -> str:
    return ".".join(map(str, steps)) or "its entries"


@cache
def _adapter(table: Table[Row]) -> TypeAdapter[Contents]:
    row: Any = table.row
    return TypeAdapter(dict[str, row] if isinstance(table, Entries) else row)


def keeping_removed(old: Tables, new: Tables) -> Tables:
    """The new tables, but with any entry that they removed kept from the old."""
    contents = dict(new.contents)
    for name, entries in old.contents.items():
        if isinstance(entries, dict) and isinstance(now := contents.get(name), dict):
            contents[name] = {**entries, **now}
    return Tables(contents, new.mods)
