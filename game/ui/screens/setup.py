"""Setting up a fight: the seats, each one's fighter, the arena and the rules."""

from collections.abc import Callable

from pygame import FRect

from game.bots.registry import VETERAN, bots_for
from game.engine.scene import Figure, Scene
from game.engine.setup import HUMAN, BadSetup, Setup
from game.modes.mode import Game
from game.ui import theme
from game.ui.app import App, Screen
from game.ui.fight.figures import sheet
from game.ui.fight.figures.looks import edit_look, labelled
from game.ui.fight.part import SetupPart
from game.ui.menus.draft import LONGEST_NAME, Draft
from game.ui.menus.frame import MAIN_BUTTON, back_button, open_screen
from game.ui.menus.remembered import TABLETOP, Remembered
from game.ui.screens import arena_and_rules
from game.ui.screens.kept_fighters import KeptFighters, keep_fighter
from game.ui.widgets import decor
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import columns, take_bottom, take_left, take_right, take_top

_ROOMY = 8  # seats; more than these get half a row each
_LEAST_IN_TEAMS = 4  # seats
_PLAYER_HELP = {
    HUMAN: "A person at this screen.",
    "random": "A bot that picks any legal action.",
    "brute": "A bot that goes straight for the nearest foe, as a newcomer does.",
    VETERAN: "A bot that plays by the odds.",
    "champion": "A bot that thinks ahead, by trying its options against the real rules.",
}
DAILY_HELP = "One run a day, the same for everybody."


def open_tutorial(app: App, part: SetupPart) -> None:
    assert part.tutorial
    try:
        app.push(part.tutorial(app, part))
    except BadSetup as refusal:
        app.gui.refuse(f"{refusal} Turn off the mod that removes it.")


