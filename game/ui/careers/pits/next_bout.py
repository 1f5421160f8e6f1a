"""The bill of the bout that is due, and of the career's end."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.careers.pits.career import wins_of
from game.careers.pits.components import Booking, Fallen, Gladiator, Stable, overseer
from game.engine.body import name_of
from game.engine.rules import Result
from game.engine.world import Entity
from game.modes.warhammer.descriptions import summary
from game.ui import theme
from game.ui.careers.pits import labels
from game.ui.careers.pits.odds import chance_of_mercy
from game.ui.widgets import cards
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_left, take_right, take_top

if TYPE_CHECKING:
    from game.ui.careers.pits.screen import PitsScreen

_HEADINGS = ("Best gladiator’s wins", "All wins", "Fallen")


def draw_bout(pits: "PitsScreen", gui: Gui, area: FRect, booking: Booking) -> None:
    world, pair = pits.world, (booking.challenger, booking.opponent)
    _corner(pits, gui, take_left(area, 470, 30), booking.challenger)
    _corner(pits, gui, take_right(area, 470, 30), booking.opponent)
    words = "For the title" if overseer(world) in pair else "Against"
    gui.text(words, take_top(area, 84, 6), theme.DISPLAY.sized(44), "centre")
    for mine, theirs in zip(*(pits.figure(each).profile for each in pair), strict=True):
        row = take_top(area, 38, 3).inflate(-60, 0)
        gui.plate(row, theme.WELL, None, radius=6)
        gui.explain(("stat", mine.label), row, cards.Card(mine.label, (mine.help,)))
        gui.text(mine.label, row, theme.NOTE, "centre")
        for stat, other, cell in zip(
            (mine, theirs), (theirs, mine), columns(row, 3)[::2], strict=True
        ):
            colour = theme.GOLD if int(stat.value) > int(other.value) else theme.PARCHMENT
            gui.text(stat.value, cell, theme.STRONG.sized(25).tinted(colour), "centre")
    take_top(area, 14)
    if odds := pits.prospects.of(world, *pair):
        cards.odds(gui, odds, area)
        take_top(area, 8)
        gui.paragraph(odds.notes[0], area, theme.SMALL, "centre")


def _corner(pits: "PitsScreen", gui: Gui, area: FRect, gladiator: Entity) -> None:
    world, about = pits.world, pits.world[Gladiator][gladiator]
    gui.text(name_of(world, gladiator), take_top(area, 44), theme.NAME, "centre")
    gui.text(labels.record_of(about), take_top(area, 28, 8), theme.BODY, "centre")
    pits.model(gui, gladiator, centred((350, 460), take_top(area, 460, 12).center))
    spared = cards.percent(chance_of_mercy(world, gladiator))
    gui.text(f"If beaten, {spared} to be spared", take_top(area, 30, 4), theme.STRONG, "centre")
    words = summary(world.rules.book, about.kit) + ", and a re-roll" * bool(about.rerolls)
    gui.paragraph(words, area, theme.NOTE, "centre")


def draw_ending(pits: "PitsScreen", gui: Gui, area: FRect, result: Result) -> None:
    world = pits.world
    ours = {g: about for g, about in world[Gladiator].items() if about.seat is not None}

    def renown(gladiator: Entity) -> tuple[bool, bool, int]:
        about = ours[gladiator]
        return gladiator == overseer(world), about.seat in result.winners, about.wins

    hero, column = max(ours, key=renown), centred((400, 620), take_left(area, 400, 40).center)
    pits.model(gui, hero, take_top(column, 520, 10), "cheer" if result.winners else None)
    gui.text(name_of(world, hero), take_top(column, 46), theme.NAME, "centre")
    gui.text(labels.record_of(ours[hero]), take_top(column, 30), theme.BODY, "centre")
    area = centred((area.width, 190 + 60 * len(world[Stable])), area.center)
    gui.text(result.headline, take_top(area, 70), theme.NAME.sized(46).tinted(theme.GOLD))
    gui.text(result.reason, take_top(area, 34, 30), theme.BODY.sized(24))
    _row(gui, take_top(area, 32), "", _HEADINGS, theme.NOTE)
    for stable, about in sorted(
        world[Stable].items(), key=lambda each: wins_of(world, each[1].seat), reverse=True
    ):
        row, won = take_top(area, 54, 6), about.seat in result.winners
        gui.plate(row, theme.RAISED if won else theme.WELL, theme.GOLD if won else None, radius=8)
        fallen = sum(ours[each].seat == about.seat for each in world[Fallen] if each in ours)
        figures = tuple(map(str, (*wins_of(world, about.seat), fallen)))
        _row(
            gui,
            row,
            f"{theme.numeral(about.seat)}   {name_of(world, stable)}",
            figures,
            theme.STRONG,
        )


def _row(gui: Gui, row: FRect, name: str, figures: tuple[str, ...], style: theme.Style) -> None:
    gui.text(name, take_left(row, 400).inflate(-28, 0), style)
    for figure, cell in zip(figures, columns(row, len(figures)), strict=True):
        gui.text(figure, cell, style, "centre")
