"""Asks before a person's bout is settled unseen."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.content.faults import listed
from game.ui.app import App
from game.ui.menus.dialogs import ConfirmScreen
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred


class ConfirmSettling(ConfirmScreen):
    extra_height = 44

    def __init__(self, app: App, people: Sequence[str], settle: Callable[[bool], None]) -> None:
        """`settle` is told whether to ask again."""
        words = f"A veteran fights for {listed(people)}, unseen. The result stands, even death."
        super().__init__(app, "Settle at once", words, lambda: settle(not self._last_time))
        self._last_time = False

    def draw_extra(self, gui: Gui, area: FRect) -> None:
        label = "Do not ask again until I leave this career"
        row = centred((480, 34), area.center)
        self._last_time = gui.checkbox("last time", row, label, self._last_time)
