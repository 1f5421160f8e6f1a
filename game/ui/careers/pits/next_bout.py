"""The bout that is due: the two gladiators side by side, and the odds."""

from pygame import FRect

from game.careers.pits.components import Booking, Gladiator, overseer
from game.careers.pits.ruleset import PitsWorld
from game.engine.body import name_of
from game.engine.world import Entity
from game.modes.warhammer.descriptions import summary
from game.ui import theme
from game.ui.careers.fighters import Fighters
from game.ui.careers.pits import labels
from game.ui.careers.pits.odds import BoutOdds, chance_of_mercy
from game.ui.widgets import cards
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_left, take_right, take_top


def draw_next_bout(
    gui: Gui, area: FRect, world: PitsWorld, fighters: Fighters, bout_odds: BoutOdds
) -> None:
    booking = world.fact(Booking)
    pair = booking.challenger, booking.opponent
    _draw_corner(gui, take_left(area, 470, 30), world, fighters, booking.challenger)
    _draw_corner(gui, take_right(area, 470, 30), world, fighters, booking.opponent)
    words = "For the title" if overseer(world) in pair else "Against"
    gui.text(words, take_top(area, 84, 6), theme.DISPLAY.sized(44), "centre")
    profiles = [fighters.figure(gladiator).profile for gladiator in pair]
    for mine, theirs in zip(*profiles, strict=True):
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
    if odds := bout_odds.of(world, *pair):
        cards.odds(gui, odds, area)
        take_top(area, 8)
        gui.paragraph(odds.notes[0], area, theme.SMALL, "centre")


def _draw_corner(
    gui: Gui, area: FRect, world: PitsWorld, fighters: Fighters, gladiator: Entity
) -> None:
    about = world[Gladiator][gladiator]
    gui.text(name_of(world, gladiator), take_top(area, 44), theme.NAME, "centre")
    gui.text(labels.record_of(about), take_top(area, 28, 8), theme.BODY, "centre")
    fighters.draw_model(gui, gladiator, centred((350, 460), take_top(area, 460, 12).center))
    spared = cards.percent(chance_of_mercy(world, gladiator))
    gui.text(f"If beaten, {spared} to be spared", take_top(area, 30, 4), theme.STRONG, "centre")
    words = summary(world.rules.warhammer, about.kit) + (", and a re-roll" if about.rerolls else "")
    gui.paragraph(words, area, theme.NOTE, "centre")
