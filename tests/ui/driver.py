"""Works the real screens through input events alone."""

import os

import pygame

from game.bots.background_thinking import Thinker
from game.careers.registry import GAMES
from game.storage.slots import OPEN
from game.ui.app import App
from game.ui.careers.cards.card import CareerCard
from game.ui.careers.cards.closing import ClosingScreen
from game.ui.modes.registry import fight_screen
from game.ui.screens.title import TitleScreen
from tests.ui.unpainted import UnpaintedApp

FRAME = 0.05


class Unchanging:
    """A ModList that spares each test the loading and watching of the tables."""

    trouble = mods = named = ()

    def __init__(self, tables):
        self.tables = tables

    def poll(self):
        return False

    def reload(self):
        pass

    def close(self):
        pass


class Driver:
    """Starts on the title screen, or with `rules`, in that fight.

    Under pytest its surface stays blank, which is much quicker, unless it is `painted`.
    It waves away a career's cards and closing screen, unless it `reads_cards`.
    """

    reads_cards = False

    def __init__(self, tables, rules=None, size=(1280, 720), mod_list=None, painted=False):
        self.surface = pygame.Surface(size)
        kind = App if painted or "PYTEST_CURRENT_TEST" not in os.environ else UnpaintedApp
        self.app = kind(mod_list or Unchanging(tables), Thinker(apart=False))
        self.app.settings.speed = 20
        self.app.settings.guides_seen += GAMES
        self.app.push(TitleScreen(self.app))
        if rules:
            self.app.push(fight_screen(self.app, rules))
        self.frames()

    @property
    def screen(self):
        return self.app.screen

    @property
    def words(self):
        """All the text of the last frame."""
        return " ".join(line.words for line in self.app.gui.written)

    @property
    def hotspots(self):
        return {spot.key: spot for spot in self.app.gui.focus.hotspots}

    def send(self, kind, **fields):
        """As a person does who has stopped to look first."""
        self.app.gui.input.clock += 1
        self.rush(kind, **fields)

    def rush(self, kind, **fields):
        """With no pause before it."""
        self.app.frame(self.surface, [pygame.Event(kind, fields)], FRAME)
        self.frames()

    def frames(self, count=1):
        for _ in range(count):
            self.wait_for_saves()
            if self.app.screens:
                self.app.poll_files()
                self.app.frame(self.surface, [], FRAME)
                self._wave_cards_away()

    def _wave_cards_away(self):
        cards, screens = () if self.reads_cards else (CareerCard, ClosingScreen), self.app.screens
        while screens and isinstance(screens[-1], cards):
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self.app.gui.input.clock += 1
                self.app.frame(
                    self.surface, [pygame.Event(kind, key=pygame.K_ESCAPE, mod=0)], FRAME
                )

    def wait_for_saves(self):
        """These frames never sleep, so the saving thread could be starved for seconds."""
        for slot in list(OPEN):
            slot.wait()

    def until(self, done, most=2000):
        for _ in range(most):
            if done():
                return
            self.frames()
        raise AssertionError(f"still waiting, on a screen that says: {self.words}")

    def pixel(self, target):
        """Of a hotspot's key, or of a point on the sand."""
        if target in self.hotspots:
            return self.app.gui.pixels(self.hotspots[target].area).center
        assert hasattr(target, "distance"), f"{target!r} is not among {list(self.hotspots)}"
        return self.screen.view.camera.pixel(target)

    def hover(self, target):
        self.send(pygame.MOUSEMOTION, pos=self.pixel(target))

    def click(self, *targets):
        for target in targets:
            self.send(pygame.MOUSEBUTTONDOWN, pos=self.pixel(target), button=pygame.BUTTON_LEFT)

    def press(self, *keys):
        for key in keys:
            self.send(pygame.KEYDOWN, key=key, mod=0)
            self.app.frame(self.surface, [pygame.Event(pygame.KEYUP, key=key)], FRAME)

    def double_click(self, target, gap=0.15):
        pixel = self.pixel(target)
        self.send(pygame.MOUSEBUTTONDOWN, pos=pixel, button=pygame.BUTTON_LEFT)
        self.frames(round(gap / FRAME) - 2)
        self.rush(pygame.MOUSEBUTTONDOWN, pos=pixel, button=pygame.BUTTON_LEFT)

    def hold(self, key, seconds):
        self.send(pygame.KEYDOWN, key=key, mod=0)
        for _ in range(round(seconds / FRAME / 2)):
            self.rush(pygame.KEYDOWN, key=key, mod=0)
        self.rush(pygame.KEYUP, key=key)

    def pad(self, *buttons):
        for button in buttons:
            self.send(pygame.CONTROLLERBUTTONDOWN, button=button)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def tab_to(self, key, advance=None):
        for _ in range(len(self.hotspots) + 1):
            if not self.app.gui.focus.pointing and self.app.gui.focus.key == key:
                return
            advance() if advance else self.press(pygame.K_TAB)
        raise AssertionError(f"Tab never reaches {key!r}")

    def cut_or_overlapping_text(self):
        """Text of the last frame that is cut short, off the screen, or on top of other text."""
        written = [line for line in self.app.gui.written if line.words.strip()]
        # A line's box is taller than its letters.
        boxes = [line.pixels.inflate(-2, -line.pixels.height * 0.45) for line in written]
        return [
            line.words
            for line, box in zip(written, boxes, strict=True)
            if line.cut
            or not self.surface.get_rect().contains(box)
            or len(box.collidelistall(boxes)) > 1
        ]
