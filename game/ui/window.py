"""The real window, and the loop that feeds it."""

import os
import time
from typing import TYPE_CHECKING

import pygame
from pygame._sdl2 import controller

from game.ui.display import SMALLEST, NoDisplay

if TYPE_CHECKING:  # the window opens before the game is imported
    from game.ui.app import App

CLOSING = (pygame.QUIT, pygame.WINDOWCLOSE)
_FRAMES_A_SECOND = 60
_FRAMES_AFTER_INPUT = 3  # that a still screen draws: to act on it, and to show what came of it
_IDLE_WAIT = 30  # milliseconds
_SHARE_OF_DESKTOP = 0.9
_PAD_KEEPS_AWAKE = 300  # seconds
_PAD_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERAXISMOTION)
_SCREENLESS = ("dummy", "offscreen")
_NO_DISPLAY = (
    "Harena found no display to open its window on. "
    "These commands need none: odds, sim, shot, check, rules, saves and bench."
)


def open_window() -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows blurs it
    try:
        pygame.display.init()
        if pygame.display.get_driver() == "x11":
            # Or a machine with no graphics driver takes 20 ms over each flip. Wayland has no
            # framebuffer but the accelerated one.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        # With no display, SDL falls back on a driver that shows nothing, and would run for ever.
        if pygame.display.get_driver() in _SCREENLESS and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay(_NO_DISPLAY)
        across, down = pygame.display.get_desktop_sizes()[0]
        width = max(SMALLEST[0], round(min(across, down * 16 / 9) * _SHARE_OF_DESKTOP))
        window = pygame.Window(
            "Harena", (width, width * 9 // 16), resizable=True, allow_high_dpi=True
        )
        window.get_surface()  # which a display may have no means to give
    except pygame.error as error:
        raise NoDisplay(f"{_NO_DISPLAY} ({error})") from error
    window.minimum_size = SMALLEST
    controller.init()
    pygame.display.set_allow_screensaver(True)
    pygame.key.set_repeat(400, 60)
    return window


def show_frame(
    app: "App", window: pygame.Window, events: list[pygame.Event], elapsed: float
) -> None:
    surface = window.get_surface()
    app.gui.input.mouse_scale = surface.width / window.size[0]
    app.frame(surface, events, elapsed)
    window.flip()


def run(app: "App", window: pygame.Window) -> None:
    clock = pygame.Clock()
    hidden = full_screen = False
    frames_due, awake_until = _FRAMES_AFTER_INPUT, 0.0
    while app.screens:
        awake = not hidden and (frames_due or app.screen.moving or app.gui.busy)
        events = pygame.event.get() if awake else _wait_for_events()
        for event in events:
            closing = event.type in CLOSING
            if closing and not any(screen.objects_to_quitting() for screen in app.screens):
                return
            if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
                hidden = event.type == pygame.WINDOWMINIMIZED
        awake_until = _allow_screensaver(events, awake_until)
        if full_screen != app.settings.full_screen:
            full_screen = app.settings.full_screen
            if full_screen:
                window.set_fullscreen(desktop=True)
            else:
                window.set_windowed()
        frames_due = (
            _FRAMES_AFTER_INPUT
            if app.poll_files() or events or app.screen.moving
            else max(0, frames_due - 1)
        )
        if shown := awake or (frames_due and not hidden):
            elapsed = clock.tick(_FRAMES_A_SECOND) / 1000
            began = time.perf_counter()
            show_frame(app, window, events, elapsed)
            app.use_spare_time(began)
        app.sound.crowd(app.screen.excitement() if shown and app.screens else None)
        app.sound.music(0 if hidden else app.music_volume())


def _allow_screensaver(events: list[pygame.Event], awake_until: float) -> float:
    """A desktop counts keys and the mouse as use, but not a gamepad."""
    if any(event.type in _PAD_EVENTS for event in events):
        awake_until = time.monotonic() + _PAD_KEEPS_AWAKE
    pygame.display.set_allow_screensaver(time.monotonic() >= awake_until)
    return awake_until


def _wait_for_events() -> list[pygame.Event]:
    pygame.time.wait(_IDLE_WAIT)  # not `event.wait`, which wakes every millisecond
    return pygame.event.get()
