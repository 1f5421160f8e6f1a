"""One series' tables, its armoury and its length."""

from game.careers.career import Career, CareerRules
from game.careers.series.armouries import ARMOURIES, Armoury
from game.careers.series.tables import SERIES, Series
from game.content.tables import Tables
from game.engine.setup import Setup
from game.engine.world import World

WINS = "wins"  # the dial


def most_fights(series: Series, wins: int) -> int:
    """§3.2"""
    return wins * series.limit.for_each_win + series.limit.more


class Ruleset(CareerRules):
    def __init__(self, career: Career, tables: Tables, setup: Setup) -> None:
        super().__init__(career, tables, setup)
        self.series = tables[SERIES]
        self.armoury: Armoury = ARMOURIES[self.mode.id](tables, setup)
        self.wins = self.dials[WINS]
        self.most_fights = most_fights(self.series, self.wins)


SeriesWorld = World[Ruleset]
