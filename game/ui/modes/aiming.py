"""Aiming, for modes in which blow follows blow on one spot."""

from pygame import FRect

from game.engine.questions import Choice
from game.engine.world import Entity
from game.ui.fight.controls.aiming import SAND, Aiming
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui


class CloseAiming(Aiming):
    """A pointer that rests where it was clicked keeps its card off the blow that follows."""

    _rested: tuple[float, ...] = ()  # where the pointer was at the last Choice

    def sense(self, gui: Gui, area: FRect, choice: Choice | None) -> Entity | None:
        if choice:
            self._rested = tuple(gui.focus.pointer)
        elif self._rested == tuple(gui.focus.pointer):
            gui.sense(SAND, area, Reach.POINTER)
            return None
        return super().sense(gui, area, choice)
