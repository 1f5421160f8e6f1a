"""What most screens have: a heading over a stone wall, and a way out."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect

from game.ui import theme
from game.ui.widgets import decor
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred, take_bottom, take_left, take_top
from game.ui.widgets.painter import DESIGN_SIZE

TITLE = theme.DISPLAY.sized(46)
MAIN_BUTTON = theme.HEADING.tinted(theme.PARCHMENT)
PRESETS = {False: "As written", True: "Spectacle"}  # by whether the house rules are on
PRESET_HELP = {
    False: "The tabletop rules alone.",
    True: "Every house rule. Point at one to read what it does.",
}


class Areas(NamedTuple):
    head: FRect  # what the title leaves of it
    body: FRect
    foot: FRect


def open_screen(gui: Gui, title: str, foot_height: float = 64) -> Areas:
    decor.draw_wall(gui)
    body = centred(DESIGN_SIZE, gui.screen.center).inflate(-64, -40)
    head, foot = take_top(body, 64, 10), take_bottom(body, foot_height, 16)
    gui.text(title, take_left(head, gui.width_of(title, TITLE) + 2, 40), TITLE)
    return Areas(head, body, foot)


def back_button(gui: Gui, area: FRect) -> bool:
    return gui.button("Back", area, hint="Esc", shortcut=gui.input.take(Command.BACK))


def done_button(gui: Gui, area: FRect) -> bool:
    keyed = gui.input.take(Command.BACK) or gui.input.take(Command.PROCEED)
    return gui.button("Done", area, chosen=True, shortcut=keyed, style=MAIN_BUTTON)


def draw_topics(gui: Gui, area: FRect, topics: Mapping[str, str]) -> None:
    """Takes a heading and a paragraph for each off the top of the area."""
    for title, words in topics.items():
        gui.rubric(title, area)
        gui.paragraph(words, area)
        take_top(area, 12)
