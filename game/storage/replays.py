"""Replays: one file that holds a fight's answers, and its events and scenes to watch."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Any, Literal, get_args

from game.board.physics import solve
from game.content.tables import Tables
from game.engine.dice import Luck
from game.engine.events import Event
from game.engine.recording import Diverged, Recording
from game.engine.rules import Rules
from game.engine.scene import Beat
from game.engine.setup import Setup
from game.engine.snapshot import dump, dump_recording, load, load_recording
from game.engine.world import World
from game.modes.registry import MODES
from game.storage.beats import Packer, unpack
from game.storage.carrying import pack_tables, understanding, unpack_tables
from game.storage.files import Data, Format, StorageError, backup_of
from game.storage.home import home

REPLAY = Format("replay", packed=True)
SUFFIX = ".harena"
MOST_RECENT = 100

Rack = Literal["recent", "pinned", "careers"]  # only the recent ones are ever cleared out


def _rerun(recording: Recording) -> tuple[list[Beat], Any]:
    rules: Rules = recording.origin.rules
    beats: list[Beat] = []

    def hear(event: Event, world: World[Any]) -> None:
        beats.append(Beat(event, rules.scene(rules.veil(world, None))))

    return beats, recording.play(solve, Luck(0), hear).result


def write(path: Path, tables: Tables, recordings: Sequence[Recording]) -> None:
    fights = []
    for recording in recordings:
        setup, packer = recording.origin.rules.setup, Packer()
        beats, result = _rerun(recording)
        for beat in beats:
            packer.add(beat)
        about = {"setup": dump(setup), "headline": result.headline if result else "Unfinished"}
        fights.append({**about, **dump_recording(recording), **packer.packed()})
    REPLAY.write(path, {"tables": pack_tables(tables, setup.mode), "fights": fights})
    backup_of(path).unlink(missing_ok=True)


@dataclass(frozen=True)
class Replay:
    """One fight of a replay file."""

    path: Path
    setup: Setup
    headline: str
    _data: Data
    _tables: Data

    def beats(self) -> list[Beat]:
        """All that watching needs. No rule is run."""
        with understanding(self.path):
            beats = unpack(self._data)
            assert beats
            return beats

    def recording(self) -> tuple[Tables, Recording]:
        with understanding(self.path):
            tables = unpack_tables(self._tables)
            return tables, load_recording(
                self._data, MODES[self.setup.mode].rules(tables, self.setup)
            )

    def verify(self) -> None:
        """Raises StorageError at the first way in which today's rules play it differently."""
        try:
            with understanding(self.path):
                again, _ = _rerun(self.recording()[1])
        except Diverged as difference:
            raise StorageError(f"{self.path} differs from the rules: {difference}.") from None
        for number, (then, now) in enumerate(zip_longest(self.beats(), again), 1):
            if then != now:
                what = (
                    "event"
                    if not (then and now) or then.event != now.event
                    else "scene after event"
                )
                raise StorageError(f"{self.path} differs from the rules at the {what} {number}.")

    def up_to(self, events: int) -> tuple[Tables, Recording, int]:
        """The fight up to the first Choice after so many events, and the seat that has it."""
        tables, recording = self.recording()
        heard: list[Event] = []
        match = Recording(recording.origin).play(
            solve, Luck(0), lambda event, world: heard.append(event)
        )
        self.verify()
        for answer in recording.answers:
            if match.choice and len(heard) >= events:
                return tables, Recording(recording.origin, tuple(match.record)), match.choice.seat
            match.answer(answer)
        raise StorageError("The fight is decided by then. Go back a little.")


def read(path: Path) -> list[Replay]:
    data = REPLAY.read(path)
    with understanding(path):
        assert data["fights"]
        return [
            Replay(path, load(fight["setup"], Setup), str(fight["headline"]), fight, data["tables"])
            for fight in data["fights"]
        ]


def path_on(rack: Rack, name: str) -> Path:
    return home() / "replays" / rack / f"{name}{SUFFIX}"


def on_racks(*racks: Rack) -> list[Path]:
    """Newest first."""
    paths = [path for rack in racks for path in (home() / "replays" / rack).glob(f"*{SUFFIX}")]
    return sorted(paths, key=lambda path: path.name, reverse=True)


def find(name: str) -> Path:
    for path in on_racks(*get_args(Rack)):
        if path.stem == name:
            return path
    raise StorageError("That replay is no longer in the replays folder.")


def keep(rack: Rack, name: str, tables: Tables, recording: Recording) -> None:
    write(path_on(rack, name), tables, [recording])
    for stale in on_racks("recent")[MOST_RECENT:]:
        stale.unlink(missing_ok=True)


def is_pinned(path: Path) -> bool:
    return path.parent.name == "pinned"


def toggle_pin(path: Path) -> None:
    moved = path_on("recent" if is_pinned(path) else "pinned", path.stem)
    try:
        moved.parent.mkdir(exist_ok=True)
        path.replace(moved)
    except OSError as error:
        raise StorageError(f"{path} could not be moved: {error.strerror}.") from error
