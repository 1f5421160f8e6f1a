"""The charts of the tournament."""

from itertools import groupby

from game.careers.tournament.rules.bracket import Bracket
from game.careers.tournament.tables import FIELDS
from game.content.tables import Tables
from game.engine.world import Entity
from game.rulebook.charts import Chart, almurzani


def charts(tables: Tables) -> dict[str, Chart]:
    rows = []
    for pairings, group in groupby(FIELDS, lambda size: Bracket(1, (Entity(1),) * size).pairings):
        sizes = list(group)
        halves = [
            {pairing.round for pairing in pairings if pairing.half == half}
            for half in ("winners", "losers")
        ]
        fighters = " to ".join(map(str, sorted({sizes[0], sizes[-1]})))
        rows.append((fighters, *(str(len(rounds)) for rounds in halves)))
    return {
        "brackets": Chart(("Fighters", "Winners’ rounds", "Losers’ rounds"), rows),
        "wounds": almurzani.charts(tables)["wounds"],
    }
