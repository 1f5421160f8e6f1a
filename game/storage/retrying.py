"""Windows refuses to move or delete a file that a scanner or another window has open."""

import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5)  # seconds


def retried(action: Callable[[], T]) -> T:
    for pause in _PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def move(source: Path, target: Path) -> None:
    """A file, over any that is there, or a folder. Raises OSError."""
    retried(lambda: source.replace(target))


def remove(path: Path) -> None:
    """A file or a whole folder, if it is there. Close it first. Raises OSError."""
    with suppress(FileNotFoundError):
        retried(lambda: shutil.rmtree(path) if path.is_dir() else path.unlink())
