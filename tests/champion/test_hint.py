"""The hint, through real input events."""

import pygame
import pytest

from game.bots.simulation import Series
from game.engine.setup import HUMAN
from game.modes.registry import MODES
from tests.saving import dump_match
from tests.ui.driver import Driver


def asked(tables, mode):
    players = (HUMAN, "veteran")[: MODES[mode].seats[0]]
    driver = Driver(tables, MODES[mode].rules(tables, Series(mode, tables, players, 4).setup(0)))
    driver.until(lambda: driver.screen.choice)
    return driver


@pytest.mark.parametrize("mode", MODES)
def test_the_hint_gives_numbers_and_changes_nothing_until_it_is_followed(tables, mode):
    driver = asked(tables, mode)
    session, hint = driver.screen.session, driver.screen.hint
    before = dump_match(session.match), session.progress().whims
    driver.press(pygame.K_h)
    advice = hint.counsel.advice
    assert hint.judge.show(advice.weighed[0].worth) in driver.words
    assert (dump_match(session.match), session.progress().whims) == before
    answered = len(session.match.record)
    driver.press(pygame.K_RETURN)
    assert session.match.record[answered] == advice.pick
    assert "champion’s hint" not in driver.words


def test_the_hint_key_puts_it_away_again(tables):
    driver = asked(tables, "ott")
    driver.press(pygame.K_h)
    assert "champion’s hint" in driver.words
    driver.press(pygame.K_h)
    assert "champion’s hint" not in driver.words
