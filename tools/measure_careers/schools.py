"""The schools under Spectacle: how many losers are spared, and does skill tell?"""

from game.bots.registry import VETERAN
from tools.measure_careers.shared import (
    Games,
    Seed,
    show_share,
    show_the_champions_share,
    spectacle,
)


def measure(games: Games = 40, seed: Seed = 1) -> None:
    """The crowd's mercy between veterans, and the champion against a veteran."""
    two = spectacle("schools", [VETERAN] * 2, seed)
    ledgers = [report.tally for report in two.reports(games, jobs=1)]
    spared, pleas = sum(one.spared for one in ledgers), sum(one.pleas for one in ledgers)
    show_share("Losers who are spared", spared, pleas)
    show_the_champions_share("schools", games, seed)
