"""The bout that is due: the two gladiators side by side, and the odds."""

from pygame import FRect

from game.careers.pits.components import Booking, Gladiator, overseer
from game.careers.pits.rules.challenges import challenge_between, kits_for
from game.careers.pits.ruleset import PitsWorld
from game.engine.events import counted
from game.engine.questions import Bout
from game.ui import theme
from game.ui.careers.matchups import Matchups
from game.ui.careers.pits import challenges, labels
from game.ui.careers.pits.odds import mercy_at
from game.ui.widgets.cards import percent
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_left, take_right, take_top


def draw_next_bout(gui: Gui, area: FRect, world: PitsWorld, matchups: Matchups, bout: Bout) -> None:
    booking = world.fact(Booking)
    pair = booking.challenger, booking.opponent
    words = "For the title" if overseer(world) in pair else "Next on the sand"
    about_terms = ""
    if (rule := world.rules.challenges) and challenge_between(world, *pair):
        words, about_terms = challenges.words_of_terms(world, rule, pair)
        about_terms += f" A win pays {challenges.reward_of(world, rule, pair)}."
    gui.text(words, take_top(area, 68), theme.DISPLAY.sized(44), "centre")
    gui.text(about_terms, take_top(area, 30, 8), theme.BODY, "centre")
    matchups.draw(gui, take_top(area, 480, 4), pair, bout.setup)
    cells = take_left(area, 324), take_right(area, 324)
    for gladiator, kit, cell in zip(pair, kits_for(world, *pair), cells, strict=True):
        about, spared = world[Gladiator][gladiator], percent(mercy_at(world.rules, kit.profile.ld))
        gui.text(labels.record_of(about), take_top(cell, 28), theme.BODY, "centre")
        gui.text(f"If beaten, {spared} to be spared", take_top(cell, 30), theme.STRONG, "centre")
        if kit.rerolls:
            gui.text(
                f"{counted(kit.rerolls, 're-roll')} in hand",
                take_top(cell, 28),
                theme.NOTE,
                "centre",
            )
