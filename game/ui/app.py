"""The stack of screens, and what they share."""

import gc
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter
from typing import Any, Protocol, TypeVar

import pygame

from game.bots.background_thinking import Thinker
from game.content.tables import Tables
from game.engine.setup import Setup
from game.storage.files import Format, StorageError
from game.storage.kept_files import Kept
from game.storage.mods import ModList
from game.ui import theme
from game.ui.settings import SETTINGS, Settings
from game.ui.sound import Sound
from game.ui.widgets.bindings import Command, Keys
from game.ui.widgets.digits import Digits
from game.ui.widgets.gui import Gui

T = TypeVar("T")

# Seconds. A step of work ahead is begun only within so long of the first, and of the frame's start.
_AHEAD_A_FRAME, _SPARE_UNTIL = 0.002, 0.009
_DONE = object()


class Screen(ABC):
    moving = False  # whether it changes with no input; if not, the window sleeps
    has_music = True  # the theme plays wherever nobody is fighting
    holds_much = False  # whether to collect its garbage as soon as it is closed
    shows_mod_trouble = False  # if not, a banner over it does
    liveries: tuple[int, ...] = ()  # whose colour each seat wears, in the fight that it shows
    sides: tuple[int, ...] = ()  # of each seat in that fight

    def __init__(self, app: "App") -> None:
        self.app = app
        self.digits: defaultdict[Hashable, Digits] = defaultdict(Digits)

    def wear(self, setup: Setup) -> None:
        self.liveries, self.sides = setup.liveries, setup.sides

    @abstractmethod
    def frame(self, gui: Gui) -> None:
        """Draws the whole screen, and acts on this frame's input."""

    def take_input(self, gui: Gui) -> None:  # noqa: B027
        """Sees this frame's input before the focus moves on it."""

    def poll(self) -> bool:
        """Takes in work done elsewhere, even while the window sleeps. Gives whether to redraw."""
        return False

    def work_ahead(self) -> Iterator[object]:
        """Fills caches that later frames will read, in steps of a few milliseconds."""
        return iter(())

    def excitement(self) -> float | None:
        """How loud the crowd is, from 0 to 1. None is silence."""
        return None

    def objects_to_quitting(self) -> bool:
        """The window is being closed. A screen with unsaved work asks first, and says so."""
        return False

    def shown(self) -> None:  # noqa: B027
        """It has come to the top of the stack, for the first time or again."""

    def close(self) -> None:  # noqa: B027
        """It has left the stack for good."""


class HasTrouble(Protocol):
    trouble: str


