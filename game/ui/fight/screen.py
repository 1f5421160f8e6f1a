"""The fight: the arena, the panel, the dice and the action bar."""

import secrets
from dataclasses import replace

from pygame import FRect

from game.engine.questions import Choice, Illegal, Pick
from game.engine.rules import Rules
from game.modes.registry import MODES
from game.ui import theme
from game.ui.app import App, Screen
from game.ui.camera import Camera
from game.ui.fight import bar, labels, panel, tray
from game.ui.fight.aiming import SAND
from game.ui.fight.arena import ArenaView
from game.ui.fight.director import Director
from game.ui.fight.session import Session
from game.ui.fight.stage import Stage
from game.ui.modes.part import Part
from game.ui.screens.pause import PauseScreen
from game.ui.screens.results import ResultsScreen
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred, take_left, take_right, take_top

_RUSH_A_FRAME = 0.03  # seconds given to the bots while skipping to the result


class FightScreen(Screen):
    moving = True

    def __init__(self, app: App, part: Part, rules: Rules) -> None:
        super().__init__(app)
        self.part, self.rules = part, rules
        self.session = session = Session(rules, app.thinker)
        self.standing_orders = part.standing_orders(rules)
        for order in (*self.standing_orders, *part.turn_orders(rules)):
            session.orders |= {
                (seat, order.kind): next(iter(order.labels)) for seat in session.humans
            }
        opening = session.beats[0].scene if session.beats else session.scene()
        self.stage = Stage(opening, app.settings, app.sound.play, session.humans)
        self.director = Director(session, self.stage, part.haste)
        self.view = ArenaView(self.stage, part.item_art)
        self.aiming, self.bar = part.controls(self)
        self.panel = panel.Panel(self)
        self.choice: Choice | None = None  # the one that a person is being asked
        self._unveiled: Choice | None = None
        self._rushing = self._result_shown = False
        if len(session.humans) < len(session.seats):
            app.thinker.warm_up()

    @classmethod
    def of(cls, app: App, rules: Rules) -> "FightScreen":
        from game.ui.modes.registry import PARTS  # the parts are built on this module

        return cls(app, PARTS[rules.setup.mode], rules)

    def excitement(self) -> float:
        return self.stage.excitement

    def answer(self, pick: Pick) -> None:
        try:
            self.session.answer(pick)
        except Illegal as refusal:
            self.app.gui.refuse(str(refusal))
        else:
            self.choice = None

    def undo(self) -> None:
        self.session.undo()
        self.choice = None

    def rematch(self) -> "FightScreen":
        setup = replace(self.rules.setup, seed=secrets.randbits(31))
        return FightScreen(self.app, self.part, MODES[setup.mode].rules(self.app.tables, setup))

    def frame(self, gui: Gui) -> None:
        self._advance(gui)
        if self.choice and self._needs_curtain(self.choice):
            self._draw_curtain(gui, self.choice)
        else:
            self.draw(gui)
        self._leave(gui)

    def draw(self, gui: Gui) -> None:
        room = gui.screen
        side = take_right(room, panel.WIDTH)
        gui.card_room = room.inflate(-16, -16)
        self._draw_arena(gui, room)
        pointed_at = self.aiming.sense(gui, room, self.choice)
        self._draw_heading(gui, room.inflate(-32, -28))
        self.part.draw_beside(gui, self, room)
        if self.choice:
            self.bar.draw(gui, room, self.choice)
        else:
            self._draw_waiting(gui, room)
        self.panel.draw(gui, side, pointed_at)

    def _draw_arena(self, gui: Gui, room: FRect) -> None:
        view, size = self.view, gui.pixels(room).size
        gui.surface.set_clip(gui.pixels(room))
        view.draw_ground(gui, Camera.framing(self.stage.scene.ground, size), gui.now)
        self.part.draw_under(gui, self)
        if self.choice:
            self.aiming.draw_under(gui, self.choice)
        labels.draw_halo(gui, view, gui.now)
        view.draw_pieces(gui, gui.now)
        labels.draw(gui, view, gui.now)
        if self.choice:
            self.aiming.draw_over(gui, self.choice)
        self.part.draw_over(gui, self)
        view.draw_flourishes(gui, gui.now)
        gui.surface.set_clip(None)

    def _advance(self, gui: Gui) -> None:
        director = self.director
        on_sand = gui.hot == SAND or (isinstance(gui.hot, tuple) and gui.hot[0] == "thing")
        if not self.choice and ((gui.pressed and on_sand) or gui.input.take(Command.PROCEED)):
            gui.pressed = False  # the click that skips must not also make the next move
            director.skip()
        if self._rushing:
            self.session.advance(_RUSH_A_FRAME)
            director.skip(len(self.session.beats))
        director.update(gui.elapsed)
        asked = self.session.advance() if director.caught_up or not self._human_next() else None
        if asked is not self.choice:
            self.choice = asked
            if asked:
                # Some state, such as the inches left, changes with no event to show it.
                self.stage.scene = self.stage.after = self.session.scene()
                self.aiming.reset()

    def _needs_curtain(self, choice: Choice) -> bool:
        return choice.secret and len(self.session.humans) > 1 and choice is not self._unveiled

    def _draw_curtain(self, gui: Gui, choice: Choice) -> None:
        gui.surface.fill(theme.WELL)
        area, name = centred((900, 300), gui.screen.center), self.session.seats[choice.seat].name
        gui.plate(area, theme.PANEL, theme.seat_colour(choice.seat), radius=18, edge_width=4)
        area.inflate_ip(-80, -60)
        words = f"{theme.numeral(choice.seat)}  {name}"
        gui.text(words, take_top(area, 80), theme.NAME.sized(54), "centre")
        gui.text(
            "This choice is secret. Everyone else, look away.", take_top(area, 40), align="centre"
        )
        button, keyed = centred((360, 64), area.center), gui.input.take(Command.PROCEED)
        if gui.button("Only I am looking", button, chosen=True, shortcut=keyed):
            self._unveiled = choice
        gui.prefer("Only I am looking")

    def _human_next(self) -> bool:
        choice = self.session.match.choice
        return choice is not None and choice.seat in self.session.humans

    def _draw_heading(self, gui: Gui, area: FRect) -> None:
        scene = self.stage.scene
        strip = take_top(area, tray.HEIGHT, 10)
        corner = take_left(strip, 300, 12)
        plate = take_top(corner, 72, 8)
        gui.plate(plate, opacity=0.93)
        plate.inflate_ip(-32, -12)
        gui.text(scene.title, take_top(plate, 34), theme.HEADING.sized(26))
        gui.text(scene.status, plate, theme.NOTE)
        menu = take_left(take_top(corner, 40), 124)
        if gui.button("Menu", menu, hint="Esc", style=theme.STRONG.sized(19)):
            gui.input.command, self.aiming.tool = Command.BACK, None
        self.stage.tray.draw(gui, strip)
        if scene.warning:
            size = gui.width_of(scene.warning, theme.STRONG) + 48, 40
            warning = centred(size, take_top(area, 40).center)
            gui.plate(warning, theme.WALL, theme.GOLD, radius=20, opacity=0.95)
            gui.text(scene.warning, warning, theme.STRONG, "centre")

    def _draw_waiting(self, gui: Gui, room: FRect) -> None:
        if self._result_shown:
            action = bar.Action("results", "Results", self._show_result)
        elif self.part.only_bots_left(self):
            action = bar.Action("rush", "Skip to the result", self._rush)
        else:
            active = self.stage.scene.figure(self.stage.scene.active)
            if active and not self.stage.is_human(active.entity):
                bar.draw_prompt(gui, room, room.bottom - 20, active.seat, f"{active.name}’s turn")
            return
        bar.draw_actions(gui, room, [action])

    def _rush(self) -> None:
        self._rushing = True

    def _show_result(self) -> None:
        self._result_shown = True
        self.app.push(ResultsScreen(self))

    def _leave(self, gui: Gui) -> None:
        if gui.input.take(Command.BACK):
            if self.aiming.tool:
                self.aiming.tool = None
            else:
                self.app.push(PauseScreen(self))
        elif self.session.match.result and self.director.caught_up and not self._result_shown:
            self._show_result()
