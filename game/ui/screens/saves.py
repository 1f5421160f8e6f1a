"""The saved games, and taking one up again."""

import time
from pathlib import Path

from pygame import FRect

from game.careers.registry import CAREERS
from game.modes.registry import MODES
from game.storage import replays
from game.storage.carrying import understanding
from game.storage.files import StorageError, TooNew
from game.storage.progress import Progress
from game.storage.saves import Summary, saves, summarise
from game.storage.slots import CAREER, FIGHT, Slot
from game.ui import theme
from game.ui.app import App
from game.ui.careers.registry import CAREER_PARTS
from game.ui.careers.run import Run
from game.ui.fight.keeper import Keeper
from game.ui.fight.screen import FightScreen
from game.ui.screens.emblems import draw_emblem
from game.ui.screens.listing import Listing
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_right, take_top


def resume(app: App, save: Summary) -> None:
    slot = None
    try:
        slot = save.open()
        _resume(app, slot)
        app.pass_on_trouble(slot)
    except StorageError as error:
        app.gui.refuse(str(error))
        if slot:
            slot.close()


def _resume(app: App, slot: Slot) -> None:
    setup, tables = slot.start()
    if setup.mode in MODES:
        with understanding(slot.path(FIGHT)):
            rules = MODES[setup.mode].rules(tables, setup)
            progress = Progress.load(slot.read(FIGHT), rules)
        app.push(FightScreen.of(app, rules, Keeper(app, tables, slot), progress))
        return
    with understanding(slot.path(CAREER)):
        career = CAREERS[setup.mode].rules(tables, setup)
        progress = Progress.load(slot.read(CAREER), career)
    run, notice = Run(app, career, slot, progress), progress.notice
    try:
        begun = run.bout_is_begun()
    except TooNew:
        raise
    except StorageError as damage:  # a lost bout must not take the career with it
        slot.give_up(FIGHT)
        begun, notice = False, f"{damage} The bout starts again."
    screen = CAREER_PARTS[setup.mode].screen(app, run)
    app.push(screen)
    app.gui.notify(notice)
    if begun:
        screen.fight()


def latest_unfinished() -> Summary | None:
    summaries = (summarise(*each) for each in saves())
    return next((each for each in summaries if not (each.over or each.trouble or each.name)), None)


class SavesScreen(Listing[tuple[Path, float]]):
    nothing = "Nothing is saved yet. Every fight and career saves itself as you play."

    def __init__(self, app: App) -> None:
        super().__init__(app, "Saved games", [])
        self.shown()

    def shown(self) -> None:
        self.app.finish_chores()
        self.items = saves()
        self._summaries: dict[Path, Summary] = {}
        self._doomed: Path | None = None

    def draw_row(self, gui: Gui, area: FRect, index: int, item: tuple[Path, float]) -> None:
        if item[0] not in self._summaries:
            self._summaries[item[0]] = summarise(*item)
        save, sure = self._summaries[item[0]], self._doomed == item[0]
        remove, load = (take_right(area, width, 10).inflate(0, -16) for width in (190, 130))
        when = time.strftime("%d %b %Y, %H:%M", time.localtime(save.saved))
        gui.text(when, take_right(area, 200, 16), theme.NOTE, "right")
        if save.trouble:
            gui.paragraph(save.trouble, area, theme.SMALL.tinted(theme.BAD))
        else:
            draw_emblem(gui, area, save.game_id)
            words = "  ·  ".join(
                filter(None, (save.name, save.game, save.status, "finished" * save.over))
            )
            gui.text(
                words,
                take_top(area, 36),
                theme.STRONG.tinted(theme.GOLD if save.name else theme.PARCHMENT),
            )
            gui.text(save.players, area, theme.NOTE)
        if gui.button(
            "Load",
            load,
            key=("load", index),
            refusal="This save cannot be opened." * bool(save.trouble),
        ):
            resume(self.app, save)
        elif gui.button(
            "Yes, delete it" if sure else "Delete", remove, key=("delete", index), chosen=sure
        ):
            self._doomed = save.folder
            if sure:
                self._delete(gui, save)

    def _delete(self, gui: Gui, save: Summary) -> None:
        try:
            self.app.later(Slot(save.folder).delete)
            self.app.later(replays.release_unlinked)
        except StorageError as error:
            gui.refuse(str(error))
        self.shown()
