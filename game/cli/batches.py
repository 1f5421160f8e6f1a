"""What the commands that play many games share: their processes, and a progress bar."""

import os
import sys
from collections.abc import Iterable
from typing import TypeVar

from game.cli.options import MOST_JOBS

T = TypeVar("T")


def every_core() -> int:
    return min(os.cpu_count() or 1, MOST_JOBS)


def with_progress(reports: Iterable[T], games: int) -> Iterable[T]:
    if not sys.stderr.isatty():
        return reports
    from rich.console import Console
    from rich.progress import track

    return track(reports, "Fighting", games, console=Console(stderr=True), transient=True)
