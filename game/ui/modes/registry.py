"""Each mode's part of the window."""

from importlib import import_module
from pathlib import Path

from game.ui.modes.part import Part

_IDS = sorted(path.parent.name for path in Path(__file__).parent.glob("*/part.py"))
PARTS: dict[str, Part] = {each: import_module(f"game.ui.modes.{each}.part").PART for each in _IDS}
