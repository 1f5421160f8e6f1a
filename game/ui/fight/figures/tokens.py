"""A fighter's favour tokens, waiting cheer and reprieve, as a row that explains itself."""

from typing import NamedTuple

from pygame import FRect, Vector2

from game.engine.events import counted, signed
from game.engine.scene import Figure
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.colours import Colour
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_left, take_right, take_top
from game.ui.widgets.painter import Painter

_ON_A_PLATE, _ON_A_SHEET = 21, 32  # a token's width
_OVERLAP = 0.3  # of a token, on a plate
_SPENT = 55  # alpha
_FAVOUR_HELP = (
    "The crowd gives one for a limb, a kill, a thrown hit, a foe put in harm’s way, or a turn"
    " spent playing to it. Hanging back costs one.",
    "Spend them on your turn, before the dice: on a better roll, a weapon or the next peril.",
)
_REPRIEVE_HELP = (
    "The next blow that would put them out of the fight leaves them standing, though hurt."
)
_SPENT_HELP = "It has been used. The next deadly blow is the last."


class Token(NamedTuple):
    art: str  # none for a cheer, which is written
    words: str = ""


def tokens_of(figure: Figure) -> list[Token]:
    return [
        *([Token("reprieve")] if figure.reprieve else []),
        *[Token("favour")] * (figure.favour or 0),
        *([Token("", signed(figure.cheer))] if figure.cheer else []),
    ]


def cards_of(figure: Figure) -> tuple[Card, Card]:
    """Of their favour, and of their reprieve."""
    cheer = f"Cheered on: {signed(figure.cheer)} to their next roll." if figure.cheer else ""
    if figure.favour is None:
        favour = Card("A cheer", (cheer,))
    else:
        favour = Card(counted(figure.favour, "favour token"), (cheer, *_FAVOUR_HELP))
    if figure.reprieve:
        return favour, Card("Reprieve", (_REPRIEVE_HELP,))
    return favour, Card("No reprieve", (_SPENT_HELP,))


def width_on_a_plate(figure: Figure) -> float:
    widths = [_step(token) for token in tokens_of(figure)]
    return sum(widths) + _ON_A_PLATE * _OVERLAP + 3 if widths else 0


def draw_on_a_plate(painter: Painter, figure: Figure, row: FRect) -> None:
    for token in tokens_of(figure):
        x, y = take_left(row, _step(token)).midleft
        if token.art:
            painter.picture(trinket_icon(token.art, painter.px(22)), (x + _ON_A_PLATE / 2, y))
        else:
            _draw_cheer(painter, token.words, FRect(x + 7, y - 9.5, _step(token) - 1, 19), 15)


def card_at(figure: Figure, plate: FRect, pointer: Vector2) -> Card | None:
    """The tokens are at the left end of the plate's first line."""
    if not plate.collidepoint(pointer):
        return None
    row = FRect(plate.topleft, (width_on_a_plate(figure) + 6, 28))
    if not (tokens_of(figure) and row.collidepoint(pointer)):
        return None
    favour, reprieve = cards_of(figure)
    on_the_first = pointer.x < row.x + _ON_A_PLATE + 6 or len(tokens_of(figure)) == 1
    return reprieve if figure.reprieve and on_the_first else favour


def draw_on_a_sheet(gui: Gui, figure: Figure, area: FRect) -> None:
    """Takes one row off the area, if either house rule is on."""
    if figure.favour is None and figure.reprieve is None:
        return
    row, size = take_top(area, 38, 6), gui.px(_ON_A_SHEET)
    favour, reprieve = cards_of(figure)
    if figure.reprieve is not None:
        cell = take_right(row, 160, 6)
        gui.plate(cell, theme.WELL, None, radius=8)
        gui.explain("reprieve", cell, reprieve)
        alpha = 255 if figure.reprieve else _SPENT
        gui.picture(trinket_icon("reprieve", size), take_left(cell, 44).center, alpha)
        gui.text(reprieve.title, cell, theme.NOTE.tinted(_ink(figure.reprieve)))
    if figure.favour is not None:
        gui.plate(row, theme.WELL, None, radius=8)
        gui.explain("tokens", row, favour)
        take_left(row, 10)
        gui.text("Tokens", take_left(row, 66), theme.NOTE.tinted(_ink(bool(figure.favour))))
        if figure.cheer:
            _draw_cheer(gui, signed(figure.cheer), take_right(row, 42).inflate(-8, -12), 17)
        count = max(1, figure.favour)
        step = min(_ON_A_SHEET + 2, (row.width - _ON_A_SHEET - 2) / max(1, count - 1))
        for index in range(count):
            centre = row.x + _ON_A_SHEET / 2 + step * index, row.centery
            gui.picture(trinket_icon("favour", size), centre, 255 if figure.favour else _SPENT)


def _ink(held: bool) -> Colour:
    return theme.PARCHMENT if held else theme.MUTED


def _step(token: Token) -> float:
    if token.art == "favour":
        return _ON_A_PLATE * (1 - _OVERLAP)
    return _ON_A_PLATE + 1 if token.art else 30


def _draw_cheer(painter: Painter, words: str, chip: FRect, size: int) -> None:
    painter.plate(chip, theme.GOLD, None, radius=chip.height / 2)
    painter.text(words, chip, theme.STRONG.sized(size).tinted(theme.INK), "centre")
