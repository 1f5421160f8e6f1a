"""A campaign and its bouts, worked through the real screens by input events."""

from dataclasses import replace

import pygame
import pytest

from game.careers.schools.components import Pairing, stable_of, type_of
from game.engine.setup import HUMAN
from game.modes.warhammer.components import Ammunition
from game.ui.careers.run import Run
from game.ui.careers.schools.screen import SchoolsScreen
from tests.schools.campaigns import SCHOOLS, STABLES, rules_for
from tests.schools.test_bouts import bout_rules
from tests.ui.driver import Driver


def opened(tables, rules):
    driver = Driver(tables)
    driver.app.push(SchoolsScreen(driver.app, Run.begin(driver.app, rules)))
    return asked(driver)


def asked(driver):
    driver.frames()
    driver.until(lambda: driver.screen.choice or {"settle", "Finish"} & set(driver.hotspots))
    driver.frames()
    return driver


def press(driver, key):
    driver.tab_to(key)
    driver.press(pygame.K_RETURN)


def test_a_whole_campaign_is_played_by_keys(tables):
    rules = rules_for(tables, ["velite,thraex", ""], [HUMAN, "veteran"], dials={"games": 2})
    driver, kinds = opened(tables, rules), set()
    screen = driver.screen
    while "Finish" not in driver.hotspots:
        driver.send(pygame.MOUSEMOTION, pos=(1, 1))  # puts any card away
        assert not driver.cut_or_overlapping_text()
        choice = screen.choice
        kinds.add(choice and choice.kind)
        if not choice:
            press(driver, "settle")
            press(driver, "yes")
        else:
            option = choice.options[0]
            press(driver, ("gladiator", option.item) if option.item else option.id)
            if option.target:
                press(driver, ("line", option.target))
        asked(driver)
    assert kinds >= {"recruit", "put_forward", "challenge", None}
    assert "The winning school of" in driver.words


def test_the_card_shows_why_a_pairing_is_barred_and_holds_eight_long_names(tables):
    setup = rules_for(tables, STABLES).setup
    seats = tuple(
        replace(seat, name=f"{seat.name} of the Great School"[:24]) for seat in setup.seats
    )
    driver = opened(tables, SCHOOLS.rules(tables, replace(setup, seats=seats)))
    screen = driver.screen
    while screen.choice.kind == "put_forward":
        driver.click(("gladiator", stable_of(screen.world, screen.choice.who)[2]))
        asked(driver)
    world, choice = screen.world, screen.choice
    light = next(e for e in stable_of(world, choice.who) if type_of(world, e).weight == "light")
    driver.click(("gladiator", light))
    driver.send(pygame.MOUSEMOTION, pos=(1, 1))
    assert "A school does not fight itself." in driver.words
    assert not driver.cut_or_overlapping_text()
    line = "line", choice.options[0].target
    driver.hover(line)
    assert "Chance of winning" in driver.words
    assert "first blow wounds" in driver.words
    assert not driver.cut_or_overlapping_text()
    *_, own = (pairing.posted for pairing in world[Pairing].values())
    driver.click(("line", own))
    assert screen.choice == choice
    driver.click(line)
    assert [pairing.challenger for pairing in screen.world[Pairing].values()].count(light) == 1


def test_a_campaign_goes_on_from_the_same_decision_after_quitting(tables):
    driver = Driver(tables)
    driver.click("schools", "To the sand")
    asked(driver).click("retiarius")
    choice = asked(driver).screen.choice
    driver.app.close()
    again = Driver(tables)
    again.click("Continue")
    assert asked(again).screen.choice == choice


@pytest.mark.parametrize("kind", ["sagittarius", "velite"])
def test_a_click_on_an_enemy_in_range_shoots_and_the_track_is_shown(tables, kind):
    driver = Driver(tables, bout_rules(tables, (kind, "crupellarius"), [HUMAN, "veteran"], 1))
    fight = asked(driver).screen
    assert "Favour is level" in driver.words
    while not (shots := [option for option in fight.choice.options if option.verb == "shoot"]):
        closer = [option.id for option in fight.choice.options if option.verb == "range"]
        driver.click(closer[0] if closer else "end")
        asked(driver)
    before = fight.session.match.world[Ammunition][shots[0].item].left
    driver.hover(("thing", shots[0].target))
    driver.until(lambda: "Unhurt" in driver.words)
    driver.click(("thing", shots[0].target))
    assert fight.session.match.world[Ammunition][shots[0].item].left < before
