"""The hint, through real input events."""

import pygame
import pytest

from game.bots.champion.search import advise
from game.bots.simulation.series import Series
from game.engine.dice import Rng
from game.engine.questions import Pick
from game.engine.setup import HUMAN, Spec
from game.modes.registry import MODES
from game.modes.starting import start
from game.ui.widgets import cards
from tests.saving import dump_match
from tests.ui.driver import Driver


def asked(tables, mode, specs=()):
    players = (HUMAN, "veteran")[: MODES[mode].seats[0]]
    driver = Driver(
        tables, MODES[mode].rules(tables, Series(mode, tables, players, 4, specs).setup(0))
    )
    driver.until(lambda: driver.screen.choice)
    return driver


@pytest.mark.parametrize("mode", MODES)
def test_the_hint_gives_numbers_and_changes_nothing_until_it_is_followed(tables, mode):
    driver = asked(tables, mode)
    session, hint = driver.screen.session, driver.screen.hint
    before = dump_match(session.match), session.progress().bot_rngs
    driver.press(pygame.K_h)
    advice = hint.counsel.advice
    assert hint.judge.show(advice.weighed[0].worth) in driver.words
    assert (dump_match(session.match), session.progress().bot_rngs) == before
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


def test_a_card_keeps_off_the_open_hint(tables, monkeypatch):
    house = MODES["warhammer"].choose_house_rules(tables, ["spectacle"])
    series = Series("warhammer", tables, (HUMAN, "veteran"), 3, house_rules=house)
    driver, placed, place = Driver(tables, series.rules(0)), [], cards.clear_of
    driver.until(lambda: driver.screen.choice)
    driver.press(pygame.K_SPACE)
    driver.until(lambda: driver.screen.choice)

    def noting(*where):
        placed.append(place(*where))
        return placed[-1].copy()

    monkeypatch.setattr(cards, "clear_of", noting)
    driver.press(pygame.K_h)
    for key in filter(lambda key: key in driver.hotspots, list(driver.hotspots)):
        driver.hover(key)
    assert placed
    assert driver.hotspots["hint plate"].area.collidelist(placed) < 0


def test_a_hint_for_a_secret_pick_is_the_same_whatever_the_other_has_picked(tables):
    series = Series(
        "almurzani", tables, (HUMAN, HUMAN), 1, (Spec(), Spec()), None, frozenset({"gambits"})
    )
    hints = set()
    for index in (0, 1):
        match = start(MODES["almurzani"].rules(tables, series.setup(0)))
        match.answer(Pick(match.settle().options[index].id))
        assert match.settle().secret
        hints.add(advise(match.view(), Rng(1)))
    (hint,) = hints
    assert hint.weighed[0].worth == pytest.approx(0.48, abs=0.08)


def test_the_hint_leaves_the_belt_in_view(tables):
    driver = asked(tables, "trince", (Spec(("wizard",)),))  # whose spells push the belt down
    driver.press(pygame.K_h)
    plate = driver.hotspots["hint plate"].area
    assert not plate.colliderect(driver.hotspots["plate", "Belt"].area)
