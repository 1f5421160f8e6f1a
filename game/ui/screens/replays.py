"""The replays in the user's folder."""

import time
from functools import partial
from pathlib import Path
from typing import get_args

from pygame import FRect

from game.modes.registry import MODES
from game.storage import replays
from game.storage.files import StorageError
from game.storage.saves import seat_names
from game.ui import theme
from game.ui.app import App
from game.ui.menus.confirming import confirm
from game.ui.menus.listing import Listing
from game.ui.modes.registry import replay_screen
from game.ui.screens.emblems import draw_emblem
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_right, take_top

_PIN_HELP = f"The last {replays.MOST_RECENT} replays are kept, and any that are pinned."
_TOO_OLD = f"It is older than the last {replays.MOST_RECENT}, so a coming fight will clear it out."
_CAREER_HELP = "It is kept for as long as a saved career links to it."


class ReplaysScreen(Listing[Path]):
    nothing = "No replays yet. Every fight leaves one."

    def __init__(self, app: App) -> None:
        super().__init__(app, "Replays", [])
        self._captions: dict[Path, tuple[str, str, str]] = {}
        self.shown()

    def shown(self) -> None:
        self.app.finish_chores()
        self.items = replays.in_groups(*get_args(replays.Group))

    def draw_row(self, gui: Gui, area: FRect, index: int, item: Path) -> None:
        pin, watch = (take_right(area, 130, 10).inflate(0, -16) for _ in range(2))
        game, heading, about = self._caption(item)
        draw_emblem(gui, area, game)
        gui.explain(("file", index), area, Card("To share it, send this file", (str(item),)))
        gui.text(heading, take_top(area, 36), theme.STRONG)
        gui.text(about, area, theme.NOTE)
        group = replays.group_of(item)
        pinned = group == "pinned"
        try:
            if gui.button("Watch", watch, key=("watch", index)):
                self.app.push(replay_screen(self.app, replays.read(item)))
            elif group == "careers":
                gui.explain(("pin", index), pin, Card("Career", (_CAREER_HELP,)))
                gui.text("Career", pin, theme.NOTE, "centre")
            elif gui.button(
                "Pinned" if pinned else "Pin",
                pin,
                key=("pin", index),
                chosen=pinned,
                help=_PIN_HELP,
            ):
                if (
                    pinned
                    and item not in replays.in_groups("recent", "pinned")[: replays.MOST_RECENT]
                ):
                    confirm(self.app, "Unpin", _TOO_OLD, partial(self._toggle_pin, item))
                else:
                    self._toggle_pin(item)
        except StorageError as error:
            gui.refuse(str(error))

    def _toggle_pin(self, path: Path) -> None:
        try:
            replays.toggle_pin(path)
        except StorageError as error:
            self.app.gui.refuse(str(error))
        self.shown()

    def _caption(self, path: Path) -> tuple[str, str, str]:
        """The id of its mode, a heading, and a line about it."""
        if path not in self._captions:
            try:
                fight = replays.read(path)[0]
                when = time.strftime("%d %b %Y, %H:%M", time.localtime(path.stat().st_mtime))
                mode = (
                    MODES[fight.setup.mode].name if fight.setup.mode in MODES else fight.setup.mode
                )
                names = seat_names(fight.setup)
                self._captions[path] = (
                    fight.setup.mode,
                    fight.headline,
                    f"{mode}  ·  {names}  ·  {when}",
                )
            except StorageError as error:
                self._captions[path] = "", "This replay cannot be opened", str(error)
        return self._captions[path]
