"""Choosing a warrior."""

from pygame import FRect

from game.engine.setup import Spec
from game.modes.trince.creatures import warrior_outfit
from game.modes.trince.duel import duel_rules
from game.modes.trince.tables import Effect, Spell
from game.ui import theme
from game.ui.art import figures
from game.ui.art.trinkets import trinket_icon
from game.ui.screens.draft import Draft
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_left, take_top
from game.ui.widgets.paging import paged

_ACROSS, _MOST_TRICKS, _TRICK = 4, 3, 56


def edit(gui: Gui, area: FRect, draft: Draft) -> Spec:
    book, spec = duel_rules(draft.tables), draft.seat.spec
    chosen = picked = next(each for each in spec.ids if each in book.warriors)
    gui.rubric("Warrior", area)
    row, colour = take_top(area, 190, 10), theme.seat_colour(draft.chosen)
    page = paged(gui, "warriors", row, list(book.warriors), _ACROSS)
    for each, cell in zip(page, columns(row, _ACROSS), strict=False):
        if gui.tile(("warrior", each), cell, chosen=each == chosen):
            picked = each
        name = take_bottom(cell, 42).inflate(-16, 0)
        gui.text(book.warriors[each].name, name, theme.STRONG.sized(25), "centre")
        outfit = warrior_outfit(book, each, draft.seat.look)
        gui.picture(figures.portrait(outfit, colour, gui.px(136)), cell.move(0, 4).center)
    warrior = book.warriors[chosen]
    gui.paragraph(f"{warrior.wounds} wounds. {warrior.help}", take_top(area, 56), theme.BODY)
    tricks: list[Effect | Spell] = [book.effects[each] for each in warrior.traits]
    tricks += [book.spells[each] for each in warrior.spells]
    for trick in tricks[:_MOST_TRICKS]:
        row = take_top(area, _TRICK, 4)
        gui.picture(trinket_icon(trick.art or "laurel", gui.px(44)), take_left(row, 48, 12).center)
        gui.text(trick.name, take_top(row, 28), theme.STRONG.tinted(theme.GOLD))
        gui.text(trick.help, row, theme.NOTE)
    return Spec(tuple(picked if each == chosen else each for each in spec.ids), spec.settings)
