"""Versioned JSON files, written so that a crash or a full disk leaves the last good one."""

import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from game.storage.retrying import move, remove, retried

LARGEST = 64_000_000  # bytes, once unpacked

Data = dict[str, Any]


class StorageError(Exception):
    """A file that cannot be read or written. The message names it and says why."""


class TooNew(StorageError):
    pass


@dataclass(frozen=True)
class Format:
    """One kind of file. `upgrades[0]` turns the data of version 1 into version 2, and so on."""

    kind: str
    upgrades: tuple[Callable[[Data], Data], ...] = ()
    packed: bool = False  # gzip
    sealed: bool = True  # carries a checksum, so that an edit is noticed

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    @property
    def _limit(self) -> str:
        return f"a {self.kind} file holds at most {LARGEST // 10**6} MB"

    def write(self, path: Path, data: Data) -> None:
        """Keeps the file that was there as a backup."""
        envelope = {"harena": self.kind, "version": self.version, "data": data}
        if self.sealed:
            envelope["checksum"] = _checksum(data)
        text = json.dumps(envelope, separators=(",", ":"), indent=None if self.sealed else 2)
        if len(text) > LARGEST:  # it could never be read again
            raise StorageError(f"{path} could not be saved: {self._limit}.")
        content = text.encode()
        try:
            write_whole(path, gzip.compress(content, 6, mtime=0) if self.packed else content)
        except OSError as error:
            raise StorageError(f"{path} could not be saved: {error.strerror}.") from error

    def read(self, path: Path) -> Data:
        envelope = self._parse(path)
        if not isinstance(envelope, dict) or envelope.get("harena") != self.kind:
            raise StorageError(f"{path} is not a Harena {self.kind} file.")
        version, data = envelope.get("version"), envelope.get("data")
        if type(version) is int and version > self.version:
            raise TooNew(f"{path} is from a newer Harena. Update the game to open it.")
        if type(version) is not int or version < 1 or not isinstance(data, dict):
            raise StorageError(f"{path} is damaged: it has no version or no data.")
        if self.sealed and envelope.get("checksum") != _checksum(data):
            raise StorageError(f"{path} has been edited or damaged: its checksum is wrong.")
        for upgrade in self.upgrades[version - 1 :]:
            data = upgrade(data)
        return data

    def recover(self, path: Path) -> tuple[Data, str]:
        """The file or, failing that, its backup, with a sentence that says so."""
        try:
            return self.read(path), ""
        except TooNew:
            raise
        except StorageError as damage:
            try:
                data = self.read(backup_of(path))
            except StorageError:
                raise damage from None
            # With no file at all, the game was stopped between the two renames of a write.
            return data, f"{damage} Its backup was opened instead." if path.exists() else ""

    def _parse(self, path: Path) -> object:
        try:
            with retried(lambda: gzip.open(path) if self.packed else path.open("rb")) as file:
                content = file.read(LARGEST + 1)
            if len(content) > LARGEST:
                raise StorageError(f"{path} is too large: {self._limit}.")
            return json.loads(content)
        except (ValueError, EOFError, RecursionError, zlib.error, gzip.BadGzipFile) as error:
            raise StorageError(
                f"{path} is cut short, damaged, or not a Harena {self.kind} file."
            ) from error
        except OSError as error:
            raise StorageError(f"{path} cannot be read: {error.strerror}.") from error


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def is_stored(path: Path) -> bool:
    # Path.exists would raise for a folder that may not be read.
    return any(map(os.path.exists, (path, backup_of(path))))


def _checksum(data: Data) -> str:
    return sha256(json.dumps(data, separators=(",", ":")).encode()).hexdigest()


def write_whole(path: Path, content: bytes) -> None:
    """All or nothing, with the old file kept as a backup. Raises OSError."""
    with suppress(FileExistsError):  # a file in the folder's place: the write says that better
        path.parent.mkdir(parents=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".tmp")
    fresh = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        # A backup that is held open must not cost the save.
        with suppress(FileNotFoundError, PermissionError):
            move(path, backup_of(path))
        move(fresh, path)
    finally:
        remove(fresh)
