"""How long a Trince run keeps its player waiting, at the usual speed."""

from dataclasses import replace

import pygame

from game.engine.setup import HUMAN, Setup, Spec
from game.modes.starting import fill_seats
from game.modes.trince.components import Wounds
from game.modes.trince.mode import MODE
from tests.ui.driver import Driver


def seconds_of_the_first_monsters_turn(tables, wounds_left):
    seats = fill_seats([HUMAN], [Spec(("dwarf",), {"w": 90})])
    driver = Driver(tables, MODE.rules(tables, Setup("trince", seats, 3)), (320, 180))
    fight, gui = driver.screen, driver.app.gui
    while not (fight.choice and any(option.verb == "attack" for option in fight.choice.options)):
        driver.press(pygame.K_SPACE)
    driver.frames(10)  # or the next press would still be a skip
    world = fight.session.match.world
    world.put(fight.choice.who, replace(world[Wounds][fight.choice.who], left=wounds_left))
    driver.app.settings.speed, start = 1, gui.now
    driver.press(pygame.K_SPACE)
    driver.until(lambda: fight.stage.scene.phase == "end")
    return gui.now - start


def test_monsters_are_quick_about_it_until_the_warrior_is_near_death(tables):
    hale, dying = (seconds_of_the_first_monsters_turn(tables, left) for left in (90, 20))
    assert hale < 2.5
    assert dying > 1.3 * hale
