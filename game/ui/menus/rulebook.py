"""The rules of every mode and career, the credits, and the guide to a first game."""

from collections.abc import Callable

from pygame import FRect

from game.content.tables import Tables
from game.rulebook.pages import CREDITS, PAGES, page_of, read_page
from game.ui import theme
from game.ui.app import App, Screen
from game.ui.menus.frame import back_button, open_screen
from game.ui.menus.overlay import Overlay
from game.ui.widgets import prose
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import columns, take_bottom, take_left, take_right, take_top

_SCROLL_STEP = 4  # strips
_WIDTH, _MARGINS = 1140, (80, 244)


class RulebookScreen(Screen):
    def __init__(self, app: App, page: str = "", tables: Tables | None = None) -> None:
        """`tables` are those of the game in hand, which may be older than today's."""
        super().__init__(app)
        self._names, page = PAGES | {CREDITS: "Credits"}, page_of(page)
        self._tables = {page: tables} if tables else {}
        self._open(page or next(iter(self._names)))

    def _open(self, page: str) -> None:
        self.opened, self.page = page, read_page(page, self._tables.get(page, self.app.tables))
        self._turn_to(0)

    def _turn_to(self, section: int) -> None:
        self._section, self._top = section, 0
        self._last = section  # that is in view
        self._typeset: dict[object, list[prose.Strip]] = {}

    def frame(self, gui: Gui) -> None:
        _, area, foot = open_screen(gui, "Rulebook", 56)
        pages, contents = take_left(area, 300, 16), take_left(area, 300, 16)
        for page, name in self._names.items():
            cell = take_top(pages, 56, 8)
            if gui.button(name, cell, key=("page", page), chosen=page == self.opened):
                self._open(page)
        height = min(54, contents.height / len(self.page.sections))
        for number, section in enumerate(self.page.sections):
            cell, chosen = take_top(contents, height - 6, 6), self._section <= number <= self._last
            style = theme.BODY.sized(20)
            if gui.button(section.heading, cell, key=("part", number), chosen=chosen, style=style):
                self._turn_to(number)
        gui.plate(area, radius=14)
        self._draw_section(gui, area.inflate(-64, -44), take_right(foot, 460))
        if back_button(gui, take_left(foot, 200, 16)):
            self.app.back()
        gui.text(
            "Shaded lines are ours, and not the tabletop author’s.", foot, theme.NOTE, "centre"
        )

    def _strips(self, gui: Gui, section: int, width: float) -> list[prose.Strip]:
        if (key := (section, gui.unit, gui.text_size)) not in self._typeset:
            self._typeset[key] = prose.typeset(gui, self.page.sections[section].blocks, width)
        return self._typeset[key]

    def _draw_following(self, gui: Gui, area: FRect) -> None:
        """Fills the rest of the area with the sections that follow, while they fit whole."""
        for number, section in list(enumerate(self.page.sections))[self._section + 1 :]:
            strips = self._strips(gui, number, area.width)
            take_top(area, 28)
            heading = take_top(area, 44, 12)
            if _height(strips) > area.height:
                return
            gui.text(section.heading, heading, theme.HEADING)
            prose.draw(gui, strips, take_top(area, _height(strips)))
            self._last = number

    def _draw_section(self, gui: Gui, area: FRect, buttons: FRect) -> None:
        section = self.page.sections[self._section]
        gui.text(f"{self.page.title}: {section.heading}", take_top(area, 44, 12), theme.HEADING)
        strips = self._strips(gui, self._section, area.width)
        shown = prose.draw(gui, strips[self._top :], area)
        below, self._last = len(strips) - self._top - shown, self._section
        if not (self._top or below):
            take_top(area, _height(strips))
            self._draw_following(gui, area)
        last = self._last + 1 == len(self.page.sections)
        if self._top or below:
            share = area.height / len(strips)
            thumb = FRect(area.right + 12, area.y + self._top * share, 8, shown * share)
            gui.plate(thumb, theme.GOLD, None, radius=4, opacity=0.6)
        steps = gui.input.take(Command.SCROLL_DOWN) - gui.input.take(Command.SCROLL_UP)
        self._top = max(0, self._top + min(steps * _SCROLL_STEP, below))
        first = "" if self._top or self._section else "This is the start."
        if gui.button("‹ Earlier", take_left(buttons, 224, 12), refusal=first):
            if self._top:
                self._top = max(0, self._top - shown)
            else:
                self._turn_to(self._section - 1)
        end = "This is the end." if last and not below else ""
        if gui.button("Read on ›", buttons, refusal=end):
            if below:
                self._top += max(1, min(shown, below + _SCROLL_STEP))
            else:
                self._turn_to(self._last + 1)


def _height(strips: list[prose.Strip]) -> float:
    return sum(strip.height for strip in strips)


class GuideScreen(Overlay):
    def __init__(self, app: App, game: str, begin: Callable[[], None]) -> None:
        super().__init__(app)
        self._game, self._begin, self._page = game, begin, read_page(game, app.tables)

    def frame(self, gui: Gui) -> None:
        strips = prose.typeset(gui, self._page.sections[0].blocks, _WIDTH - _MARGINS[0])
        height = sum(strip.height for strip in strips) + _MARGINS[1]
        area = self.open_box(gui, (_WIDTH, min(height, gui.screen.height - 20)))
        gui.text(self._page.title, take_top(area, 70, 20), theme.DISPLAY.sized(48), "centre")
        back, rules, begin = columns(take_bottom(area, 60, 20), 3, 12)
        prose.draw(gui, strips, area)
        if back_button(gui, back):
            self.app.back()
        elif gui.button("All the rules", rules):
            self.app.push(RulebookScreen(self.app, self._game))
        elif gui.button("Begin", begin, chosen=True, shortcut=gui.input.take(Command.PROCEED)):
            self.app.settings.guides_seen.append(self._game)
            self.app.back()
            self._begin()
        gui.prefer("Begin")
