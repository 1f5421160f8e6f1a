"""How far a veteran falls short of the best play, in a mode's smallest game with every house rule.

At each of one veteran's choices, it adds up the lead of the best pick that the champion's search
finds, however slight or unsure. That sum is near the most that better play could add.
"""

from statistics import mean, stdev
from typing import Annotated

import typer

from game.bots.champion.search import advise
from game.bots.games import judge_of
from game.bots.simulation.series import Z_95, Series, answers_of_bots
from game.careers.registry import load_tables
from game.engine.dice import Rng
from game.modes.registry import MODES
from game.modes.starting import start


def shortfall(series: Series, game: int) -> float:
    match, total = start(series.rules(game)), 0.0
    for _ in answers_of_bots(match):
        if match.choice and match.choice.seat == game % len(series.players):
            advice = advise(match.view(), Rng.of(game, len(match.record)))
            worths = {weighed.pick: weighed.worth for weighed in advice.weighed}
            total += max(worths.values(), default=0) - worths.get(advice.usual, 0)
    return total


def main(mode_id: str, games: Annotated[int, typer.Option(min=2)] = 100) -> None:
    mode, judge = MODES[mode_id], judge_of(mode_id)
    tables = load_tables(game=mode)
    house_rules = frozenset(mode.house_rules(tables))
    series = Series(mode.id, tables, ("veteran",) * mode.seats[0], 1, house_rules=house_rules)
    sums = [shortfall(series, game) for game in range(games)]
    gain, error = judge.show(mean(sums)), judge.show(Z_95 * stdev(sums) / games**0.5)
    print(f"At best {gain} ± {error} more {judge.measure}, over {games} games")


if __name__ == "__main__":
    typer.run(main)
