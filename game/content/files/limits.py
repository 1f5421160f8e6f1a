"""What is refused at once, before it can cost time or memory."""

import stat
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import yaml

MOST_BYTES = 1024 * 1024
MOST_DEPTH = 32
MOST_NODES = 200_000
MOST_LETTERS = 8 * MOST_BYTES

TOO_DEEP = f"This is nested more than {MOST_DEPTH} levels deep. Write it with fewer levels."


class Refused(ValueError):
    """A file that cannot be used at all."""

    def __init__(self, message: str, event: "yaml.Event | None" = None) -> None:
        super().__init__(message)
        mark = event.start_mark if event else None
        self.line, self.column = (mark.line + 1, mark.column + 1) if mark else (1, 1)


def read_small(path: Path) -> bytes:
    try:
        # Opening a pipe would wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise Refused("This is not an ordinary file. Put a text file in its place.")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Refused(f"The file cannot be read: {error.strerror}.") from error
    return small(data)


def small(data: bytes) -> bytes:
    if len(data) > MOST_BYTES:
        raise Refused("The file is larger than the limit of 1 MB. Make it smaller.")
    return data
