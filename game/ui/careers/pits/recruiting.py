"""A new gladiator for a stable: a name, a look, and a build from the builder."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from pygame import FRect

from game.careers.pits.components import living, points_spent
from game.careers.pits.house import newcomer
from game.careers.pits.rules.bouts import seat_for
from game.careers.pits.rules.stable import Recruit, ready_made
from game.careers.pits.ruleset import PitsWorld, with_starting_ld
from game.engine.setup import BadSetup
from game.modes.warhammer.kit import kit_from, spec_of
from game.modes.warhammer.rules import building
from game.ui import theme
from game.ui.app import App
from game.ui.art.figures import FACES, SKINS
from game.ui.careers.drawing import draw_in_alcove
from game.ui.fight.controls import bar
from game.ui.fight.figures.looks import edit_look
from game.ui.menus.draft import LONGEST_NAME, Draft
from game.ui.modes.warhammer import setup as warhammer_setup
from game.ui.modes.warhammer.builder import BuilderScreen
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import take_bottom, take_left, take_top


class Recruiting:
    """The builder works on a Draft, whose other seats are the rivals that it gives odds against."""

    def __init__(self, app: App, world: PitsWorld, seat: int) -> None:
        rules = world.rules
        self.app, self.rules, self.seat = app, rules, seat
        self.place = seat, world.spawned  # which recruit this is
        tables = with_starting_ld(rules.tables, rules.setup.house_rules)
        self.draft = draft = Draft(rules.mode, tables, spectacle=False)
        draft.house_rules = set(rules.setup.house_rules) & set(rules.mode.house_rules(tables))
        kits = list(ready_made(rules.warhammer).values())
        spec = spec_of(rules.warhammer, kits[world.spawned % len(kits)])
        self._name, look = newcomer(world)
        look = replace(look, skin=look.skin % SKINS, face=look.face % FACES)
        recruit = replace(draft.seats[0], name=self._name, look=look, spec=spec)
        cheapest = sorted(living(world, None), key=lambda rival: points_spent(world, rival))
        others = [seat_for(world, rival) for rival in cheapest[: max(seat, 2)]]
        others *= -(-max(seat, 1) // len(others))
        # In its own seat's place, so that it is drawn in that colour.
        seats = [*others[:seat], recruit, *others[seat:]][: rules.mode.seats[-1]]
        draft.seats = [replace(entrant, side=side) for side, entrant in enumerate(seats)]
        draft.chosen = seat
        self._figure = draft.preview().figures[seat]

    def draw(self, gui: Gui, area: FRect) -> None:
        draft = self.draft
        with suppress(BadSetup):  # too much in the hands: the last figure stays
            self._figure = next(
                figure for figure in draft.preview().figures if figure.seat == self.seat
            )
        column = take_left(area, 380, 30)
        alcove = take_top(column, 450, 16).inflate(-40, 0)
        draw_in_alcove(gui, self._figure, alcove, self.app.settings.gore)
        name = gui.field("name", take_top(column, 54, 10), draft.seat.name, LONGEST_NAME)
        draft.change_seat(name=name, look=edit_look(gui, column, draft.seat.look))
        gui.rubric("A new gladiator", area)
        matched_by = (
            "all their points, spent or not" if self.rules.challenges else "what they spend"
        )
        words = (
            f"A rookie starts in the pits at LD {self.rules.starting_ld}, and keeps any points that"
            f" are not spent. The house matches them by {matched_by}."
        )
        gui.paragraph(words, take_top(area, 70), theme.BODY)
        area.height = min(area.height, 560)
        if gui.button("Open the builder", take_bottom(area, 56, 10)):
            self.app.push(BuilderScreen(self.app, draft))
        draft.change_seat(spec=warhammer_setup.edit(gui, area, draft))

    def action(self, answer: Callable[[str], None]) -> bar.Action:
        warhammer, seat = self.rules.warhammer, self.draft.seat
        name = " ".join(seat.name.split()) or self._name
        return bar.Action(
            "enrol",
            f"Enrol {name}",
            lambda: answer(Recruit(name, seat.look, seat.spec).pick().id),
            chosen=True,
            refusal=" ".join(building.faults(warhammer, kit_from(warhammer, seat.spec))),
            command=Command.PROCEED,
        )
