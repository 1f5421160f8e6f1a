"""The buttons of a Warhammer-stat bout."""

from tests.ui.driver import Driver
from tests.ui.test_playing import wait_for_a_turn


def bar_of_a_netter(tables, *more_clicks):
    driver = Driver(tables)
    driver.click("warhammer", ("ready-made", "netter"), *more_clicks, "To the sand")
    if "Begin" in driver.hotspots:
        driver.click("Begin")
    wait_for_a_turn(driver)
    return {action.label for action in driver.screen.bar.actions(driver.screen.choice)}


def test_a_lone_enemy_goes_unnamed(tables):
    assert "Net" in bar_of_a_netter(tables)


def test_one_of_several_is_named_and_any_can_be_picked(tables):
    labels = bar_of_a_netter(tables, "Add a seat")
    assert any(label.startswith("Net ") for label in labels)
    assert {"Net…", "Throw trident at…"} <= labels
