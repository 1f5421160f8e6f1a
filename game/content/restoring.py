"""Tables back from their dumps, as saves and replays carry them."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.content.loader import load
from game.content.schema import Entries, Row, Table
from game.content.tables import Contents, Tables


def restore(schemas: Sequence[Table[Row]], dumped: Mapping[str, Any]) -> Tables:
    """A table that the dump lacks comes from the base tables."""
    lacking = [table.name for table in schemas if table.name not in dumped]
    contents: dict[str, Contents] = dict(load(schemas, only=lacking)._contents)
    for table in schemas:
        if table.name in dumped:
            data, read = dumped[table.name], table.row.model_validate
            is_entries = isinstance(table, Entries)
            contents[table.name] = (
                {k: read(v) for k, v in data.items()} if is_entries else read(data)
            )
    return Tables(contents)


def keeping_removed(old: Tables, new: Tables) -> Tables:
    """The new tables, but with any entry that they removed kept from the old."""
    contents = dict(new._contents)
    for name, entries in old._contents.items():
        if isinstance(entries, dict) and isinstance(now := contents.get(name), dict):
            contents[name] = {**entries, **now}
    return Tables(contents, new.mods)
