"""A slot is the folder of one save: a quick fight, or a career with the bout that it is in."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

from filelock import FileLock, Timeout

from game.content.tables import Tables
from game.engine.setup import Setup
from game.engine.snapshot import dump, load
from game.storage.files import Data, Format, StorageError, backup_of, is_stored
from game.storage.home import home
from game.storage.retrying import move, remove
from game.storage.stored_tables import pack_tables, refusing_bad_data, unpack_tables

# What a slot starts with is written once. A decision rewrites only the part that it is in.
START, CAREER, FIGHT = Format("save"), Format("career"), Format("fight")
_PARTS = START, CAREER, FIGHT

_LOCK = ".lock"

OPEN: list["Slot"] = []  # in this process, oldest first, so that a crash can close them


def stamp() -> str:
    """A file name that sorts by age. No text of the user's ever goes into one."""
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{token_hex(3)}"


def path_of(folder: Path, part: Format) -> Path:
    return folder / f"{part.kind}.json"


class Slot:
    """Open in one window at a time. It writes in the background, one file after another."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.trouble = ""  # for the player to be told
        self._writer = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None
        self._unwritten: dict[Format, Callable[[], Data]] = {}  # only the writer touches it
        self._lock = FileLock(folder / _LOCK, timeout=0, thread_local=False)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
            for unfinished in folder.glob(".*.tmp"):
                with suppress(OSError):  # it does no harm, and goes the next time
                    remove(unfinished)
        except Timeout:
            raise StorageError("That save is open in another window.") from None
        except OSError as error:
            raise StorageError(f"{folder} cannot be used: {error.strerror}.") from error
        OPEN.append(self)

    @classmethod
    def create(cls, setup: Setup, tables: Tables) -> "Slot":
        slot = cls(home() / "saves" / stamp())
        slot.carry(setup, tables)
        return slot

    @property
    def idle(self) -> bool:
        return self._writing is None or self._writing.done()

    def carry(self, setup: Setup, tables: Tables) -> None:
        self.write(
            START,
            lambda: {"name": "", "setup": dump(setup), "tables": pack_tables(tables, setup.mode)},
        )

    def start(self) -> tuple[Setup, Tables]:
        data = self.read(START)
        with refusing_bad_data(self.path(START)):
            return load(data["setup"], Setup), unpack_tables(data["tables"])

    def path(self, part: Format) -> Path:
        return path_of(self.folder, part)

    def has(self, part: Format) -> bool:
        self.wait()
        return is_stored(self.path(part))

    def read(self, part: Format) -> Data:
        self.wait()
        data, note = part.recover(self.path(part))
        self.trouble = note or self.trouble
        if note:  # or the next write would make the damaged file the backup
            self._set_aside(self.path(part))
        return data

    def give_up(self, part: Format) -> None:
        """Goes on without a part that cannot be read. Its files stay, under other names."""
        for path in (self.path(part), backup_of(self.path(part))):
            if path.exists():
                self._set_aside(path)

    def _set_aside(self, path: Path) -> None:
        try:
            move(path, path.with_name(f"{path.name}.damaged"))
        except OSError as error:
            raise StorageError(f"{path} could not be moved: {error.strerror}.") from error

    def write(self, part: Format, make: Callable[[], Data]) -> None:
        """`make` runs on another thread, so it may only read what no longer changes."""

        def work() -> None:
            self._unwritten[part] = make
            try:
                # A part makes no sense without those before it, so any that failed go first.
                for pending in _PARTS:
                    if pending in self._unwritten:
                        pending.write(self.path(pending), self._unwritten[pending]())
                        del self._unwritten[pending]
            except StorageError as error:
                self.trouble = f"{error} The last good save is kept."

        self._writing = self._writer.submit(work)

    def wait(self) -> None:
        if self._writing:
            self._writing.result()

    def copy(self, name: str) -> Path:
        """With a name, the copy is a named save, which playing never changes."""
        folder = self.folder.with_name(stamp())
        # The copy's fight may end differently, and must not write over this one's replay.
        changes: dict[Format, Data] = {START: {"name": name}, FIGHT: {"replay": stamp()}}
        self.wait()
        if self._unwritten:
            raise StorageError(f"{self.folder} could not be saved, so there is nothing to copy.")
        try:
            for part in filter(self.has, _PARTS):
                part.write(path_of(folder, part), self.read(part) | changes.get(part, {}))
        except StorageError:
            with suppress(OSError):
                remove(folder)
            raise
        return folder

    def close(self) -> None:
        self._writer.shutdown()
        self._lock.release()
        with suppress(ValueError):
            OPEN.remove(self)

    def delete(self) -> None:
        """For good. Raises OSError."""
        try:
            self.wait()
            for part in reversed(_PARTS):
                for path in (backup_of(self.path(part)), self.path(part)):
                    remove(path)
        finally:
            self.close()
        with suppress(OSError):  # with no parts, the folder is no save
            remove(self.folder)
