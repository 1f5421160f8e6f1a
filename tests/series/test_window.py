"""A series in the window, from the title screen."""

from dataclasses import replace

import pytest

from game.careers.registry import CAREERS
from game.careers.series.components import Contender
from game.engine.setup import HUMAN
from game.ui.careers.run import Run
from game.ui.careers.series.screen import SeriesScreen
from tests.series.playing import outcome, series_rules
from tests.ui.driver import Driver


def pick(driver):
    screen = driver.screen
    driver.until(lambda: screen.choice and screen.choice.options[0].id in driver.hotspots)
    assert not driver.cut_or_overlapping_text()
    driver.click(screen.choice.options[0].id)


def test_four_friends_start_in_two_clicks_resume_and_see_the_score_in_the_fight(tables):
    driver = Driver(tables)
    driver.click("ott_series")
    assert not driver.cut_or_overlapping_text()
    driver.click("To the sand")
    assert [seat.player for seat in driver.screen.run.rules.setup.seats] == [HUMAN] * 4
    for _ in range(8):
        pick(driver)
    run = driver.screen.run
    run.answer(outcome(tables, run.match.bout, winner=2))
    pick(driver)
    before = dict(run.match.world[Contender])
    driver.click("Leave")
    driver.frames(2)
    driver.click("Continue")
    assert driver.screen.run.match.world[Contender] == before
    for _ in range(7):
        pick(driver)
    driver.until(lambda: "fight" in driver.hotspots)
    driver.click("fight")
    assert "Fight 2, first to 3 wins 0 I 0 II 1 III 0 IV" in driver.words


@pytest.mark.parametrize("players", [5, 8])
def test_the_fullest_racks_fit_with_long_names_and_large_text(tables, players):
    setup = series_rules(tables, players, "warhammer_series", wins=5).setup
    seats = tuple(replace(seat, name=f"{seat.name} Magnus Aemilianus"[:24]) for seat in setup.seats)
    driver = Driver(tables)
    driver.app.settings.text_size = 1.25
    run = Run.begin(driver.app, CAREERS[setup.mode].rules(tables, replace(setup, seats=seats)))
    driver.app.push(SeriesScreen(driver.app, run))
    while not run.match.bout:
        pick(driver)
    driver.until(lambda: "fight" in driver.hotspots)
    assert not driver.cut_or_overlapping_text()
