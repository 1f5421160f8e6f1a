"""A warrior's level, and the choice of rank."""

from pygame import FRect

from game.content.faults import listed
from game.content.tables import Tables
from game.engine.setup import HUMAN
from game.modes.trince import progress
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.menus.draft import Draft
from game.ui.modes.trince.between.hand import draw_fitted
from game.ui.modes.trince.between.pictures import padlock
from game.ui.modes.trince.warriors import Warrior
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_right, take_top
from game.ui.widgets.paging import paged

_ACROSS = 5
_LEVELS = "Runs give experience, won or lost. Levels open boons and ranks, and add no strength."


def edit(gui: Gui, area: FRect, draft: Draft, kind: str, own: Warrior, rank: int) -> int:
    """Gives the chosen seat's rank, changed or not. Every rank is open to a bot."""
    tables, human = draft.tables, draft.seat.player == HUMAN
    ranks, picked = progress.ranks(tables), rank
    gui.rubric("Rank", area)
    row = take_top(area, 72, 8)
    page = paged(gui, "ranks", row, range(1, len(ranks) + 1), _ACROSS)
    for number, cell in zip(page, columns(row, _ACROSS, 6), strict=False):
        refusal = _why_locked(tables, own, number) if human else ""
        card = Card(ranks[number - 1].name, (ranks[number - 1].help,))
        if gui.tile(("rank", number), cell, chosen=number == rank, refusal=refusal, card=card):
            picked = number
        if refusal:
            gui.picture(padlock(gui.px(22)), take_bottom(cell, 34).center)
        elif number <= own.rank_won:
            gui.picture(trinket_icon("laurel", gui.px(66)), cell.center)
        style = theme.NAME.sized(28).tinted(theme.FAINT if refusal else theme.PARCHMENT)
        gui.text(str(number), cell, style, "centre")
    gui.text(ranks[rank - 1].name, take_top(area, 30), theme.STRONG.tinted(theme.GOLD))
    draw_fitted(gui, ranks[rank - 1].help, take_top(area, 74, 4), theme.NOTE, "left")
    if human:
        gui.rubric("Experience", area)
        draw_level(gui, take_top(area, 56, 6), tables, own.experience)
        level = progress.level_of(tables, own.experience)
        draw_fitted(gui, what_opens_next(tables, kind, level), area, theme.NOTE, "left")
    return picked


def draw_level(gui: Gui, area: FRect, tables: Tables, experience: int) -> None:
    level = progress.level_of(tables, experience)
    start = progress.experience_for(tables, level) or 0
    goal = progress.experience_for(tables, level + 1)
    gui.explain("level", area, Card(f"Level {level}", (_LEVELS,)))
    row = take_top(area, 34, 2)
    words = f"{experience} of {goal}" if goal else str(experience)
    gui.text(words, take_right(row, 160), theme.NOTE, "right")
    gui.text(f"Level {level}", row, theme.STRONG.sized(26))
    gui.bar(take_top(area, 16), (experience - start) / (goal - start) if goal else 1, theme.GOLD)


def what_opens_next(tables: Tables, kind: str, level: int) -> str:
    if progress.experience_for(tables, level + 1) is None:
        return "This is the highest level."
    opened = progress.opened_at(tables, kind, level + 1)
    return f"Level {level + 1} opens {listed(opened)}." if opened else ""


def _why_locked(tables: Tables, own: Warrior, rank: int) -> str:
    if own.may_enter(tables, rank):
        return ""
    ranks = progress.ranks(tables)
    needs = [f"win at rank {rank - 1}"] if own.rank_won < rank - 1 else []
    if progress.level_of(tables, own.experience) < ranks[rank - 1].level:
        needs.append(f"reach level {ranks[rank - 1].level}")
    return f"To open it, {listed(needs)}."
