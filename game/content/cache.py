"""What is slow to work out and the same at every start, kept as JSON in the user's cache folder.

An entry is for one state of the game's own files. One that is stale, damaged or cannot be written
only costs the time to work it out again.
"""

import json
import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import get_ident
from typing import Any

from platformdirs import user_cache_path

from game.folders import ASSETS, PACKAGE, RULES


def edition() -> str:
    """Changes with any table's text, and with the program."""
    checksum = 0
    for entry in _files(RULES):
        checksum = zlib.crc32(entry.path.encode(errors="replace"), checksum)
        with suppress(OSError):  # the loader says what is wrong with it
            checksum = zlib.crc32(Path(entry.path).read_bytes(), checksum)
    return f"{program()} {checksum:08x}"


def recall(name: str, key: str) -> Any:
    """What was kept under this name and key, or None."""
    with suppress(OSError, ValueError):
        seal, _, text = _path(name).read_bytes().partition(b"\n")
        if seal == _seal(key, text):
            return json.loads(text)
    return None


def keep(name: str, key: str, data: object) -> None:
    path, text = _path(name), json.dumps(data).encode()
    scratch = path.with_suffix(f".{os.getpid()}-{get_ident()}")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            scratch.write_bytes(_seal(key, text) + b"\n" + text)
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)


def _seal(key: str, text: bytes) -> bytes:
    return json.dumps([key, zlib.crc32(text)]).encode()


def _path(name: str) -> Path:
    """Each copy of the game has a folder, so that two do not spoil each other's entries."""
    folder = os.environ.get("HARENA_CACHE") or user_cache_path("harena", appauthor=False)
    return Path(folder, f"{zlib.crc32(os.fsencode(PACKAGE)):08x}", f"{name}.cache")


@cache
def program() -> str:
    """Changes with any file of the code or the art. No edit reaches a running process."""
    paths = [entry.path for folder in (PACKAGE, ASSETS) for entry in _files(folder)]
    stamps = []
    for path in (sys.executable, *paths):  # a packaged game has its code in the executable
        with suppress(OSError):
            status = os.stat(path)  # noqa: PTH116 (a thousand Paths would take longer than this)
            stamps.append((path, status.st_size, status.st_mtime_ns))
    return f"{zlib.crc32(repr(stamps).encode()):08x}"


def _files(folder: Path | str) -> Iterator[os.DirEntry[str]]:
    with suppress(OSError):
        for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
            if entry.name.startswith((".", "__pycache__")):
                continue
            if entry.is_dir():
                yield from _files(entry.path)
            elif entry.is_file():
                yield entry
