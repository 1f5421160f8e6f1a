"""Opens the window on the title screen, a fight or a replay."""

import gc
import sys
from collections.abc import Callable, Sequence
from contextlib import closing

import pygame

from game.bots.background_thinking import Thinker
from game.engine.rules import Rules
from game.storage.mods import ModList
from game.storage.replays import Replay
from game.ui.app import App, Screen
from game.ui.modes.registry import fight_screen, replay_screen
from game.ui.screens.crash import CrashScreen, recover
from game.ui.screens.title import TitleScreen
from game.ui.window import open_window, run


def title(mod_list: ModList, over_it: Callable[[App], Screen] | None = None) -> None:
    window = open_window()
    with closing(App(mod_list, Thinker())) as app:
        gc.freeze()  # or each full collection stalls a frame, going over modules and tables
        app.push(TitleScreen(app))
        if over_it:
            app.push(over_it(app))
        _run_through_crashes(app, window)
    window.destroy()


def _run_through_crashes(app: App, window: pygame.Window) -> None:
    while True:
        try:
            return run(app, window)
        except Exception as error:
            stuck = app.screens and isinstance(app.screen, CrashScreen)
            report = recover(app, error)
            if stuck:
                sys.exit(f"Harena met an unexpected error. {report}")


def fight(mod_list: ModList, rules: Rules) -> None:
    title(mod_list, lambda app: fight_screen(app, rules))


def watch(mod_list: ModList, fights: Sequence[Replay]) -> None:
    title(mod_list, lambda app: replay_screen(app, fights))
