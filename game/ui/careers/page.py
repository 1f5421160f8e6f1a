"""A fighter's page: their record, kills, scars and replays."""

from collections import Counter
from dataclasses import replace

from pygame import FRect

from game.careers.chronicle import Entry, story_of
from game.engine.scene import Figure, Stat
from game.engine.world import Entity
from game.storage import replays
from game.storage.files import StorageError
from game.ui import theme
from game.ui.app import App
from game.ui.careers.run import Run
from game.ui.fight import sheet
from game.ui.fight.replay import ReplayScreen
from game.ui.screens.listing import Listing
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_left, take_right, take_top


class FighterPage(Listing[Entry]):
    nothing = "No bouts yet."

    def __init__(self, app: App, run: Run, fighter: Entity, figure: Figure) -> None:
        super().__init__(app, figure.name, story_of(run.match.world, fighter)[::-1])
        self.figure = replace(figure, posture="standing")
        self.dossier = run.rules.dossier(run.match.world, fighter)

    def draw_beside(self, gui: Gui, area: FRect) -> None:
        side = take_left(area, 470, 30)
        gui.text(self.dossier.standing, take_top(side, 30, 8), theme.BODY.sized(24))
        block = take_top(side, 300, 10)
        sheet.draw_model(gui, self.figure, take_left(block, 240, 20), self.app.settings.gore)
        kills = [name for entry in self.items for name in entry.kills]
        wins = sum(entry.won for entry in self.items)
        record = (
            Stat("Record", f"{wins} won of {len(self.items)}", "Bouts won, and bouts fought."),
            Stat("Kills", str(len(kills)), "Opponents who did not leave the sand alive."),
        )
        sheet.draw_stats(gui, (*record, *self.dossier.stats), block.inflate(0, -30))
        sheet.draw_profile(gui, self.figure.profile, side)
        sheet.draw_tags(gui, self.figure.tags, side)
        scars = [scar for entry in self.items for scar in entry.scars]
        for title, things in (("Slain", kills), ("Scars", scars)):
            gui.rubric(title, side)
            counted = [name + f" ×{n}" * (n > 1) for name, n in Counter(things).most_common()]
            while gui.height_of(", ".join(counted), side.width, theme.NOTE) > 72:
                counted[-2:] = ["and more"]
            gui.paragraph(", ".join(counted) or "None.", side, theme.NOTE)

    def draw_row(self, gui: Gui, area: FRect, index: int, item: Entry) -> None:
        if item.replay and gui.button(
            "Replay", take_right(area, 130, 12).inflate(0, -16), key=("replay", index)
        ):
            try:
                self.app.finish_chores()
                self.app.push(ReplayScreen(self.app, replays.read(replays.find(item.replay))))
            except StorageError as error:
                gui.refuse(str(error))
        gui.text(
            item.bout,
            take_top(area, 34),
            theme.STRONG.tinted(theme.GOLD if item.won else theme.PARCHMENT),
        )
        gui.text(item.words, area, theme.NOTE)
