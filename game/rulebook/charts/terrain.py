"""The chart of the kinds of terrain, which two modes share."""

from game.content.tables import Tables
from game.modes.common.steps.general import AnySteps
from game.modes.common.steps.words import Wording
from game.modes.common.terrain import TERRAIN
from game.rulebook.charts import Chart


def terrain_chart(tables: Tables, wording: type[Wording]) -> Chart:
    def describe(steps: AnySteps, who: str) -> str:
        return wording(tables).describe(steps, who)

    return Chart(
        ("Terrain", "What it does"),
        [
            (kind.name, " ".join([kind.description, *kind.notes(describe)]).strip())
            for kind in tables[TERRAIN].values()
        ],
    )
