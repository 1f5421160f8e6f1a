"""Tells a career's events at a pace that can be followed: the log, the dice and banners."""

from collections.abc import Collection
from dataclasses import replace

from pygame import FRect

from game.careers.standings import Standings
from game.engine.appearance import Ground
from game.engine.body import Name
from game.engine.events import Announced, Rolled, RoundBegan
from game.engine.scene import Figure, Scene
from game.engine.world import FIGHT, Event
from game.ui import theme
from game.ui.careers.drawing import draw_in_alcove
from game.ui.careers.journal import MOST_LINES, Line
from game.ui.careers.run import Run
from game.ui.careers.settled import Settled
from game.ui.fight.playing import tray
from game.ui.fight.playing.log import Log
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred, take_bottom, take_top

_EMPTY_SCENE = Scene(title="", status="", ground=Ground("oval", 1, 1, ()), names={}, figures=())
_TUMBLE, _READING, _BANNER = 0.45, 0.7, 2.4  # seconds
_BOTS_SPEED = _ROUTINE_SPEED = 3
_PICTURE = 300, 340  # of the fighter whom a banner is about
# The log styles a line by the class of its event.
_EVENT_OF_KIND: dict[str, Event] = {
    "heading": RoundBegan(FIGHT, 0),
    "roll": Rolled(FIGHT, "", (), (), "", ""),
    "news": Announced(FIGHT, ""),
}


class News:
    def __init__(self, run: Run, routine: Collection[str] = ()) -> None:
        self.run, self._routine, self._familiar = run, routine, set[str]()
        self.log, self.tray = Log("News", "Older news"), tray.Tray()
        self.world = run.match.world  # as far as it has been told: no result shows before its die
        self.telling: Event | None = None  # what is holding the rest up
        self.card: Settled | Standings | None = None  # holds the rest up until it is taken
        self._line, self._told_for = Line(""), 0.0
        for line in run.old_news:
            self._write(line)

    def tell(self, gui: Gui, speed: float) -> bool:
        """Gives whether it has all been told."""
        if self.card or (self.telling and not self._wait_on(gui, self.telling, speed)):
            return False
        while self.run.news:
            event, self.world, self._line, self.card = self.run.news.popleft()
            if self.card:
                return False
            if isinstance(event, Rolled):
                names = {entity: name.text for entity, name in self.world[Name].items()}
                self.tray.add(event, replace(_EMPTY_SCENE, names=names))
                gui.sound.play("dice")
            elif event.caption():
                gui.sound.play("horn")
            else:
                self._write(self._line)
                continue
            self.telling, self._told_for = event, 0.0
            return False
        self.world = self.run.match.world
        return True

    def draw(self, gui: Gui, area: FRect) -> None:
        if self.tray.chain:
            self.tray.draw(gui, take_bottom(area, tray.HEIGHT, 10))
        if not self.log.entries:
            gui.text("Nothing has happened yet.", area, theme.NOTE, "centre")
        self.log.draw(gui, area)

    def draw_banner(self, gui: Gui, room: FRect, figure: Figure | None, gore: bool) -> None:
        """An event that has a caption is shown large, over the middle of the screen."""
        if not (caption := self.telling.caption() if self.telling else ""):
            return
        words, style = self._line.words, theme.BODY.sized(25)
        area = centred((940, 70 + gui.height_of(words, 940, style)), room.center)
        mourns = bool(figure and figure.posture == "dead")
        plate = area.inflate(80, 48 + (_PICTURE[1] + 12 if figure else 0))
        gui.cover(plate)
        gui.plate(plate, theme.WELL if mourns else theme.WALL, theme.GOLD, edge_width=3, sheen=0.1)
        area = plate.inflate(-80, -48)
        if figure:
            alcove = centred(_PICTURE, take_top(area, _PICTURE[1], 12).center)
            draw_in_alcove(gui, figure, alcove, gore, None if mourns else "cheer")
        gui.text(caption, take_top(area, 64, 6), theme.NAME.sized(48), "centre", outline=1.5)
        gui.paragraph(words, area, style, "centre")

    def _wait_on(self, gui: Gui, event: Event, speed: float) -> bool:
        rolling, seat = isinstance(event, Rolled), self._line.seat
        due = _TUMBLE + _READING if rolling else _BANNER
        title = event.title if isinstance(event, Rolled) else ""
        if by_a_bot := seat is not None and seat not in self.run.humans:
            speed *= _BOTS_SPEED
        elif title in self._familiar:
            speed *= _ROUTINE_SPEED
        skip = gui.pressed or gui.input.take(Command.PROCEED)
        self._told_for += due if skip else gui.elapsed * speed
        gui.pressed = False  # the click that skips must not also press what lies under it
        if rolling:
            self.tray.chain[-1].settled = min(1.0, self._told_for / _TUMBLE)
        if self._told_for < due:
            return False
        if title in self._routine and not by_a_bot:
            self._familiar.add(title)
        self._write(self._line)
        self.telling = None
        return True

    def _write(self, line: Line) -> None:
        if line.kind != "roll":
            self.tray.close()
        self.log.add(_EVENT_OF_KIND[line.kind], line.words, line.seat)
        del self.log.entries[:-MOST_LINES]
