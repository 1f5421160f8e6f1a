"""The rules of every mode and career, and the credits."""

from pygame import FRect

from game.careers.registry import GAMES
from game.content.tables import Tables
from game.rulebook.pages import CREDITS, read_page
from game.ui import theme
from game.ui.app import App, Screen
from game.ui.widgets import decor, prose
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred, take_bottom, take_left, take_right, take_top
from game.ui.widgets.painter import DESIGN_SIZE

_A_NOTCH = 4  # strips


class RulebookScreen(Screen):
    def __init__(self, app: App, page: str = "", tables: Tables | None = None) -> None:
        """`tables` are those of the game in hand, which may be older than today's."""
        super().__init__(app)
        self._names = {**{each: game.name for each, game in GAMES.items()}, CREDITS: "Credits"}
        self._tables = {page: tables} if tables else {}
        self._open(page or next(iter(self._names)))

    def _open(self, page: str) -> None:
        self.opened, self.page = page, read_page(page, self._tables.get(page, self.app.tables))
        self._turn_to(0)

    def _turn_to(self, section: int) -> None:
        self._section, self._top = section, 0
        self._set: tuple[object, list[prose.Strip]] = None, []

    def frame(self, gui: Gui) -> None:
        decor.draw_wall(gui)
        area = centred(DESIGN_SIZE, gui.screen.center).inflate(-64, -40)
        gui.text("Rulebook", take_top(area, 64, 10), theme.DISPLAY.sized(46))
        foot = take_bottom(area, 56, 16)
        shelf, contents = take_left(area, 300, 16), take_left(area, 300, 16)
        for page, name in self._names.items():
            cell = take_top(shelf, 56, 8)
            if gui.button(name, cell, key=("page", page), chosen=page == self.opened):
                self._open(page)
        height = min(54, contents.height / len(self.page.sections))
        for number, section in enumerate(self.page.sections):
            cell, chosen = take_top(contents, height - 6, 6), number == self._section
            style = theme.BODY.sized(20)
            if gui.button(section.heading, cell, key=("part", number), chosen=chosen, style=style):
                self._turn_to(number)
        gui.plate(area, radius=14)
        self._read(gui, area.inflate(-64, -44), take_right(foot, 460))
        leaving = gui.input.take(Command.BACK)
        if gui.button("Back", take_left(foot, 200, 16), hint="Esc", shortcut=leaving):
            self.app.back()
        gui.text(
            "Shaded lines are ours, and not the tabletop author’s.", foot, theme.NOTE, "centre"
        )

    def _read(self, gui: Gui, area: FRect, buttons: FRect) -> None:
        section = self.page.sections[self._section]
        gui.text(f"{self.page.title}: {section.heading}", take_top(area, 44, 12), theme.HEADING)
        if self._set[0] != (look := (gui.unit, gui.text_size)):
            self._set = look, prose.typeset(gui, section.blocks, area.width)
        strips = self._set[1]
        shown = prose.draw(gui, strips[self._top :], area)
        below = len(strips) - self._top - shown
        last = self._section + 1 == len(self.page.sections)
        if self._top or below:
            share = area.height / len(strips)
            thumb = FRect(area.right + 12, area.y + self._top * share, 8, shown * share)
            gui.plate(thumb, theme.GOLD, None, radius=4, opacity=0.6)
        notches = gui.input.take(Command.SCROLL_DOWN) - gui.input.take(Command.SCROLL_UP)
        self._top = max(0, self._top + min(notches * _A_NOTCH, below))
        first = "This is the start." * (not self._top and not self._section)
        if gui.button("‹ Earlier", take_left(buttons, 224, 12), refusal=first):
            if self._top:
                self._top = max(0, self._top - shown)
            else:
                self._turn_to(self._section - 1)
        if gui.button("Read on ›", buttons, refusal="This is the end." * (last and not below)):
            if below:
                self._top += max(1, min(shown, below + _A_NOTCH))
            else:
                self._turn_to(self._section + 1)
