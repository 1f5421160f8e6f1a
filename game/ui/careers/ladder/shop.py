"""The ladder's shop."""

from pygame import FRect

from game.careers.ladder.components import Player
from game.careers.ladder.rules.shop import price_of
from game.careers.ladder.ruleset import LadderWorld
from game.engine.questions import Choice
from game.ui import theme
from game.ui.art.gear import icon
from game.ui.careers.fighters import Fighters
from game.ui.careers.finder import Finder
from game.ui.modes.ott.setup import card_of
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_bottom, take_left, take_top
from game.ui.widgets.paging import paged

_ACROSS = 8


def draw_shop(
    gui: Gui, area: FRect, world: LadderWorld, choice: Choice, fighters: Fighters, finder: Finder
) -> str | None:
    ott, picked = world.rules.ott, None
    options = {option.id: option for option in (*choice.options, *choice.barred)}
    gui.rubric("The shop", area)
    key, items = ("wares", choice.seat), [*ott.weapons, *ott.protection]
    found = finder.narrow(gui, key, area, items, lambda item: ott.gear(item).name, _ACROSS)
    area = centred((area.width, min(area.height, 300)), area.center)
    shopper = world[Player][choice.who].character
    fighters.draw_model(gui, shopper, take_left(area, area.height * 0.75, 16))
    row = take_top(area, area.height - 56, 12)
    for item, cell in zip(
        paged(gui, key, row, found, _ACROSS), columns(row, _ACROSS), strict=False
    ):
        option, gear = options[f"buy:{item}"], ott.gear(item)
        if gui.tile(option.id, cell, refusal=option.refusal, card=card_of(ott, item)):
            picked = option.id
        style = theme.NOTE.tinted(theme.FAINT if option.refusal else theme.GOLD)
        gui.text(f"{price_of(world.rules, item)} gold", take_bottom(cell, 34), style, "centre")
        gui.text(gear.name, take_bottom(cell, 26).inflate(-10, 0), theme.STRONG, "centre")
        picture = icon(gear.picture, theme.seat_colour(choice.seat), gui.px(88))
        gui.picture(picture, cell.center, 90 if option.refusal else 255)
    words = "No shield or armour stops a blow that kills outright. The dead lose their gear."
    gui.text(words, take_top(area, 28), theme.NOTE, "centre")
    return picked
