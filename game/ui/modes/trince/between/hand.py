"""A hand of cards to choose from, under a heading."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine.questions import Choice, Option, Pick
from game.ui import theme
from game.ui.colours import Colour
from game.ui.fight.controls import bar
from game.ui.fight.controls.interlude import Interlude
from game.ui.fight.playing.stage import ease_out
from game.ui.modes.trince.between.pictures import draw_card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_top
from game.ui.widgets.painter import Align

_GAP, _LIFT, _SMALLEST = 28, 12, 12
_DEALT_FROM, _DEALING, _DEALT_APART = 60, 0.3, 0.08  # units below its place, and seconds


class Face(NamedTuple):
    option: Option
    colour: Colour
    draw: Callable[[FRect, bool], None]  # given the room inside the card, and whether it is lit


def draw_heading(gui: Gui, area: FRect, table: Interlude, title: str, words: str) -> None:
    """Takes its room off the top. Of several players, it names the one who is asked."""
    gui.text(title, take_top(area, 76).inflate(-400, 0), theme.DISPLAY, "centre", outline=2)
    row, choice, seats = take_top(area, 44, 28), table.session.match.choice, table.session.seats
    if choice and len(seats) > 1:
        bar.draw_prompt(gui, row, row.bottom, choice.seat, f"{seats[choice.seat].name}: {words}")
    else:
        gui.text(words, row, theme.BODY.sized(24), "centre")


def deal(gui: Gui, area: FRect, table: Interlude, faces: Sequence[Face], widest: float) -> None:
    """Each card answers with its option, and has its place in the hand as its digit."""
    width = min(area.width, len(faces) * (widest + _GAP) - _GAP)
    cells = columns(centred((width, area.height), area.center), len(faces), _GAP)
    for number, (face, cell) in enumerate(zip(faces, cells, strict=True), 1):
        lit, pressed = gui.sense(face.option.id, cell)
        dealt = 1 if gui.still else min(1, table.age / (_DEALING + number * _DEALT_APART))
        cell.y += _DEALT_FROM * (1 - ease_out(dealt)) - (_LIFT if lit else 0)
        draw_card(gui, cell, face.colour, lit)
        key = centred((34, 34), cell.midbottom)
        gui.plate(key, theme.WALL if lit else theme.WELL, theme.GOLD, radius=17)
        gui.text(str(number), key, theme.STRONG.sized(19), "centre")
        face.draw(cell.inflate(-56, -56), lit)
        if pressed or gui.input.digit == number:
            gui.sound.play("pickup")
            table.aiming.answer(Pick(face.option.id))


def option_of(choice: Choice, option_id: str) -> Option | None:
    """Allowed or barred."""
    options = (*choice.options, *choice.barred)
    return next((option for option in options if option.id == option_id), None)


def draw_fitted(
    gui: Gui, words: str, area: FRect, style: theme.Style, align: Align = "centre"
) -> None:
    """Paragraphs off the top of the area, in smaller letters if they would not fit."""
    paragraphs = words.splitlines()

    def overflows(style: theme.Style) -> bool:
        return sum(gui.height_of(part, area.width, style) for part in paragraphs) > area.height

    with gui.usual_text(overflows(style)):
        while style.size > _SMALLEST and overflows(style):
            style = style.sized(style.size - 1)
        for part in paragraphs:
            gui.paragraph(part, area, style, align)
