"""Each career by its id, and the tables of every mode and career."""

from collections.abc import Sequence
from pathlib import Path

from game.careers.career import Career
from game.careers.ladder.career import CAREER as LADDER
from game.careers.pits.career import CAREER as PITS
from game.careers.schools.career import CAREER as SCHOOLS
from game.careers.series.career import OTT_SERIES, WARHAMMER_SERIES
from game.careers.tournament.career import CAREER as TOURNAMENT
from game.content.loader import load
from game.content.tables import Tables
from game.modes.arena_warnings import CHECKED_ARENAS
from game.modes.common.arenas import ARENAS
from game.modes.mode import Game
from game.modes.registry import MODES
from game.modes.scenarios.table import SCENARIOS

CAREERS: dict[str, Career] = {
    career.id: career
    for career in (LADDER, PITS, TOURNAMENT, SCHOOLS, OTT_SERIES, WARHAMMER_SERIES)
}
GAMES: dict[str, Game] = {**MODES, **CAREERS}

_TABLES = {table.name: table for game in GAMES.values() for table in game.tables}
_TABLES[SCENARIOS.name] = SCENARIOS
# An arena is tried by staging each mode's fights in it, which its own module cannot do.
SCHEMAS = tuple((_TABLES | {ARENAS.name: CHECKED_ARENAS}).values())


def load_tables(
    mods: Sequence[Path] = (), game: Game | None = None, scenarios: bool = False
) -> Tables:
    """The base tables with these mods merged in: one game's, or all. Raises BadTables."""
    if game is None:
        return load(SCHEMAS, mods)
    wanted = (*game.tables, SCENARIOS) if scenarios else game.tables
    return load(SCHEMAS, mods, only=[table.name for table in wanted])
