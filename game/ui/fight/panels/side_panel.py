"""The side panel: who is in the fight, and one fighter's sheet."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.careers.scoreboard import Scoreboard
from game.engine.scene import Figure, Scene
from game.engine.setup import HUMAN, Setup
from game.engine.world import Entity
from game.ui import theme
from game.ui.fight.figures import sheet, tokens
from game.ui.fight.panels import scoreboard
from game.ui.fight.playing.stage import Stage
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_bottom, take_grid, take_left, take_top

WIDTH = 420
_MOST_PORTRAITS = 16
_MODEL = FRect(0, 0, 198, 230)


class SidePanel:
    def __init__(self, stage: Stage, setup: Setup) -> None:
        self.stage, self.setup = stage, setup
        self.scoreboard: Scoreboard | None = None  # of the career that this is a bout of
        self._pinned: Entity | None = None
        self._active: Entity | None = None
        self._dead: set[Entity] = set()

    def draw(self, gui: Gui, area: FRect, pointed_at: Entity | None) -> int | None:
        """Leaves the area as the room under the sheet. Gives the seat whose sheet it is."""
        scene = self.stage.scene
        gui.fill(area.inflate(0, 2), theme.PANEL)
        gui.fill(FRect(area.topleft, (2, area.height)), theme.EDGE)
        area.inflate_ip(-40, -32)
        self._follow(scene)
        faces = [(one.outfit, one.entity, one.posture == "dead") for one in scene.figures]
        inputs = faces, scene.active, self.scoreboard
        roster = partial(self._roster, gui, scene)
        pointed_at = gui.cached("roster", area, inputs, roster, flat=True) or pointed_at
        asked_for = [scene.figure(entity) for entity in (pointed_at, self._pinned)]
        others = filter(None, [scene.figure(scene.active), *scene.figures])
        living_first = sorted(others, key=lambda figure: figure.posture == "dead")
        if figure := next(filter(None, [*asked_for, *living_first]), None):
            paint = partial(sheet.model_of, gui, figure, _MODEL, self.stage.settings.gore)
            model = gui.painting_time.latest("model", paint)
            shown = figure, model, scene.badges.get(figure.entity), self.scoreboard
            gui.cached("sheet", area, shown, partial(self._sheet, gui, figure, model), flat=True)
        return figure.seat if figure else None

    def paint_ahead(self, gui: Gui, scenes: Sequence[Scene]) -> Iterator[object]:
        """Each fighter's model, for when their sheet comes up."""
        for scene in scenes:
            for figure in scene.figures:
                yield sheet.model_of(gui, figure, _MODEL, self.stage.settings.gore)

    def _follow(self, scene: Scene) -> None:
        """The sheet stays on the last person to play, so that their orders stay in reach."""
        stage = self.stage
        dead = {figure.entity for figure in scene.figures if figure.posture == "dead"}
        just_fell, self._dead = self._pinned in dead - self._dead, dead
        if scene.active != self._active or just_fell:
            self._active = scene.active
            pinned = scene.figure(self._pinned)
            if stage.is_human(scene.active) or pinned is None or pinned.posture == "dead":
                people = [figure for figure in scene.figures if stage.is_human(figure.entity)]
                people.sort(key=lambda figure: figure.entity != scene.active)
                self._pinned = next(
                    (figure.entity for figure in people if figure.posture != "dead"), None
                )

    def _roster(self, gui: Gui, scene: Scene, area: FRect) -> Entity | None:
        """Gives the portrait that is pointed at."""
        figures = [one for one in scene.figures if not (one.cry and one.posture == "dead")]
        figures, hovered = figures[:_MOST_PORTRAITS], None
        across = min(8, max(6, len(figures)))
        board, size = self.scoreboard, (area.width + 4) / across - 4
        if board:
            gui.text(board.title, take_top(area, 24, 4), theme.NOTE.tinted(theme.GOLD))
        below = scoreboard.LINE * len(board.scores[0]) if board else 0
        cells = take_grid(area, len(figures), across, size + below, 4)
        for figure, cell in zip(figures, cells, strict=True):
            if board:
                under = take_bottom(cell, below)
                if figure.seat is not None:
                    scoreboard.draw_under_portrait(gui, under, board.scores[figure.seat])
            hot, pressed = gui.sense(("portrait", figure.entity), cell, Reach.ARROWS)
            sheet.draw_portrait(gui, figure, cell, hot or figure.entity == scene.active)
            hovered = figure.entity if hot else hovered
            self._pinned = figure.entity if pressed else self._pinned
        return hovered

    def _sheet(self, gui: Gui, figure: Figure, model: sheet.Model, area: FRect) -> None:
        gui.text(figure.name, take_top(area, 46), theme.NAME)
        about = [figure.subtitle]
        if figure.seat is not None:
            player = self.setup.seats[figure.seat].player
            who = "Player" if player == HUMAN else f"{player.capitalize()} bot"
            about.insert(0, f"{who} {theme.numeral(figure.seat)}")
        gui.text("  ·  ".join(filter(None, about)), take_top(area, 24, 8), theme.NOTE)
        if self.scoreboard and figure.seat is not None:
            scoreboard.draw_on_a_sheet(gui, area, self.scoreboard.scores[figure.seat])
        block = take_top(area, 226, 10)
        niche = take_left(block, 190, 20)
        gui.plate(niche, theme.RAISED, None, radius=95, opacity=0.55, sheen=0.06)
        sheet.place_model(gui, figure, _MODEL.move_to(center=niche.center), model)
        sheet.draw_stats(gui, figure.stats, block, figure.changes)
        sheet.draw_profile(gui, figure.profile, area, figure.changes)
        tokens.draw_on_a_sheet(gui, figure, area)
        told = {tag.label for tag in figure.tags}
        badges = self.stage.scene.badges.get(figure.entity, ())
        passing = [badge.tag for badge in badges if not (badge.of_the_arena or badge.name in told)]
        sheet.draw_tags(gui, (*passing, *figure.tags), area)
        sheet.draw_charts(gui, figure, area)
