"""Each career's part of the window."""

from importlib import import_module
from pathlib import Path

from game.ui.careers.part import CareerPart

_IDS = sorted(path.parent.name for path in Path(__file__).parent.glob("*/part.py"))
CAREER_PARTS: dict[str, CareerPart] = {
    each: import_module(f"game.ui.careers.{each}.part").PART for each in _IDS
}
