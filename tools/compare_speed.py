"""Answers a second of `harena sim`, in this checkout and in another, such as a release.

    python -m tools.compare_speed OTHER_CHECKOUT [GAME...] [--games N] [--players BOT]

The two take turns on one core, and the best run of each counts. Time is the process's own, so a
busy machine changes little.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from game.modes.registry import MODES

_HERE = Path(__file__).parents[1]
_BY_CPU_TIME = (
    "import time; time.perf_counter = time.process_time; from game.cli.main import main; main()"
)


def answers_a_second(checkout: Path, arguments: list[str]) -> float:
    command = [sys.executable, "-c", _BY_CPU_TIME, "sim", *arguments, "--jobs", "1", "--json"]
    summary = json.loads(subprocess.check_output(command, cwd=checkout))
    return float(summary["answers"] / summary["seconds"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path)
    parser.add_argument("modes", nargs="*", default=list(MODES))
    parser.add_argument("--games", default="200")
    parser.add_argument("--players", default="random")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    print(f"{'':12}{'other':>8}{'this':>8}{'times':>7}{'Spectacle':>11}{'share':>7}")
    for mode in options.modes:
        seats = 1 if mode in ("trince", "ladder") else 2
        plain = [mode, "--games", options.games, "--players", ",".join([options.players] * seats)]
        trials = (options.other, plain), (_HERE, plain), (_HERE, [*plain, "--house", "spectacle"])
        runs = [[answers_a_second(*trial) for trial in trials] for _ in range(options.runs)]
        other, this, spectacle = map(max, zip(*runs, strict=True))
        print(
            f"{mode:12}{other:8.0f}{this:8.0f}{this / other:7.2f}"
            f"{spectacle:11.0f}{spectacle / this:7.2f}"
        )


if __name__ == "__main__":
    main()
