"""The pause menu, with the settings and the controls."""

from pygame import FRect

from game.ui import theme
from game.ui.screens.naming import NamingScreen
from game.ui.screens.overlay import FightOverlay, Overlay
from game.ui.settings import SPEEDS, VOLUMES, Settings
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import columns, take_bottom, take_left, take_top

_CONTROLS = (
    ("", "Mouse", "Keyboard", "Gamepad"),
    ("Point", "Move it", "Tab, arrows, W A S D", "Bumpers, pad, stick"),
    ("Move, attack, take", "Click", "Enter", "A"),
    ("End turn", "Button", "Space", "Y"),
    ("Undo", "Button", "Z", "X"),
    ("Skip an animation", "Click", "Space", "Y"),
    ("Scroll the log", "Wheel", "Page Up, Page Down", "A on the log"),
    ("Full screen", "", "F11", ""),
)


class PauseScreen(FightOverlay):
    def frame(self, gui: Gui) -> None:
        area = self.open_box(gui, (900, 780))
        gui.text("Paused", take_top(area, 70, 10), theme.DISPLAY, "centre")
        resume, save, again, leave = columns(take_bottom(area, 60), 4, 12)
        slot, fixed = (
            self.fight.keeper.slot,
            "A career’s bout is fought once." * self.fight.in_career,
        )
        if gui.button("Resume", resume, chosen=True, shortcut=gui.input.take(Command.BACK)):
            self.app.back()
        elif (
            gui.button(
                "Save as…",
                save,
                refusal=""
                if slot
                else "There is nothing to save until a person has made a choice.",
            )
            and slot
        ):
            self.app.push(NamingScreen(self.app, slot))
        elif gui.button(
            "Start again", again, refusal=fixed, help="The same fighters, with fresh dice."
        ):
            self.rematch()
        elif gui.button("Leave the fight", leave, help="It is saved after every decision."):
            self.leave()
        gui.prefer("Resume")
        gui.rubric("Settings", area)
        edit_settings(gui, area, self.app.settings)
        gui.rubric("Controls", area)
        for index, row in enumerate(_CONTROLS):
            cells = columns(take_top(area, 33), len(row))
            for column, (words, cell) in enumerate(zip(row, cells, strict=True)):
                gui.text(words, cell, theme.BODY if index and column else theme.NOTE)


class SettingsScreen(Overlay):
    def frame(self, gui: Gui) -> None:
        area = self.open_box(gui, (900, 410))
        gui.text("Settings", take_top(area, 70, 10), theme.DISPLAY, "centre")
        edit_settings(gui, area, self.app.settings)
        if gui.button(
            "Back", columns(take_bottom(area, 60), 3)[1], shortcut=gui.input.take(Command.BACK)
        ):
            self.app.back()


def edit_settings(gui: Gui, area: FRect, settings: Settings) -> None:
    def row(label: str) -> FRect:
        strip = take_top(area, 46, 10)
        gui.text(label, take_left(strip, 200), theme.BODY)
        return strip

    settings.speed = gui.segments("speed", row("Animation"), SPEEDS, settings.speed)
    settings.volume = gui.segments("volume", row("Sound"), VOLUMES, settings.volume)
    settings.gore = gui.segments(
        "gore", row("Cartoon gore"), {True: "On", False: "Off"}, settings.gore
    )
