"""The saved games, and taking one up again."""

from abc import abstractmethod
from functools import cache, partial
from pathlib import Path

from pygame import FRect

from game.careers.registry import CAREERS
from game.modes.registry import MODES
from game.storage import replays
from game.storage.files import StorageError, TooNew
from game.storage.progress import Progress
from game.storage.saves import (
    MOST_DELETED,
    Summary,
    bring_back,
    delete,
    deleted_saves,
    saves,
    summarise,
)
from game.storage.slots import CAREER, FIGHT, Slot
from game.storage.stored_tables import refusing_bad_data
from game.ui import theme
from game.ui.app import App
from game.ui.careers.registry import CAREER_PARTS
from game.ui.careers.run import Run
from game.ui.fight.running.autosave import Autosave
from game.ui.menus.dialogs import confirm
from game.ui.menus.listing import Listing, date_and_time, take_button
from game.ui.modes.registry import fight_screen
from game.ui.screens.emblems import draw_emblem
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_left, take_right, take_top


def resume(app: App, save: Summary) -> None:
    slot = None
    try:
        slot = save.open()
        _resume(app, slot)
        app.show_trouble(slot)
    except StorageError as error:
        app.gui.refuse(str(error))
        if slot:
            slot.close()


def _resume(app: App, slot: Slot) -> None:
    setup, tables = slot.start()
    if setup.mode in MODES:
        with refusing_bad_data(slot.path(FIGHT)):
            rules = MODES[setup.mode].rules(tables, setup)
            progress = Progress.load(slot.read(FIGHT), rules)
        app.push(fight_screen(app, rules, Autosave(app, tables, slot), progress))
        return
    with refusing_bad_data(slot.path(CAREER)):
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
    summaries = (summarise(*save) for save in saves())
    return next((save for save in summaries if not (save.over or save.trouble or save.name)), None)


def _heading(save: Summary) -> str:
    parts = save.name, save.game, save.status, "finished" if save.over else ""
    return "  ·  ".join(filter(None, parts))


class _SaveListing(Listing[tuple[Path, float]]):
    def __init__(self, app: App, title: str) -> None:
        super().__init__(app, title, [])
        self._summarise = cache(summarise)

    @abstractmethod
    def draw_buttons(self, gui: Gui, area: FRect, index: int, save: Summary) -> None:
        """Takes their room off the right of the area."""

    def draw_row(self, gui: Gui, area: FRect, index: int, item: tuple[Path, float]) -> None:
        save = self._summarise(*item)
        self.draw_buttons(gui, area, index, save)
        gui.text(date_and_time(save.saved), take_right(area, 200, 16), theme.NOTE, "right")
        if save.trouble:
            gui.paragraph(save.trouble, area, theme.SMALL.tinted(theme.BAD))
            return
        draw_emblem(gui, area, save.game_id)
        style = theme.STRONG.tinted(theme.GOLD if save.name else theme.PARCHMENT)
        gui.text(_heading(save), take_top(area, 36), style)
        gui.text(save.players, area, theme.NOTE)


class SavesScreen(_SaveListing):
    nothing = "Nothing is saved yet. Every fight and career saves itself as you play."

    def __init__(self, app: App) -> None:
        super().__init__(app, "Saved games")
        self._deleted = 0

    def shown(self) -> None:
        self.app.wait_for_files()
        self.items, self._deleted = saves(), len(deleted_saves())

    def draw_foot(self, gui: Gui, area: FRect) -> None:
        label, help = f"Deleted saves ({self._deleted})", "Any of them can be brought back."
        if self._deleted and gui.button(label, take_left(area, 280), key="deleted", help=help):
            self.app.push(DeletedSavesScreen(self.app))

    def draw_buttons(self, gui: Gui, area: FRect, index: int, save: Summary) -> None:
        remove, load = (take_button(area, 130) for _ in range(2))
        refusal = "This save cannot be opened." if save.trouble else ""
        if gui.button("Load", load, key=("load", index), refusal=refusal):
            resume(self.app, save)
        if gui.button("Delete", remove, key=("delete", index)):
            which = "This save" if save.trouble else f"“{_heading(save)}”"
            warning = f"{which} goes to Deleted saves, which keeps the last {MOST_DELETED}."
            confirm(self.app, "Delete", warning, partial(self._delete, save))

    def _delete(self, save: Summary) -> None:
        with self.app.refusing(StorageError):
            delete(save.folder)
            self.app.in_background(replays.release_unlinked)
        self.shown()


class DeletedSavesScreen(_SaveListing):
    nothing = "No deleted save is left."

    def __init__(self, app: App) -> None:
        super().__init__(app, "Deleted saves")

    def shown(self) -> None:
        self.items = deleted_saves()

    def draw_buttons(self, gui: Gui, area: FRect, index: int, save: Summary) -> None:
        button = take_button(area, 190)
        if gui.button("Bring back", button, key=("bring back", index)):
            with self.app.refusing(StorageError):
                bring_back(save.folder)
                self.app.back()
