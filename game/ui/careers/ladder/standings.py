"""The ladder's table: each player's Fame, gold, gear and bet."""

from collections.abc import Container

from pygame import FRect

from game.careers.ladder.components import Bet, Character, Player, Treasury, name_of_player
from game.careers.ladder.rules.ending import scores, standings
from game.careers.ladder.ruleset import LadderWorld
from game.careers.ladder.words import score_name
from game.engine.body import name_of
from game.engine.world import Entity
from game.ui import theme
from game.ui.art.gear import icon
from game.ui.careers.drawing import draw_columns, draw_row_plate
from game.ui.careers.fighters import Fighters
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_left, take_right, take_top


def draw_standings(
    gui: Gui, area: FRect, world: LadderWorld, fighters: Fighters, lit_seats: Container[int]
) -> None:
    """Takes its rows off the top of the area."""
    head, treasury = take_top(area, 32, 2), f"Treasury: {world.fact(Treasury).gold} gold"
    gui.text("Standings", take_left(head, 440), theme.RUBRIC)
    gui.text(treasury, take_right(head, 330), theme.NOTE, "right")
    headings = "Fame", score_name(world.rules.with_renown), "Gold"
    draw_columns(gui, take_left(head, 390), headings, theme.NOTE)
    for player in standings(world):
        row, about = take_top(area, 52, 4), world[Player][player]
        draw_row_plate(gui, row, about.seat in lit_seats)
        fighters.draw_portrait(gui, about.character, take_left(row, 52, 14).inflate(-4, -4))
        _draw_player(gui, row, world, player)


def _draw_player(gui: Gui, row: FRect, world: LadderWorld, player: Entity) -> None:
    about = world[Player][player]
    character, name = world[Character][about.character], name_of(world, about.character)
    names, owner = take_left(row, 374), name_of_player(world, player)
    label = name if character.alive else f"{name}  (dead)"
    if owner == name:
        gui.text(label, names, theme.STRONG)
    else:
        with gui.usual_text():
            gui.text(owner, take_top(names, 29), theme.STRONG)
            gui.text(f"plays {label}", take_top(names, 20), theme.SMALL)
    numbers = character.fame, *scores(world)[player]
    draw_columns(gui, take_left(row, 390), numbers, theme.STRONG.sized(24))
    gear, colour = take_left(row, 170), theme.seat_colour(about.seat)
    for item in (*character.held, *character.worn):
        picture = icon(world.rules.ott.gear(item).picture, colour, gui.px(44))
        gui.picture(picture, take_left(gear, 52).center)
    if bet := world[Bet].get(player):
        words = f"{bet.stake} on {name_of(world, bet.on)}"
        words += "" if bet.to_win is None else f", to win {bet.to_win}"
        gui.text(words, row.inflate(-24, 0), theme.BODY.tinted(theme.GOLD), "right")
