"""Marks, as a scene shows them."""

from collections.abc import Callable
from functools import lru_cache

from game.content.schema import Chart, Tables
from game.engine.body import name_of
from game.engine.events import counted, inches
from game.engine.scene import ChartView, Mark
from game.modes.common.marks import Marked
from game.modes.common.spectacle.perils.marking import PerilWorld, due_in_words
from game.modes.common.spectacle.perils.tables import PERILS, Peril
from game.modes.common.steps.inches import HarmStep, Maiming
from game.modes.common.steps.words import Wording
from game.modes.common.terrain import TERRAIN

Charting = Callable[[str, Chart[Maiming]], ChartView]


def marks_in(world: PerilWorld, charting: Charting | None = None) -> tuple[Mark, ...]:
    """A mode that rolls `harm` on a chart gives `charting`, to show it in place of words."""
    tables, wording = world.rules.tables, world.rules.vocabulary.wording
    marks = []
    for mark, marked in world[Marked].items():
        peril = tables[PERILS][marked.peril]
        harms = [step for step in peril.steps if charting and isinstance(step, HarmStep)]
        charts = tuple(charting("Caught on it", step.chart) for step in harms if charting)
        does = account(tables, wording, marked.peril, bool(charting))
        help = f"Strikes {due_in_words(world, marked.turns)}. {does}"
        name = name_of(world, mark)
        marks.append(Mark(mark, name, marked.footprint, peril.art, marked.turns, help, charts))
    return tuple(marks)


@lru_cache(maxsize=64)
def account(tables: Tables, wording: type[Wording], peril_id: str, charted: bool) -> str:
    """What it does. If its `harm` is `charted` elsewhere, that is left out."""
    peril = tables[PERILS][peril_id]
    steps = [step for step in peril.steps if not (charted and isinstance(step, HarmStep))]
    told = [
        peril.help,
        f"Whoever it catches slides {inches(peril.scatters)}." if peril.scatters else "",
        wording(tables).describe(steps, "whoever it catches") if steps else "",
        _leavings(tables, peril),
    ]
    return " ".join(filter(None, told))


def _leavings(tables: Tables, peril: Peril) -> str:
    if peril.leaves is None:
        return ""
    name = tables[TERRAIN][peril.leaves].name.lower()
    return f"Leaves the {name} for {counted(peril.lasts, 'round')}."
