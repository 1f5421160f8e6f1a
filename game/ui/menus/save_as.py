"""Giving a save a name."""

from game.storage.files import StorageError
from game.storage.slots import Slot
from game.ui import theme
from game.ui.app import App
from game.ui.menus.overlay import Overlay
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import columns, take_bottom, take_top

_LONGEST = 40


class SaveAsScreen(Overlay):
    def __init__(self, app: App, slot: Slot) -> None:
        super().__init__(app)
        self.slot, self.name = slot, "My save"

    def shown(self) -> None:
        self.app.gui.edit("name")

    def frame(self, gui: Gui) -> None:
        area = self.open_box(gui, (760, 340))
        gui.text("Save as", take_top(area, 52), theme.DISPLAY.sized(40), "centre")
        words = "A named save stays as it is now, however play goes on."
        gui.text(words, take_top(area, 34, 16), theme.NOTE, "centre")
        self.name = gui.field("name", take_top(area, 56), self.name, _LONGEST)
        save, cancel = columns(take_bottom(area, 56), 2, 12)
        refusal = "" if self.name.strip() else "It needs a name."
        if gui.button("Save", save, chosen=True, refusal=refusal):
            with self.app.refusing(StorageError):
                self.slot.copy(self.name)
                gui.notify(f"Saved as “{self.name}”.")
            self.app.back()
        elif gui.button("Cancel", cancel, shortcut=gui.input.take(Command.BACK)):
            self.app.back()
        gui.prefer("Save")
