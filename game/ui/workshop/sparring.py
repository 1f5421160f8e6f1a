"""One of the Workshop's games, fought in the window. Nothing of it is kept."""

import secrets
from dataclasses import replace

from game.bots.simulation.monsters import MonsterSeries
from game.bots.simulation.series import Series
from game.content.restoring import keeping_removed
from game.engine.rules import Rules
from game.engine.setup import BadSetup
from game.ui.app import App
from game.ui.fight.running.autosave import NoAutosave
from game.ui.fight.screen import FightScreen
from game.ui.modes.registry import PARTS
from game.ui.workshop import trince


class SparringScreen(FightScreen):
    def __init__(self, app: App, series: Series) -> None:
        self.series = replace(series, seed=secrets.randbits(31))
        rules = self.series.rules(0)
        assert isinstance(rules, Rules)
        part = trince.TrialPart() if series.mode == trince.MODE else PARTS[series.mode]
        super().__init__(app, part, rules, NoAutosave(app, series.tables, with_replay=False))

    def rematch(self) -> FightScreen:
        tables = keeping_removed(self.series.tables, self.app.tables)
        try:
            return SparringScreen(self.app, replace(self.series, tables=tables))
        except BadSetup as refusal:
            self.app.gui.notify(f"{refusal} So the rematch keeps the old tables.")
            return SparringScreen(self.app, self.series)

    def _follow_the_tables(self) -> None:
        if not isinstance(self.series, MonsterSeries):  # whose rules are not the mode's own
            super()._follow_the_tables()
