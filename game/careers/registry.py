"""Each career by its id, and the tables of every mode and career."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from game.careers.career import Career
from game.content.loader import load
from game.content.tables import Tables
from game.modes.mode import Game
from game.modes.registry import MODES

_IDS = sorted(path.parent.name for path in Path(__file__).parent.glob("*/career.py"))
CAREERS: dict[str, Career] = {
    each: import_module(f"game.careers.{each}.career").CAREER for each in _IDS
}
GAMES: dict[str, Game] = {**MODES, **CAREERS}

SCHEMAS = tuple({table.name: table for game in GAMES.values() for table in game.tables}.values())


def load_tables(mods: Sequence[Path] = (), game: Game | None = None) -> Tables:
    """The base tables with these mods merged in: one game's, or all. Raises BadTables."""
    return load(SCHEMAS, mods, only=[table.name for table in game.tables] if game else None)
