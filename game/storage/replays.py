"""Replays: one file that holds a fight's answers, and its events and scenes to watch."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import zip_longest
from operator import itemgetter
from pathlib import Path
from typing import Any, Literal, get_args

from game.board.physics import solve
from game.content.tables import Tables
from game.engine.body import Fighter, name_of
from game.engine.bounds import check_figures
from game.engine.dice import Rng
from game.engine.events import Announced
from game.engine.match import Match
from game.engine.questions import Illegal
from game.engine.recording import Diverged, Recording
from game.engine.rules import Round, Rules
from game.engine.scene import Beat
from game.engine.setup import Setup
from game.engine.snapshot import load
from game.engine.world import Entity, Event, World
from game.modes.registry import MODES
from game.modes.starting import dice_for
from game.storage.beats import agree, as_stored, unpack
from game.storage.files import Data, Format, StorageError, backup_of
from game.storage.home import home
from game.storage.recordings import unpack_recording
from game.storage.retrying import move, remove
from game.storage.saves import text_of_saves
from game.storage.stored_tables import pack_tables, refusing_bad_data, unpack_tables
from game.storage.transcript import UNFINISHED, Transcript

REPLAY = Format("replay", packed=True)
SUFFIX = ".harena"
MOST_RECENT = 100

Group = Literal["recent", "pinned", "careers"]  # only the recent ones are ever cleared out


def _rerun(recording: Recording) -> tuple[list[Beat], str]:
    """The beats and the headline."""
    rules: Rules = recording.origin.rules
    beats: list[Beat] = []

    def hear(event: Event, world: World[Any]) -> None:
        beats.append(Beat(event, rules.public_scene(world)))

    result = recording.play(solve, Rng(0), hear).result
    return beats, result.headline if result else UNFINISHED


def _follows_its_seed(recording: Recording) -> bool:
    """Not so a fight that was taken over, rewound, or resumed under other rules."""
    return recording.is_rolled_by(solve, dice_for(recording.origin.rules.setup.seed))


def _follows_its_setup(recording: Recording) -> bool:
    """Whether the fighters who step out are those of the set-up."""
    rules: Rules = recording.origin.rules
    worlds = recording.origin, rules.begin()
    untouched = recording.origin.fact(Round) == worlds[1].fact(Round)

    def line_up(world: World[Any]) -> list[object]:
        figures = rules.public_scene(world).figures
        equipped = [(figure.entity, figure.outfit, figure.profile) for figure in figures]
        seated = [
            (fighter, name_of(world, entity))
            for entity, fighter in world[Fighter].items()
            if entity in worlds[1][Fighter]
        ]
        return [seated, sorted(equipped, key=itemgetter(0)) if untouched else None]

    return line_up(worlds[0]) == line_up(worlds[1])


def _is_as_stored(stored: Data, then: Beat, now: Event) -> bool:
    """Older replays hold as plain words what is now an event of its own."""
    if not isinstance(then.event, Announced):
        return agree(stored, then.event, now)
    return then.event == Announced(now.who, now.line(then.scene.names.__getitem__), now.caption())


def write(
    path: Path, tables: Tables, recordings: Sequence[Recording], begun: Transcript | None = None
) -> None:
    """`begun` is a transcript that has already followed one of the fights."""
    fights = [
        (begun if begun and begun.origin is origin else Transcript(origin)).finish(answers)
        for origin, answers in recordings
    ]
    modes = dict.fromkeys(recording.origin.rules.setup.mode for recording in recordings)
    packed = {name: data for mode in modes for name, data in pack_tables(tables, mode).items()}
    REPLAY.write(path, {"tables": packed, "fights": fights})
    with suppress(OSError):
        remove(backup_of(path))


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
        with refusing_bad_data(self.path):
            beats = unpack(self._data)
            assert beats
            names: dict[Entity, str] = {}
            for event, scene in beats:  # what cannot be told is refused here, not mid-frame
                check_figures(scene)
                names.update(scene.names)
                event.line(names.__getitem__)
                event.caption()
            return beats

    def recording(self) -> tuple[Tables, Recording]:
        with refusing_bad_data(self.path):
            tables = unpack_tables(self._tables)
            return tables, unpack_recording(
                self._data, MODES[self.setup.mode].rules(tables, self.setup)
            )

    def verify(self) -> None:
        """Raises StorageError at the first way in which today's rules play it differently."""
        try:
            with refusing_bad_data(self.path):
                recording = self.recording()[1]
                again, headline = _rerun(recording)
        except Diverged as difference:
            raise StorageError(f"{self.path} differs from the rules: {difference}.") from None
        for number, (then, now) in enumerate(zip_longest(self.beats(), again)):
            if then != now and (what := self._difference(number, then, now)):
                raise StorageError(f"{self.path} differs from the rules at {what} {number + 1}.")
        if headline != self.headline:
            raise StorageError(f"{self.path} has a false headline: the rules give '{headline}'.")
        with refusing_bad_data(self.path):
            if not _follows_its_setup(recording):
                raise StorageError(f"{self.path} has a false set-up: other fighters stepped out.")
            if self._data.get("seeded") and not _follows_its_seed(recording):
                raise StorageError(f"{self.path} has a false seed: it rolls other dice.")

    def _difference(self, number: int, then: Beat | None, now: Beat | None) -> str:
        if not then or not now:
            return "event"
        with refusing_bad_data(self.path):
            event, scene = as_stored(self._data, number)
            if not _is_as_stored(event, then, now.event):
                return "event"
            return "" if agree(scene, then.scene, now.scene) else "the scene after event"

    def up_to(self, events: int) -> tuple[Tables, Recording, int]:
        """The fight up to the first Choice after so many events, and the seat that has it."""
        tables, recording = self.recording()
        heard: list[Event] = []
        watched = self.beats()
        with refusing_bad_data(self.path), suppress(Illegal):
            stored = [beat["event"][1] for beat in self._data["beats"]]
            match = Match(recording.origin, solve, Rng(0), listener=lambda e, _: heard.append(e))
            for answer in recording.answers:
                choice = match.choice
                if choice and not choice.standing and len(heard) >= events:
                    if len(heard) <= len(watched) and all(
                        map(_is_as_stored, stored, watched, heard)
                    ):
                        return tables, Recording(recording.origin, match.record), choice.seat
                    break
                match.answer(answer)
            else:
                raise StorageError("The fight is decided by then. Go back a little.")
        raise StorageError("The rules have changed since this fight, so it can only be watched.")