class App:
    def __init__(self, mod_list: ModList, thinker: Thinker, gui: Gui | None = None) -> None:
        pygame.font.init()
        self.mod_list, self.thinker = mod_list, thinker
        self.gui = gui or Gui(pygame.Surface((1, 1)), Sound())
        self.sound = self.gui.sound
        self.screens: list[Screen] = []
        self.trouble = ""
        self._has_garbage = False
        self._kept: dict[str, Kept[Any]] = {}
        self._file_worker = ThreadPoolExecutor(1)
        self._last_job: Future[None] | None = None
        # The field for which SDL's text input is on. SDL starts with it on, for no field.
        self._text_input: pygame.Rect | None = pygame.Rect()
        self.settings = self.kept(SETTINGS, Settings)
        self.gui.input.keys = Keys(self.settings.keys)

    @property
    def tables(self) -> Tables:
        return self.mod_list.tables

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self.gui.forget()
        screen.shown()

    def back(self, screens: int = 1) -> None:
        for _ in range(screens):
            self._has_garbage |= self.screen.holds_much
            self.screens.pop().close()
        self.gui.forget()
        if self.screens:
            self.screen.shown()

    def quit(self) -> None:
        self.back(len(self.screens))

    def close(self) -> None:
        """Returns once all that must be kept is on disk."""
        self.quit()
        self.poll_files()
        self._file_worker.shutdown()
        self.mod_list.close()
        self.thinker.close()

    def kept(self, form: Format, kind: type[T]) -> T:
        """A dataclass that lasts between runs. Change it, and it is saved."""
        if form.kind not in self._kept:
            self._kept[form.kind] = Kept(form, kind)
        value: T = self._kept[form.kind].value
        return value

    def in_background(self, job: Callable[[], None]) -> None:
        """Does slow work on files in the background, in the order given."""

        def work() -> None:
            try:
                job()
            except (StorageError, OSError) as error:
                self.trouble = str(error)

        self._last_job = self._file_worker.submit(work)

    def files_are_written(self, patience: float = 0) -> bool:
        """Waits for up to `patience` seconds."""
        return not self._last_job or bool(wait([self._last_job], patience).done)

    def wait_for_files(self) -> None:
        if self._last_job:
            self._last_job.result()

    @contextmanager
    def refusing(self, *errors: type[Exception]) -> Iterator[None]:
        """If one of these errors stops what is done inside, the player is told why."""
        try:
            yield
        except errors as error:
            self.gui.refuse(str(error))

    def show_trouble(self, source: HasTrouble) -> bool:
        trouble, source.trouble = source.trouble, ""
        self.gui.notify(trouble)
        return bool(trouble)

    def poll_files(self) -> bool:
        """Saves what has changed, and reloads changed mods. Gives whether there is news to show."""
        for kept in self._kept.values():
            kept.save()
        sources: list[HasTrouble] = [self, *self._kept.values()]
        news = sum(map(self.show_trouble, sources))
        if reloaded := self.mod_list.poll():
            self.gui.drawn.clear()  # a mod's pictures may have changed
            self.gui.notify("" if self.mod_list.trouble else "The tables have been reloaded.")
        polled = bool(self.screens) and self.screen.poll()
        return bool(news or reloaded or polled)

    def frame(
        self, surface: pygame.Surface, events: Sequence[pygame.Event], elapsed: float
    ) -> None:
        screen = self.screen
        settings, gui = self.settings, self.gui
        self.sound.volume, self.sound.crowd_volume = settings.volume, settings.crowd_volume
        gui.text_size, gui.still = settings.text_size, settings.reduced_motion
        for event in events:
            if event.type == pygame.DROPFILE:
                with self.refusing(StorageError):
                    gui.notify(self.mod_list.install(Path(event.file)))
        gui.digits = screen.digits
        gui.start_frame(surface, events, elapsed, screen.take_input)
        if gui.input.take(Command.FULL_SCREEN):
            settings.full_screen = not settings.full_screen
        with theme.wearing(screen.liveries, screen.sides):
            screen.frame(self.gui)
        if self.mod_list.trouble and not screen.shows_mod_trouble:
            self.gui.warn(self.mod_list.trouble)
        self.gui.end_frame()
        self._follow_the_caret()
        if self.screens[-1:] != [screen]:
            self.gui.focus.hotspots = []  # what the old screen drew after it was left

    def use_spare_time(self, began: float) -> None:
        """After a frame, which `began` at this time by `perf_counter`."""
        if self._has_garbage:  # left alone, many fights would pile up, and then stall one
            self._has_garbage = False
            gc.collect()
        self.work_ahead(min(perf_counter() + _AHEAD_A_FRAME, began + _SPARE_UNTIL))

    def work_ahead(self, until: float) -> None:
        for screen in self.screens[-1:]:
            with theme.wearing(screen.liveries, screen.sides):
                steps = screen.work_ahead()
                while perf_counter() < until and next(steps, _DONE) is not _DONE:
                    pass

    def _follow_the_caret(self) -> None:
        """While text input is on, an input method swallows the game's keys."""
        gui = self.gui
        field = None if gui.editing is None else gui.pixels(gui.field_area)
        if field == self._text_input:
            return
        self._text_input = field
        if field is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.set_text_input_rect([round(side / gui.input.mouse_scale) for side in field])
            pygame.key.start_text_input()

    def music_volume(self) -> float:
        return self.settings.music_volume if all(screen.has_music for screen in self.screens) else 0
