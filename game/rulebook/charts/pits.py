"""The charts of the pits."""

from game.careers.pits import tables as schema
from game.content.tables import Tables
from game.engine.events import signed
from game.modes.warhammer.ruleset import tables_of
from game.rulebook.charts import Chart

_MILESTONES = {
    "own_attendant": "An attendant of one’s own",
    "any_attendant": "The call on any attendant in the pits",
    "overseer": "The right to challenge the Overseer",
}
_FIRST_BUYS = 6


def charts(tables: Tables) -> dict[str, Chart]:
    wares, trades = tables_of(tables).takeable, tables[schema.TRADES]
    written = dict(tables[schema.PITS].milestones)
    kind = dict(tables[schema.HOUSE_RULES].kind_crowd.milestones)
    profile = ", ".join(f"{stat.upper()} {n}" for stat, n in tables[schema.ATTENDANTS].profile)

    def named(item: str) -> str:
        return wares[item].name if item in wares else f"+1 {item.upper()}"

    return {
        "milestones": Chart(
            ("Earns", "Wins", "With Kind Crowd"),
            [(words, str(written[key]), str(kind[key])) for key, words in _MILESTONES.items()],
        ),
        "terms": Chart(
            ("Terms", "What changes", "Risk"),
            [
                (row.name, row.about, signed(row.risk) if row.risk else "")
                for row in tables[schema.TERMS].values()
            ],
        ),
        "rewards": Chart(
            ("Challenge", "Risk", "More experience", "Renown"),
            [
                (
                    row.name,
                    "Any" if row.from_risk is None else f"{signed(row.from_risk)} or more",
                    str(row.points),
                    str(row.renown),
                )
                for row in tables[schema.SPECTACLE].challenges.rewards
            ],
        ),
        "styles": Chart(
            ("Style", "Buys first"),
            [
                (style.name, ", ".join(map(named, style.buys[:_FIRST_BUYS])))
                for style in tables[schema.STYLES].values()
            ],
        ),
        "attendant": Chart(("An attendant’s starting profile",), [(profile,)]),
        "lessons": Chart(
            ("Name", "Kind", "Trade", "Points", "Service", "Patron"),
            [
                (
                    row.name,
                    row.kind.capitalize(),
                    trades[row.trade].name if row.trade else "Any",
                    str(row.cost),
                    *(signed(bonus) if bonus else "" for bonus in (row.service, row.patron)),
                )
                for row in tables[schema.LESSONS].values()
            ],
        ),
    }
