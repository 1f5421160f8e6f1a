"""What a player is told before their first game of each kind."""

from collections.abc import Callable

from game.rulebook.pages import read_page
from game.ui import theme
from game.ui.app import App
from game.ui.menus.frame import back_button
from game.ui.menus.overlay import Overlay
from game.ui.menus.rulebook import RulebookScreen
from game.ui.widgets import prose
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import columns, take_bottom, take_top

_WIDTH, _MARGINS = 1140, (80, 244)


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
