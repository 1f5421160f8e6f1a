"""After an unexpected error: a report, and a way back into the game that it stopped."""

import platform
import secrets
import shutil
import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.metadata import version
from pathlib import Path

from game.board.physics import solve
from game.careers.registry import GAMES
from game.content.tables import Tables
from game.engine.dice import Rng
from game.engine.recording import Recording
from game.engine.rules import Round
from game.engine.setup import Setup
from game.engine.snapshot import load
from game.storage import replays
from game.storage.files import Data, Format, StorageError
from game.storage.home import home
from game.storage.progress import Progress
from game.storage.recordings import unpack_recording
from game.storage.slots import CAREER, FIGHT, OPEN, Slot, stamp


def close_saves() -> Path | None:
    """Closes every open save as it stands. Gives the folder of the one in play."""
    slots = list(OPEN)
    for slot in slots:
        slot.close()
    return slots[-1].folder if slots else None


def write_report(error: Exception, save: Path | None) -> Path:
    """A folder with the error, a copy of the save, and the fight's replay. Raises OSError."""
    folder = home() / "reports" / stamp()
    folder.mkdir(parents=True)
    about = f"Harena {version('harena')}, Python {platform.python_version()}, {platform.platform()}"
    words = [about, "\n\n", *traceback.format_exception(error)]
    if save:
        shutil.copytree(save, folder / "save", ignore=shutil.ignore_patterns(".*"))
        try:
            with _opened(save) as (_, part, _, tables, recording):
                if part is FIGHT:
                    sound, _ = _playable(recording)
                    replays.write(folder / f"replay{replays.SUFFIX}", tables, [sound])
        except Exception as second:  # the same fault may well strike again
            words.append(f"\nNo replay could be written: {second!r}\n")
    (folder / "report.txt").write_text("".join(words), encoding="utf-8", errors="replace")
    return folder


def rewind(save: Path) -> None:
    """Takes a save back to the start of its round, with fresh dice. Raises StorageError."""
    with _opened(save) as (slot, part, data, _, recording):
        _, round_start = _playable(recording)
        match = round_start.play(solve, Rng(secrets.randbits(62)))
        before = Progress(
            round_start, match.rng, replay=data["replay"], taken_over=data["taken_over"]
        )
        # The bots get new random numbers too, or they would walk into the same fault.
        progress = before.at(match, secrets.randbits(31), whole=part is FIGHT)
        part.write(slot.path(part), {**data, **progress.dump(), "orders": data["orders"]})


@contextmanager
def _opened(save: Path) -> Iterator[tuple[Slot, Format, Data, Tables, Recording]]:
    """The part of the save that was last played: a fight, or a career between its bouts."""
    with closing(Slot(save)) as slot:
        parts = [part for part in (FIGHT, CAREER) if slot.path(part).exists()]
        if not parts:
            raise StorageError("Nothing had been saved yet.")
        part = max(parts, key=lambda part: slot.path(part).stat().st_mtime_ns)
        (setup, tables), data = slot.start(), slot.read(part)
        setup = load(data["setup"], Setup) if part is FIGHT else setup
        rules = GAMES[setup.mode].rules(tables, setup)
        yield slot, part, data, tables, unpack_recording(data["whole"] or data["latest"], rules)


def _playable(recording: Recording) -> tuple[Recording, Recording]:
    """As much as can be played with no error, and that much up to the start of its last round."""
    match = Recording(recording.origin).play(solve, Rng(0))
    round_, start, played = match.checkpoint.fact(Round), 0, 0
    for answer in recording.answers:
        try:
            match.answer(answer)
        except Exception:  # finding where the fault strikes is the point
            break
        played += 1
        if match.checkpoint.fact(Round) != round_:
            round_, start = match.checkpoint.fact(Round), played
    origin, answers = recording
    return Recording(origin, answers[:played]), Recording(origin, answers[:start])
