"""Writing down an advantage that the players have agreed on."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.setup import BadSetup
from game.modes.almurzani.fighters import LONGEST_WORDS, WEIGHTS, Agreed, read_agreed
from game.ui import theme
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import take_grid, take_left, take_right, take_top

_HELP = "In your own words, such as “the sun behind” or “drank too well”."


class AgreementField:
    """Holds what is being typed."""

    def __init__(self) -> None:
        self.words, self.weight = "", 0

    def draw(self, gui: Gui, row: FRect, refusal: str = "") -> Agreed | None:
        """Gives what was written, when it is added."""
        entered = (
            bool(self.words) and gui.editing == "agreed" and gui.input.command is Command.CONFIRM
        )
        add = take_right(row, 100, 8)
        adding = gui.button("Add", add, refusal=refusal, help=_HELP, shortcut=entered)
        label = WEIGHTS[self.weight].replace("_", " ").capitalize()
        step = gui.stepper("weight", take_left(row, 330, 8), label)
        self.weight = (self.weight + step) % len(WEIGHTS)
        self.words = gui.field("agreed", row, self.words, LONGEST_WORDS)
        if not self.words and gui.editing != "agreed":
            gui.text("In your own words…", row.inflate(-28, 0), theme.NOTE.tinted(theme.FAINT))
        if not adding:
            return None
        try:
            agreed = read_agreed(f"{WEIGHTS[self.weight]}:{self.words}")
        except BadSetup as fault:
            gui.refuse(str(fault))
            return None
        self.words = ""
        return agreed


def draw_agreed(gui: Gui, area: FRect, agreed: Sequence[Agreed]) -> Agreed | None:
    """Gives the one that is struck out."""
    struck, style = None, theme.NOTE.tinted(theme.PARCHMENT)
    cells = take_grid(area, len(agreed), 2, 32, 6)
    for index, (agreement, cell) in enumerate(zip(agreed, cells, strict=True)):
        label = f"{agreement.words}: {agreement.weight.replace('_', ' ')}  ×"
        if gui.button(label, cell, key=("agreed", index), help="Strikes it out.", style=style):
            struck = agreement
    take_top(area, 2)
    return struck
