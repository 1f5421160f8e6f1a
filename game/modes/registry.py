"""Each mode by its id."""

from importlib import import_module
from pathlib import Path

from game.modes.mode import Mode

_IDS = sorted(path.parent.name for path in Path(__file__).parent.glob("*/mode.py"))
MODES: dict[str, Mode] = {each: import_module(f"game.modes.{each}.mode").MODE for each in _IDS}
