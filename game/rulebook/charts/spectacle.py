"""The charts of the house rules that OTT and Warhammer-stat share."""

from game.content.tables import Tables
from game.engine.dice import D6
from game.engine.events import inches
from game.modes.common.beasts.table import BEASTS
from game.modes.common.spectacle.perils.showing import account
from game.modes.common.spectacle.perils.tables import PERILS, Peril
from game.modes.common.steps.inches import HarmStep, Maiming
from game.modes.ott.describing import OttWording
from game.rulebook.charts import Chart

_FACES = range(1, D6.sides + 1)


def charts(tables: Tables) -> dict[str, Chart]:
    perils = tables[PERILS]
    return {
        "perils": Chart(
            ("Peril", "Weight", "Turns", "Mark", "What it does"),
            [
                (row.name, str(row.weight), str(row.turns), _mark(row), _does(tables, peril_id))
                for peril_id, row in perils.items()
            ],
        ),
        "peril_harm": Chart(
            ("Peril", *map(str, _FACES), "Warhammer-stat"),
            [
                (row.name, *[_line(step.chart[face]) for face in _FACES], f"S {step.strength} hit")
                for row in perils.values()
                for step in row.steps
                if isinstance(step, HarmStep)
            ],
        ),
    }


def _mark(peril: Peril) -> str:
    across = inches(2 * peril.radius)
    return f"{across} round" if peril.shape == "round" else f"{across} lane"


def _does(tables: Tables, peril_id: str) -> str:
    names = [tables[BEASTS][beast].name.lower() for beast in tables[PERILS][peril_id].releases]
    lets_out = f" Lets out one of: {', '.join(names)}." if names else ""
    return account(tables, OttWording, peril_id, charted=True) + lets_out


def _line(maiming: Maiming) -> str:
    return "–" if maiming is Maiming.NO_EFFECT else maiming.label
