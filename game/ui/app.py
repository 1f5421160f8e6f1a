"""The stack of screens, and what they share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

import pygame

from game.bots.thinker import Thinker
from game.content.tables import Tables
from game.storage.keeping import Kept
from game.ui.settings import SETTINGS, Settings
from game.ui.sound import Sound
from game.ui.widgets.gui import Gui

_LONGEST_STEP = 0.05  # seconds; after a hitch, animation goes on from where it was


class Screen(ABC):
    moving = False  # whether it changes with no input; if not, the window sleeps

    def __init__(self, app: "App") -> None:
        self.app = app

    @abstractmethod
    def frame(self, gui: Gui) -> None:
        """Draws the whole screen, and acts on this frame's input."""

    def excitement(self) -> float | None:
        """How loud the crowd is, from 0 to 1. None is silence."""
        return None


class App:
    def __init__(self, tables: Tables, thinker: Thinker) -> None:
        pygame.font.init()
        self.tables, self.thinker = tables, thinker
        self._kept_settings = Kept(SETTINGS, Settings)
        self.settings, self.sound = self._kept_settings.value, Sound()
        self.gui = Gui(pygame.Surface((1, 1)), self.sound)
        self.screens: list[Screen] = []

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self.gui.forget()

    def back(self, screens: int = 1) -> None:
        del self.screens[-screens:]
        self.gui.forget()

    def keep_up(self) -> bool:
        """Looks after the user's folder. Gives whether there is something new to show."""
        self._kept_settings.save()
        if trouble := self._kept_settings.trouble:
            self._kept_settings.trouble = ""
            self.gui.notify(trouble)
        return bool(trouble)

    def quit(self) -> None:
        self.screens.clear()

    def frame(
        self, surface: pygame.Surface, events: Iterable[pygame.Event], elapsed: float
    ) -> None:
        screen = self.screen
        self.sound.volume = self.settings.volume
        self.gui.start_frame(surface, events, min(elapsed, _LONGEST_STEP))
        screen.frame(self.gui)
        self.gui.end_frame()
        self.sound.crowd(screen.excitement())
