"""The title screen, with bots fighting behind it."""

from functools import lru_cache

import pygame
from pygame import FRect

from game.modes.registry import MODES
from game.ui import theme
from game.ui.app import App, Screen
from game.ui.art.svg import hex_code, rasterise
from game.ui.fight.screen import FightScreen
from game.ui.modes.registry import PARTS
from game.ui.screens.draft import Draft
from game.ui.screens.setup import SetupScreen
from game.ui.screens.show import Show
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_left, take_top

_MENU_WIDTH = 620
_CREDITS = (
    "Gladiator OTT is by Mark Paterson. The Arena is by Trince:"
    " http://www.oocities.org/Area51/Lair/4726/ · The Warhammer-stat rules come from a fan"
    " forum post whose author is not named. An unofficial fan project."
    " Warhammer is a trademark of Games Workshop."
)


@lru_cache(maxsize=1)
def _shade(size: tuple[int, int]) -> pygame.Surface:
    stops = "".join(
        f'<stop offset="{at}" stop-color="{hex_code(theme.WELL)}" stop-opacity="{opacity}"/>'
        for at, opacity in ((0, 0.96), (0.7, 0.9), (1, 0))
    )
    strip = rasterise(
        f'<defs><linearGradient id="g" x1="0%" y1="0%" x2="100%" y2="0%">{stops}</linearGradient>'
        f'</defs><rect y="-2" width="{size[0]}" height="6" fill="url(#g)"/>',
        (size[0], 1),
    )
    return pygame.transform.scale(strip, size)


class TitleScreen(Screen):
    moving = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._first = next(iter(PARTS))
        self._show = Show(app, MODES[self._first], PARTS[self._first])
        self._setups: dict[str, SetupScreen] = {}  # kept, so that a set-up outlasts its fight

    def excitement(self) -> float:
        return self._show.excitement / 2

    def frame(self, gui: Gui) -> None:
        self._show.draw(gui, _MENU_WIDTH)
        gui.surface.blit(_shade((gui.px(_MENU_WIDTH + 220), gui.surface.height)))
        area = take_left(gui.screen, _MENU_WIDTH).inflate(-120, -72)
        gui.text("Harena", take_top(area, 150), theme.DISPLAY.sized(132), outline=2)
        gui.text(
            "Blood, sand and honest dice", take_top(area, 36, 40), theme.HEADING.tinted(theme.MUTED)
        )
        credits = take_bottom(area, gui.height_of(_CREDITS, area.width, theme.SMALL), 20)
        gui.paragraph(_CREDITS, credits, theme.SMALL)
        style = theme.HEADING.sized(32).tinted(theme.PARCHMENT)
        if gui.button("Quick fight", take_top(area, 76, 22), chosen=True, style=style):
            part = PARTS[self._first]
            draft = Draft(MODES[self._first], self.app.tables, part.starts_at_spectacle)
            self.app.push(FightScreen(self.app, part, draft.rules()))
        for mode in PARTS:
            self._mode(gui, take_top(area, 108, 10), mode)
        take_top(area, 12)
        if gui.button("Quit", columns(take_top(area, 52), 2)[0]):
            self.app.quit()
        gui.prefer("Quick fight")

    def _mode(self, gui: Gui, area: FRect, mode: str) -> None:
        if gui.tile(mode, area):
            if mode not in self._setups:
                self._setups[mode] = SetupScreen(self.app, MODES[mode], PARTS[mode])
            self.app.push(self._setups[mode])
        area.inflate_ip(-40, -18)
        gui.text(MODES[mode].name, take_top(area, 38), theme.HEADING)
        gui.paragraph(PARTS[mode].blurb, area, theme.NOTE)
