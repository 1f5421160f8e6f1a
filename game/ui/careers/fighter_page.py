"""A fighter's page: their record, kills, scars and replays."""

from collections import Counter
from dataclasses import replace

from pygame import FRect

from game.careers.career import CareerRules
from game.careers.stories import Entry, story_of
from game.engine.scene import Figure, Stat
from game.engine.world import World
from game.storage import replays
from game.storage.files import StorageError
from game.ui import theme
from game.ui.app import App
from game.ui.art.trinkets import trinket_icon
from game.ui.careers.drawing import draw_alcove
from game.ui.fight.figures import sheet
from game.ui.menus.listing import Listing, take_button
from game.ui.modes.registry import replay_screen
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_left, take_top

_LINE = 27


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
