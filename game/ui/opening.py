"""Shows the title's menu at once, while another thread imports the game and reads its tables.

The menu answers the pointer and the keys. What is chosen on it is opened when the loading is done.
"""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.engine.loading import starting_up
from game.ui import theme
from game.ui.screens import title_menu
from game.ui.sound import Sound
from game.ui.widgets.bindings import Keys
from game.ui.widgets.gui import Gui
from game.ui.window import CLOSING, open_window

if TYPE_CHECKING:
    from game.storage.mods import ModList

_A_FRAME = 1 / 30  # seconds; more frames would only slow the loading


def title(mods: Sequence[Path] | None) -> None:
    window = open_window()
    pygame.font.init()
    gui, chosen = Gui(window.get_surface(), Sound()), None
    if last_run := title_menu.recall():
        early = EarlyMenu(window, gui, *last_run)
        early.show([])
        with ThreadPoolExecutor(1) as loader:
            loading = loader.submit(_load, mods)
            chosen = early.run_until(loading)
            if chosen == title_menu.QUIT:
                window.destroy()
                return loading.result().close()
        mod_list = loading.result()
    else:
        mod_list = _load(mods)
    from game.ui import launch

    return launch.take_over(window, gui, mod_list, chosen)


@starting_up()
def _load(mods: Sequence[Path] | None) -> "ModList":
    import game.ui.launch  # noqa: F401
    from game.storage.mods import ModList

    return ModList(mods)


class EarlyMenu:
    def __init__(
        self, window: pygame.Window, gui: Gui, menu: title_menu.Menu, player: title_menu.Player
    ) -> None:
        self._window, self._gui, self._menu, self._player = window, gui, menu, player
        gui.text_size, gui.input.keys = player.text_size, Keys(player.keys or {})
        gui.sound.volume = 0  # the player's own is not yet known
        if player.full_screen:
            window.set_fullscreen(desktop=True)

    def show(self, events: Sequence[pygame.Event]) -> str | None:
        gui, surface = self._gui, self._window.get_surface()
        gui.input.mouse_scale = surface.width / self._window.size[0]
        gui.start_frame(surface, events, _A_FRAME)
        surface.fill(theme.WELL)
        chosen = title_menu.draw(gui, self._menu, self._player.unfinished)
        gui.end_frame()
        self._window.flip()
        return chosen

    def run_until(self, loading: "Future[ModList]") -> str | None:
        """Gives the last thing chosen. A dropped file stays in the queue, for the game itself."""
        chosen = None
        while chosen != title_menu.QUIT and not wait([loading], _A_FRAME).done:
            events = pygame.event.get(exclude=pygame.DROPFILE)
            if any(event.type in CLOSING for event in events):
                return title_menu.QUIT
            if events or self._gui.busy:
                chosen = self.show(events) or chosen
        return chosen
