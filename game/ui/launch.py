"""Opens the window on the title screen, a fight or a replay."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

import pygame

from game.bots.background_thinking import Thinker
from game.engine.rules import Rules
from game.storage.mods import ModList
from game.storage.replays import Replay
from game.ui.app import App
from game.ui.art.application import application_icon
from game.ui.memory import brief_collections
from game.ui.modes.registry import fight_screen, replay_screen
from game.ui.screens.crash import CrashScreen, recover
from game.ui.screens.title import TitleScreen
from game.ui.widgets.gui import Gui
from game.ui.window import open_window, run


def take_over(window: pygame.Window, gui: Gui, mod_list: ModList, chosen: str | None) -> None:
    """From the menu that was shown during the loading, with what was chosen on it."""
    with _running(window, mod_list, gui) as title:
        if not title.app.settings.full_screen:
            window.set_windowed()
        title.chosen = chosen


def fight(mod_list: ModList, rules: Rules) -> None:
    with _running(open_window(), mod_list) as title:
        title.app.push(fight_screen(title.app, rules))


def watch(mod_list: ModList, fights: Sequence[Replay]) -> None:
    with _running(open_window(), mod_list) as title:
        title.app.push(replay_screen(title.app, fights))


@contextmanager
def _running(
    window: pygame.Window, mod_list: ModList, gui: Gui | None = None
) -> Iterator[TitleScreen]:
    """Runs the game once the caller has put what it wants over the title."""
    window.set_icon(application_icon(128))
    with closing(App(mod_list, Thinker(), gui)) as app, brief_collections():
        app.screens.append(title := TitleScreen(app))  # not `push`, which would drop the focus
        title.keep_menu()
        yield title
        _run_through_crashes(app, window)
        window.destroy()  # the player does not wait for the last files
    title.keep_menu()


def _run_through_crashes(app: App, window: pygame.Window) -> None:
    while True:
        try:
            return run(app, window)
        except Exception as error:
            stuck = app.screens and isinstance(app.screen, CrashScreen)
            report = recover(app, error)
            if stuck:
                sys.exit(f"Harena met an unexpected error. {report}")
