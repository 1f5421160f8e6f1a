"""The charts of Trince's gates, boons and ranks."""

from game.content.tables import Tables
from game.modes.trince import progress
from game.modes.trince import tables as schema
from game.modes.trince.spectacle.boons import table as boons
from game.modes.trince.spectacle.gates import table as gates
from game.rulebook.charts import Chart

_NONE = "None"


def charts(tables: Tables) -> dict[str, Chart]:
    rule, twists, prizes = tables[gates.RULE], tables[gates.TWISTS], tables[gates.PRIZES]
    levels = range(1, len(tables[schema.SPECTACLE["ranks"]].levels) + 2)
    return {
        "gates": Chart(
            ("Gate", "Added levels", "Twist", "Extra gold", "Prize: one of"),
            [
                (
                    risk.name,
                    ", ".join(map(str, risk.adds)) or _NONE,
                    "One" if risk.twisted else _NONE,
                    f"{risk.gold}%",
                    "; ".join(prizes[key].name for key in risk.prizes if key in prizes) or _NONE,
                )
                for risk in (*rule.risks, rule.champion)
            ],
        ),
        "twists": Chart(("Twist", "What it does"), [(it.name, it.help) for it in twists.values()]),
        "prizes": Chart(("Prize", "What it is"), [(it.name, it.help) for it in prizes.values()]),
        "boons": Chart(
            ("Boon", "Family", "What it does"),
            [
                (_boon_name(tables, boon), ", ".join(boon.families), boon.help)
                for boon in tables[boons.BOONS].values()
            ],
        ),
        "calls": Chart(
            ("Call", "Points", "What it does"),
            [(call.name, str(call.cost), call.help) for call in tables[boons.CALLS].values()],
        ),
        "ranks": Chart(
            ("Rank", "Level", "What it changes"),
            [
                (f"{number}. {rank.name}", str(rank.level), rank.help)
                for number, rank in enumerate(progress.ranks(tables), 1)
            ],
        ),
        "levels": Chart(
            ("Level", "Experience"),
            [(str(level), str(progress.experience_for(tables, level))) for level in levels],
        ),
    }


def _boon_name(tables: Tables, boon: boons.Boon) -> str:
    warrior = tables[schema.WARRIORS].get(boon.warrior or "")
    notes = [warrior.name.lower()] if warrior else []
    notes += ["rare"] if boon.rare else []
    notes += [f"level {boon.level}"] if boon.level > 1 else []
    return f"{boon.name} ({', '.join(notes)})" if notes else boon.name
