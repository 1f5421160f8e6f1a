"""Other layouts, the keypad, input methods, and files dropped on the window."""

import json
import zipfile
from contextlib import closing

import pygame
import pytest

from game.storage.mods import ModList
from game.ui.widgets import keyboard
from game.ui.widgets.bindings import Command, Keys
from game.ui.widgets.input import Input
from tests.ui.driver import Driver
from tests.ui.test_playing import TINY
from tests.ui.test_presses import hot_seat

PLACES = pygame.KSCAN_W, pygame.KSCAN_A, pygame.KSCAN_Z, pygame.KSCAN_Q, pygame.KSCAN_1
FRENCH, RUSSIAN = "zqwa&", "цфяй1"


def use_layout(monkeypatch, letters):
    monkeypatch.setattr(
        keyboard, "layout", lambda: dict(zip(map(ord, letters), PLACES, strict=True))
    )


def read(key, place, keys=None):
    given = Input()
    given.keys = keys or given.keys
    given.next_frame([pygame.Event(pygame.KEYDOWN, key=key, scancode=place, mod=0)], 0)
    return given.command or given.digit


@pytest.mark.parametrize("letters", [FRENCH, RUSSIAN], ids=["French", "Russian"])
def test_keys_go_by_their_place_and_are_named_by_the_layout(monkeypatch, letters):
    use_layout(monkeypatch, letters)
    commands = [Command.POINT_UP, Command.POINT_LEFT, Command.UNDO, Command.PREVIOUS]
    assert list(map(read, map(ord, letters), PLACES)) == [*commands, 1]
    assert "".join(map(Keys({}).name, commands)) == letters[:4].upper()


def test_a_key_stored_as_a_character_stays_on_that_character(tables, monkeypatch, home):
    driver = Driver(tables, size=TINY)
    driver.app.settings.keys["hint"] = pygame.K_z
    driver.app.close()
    assert '"hint": 122' in json.dumps(json.loads((home / "settings.json").read_text("utf-8")))
    use_layout(monkeypatch, FRENCH)
    keys = Driver(tables, size=TINY).app.gui.input.keys
    assert read(pygame.K_z, pygame.KSCAN_W, keys) is Command.HINT
    assert len(set(keys.places().values())) == len(Command)


def test_the_keypad_presses_buttons(tables):
    driver = hot_seat(tables)
    orders, before = driver.screen.session.orders, dict(driver.screen.session.orders)
    driver.press(pygame.K_KP_2)
    assert orders != before
    driver.press(pygame.K_KP_1)
    assert orders == before
    choice = driver.screen.choice
    driver.tab_to("end")
    driver.press(pygame.K_KP_ENTER)
    assert driver.screen.choice is not choice


def test_text_input_is_on_only_while_a_field_has_the_caret(tables, monkeypatch):
    switched = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    driver = Driver(tables, size=TINY)
    driver.click("ott")
    assert switched == ["off"]
    driver.tab_to("name")
    driver.press(pygame.K_RETURN)
    assert switched == ["off", "on"]
    driver.press(pygame.K_RETURN)
    assert switched == ["off", "on", "off"]


def test_a_dropped_zip_is_installed_and_anything_else_is_refused_by_name(tables, tmp_path):
    with zipfile.ZipFile(tmp_path / "sharp.zip", "w") as archive:
        archive.writestr("mod.yaml", "name: Sharp\n")
    (tmp_path / "notes.txt").write_text("", "utf-8")
    with closing(ModList(None)) as mod_list:
        driver = Driver(tables, size=TINY, mod_list=mod_list)
        driver.send(pygame.DROPFILE, file=str(tmp_path / "notes.txt"))
        assert "notes.txt is not a mod" in driver.words
        driver.app.frame(
            driver.surface, [pygame.Event(pygame.DROPFILE, file=str(tmp_path / "sharp.zip"))], 0
        )
        assert "The mod Sharp is installed" in driver.words
        assert [mod.name for mod in driver.app.tables.mods] == ["Sharp"]
