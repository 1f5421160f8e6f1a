"""The saves in the user's folder, as they are listed."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.careers.registry import GAMES
from game.engine.setup import Setup
from game.engine.snapshot import load
from game.storage.files import StorageError, backup_of, is_stored
from game.storage.home import home
from game.storage.retrying import move, remove
from game.storage.slots import CAREER, FIGHT, START, Slot, path_of, stamp
from game.storage.stored_tables import refusing_bad_data

MOST_DELETED = 20  # that can still be brought back
_LINE = 56  # characters


@dataclass(frozen=True)
class Summary:
    folder: Path
    saved: float  # seconds since the epoch
    name: str = ""  # empty for an autosave
    game: str = ""
    players: str = ""
    status: str = ""
    over: bool = False
    trouble: str = ""
    game_id: str = ""

    def open(self) -> Slot:
        """A named save is played on in a copy, so that it can be loaded again."""
        if self.trouble:
            raise StorageError(self.trouble)
        slot = Slot(self.folder)
        if not self.name:
            return slot
        try:
            return Slot(slot.copy(""))
        finally:
            slot.close()


def saves() -> list[tuple[Path, float]]:
    """Each save's folder and when it was last written, newest first."""
    return _saves_in("saves")


def deleted_saves() -> list[tuple[Path, float]]:
    """Each one's folder and when it was deleted, newest first."""
    return _saves_in("deleted")


def _saves_in(place: str) -> list[tuple[Path, float]]:
    found = []
    for folder in (home() / place).glob("*/"):
        if any(is_stored(path_of(folder, part)) for part in (CAREER, FIGHT)):
            found.append((folder, folder.stat().st_mtime))
    return sorted(found, key=lambda save: (save[1], save[0]), reverse=True)


def delete(folder: Path) -> None:
    """It can be brought back, until too many more are deleted. Raises StorageError."""
    Slot(folder).close()  # which refuses a save that another window has open
    _move_to("deleted", folder)
    for stale, _ in deleted_saves()[MOST_DELETED:]:
        with suppress(OSError):  # it goes the next time
            remove(stale)


def bring_back(folder: Path) -> None:
    """Raises StorageError."""
    _move_to("saves", folder)


def _move_to(place: str, folder: Path) -> None:
    moved = home() / place / stamp()
    try:
        moved.parent.mkdir(exist_ok=True)
        os.utime(folder)
        move(folder, moved)
    except OSError as error:
        raise StorageError(f"{folder} could not be moved: {error.strerror}.") from error


def text_of_saves() -> str:
    """The text of all the saves, even damaged or deleted, to look for the names of replays in."""
    folders = [folder for folder, _ in (*saves(), *deleted_saves())]
    parts = [path_of(folder, part) for folder in folders for part in (CAREER, FIGHT)]
    files = [path for part in parts for path in (part, backup_of(part)) if path.exists()]
    return "".join(path.read_text("utf-8", "replace") for path in files)


def seat_names(setup: Setup) -> str:
    """The seats' names, or as many as make one line."""
    names = [seat.name for seat in setup.seats]
    shown = [name for n, name in enumerate(names) if len(", ".join(names[: n + 1])) <= _LINE]
    others = len(names) - len(shown)
    return ", ".join(shown) + (f" and {others} more" if others else "")


def summarise(folder: Path, saved: float) -> Summary:
    """Never raises: one damaged save must not hide the others."""
    try:
        with refusing_bad_data(folder):
            start, _ = START.recover(path_of(folder, START))
            part = CAREER if is_stored(path_of(folder, CAREER)) else FIGHT
            progress, _ = part.recover(path_of(folder, part))
            setup = load(start["setup"], Setup)
            players = seat_names(setup)
            about = str(start["name"]), GAMES[setup.mode].name, players, str(progress["status"])
            return Summary(folder, saved, *about, bool(progress["over"]), game_id=setup.mode)
    except StorageError as error:
        return Summary(folder, saved, trouble=str(error))
