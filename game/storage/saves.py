"""The saves in the user's folder, as they are listed."""

from dataclasses import dataclass
from pathlib import Path

from game.careers.registry import GAMES
from game.engine.setup import Setup
from game.engine.snapshot import load
from game.storage.carrying import understanding
from game.storage.files import StorageError, backup_of, is_stored
from game.storage.home import home
from game.storage.slots import CAREER, FIGHT, START, Slot, path_of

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
    found = []
    for folder in (home() / "saves").glob("*/"):
        if any(is_stored(path_of(folder, part)) for part in (CAREER, FIGHT)):
            found.append((folder, folder.stat().st_mtime))
    return sorted(found, key=lambda each: (each[1], each[0]), reverse=True)


def every_word() -> str:
    """The text of all the saves, damaged or not, to look for the names of replays in."""
    paths = [path_of(folder, part) for folder, _ in saves() for part in (CAREER, FIGHT)]
    files = [each for path in paths for each in (path, backup_of(path)) if each.exists()]
    return "".join(each.read_text("utf-8", "replace") for each in files)


def roll_call(setup: Setup) -> str:
    """The seats' names, or as many as make one line."""
    names = [seat.name for seat in setup.seats]
    shown = [name for n, name in enumerate(names) if len(", ".join(names[: n + 1])) <= _LINE]
    others = len(names) - len(shown)
    return ", ".join(shown) + f" and {others} more" * bool(others)


def summarise(folder: Path, saved: float) -> Summary:
    """Never raises: one damaged save must not hide the others."""
    try:
        with understanding(folder):
            start, _ = START.recover(path_of(folder, START))
            part = CAREER if is_stored(path_of(folder, CAREER)) else FIGHT
            progress, _ = part.recover(path_of(folder, part))
            setup = load(start["setup"], Setup)
            players = roll_call(setup)
            about = str(start["name"]), GAMES[setup.mode].name, players, str(progress["status"])
            return Summary(folder, saved, *about, bool(progress["over"]), game_id=setup.mode)
    except StorageError as error:
        return Summary(folder, saved, trouble=str(error))
