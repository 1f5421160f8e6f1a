"""The frame round every career: its heading, its prompts and the way to the next bout."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from pygame import FRect

from game.careers.registry import CAREERS
from game.careers.standings import Standings
from game.careers.stories import story_of
from game.engine.questions import END, Bout, Choice, Illegal, Option, Pick
from game.engine.scene import Figure
from game.engine.setup import HUMAN, BadSetup, Setup
from game.storage.files import StorageError
from game.ui import theme
from game.ui.app import App, Screen
from game.ui.careers.cards.closing import ClosingScreen
from game.ui.careers.cards.result import ResultCard
from game.ui.careers.cards.standings import StandingsCard
from game.ui.careers.confirm_settling import ConfirmSettling
from game.ui.careers.fighters import Fighters
from game.ui.careers.finder import Finder
from game.ui.careers.matchups import Matchups
from game.ui.careers.news import News
from game.ui.careers.run import Run, has_a_person
from game.ui.fight.controls import bar
from game.ui.fight.part import SetupPart
from game.ui.menus.dialogs import SaveAsScreen, confirm
from game.ui.menus.frame import TITLE
from game.ui.menus.remembered import TABLETOP, Remembered
from game.ui.menus.rulebook import RulebookScreen
from game.ui.menus.settings import SettingsScreen
from game.ui.widgets import decor
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred, take_bottom, take_left, take_right, take_top
from game.ui.widgets.painter import DESIGN_SIZE
from game.ui.widgets.presses import Question


class CareerScreen(Screen):
    """Each career fills the middle of it, in `draw_main`."""

    skips_bots_at_first = False
    routine_rolls: tuple[str, ...] = ()  # by their titles. Only the first of each is shown slowly

    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app)
        self.run = run
        self.choice: Choice | None = None  # the one that a person is being asked
        self.news, self.finder = News(run, self.routine_rolls), Finder()
        self.fighters = Fighters(app, run, self.news)
        self.matchups = Matchups(self.fighters, self.news)
        self._closed = False  # the closing screen has been shown
        self._asks_to_settle = True
        self._begun: tuple[Bout, bool] | None = None
        self._compared: tuple[object, object, bool] = None, None, False
        self._expected_at: object = None  # the question at which `coming` was last asked

    @abstractmethod
    def draw_main(self, gui: Gui, area: FRect) -> str | None:
        """The area is about 1390 by 790. Gives the id of an option that was picked there."""

    def draws_itself(self, choice: Choice, option: Option) -> bool:
        """Whether `draw_main` offers this option. The rest get a button in the bar."""
        return False

    def help_for(self, choice: Choice, option: Option) -> str:
        return ""

    def warning(self, choice: Choice, option: Option) -> str:
        """For an option that must be confirmed: what it does that cannot be taken back."""
        return ""

    def more_actions(self, choice: Choice) -> list[bar.Action]:
        """Buttons for the bar that are not simply one of the options."""
        return []

    def way_back(self) -> Callable[[], None] | None:
        """To the view that the one on show was opened from. With none, Esc leaves the career."""
        match = self.run.match
        follows_a_pick = self.choice and match.answers and match.can_undo()
        return self._undo if follows_a_pick else None

    def follows(self, bout: Bout) -> bool:
        """Whether to stop for this bout. If not, it is settled at once, and leaves a replay."""
        return True

    def coming(self) -> Iterable[Setup]:
        """The bouts to estimate ahead, the soonest first. The rules are ahead of the news."""
        bout = self.run.match.bout
        return [bout.setup] if bout and not bout.offstage and self.follows(bout) else []

    @property
    def skips_bots(self) -> bool:
        """Whether bouts with no person in them are settled unasked. It is remembered."""
        chosen = self.app.kept(TABLETOP, Remembered).skips_bots
        return chosen.get(self.run.rules.setup.mode, self.skips_bots_at_first)

    def offer_to_skip_bots(self, gui: Gui, area: FRect) -> None:
        help = "A bout with no person in it is settled unasked, and leaves a replay."
        skips = gui.checkbox("hurry", area, "Skip rivals’ bouts", self.skips_bots, help)
        if skips != self.skips_bots:
            self.app.kept(TABLETOP, Remembered).skips_bots[self.run.rules.setup.mode] = skips

    def answer(self, option_id: str) -> None:
        choice = self.choice
        option = choice.option(Pick(option_id)) if choice else None
        if choice and option and (warning := self.warning(choice, option)):
            confirm(self.app, option.label, warning, partial(self._commit, option_id))
        else:
            self._commit(option_id)

    def _commit(self, option_id: str) -> None:
        self.news.tray.clear()
        with self.app.refusing(Illegal):
            self.run.answer(Pick(option_id))
        self.choice = None

    def tables_changed(self) -> None:
        """Drops whatever was made from the old ones."""
        self.fighters.clear_cache()
        self.matchups.tables_changed()
        self.choice = self._expected_at = None

    def close(self) -> None:
        self.matchups.estimator.close()
        self.run.slot.close()

    def poll(self) -> bool:
        estimator = self.matchups.estimator
        if not self.app.thinker.apart or estimator.is_lost:
            return False
        if self.app.screen is not self or self.news.telling:
            estimator.forget_wanted()  # what is on show is past, and only what is coming counts
        if (question := self.run.match.question) is not self._expected_at:
            self._expected_at = question
            estimator.expect(self.coming())
        changed = estimator.poll()
        if estimator.is_lost:
            self.app.gui.notify("The estimates have stopped. Open the career again to have them.")
        return changed

    def shown(self) -> None:
        self._begun = None

    def frame(self, gui: Gui) -> None:
        self.matchups.estimator.forget_wanted()
        told = self._advance(gui)
        gui.ask(self._question_asked() if told else None)
        area = centred(DESIGN_SIZE, gui.screen.center).inflate(-64, -40)
        heading = take_top(area, 64, 10)
        side = take_right(area, 440, 16)
        foot = take_bottom(area, 128, 8)
        decor.draw_wall(gui, area, side)
        pressed = self._draw_heading(gui, heading)
        picked = self.draw_main(gui, area.inflate(-40, -28))
        if picked and self.choice:
            self.answer(picked)
        self.news.draw(gui, side.inflate(-36, -28))
        self.news.draw_banner(gui, area, self._proclaimed(), self.fighters.gore)
        if told and self.app.screens[-1:] == [self]:
            self._draw_foot(gui, foot.move(0, 12))
        if pressed:
            pressed()
        elif self.app.screens[-1:] == [self]:
            self._show_a_card(told)

    def _proclaimed(self) -> Figure | None:
        """The fighter whom the banner is about, if it is about one."""
        event = self.news.telling
        if event and event.caption() and story_of(self.run.match.world, event.who):
            return self.fighters.figure(event.who)
        return None

    def _show_a_card(self, told: bool) -> None:
        """Last in a frame, since the card lies over a picture of it."""
        card, self.news.card = self.news.card, None
        if isinstance(card, Standings):
            title = self.run.rules.round_title(card.rounds)
            self.app.push(StandingsCard(self.app, title, card, self.fighters))
        elif card:
            self.app.push(ResultCard(self.app, card))
        elif told and self.run.match.result and not self._closed:
            self._show_the_close()

    def _show_the_close(self) -> None:
        self._closed = True
        self.app.push(ClosingScreen(self.app, self.run.match.world, self.fighters))

    def _advance(self, gui: Gui) -> bool:
        """Tells the news, and then lets the bots make more. Gives whether it is all told."""
        run, speed = self.run, self.app.settings.speed
        choice = run.advance() if self.news.tell(gui, speed) else None
        told = not self.news.telling and self.news.tell(gui, speed)
        self.choice, bout = choice if told else None, run.match.bout
        if told and bout and not (bout.offstage or run.settling or self.follows(bout)):
            self._settle(with_card=False)
        waiting = self.choice or run.match.result or (bout and not bout.offstage)
        self.moving = not (told and waiting) or run.settling
        return told

    def _question_asked(self) -> Question | None:
        """No two are equal, so a double-click never buys, hires or books twice."""
        match = self.run.match
        if self.choice:
            return Question(self.choice.seat, self.choice.kind, match.answered)
        return None if self.moving else Question(None, "bout", match.answered)

    def _draw_heading(self, gui: Gui, area: FRect) -> Callable[[], None] | None:
        """Gives what was pressed. It waits for the frame's end, of which a box takes a picture."""
        app, run, small = self.app, self.run, theme.STRONG.sized(20)
        pressed: Callable[[], None] | None = None
        buttons = area.inflate(0, -16)
        escaping, way_back = gui.editing is None and gui.input.take(Command.BACK), self.way_back()
        if gui.button(
            "Leave",
            take_right(buttons, 150, 8),
            hint="" if way_back else "Esc",
            shortcut=escaping and not way_back,
            style=small,
            help="The career is saved after every decision.",
        ):
            pressed = app.back
        doors: tuple[tuple[str, int, Callable[[], Screen]], ...] = (
            ("Save as…", 140, partial(SaveAsScreen, app, run.slot)),
            ("Settings", 130, partial(SettingsScreen, app)),
            ("Rulebook", 130, partial(RulebookScreen, app, run.rules.setup.mode, run.rules.tables)),
        )
        for label, width, screen in doors:
            if gui.button(label, take_right(buttons, width, 8), style=small):
                pressed = partial(self._open, screen)
        if self._tables_differ() and gui.button(
            "Update tables",
            take_right(buttons, 190, 8),
            style=small,
            help="This career keeps the tables that it began with. Take up today’s, and its mods.",
            refusal="Not in the middle of something."
            if run.match.answers or run.match.bout
            else "",
        ):
            words = "This career takes up today’s tables and mods, and cannot go back to its own."
            pressed = partial(confirm, app, "Update tables", words, self._update_tables)
        if way_back and gui.button(
            "Back", take_left(buttons, 130, 24), hint="Esc", shortcut=escaping, style=small
        ):
            way_back()
        name = CAREERS[run.rules.setup.mode].name
        gui.text(name, take_left(buttons, gui.width_of(name, TITLE), 30), TITLE, outline=1.5)
        gui.text(run.rules.status(self.news.world), buttons, theme.BODY.sized(26))
        return pressed

    def _open(self, screen: Callable[[], Screen]) -> None:
        self.app.push(screen())

    def _tables_differ(self) -> bool:
        mine, todays = self.run.rules.tables, self.app.tables
        if self._compared[:2] != (mine, todays):
            tables = CAREERS[self.run.rules.setup.mode].tables
            differ = any(mine.dump(table.name) != todays.dump(table.name) for table in tables)
            self._compared = mine, todays, differ
        return self._compared[2]

    def _update_tables(self) -> None:
        with self.app.refusing(BadSetup):
            self.run.update_tables()
            self._compared = self.run.rules.tables, self.app.tables, False
            self.tables_changed()

    def _draw_foot(self, gui: Gui, room: FRect) -> None:
        run, match = self.run, self.run.match
        seat, actions = None, []
        if choice := self.choice:
            seat, prompt, actions = choice.seat, choice.prompt, self.more_actions(choice)
            for option in (*choice.options, *choice.barred):
                if not self.draws_itself(choice, option):
                    actions.append(self.action_for(choice, option))
        elif match.result:
            prompt = f"{match.result.headline}. {match.result.reason}"
            actions = [
                bar.Action("Finish", "Finish", self.app.back, chosen=True),
                bar.Action("placings", "Placings and stories", self._show_the_close),
            ]
        elif match.bout and not match.bout.offstage and not run.settling:
            names = [fighter.name for fighter in match.bout.setup.seats]
            prompt = match.bout.title + (f": {' against '.join(names)}" if len(names) == 2 else "")
            actions = self._bout_actions(match.bout)
        elif (asked := match.choice) and asked.seat not in run.humans:
            seat, prompt = asked.seat, f"{run.rules.setup.seats[asked.seat].name} is deciding…"
        else:
            prompt = "A bout is being fought…" if run.settling else ""
        if match.can_undo() and self.choice:
            actions.append(bar.Action("undo", "Undo", self._undo, command=Command.UNDO))
        top = bar.draw_actions(gui, room, actions) if actions else room.bottom - 80
        if prompt:
            gui.card_room.height = bar.draw_prompt(gui, room, top - 3, seat, prompt) - 16

    def _is_begun(self, bout: Bout) -> bool:
        if self._begun is None or self._begun[0] is not bout:
            self._begun = bout, False
            with suppress(StorageError):  # it is told when the player asks for the bout
                self._begun = bout, self.run.bout_is_begun()
        return self._begun[1]

    def _bout_actions(self, bout: Bout) -> list[bar.Action]:
        if has_a_person(bout):
            label, help = "To the sand", "It is fought unseen, and a veteran fights for you."
        else:
            label, help = "Watch", "It is fought unseen."
        if self._is_begun(bout):
            label = "Back to the bout"
        return [
            bar.Action("fight", label, self.fight, chosen=True, command=Command.PROCEED),
            bar.Action("settle", "Settle at once", partial(self._ask_to_settle, bout), help=help),
        ]

    def action_for(self, choice: Choice, option: Option) -> bar.Action:
        return bar.Action(
            option.id,
            option.label,
            partial(self.answer, option.id),
            refusal=option.refusal,
            help=self.help_for(choice, option),
            command=Command.PROCEED if option.id == END else None,
        )

    def _undo(self) -> None:
        self.run.undo()
        self.choice = None

    def fight(self) -> None:
        with self.app.refusing(StorageError):
            self.app.push(self.run.fight())

    def _ask_to_settle(self, bout: Bout) -> None:
        people = [seat.name for seat in bout.setup.seats if seat.player == HUMAN]
        self.app.thinker.warm_up()  # it finds the turning blow for the card
        if people and self._asks_to_settle:
            self.app.push(ConfirmSettling(self.app, people, self._agree_to_settle))
        else:
            self._settle()

    def _agree_to_settle(self, ask_again: bool) -> None:
        self._asks_to_settle = ask_again
        self._settle()

    def _settle(self, with_card: bool = True) -> None:
        with self.app.refusing(StorageError):
            self.run.settle(with_card)


class CareerPart(SetupPart):
    has_sides = False
    screen: type[CareerScreen]
