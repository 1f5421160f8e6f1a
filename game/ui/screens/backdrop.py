"""Bots fighting for ever, as a backdrop."""

import secrets
from dataclasses import replace

from game.bots.registry import VETERAN
from game.bots.simulation.series import Series
from game.modes.mode import Mode
from game.ui import theme
from game.ui.app import App
from game.ui.camera import Camera
from game.ui.fight.part import Part
from game.ui.fight.playing.playback import Playback
from game.ui.fight.playing.stage import Stage
from game.ui.fight.running.session import Session
from game.ui.fight.sand.arena import ArenaView
from game.ui.widgets.gui import Gui

_FIGHTERS = 4
_SPEED = 0.6  # bots play fast among themselves, and a backdrop should not


class Backdrop:
    def __init__(self, app: App, mode: Mode, part: Part) -> None:
        self.app, self.mode, self.part = app, mode, part
        self.excitement = 0.0
        self._running: tuple[Session, Playback, ArenaView] | None = None
        self.frames = 0

    def draw(self, gui: Gui, covered: float) -> None:
        """`covered` is the width, on the left, that the sand should keep clear of."""
        self.frames += 1
        if self.frames == 1:  # the menu appears at once, and the arena when it is painted
            gui.surface.fill(theme.WELL)
            return
        session, playback, view = self._running = self._running or self._begin()
        session.advance()
        playback.update(0 if gui.still else gui.elapsed)
        self.excitement = playback.stage.excitement
        width, height = gui.surface.size
        beside = Camera.framing(playback.stage.scene.ground, (width - gui.px(covered), height))
        origin = beside.origin[0] + gui.px(covered), beside.origin[1]
        view.draw_ground(gui, Camera((width, height), origin, beside.inch), gui.sway)
        view.draw_pieces(gui, gui.sway)
        view.draw_flourishes(gui, gui.sway)
        if session.match.result and playback.caught_up:
            self._running = None

    def _begin(self) -> tuple[Session, Playback, ArenaView]:
        app = self.app
        players, house_rules = (VETERAN,) * _FIGHTERS, frozenset(self.mode.house_rules(app.tables))
        series = Series(
            self.mode.id, app.tables, players, secrets.randbits(31), house_rules=house_rules
        )
        session = Session(self.mode.rules(app.tables, series.setup(0)), app.thinker)
        stage = Stage(session.scene(), replace(app.settings, speed=_SPEED), lambda cue: None, [])
        return session, Playback(session.beats, stage), ArenaView(stage, self.part.item_art)
