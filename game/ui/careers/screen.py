"""The frame round every career: its heading, its prompts and the way to the next bout."""

from abc import abstractmethod
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.careers.registry import CAREERS
from game.content.faults import listed
from game.engine.body import Name
from game.engine.questions import END, Bout, Choice, Illegal, Option, Pick
from game.engine.scene import Figure
from game.engine.setup import HUMAN, BadSetup
from game.engine.world import Entity
from game.storage.files import StorageError
from game.ui import theme
from game.ui.app import App, Screen
from game.ui.art.figures import Pose
from game.ui.careers.fighter_page import FighterPage
from game.ui.careers.finder import Finder
from game.ui.careers.news import News
from game.ui.careers.run import Run, has_a_person
from game.ui.fight.controls import bar
from game.ui.fight.figures import sheet
from game.ui.menus.confirming import confirm
from game.ui.menus.frame import TITLE
from game.ui.menus.remembered import TABLETOP, Remembered
from game.ui.menus.rulebook import RulebookScreen
from game.ui.menus.save_as import SaveAsScreen
from game.ui.menus.settings import SettingsScreen
from game.ui.widgets import decor
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred, take_bottom, take_left, take_right, take_top
from game.ui.widgets.painter import DESIGN_SIZE
from game.ui.widgets.presses import Question


