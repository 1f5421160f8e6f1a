"""The charts of Trince's great blows, thrown things and champions."""

from game.content.faults import listed
from game.content.tables import Tables
from game.modes.trince.spectacle.champions.table import CHAMPIONS
from game.modes.trince.spectacle.tells.table import BLOWS, ROUTINES, THROWS, Blow
from game.modes.trince.tables import MONSTERS
from game.rulebook.charts import Chart


def charts(tables: Tables) -> dict[str, Chart]:
    return {
        "great_blows": Chart(
            ("Great blow", "Harm", "What it does", "Whose"),
            [
                (row.name, _harm(row), row.help, _whose(tables, blow))
                for blow, row in tables[BLOWS].items()
            ],
        ),
        "throws": Chart(
            ("Thrown", "Harm", "What it does"),
            [(row.name, str(row.harm), row.help) for row in tables[THROWS].values()],
        ),
        "champions": Chart(
            ("Champion", "Release", "Wounds", "How it fights"),
            [
                (f"{row.name}, {row.title}", str(row.release), str(row.wounds), row.help)
                for row in tables[CHAMPIONS].values()
            ],
        ),
    }


def _harm(blow: Blow) -> str:
    if not blow.harm_a_level:
        return str(blow.harm)
    times = "" if blow.harm_a_level == 1 else f"{blow.harm_a_level} × "
    return f"{blow.harm} + {times}level"


def _whose(tables: Tables, blow: str) -> str:
    monsters = tables[MONSTERS]
    names = [
        monsters[monster].name
        for monster, routine in tables[ROUTINES].items()
        if monster in monsters and any(blow in turn for turn in routine.turns)
    ]
    names += [
        row.name
        for row in tables[CHAMPIONS].values()
        if any(blow in turn for phase in row.phases for turn in phase.turns)
    ]
    return listed(names) if names else "Nobody"
