"""A career's fighters between bouts: their portraits and miniatures, and the way to their pages."""

from dataclasses import replace

from pygame import FRect

from game.careers.career import Dossier
from game.engine.body import Name
from game.engine.scene import Figure
from game.engine.setup import Seat
from game.engine.world import Entity
from game.ui.app import App
from game.ui.art.figures import Pose
from game.ui.careers.drawing import draw_in_alcove
from game.ui.careers.fighter_page import FighterPage
from game.ui.careers.news import News
from game.ui.careers.run import Run
from game.ui.fight.figures import sheet
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui


class Fighters:
    def __init__(self, app: App, run: Run, news: News) -> None:
        self._app, self._run, self._news = app, run, news
        self._figures: dict[Entity, tuple[Dossier, Figure]] = {}

    @property
    def gore(self) -> bool:
        return self._app.settings.gore

    def figure(self, fighter: Entity, standing: bool = False) -> Figure:
        """The fighter as they would next step onto the sand, in their owner's colour.

        The dead lie down, unless they are wanted `standing`.
        """
        told, latest = self._news.world, self._run.match.world
        dossier = self._run.rules.dossier(told if fighter in told[Name] else latest, fighter)
        if fighter not in self._figures or self._figures[fighter][0] != dossier:
            figure = replace(self.preview(dossier.seat), entity=fighter, seat=dossier.owner)
            self._figures[fighter] = dossier, figure
        figure = self._figures[fighter][1]
        return figure if dossier.alive or standing else replace(figure, posture="dead")

    def preview(self, seat: Seat) -> Figure:
        """Whoever has this seat, as a bout of the career would show them."""
        rules, seats = self._run.rules, [replace(seat, side=side) for side in range(2)]
        scene = rules.mode.preview(rules.tables, rules.bout(self._run.match.world, seats, "").setup)
        return next(figure for figure in scene.figures if figure.seat == 0)

    def clear_cache(self) -> None:
        self._figures.clear()

    def draw_portrait(self, gui: Gui, fighter: Entity, area: FRect, key: object = None) -> None:
        """Pressing it opens the fighter's page."""
        hot, pressed = gui.sense(("page", fighter, key), area)
        sheet.draw_portrait(gui, self.figure(fighter), area, hot)
        if hot:
            gui.show(Card(self.figure(fighter).name, ("Their record, scars and replays.",)), area)
        if pressed:
            self.open_page(fighter)

    def draw_model(self, gui: Gui, fighter: Entity, area: FRect, pose: Pose | None = None) -> None:
        draw_in_alcove(gui, self.figure(fighter), area, self.gore, pose)

    def open_page(self, fighter: Entity) -> None:
        self._app.push(FighterPage(self._app, self._run.match.world, self.figure(fighter)))
