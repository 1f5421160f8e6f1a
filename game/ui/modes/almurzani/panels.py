"""A fighter's two sums line by line, and the odds of the roll between them."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine.events import signed
from game.engine.scene import Chance, Figure
from game.modes.almurzani.fighters import Wound
from game.modes.almurzani.rules.modifiers import Ledger
from game.modes.almurzani.scene import AlmurzaniScene
from game.modes.almurzani.tables import Severity
from game.modes.almurzani.words import HEALING
from game.ui import theme
from game.ui.colours import Colour, mix
from game.ui.widgets.cards import Card, percent
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_left, take_right, take_top

ODDS_HEIGHT = 78
WIDTH, _LINE, _LEAST_LINE, _TOTAL, _NAME = 340, 29, 20, 46, 44
_MOST_WOUNDS = 6  # that are listed; the sums count them all


class Row(NamedTuple):
    label: str
    value: str
    help: str
    good: bool


def _share(minors: int, whole: int) -> str:
    size = "½" if (abs(minors), whole) == (1, 2) else f"{abs(minors)}/{whole}"
    return signed(minors) if whole == 1 else ("+" if minors > 0 else "−") + size


def modifier_rows(ledger: Ledger) -> list[Row]:
    whole = ledger.minors_to_a_point
    rows = [
        Row(
            line.label,
            _share(line.minors, whole) if line.minors else signed(line.amount),
            line.help,
            line.minors + line.amount > 0,
        )
        for line in ledger.lines
    ]
    if over := ledger.minors - ledger.from_minors * whole:
        help = f"It takes {whole} minor ones to make a point. What is left over is dropped."
        rows.append(Row("Left over", _share(-over, whole), help, over < 0))
    return rows


def wound_rows(ledger: Ledger) -> list[Row]:
    help = "The higher the wound roll, the worse the wound."
    return [Row(why.capitalize(), signed(n), help, n < 0) for n, why in ledger.wound_roll]


def draw_sum(
    gui: Gui, key: object, area: FRect, title: str, total: int, rows: Sequence[Row], line: float
) -> None:
    """Takes the total, and a line for each row, off the top of the area."""
    head = take_top(area, _TOTAL - 4, 4)
    gui.fill(FRect(head.x, head.bottom, head.width, 1), theme.EDGE)
    gui.text(signed(total), take_right(head, 90), theme.NAME, "right")
    gui.text(title, head, theme.RUBRIC)
    for index, row in enumerate(rows):
        strip, style = take_top(area, line), theme.BODY.sized(min(21, line * 0.8))
        gui.explain((key, title, index), strip, Card(row.label, (row.help,)))
        colour = theme.GOOD if row.good else theme.BAD
        gui.text(
            row.value, take_right(strip, 56), style._replace(face="bold", colour=colour), "right"
        )
        gui.text(row.label, strip, style)


def wound_colour(severity: Severity) -> Colour:
    return {"minor": theme.SAND, "major": theme.BAD, "permanent": theme.PARCHMENT}[severity]


def draw_wound_mark(gui: Gui, severity: Severity, centre: tuple[float, float]) -> None:
    """A dot, a square or a bar, so that colour is not all that tells them apart."""
    size, radius = {"minor": ((9, 9), 5), "major": ((13, 13), 2), "permanent": ((6, 18), 1)}[
        severity
    ]
    gui.plate(centred(size, centre), wound_colour(severity), None, radius=radius)


def _draw_wounds(gui: Gui, key: object, area: FRect, wounds: Sequence[Wound], line: float) -> None:
    for index, (severity, words) in enumerate(wounds):
        strip = take_top(area, line)
        card = Card(f"{severity.capitalize()} wound", (f"It is {words}. {HEALING[severity]}",))
        gui.explain((key, "wound", index), strip, card)
        draw_wound_mark(gui, severity, take_left(strip, 16, 8).center)
        gui.text(words, strip, theme.NOTE.sized(min(19, line * 0.8)))


def draw_boards(gui: Gui, room: FRect, scene: AlmurzaniScene) -> None:
    """One at each side of the room, beside its fighter."""
    sides = take_left(room.copy(), WIDTH), take_right(room.copy(), WIDTH)
    for figure, ledger, wounds, side in zip(
        scene.figures, scene.ledgers, scene.injuries, sides, strict=False
    ):
        rows, hurts, wounds = modifier_rows(ledger), wound_rows(ledger), wounds[-_MOST_WOUNDS:]
        fixed, count = _NAME + 2 * _TOTAL + 36, len(rows) + len(hurts) + len(wounds)
        line = max(_LEAST_LINE, min(_LINE, (side.height - fixed) / max(1, count)))
        side.height = fixed + count * line
        gui.sense(("plate", figure.entity), side, Reach.POINTER)  # so that cards keep off it
        gui.plate(side, theme.PANEL, theme.seat_colour(figure.seat), radius=12, opacity=0.94)
        draw_name(gui, take_top(side, _NAME, 6), figure)
        side.inflate_ip(-32, 0)
        draw_sum(gui, figure.entity, side, "Modifier", ledger.modifier, rows, line)
        take_top(side, 10)
        draw_sum(gui, figure.entity, side, "Wound roll", ledger.wound_bonus, hurts, line)
        take_top(side, 6)
        _draw_wounds(gui, figure.entity, side, wounds, line)


def draw_name(gui: Gui, area: FRect, figure: Figure) -> None:
    gui.plate(area, theme.seat_colour(figure.seat), None, radius=11, sheen=0.12)
    words = f"{theme.numeral(figure.seat)}  {figure.name}".strip()
    gui.text(words, area.inflate(-24, 0), theme.STRONG.sized(24), "centre", outline=1)


def draw_odds(
    gui: Gui, area: FRect, chances: Sequence[Chance], seats: Sequence[int | None]
) -> None:
    """From the major victory of the fighter on the left to that of the one on the right."""
    left, right = map(theme.seat_colour, seats)
    colours = (
        left,
        mix(left, theme.PARCHMENT, 0.4),
        theme.FAINT,
        mix(right, theme.PARCHMENT, 0.4),
        right,
    )
    bar = take_top(area, 18, 6)
    whole, cells = bar.width, columns(area, len(chances), 4)
    for chance, colour, cell in zip(chances, colours, cells, strict=True):
        if (piece := take_left(bar, chance.share * whole)).width > 3:
            gui.plate(piece.inflate(-2, 0), colour, None, radius=4, sheen=0.14)
        tint = mix(colour, theme.PARCHMENT, 0.35)
        gui.text(
            percent(chance.share), take_top(cell, 30), theme.STRONG.sized(25).tinted(tint), "centre"
        )
        gui.text(chance.label, take_top(cell, 22), theme.SMALL, "centre")
