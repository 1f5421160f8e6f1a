"""A fight in the arena that is being edited."""

import secrets
from dataclasses import replace

from pygame import FRect

from game.content.tables import Tables
from game.engine.setup import Setup
from game.modes.registry import MODES
from game.ui import theme
from game.ui.app import App
from game.ui.fight.running.autosave import NoAutosave
from game.ui.fight.screen import FightScreen
from game.ui.modes.registry import PARTS
from game.ui.widgets.gui import Gui


class ArenaTrial(FightScreen):
    """Raises BadSetup."""

    def __init__(self, app: App, tables: Tables, setup: Setup) -> None:
        rules = MODES[setup.mode].rules(tables, replace(setup, seed=secrets.randbits(31)))
        super().__init__(app, PARTS[setup.mode], rules, NoAutosave(app, tables, with_replay=False))

    def rematch(self) -> FightScreen:
        return ArenaTrial(self.app, self.autosave.tables, self.setup)

    def draw_controls(self, gui: Gui, room: FRect) -> None:
        super().draw_controls(gui, room)
        area = FRect(room.x + 16, room.bottom - 190, 170, 44)
        if gui.button("Back to the editor", area, chosen=True, style=theme.STRONG.sized(19)):
            self.app.back()
