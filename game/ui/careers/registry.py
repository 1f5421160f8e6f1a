"""Each career's part of the window."""

from game.ui.careers.ladder.part import PART as LADDER
from game.ui.careers.pits.part import PART as PITS
from game.ui.careers.schools.part import PART as SCHOOLS
from game.ui.careers.screen import CareerPart
from game.ui.careers.series.part import PART as SERIES
from game.ui.careers.tournament.part import PART as TOURNAMENT

CAREER_PARTS: dict[str, CareerPart] = {
    "ladder": LADDER,
    "pits": PITS,
    "tournament": TOURNAMENT,
    "schools": SCHOOLS,
    "ott_series": SERIES,
    "warhammer_series": SERIES,
}
