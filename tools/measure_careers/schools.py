"""The schools under Spectacle: how many losers are spared, and does skill tell?"""

from collections import Counter

from game.bots.registry import VETERAN
from tools.measure_careers.shared import (
    Games,
    Seed,
    counted,
    show_share,
    show_the_champions_share,
    show_the_share_of_its_decisions,
    spectacle,
)


def measure(games: Games = 40, seed: Seed = 1) -> None:
    """Mercy and the types' wins between veterans, and the champion against a veteran."""
    two = spectacle("schools", [VETERAN] * 2, seed)
    ledgers = [report.tally for report in counted("Two veterans", two.reports(games, jobs=1))]
    spared, pleas = sum(one.spared for one in ledgers), sum(one.pleas for one in ledgers)
    show_share("Losers who are spared", spared, pleas)
    bouts, wins = Counter[str](), Counter[str]()
    for kind, fought, won in (row for ledger in ledgers for row in ledger.types):
        bouts[kind] += fought
        wins[kind] += won
    for kind in sorted(bouts):
        show_share(f"Bouts that the {kind} wins", wins[kind], bouts[kind], "40% to 60%")
    show_the_champions_share("schools", games, seed)
    show_the_share_of_its_decisions("schools", games, seed)
