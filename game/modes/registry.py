"""Each mode by its id, and the tables that they read."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from game.content.loader import load
from game.content.tables import Tables
from game.modes.mode import Mode

_IDS = sorted(path.parent.name for path in Path(__file__).parent.glob("*/mode.py"))
MODES: dict[str, Mode] = {each: import_module(f"game.modes.{each}.mode").MODE for each in _IDS}

SCHEMAS = tuple({table.name: table for mode in MODES.values() for table in mode.tables}.values())


def load_tables(mods: Sequence[Path] = (), mode: Mode | None = None) -> Tables:
    """The base tables with these mods merged in: one mode's, or all. Raises BadTables."""
    return load(SCHEMAS, mods, only=[table.name for table in mode.tables] if mode else None)
