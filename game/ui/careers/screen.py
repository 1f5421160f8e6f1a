"""The frame round every career: its heading, news, dice, prompts and the way to the next bout."""

from abc import abstractmethod
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.careers.registry import CAREERS
from game.engine.appearance import Ground
from game.engine.events import Announced, Rolled
from game.engine.questions import END, Choice, Illegal, Option, Pick
from game.engine.scene import Figure, Scene
from game.engine.setup import HUMAN, BadSetup
from game.engine.world import FIGHT, Entity
from game.storage.files import StorageError
from game.ui import theme
from game.ui.app import App, Screen
from game.ui.careers.page import FighterPage
from game.ui.careers.run import Run
from game.ui.fight import bar, sheet, tray
from game.ui.fight.log import Log
from game.ui.screens.naming import NamingScreen
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred, take_bottom, take_left, take_right, take_top
from game.ui.widgets.painter import DESIGN_SIZE

_NOWHERE = Ground("oval", 1, 1, ())
_TUMBLE, _READING = 0.45, 0.5  # seconds that dice roll, and then lie, before the news goes on


class CareerScreen(Screen):
    """A career draws its own business in `draw_main`, an area about 1390 by 790."""

    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app)
        self.run = run
        self.choice: Choice | None = None  # the one that a person is being asked
        self.log, self.tray = Log("News", "Older news"), tray.Tray()
        self._rolling: tray.Throw | None = None
        self._rolled_for = 0.0
        self._figures: dict[Entity, tuple[object, Figure]] = {}
        self._compared: tuple[object, object, bool] = None, None, False

    @abstractmethod
    def draw_main(self, gui: Gui, area: FRect) -> None: ...

    def draws_itself(self, choice: Choice, option: Option) -> bool:
        """Whether `draw_main` offers this option. The rest get a button in the bar."""
        return False

    def help_for(self, choice: Choice, option: Option) -> str:
        return ""

    def answer(self, option_id: str) -> None:
        try:
            self.run.answer(Pick(option_id))
        except Illegal as refusal:
            self.app.gui.refuse(str(refusal))
        self.choice = None

    def figure(self, fighter: Entity) -> Figure:
        """The fighter as they would next step onto the sand, in their owner's colour."""
        rules = self.run.rules
        dossier = rules.dossier(self.run.match.world, fighter)
        if self._figures.get(fighter, (None,))[0] != dossier:
            seats = tuple(replace(dossier.seat, side=side) for side in range(2))
            setup = rules.bout(self.run.match.world, seats, "").setup
            shown = next(f for f in rules.mode.preview(rules.tables, setup).figures if f.seat == 0)
            figure = replace(shown, entity=fighter, seat=dossier.owner)
            self._figures[fighter] = (
                dossier,
                figure if dossier.alive else replace(figure, posture="dead"),
            )
        return self._figures[fighter][1]

    def portrait(self, gui: Gui, fighter: Entity, area: FRect, key: object = None) -> None:
        """It opens the fighter's page."""
        hot, pressed = gui.sense(("page", fighter, key), area)
        sheet.draw_portrait(gui, self.figure(fighter), area, hot)
        if hot:
            gui.show(Card(self.figure(fighter).name, ("Their record, scars and replays.",)), area)
        if pressed:
            self.open_page(fighter)

    def open_page(self, fighter: Entity) -> None:
        self.app.push(FighterPage(self.app, self.run, fighter, self.figure(fighter)))

    def close(self) -> None:
        self.run.slot.close()

    def frame(self, gui: Gui) -> None:
        told = self._tell_the_news(gui)
        self.choice = self.run.advance() if told else None
        told = told and not self.run.news
        self.choice, match = self.choice if told else None, self.run.match
        waiting = self.choice or match.result or (match.bout and not match.bout.offstage)
        self.moving = not (told and waiting) or self.run.settling
        gui.surface.fill(theme.WELL)
        area = centred(DESIGN_SIZE, gui.screen.center).inflate(-64, -40)
        self._heading(gui, take_top(area, 64, 10))
        side = take_right(area, 440, 16)
        foot = take_bottom(area, 128, 8)
        for box in (area, side):
            gui.plate(box, radius=14)
        self.draw_main(gui, area.inflate(-40, -28))
        side.inflate_ip(-36, -28)
        if self.tray.chain:
            self.tray.draw(gui, take_bottom(side, tray.HEIGHT, 10))
        self.log.draw(gui, side)
        if told and self.app.screens[-1:] == [self]:
            self._foot(gui, foot.move(0, 12))

    def _tell_the_news(self, gui: Gui) -> bool:
        """Gives whether it has all been told. Dice hold the rest up while they roll."""
        if throw := self._rolling:
            skip = gui.pressed or gui.input.take(Command.PROCEED)
            self._rolled_for += (
                _TUMBLE + _READING if skip else gui.elapsed * self.app.settings.speed
            )
            throw.settled = min(1.0, self._rolled_for / _TUMBLE)
            if self._rolled_for < _TUMBLE + _READING:
                return False
            self.log.add(throw.rolled, throw.rolled.line(throw.scene.names.__getitem__), None)
            self._rolling, gui.pressed = None, False
        while self.run.news:
            event, names = self.run.news.popleft()
            if isinstance(event, Rolled):
                scene = Scene(title="", status="", ground=_NOWHERE, names=names, figures=())
                self._rolling, self._rolled_for = self.tray.add(event, scene), 0.0
                gui.sound.play("dice")
                return False
            self.tray.close()
            self.log.add(event, event.line(names.__getitem__), None)
        return True

    def _heading(self, gui: Gui, area: FRect) -> None:
        run, small = self.run, theme.STRONG.sized(20)
        buttons = area.inflate(0, -16)
        leaving = gui.input.take(Command.BACK)
        if gui.button(
            "Leave",
            take_right(buttons, 150, 8),
            hint="Esc",
            shortcut=leaving,
            style=small,
            help="The career is saved after every decision.",
        ):
            self.app.back()
        elif gui.button("Save as…", take_right(buttons, 140, 8), style=small):
            self.app.push(NamingScreen(self.app, run.slot))
        elif self._tables_differ() and gui.button(
            "Update tables",
            take_right(buttons, 190, 8),
            style=small,
            help="This career keeps the tables that it began with. Take up today’s, and its mods.",
            refusal="Not in the middle of something."
            if run.match.answers or run.match.bout
            else "",
        ):
            self._update_tables(gui)
        name, style = CAREERS[run.rules.setup.mode].name, theme.DISPLAY.sized(46)
        gui.text(name, take_left(buttons, gui.width_of(name, style), 30), style)
        gui.text(run.rules.status(run.match.world), buttons, theme.BODY.sized(26))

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
            self._figures.clear()
            self.choice = None

    def _foot(self, gui: Gui, room: FRect) -> None:
        run, match = self.run, self.run.match
        seat, actions = None, []
        if choice := self.choice:
            seat, prompt, actions = choice.seat, choice.prompt, self._options(choice)
        elif match.result:
            prompt = f"{match.result.headline}. {match.result.reason}"
            actions = [bar.Action("Finish", "Finish", self.app.back, chosen=True)]
        elif match.bout and not match.bout.offstage and not run.settling:
            names = [each.name for each in match.bout.setup.seats]
            prompt = match.bout.title + (f": {' against '.join(names)}" if len(names) == 2 else "")
            person = any(each.player == HUMAN for each in match.bout.setup.seats)
            help = "It is fought unseen" + (", and a veteran fights for you." if person else ".")
            actions = [
                bar.Action(
                    "fight",
                    "To the sand" if person else "Watch",
                    self.fight,
                    True,
                    command=Command.PROCEED,
                ),
                bar.Action("settle", "Settle at once", self._settle, help=help),
            ]
        else:
            prompt = "The bout is being fought…" if run.settling else ""
        if match.can_undo() and self.choice:
            actions.append(bar.Action("undo", "Undo", self._undo, command=Command.UNDO))
        top = bar.draw_actions(gui, room, actions) if actions else room.bottom - 80
        if prompt:
            gui.card_room.height = bar.draw_prompt(gui, room, top - 3, seat, prompt) - 16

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
        self.log.add(Announced(FIGHT, ""), "That is taken back.", None)
        self.choice = None

    def fight(self) -> None:
        try:
            self.app.push(self.run.fight())
        except StorageError as error:
            self.app.gui.refuse(str(error))

    def _settle(self) -> None:
        try:
            self.run.settle()
        except StorageError as error:
            self.app.gui.refuse(str(error))
