"""The fight: the arena, the panel, the dice and the action bar."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from pygame import FRect

from game.content.restoring import keeping_removed
from game.engine.questions import END, Choice, Illegal, Pick
from game.engine.rules import Rules
from game.engine.setup import BadSetup
from game.engine.world import Entity
from game.modes.common.spectacle.stands.turn import BACK, VOICE
from game.modes.registry import MODES
from game.storage import replays
from game.storage.files import StorageError
from game.storage.progress import Progress
from game.ui import theme
from game.ui.app import App
from game.ui.fight.controls import bar
from game.ui.fight.controls.aiming import SAND, Aiming
from game.ui.fight.controls.hint import Hint
from game.ui.fight.dialogs.pause import PauseScreen
from game.ui.fight.panels.recap import Recap
from game.ui.fight.part import Part
from game.ui.fight.replay import ReplayScreen
from game.ui.fight.running.autosave import Autosave
from game.ui.fight.running.forecasts import Forecasts
from game.ui.fight.running.session import Session
from game.ui.fight.viewer import Viewer
from game.ui.menus.dialogs import confirm
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred, take_left, take_top
from game.ui.widgets.presses import Question

_RUSH_A_FRAME = 0.03  # seconds given to the bots while skipping to the result


class FightScreen(Viewer):
    aiming: Aiming

    def __init__(
        self,
        app: App,
        part: Part,
        rules: Rules,
        autosave: Autosave | None = None,
        progress: Progress | None = None,
    ) -> None:
        """With `progress`, it takes a fight up again where that left it."""
        self.autosave = autosave or Autosave(app, app.tables)
        self.session = session = Session(rules, app.thinker, self.autosave, progress)
        if part.slow_forecasts:
            session.forecasts = Forecasts(app.thinker)
        opening = session.beats[0].scene if session.beats else session.scene()
        super().__init__(app, part, rules.setup, session.beats, opening)
        self.aiming = part.aiming_type(session, self.view, self.answer)
        self.bar = part.bar_type(self.aiming, self.undo)
        session.leaves_a_say = self.bar.leaves_a_say
        session.comes_too_late = self.bar.comes_too_late
        self._give_orders()
        self.recap, self.hint = Recap(), Hint(self.aiming)
        self.interlude = (
            part.interlude_type(self.aiming, self.hint) if part.interlude_type else None
        )
        self._rematch_setup = rules.setup
        self._past_the_curtain: Choice | None = None
        self._rushing = self._result_shown = False
        self._at_the_controls: int | None = None  # the seat that was last asked
        self._tables_seen = app.tables
        if progress:
            self.catch_up()
            app.gui.notify(progress.notice)
        has_bots = len(session.humans) < len(session.seats)
        if has_bots or session.forecasts.are_apart or self.stage.spacing.exact:
            app.thinker.warm_up(rules)

    @property
    def rules(self) -> Rules:
        return self.session.rules

    @property
    def choice(self) -> Choice | None:
        return self.session.asked

    @property
    def _between_rivals(self) -> bool:
        """Whether people play on several sides. Allies keep no secrets, and may be one person."""
        return len({self.session.seats[seat].side for seat in self.session.humans}) > 1

    def close(self) -> None:
        self.autosave.close(self.session)

    def answer(self, pick: Pick) -> None:
        option = self.choice.option(pick) if self.choice else None
        if option and (warning := self.bar.warning(option)):
            confirm(self.app, option.label, warning, partial(self._commit, pick))
        else:
            self._commit(pick)

    def _commit(self, pick: Pick) -> None:
        secret = self.choice is not None and self.choice.secret
        try:
            self.session.answer(pick)
        except Illegal as refusal:
            self.app.gui.refuse(str(refusal))
        else:
            if secret and self._between_rivals:
                self.app.gui.focus.hide()

    def undo(self) -> None:
        self.session.undo()

    def rematch(self) -> "FightScreen":
        """With today's tables, or with this fight's if those no longer have its fighters."""
        seed = self.part.rematch_seed(self.autosave.tables, self.setup)
        setup, tables = replace(self._rematch_setup, seed=seed), self.app.tables
        try:
            rules = MODES[setup.mode].rules(tables, setup)
        except BadSetup as refusal:
            self.app.gui.notify(f"{refusal} So the rematch keeps the old tables.")
            tables = self.autosave.tables
            rules = MODES[setup.mode].rules(tables, setup)
        return FightScreen(self.app, self.part, rules, Autosave(self.app, tables))

    def work_ahead(self) -> Iterator[object]:
        if not self.choice:
            return super().work_ahead()
        self.session.forecasts.work_ahead(self.session.match, self.session.orders)
        return chain(super().work_ahead(), self.autosave.transcribe(self.session))

    def take_input(self, gui: Gui) -> None:
        if self.choice:
            self.aiming.footwork.take_input(gui)

    def frame(self, gui: Gui) -> None:
        self._follow_the_tables()
        self._advance(gui)
        if self.choice and self._needs_curtain(self.choice):
            gui.ask(Question(self.choice.seat, "curtain"))
            self._draw_curtain(gui, self.choice)
        else:
            gui.ask(Question.of(self.choice, self.session.match.world) if self.choice else None)
            if self.choice and (self.choice.secret or self.choice.option(Pick(END))):
                self.stage.tray.close()  # this Choice starts something new
            self.draw(gui)
        if not self._human_next():  # last, or the thread that saves it would hold up the drawing
            self.session.advance()
        self._leave(gui)

    def sense(self, gui: Gui, room: FRect) -> Entity | None:
        return self.aiming.sense(gui, room, self.choice)

    def draw_controls(self, gui: Gui, room: FRect) -> None:
        if self.choice and self.interlude and self.interlude.puts(self.choice):
            self.interlude.draw(gui, room, self.choice)
            return
        if self.choice:
            self.recap.draw(gui, room, self.view)
            self.hint.draw(gui, room, self.choice)
        if self.choice:  # unless the hint was followed
            self.bar.draw(gui, room, self.choice, self._ways_out(self.choice))
        else:
            self._draw_waiting(gui, room)

    def draw_guides(self, gui: Gui, over: bool) -> None:
        if self.choice:
            (self.aiming.draw_over if over else self.aiming.draw_under)(gui, self.choice)
            if not over:
                self.hint.draw_under(gui, self.choice)

    def draw_hint_button(self, gui: Gui, area: FRect) -> None:
        shown = self.hint.open, self.choice is None
        gui.cached("hint", area, shown, partial(self.hint.draw_button, gui))

    def draw_under_sheet(self, gui: Gui, area: FRect, seat: int | None) -> None:
        if seat is not None:
            self._draw_orders(gui, seat, area)
        self.part.draw_panel(gui, area, self.autosave.tables)

    def _draw_orders(self, gui: Gui, seat: int, area: FRect) -> None:
        if seat in self.session.humans and self.standing_orders:
            gui.rubric("Standing orders", area)
            given, refusal = self.session.orders, ""
            if self._between_rivals and seat != self._at_the_controls:
                refusal = f"Only {self.session.seats[seat].name} can change these, on their turn."
            for order in self.standing_orders:
                row, key = take_top(area, 34, 6), (seat, order.kind)
                gui.text(order.label, take_left(row, 128, 4), theme.NOTE)
                given[key] = gui.segments(
                    order.kind, row, order.labels, given[key], order.helps, refusal
                )

    def _give_orders(self) -> None:
        self.standing_orders = self.part.standing_orders(self.rules)
        for order in (*self.standing_orders, *self.bar.turn_orders()):
            for seat in self.session.humans:
                self.session.orders.setdefault((seat, order.kind), next(iter(order.labels)))

    def _follow_the_tables(self) -> None:
        """A table that is saved reaches a quick fight between two actions."""
        match, fresh = self.session.match, self.app.tables
        if fresh is self._tables_seen or self.session.in_career or match.answers or match.result:
            return
        self._tables_seen, tables = fresh, keeping_removed(self.autosave.tables, fresh)
        try:
            rules = MODES[self.setup.mode].rules(tables, self.setup)
        except BadSetup as refusal:
            self.app.gui.notify(f"{refusal} So this fight keeps its old tables.")
            return
        self.autosave.retable(self.setup, tables)
        self.session.change_rules(rules)
        self._give_orders()

    def _advance(self, gui: Gui) -> None:
        playback = self.playback
        on_sand = gui.hot == SAND or (isinstance(gui.hot, tuple) and gui.hot[0] == "thing")
        if not self.choice and ((gui.pressed and on_sand) or gui.input.take(Command.PROCEED)):
            gui.pressed = False
            playback.skip()
        if self._rushing:
            self.session.advance(_RUSH_A_FRAME)
            playback.skip(len(self.session.beats))
        playback.update(gui.elapsed)
        asked = self.session.advance() if playback.caught_up and self._human_next() else None
        if asked is not self.choice:
            self.session.asked = asked
            if asked:
                # Some state, such as the inches left, changes with no event to show it.
                self.stage.scene = self.stage.after = self.session.scene()
                self.aiming.reset()
                self._at_the_controls = asked.seat
                if self._between_rivals:
                    self.recap.asked(asked.seat, playback.log)

    def _needs_curtain(self, choice: Choice) -> bool:
        return choice.secret and self._between_rivals and choice is not self._past_the_curtain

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
            self._past_the_curtain = choice
        gui.prefer("Only I am looking")

    def _human_next(self) -> bool:
        choice = self.session.match.choice
        return choice is not None and choice.seat in self.session.humans

    def _draw_waiting(self, gui: Gui, room: FRect) -> None:
        if self._result_shown:
            action = bar.Action("results", "Results", self._show_result)
        elif (
            self.part.only_bots_left(self.stage.scene, self.session.humans)
            and not self._only_the_end_is_left()
        ):
            action = bar.Action("rush", "Skip to the result", self._rush)
        else:
            active = self.stage.scene.figure(self.stage.scene.active)
            if active and active.posture != "dead" and not self.stage.is_human(active.entity):
                bar.draw_prompt(gui, room, room.bottom - 20, active.seat, f"{active.name}’s turn")
            return
        gui.cached("waiting", room, action, lambda area: bar.draw_actions(gui, area, [action]))

    def _ways_out(self, choice: Choice) -> list[bar.Action]:
        """For a voice in the stands who would rather not be asked again."""
        if choice.kind not in (BACK, VOICE):
            return []
        help = "Watch the rest of the fight without being asked."
        leave = partial(self.session.silent.add, choice.seat)
        actions = [bar.Action("silent", "Leave the stands", leave, help=help)]
        if self.part.only_bots_left(self.stage.scene, self.session.humans):
            actions.append(bar.Action("rush", "Skip to the result", self._rush))
        return actions

    def _only_the_end_is_left(self) -> bool:
        return bool(self.session.match.result) and not self.session.beats

    def _rush(self) -> None:
        self._rushing = True
        self.session.silent.update(self.session.humans)

    def _show_result(self) -> None:
        if not self._result_shown:
            self._rematch_setup = self.part.carry_over(self.app.gui, self.session)
            self.autosave.finished(self.session)
        self._result_shown = True
        results = self.part.results_type
        self.app.push(
            results(self.session, self.autosave, self.rematch, self.playback, self._watch)
        )

    def _watch(self, events: int) -> None:
        self.app.wait_for_files()
        try:
            fights = replays.read(replays.find(self.session.progress().replay))
            replay = ReplayScreen(self.app, fights, {self.setup.mode: self.part}, FightScreen)
        except StorageError as error:
            self.app.gui.refuse(str(error))
            return
        replay.seek(events)
        self.app.push(replay)

    def _leave(self, gui: Gui) -> None:
        if self.app.screens[-1:] != [self]:
            return
        if gui.input.take(Command.BACK):
            if self.aiming.tool:
                self.aiming.tool = None
            else:
                self.app.push(PauseScreen(self.session, self.autosave, self.rematch))
        elif self.session.match.result and self.playback.caught_up and not self._result_shown:
            self._show_result()
