"""The bout that is due: the two gladiators side by side, and the odds."""

from pygame import FRect

from game.careers.pits.components import Booking, Gladiator, overseer
from game.careers.pits.ruleset import PitsWorld
from game.engine.questions import Bout
from game.ui import theme
from game.ui.careers.matchups import Matchups
from game.ui.careers.pits import labels
from game.ui.careers.pits.odds import chance_of_mercy
from game.ui.widgets.cards import percent
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_left, take_right, take_top


def draw_next_bout(gui: Gui, area: FRect, world: PitsWorld, matchups: Matchups, bout: Bout) -> None:
    booking = world.fact(Booking)
    pair = booking.challenger, booking.opponent
    words = "For the title" if overseer(world) in pair else "Next on the sand"
    gui.text(words, take_top(area, 90, 10), theme.DISPLAY.sized(44), "centre")
    matchups.draw(gui, take_top(area, 480, 4), pair, bout.setup)
    for gladiator, cell in zip(pair, (take_left(area, 324), take_right(area, 324)), strict=True):
        about, spared = world[Gladiator][gladiator], percent(chance_of_mercy(world, gladiator))
        gui.text(labels.record_of(about), take_top(cell, 28), theme.BODY, "centre")
        gui.text(f"If beaten, {spared} to be spared", take_top(cell, 30), theme.STRONG, "centre")
        if about.rerolls:
            gui.text("A re-roll in hand", take_top(cell, 28), theme.NOTE, "centre")
