"""The pits under Spectacle: how long is a career, how often is the title won, does skill tell?"""

from game.bots.registry import VETERAN
from tools.measure_careers.shared import (
    Games,
    Seed,
    counted,
    show_mean,
    show_share,
    show_the_champions_share,
    show_the_share_of_its_decisions,
    spectacle,
)


def measure(games: Games = 40, seed: Seed = 1) -> None:
    """A lone veteran's season, and the champion against a veteran."""
    reports = list(counted("Alone", spectacle("pits", [VETERAN], seed).reports(games, jobs=1)))
    titles, fallen, _ = zip(*(report.tally for report in reports), strict=True)
    show_mean("Days in a lone veteran's career", [report.rounds for report in reports])
    show_share("It takes the title", sum(titles), games)
    show_mean("Gladiators that it loses", fallen)
    show_the_champions_share("pits", games, seed)
    show_the_share_of_its_decisions("pits", games, seed)
