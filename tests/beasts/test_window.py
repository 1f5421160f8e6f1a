"""Beasts and timed effects on the shared fight screen."""

from dataclasses import replace

import pygame

from game.engine.scene import Badge
from game.ui.fight.sand import badges
from tests.beasts.staging import rules_with
from tests.ui.driver import Driver


def asked(tables, *beasts):
    driver = Driver(tables, rules_with(tables, "warhammer", *beasts))
    driver.until(lambda: driver.screen.choice)
    return driver


def test_a_beast_comes_in_and_its_sheet_names_its_prey(tables):
    driver = asked(tables, "lion")
    scene = driver.screen.stage.scene
    lion = scene.figures[-1]
    assert "Lion is let into the arena." in driver.words
    driver.hover(("portrait", lion.entity))
    assert "Goes for whoever is most hurt" in driver.words
    assert f"Hunts {scene.names[lion.prey]}" in driver.words
    assert driver.cut_or_overlapping_text() == []


def test_a_mark_explains_its_effect_and_the_turns_left(tables):
    driver = asked(tables)
    stage, gui = driver.screen.stage, driver.app.gui
    venom = Badge("Venom", "2 turns", "The leg will go.", "bad", "poison")
    stage.scene = replace(stage.scene, badges={stage.scene.active: (venom,)})
    driver.frames()
    assert "Venom 2 turns" in driver.words
    (disc,) = badges.draw_over(gui, driver.screen.view)
    driver.send(pygame.MOUSEMOTION, pos=gui.pixels(disc).center)
    assert "The leg will go. 2 turns left." in driver.words
