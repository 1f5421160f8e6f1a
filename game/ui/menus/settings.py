"""The settings, and the keys."""

from collections.abc import Mapping
from typing import TypeVar

from game.ui import theme
from game.ui.app import App
from game.ui.menus.dialogs import confirm
from game.ui.menus.frame import back_button
from game.ui.menus.overlay import Overlay
from game.ui.settings import SPEEDS, TEXT_SIZES, VOLUMES
from game.ui.widgets.bindings import DIGITS, Command
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_grid, take_left, take_top

T = TypeVar("T")

_HEADINGS = ("", "Key (press to change)", "Gamepad")
_ON_OFF = {True: "On", False: "Off"}
_MOTIONS = {False: "Full", True: "Reduced"}
_MOTION_HELP = {True: "No shaking, flashing or sliding, and a crowd and weather that keep still."}
_MOUSE = (
    "Mouse: point to see odds, click to act or to skip an animation, turn the wheel to zoom or"
    " scroll, and drag with the right button to pan. The digits press the buttons that show them."
)


class SettingsScreen(Overlay):
    def frame(self, gui: Gui) -> None:
        area, settings = self.open_box(gui, (960, 820)), self.app.settings

        def row(
            key: str,
            label: str,
            values: Mapping[T, str],
            value: T,
            helps: Mapping[T, str] | None = None,
        ) -> T:
            strip = take_top(area, 46, 9)
            gui.text(label, take_left(strip, 220), theme.BODY)
            return gui.segments(key, strip, values, value, helps)

        gui.text("Settings", take_top(area, 70, 4), theme.DISPLAY, "centre")
        back, keys, guides = columns(take_bottom(area, 60), 3, 12)
        gui.rubric("Picture", area)
        settings.text_size = row("text", "Text size", TEXT_SIZES, settings.text_size)
        settings.speed = row("speed", "Animation", SPEEDS, settings.speed)
        settings.reduced_motion = row(
            "motion", "Motion", _MOTIONS, settings.reduced_motion, _MOTION_HELP
        )
        settings.gore = row("gore", "Cartoon gore", _ON_OFF, settings.gore)
        settings.full_screen = row("full", "Full screen", _ON_OFF, settings.full_screen)
        take_top(area, 10)
        gui.rubric("Sound", area)
        settings.volume = row("volume", "Effects", VOLUMES, settings.volume)
        settings.crowd_volume = row("crowd", "Crowd", VOLUMES, settings.crowd_volume)
        settings.music_volume = row("music", "Music", VOLUMES, settings.music_volume)
        if back_button(gui, back):
            self.app.back()
        elif gui.button("Controls", keys):
            self.app.push(ControlsScreen(self.app))
        elif gui.button("Show guides again", guides):
            settings.guides_seen.clear()
            gui.notify("Each game will show its guide when you next start it.")


class ControlsScreen(Overlay):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._waiting: Command | None = None  # for its new key

    def take_input(self, gui: Gui) -> None:
        given = gui.input
        if given.clicked and gui.focus.hot is self._waiting:
            return
        if self._waiting and (given.key or given.command or given.clicked):
            if given.key in DIGITS:
                gui.refuse("The digits are kept for the buttons that show them.")
            elif given.key:
                given.keys.bind(self._waiting, given.key)
            self._waiting = None
            given.drop_press()

    def frame(self, gui: Gui) -> None:
        area, keys = self.open_box(gui, (1500, 960)), gui.input.keys
        gui.text("Controls", take_top(area, 70, 4), theme.DISPLAY, "centre")
        back, _, reset = columns(take_bottom(area, 60, 12), 3, 12)
        gui.paragraph(_MOUSE, take_bottom(area, 64, 6), theme.NOTE)
        for half, commands in zip(
            columns(area, 2, 50), (list(Command)[:12], list(Command)[12:]), strict=True
        ):
            for words, cell in zip(_HEADINGS, columns(take_top(half, 34), 3), strict=True):
                gui.text(words, cell, theme.NOTE, "centre")
            for command, row in zip(commands, take_grid(half, 12, 1, 44, 6), strict=True):
                label, key, pad = columns(row, 3)
                waiting = command is self._waiting
                gui.text(command.value.label, label)
                name = "Press a key…" if waiting else keys.name(command)
                if gui.button(name, key, key=command, chosen=waiting):
                    self._waiting = command
                gui.text(command.value.pad, pad, theme.NOTE, "centre")
        if back_button(gui, back):
            self.app.back()
        elif gui.button("Usual keys", reset) and keys.rebound:
            confirm(self.app, "Reset", "Every key goes back to the usual one.", keys.rebound.clear)
