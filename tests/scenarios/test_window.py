"""The Scenarios screen, and sides on the set-up screen."""

from dataclasses import replace

import pygame
import pytest

from game.bots.registry import VETERAN
from game.engine.rules import Result
from game.modes.scenarios.rows import Scenario
from game.modes.scenarios.staging import stage
from game.modes.scenarios.table import SCENARIOS
from game.ui import theme
from game.ui.fight.dialogs.results import ResultsScreen
from game.ui.menus.scenario_record import ScenarioRecord
from game.ui.screens.scenarios import ScenariosScreen
from tests.modding.conftest import harena as harena
from tests.ui.driver import Driver

# Two who can neither move nor reach each other: the first side has only to wait.
WAIT = Scenario(
    name="Wait",
    difficulty="easy",
    mode="ott",
    sides=[{"fighters": [{"spec": "legs=0,sword"}]}] * 2,
    goal={"survive": 1},
)


def with_scenarios(tables, **scenarios):
    return replace(tables, contents={**tables.contents, SCENARIOS.name: scenarios})


def test_a_win_is_remembered_and_leads_to_the_next_scenario(tables, harena):
    hard = tables[SCENARIOS]["last_stand"]
    tables = with_scenarios(tables, last_stand=hard, wait=WAIT)
    driver = Driver(tables, size=(640, 360))
    driver.click("Scenarios")
    assert "0 of 2 won" in driver.words and "Survive 1 round" in driver.words
    driver.press(pygame.K_TAB)
    driver.tab_to("To the sand")
    driver.pad(pygame.CONTROLLER_BUTTON_A)
    driver.until(lambda: isinstance(driver.screen, ResultsScreen))
    driver.frames()
    assert "Maxima survives" in driver.words
    driver.click("Next scenario")
    assert isinstance(driver.screen, ScenariosScreen) and driver.screen.chosen == "last_stand"
    assert "1 of 2 won" in driver.words
    driver.app.close()
    assert "ok   scenarios.json" in harena("saves", "--verify")


@pytest.mark.parametrize(("player", "winners"), [(VETERAN, (0,)), ("human", (1,))])
def test_neither_a_bots_win_nor_a_loss_is_remembered(tables, player, winners):
    record = ScenarioRecord()
    record.note(stage(tables, "wait", WAIT, (player, "human")), Result(winners, "", ""))
    assert record.won == {}


def test_a_side_can_be_given_to_another_player(tables):
    driver = Driver(tables, size=(640, 360))
    driver.click("Scenarios", ("scenario", "two_on_one"), (("player", 1), 1), "To the sand")
    assert [seat.player for seat in driver.screen.setup.seats] == ["human", "human", "champion"]


def test_many_scenarios_of_many_sides_are_paged_and_fit(tables):
    melee = Scenario(name="Melee", mode="ott", sides=[{"fighters": [{}]}] * 8)
    driver = Driver(with_scenarios(tables, **{f"s{n}": WAIT for n in range(16)}, melee=melee))
    driver.click("Scenarios", ("page", 1))
    assert driver.screen.chosen == "melee"
    assert driver.cut_or_overlapping_text() == []


@pytest.mark.parametrize("mode", ["ott", "warhammer"])
def test_one_click_makes_sides_whose_fighters_share_a_colour(tables, mode):
    driver = Driver(tables, size=(640, 360))
    driver.click(mode, ("sides", (0, 0, 0, 1)), "To the sand")
    fight = driver.screen
    assert fight.setup.sides == (0, 0, 0, 1)
    with theme.wearing(fight.liveries, fight.sides):
        first, second, third, rival = map(theme.seat_colour, range(4))
    assert first == second == third != rival
