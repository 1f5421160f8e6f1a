"""What commands show and write besides their text: a progress bar, and PNG files."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game.engine.setup import BadSetup

T = TypeVar("T")


def with_progress(reports: Iterable[T], games: int) -> Iterable[T]:
    if not sys.stderr.isatty():
        return reports
    from rich.console import Console
    from rich.progress import track

    return track(reports, "Fighting", games, console=Console(stderr=True), transient=True)


def check_png_name(out: Path) -> None:
    if out.suffix.lower() != ".png":
        raise BadSetup(f"{out}: the picture is a PNG, so its name must end in .png.")


def write_png(out: Path, picture: bytes) -> None:
    try:
        with suppress(FileExistsError):  # a file in the folder's place: the write says that better
            out.parent.mkdir(parents=True)
        out.write_bytes(picture)
    except OSError as error:
        raise BadSetup(f"{out} cannot be written: {error.strerror}.") from error
