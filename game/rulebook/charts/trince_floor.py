"""The charts of Trince's knacks, scenery and trophies."""

from game.content.tables import Tables
from game.engine.events import signed
from game.modes.trince.spectacle.footwork.table import KNACKS
from game.modes.trince.spectacle.scenery.table import LAYOUTS, PIECES
from game.modes.trince.spectacle.trophies.table import PARTS, WEAPONS
from game.modes.trince.tables import WARRIORS
from game.rulebook.charts import Chart


def charts(tables: Tables) -> dict[str, Chart]:
    warriors = tables[WARRIORS]
    return {
        "knacks": Chart(
            ("Warrior", "Knack", "What it does"),
            [
                (warriors[row.warrior].name, row.name, row.help)
                for row in tables[KNACKS].values()
                if row.warrior in warriors
            ],
        ),
        "layouts": Chart(
            ("Layout", "From release", "What to try"),
            [(row.name, str(row.from_release), row.help) for row in tables[LAYOUTS].values()],
        ),
        "pieces": Chart(
            ("Piece", "What it does"), [(row.name, row.help) for row in tables[PIECES].values()]
        ),
        "parts": Chart(
            ("Part", "Without it"), [(row.name, row.help) for row in tables[PARTS].values()]
        ),
        "weapons": Chart(
            ("Weapon", "Reach", "Damage", "Thrown", "Uses"),
            [
                (row.name, str(row.reach), signed(row.damage), str(row.thrown), str(row.uses))
                for row in tables[WEAPONS].values()
            ],
        ),
    }
