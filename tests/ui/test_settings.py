import pygame

from game.modes.registry import MODES
from game.ui.menus.settings import ControlsScreen, SettingsScreen
from game.ui.widgets.bindings import Command, Keys
from tests.ui.driver import Driver
from tests.ui.test_playing import fight_of, wait_for_a_turn


def rebind(driver, command, key):
    driver.click("Settings", "Controls", command)
    driver.press(key)
    driver.click("Back", "Back")


def test_a_rebound_key_works_shows_on_its_buttons_and_is_kept(tables):
    driver = Driver(tables)
    rebind(driver, Command.BACK, pygame.K_F2)
    driver.app.close()
    again = Driver(tables)
    again.click("Settings")
    assert "F2" in again.words
    again.press(pygame.K_ESCAPE)
    assert isinstance(again.screen, SettingsScreen)
    again.press(pygame.K_F2)
    assert "Quick fight" in again.hotspots


def test_taking_a_key_that_is_in_use_swaps_the_two():
    keys = Keys({})
    keys.bind(Command.UNDO, pygame.KSCAN_RETURN)
    assert keys.name(Command.CONFIRM) == "Z"
    assert len(set(keys.places().values())) == len(Command)


def test_even_an_arrow_or_escape_can_be_the_new_key_but_not_a_digit(tables):
    driver = Driver(tables)
    driver.click("Settings", "Controls", Command.UNDO)
    driver.press(pygame.K_3)
    assert "digits are kept" in driver.words
    driver.click(Command.UNDO)
    driver.press(pygame.K_ESCAPE)
    assert isinstance(driver.screen, ControlsScreen)
    assert driver.app.gui.input.keys.name(Command.UNDO) == "Esc"


def test_a_letter_that_is_bound_can_still_be_typed_in_a_name(tables):
    driver = Driver(tables)
    rebind(driver, Command.UP, pygame.K_u)
    driver.click("ott", "name")
    for key, letter in ((pygame.K_q, "Q"), (pygame.K_u, "u")):
        driver.press(key)
        driver.type(letter)
    assert driver.screen.draft.seat.name == "Qu"


def test_a_gamepad_alone_types_a_name(tables):
    driver = Driver(tables)
    driver.click("ott")
    driver.tab_to("name", lambda: driver.pad(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER))
    press, right, left = (
        getattr(pygame, f"CONTROLLER_BUTTON_{n}") for n in ("A", "DPAD_RIGHT", "DPAD_LEFT")
    )
    driver.pad(press, press, right, press, left, left, press)
    assert driver.screen.draft.seat.name == "Ab"
    assert driver.app.gui.editing is None


def test_a_mouse_alone_types_a_name(tables):
    driver = Driver(tables)
    driver.click("ott", "name")
    for letter in ("O", "x", "Done"):
        place = next(text for text in reversed(driver.app.gui.written) if text.words == letter)
        driver.send(pygame.MOUSEBUTTONDOWN, pos=place.pixels.center, button=pygame.BUTTON_LEFT)
    assert driver.screen.draft.seat.name == "Ox"


def test_larger_text_is_larger(tables):
    driver = Driver(tables)
    driver.click("Settings")

    def height():
        return next(text.pixels.height for text in driver.app.gui.written if text.words == "Crowd")

    before = height()
    driver.click(("text", 1.25))
    assert height() >= 1.15 * before


def test_with_reduced_motion_a_waiting_fight_keeps_still(tables):
    driver = fight_of(tables, MODES["ott"], size=(640, 360), painted=True)
    wait_for_a_turn(driver)

    def moves():
        driver.frames(40)
        before = pygame.image.tobytes(driver.surface, "RGB")
        driver.frames(5)
        return before != pygame.image.tobytes(driver.surface, "RGB")

    assert moves()
    driver.app.settings.reduced_motion = True
    assert not moves()
