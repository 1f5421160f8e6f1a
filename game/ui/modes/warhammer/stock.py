"""Builds to start from: the ready-made gladiators, a random one and the veteran's."""

import secrets

from pygame import FRect

from game.bots import warhammer as veteran
from game.engine.appearance import Look
from game.engine.dice import Rng
from game.modes.warhammer import sheet
from game.modes.warhammer.kit import Kit
from game.modes.warhammer.rules import building
from game.modes.warhammer.ruleset import WarhammerTables
from game.modes.warhammer.words import summary
from game.ui import theme
from game.ui.art.figures import miniature
from game.ui.colours import Colour
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom
from game.ui.widgets.paging import paged

_ACROSS = 6
_TALL = 120  # tiles higher than this show the figure


def ready_made(
    gui: Gui, row: FRect, book: WarhammerTables, kit: Kit, look: Look, colour: Colour
) -> Kit:
    shown = paged(gui, "ready-made", row, list(book.gladiators), _ACROSS)
    picked = kit
    for each, cell in zip(shown, columns(row, _ACROSS, 6), strict=False):
        gladiator = book.gladiators[each]
        theirs = building.ready_made(book, gladiator)
        card = Card(gladiator.name, (gladiator.about or "", summary(book, theirs)))
        if gui.tile(("ready-made", each), cell, chosen=theirs == kit, card=card):
            picked = theirs
        if cell.height > _TALL:
            label = take_bottom(cell, 34)
            inch = gui.px(min(cell.height / 3.5, cell.width / 2.6))
            foot = gui.pixels(cell).move(0, -gui.px(8)).midbottom
            miniature(sheet.dressed(book, theirs, look), colour, inch).draw(gui.surface, foot)
            cell = label
        gui.text(gladiator.name, cell.inflate(-12, 0), theme.STRONG.sized(20), "centre")
    return picked


def drawn_lots(gui: Gui, row: FRect, book: WarhammerTables, kit: Kit) -> Kit:
    random, best = columns(row, 2, 6)
    if gui.button("Random build", random, help="Any legal build with nothing idle in it."):
        return building.random_build(book, Rng(secrets.randbits(31)))
    if gui.button("Veteran’s build", best, help="The best of some random builds, by the odds."):
        return veteran.build(book, Rng(secrets.randbits(31)))
    return kit
