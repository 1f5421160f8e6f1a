"""The tables with no mod. They are parsed and checked once, and then read from the cache."""

from collections.abc import Iterable
from contextlib import suppress

from pydantic import ValidationError

from game.content import cache
from game.content.fields.row import Row
from game.content.tables import Table, Tables

_ENTRY = "tables"


def base_tables(schemas: Iterable[Table[Row]], wanted: Iterable[Table[Row]]) -> Tables:
    """The wanted ones. `schemas` is every table, and is looked at only when the cache is stale.

    Raises `BadTables`.
    """
    edition = cache.edition()
    if dumped := cache.recall(_ENTRY, edition):
        with suppress(KeyError, ValidationError):
            return Tables({table.name: table.read(dumped[table.name]) for table in wanted})
    from game.content.loader import load  # only now, since it is slow to import

    tables = load(schemas)
    if edition == cache.edition():  # or a file was saved while it was being read
        # Without the defaults, which would come back converted: a 1 as 1.0.
        dumped = {name: tables.dump(name, defaults=False) for name in tables.names}
        cache.keep(_ENTRY, edition, dumped)
    return Tables({table.name: tables.contents[table.name] for table in wanted})
