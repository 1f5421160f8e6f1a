"""Trince's Arena in the Workshop: its events, fired on demand."""

import secrets
from dataclasses import replace

from pygame import FRect

from game.content.restoring import keeping_removed
from game.content.tables import Tables
from game.engine.setup import HUMAN, Setup
from game.modes.common.steps.interpreter import chart_of
from game.modes.trince.tables import EVENTS
from game.modes.trince.trial import Trial
from game.ui import theme
from game.ui.app import App
from game.ui.art.trinkets import trinket_icon
from game.ui.fight.running.autosave import NoAutosave
from game.ui.fight.running.session import Session
from game.ui.fight.screen import FightScreen
from game.ui.menus.frame import TITLE, back_button
from game.ui.menus.overlay import Overlay
from game.ui.modes.trince.part import TrincePart
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_grid, take_left, take_top
from game.ui.widgets.paging import paged

_ACROSS, _DOWN = 5, 8
MODE = "trince"


def pick_event(gui: Gui, area: FRect, tables: Tables) -> str | None:
    events, chart = tables[EVENTS], chart_of(tables[EVENTS])
    rolls = {line.value: f"{line.rolls} on a D{chart.high}" for line in chart.lines}
    modded = {path[0]: mod.name for path, mod in tables.origins(EVENTS.name).items()}
    ids = sorted(events, key=lambda name: name not in modded)
    shown, picked = paged(gui, "events", area, ids, _ACROSS * _DOWN), None
    cells = take_grid(area, len(shown), _ACROSS, area.height / _DOWN - 8)
    for name, cell in zip(shown, cells, strict=True):
        event = events[name]
        notes = event.text, f"From the mod {modded[name]}." if name in modded else ""
        if gui.tile(("event", name), cell, chosen=name in modded, card=Card(event.name, notes)):
            picked = name
        cell.inflate_ip(-20, -20)
        art = event.art or ("thumb_up" if event.mood == "good" else "thumb_down")
        gui.picture(trinket_icon(art, gui.px(60)), take_left(cell, 64, 10).center)
        gui.text(event.name, take_top(cell, cell.height * 0.55), theme.STRONG)
        gui.text(f"{rolls.get(name, 'Never rolled')}  ·  {event.mood}", cell, theme.NOTE)
    return picked


class TrialPart(TrincePart):
    def carry_over(self, gui: Gui, session: Session) -> Setup:
        """Gold that was got in the Workshop is not the warrior's to keep."""
        return session.setup


class TrialScreen(FightScreen):
    def __init__(self, app: App, tables: Tables, setup: Setup, event: str) -> None:
        seat = replace(setup.seats[0], player=HUMAN)
        setup = replace(setup, seats=(seat,), seed=secrets.randbits(31))
        self.tables, self.orders = tables, [event]
        self._staged = app.tables, len(self.orders)
        trial = Trial(tables, setup, (event,))
        # No ordinary run could play its replay again.
        super().__init__(app, TrialPart(), trial, NoAutosave(app, tables, with_replay=False))

    def rematch(self) -> FightScreen:
        tables = keeping_removed(self.tables, self.app.tables)
        return TrialScreen(self.app, tables, self.setup, self.orders[-1])

    def draw_controls(self, gui: Gui, room: FRect) -> None:
        super().draw_controls(gui, room)
        again, other = columns(FRect(room.x + 16, room.bottom - 190, 252, 44), 2)
        style = theme.STRONG.sized(19)
        if gui.button("Fire again", again, chosen=True, style=style):
            self.orders.append(self.orders[-1])
        if gui.button("Other events", other, style=style):
            self.app.push(_Picker(self))

    def _follow_the_tables(self) -> None:
        """Orders, like saved tables, reach the arena between two actions."""
        match, wanted = self.session.match, (self.app.tables, len(self.orders))
        if wanted != self._staged and not (match.answers or match.result):
            self._staged, self.tables = wanted, keeping_removed(self.tables, self.app.tables)
            self.session.change_rules(Trial(self.tables, self.setup, tuple(self.orders)))


class _Picker(Overlay):
    def __init__(self, trial: TrialScreen) -> None:
        super().__init__(trial.app)
        self.trial = trial

    def frame(self, gui: Gui) -> None:
        area = self.open_box(gui, (1780, 1000))
        gui.text("Fire an event", take_top(area, 60, 10), TITLE)
        back = take_left(take_bottom(area, 56, 8), 200)
        if event := pick_event(gui, area, self.app.tables):
            self.trial.orders.append(event)
        if back_button(gui, back) or event:
            self.app.back()
