"""What the commands that play many games share: their processes, and a progress bar."""

import os
import sys
from collections.abc import Iterable
from typing import Annotated, TypeVar

import typer

T = TypeVar("T")

_MOST_JOBS = 61  # Windows can wait on no more

Jobs = Annotated[
    int | None, typer.Option(min=1, max=_MOST_JOBS, help="Processes. Default: every core.")
]


def every_core() -> int:
    return min(os.cpu_count() or 1, _MOST_JOBS)


def with_progress(reports: Iterable[T], games: int) -> Iterable[T]:
    if not sys.stderr.isatty():
        return reports
    from rich.console import Console
    from rich.progress import track

    return track(reports, "Fighting", games, console=Console(stderr=True), transient=True)
