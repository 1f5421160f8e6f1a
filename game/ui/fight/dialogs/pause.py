"""The pause menu."""

from game.ui import theme
from game.ui.fight.dialogs.overlay import FightOverlay
from game.ui.menus.dialogs import SaveAsScreen, confirm
from game.ui.menus.rulebook import RulebookScreen
from game.ui.menus.settings import ControlsScreen, SettingsScreen
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import take_grid, take_top

_UNSAVED = "There is nothing to save until a person has made a choice."
_ABANDONED = "This fight ends here, and its save goes to Deleted saves."


class PauseScreen(FightOverlay):
    def frame(self, gui: Gui) -> None:
        app, slot = self.app, self.autosave.slot
        area = self.open_box(gui, (520, 640))
        gui.text("Paused", take_top(area, 70, 14), theme.DISPLAY, "centre")
        resume, rules, settings, controls, save, again, leave = take_grid(area, 7, 1, 60, 11)
        fixed = "A career’s bout is fought once." if self.session.in_career else ""
        if gui.button("Resume", resume, chosen=True, shortcut=gui.input.take(Command.BACK)):
            app.back()
        elif gui.button("Rulebook", rules):
            app.push(RulebookScreen(app, self.session.setup.mode, self.autosave.tables))
        elif gui.button("Settings", settings):
            app.push(SettingsScreen(app))
        elif gui.button("Controls", controls):
            app.push(ControlsScreen(app))
        elif gui.button("Save as…", save, refusal="" if slot else _UNSAVED) and slot:
            app.push(SaveAsScreen(app, slot))
        elif gui.button(
            "Start again", again, refusal=fixed, help="The same fighters, with fresh dice."
        ):
            if slot:
                confirm(app, "Start again", _ABANDONED, self.rematch)
            else:
                self.rematch()
        elif gui.button("Leave the fight", leave, help="It is saved after every decision."):
            self.leave()
        gui.prefer("Resume")
