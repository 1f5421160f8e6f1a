"""A career's fighters between bouts: their portraits, their miniatures and their pages."""

from collections import Counter
from dataclasses import replace

from pygame import FRect

from game.careers.career import CareerRules, Dossier
from game.careers.stories import Entry, story_of
from game.engine.body import Name
from game.engine.scene import Figure, Stat
from game.engine.world import Entity, World
from game.storage import replays
from game.storage.files import StorageError
from game.ui import theme
from game.ui.app import App
from game.ui.art.figures import Pose
from game.ui.art.trinkets import trinket_icon
from game.ui.careers.drawing import draw_alcove, draw_in_alcove
from game.ui.careers.news import News
from game.ui.careers.run import Run
from game.ui.fight.figures import sheet
from game.ui.menus.listing import Listing, take_button
from game.ui.modes.registry import replay_screen
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_left, take_top

_LINE = 27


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
            rules, seats = self._run.rules, [replace(dossier.seat, side=side) for side in range(2)]
            scene = rules.mode.preview(rules.tables, rules.bout(latest, seats, "").setup)
            figure = next(figure for figure in scene.figures if figure.seat == 0)
            figure = replace(figure, entity=fighter, seat=dossier.owner)
            self._figures[fighter] = dossier, figure
        figure = self._figures[fighter][1]
        return figure if dossier.alive or standing else replace(figure, posture="dead")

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

    def draw_hero(self, gui: Gui, fighter: Entity, area: FRect, crowned: bool = True) -> None:
        """On their feet, even if they have since died."""
        figure = self.figure(fighter, standing=True)
        room = draw_alcove(gui, area, figure.seat)
        if crowned:
            gui.picture(trinket_icon("laurel", gui.px(room.width * 0.9)), room.center, 150)
        sheet.draw_model(gui, figure, room, self.gore, "cheer" if crowned else None)

    def open_page(self, fighter: Entity) -> None:
        self._app.push(FighterPage(self._app, self._run.match.world, self.figure(fighter)))


class FighterPage(Listing[Entry]):
    nothing = "No bouts yet."
    title_style = theme.NAME.sized(44).tinted(theme.GOLD)

    def __init__(self, app: App, world: World[CareerRules], figure: Figure) -> None:
        super().__init__(app, figure.name, story_of(world, figure.entity)[::-1])
        self.figure = replace(figure, posture="standing")
        self.dossier = world.rules.dossier(world, figure.entity)

    def draw_beside(self, gui: Gui, area: FRect) -> None:
        side, dossier = take_left(area, 560, 30), self.dossier
        gui.text(dossier.standing, take_top(side, 30, 10), theme.BODY.sized(24))
        block = take_top(side, 380, 12)
        room = draw_alcove(gui, take_left(block, 290, 24), dossier.owner, dossier.alive)
        sheet.draw_model(gui, self.figure, room, self.app.settings.gore)
        kills = [name for entry in self.items for name in entry.kills]
        won = f"{sum(entry.won for entry in self.items)} won of {len(self.items)}"
        record = (
            Stat("Record", dossier.record or won, "Bouts won, and bouts fought."),
            Stat("Kills", str(len(kills)), "Opponents who did not leave the sand alive."),
        )
        for stat in (*record, *dossier.stats):
            height = min(62, 380 / (len(record) + len(dossier.stats)))
            sheet.draw_stats(gui, (stat,), take_top(block, height))
        sheet.draw_profile(gui, self.figure.profile, side)
        sheet.draw_tags(gui, self.figure.tags, side)
        scars = [scar for entry in self.items for scar in entry.scars]
        take_top(side, 6)
        left, right = columns(side, 2, 24)
        _draw_tally(gui, left, "Slain", kills)
        _draw_tally(gui, right, "Scars", scars)

    def draw_row(self, gui: Gui, area: FRect, index: int, item: Entry) -> None:
        if item.replay and gui.button("Replay", take_button(area, 130, 12), key=("replay", index)):
            with self.app.refusing(StorageError):
                self.app.wait_for_files()
                self.app.push(replay_screen(self.app, replays.read(replays.find(item.replay))))
        badge = take_left(area, 56, 14)
        if item.won:
            gui.picture(trinket_icon("laurel", gui.px(54)), badge.center)
        if item.kills:
            gui.picture(trinket_icon("skull", gui.px(28)), badge.center)
        style = theme.STRONG.tinted(theme.GOLD if item.won else theme.PARCHMENT)
        gui.text(item.bout, take_top(area, 34), style)
        gui.text(item.words, area, theme.NOTE)


def _draw_tally(gui: Gui, area: FRect, title: str, names: list[str]) -> None:
    gui.rubric(title, area)
    lines = [f"{name} ×{n}" if n > 1 else name for name, n in Counter(names).most_common()]
    room = max(1, int(area.height / _LINE))
    if len(lines) > room:
        lines[room - 1 :] = [f"and {len(lines) - room + 1} more"]
    for line in lines or ["None"]:
        gui.text(line, take_top(area, _LINE), theme.BODY if lines else theme.NOTE)
