"""Trince's warriors keep their gold, fame, items and best run."""

from dataclasses import replace

import pytest

from game.engine.questions import Pick
from game.engine.setup import Spec
from game.modes.trince.components import Run, Score
from game.ui.fight.dialogs.results import ResultsScreen
from game.ui.modes.registry import fight_screen
from game.ui.modes.trince.warriors import open_roster
from tests.ui.driver import Driver


def finish(driver, releases, gold, excited=0, buy=False):
    """Ends the run in the window as if it had gone so."""
    session = driver.screen.session
    world = session.match.checkpoint.copy()
    (arena,) = world[Run]
    world.put(arena, replace(world[Run][arena], ending="retired", cleared=releases))
    world.put(arena, replace(world[Score][arena], gold=gold, excited=excited))
    session.match.checkpoint = world
    session.change_rules(session.rules)
    if choice := session.match.choice:
        session.answer(Pick(choice.options[0 if buy else -1].id))
    driver.screen.catch_up()
    driver.until(lambda: isinstance(driver.screen, ResultsScreen))
    driver.frames()


def in_a_run(tables, *clicks):
    driver = Driver(tables)
    driver.click("trince", ("preset", frozenset()), *clicks, "To the sand")
    return driver


def maxima(kind="barbarian"):
    return open_roster().value.warrior("Maxima", kind)


def test_winnings_go_into_the_rematch_and_into_the_next_sitting(tables):
    driver = in_a_run(tables)
    finish(driver, 6, 2000, excited=4, buy=True)
    first = maxima()
    assert (len(first.wares), first.fame, first.runs, first.best.purse) == (1, 4, 1, 2400)
    assert 0 < first.gold < 2400
    driver.click("Rematch")
    assert driver.screen.setup.seats[0].spec == Spec(
        ("barbarian", *first.wares), {"gold": first.gold}
    )
    finish(driver, 7, 100)
    assert "A new best run!" in driver.words
    assert (maxima().gold, maxima().best.releases) == (first.gold + 100, 7)
    driver.app.close()
    again = Driver(tables)
    again.click("trince")
    assert f"Gold {first.gold + 100} Fame 4 Runs 2" in again.words
    assert "7 releases, 100 gold" in again.words
    assert not again.cut_or_overlapping_text()
    again.hover("Best run")
    assert "1. Maxima, barbarian" in again.words
    again.click(("warrior", "elf"))
    assert again.screen.draft.seat.spec == Spec(("elf",))


def test_a_worse_run_leaves_the_best_and_a_reloaded_one_pays_once(tables):
    driver = in_a_run(tables)
    rules = driver.screen.rules
    finish(driver, 6, 300)
    driver.click("Rematch")
    finish(driver, 2, 350)
    driver.app.push(fight_screen(driver.app, rules))
    finish(driver, 9, 300)
    assert (maxima().gold, maxima().runs, maxima().best.releases) == (650, 2, 6)


@pytest.mark.parametrize("how", ["bot", "taken over"])
def test_a_bots_run_or_one_taken_over_from_a_replay_counts_for_nothing(tables, how):
    driver = in_a_run(tables, *[("player", "veteran")] * (how == "bot"))
    if how == "taken over":
        taken = replace(driver.screen.session.progress(), taken_over=True)
        driver.app.push(fight_screen(driver.app, driver.screen.rules, None, taken))
    finish(driver, 6, 300)
    assert open_roster().value.warriors == {}
