"""What the window asks of the desktop."""

import os

import pygame
import pytest

from game.ui import window


@pytest.fixture
def opened_on(monkeypatch):
    """Gives the environment, from which SDL reads its hints."""

    def open_on(driver):
        monkeypatch.setattr(os, "environ", {"SDL_VIDEODRIVER": "dummy"})
        monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
        window.open_window().destroy()
        return os.environ

    return open_on


@pytest.mark.parametrize(("driver", "hint"), [("x11", "0"), ("wayland", None), ("windows", None)])
def test_only_x11_gets_a_plain_framebuffer(opened_on, driver, hint):
    assert opened_on(driver).get("SDL_FRAMEBUFFER_ACCELERATION") == hint


def test_the_screen_may_sleep_unless_a_gamepad_was_just_used(opened_on):
    opened_on("x11")
    assert pygame.display.get_allow_screensaver()
    until = window._allow_screensaver([pygame.Event(pygame.CONTROLLERBUTTONDOWN)], 0)
    window._allow_screensaver([], until)
    assert not pygame.display.get_allow_screensaver()
    window._allow_screensaver([], until - 3600)
    assert pygame.display.get_allow_screensaver()
