"""Opens the window on the title screen, or on a fight."""

from contextlib import closing

from game.bots.thinker import Thinker
from game.content.tables import Tables
from game.engine.rules import Rules
from game.ui.app import App
from game.ui.fight.screen import FightScreen
from game.ui.screens.title import TitleScreen
from game.ui.window import open_window, run


def play(tables: Tables, rules: Rules | None = None) -> None:
    window = open_window()
    with closing(Thinker()) as thinker:
        app = App(tables, thinker)
        app.push(TitleScreen(app))
        if rules:
            app.push(FightScreen.of(app, rules))
        run(app, window)
    window.destroy()