def read(path: Path) -> list[Replay]:
    data = REPLAY.read(path)
    with refusing_bad_data(path):
        if not data["fights"]:
            raise StorageError(f"{path} holds no fight: all of that game was settled unseen.")
        return [
            Replay(path, load(fight["setup"], Setup), str(fight["headline"]), fight, data["tables"])
            for fight in data["fights"]
        ]


def path_in(group: Group, name: str) -> Path:
    return home() / "replays" / group / f"{name}{SUFFIX}"


def in_groups(*groups: Group) -> list[Path]:
    """Newest first."""
    dated = []
    for group in groups:
        for path in (home() / "replays" / group).glob(f"*{SUFFIX}"):
            with suppress(OSError):  # another window may have just cleared it out
                dated.append((path.stat().st_mtime_ns, path.name, path))
    return [path for _, _, path in sorted(dated, reverse=True)]


def find(name: str) -> Path:
    for path in in_groups(*get_args(Group)):
        if path.stem == name:
            return path
    raise StorageError("That replay is no longer in the replays folder.")


def keep(
    group: Group, name: str, tables: Tables, recording: Recording, begun: Transcript | None = None
) -> None:
    write(path_in(group, name), tables, [recording], begun)
    for stale in in_groups("recent")[MOST_RECENT:]:
        with suppress(OSError):  # it goes with the next one
            remove(stale)


def group_of(path: Path) -> str:
    return path.parent.name


def toggle_pin(path: Path) -> None:
    _move(path, "recent" if group_of(path) == "pinned" else "pinned")


def release_unlinked() -> None:
    """The replays of a career that has been deleted become ordinary ones."""
    linked = text_of_saves()
    for path in in_groups("careers"):
        if path.stem not in linked:
            _move(path, "recent")


def _move(path: Path, group: Group) -> None:
    moved = path_in(group, path.stem)
    try:
        moved.parent.mkdir(exist_ok=True)
        move(path, moved)
    except OSError as error:
        raise StorageError(f"{path} could not be moved: {error.strerror}.") from error
