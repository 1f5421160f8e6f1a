"""How long a series lasts, and whether skill tells in it."""

from game.bots.registry import CHAMPION, VETERAN
from game.careers.series.career import OTT_SERIES, WARHAMMER_SERIES
from tools.measure_careers.shared import Games, Seed, counted, show_mean, show_wins, spectacle


def measure(games: Games = 40, seed: Seed = 1) -> None:
    """The fights in a series of four veterans, and the champion against one veteran."""
    for career in (OTT_SERIES, WARHAMMER_SERIES):
        four = spectacle(career.id, [VETERAN] * 4, seed).reports(games, jobs=1)
        fights = [report.rounds for report in counted("Four veterans", four)]
        show_mean(f"{career.name}: fights among four", fights)
        two = spectacle(career.id, [CHAMPION, VETERAN], seed).reports(games, jobs=1)
        wins = (report.winners == (0,) for report in two)
        show_wins(f"{career.name}: the champion beats one veteran", wins)
