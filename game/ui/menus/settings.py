"""The settings, and the keys."""

from pygame import FRect

from game.ui import theme
from game.ui.app import App
from game.ui.menus.confirming import confirm
from game.ui.menus.frame import back_button
from game.ui.menus.overlay import Overlay
from game.ui.settings import SPEEDS, TEXT_SIZES, VOLUMES
from game.ui.widgets.bindings import DIGITS, Command
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_grid, take_left, take_top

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

        def row(label: str) -> FRect:
            strip = take_top(area, 46, 9)
            gui.text(label, take_left(strip, 220), theme.BODY)
            return strip

        gui.text("Settings", take_top(area, 70, 4), theme.DISPLAY, "centre")
        back, keys, guides = columns(take_bottom(area, 60), 3, 12)
        gui.rubric("Picture", area)
        settings.text_size = gui.segments("text", row("Text size"), TEXT_SIZES, settings.text_size)
        settings.speed = gui.segments("speed", row("Animation"), SPEEDS, settings.speed)
        settings.reduced_motion = gui.segments(
            "motion", row("Motion"), _MOTIONS, settings.reduced_motion, _MOTION_HELP
        )
        settings.gore = gui.segments("gore", row("Cartoon gore"), _ON_OFF, settings.gore)
        settings.full_screen = gui.segments(
            "full", row("Full screen"), _ON_OFF, settings.full_screen
        )
        take_top(area, 10)
        gui.rubric("Sound", area)
        settings.volume = gui.segments("volume", row("Effects"), VOLUMES, settings.volume)
        settings.crowd_volume = gui.segments("crowd", row("Crowd"), VOLUMES, settings.crowd_volume)
        settings.music_volume = gui.segments("music", row("Music"), VOLUMES, settings.music_volume)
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
            for words, cell in zip(
                ("", "Key (press to change)", "Gamepad"),
                columns(take_top(half, 34), 3),
                strict=True,
            ):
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
