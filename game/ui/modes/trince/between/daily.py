"""The daily games: one run for everybody, and each day's best."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from pygame import FRect

from game.engine.setup import HUMAN, Seat, Setup
from game.modes.trince import progress
from game.modes.trince import tables as schema
from game.modes.trince.mode import MODE
from game.modes.trince.odds import default_rules
from game.ui import theme
from game.ui.app import App, Screen
from game.ui.art.trinkets import trinket_icon
from game.ui.fight.figures import sheet
from game.ui.fight.figures.looks import labelled
from game.ui.menus.draft import LONGEST_NAME, Draft
from game.ui.menus.frame import MAIN_BUTTON, back_button, open_screen
from game.ui.menus.remembered import TABLETOP, Remembered
from game.ui.modes.trince.between import tricks
from game.ui.modes.trince.between.hand import draw_fitted
from game.ui.modes.trince.warriors import Feat, kind_of, open_roster
from game.ui.widgets import decor
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import take_bottom, take_left, take_right, take_top

_ROW, _MOST_NAMES, _MOST_DAYS = 52, 6, 7
_TERMS = (
    "Everybody who plays today has the same warrior and the same dice. Nothing is brought in and"
    " nothing is taken home, but the day’s best is kept. Try as often as you like, or give another"
    " name and let a friend try."
)


class DailyScreen(Screen):
    def __init__(self, app: App, begin: Callable[[Setup], None]) -> None:
        """Raises BadSetup."""
        super().__init__(app)
        self._begin, self._day = begin, date.today()
        self._seat = _usual_seat(app)
        self._name = self._seat.name
        self.shown()

    def shown(self) -> None:
        self._day, self._tables, self._kept = date.today(), self.app.tables, open_roster()
        self._figure = MODE.preview(self._tables, self._setup()).figures[0]

    def _setup(self) -> Setup:
        seat = replace(self._seat, name=" ".join(self._name.split()) or self._seat.name)
        return progress.daily_setup(self._tables, self._day, (seat,))

    def frame(self, gui: Gui) -> None:
        if self._tables is not self.app.tables or self._day != date.today():
            self.shown()
        _, area, foot = open_screen(gui, "The daily games")
        left = take_left(area, 1100, 16)
        gui.plate(left, radius=14)
        gui.plate(area, radius=14)
        self._draw_run(gui, left.inflate(-80, -60))
        self._draw_bests(gui, area.inflate(-56, -40))
        if back_button(gui, take_left(foot, 200)):
            self.app.back()
        start, keyed = take_right(foot, 440), gui.input.take(Command.PROCEED)
        if gui.button("To the sand", start, chosen=True, shortcut=keyed, style=MAIN_BUTTON):
            self._begin(self._setup())
        gui.prefer("To the sand")

    def _draw_run(self, gui: Gui, area: FRect) -> None:
        tricks_area = take_bottom(area, 162, 20)
        niche = take_left(area, 460, 44)
        room = decor.draw_alcove(gui, niche, theme.seat_colour(0))
        sheet.draw_model(gui, self._figure, room, self.app.settings.gore)
        setup = self._setup()
        kind = kind_of(self._tables, setup.seats[0])
        tricks.draw(gui, tricks_area, default_rules(self._tables, setup.house_rules), kind)
        warrior, day = self._tables[schema.WARRIORS][kind], self._day
        gui.text(f"{day:%A} {day.day} {day:%B %Y}", take_top(area, 44), theme.HEADING)
        gui.text(warrior.name, take_top(area, 72, 4), theme.NAME.sized(56))
        draw_fitted(gui, warrior.help, take_top(area, 70, 10), theme.BODY.sized(24), "left")
        sheet.draw_stats(gui, self._figure.stats, take_top(area, 200, 10))
        draw_fitted(gui, _TERMS, take_top(area, 140, 12), theme.BODY.tinted(theme.MUTED), "left")
        self._name = gui.field("name", labelled(gui, area, "Name"), self._name, LONGEST_NAME)

    def _draw_bests(self, gui: Gui, area: FRect) -> None:
        roster = self._kept.value
        gui.rubric("Today’s best", area)
        today, bests = take_top(area, _MOST_NAMES * _ROW, 24), roster.best_of_day(self._day)
        if self._kept.trouble:
            draw_fitted(gui, self._kept.trouble, today, theme.BODY.tinted(theme.BAD))
        elif not bests:
            gui.picture(trinket_icon("laurel", gui.px(190)), today.move(0, -24).center, 70)
            gui.text("Nobody has fought yet today.", today.move(0, 104), theme.NOTE, "centre")
        for place, (feat, name) in enumerate(bests[:_MOST_NAMES], 1):
            _draw_row(gui, take_top(today, _ROW - 4, 4), str(place), name, feat, place == 1)
        if days := [day for day in sorted(roster.daily, reverse=True) if day < self._day]:
            gui.rubric("Earlier days", area)
        for day in days[:_MOST_DAYS]:
            for feat, name in roster.best_of_day(day)[:1]:
                _draw_row(gui, take_top(area, _ROW - 4, 4), f"{day.day} {day:%b}", name, feat)


def _usual_seat(app: App) -> Seat:
    """The first person of the last set-up."""
    earlier = app.kept(TABLETOP, Remembered).setups.get(MODE.id)
    seats = [*(earlier.seats if earlier else ()), Draft(MODE, app.tables, True).seat]
    return replace(next(seat for seat in seats if seat.player == HUMAN), side=0)


def _draw_row(gui: Gui, row: FRect, label: str, name: str, feat: Feat, first: bool = False) -> None:
    gui.plate(row, theme.RAISED if first else theme.WELL, theme.GOLD if first else None, radius=8)
    row.inflate_ip(-28, 0)
    gui.text(label, take_left(row, 70, 8), theme.NOTE)
    gui.text(str(feat), take_right(row, 240, 8), theme.STRONG.tinted(theme.GOLD), "right")
    gui.text(name, row, theme.STRONG)
