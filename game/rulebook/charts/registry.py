"""The charts of each mode and career, by its id."""

from collections.abc import Callable

from game.content.tables import Tables
from game.rulebook.charts import (
    Chart,
    almurzani,
    ladder,
    ott,
    pits,
    schools,
    spectacle,
    tournament,
    trince,
    warhammer,
)

CHARTS: dict[str, Callable[[Tables], dict[str, Chart]]] = {
    "ott": ott.charts,
    "trince": trince.charts,
    "warhammer": warhammer.charts,
    "spectacle": spectacle.charts,
    "almurzani": almurzani.charts,
    "ladder": ladder.charts,
    "pits": pits.charts,
    "tournament": tournament.charts,
    "schools": schools.charts,
}