class CareerScreen(Screen):
    """A career draws its own business in `draw_main`, an area about 1390 by 790."""

    skips_bots_at_first = False

    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app)
        self.run = run
        self.choice: Choice | None = None  # the one that a person is being asked
        self.news, self.finder = News(run), Finder()
        self.log, self.tray = self.news.log, self.news.tray
        self._begun: tuple[Bout, bool] | None = None
        self._figures: dict[Entity, tuple[object, Figure]] = {}
        self._compared: tuple[object, object, bool] = None, None, False

    @abstractmethod
    def draw_main(self, gui: Gui, area: FRect) -> None: ...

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
        try:
            self.run.answer(Pick(option_id))
        except Illegal as refusal:
            self.app.gui.refuse(str(refusal))
        self.choice = None

    def figure(self, fighter: Entity, standing: bool = False) -> Figure:
        """The fighter as they would next step onto the sand, in their owner's colour.

        The dead lie down, unless they are wanted `standing`.
        """
        rules, told = self.run.rules, self.news.world
        dossier = rules.dossier(told if fighter in told[Name] else self.run.match.world, fighter)
        if self._figures.get(fighter, (None,))[0] != dossier:
            seats = tuple(replace(dossier.seat, side=side) for side in range(2))
            setup = rules.bout(self.run.match.world, seats, "").setup
            shown = next(f for f in rules.mode.preview(rules.tables, setup).figures if f.seat == 0)
            figure = replace(shown, entity=fighter, seat=dossier.owner)
            self._figures[fighter] = dossier, figure
        figure = self._figures[fighter][1]
        return figure if dossier.alive or standing else replace(figure, posture="dead")

    def portrait(self, gui: Gui, fighter: Entity, area: FRect, key: object = None) -> None:
        """It opens the fighter's page."""
        hot, pressed = gui.sense(("page", fighter, key), area)
        sheet.draw_portrait(gui, self.figure(fighter), area, hot)
        if hot:
            gui.show(Card(self.figure(fighter).name, ("Their record, scars and replays.",)), area)
        if pressed:
            self.open_page(fighter)

    def model(self, gui: Gui, fighter: Entity, area: FRect, pose: Pose | None = None) -> None:
        """The miniature, in an archway lit in its owner's colour."""
        figure = self.figure(fighter)
        light = theme.GOLD if figure.seat is None else theme.seat_colour(figure.seat)
        room = decor.draw_alcove(gui, area, light, lit=figure.posture != "dead")
        sheet.draw_model(gui, figure, room, self.app.settings.gore, pose)

    def open_page(self, fighter: Entity) -> None:
        self.app.push(FighterPage(self.app, self.run, fighter, self.figure(fighter)))

    def tables_changed(self) -> None:
        """Drops whatever was made from the old ones."""
        self._figures.clear()
        self.choice = None

    def close(self) -> None:
        self.run.slot.close()

    def shown(self) -> None:
        self._begun = None

    def frame(self, gui: Gui) -> None:
        told = self._move_on(gui)
        gui.ask(self._asking() if told else None)
        area = centred(DESIGN_SIZE, gui.screen.center).inflate(-64, -40)
        heading = take_top(area, 64, 10)
        side = take_right(area, 440, 16)
        foot = take_bottom(area, 128, 8)
        decor.draw_wall(gui, area, side)
        self._heading(gui, heading)
        self.draw_main(gui, area.inflate(-40, -28))
        self.news.draw(gui, side.inflate(-36, -28))
        self.news.proclaim(gui, area)
        if told and self.app.screens[-1:] == [self]:
            self._foot(gui, foot.move(0, 12))

    def _move_on(self, gui: Gui) -> bool:
        """Tells the news, and then lets the bots make more. Gives whether it is all told."""
        run, speed = self.run, self.app.settings.speed
        choice = run.advance() if self.news.tell(gui, speed) else None
        told = not self.news.telling and self.news.tell(gui, speed)
        self.choice, bout = choice if told else None, run.match.bout
        if told and bout and not (bout.offstage or run.settling or self.follows(bout)):
            self._settle()
        waiting = self.choice or run.match.result or (bout and not bout.offstage)
        self.moving = not (told and waiting) or run.settling
        return told

    def _asking(self) -> Question | None:
        """No two are equal, so a double-click never buys, hires or books twice."""
        match = self.run.match
        if self.choice:
            return Question(self.choice.seat, self.choice.kind, match.answered)
        return None if self.moving else Question(None, "bout", match.answered)

    def _heading(self, gui: Gui, area: FRect) -> None:
        run, small = self.run, theme.STRONG.sized(20)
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
            self.app.back()
        elif gui.button("Save as…", take_right(buttons, 140, 8), style=small):
            self.app.push(SaveAsScreen(self.app, run.slot))
        elif gui.button("Settings", take_right(buttons, 130, 8), style=small):
            self.app.push(SettingsScreen(self.app))
        elif gui.button("Rulebook", take_right(buttons, 130, 8), style=small):
            self.app.push(RulebookScreen(self.app, run.rules.setup.mode, run.rules.tables))
        elif self._tables_differ() and gui.button(
            "Update tables",
            take_right(buttons, 190, 8),
            style=small,
            help="This career keeps the tables that it began with. Take up today’s, and its mods.",
            refusal="Not in the middle of something."
            if run.match.answers or run.match.bout
            else "",
        ):
            words = "This career takes up today’s tables and mods, and cannot go back to its own."
            confirm(self.app, "Update tables", words, partial(self._update_tables, gui))
        if way_back and gui.button(
            "Back", take_left(buttons, 130, 24), hint="Esc", shortcut=escaping, style=small
        ):
            way_back()
        name, style = CAREERS[run.rules.setup.mode].name, TITLE
        gui.text(name, take_left(buttons, gui.width_of(name, style), 30), style, outline=1.5)
        gui.text(run.rules.status(self.news.world), buttons, theme.BODY.sized(26))

    def _tables_differ(self) -> bool:
        mine, todays = self.run.rules.tables, self.app.tables
        if self._compared[:2] != (mine, todays):
            tables = CAREERS[self.run.rules.setup.mode].tables
            self._compared = (
                mine,
                todays,
                any(mine.dump(t.name) != todays.dump(t.name) for t in tables),
            )
        return self._compared[2]

    def _update_tables(self, gui: Gui) -> None:
        try:
            self.run.update_tables()
        except BadSetup as refusal:
            gui.refuse(str(refusal))
        else:
            self._compared = self.run.rules.tables, self.app.tables, False
            self.tables_changed()

    def _foot(self, gui: Gui, room: FRect) -> None:
        run, match = self.run, self.run.match
        seat, actions = None, []
        if choice := self.choice:
            seat, prompt, actions = choice.seat, choice.prompt, self._options(choice)
            actions[:0] = self.more_actions(choice)
        elif match.result:
            prompt = f"{match.result.headline}. {match.result.reason}"
            actions = [bar.Action("Finish", "Finish", self.app.back, chosen=True)]
        elif match.bout and not match.bout.offstage and not run.settling:
            names = [each.name for each in match.bout.setup.seats]
            prompt = match.bout.title + (f": {' against '.join(names)}" if len(names) == 2 else "")
            person = has_a_person(match.bout)
            help = "It is fought unseen" + (", and a veteran fights for you." if person else ".")
            actions = [
                bar.Action(
                    "fight",
                    "Back to the bout"
                    if self._is_begun(match.bout)
                    else "To the sand"
                    if person
                    else "Watch",
                    self.fight,
                    True,
                    command=Command.PROCEED,
                ),
                bar.Action("settle", "Settle at once", self._ask_to_settle, help=help),
            ]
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

    def _options(self, choice: Choice) -> list[bar.Action]:
        return [
            bar.Action(
                option.id,
                option.label,
                partial(self.answer, option.id),
                refusal=option.refusal,
                help=self.help_for(choice, option),
                command=Command.PROCEED if option.id == END else None,
            )
            for option in (*choice.options, *choice.barred)
            if not self.draws_itself(choice, option)
        ]

    def _undo(self) -> None:
        self.run.undo()
        self.choice = None

    def fight(self) -> None:
        try:
            self.app.push(self.run.fight())
        except StorageError as error:
            self.app.gui.refuse(str(error))

    def _ask_to_settle(self) -> None:
        assert self.run.match.bout
        people = [seat.name for seat in self.run.match.bout.setup.seats if seat.player == HUMAN]
        if people:
            words = f"A veteran fights for {listed(people)}, unseen. The result stands, even death."
            confirm(self.app, "Settle at once", words, self._settle)
        else:
            self._settle()

    def _settle(self) -> None:
        try:
            self.run.settle()
        except StorageError as error:
            self.app.gui.refuse(str(error))
