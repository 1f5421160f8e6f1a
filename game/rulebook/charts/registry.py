"""The charts of each mode and career, by its id."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from game.content.tables import Tables
from game.rulebook.charts import Chart

_IDS = {path.stem for path in Path(__file__).parent.glob("[a-z]*.py")} - {"registry"}
CHARTS: dict[str, Callable[[Tables], dict[str, Chart]]] = {
    each: import_module(f"game.rulebook.charts.{each}").charts for each in _IDS
}
