"""The charts of the Almurzani."""

from game.content.schema import Chart as Rolls
from game.content.tables import Tables
from game.engine.events import signed
from game.modes.almurzani import words
from game.modes.almurzani.fighters import ready_made
from game.modes.almurzani.tables import MOMENTS, RATINGS, SEVERITIES, AlmurzaniTables, tables_of
from game.modes.almurzani.words import HARMS, HEALING, trait_help
from game.rulebook.charts import Chart


def _spans(chart: Rolls[str], open_below: bool) -> list[str]:
    spans = [line.rolls.replace("-", "–") for line in chart]
    spans[-1] = f"{chart.lines[-1].low} or more"
    if open_below:
        spans[0] = f"{chart.lines[0].high} or less" if len(spans) > 1 else "Any"
    return spans


def _stakes(tables: AlmurzaniTables) -> Chart:
    rows = [
        (
            row.name,
            signed(row.breath),
            f"{row.force} poise" + (f" and {row.winds} breath" if row.winds else ""),
            ", ".join(tables.stakes[beaten].name for beaten in row.beats) or "Nothing",
        )
        for row in tables.stakes.values()
    ]
    return Chart(("Gambit", "Breath", "Its blow takes", "Beats"), rows)


def _habits(tables: AlmurzaniTables) -> Chart:
    names: dict[str | None, str] = {gambit: row.name for gambit, row in tables.stakes.items()}
    rows = [
        (row.name, *(names.get(row.leans.at(moment), "Any") for moment in MOMENTS))
        for row in tables.habits.values()
    ]
    return Chart(("Habit", *words.MOMENTS.values()), rows)


def charts(tables: Tables) -> dict[str, Chart]:
    almurzani = tables_of(tables)
    leads, wounds = almurzani.advantages.leads, almurzani.wounds
    fighters = {
        row.name: ready_made(almurzani, fighter) for fighter, row in almurzani.fighters.items()
    }
    kinds = {severity: wounds.kind(severity) for severity in SEVERITIES}
    return {
        "stakes": _stakes(almurzani),
        "habits": _habits(almurzani),
        "leads": Chart(
            ("Lead in a rating", "Advantage"),
            list(
                zip(_spans(leads, False), [line.value.capitalize() for line in leads], strict=True)
            ),
        ),
        "traits": Chart(
            ("Trait", "Points", "What it does"),
            [
                (row.name, str(row.cost).replace("-", "−"), trait_help(almurzani, trait))
                for trait, row in almurzani.traits.items()
            ],
        ),
        "wound_roll": Chart(
            ("Total", "Result"),
            list(
                zip(
                    _spans(wounds.chart, True),
                    [HARMS[line.value] for line in wounds.chart],
                    strict=True,
                )
            ),
        ),
        "wounds": Chart(
            ("Wound", "Modifier", "Wound roll", "Healing"),
            [
                (
                    severity.capitalize(),
                    f"{signed(-kind.hinders)} each" if kind.hinders else "No change",
                    signed(kind.adds)
                    + (" each" if kind.every == 1 else f" for every {kind.every}"),
                    HEALING[severity],
                )
                for severity, kind in kinds.items()
            ],
        ),
        "fighters": Chart(
            ("Fighter", *map(str.capitalize, RATINGS), "Traits"),
            [
                (
                    name,
                    *map(str, build.ratings),
                    ", ".join(almurzani.traits[trait].name for trait in build.traits) or "None",
                )
                for name, build in fighters.items()
            ],
        ),
        "gambits": Chart(
            ("Gambit", "Beats"),
            [
                (
                    row.name,
                    ", ".join(almurzani.gambits[beaten].name for beaten in row.beats) or "Nothing",
                )
                for row in almurzani.gambits.values()
            ],
        ),
    }
