"""The close of a career: the placings, the fighters' stories, and the fallen."""

from collections.abc import Sequence

from pygame import FRect

from game.careers.career import CareerRules
from game.careers.standings import NO_STANDINGS, Row
from game.careers.stories import Entry, life_of, story_of
from game.engine.rules import Result
from game.engine.world import Entity, World
from game.ui import theme
from game.ui.app import App, Screen
from game.ui.art.trinkets import trinket_icon
from game.ui.careers.cards.standings import draw_table
from game.ui.careers.drawing import draw_alcove, draw_fitted
from game.ui.careers.fighters import Fighters
from game.ui.colours import mix
from game.ui.fight.figures import sheet
from game.ui.menus.frame import MAIN_BUTTON, back_button
from game.ui.widgets import decor
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import (
    centred,
    columns,
    take_bottom,
    take_grid,
    take_left,
    take_right,
    take_top,
)
from game.ui.widgets.paging import paged
from game.ui.widgets.painter import DESIGN_SIZE

_STEPS = (84, 62, 44)  # the height of the podium under each place
_STORY, _ROWS = 180, 4  # the height of one, and how many rows of them fit
_MARK = 18  # the width of a bout's


class ClosingScreen(Screen):
    def __init__(self, app: App, world: World[CareerRules], fighters: Fighters) -> None:
        super().__init__(app)
        self._world, self._fighters, rules = world, fighters, world.rules
        self.result = world.fact(Result)
        self.rows = NO_STANDINGS.followed_by(0, rules.placings(world)).rows
        self._dossiers = {
            who: rules.dossier(world, who)
            for who in rules.remembered(world)
            if story_of(world, who) or rules.owner(world, who) is not None
        }
        self._lives = {
            who: life_of(world, who, about.alive, about.record if about.owner is None else "")
            for who, about in self._dossiers.items()
        }
        self.living = [who for who, dossier in self._dossiers.items() if dossier.alive]
        self.fallen = [who for who, dossier in self._dossiers.items() if not dossier.alive]
        self._across = 1 if len(self._dossiers) <= _ROWS else 2

    def frame(self, gui: Gui) -> None:
        area = centred(DESIGN_SIZE, gui.screen.center).inflate(-64, -40)
        head, foot = take_top(area, 92, 8), take_bottom(area, 56, 12)
        left = take_left(area, 800, 16)
        decor.draw_wall(gui, left, area)
        with gui.usual_text():
            style = theme.NAME.sized(48).tinted(theme.GOLD)
            gui.text(self.result.headline, take_top(head, 60), style, "centre", outline=1.5)
            gui.text(self.result.reason, head, theme.BODY.sized(24), "centre")
            left.inflate_ip(-40, -32)
            self._draw_podium(gui, take_top(left, 440 if len(self.rows) <= 6 else 390, 8))
            draw_table(gui, left, self.rows, self._fighters)
            self._draw_stories(gui, area.inflate(-40, -28))
        if back_button(gui, take_left(foot, 200)):
            self.app.back()
        elif gui.button("Finish", take_right(foot, 300), chosen=True, style=MAIN_BUTTON):
            self.app.back(2)
        else:
            gui.prefer("Finish")

    def _draw_podium(self, gui: Gui, area: FRect) -> None:
        best = self.rows[: len(_STEPS)]
        order: list[Row] = [*best[1:2], best[0], *best[2:]]
        area = centred((min(area.width, 254 * len(order)), area.height), area.center)
        for row, cell in zip(order, columns(area, len(order), 6), strict=True):
            step, first = take_bottom(cell, _STEPS[row.place - 1]), row.place == 1
            stone = theme.WALL if first else mix(theme.SAND, theme.INK, 0.75)
            gui.plate(step, stone, theme.GOLD if first else theme.EDGE, radius=6, sheen=0.1)
            words = f"{row.place}   {row.placing.name}"
            gui.text(words, step.inflate(-16, 0), theme.STRONG.sized(28 if first else 22), "centre")
            arch = take_bottom(cell, min(cell.height, 356 if first else 300)).inflate(-16, 0)
            alone = first and sum(other.place == 1 for other in best) == 1
            crowned = alone or row.placing.seat in self.result.winners
            self._fighters.draw_hero(gui, row.placing.fighter, arch, crowned)

    def _draw_stories(self, gui: Gui, area: FRect) -> None:
        wanted = -(-len(self.living) // self._across)
        below = min(-(-len(self.fallen) // self._across), max(_ROWS // 2, _ROWS - wanted))
        self._draw_group(gui, area, "Their stories", self.living, _ROWS - below)
        self._draw_group(gui, area, "The fallen", self.fallen, below)

    def _draw_group(
        self, gui: Gui, area: FRect, title: str, group: Sequence[Entity], rows: int
    ) -> None:
        if not group:
            return
        gui.rubric(title, area)
        room = take_top(area, min(rows, -(-len(group) // self._across)) * (_STORY + 8) - 8, 14)
        shown = paged(gui, title, room, group, self._across * rows)
        across = min(self._across, len(group))
        for fighter, cell in zip(shown, take_grid(room, len(shown), across, _STORY), strict=True):
            self._draw_story(gui, cell, fighter)

    def _draw_story(self, gui: Gui, area: FRect, fighter: Entity) -> None:
        figure, dossier = self._fighters.figure(fighter, standing=True), self._dossiers[fighter]
        if gui.tile(("story", fighter), area):
            self._fighters.open_page(fighter)
        tile, area = area, area.inflate(-20, -16)
        room = draw_alcove(gui, take_left(area, 116, 12), dossier.owner, dossier.alive)
        sheet.draw_model(gui, figure, room, self._fighters.gore)
        line = take_top(area, 30)
        if not dossier.alive:
            gui.picture(trinket_icon("skull", gui.px(28)), take_right(line, 28, 4).center)
        style = theme.STRONG.sized(23)
        width = min(line.width, gui.width_of(figure.name, style) + 2)
        gui.text(figure.name, take_left(line, width, 12), style)
        _draw_bouts(gui, line, story_of(self._world, fighter))
        gui.text(dossier.standing, take_top(area, 22, 4), theme.SMALL.tinted(theme.GOLD))
        life, style = self._lives[fighter], theme.BODY.sized(22 if area.width > 500 else 18)
        if not draw_fitted(gui, life, area, style) and gui.hot == ("story", fighter):
            gui.show(Card(figure.name, (life,)), tile)


def _draw_bouts(gui: Gui, area: FRect, story: Sequence[Entry]) -> None:
    """A disc for each bout, gold for a win, and as many of the last as fit."""
    for entry in story[max(0, len(story) - int(area.width // _MARK)) :]:
        disc = centred((14, 14), take_left(area, _MARK).center)
        gui.plate(disc, theme.GOLD if entry.won else theme.WELL, theme.FAINT, radius=7)
