"""How much a veteran leaves on the table in a Warhammer-stat duel with every house rule.

At each of one veteran's choices, it adds up the lead of the best pick that the champion's search
finds, however slight or unsure. That sum is near the most that better play adds to an even chance.
"""

import sys
from statistics import mean, stdev

from game.bots.champion.search import advise
from game.bots.simulation import Series, answers_of_bots
from game.careers.registry import load_tables
from game.engine.dice import Luck
from game.modes.registry import MODES
from game.modes.staging import start


def left_on_the_table(series: Series, game: int) -> float:
    match, total = start(series.rules(game)), 0.0
    for _ in answers_of_bots(match):
        if match.choice and match.choice.seat == game % 2:
            advice = advise(match.view(), Luck.of(game, len(match.record)))
            worths = {each.pick: each.worth for each in advice.weighed}
            total += max(worths.values(), default=0) - worths.get(advice.usual, 0)
    return total


def main(games: int) -> None:
    mode = MODES["warhammer"]
    tables = load_tables(game=mode)
    house_rules = frozenset(mode.house_rules(tables))
    series = Series(mode.id, tables, ("veteran", "veteran"), 1, house_rules=house_rules)
    sums = [left_on_the_table(series, game) for game in range(games)]
    error = 1.96 * stdev(sums) / games**0.5
    print(f"At best {0.5 + mean(sums):.1%} ± {error:.1%}, over {games} duels")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
