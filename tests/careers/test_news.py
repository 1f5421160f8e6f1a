"""A career's news, as the window keeps it."""

import pytest

from game.bots.registry import VETERAN, bots_for
from game.careers.registry import CAREERS
from game.engine.dice import Rng
from tests.ui.driver import Driver


def begun(tables, career):
    driver = Driver(tables, size=(480, 270))
    driver.click(career, "To the sand")
    return driver


def continued(tables, driver):
    driver.app.close()
    again = Driver(tables, size=(480, 270))
    again.click("Continue")
    return again


def play_past_a_bout(run):
    """The screen gets no frame, so it tells none of it."""
    bot, settled = bots_for(run.rules.setup.mode)[VETERAN], False
    while True:
        run.slot.wait()
        choice = run.advance()
        due = run.match.bout and not (run.match.bout.offstage or run.settling)
        if settled and (choice or due):
            return
        if choice:
            run.answer(bot(run.match.view(), Rng(1)))
        elif due:
            settled = True
            run.settle()


@pytest.mark.parametrize("career", CAREERS)
def test_after_a_load_the_news_is_the_same_and_what_was_unread_is_there(tables, career):
    driver = begun(tables, career)
    screen = driver.screen
    play_past_a_bout(screen.run)
    read, unread = [entry.words for entry in screen.news.log.entries], list(screen.run.news)
    assert unread
    loaded = continued(tables, driver).screen
    news = read + [report.line.words for report in unread if report.line.words]
    assert [entry.words for entry in loaded.news.log.entries] == news
    assert loaded.news.log.entries[: len(read)] == screen.news.log.entries
