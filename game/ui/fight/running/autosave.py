"""Keeps a fight from being lost: a save after each decision, and a replay at the end."""

from collections.abc import Callable, Iterator

from game.content.tables import Tables
from game.engine.questions import Fought
from game.engine.recording import Recording
from game.engine.rules import Round
from game.engine.setup import Setup
from game.engine.snapshot import dump
from game.storage import replays, saves
from game.storage.files import StorageError
from game.storage.slots import FIGHT, Slot
from game.storage.transcript import Transcript
from game.ui.app import App
from game.ui.fight.running.runner import Runner


class Autosave:
    """A quick fight's. Its slot is made at the first decision of a person, and goes at the end."""

    group: replays.Group = "recent"
    in_career = False

    def __init__(self, app: "App", tables: Tables, slot: Slot | None = None) -> None:
        self.app, self.tables, self.slot = app, tables, slot
        self._failed = self._finished = False
        self._transcript: Transcript | None = None

    @property
    def idle(self) -> bool:
        return self.slot is None or self.slot.idle

    def wait(self) -> None:
        """Until the last decision is on disk, so that a crash can lose no more than the next."""
        if self.slot:
            self.slot.wait()

    def decided(self, runner: Runner, by_a_person: bool) -> None:
        setup = runner.setup
        if self.slot is None and by_a_person and not self._failed:
            try:
                self.slot = Slot.create(setup, self.tables)
            except StorageError as error:
                self._failed = True
                self.app.gui.notify(f"{error} This fight will not be saved.")
        if self.slot:
            progress, world = runner.progress(), runner.match.world
            status = f"{world.rules.round_name} {world.fact(Round).number}"
            about = {"status": status, "over": False, "setup": dump(setup)}
            self.slot.write(FIGHT, lambda: {**about, **progress.dump()})
            self.app.show_trouble(self.slot)

    def transcribe(self, runner: Runner) -> Iterator[None]:
        """In small steps, for spare time, so that little of the replay is left for the end."""
        match = runner.match
        if not self._finished:
            if not (self._transcript and self._transcript.origin is match.origin):
                self._transcript = Transcript(match.origin)
                yield
            yield from self._transcript.follow(match.record)

    def retable(self, setup: Setup, tables: Tables) -> None:
        self.tables = tables
        if self.slot:
            self.slot.carry(setup, tables)

    def finished(self, runner: Runner) -> None:
        self._finished = True
        match, name = runner.match, runner.progress().replay
        recording = Recording(match.origin, tuple(match.record))
        begun, self._transcript = self._transcript, None  # it is the other thread's from here
        self.app.in_background(
            lambda: replays.keep(self.group, name, self.tables, recording, begun)
        )
        self.discard()

    def discard(self) -> None:
        """The save goes, but only after any replay that is still to be written."""
        if self.slot:
            self.app.in_background(self.slot.delete)
        self.slot = None

    def abandon(self) -> None:
        """The save goes where deleted ones do, so that it can be brought back."""
        if slot := self.slot:
            self.slot = None
            slot.close()
            self.app.in_background(lambda: saves.delete(slot.folder))

    def close(self, runner: Runner) -> None:
        if self.slot:
            self.decided(runner, by_a_person=False)  # standing orders may have changed
            self.slot.close()


class BoutAutosave(Autosave):
    """A career's bout is saved in the career's slot, and reports to it when the player moves on."""

    group: replays.Group = "careers"
    in_career = True

    def __init__(
        self, app: "App", tables: Tables, slot: Slot, report: Callable[[Fought], None]
    ) -> None:
        super().__init__(app, tables, slot)
        self._report = report

    def discard(self) -> None:
        """The slot is the career's, and outlasts the bout."""

    def close(self, runner: Runner) -> None:
        if runner.match.result:
            if not self._finished:  # it was left during the last blow
                self.finished(runner)
            self._report(Fought(runner.match.world, runner.progress().replay))
        else:
            self.decided(runner, by_a_person=False)


class NoAutosave(Autosave):
    """For a fight that is fought only to learn or to try something."""

    def __init__(self, app: "App", tables: Tables, with_replay: bool) -> None:
        super().__init__(app, tables)
        self._with_replay = with_replay

    def decided(self, runner: Runner, by_a_person: bool) -> None:
        pass

    def finished(self, runner: Runner) -> None:
        if self._with_replay:
            super().finished(runner)
