"""In hot-seat, what happened since the last turn of whoever is up."""

from pygame import FRect

from game.ui import theme
from game.ui.fight.playing.log import Log
from game.ui.fight.sand.arena import ArenaView
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_top

_WIDTH, _MOST, _ABOVE_THE_BAR = 400, 6, 200


class Recap:
    def __init__(self) -> None:
        self._read_to: dict[int, int] = {}  # each seat's place in the log
        self._seat: int | None = None
        self.lines: list[str] = []

    def asked(self, seat: int, log: Log) -> None:
        """A seat has a Choice. The recap lasts until their next one, or until it is clicked."""
        news = [entry.words for entry in log.entries[self._read_to.get(seat, 0) :] if entry.notable]
        self.lines = news[-_MOST:] if seat != self._seat else []
        self._seat, self._read_to[seat] = seat, len(log.entries)

    def draw(self, gui: Gui, room: FRect, view: ArenaView) -> None:
        if not self.lines:
            return
        style = theme.NOTE.tinted(theme.PARCHMENT)
        height = sum(gui.height_of(line, _WIDTH - 32, style) + 4 for line in self.lines) + 60
        area = FRect(room.x + 16, room.bottom - _ABOVE_THE_BAR - height, _WIDTH, height)
        area = view.place(gui, area, room)
        pressed = gui.sense("recap", area, Reach.ARROWS).pressed
        gui.plate(area, edge=theme.seat_colour(self._seat), opacity=0.96, edge_width=2.5)
        area.inflate_ip(-32, -22)
        gui.rubric("Since your last turn", area)
        for line in self.lines:
            gui.paragraph(line, area, style)
            take_top(area, 4)
        if pressed:
            self.lines = []
