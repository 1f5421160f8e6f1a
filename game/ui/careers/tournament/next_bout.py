"""The two who fight next, face to face, with their modifiers and the odds."""

from pygame import FRect

from game.careers.tournament.ruleset import TournamentWorld
from game.engine.events import signed
from game.engine.world import Entity
from game.modes.almurzani.scene import AlmurzaniScene
from game.ui import theme
from game.ui.careers.fighters import Fighters
from game.ui.careers.matchups import ESTIMATE_HEIGHT, Matchups, draw_estimate
from game.ui.fight.figures.miniatures import miniature
from game.ui.modes.almurzani import panels
from game.ui.widgets import decor
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_bottom


def draw_next_bout(
    gui: Gui,
    area: FRect,
    world: TournamentWorld,
    fighters: Fighters,
    matchups: Matchups,
    scene: AlmurzaniScene,
    pair: list[Entity],
) -> None:
    with theme.wearing(world.rules.liveries(world, pair)):
        colours = theme.seat_colour(0), theme.seat_colour(1)
        if scene.readings:  # one roll says little of a duel of several
            estimate = matchups.estimate(pair)
            draw_estimate(gui, take_bottom(area, ESTIMATE_HEIGHT), estimate, colours)
        else:
            panels.draw_odds(gui, take_bottom(area, panels.ODDS_HEIGHT, 6), scene.chances, (0, 1))
    for side, cell in enumerate(columns(area, 2, 12)):
        figure, ledger = scene.figures[side], scene.ledgers[side]
        hot, pressed = gui.sense(("billed", side), cell)
        rows = [f"{row.value}  {row.label}" for row in panels.modifier_rows(ledger)]
        if hot:
            gui.show(Card(figure.name, (*rows, "Opens their story so far.")), cell)
        if pressed:
            fighters.open_page(pair[side])
        gui.text(figure.name, take_bottom(cell, 30), theme.STRONG, "centre")
        room = decor.draw_alcove(gui, cell, colours[side])
        inch = round(min(room.height / 3.2, room.width / 2.2) * gui.unit)
        sprite = miniature(figure, inch, "guard", fighters.gore, left=bool(side))
        sprite.draw(gui.surface, gui.pixels(room.move(0, -10)).midbottom)
        badge = centred((58, 40), (cell.right - 32 if side else cell.left + 32, cell.top + 22))
        gui.plate(badge, colours[side], theme.GOLD, radius=20)
        gui.text(signed(ledger.modifier), badge, theme.STRONG.sized(26), "centre")
