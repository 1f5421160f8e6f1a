"""What the player sees after an unexpected error, in place of a closed window."""

import time
from pathlib import Path

from game.storage import crash_recovery
from game.storage.files import StorageError
from game.storage.saves import summarise
from game.ui import theme
from game.ui.app import App, Screen
from game.ui.screens.saves import resume
from game.ui.screens.title import TitleScreen
from game.ui.widgets import decor
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred, columns, take_bottom, take_top

_AGAIN = "Back to the start of the round"


def recover(app: App, error: Exception) -> str:
    """Says where the report is. The screens go unclosed: closing one would save what went wrong."""
    save = crash_recovery.close_saves()
    try:
        folder = crash_recovery.write_report(error, save)
        report = f"A report, with the replay if there is one, is in {folder}"
    except OSError as failure:
        report = f"No report could be written: {failure.strerror}."
    app.screens.clear()
    app.gui.surface.set_clip(None)
    app.push(CrashScreen(app, save, report))
    return report


class CrashScreen(Screen):
    def __init__(self, app: App, save: Path | None, report: str) -> None:
        super().__init__(app)
        self._save, self._report = save, report

    def frame(self, gui: Gui) -> None:
        decor.draw_wall(gui)
        area = centred((1400, 480), gui.screen.center)
        gui.plate(area, radius=18, edge_width=2.5)
        area.inflate_ip(-80, -64)
        gui.text("Something went wrong", take_top(area, 70, 16), theme.DISPLAY, "centre")
        again, title, leave = columns(take_bottom(area, 60), 3, 12)
        kept = " Your game is saved as it was at the last decision." if self._save else ""
        for words in (f"The fault is Harena’s, not yours.{kept}", self._report):
            gui.paragraph(words, area, theme.BODY.sized(24), "centre")
            take_top(area, 16)
        refusal = "" if self._save else "No saved game was open."
        help = "With fresh dice, so that the same fault is unlikely to come again."
        if gui.button(_AGAIN, again, chosen=not refusal, refusal=refusal, help=help) and self._save:
            self._rewind(self._save)
        elif gui.button("To the title", title, shortcut=gui.input.take(Command.BACK)):
            self._to_the_title()
        elif gui.button("Quit", leave):
            self.app.quit()
        gui.prefer("To the title" if refusal else _AGAIN)

    def _to_the_title(self) -> None:
        self.app.back()
        self.app.push(TitleScreen(self.app))

    def _rewind(self, save: Path) -> None:
        with self.app.refusing(StorageError):
            crash_recovery.rewind(save)
            self._to_the_title()
            resume(self.app, summarise(save, time.time()))
