"""The guild: what it offers after a run, and all that it has."""

from collections.abc import Collection, Sequence
from functools import partial

from pygame import FRect

from game.content.tables import Tables
from game.engine.questions import END, Choice, Pick
from game.modes.trince.arena import arena_for_seat
from game.modes.trince.components import Belongings
from game.modes.trince.rules.ending import BUY, gold_in_hand
from game.modes.trince.showing.story import WareShown, stock
from game.ui import theme
from game.ui.app import App
from game.ui.art.trinkets import trinket_icon
from game.ui.colours import Colour
from game.ui.fight.controls.interlude import Interlude
from game.ui.menus.frame import back_button
from game.ui.menus.overlay import Overlay
from game.ui.modes.trince.between import hand
from game.ui.modes.trince.between.pictures import draw_medallion
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import (
    centred,
    take_bottom,
    take_grid,
    take_left,
    take_right,
    take_top,
)
from game.ui.widgets.paging import paged

COLOUR: Colour = (0x3A, 0x5C, 0x9C)
_SHELF, _ART = 104, "amulet"
_TERMS = "The guild makes its offer when a run ends. What you buy is yours in every later run."


def draw_offer(gui: Gui, area: FRect, table: Interlude, choice: Choice) -> None:
    world = table.session.match.world
    arena = arena_for_seat(world, choice.seat)
    own, gold = world[Belongings][arena], gold_in_hand(world, arena)
    wares, faces = stock(world.rules.tables, own.wares, own.offered, gold), []
    for ware in wares:
        if option := hand.option_of(choice, f"{BUY}:{ware.id}"):
            faces.append(hand.Face(option, COLOUR, partial(_draw_face, gui, ware)))
    hand.draw_heading(gui, area, table, "The guild offers", "What you buy is yours for good.")
    foot = centred((640, 60), take_bottom(area, 60, 20).center)
    shelves = take_bottom(area, 36 + 2 * (_SHELF + 8), 36)
    hand.deal(gui, area, table, faces, 440)
    gui.rubric("For another day", shelves)
    _draw_shelves(gui, shelves, [ware for ware in wares if not ware.offered], 3)
    _draw_gold(gui, take_left(foot, 320, 20), gold)
    # A digit, and not Space, which may still be pressed to hurry the end of the run along.
    keep, digit = hand.option_of(choice, END), len(faces) + 1
    keyed = gui.input.digit == digit
    if keep and gui.button(keep.label, foot, key=END, hint=str(digit), shortcut=keyed):
        table.aiming.answer(Pick(END))


def visit_button(gui: Gui, area: FRect, offered: WareShown, gold: int) -> bool:
    """Says what came of the offer, and leads to the other wares."""
    used = gui.tile("The guild", area)
    area = area.inflate(-32, -20)
    gui.rubric("The guild’s offer", area)
    row = take_top(area, 68, 6)
    draw_medallion(gui, take_left(row, 68, 12), offered.art or _ART, COLOUR)
    gui.text(offered.name, take_top(row, 36), theme.STRONG.sized(24))
    if offered.owned:
        outcome, colour = "Yours", theme.GOOD
    elif not offered.affordable:
        outcome, colour = f"{offered.price - gold} short", theme.BAD
    else:
        outcome, colour = "Declined", theme.MUTED
    gui.text(f"{offered.price} gold  ·  {outcome}", row, theme.STRONG.sized(20).tinted(colour))
    gui.text("All the wares ›", take_bottom(area, 30), theme.STRONG.tinted(theme.GOLD), "right")
    hand.draw_fitted(gui, offered.help, area, theme.BODY, "left")
    return used


class GuildScreen(Overlay):
    """All the wares, to look at."""

    def __init__(self, app: App, tables: Tables, owned: Collection[str], gold: int) -> None:
        super().__init__(app)
        self._wares, self._gold = stock(tables, owned, None, gold), gold

    def frame(self, gui: Gui) -> None:
        area = self.open_box(gui, (1200, 740))
        gui.text("The guild", take_top(area, 76), theme.DISPLAY, "centre")
        gui.text(_TERMS, take_top(area, 36, 24), theme.BODY, "centre")
        foot = take_bottom(area, 60, 20)
        _draw_shelves(gui, area, self._wares, 2)
        _draw_gold(gui, take_right(foot, 320), self._gold)
        if back_button(gui, take_left(foot, 200)):
            self.app.back()
        gui.prefer("Back")


def _draw_face(gui: Gui, ware: WareShown, area: FRect, lit: bool) -> None:
    draw_medallion(gui, take_top(area, 230), ware.art or _ART, COLOUR, rays=True)
    gui.text(ware.name, take_top(area, 48, 4), theme.NAME, "centre")
    tag = take_bottom(area, 52, 8).inflate(-40, 0)
    hand.draw_fitted(gui, ware.help, area, theme.BODY.sized(24))
    gui.plate(tag, theme.WALL, theme.PARCHMENT if lit else theme.GOLD, radius=26, sheen=0.08)
    gui.text(f"Buy for {ware.price} gold", tag.inflate(-32, 0), theme.STRONG.sized(25), "centre")


def _draw_shelves(gui: Gui, area: FRect, wares: Sequence[WareShown], across: int) -> None:
    wares = sorted(wares, key=lambda ware: ware.price)
    page = paged(gui, "wares", area, wares, across * int((area.height + 9) // (_SHELF + 8)))
    for ware, cell in zip(page, take_grid(area, len(page), across, _SHELF), strict=True):
        mine = ware.owned
        gui.plate(cell, theme.RAISED if mine else theme.PANEL, theme.GOLD if mine else theme.EDGE)
        cell.inflate_ip(-28, -16)
        draw_medallion(gui, take_left(cell, 76, 14).inflate(0, -12), ware.art or _ART, COLOUR)
        row = take_top(cell, 34)
        colour = theme.GOOD if mine else theme.GOLD if ware.affordable else theme.MUTED
        price = "Yours" if mine else f"{ware.price} gold"
        gui.text(price, take_right(row, 100, 8), theme.STRONG.tinted(colour), "right")
        gui.text(ware.name, row, theme.STRONG)
        hand.draw_fitted(gui, ware.help, cell, theme.NOTE, "left")


def _draw_gold(gui: Gui, area: FRect, gold: int) -> None:
    gui.plate(area, theme.WELL)
    area.inflate_ip(-28, 0)
    gui.picture(trinket_icon("coins", gui.px(44)), take_left(area, 44, 10).center)
    gui.text(f"You have {gold} gold", area, theme.STRONG.sized(25).tinted(theme.GOLD))
