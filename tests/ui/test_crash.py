import pytest

from game.engine.questions import Pick
from game.engine.rules import Round
from game.modes.ott.fight import OttRules
from game.modes.registry import MODES
from game.storage import replays
from game.ui.fight.screen import FightScreen
from game.ui.screens.crash import recover
from tests.ui.driver import Driver
from tests.ui.test_playing import fight_of, wait_for_a_turn


class Bug(Exception):
    """Of no kind that loading takes for a sign of a damaged save."""


def fail():
    raise Bug


def into_the_second_round(tables):
    driver = fight_of(tables, MODES["ott"], ("human", "human", "human"))
    for _ in range(4):
        wait_for_a_turn(driver)
        driver.screen.answer(Pick("end"))
    wait_for_a_turn(driver)
    assert driver.screen.session.match.world.fact(Round).number == 2
    return driver


def crash(driver, doing):
    with pytest.raises(Bug) as caught:
        doing()
    recover(driver.app, caught.value)
    driver.frames()


def test_an_error_keeps_the_save_and_tells_where_the_report_and_replay_are(tables, home):
    driver = into_the_second_round(tables)
    asked = driver.screen.choice.seat
    crash(driver, fail)
    (report,) = (home / "reports").iterdir()
    assert report.name in driver.words
    assert "Bug" in (report / "report.txt").read_text()
    replays.read(report / "replay.harena")[0].verify()
    driver.click("To the title", "Continue")
    assert wait_for_a_turn(driver)
    assert driver.screen.choice.seat == asked


def test_a_save_that_crashes_on_continue_goes_back_to_its_round_with_fresh_dice(
    tables, monkeypatch
):
    driver = into_the_second_round(tables)
    stuck, step = driver.screen.session.match, OttRules.step
    fatal, seed = dict(stuck.checkpoint.stores()), stuck.rng.seed
    driver.app.close()

    def faulty(rules, world):
        return fail() if dict(world.stores()) == fatal else step(rules, world)

    monkeypatch.setattr(OttRules, "step", faulty)
    again = Driver(tables)
    crash(again, lambda: again.click("Continue"))
    again.click("Back to the start of the round")
    assert isinstance(again.screen, FightScreen)
    match = again.screen.session.match
    assert match.world.fact(Round).number == 2
    assert len(match.record) < len(stuck.record)
    assert match.rng.seed != seed
