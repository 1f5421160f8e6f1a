"""A warrior's level, and the choice of rank."""

from collections.abc import Sequence

from pygame import FRect

from game.content.faults import listed
from game.content.tables import Tables
from game.engine.events import counted
from game.engine.setup import HUMAN
from game.modes.trince import progress
from game.modes.trince.spectacle.boons.table import BOONS
from game.modes.trince.spectacle.story.words import BOON
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.menus.draft import Draft
from game.ui.modes.trince.between import boons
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
    row = take_top(area, 68, 6)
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
    draw_fitted(gui, ranks[rank - 1].help, take_top(area, 54, 4), theme.NOTE, "left")
    if human:
        draw_level(gui, take_top(area, 56, 6), tables, own.experience)
        draw_next_level(gui, area, tables, kind, own.experience)
    return picked


def draw_level(gui: Gui, area: FRect, tables: Tables, experience: int) -> None:
    level = progress.level_of(tables, experience)
    start = progress.experience_for(tables, level) or 0
    goal = progress.experience_for(tables, level + 1)
    gui.explain("level", area, Card(f"Level {level}", (_LEVELS,)))
    row = take_top(area, 34, 2)
    words = f"{experience} of {goal} experience" if goal else f"{experience} experience"
    gui.text(words, take_right(row, 220), theme.NOTE, "right")
    gui.text(f"Level {level}", row, theme.STRONG.sized(26))
    gui.bar(take_top(area, 16), (experience - start) / (goal - start) if goal else 1, theme.GOLD)


def draw_next_level(gui: Gui, area: FRect, tables: Tables, kind: str, experience: int) -> None:
    level = progress.level_of(tables, experience) + 1
    if progress.experience_for(tables, level) is None:
        gui.text("This is the highest level.", take_top(area, 30), theme.NOTE)
    elif opened := progress.opened_at(tables, kind, level):
        draw_opened(gui, area, tables, f"Level {level} opens", opened)


def draw_opened(gui: Gui, area: FRect, tables: Tables, lead: str, opened: Sequence[str]) -> None:
    """The boons as a row of medallions, under a line for the rest."""
    shown = {
        words: boons.as_shown(boon_id, row)
        for boon_id, row in tables[BOONS].items()
        if (words := BOON.format(row.name)) in opened
    }
    rest = [words for words in opened if words not in shown]
    rest += [counted(len(shown), "boon")] if shown else []
    gui.text(f"{lead} {listed(rest)}".strip(), take_top(area, 32, 2), theme.STRONG)
    boons.draw_row(gui, "opened", take_top(area, min(area.height, 120)), list(shown.values()))


def _why_locked(tables: Tables, own: Warrior, rank: int) -> str:
    if own.may_enter(tables, rank):
        return ""
    ranks = progress.ranks(tables)
    needs = [f"win at rank {rank - 1}"] if own.rank_won < rank - 1 else []
    if progress.level_of(tables, own.experience) < ranks[rank - 1].level:
        needs.append(f"reach level {ranks[rank - 1].level}")
    return f"To open it, {listed(needs)}."
