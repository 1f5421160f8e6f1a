"""A career's score in the side panel of one of its bouts."""

from collections.abc import Sequence

from pygame import FRect

from game.careers.scoreboard import Score
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, take_left, take_top

LINE = 24  # the height of one score
_ICON = 20


def draw_under_portrait(gui: Gui, area: FRect, scores: Sequence[Score]) -> None:
    with gui.usual_text():
        for score in scores:
            line, style = take_top(area, LINE), theme.STRONG.sized(19)
            width = min(line.width, _ICON + 3 + gui.width_of(str(score.number), style))
            line = centred((width, LINE), line.center)
            icon = take_left(line, _ICON, 1)
            gui.picture(trinket_icon(score.trinket, gui.px(_ICON)), icon.center)
            gui.text(str(score.number), line, style if score.number else style.tinted(theme.FAINT))


def draw_on_a_sheet(gui: Gui, area: FRect, scores: Sequence[Score]) -> None:
    """Takes its room off the top of the area."""
    if words := ". ".join(score.words for score in scores if score.words):
        with gui.usual_text():
            gui.paragraph(f"{words}.", area, theme.SMALL.tinted(theme.GOLD))
        take_top(area, 6)
