"""Tables for a game that is under way: back from a save's dump, or updated beneath it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from game.content.faults import BadTables, Fault
from game.content.fields.row import Row
from game.content.loader import load
from game.content.tables import Contents, Entries, Table, Tables


def restore(schemas: Sequence[Table[Row]], dumped: Mapping[str, Any]) -> Tables:
    """A table that the dump lacks comes from the base tables. Raises `BadTables`.

    A dump holds the text of a mod's drawings, so it needs no file of that mod.
    """
    base = load(schemas, only=[table.name for table in schemas if table.name not in dumped])
    carried = {
        table.name: _read(table, dumped[table.name]) for table in schemas if table.name in dumped
    }
    return Tables({**base.contents, **carried})


def _read(table: Table[Row], data: object) -> Contents:
    if not isinstance(table, Entries):
        return _row(table, (), data)
    if not isinstance(data, dict):
        raise BadTables([_fault(table, "This should be a table of entries.")])
    return {entry: _row(table, (entry,), row) for entry, row in data.items()}


def _row(table: Table[Row], path: tuple[str, ...], data: object) -> Row:
    try:
        return table.row.model_validate(data)
    except ValidationError as error:
        raise BadTables(
            _fault(table, f"{'.'.join(map(str, path + detail['loc']))}: {detail['msg']}")
            for detail in error.errors()
        ) from error


def _fault(table: Table[Row], message: str) -> Fault:
    return Fault(Path(table.name), 1, 1, message)


def keeping_removed(old: Tables, new: Tables) -> Tables:
    """The new tables, but with any entry that they removed kept from the old."""
    contents = dict(new.contents)
    for name, entries in old.contents.items():
        if isinstance(entries, dict) and isinstance(now := contents.get(name), dict):
            contents[name] = {**entries, **now}
    return Tables(contents, new.mods)
