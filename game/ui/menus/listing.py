"""A screen that is a list, a page at a time."""

import time
from abc import abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from pygame import FRect

from game.ui import theme
from game.ui.app import App, Screen
from game.ui.menus.frame import TITLE, back_button
from game.ui.widgets import decor
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred, take_bottom, take_left, take_right, take_top
from game.ui.widgets.painter import DESIGN_SIZE

T = TypeVar("T")

_ROWS = 9


def take_button(row: FRect, width: float, gap: float = 10) -> FRect:
    """Cuts the room for a button off the right of a row."""
    return take_right(row, width, gap).inflate(0, -16)


def date_and_time(seconds: float) -> str:
    return time.strftime("%d %b %Y, %H:%M", time.localtime(seconds))


class Listing(Screen, Generic[T]):
    nothing: str  # said when the list is empty
    title_style = TITLE

    def __init__(self, app: App, title: str, items: Sequence[T]) -> None:
        super().__init__(app)
        self.title, self.items, self._page = title, items, 0

    @abstractmethod
    def draw_row(self, gui: Gui, area: FRect, index: int, item: T) -> None: ...

    def draw_beside(self, gui: Gui, area: FRect) -> None:
        """Takes what room it needs off the area; the list gets the rest."""

    def draw_foot(self, gui: Gui, area: FRect) -> None:
        """Between the way back and the pages."""

    def frame(self, gui: Gui) -> None:
        area = centred(DESIGN_SIZE, gui.screen.center).inflate(-320, -40)
        head, foot = take_top(area, 64, 10), take_bottom(area, 56, 16)
        decor.draw_wall(gui, area)
        gui.text(self.title, head, self.title_style)
        area.inflate_ip(-40, -36)
        self.draw_beside(gui, area)
        pages = max(1, -(-len(self.items) // _ROWS))
        step = gui.input.take(Command.SCROLL_DOWN) - gui.input.take(Command.SCROLL_UP)
        if pages > 1:
            step += gui.stepper("page", take_right(foot, 340), f"Page {self._page + 1} of {pages}")
        self._page = max(0, min(self._page + step, pages - 1))
        if not self.items:
            gui.text(self.nothing, area, theme.NOTE.sized(24), "centre")
        first = self._page * _ROWS
        for index, item in enumerate(self.items[first : first + _ROWS], first):
            row = take_top(area, 85, 8)
            gui.plate(row, theme.WELL, None, radius=8)
            self.draw_row(gui, row.inflate(-32, -18), index, item)
        back = take_left(foot, 200, 16)
        self.draw_foot(gui, foot)
        if back_button(gui, back):
            self.app.back()
