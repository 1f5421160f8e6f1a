"""Answers a second of bot games, in this checkout and in another, such as a release.

    python -m tools.compare_speed OTHER_CHECKOUT [GAME...] [--seconds N] [--players BOT]

Each plays what `harena sim` does, in a process of its own. They take short turns and count their
own CPU time, so that a busy machine slows all alike. `Spectacle` is this checkout with every house
rule.
"""

import argparse
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from game.modes.registry import MODES

_HERE = Path(__file__).parents[1]
_TURN = 0.05  # seconds
# For each line that it reads, it plays for a turn and prints its answers a second so far.
_PLAYER = f"""
import gc, sys, time
from game.careers.registry import GAMES, load_tables
from game.cli.sim import Series

mode, bot, *with_house_rules = sys.argv[1:]
tables, game = load_tables(), GAMES[mode]
house_rules = frozenset(game.house_rules(tables) if with_house_rules else ())
series = Series(mode, tables, (bot,) * game.seats[0], 0, house_rules=house_rules)
gc.freeze()
games = answers = 0
began = time.process_time()
print(flush=True)
for _ in sys.stdin:
    end = time.process_time() + {_TURN}
    while time.process_time() < end:
        answers += series.play(games).answers
        games += 1
    seconds = time.process_time() - began
    print(answers / seconds, seconds, flush=True)
"""


class Player:
    def __init__(self, processes: ExitStack, checkout: Path, *arguments: str) -> None:
        command, pipe = [sys.executable, "-c", _PLAYER, *arguments], subprocess.PIPE
        process = subprocess.Popen(command, cwd=checkout, stdin=pipe, stdout=pipe, text=True)
        processes.enter_context(process)
        assert process.stdin and process.stdout
        self._orders, self._reports = process.stdin, process.stdout
        self.answers_a_second = self.seconds = 0.0
        if not self._reports.readline():
            sys.exit(f"{checkout} could not start the games.")

    def take_a_turn(self) -> None:
        print(file=self._orders, flush=True)
        self.answers_a_second, self.seconds = map(float, self._reports.readline().split())


def compare(other: Path, game: str, bot: str, seconds: float) -> list[float]:
    with ExitStack() as processes:
        players = [
            Player(processes, other, game, bot),
            Player(processes, _HERE, game, bot),
            Player(processes, _HERE, game, bot, "spectacle"),
        ]
        while (behind := min(players, key=lambda player: player.seconds)).seconds < seconds:
            behind.take_a_turn()
        return [player.answers_a_second for player in players]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path)
    parser.add_argument("games", nargs="*", default=list(MODES))
    parser.add_argument("--seconds", type=float, default=5, help="of play, for each figure")
    parser.add_argument("--players", default="random")
    options = parser.parse_args()
    print(f"{'':12}{'other':>8}{'this':>8}{'times':>7}{'Spectacle':>11}{'share':>7}")
    for game in options.games:
        other, this, spectacle = compare(options.other, game, options.players, options.seconds)
        print(
            f"{game:12}{other:8.0f}{this:8.0f}{this / other:7.2f}"
            f"{spectacle:11.0f}{spectacle / this:7.2f}"
        )


if __name__ == "__main__":
    main()
