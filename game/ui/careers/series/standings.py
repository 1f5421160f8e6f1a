"""The contenders side by side, in the order that they pick, each under their wins."""

from collections.abc import Sequence

from pygame import FRect

from game.bots.simulation.estimates import Estimate
from game.careers.series.components import Contender
from game.careers.series.rules.ending import entrants
from game.careers.series.ruleset import SeriesWorld
from game.engine.body import name_of
from game.engine.world import Entity
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.careers.drawing import draw_fitted, draw_name, draw_row_plate, line_up
from game.ui.careers.fighters import Fighters
from game.ui.careers.matchups import CHANCE_HEIGHT, card_of, draw_chance
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_bottom, take_top


def draw_contenders(
    gui: Gui,
    area: FRect,
    world: SeriesWorld,
    fighters: Fighters,
    shown: Sequence[Entity],
    lit: Sequence[Entity],
    estimate: Estimate | None,
) -> None:
    for contender, cell in zip(shown, line_up(area, len(shown), 290, 600), strict=True):
        about = world[Contender][contender]
        draw_row_plate(gui, cell, contender in lit)
        gui.explain(("contender", contender), cell, card_of(fighters.figure(contender)))
        cell.inflate_ip(-16, -14)
        _draw_wins(gui, take_top(cell, 44, 4), about.wins, world.rules.wins)
        if estimate:
            seat = entrants(world).index(contender)
            draw_chance(gui, take_bottom(cell, CHANCE_HEIGHT, 2), estimate, seat)
        with gui.usual_text():
            drafted = ", ".join(map(world.rules.armoury.name, about.drafted))
            draw_fitted(gui, drafted, take_bottom(cell, 46), theme.SMALL, "centre")
            draw_name(gui, name_of(world, contender), take_bottom(cell, 32, 2), theme.STRONG)
        width = min(cell.width, cell.height * 0.85)
        arch = centred((width, min(cell.height, width * 1.5)), cell.center)
        fighters.draw_model(gui, contender, arch)


def _draw_wins(gui: Gui, area: FRect, wins: int, needed: int) -> None:
    """A wreath for each win, and a faint one for each that is still needed."""
    size = min(area.height, area.width / needed)
    cells = columns(centred((size * needed, size), area.center), needed, 0)
    for number, cell in enumerate(cells):
        if number < wins:
            gui.plate(cell.inflate(-2, -2), theme.WALL, theme.GOLD, radius=size / 2)
        gui.picture(trinket_icon("laurel", gui.px(size)), cell.center, 255 if number < wins else 70)
