"""The small picture by which a save or a replay shows its game."""

from pygame import FRect

from game.ui import theme
from game.ui.art import figures
from game.ui.careers.registry import CAREER_PARTS
from game.ui.modes.registry import PARTS
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_left


def draw_emblem(gui: Gui, row: FRect, game: str) -> None:
    """Takes its room off the left of the row. A game that is not known leaves it blank."""
    area = take_left(row, row.height, 14)
    if part := PARTS.get(game) or CAREER_PARTS.get(game):
        gui.plate(area, theme.RAISED, radius=8)
        picture = figures.portrait(part.emblem.outfit, theme.WALL, gui.px(area.height - 6))
        gui.picture(picture, area.center)
