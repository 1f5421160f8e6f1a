"""The buttons of a Warhammer-stat bout."""

from tests.ui.clumps import watch
from tests.ui.driver import Driver
from tests.ui.test_playing import wait_for_a_turn
from tests.warhammer.bouts import MISS, OUT, beset


def bar_of_a_netter(tables, *more_clicks):
    driver = Driver(tables)
    driver.click("warhammer", ("ready-made", "netter"), *more_clicks, "To the sand")
    if "Begin" in driver.hotspots:
        driver.click("Begin")
    wait_for_a_turn(driver)
    return {action.label for action in driver.screen.bar.actions(driver.screen.choice)}


def test_a_lone_enemy_goes_unnamed(tables):
    assert "Net" in bar_of_a_netter(tables)


def test_among_several_a_missile_has_one_button_and_any_can_be_picked(tables):
    labels = bar_of_a_netter(tables, "Add a seat")
    assert not any(label.startswith("Net ") for label in labels)
    assert {"Net…", "Throw trident at…"} <= labels


def test_a_voice_can_still_cheer_when_two_are_left(tables):
    bout = beset(tables, house=["stands"])
    bout.play([6, 4, 1], OUT, MISS, picks=[f"attack:{bout.b}"]).play([6, 1])
    bout.pick(bout.choice.options[0].id)
    screen = watch(tables, bout).screen
    assert "Cheer for…" in {action.label for action in screen.bar.actions(bout.choice)}
