"""The replays of `harena sim --record`. None is ever written over."""

import re
import sys
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from game.bots.simulation.series import Report, Series
from game.content.tables import Tables
from game.engine.recording import Recording
from game.storage import replays
from game.storage.files import StorageError
from game.storage.retrying import move


def recorded(series: Series, games: int, jobs: int, folder: Path) -> Generator[Report]:
    """Workers write in a scratch folder, and each game is numbered as its report comes in."""
    with _scratch_in(folder) as scratch:
        paths = _free_paths(folder)
        series = replace(series, record=partial(_write, scratch))
        with closing(series.reports(games, jobs)) as reports:
            for game, report in enumerate(reports):
                move(scratch / str(game), next(paths))
                yield report


@contextmanager
def _scratch_in(folder: Path) -> Iterator[Path]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".", dir=folder, ignore_cleanup_errors=True) as scratch:
            yield Path(scratch)
    except OSError as error:
        raise StorageError(f"Replays could not be saved in {folder}: {error.strerror}.") from error


def _free_paths(folder: Path) -> Iterator[Path]:
    names = (re.fullmatch(r"game-([0-9]+)", path.stem) for path in folder.iterdir())
    last = max((int(name[1]) for name in names if name), default=0)
    if last:
        print(
            f"{folder} holds games up to number {last}, so these go on from {last + 1}.",
            file=sys.stderr,
        )
    paths = (folder / f"game-{number:04}{replays.SUFFIX}" for number in count(last + 1))
    return (path for path in paths if not path.exists())  # another run may be recording here


def _write(scratch: Path, game: int, tables: Tables, fights: list[Recording]) -> None:
    replays.write(scratch / str(game), tables, fights)
