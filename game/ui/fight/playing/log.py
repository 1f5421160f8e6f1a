"""What has happened, in plain words."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.events import Rolled, RoundBegan, Walked
from game.engine.world import Event
from game.modes.common.events import TerrainGone
from game.ui import theme
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import take_bottom, take_left


class Entry(NamedTuple):
    words: str
    seat: int | None
    style: theme.Style
    notable: bool  # more than a step, a die or the clearing of the sand
    opposed: bool = False  # a roll of one party against another


class Log:
    def __init__(
        self, title: str = "The fight so far", older: str = "Earlier in the fight"
    ) -> None:
        self._titles = title, older
        self.entries: list[Entry] = []
        self._back = 0  # entries scrolled back by

    def add(self, event: Event, words: str, seat: int | None) -> None:
        if words:
            colour = {Rolled: theme.MUTED, RoundBegan: theme.GOLD}.get(type(event), theme.PARCHMENT)
            notable = not isinstance(event, Rolled | RoundBegan | Walked | TerrainGone)
            opposed = isinstance(event, Rolled) and len(event.casts) == 2
            self.entries.append(Entry(words, seat, theme.NOTE.tinted(colour), notable, opposed))
            self._back += bool(self._back)

    def draw(self, gui: Gui, area: FRect) -> None:
        title = self._titles[bool(self._back)]
        gui.cached("log title", area, title, partial(gui.rubric, title))
        pressed = gui.sense("log", area, Reach.ARROWS).pressed
        inputs = tuple(self.entries), self._back
        shown = gui.cached("log", area, inputs, partial(self._draw_entries, gui))
        older = len(self.entries) - self._back - shown
        step = 2 * (gui.input.take(Command.SCROLL_UP) - gui.input.take(Command.SCROLL_DOWN))
        if pressed:  # pages back, and round to the newest, for those who have no wheel
            step = shown if older else -self._back
        self._back = max(0, self._back + min(step, older))

    def _draw_entries(self, gui: Gui, area: FRect) -> int:
        """The newest is at the bottom. Gives how many there was room for."""
        indent, fitting, room = 20, [], area.height
        for index in reversed(range(len(self.entries) - self._back)):
            entry = self.entries[index]
            height = gui.height_of(entry.words, area.width - indent, entry.style)
            if height + 4 > room:
                break
            fitting.append((entry, height))
            room -= height + 4
        area.height -= room
        for entry, height in fitting:
            row = take_bottom(area, height, 4)
            margin = take_left(row, indent)
            if entry.seat is not None:
                dot = FRect(margin.x, margin.y + 8, 10, 10)
                gui.plate(dot, theme.seat_colour(entry.seat), None, radius=5)
            gui.paragraph(entry.words, row, entry.style)
        return len(fitting)
