"""A Choice that is laid out over the arena, in place of the bar, such as a hand of cards."""

from abc import ABC, abstractmethod

import pygame
from pygame import FRect, Vector2

from game.engine.questions import Choice
from game.ui import theme
from game.ui.colours import Colour
from game.ui.fight.controls import bar
from game.ui.fight.controls.aiming import Aiming
from game.ui.fight.controls.hint import Hint
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import columns
from game.ui.widgets.presses import PAUSE

_DIMMED: Colour = (92, 78, 72)
_BLURRED = 100, 72  # pixels
_SMALL = theme.STRONG.sized(19)
_DIMMING = 0.2  # seconds
_JITTER = 12  # units that the pointer may slip between two clicks on one spot


class Interlude(ABC):
    def __init__(self, aiming: Aiming, hint: Hint) -> None:
        self.aiming, self.session, self._hint = aiming, aiming.session, hint
        self.age = 0.0  # seconds for which this Choice has been shown
        self._choice: Choice | None = None
        self._peeking, self._room = False, FRect()
        self._deaf_until = self._last_drawn = 0.0
        self._covered_at = -_DIMMING
        self._backdrop: pygame.Surface | None = None
        self._last_press: Vector2 | None = None  # where the pointer was, until one is let through

    @abstractmethod
    def puts(self, choice: Choice) -> bool:
        """Whether this Choice is one for it."""

    @abstractmethod
    def draw_choice(self, gui: Gui, area: FRect, choice: Choice) -> None:
        """On the dimmed arena."""

    def draw(self, gui: Gui, room: FRect, choice: Choice) -> None:
        if choice is not self._choice:
            self._open(gui, choice)
        self.age += gui.elapsed
        self._room = room.copy()
        self._ignore_early_presses(gui)
        if self._peeking:
            back = bar.Action("peek", "Back to the choice", self._stop_peeking, True, digit=1)
            bar.draw_actions(gui, room, [back])
            gui.prefer("peek")
            return
        self._cover(gui, room)
        self.draw_choice(gui, room.inflate(-96, -48), choice)
        menu, hint = columns(FRect(room.x + 16, room.y + 14, 200, 40), 2, 6)
        # Under keys of their own, since the heading's buttons lie beneath the cover.
        if gui.button("Menu", menu, key="interlude menu", style=_SMALL):
            gui.input.command = Command.BACK
        self._hint.draw_button(gui, hint, "interlude hint")
        if self.session.asked is choice:
            self._hint.draw(gui, room, choice)

    def draw_peek_button(self, gui: Gui, digit: int) -> None:
        area = FRect(self._room.right - 226, self._room.y + 14, 210, 40)
        label, keyed = "Look at the sand", gui.input.digit == digit
        if gui.button(label, area, key="peek", hint=str(digit), shortcut=keyed, style=_SMALL):
            self._peeking = True

    def _stop_peeking(self) -> None:
        self._choice = None  # so that the cards are dealt again, and take no early press

    def _open(self, gui: Gui, choice: Choice) -> None:
        self._choice, self._peeking, self.age = choice, False, 0.0
        self._deaf_until, self._last_press = gui.input.clock + PAUSE, Vector2(gui.focus.pointer)
        gui.focus.key = self._backdrop = None

    def _ignore_early_presses(self, gui: Gui) -> None:
        """One who hurries the fight along may press on and on: wait for a pause, or for an aim."""
        given = gui.input
        if self._last_press is None or not (gui.pressed or given.digit):
            return
        aimed = gui.focus.key is not None and not gui.focus.pointing
        aimed |= gui.focus.pointer.distance_to(self._last_press) > _JITTER
        if given.when.earliest >= self._deaf_until or (aimed and self.age >= PAUSE):
            self._last_press = None
            return
        gui.pressed, given.digit = False, None
        self._deaf_until, self._last_press = given.clock + PAUSE, Vector2(gui.focus.pointer)

    def _cover(self, gui: Gui, room: FRect) -> None:
        box = gui.pixels(room).clip(gui.surface.get_rect())
        if self._backdrop is None or self._backdrop.size != box.size:
            self._backdrop = _blurred(gui.surface.subsurface(box))
        if gui.now - self._last_drawn > _DIMMING:
            self._covered_at = gui.now
        self._last_drawn, share = gui.now, (gui.now - self._covered_at) / _DIMMING
        self._backdrop.set_alpha(round(255 * share) if share < 1 else None)
        gui.surface.blit(self._backdrop, box)
        gui.cover(room)
        gui.card_room = room.inflate(-16, -16)


def _blurred(picture: pygame.Surface) -> pygame.Surface:
    """So that no word on it competes with those that are laid over it."""
    small = pygame.transform.gaussian_blur(pygame.transform.smoothscale(picture, _BLURRED), 2)
    small.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(small, picture.size)
