"""Each career by its id, and the tables of every mode and career."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.content.base_tables import base_tables
from game.content.tables import Table, Tables
from game.engine.registry import Registry
from game.modes.mode import Game
from game.modes.registry import MODES

if TYPE_CHECKING:
    from game.careers.career import Career

CAREERS: "Registry[Career]" = Registry(
    {
        "ladder": "game.careers.ladder.career:CAREER",
        "pits": "game.careers.pits.career:CAREER",
        "tournament": "game.careers.tournament.career:CAREER",
        "schools": "game.careers.schools.career:CAREER",
        "ott_series": "game.careers.series.career:OTT_SERIES",
        "warhammer_series": "game.careers.series.career:WARHAMMER_SERIES",
    }
)
GAMES = Registry[Game]({**MODES.places, **CAREERS.places})

_OF_NO_GAME = Registry[Table[Any]](
    {
        "scenarios": "game.modes.scenarios.table:SCENARIOS",
        # An arena is tried by staging each mode's fights in it, which its own module cannot do.
        "arenas": "game.modes.arena_warnings:CHECKED_ARENAS",
    }
)


class _Schemas:
    """Every table. The first look at them imports every game."""

    @cached_property
    def _by_name(self) -> dict[str, Table[Any]]:
        of_games = {table.name: table for game in GAMES.values() for table in game.tables}
        return {**of_games, **_OF_NO_GAME}

    def __iter__(self) -> Iterator[Table[Any]]:
        return iter(self._by_name.values())


SCHEMAS = _Schemas()


def load_tables(
    mods: Sequence[Path] = (), game: Game | None = None, scenarios: bool = False
) -> Tables:
    """The base tables with these mods merged in: one game's, or all. Raises BadTables."""
    wanted = game.tables if game else SCHEMAS
    if not (mods or scenarios):
        return base_tables(SCHEMAS, wanted)
    from game.content.loader import load  # only now, since it is slow to import

    names = [table.name for table in wanted] + (["scenarios"] if scenarios else [])
    return load(SCHEMAS, mods, only=names if game else None)
