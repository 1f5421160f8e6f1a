"""The replays in the user's folder."""

from functools import cache, partial
from pathlib import Path
from typing import get_args

from pygame import FRect

from game.modes.registry import MODES
from game.storage import replays
from game.storage.files import StorageError
from game.storage.saves import seat_names
from game.ui import theme
from game.ui.app import App
from game.ui.menus.dialogs import confirm
from game.ui.menus.listing import Listing, date_and_time, take_button
from game.ui.modes.registry import replay_screen
from game.ui.screens.emblems import draw_emblem
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_top

_PIN_HELP = f"The last {replays.MOST_RECENT} replays are kept, and any that are pinned."
_TOO_OLD = f"It is older than the last {replays.MOST_RECENT}, so a coming fight will clear it out."
_CAREER_HELP = "It is kept for as long as a saved career links to it."


class ReplaysScreen(Listing[Path]):
    nothing = "No replays yet. Every fight leaves one."

    def __init__(self, app: App) -> None:
        super().__init__(app, "Replays", [])
        self._caption = cache(_caption)
        self.shown()

    def shown(self) -> None:
        self.app.wait_for_files()
        self.items = replays.in_groups(*get_args(replays.Group))

    def draw_row(self, gui: Gui, area: FRect, index: int, item: Path) -> None:
        pin, watch = (take_button(area, 130) for _ in range(2))
        game, heading, about = self._caption(item)
        draw_emblem(gui, area, game)
        gui.explain(("file", index), area, Card("To share it, send this file", (str(item),)))
        gui.text(heading, take_top(area, 36), theme.STRONG)
        gui.text(about, area, theme.NOTE)
        group = replays.group_of(item)
        if gui.button("Watch", watch, key=("watch", index)):
            with self.app.refusing(StorageError):
                self.app.push(replay_screen(self.app, replays.read(item)))
        if group == "careers":
            gui.explain(("pin", index), pin, Card("Career", (_CAREER_HELP,)))
            gui.text("Career", pin, theme.NOTE, "centre")
            return
        pinned = group == "pinned"
        label = "Pinned" if pinned else "Pin"
        if gui.button(label, pin, key=("pin", index), chosen=pinned, help=_PIN_HELP):
            if pinned and item not in replays.in_groups("recent", "pinned")[: replays.MOST_RECENT]:
                confirm(self.app, "Unpin", _TOO_OLD, partial(self._toggle_pin, item))
            else:
                self._toggle_pin(item)

    def _toggle_pin(self, path: Path) -> None:
        with self.app.refusing(StorageError):
            replays.toggle_pin(path)
        self.shown()


def _caption(path: Path) -> tuple[str, str, str]:
    """The id of its mode, a heading, and a line about it."""
    try:
        fight = replays.read(path)[0]
    except StorageError as error:
        return "", "This replay cannot be opened", str(error)
    mode, when = fight.setup.mode, date_and_time(path.stat().st_mtime)
    name = MODES[mode].name if mode in MODES else mode
    return mode, fight.headline, f"{name}  ·  {seat_names(fight.setup)}  ·  {when}"
