"""Under Breath: the gambits as cards, each with its price, its stake and what it beats."""

from collections.abc import Collection, Sequence

from pygame import FRect

from game.engine.events import signed
from game.modes.almurzani.tables import AlmurzaniTables
from game.ui import theme
from game.ui.colours import Colour
from game.ui.modes.almurzani.tokens import BREATH, COLOURS, POISE, draw_token
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_left, take_right, take_top

HEIGHT, WIDTH = 136, 290


def draw_gambit(
    gui: Gui,
    area: FRect,
    tables: AlmurzaniTables,
    gambit: str,
    digit: int,
    barred: bool,
    theirs: Collection[str],
) -> None:
    """On a tile. What the opponent has no breath for is faded."""
    row, area = tables.stakes[gambit], area.inflate(-22, -14)
    head, small = take_top(area, 38, 2), theme.STRONG.sized(18)
    draw_token(gui, row.motion, take_left(head, 34, 8), 90 if barred else 255)
    gui.text(str(digit), take_right(head, 12, 8), theme.SMALL.sized(15), "right")
    price = f"{signed(row.breath)} breath"
    gui.text(price, take_right(head, 86), small.tinted(theme.BAD if barred else BREATH), "right")
    gui.text(
        row.name,
        head,
        theme.STRONG.sized(27).tinted(theme.FAINT if barred else COLOURS[row.motion]),
    )
    winds = f" and {row.winds} breath" if row.winds else ""
    stake = f"Its blow takes {row.force} poise{winds}"
    gui.text(
        stake, take_top(area, 26, 2), theme.NOTE.sized(18).tinted(theme.FAINT if barred else POISE)
    )
    betters = [other for other, answer in tables.stakes.items() if gambit in answer.beats]
    for label, colour, others in (
        ("Beats", theme.GOOD, row.beats),
        ("Loses to", theme.BAD, betters),
    ):
        _draw_others(gui, take_top(area, 26), tables, label, colour, others, theirs)


def _draw_others(
    gui: Gui,
    area: FRect,
    tables: AlmurzaniTables,
    label: str,
    colour: Colour,
    others: Sequence[str],
    theirs: Collection[str],
) -> None:
    gui.text(label, take_left(area, 70), theme.SMALL.tinted(colour))
    named = area.width >= 90 * len(others)
    for other in others:
        row, possible = tables.stakes[other], other in theirs
        draw_token(gui, row.motion, take_left(area, 20, 4), 255 if possible else 60)
        if named:
            style = theme.SMALL.tinted(theme.PARCHMENT if possible else theme.FAINT)
            gui.text(row.name, take_left(area, 64, 2), style)