class SetupScreen(Screen):
    def __init__(
        self, app: App, game: Game, part: SetupPart, begin: Callable[[Setup], None]
    ) -> None:
        super().__init__(app)
        self.part, self._begin = part, begin
        self.remembered = app.kept(TABLETOP, Remembered)
        self._recall(game)

    def shown(self) -> None:
        if self._fighting:  # a fighter may have come back richer
            self._recall(self.draft.mode)

    def close(self) -> None:
        self._remember()

    def _remember(self) -> None:
        draft = self.draft
        self.remembered.remember(draft.setup(0), draft.mode.house_rules(draft.tables))

    def _recall(self, game: Game) -> None:
        self.draft = Draft(game, self.app.tables, self.part.starts_at_spectacle)
        self.scene: Scene = self.draft.preview()  # of the last set-up that was legal
        self._fighting = False
        earlier = self.remembered.recall(game.id, game.house_rules(self.app.tables))
        self._notice = self.draft.adopt(earlier, self.part.objection) if earlier else ""

    def take_input(self, gui: Gui) -> None:
        self.wear(self.draft.setup(0))

    def frame(self, gui: Gui) -> None:
        if self.draft.tables is not self.app.tables:
            self._remember()
            self._recall(self.draft.mode)
        gui.notify(self._notice)
        self._notice = ""
        try:
            self.scene, objection = self.draft.preview(), self.part.objection(self.draft)
        except BadSetup as refusal:
            objection = str(refusal)
        _, area, foot = open_screen(gui, self.draft.mode.name)
        boxes = take_left(area, 400, 16), area, take_right(area, 440, 16)
        for box in boxes:
            gui.plate(box, radius=14)
        self._draw_seats(gui, boxes[0].inflate(-36, -28))
        self._draw_fighter(gui, boxes[1].inflate(-44, -32))
        rules = boxes[2].inflate(-40, -28)
        arena_and_rules.edit(gui, rules, self.draft, self.scene)
        self.part.edit_options(self.app, rules, self.draft)
        self._draw_foot(gui, foot, objection)

    def _figure(self, seat: int) -> Figure | None:
        return next((figure for figure in self.scene.figures if figure.seat == seat), None)

    def _draw_seats(self, gui: Gui, area: FRect) -> None:
        draft, chosen = self.draft, self.draft.chosen
        gui.rubric("Seats", area)
        keep, fetch = columns(take_bottom(area, 44, 8), 2)
        if gui.button("Keep fighter", keep, help="Stores this fighter by name, for another day."):
            keep_fighter(self.app, draft.mode.id, draft.setup(0).seats[chosen])
        if gui.button("Kept fighters", fetch):
            self.app.push(KeptFighters(self.app, draft))
        add, remove = columns(take_bottom(area, 44), 2)
        if self.part.has_sides:
            self._draw_sides(gui, take_top(area, 40, 10))
        shared = len({seat.side for seat in draft.seats}) < len(draft.seats)
        crowded = len(draft.seats) > _ROOMY
        for number, seat in enumerate(draft.seats):
            row = take_top(area, 40, 4) if crowded else take_top(area, 76, 6)
            if gui.tile(("seat", number), row, chosen=number == chosen):
                draft.chosen = number
            row.inflate_ip(-16, -4 if crowded else -16)
            picture = take_left(row, row.height, 12)
            if figure := self._figure(number):
                sheet.draw_portrait(gui, figure, picture)
            name = take_left(row, 220, 8) if crowded else take_top(row, 38)
            gui.text(seat.name, name, theme.STRONG.sized(21 if crowded else 25))
            about = [seat.player.capitalize(), *([theme.side_name(seat.side)] if shared else [])]
            gui.text("  ·  ".join(about), row, theme.NOTE.tinted(theme.SAND))
        count, seats = len(draft.seats), draft.mode.seats
        too_many = "" if count + 1 in seats else f"There are {count} seats."
        too_few = "" if count - 1 in seats else f"A fight needs {count}."
        if gui.button("Add a seat", add, refusal=too_many):
            draft.add_seat(draft.mode.usual_players[-1])
        if gui.button("Remove", remove, refusal=too_few):
            draft.remove_seat()

    def _draw_sides(self, gui: Gui, area: FRect) -> None:
        draft = self.draft
        seats, count = len(draft.seats), max(len(draft.seats), _LEAST_IN_TEAMS)
        labels = {tuple(range(seats)): "No sides"}
        for first in (count // 2, count - 1, 1):
            labels[(0,) * first + (1,) * (count - first)] = f"{first} v {count - first}"
        allies = "The first seats against the rest. Allies share a colour, and win together."
        helps = dict.fromkeys(labels, allies) | {tuple(range(seats)): "Everyone fights alone."}
        sides = tuple(seat.side for seat in draft.seats)
        if (chosen := gui.segments("sides", area, labels, sides, helps)) != sides:
            draft.take_sides(chosen)

    def _draw_fighter(self, gui: Gui, area: FRect) -> None:
        draft = self.draft
        top = take_top(area, 330, 10)
        alcove = decor.draw_alcove(gui, take_left(top, 250, 16), theme.seat_colour(draft.chosen))
        stats = take_left(top, 180, 20)
        if figure := self._figure(draft.chosen):
            sheet.draw_model(gui, figure, alcove, self.app.settings.gore)
            sheet.draw_stats(gui, figure.stats, stats.inflate(0, -60))
        self._draw_identity(gui, top)
        if self.part.has_looks:
            draft.change_seat(look=edit_look(gui, top, draft.seat.look))
        builder = self.part.builder
        if builder and gui.button("Open the builder", take_bottom(area, 56, 10)):
            self.app.push(builder(self.app, draft))
        draft.change_seat(spec=self.part.edit_fighter(gui, area, draft))

    def _draw_identity(self, gui: Gui, area: FRect) -> None:
        draft, seat = self.draft, self.draft.seat
        name = gui.field("name", labelled(gui, area, "Name"), seat.name, LONGEST_NAME)
        players = {player: player.capitalize() for player in (HUMAN, *bots_for(draft.mode.id))}
        row = take_top(area, 46, 9)  # the players leave no room for a label
        draft.change_seat(
            name=name, player=gui.segments("player", row, players, seat.player, _PLAYER_HELP)
        )
        if self.part.has_sides:
            step = gui.stepper("side", labelled(gui, area, "Side"), theme.side_name(seat.side))
            draft.change_seat(side=(seat.side + step) % draft.mode.seats[-1])

    def _draw_foot(self, gui: Gui, area: FRect, objection: str) -> None:
        if back_button(gui, take_left(area, 200, 16)):
            self.app.back()
        start, starting = take_right(area, 440, 16), gui.input.take(Command.PROCEED)
        if self.part.daily and gui.button("Daily games", take_left(area, 260, 16), help=DAILY_HELP):
            self._remember()
            self.app.push(self.part.daily(self.app, self._begin))
        if self.part.tutorial and gui.button("Tutorial", take_left(area, 200, 16)):
            open_tutorial(self.app, self.part)
        draft = self.draft
        for name, dial in draft.mode.dials_under(draft.tables, draft.house_rules).items():
            choices = dial.choices
            value = draft.dials[name] if draft.dials[name] in choices else dial.usual
            cell = take_left(area, 330, 16).inflate(0, -12)
            if step := gui.stepper(name, cell, f"{dial.name}: {value or 'no limit'}"):
                draft.dials[name] = choices[(choices.index(value) + step) % len(choices)]
        gui.text(objection, area, theme.BODY.tinted(theme.BAD), "right")
        if gui.button(
            "To the sand",
            start,
            chosen=not objection,
            refusal=objection,
            shortcut=starting,
            style=MAIN_BUTTON,
        ):
            self._remember()
            self._fighting = True
            self._begin(self.draft.fresh())
        gui.prefer("To the sand")
