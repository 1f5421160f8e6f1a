"""What the careers draw alike: miniatures in alcoves, line-ups, and the rows of standings."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.scene import Figure
from game.ui import theme
from game.ui.art.figures import Pose
from game.ui.fight.figures import sheet
from game.ui.widgets import decor
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_top
from game.ui.widgets.painter import Align


def draw_alcove(gui: Gui, area: FRect, owner: int | None, lit: bool = True) -> FRect:
    """An archway lit in its owner's colour. Gives the room in it for a miniature."""
    light = theme.GOLD if owner is None else theme.seat_colour(owner)
    return decor.draw_alcove(gui, area, light, lit)


def draw_in_alcove(
    gui: Gui, figure: Figure, area: FRect, gore: bool, pose: Pose | None = None
) -> None:
    room = draw_alcove(gui, area, figure.seat, lit=figure.posture != "dead")
    sheet.draw_model(gui, figure, room, gore, pose)


def line_up(area: FRect, count: int, widest: float, tallest: float) -> list[FRect]:
    """Cells side by side in the middle of the area, each no larger than this."""
    size = min(area.width, widest * count), min(area.height, tallest)
    return columns(centred(size, area.center), count)


def draw_row_plate(gui: Gui, row: FRect, lit: bool) -> None:
    gui.plate(row, theme.RAISED if lit else theme.WELL, theme.GOLD if lit else None, radius=8)


def draw_columns(gui: Gui, row: FRect, values: Sequence[object], style: theme.Style) -> None:
    for value, cell in zip(values, columns(row, len(values)), strict=True):
        gui.text(str(value), cell, style, "centre")


def draw_fitted(
    gui: Gui, words: str, area: FRect, style: theme.Style, align: Align = "left"
) -> bool:
    """A paragraph that ends in an ellipsis if the area cannot hold it. Gives whether it can."""
    with gui.usual_text(gui.height_of(words, area.width, style) > area.height + 1):
        return _draw_what_fits(gui, words, area, style, align)


def _draw_what_fits(gui: Gui, words: str, area: FRect, style: theme.Style, align: Align) -> bool:
    lines, height = gui.lines(words, area.width, style), gui.height_of("A", area.width, style)
    room = max(1, int(area.height / height + 0.1))
    for number, line in enumerate(lines[:room], 1):
        cut = number == room < len(lines)
        gui.text(
            f"{line.rsplit(' ', 1)[0]}…" if cut else line, take_top(area, height), style, align
        )
    return len(lines) <= room


def draw_name(gui: Gui, name: str, area: FRect, style: theme.Style) -> None:
    """Centred, and only its first word if the whole would not fit."""
    fits = gui.width_of(name, style) <= area.width
    gui.text(name if fits else name.split()[0], area, style, "centre")


def draw_ring(gui: Gui, tile: FRect, chosen: bool) -> None:
    """Marks a chosen tile, and leaves the coloured text on it readable."""
    if chosen:
        gui.plate(tile, theme.GOLD, theme.GOLD, radius=8, opacity=0.16, edge_width=4)


def dim(gui: Gui, tile: FRect) -> None:
    """For a tile that cannot be picked."""
    gui.plate(tile, theme.WELL, None, radius=8, opacity=0.55)
