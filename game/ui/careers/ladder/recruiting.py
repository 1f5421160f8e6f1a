"""A dead character's successor: a name, and a build."""

from pygame import FRect

from game.careers.ladder.components import Player
from game.careers.ladder.rules import characters
from game.careers.ladder.ruleset import LadderWorld
from game.engine.questions import Choice
from game.modes.ott.describing import build_help
from game.ui import theme
from game.ui.careers.fighters import Fighters
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_left, take_top
from game.ui.widgets.paging import paged

_BUILDS_ACROSS = 4


class NewLife:
    def __init__(self) -> None:
        self._typed: dict[tuple[int, str], str] = {}  # by seat and the name on offer

    def name(self, choice: characters.Reviving) -> str:
        return self._typed.get((choice.seat, choice.heir), choice.heir)

    def draw(
        self,
        gui: Gui,
        area: FRect,
        world: LadderWorld,
        choice: characters.Reviving,
        fighters: Fighters,
    ) -> None:
        gui.rubric("A new life", area)
        area = centred((900, min(area.height, 300)), area.center)
        dead = world[Player][choice.who].character
        fighters.draw_model(gui, dead, take_left(area, area.height * 0.75, 40))
        area = centred((area.width, 200), area.center)
        gui.text("A replacement’s name", take_top(area, 36), theme.STRONG)
        self._typed[choice.seat, choice.heir] = gui.field(
            "heir", take_top(area, 56, 14), self.name(choice), characters.LONGEST_NAME
        )
        words = "Brought back or replaced, they start with no Fame. You keep your gold."
        gui.paragraph(words, area, theme.NOTE)


def draw_builds(gui: Gui, area: FRect, world: LadderWorld, choice: Choice) -> str | None:
    gui.rubric("The build", area)
    area, picked = centred((area.width, min(area.height, 190)), area.center), None
    shown = paged(gui, ("builds", choice.seat), area, choice.options, _BUILDS_ACROSS)
    for option, cell in zip(shown, columns(area, len(shown)), strict=True):
        if gui.tile(option.id, cell):
            picked = option.id
        cell.inflate_ip(-28, -28)
        gui.text(option.label, take_top(cell, 44, 6), theme.STRONG.sized(28), "centre")
        words = build_help(world.rules.ott.tables, option.id)
        gui.paragraph(words, cell, theme.NOTE, "centre")
    return picked
