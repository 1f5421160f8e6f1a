"""A settled bout's result card, the standings and the closing screen, by real input."""

import pygame
import pytest

from game.bots.champion.review import Moment, Review, turning_blow
from game.bots.registry import VETERAN, bots_for
from game.careers.registry import CAREERS
from game.careers.standings import NO_STANDINGS, Placing
from game.careers.stories import Entry
from game.engine.dice import Rng
from game.engine.setup import HUMAN, Setup
from game.modes.starting import fill_seats
from game.modes.warhammer.components import Beaten
from game.ui.careers.cards.closing import ClosingScreen
from game.ui.careers.cards.result import ResultCard
from game.ui.careers.cards.standings import StandingsCard
from game.ui.careers.fighters import FighterPage
from game.ui.careers.registry import CAREER_PARTS
from game.ui.careers.run import Run
from game.ui.fight.replay import ReplayScreen
from game.ui.screens.title import TitleScreen
from tests.ui.driver import Driver


def opened(tables, name, players=(HUMAN, VETERAN), **dials):
    career, driver = CAREERS[name], Driver(tables)
    seats = fill_seats(players, career.usual_specs(tables, len(players), 0, Rng(3)))
    rules = career.rules(tables, Setup(name, seats, 7, dials=dials))
    driver.reads_cards = True
    driver.app.push(CAREER_PARTS[name].screen(driver.app, Run.begin(driver.app, rules)))
    driver.career = driver.screen
    return driver


def play_to(driver, kind):
    """Gives the kinds of the cards that were passed on the way."""
    career, passed = driver.career, []
    for _ in range(2000):
        driver.frames()
        if isinstance(driver.screen, kind):
            driver.send(pygame.MOUSEMOTION, pos=(0, 0))
            return passed
        if driver.screen is not career:
            passed.append(type(driver.screen))
            driver.press(pygame.K_SPACE)
        elif career.choice:
            bot = bots_for(career.run.setup.mode)[VETERAN]
            career.answer(bot(career.run.match.view(), Rng(1)).id)
        elif "settle" in driver.hotspots and "To the sand" in driver.words:
            driver.click("settle", "yes")
    raise AssertionError(driver.words)


def test_a_result_card_has_the_mercy_dice_the_prize_and_the_blow_to_watch(tables):
    driver = opened(tables, "schools")
    play_to(driver, ResultCard)
    card = driver.screen
    driver.until(lambda: "turning blow" in driver.hotspots)
    (beaten,) = card.settled.end[Beaten].values()
    assert [rolled.success for rolled in card.settled.dice.mercy] == [beaten.spared]
    assert "The mercy dice" in driver.words
    assert "Prestige for the win" in driver.words
    stories = [entry.words for entry in driver.career.run.match.world[Entry].values()]
    assert list(card.settled.stories) == stories
    assert not driver.cut_or_overlapping_text()
    driver.click("turning blow")
    assert isinstance(driver.screen, ReplayScreen)
    driver.press(pygame.K_ESCAPE)
    driver.click("go on")
    assert driver.screen is driver.career


def test_skipped_bouts_stop_nobody(tables):
    driver = opened(tables, "tournament", [VETERAN], fighters=4)
    assert play_to(driver, ClosingScreen) == []
    champion = driver.screen.rows[0].placing
    assert driver.screen.result.headline.startswith(champion.name)
    assert [row.place for row in driver.screen.rows] == [1, 2, 3, 4]


def test_standings_outlast_a_load_and_the_close_remembers_the_fallen(tables):
    driver = opened(tables, "ladder", fights=2)
    assert play_to(driver, StandingsCard) == [ResultCard]
    standings = driver.screen.standings
    assert "After fight 1 of 2" in driver.words
    assert standings.rows[0].gains[0] > 0
    assert not driver.cut_or_overlapping_text()
    driver.app.close()
    driver = Driver(tables)
    driver.reads_cards = True
    driver.click("Continue")
    driver.career = driver.screen
    assert driver.career.run.standings == standings
    assert play_to(driver, ClosingScreen) == [ResultCard]
    assert "The fallen" in driver.words
    assert not driver.cut_or_overlapping_text()
    driver.click(("story", driver.screen.fallen[0]))
    assert isinstance(driver.screen, FighterPage)
    driver.press(pygame.K_ESCAPE, pygame.K_ESCAPE)
    driver.click("placings", "Finish")
    assert isinstance(driver.screen, TitleScreen)


def test_an_opponent_shows_no_number_until_there_are_fights_enough(tables):
    driver = opened(tables, "pits", [HUMAN])
    driver.until(lambda: driver.career.choice)
    assert "To win: estimating…" in driver.words
    assert "% to win" not in driver.words
    driver.click("book")
    driver.until(lambda: "Estimating: 0 of" in driver.words)
    driver.career.matchups.estimator.work_here()
    driver.frames()
    estimate = driver.career.matchups.estimate(driver.career.run.match.bout.setup)
    assert f"An estimate, from {estimate.fights} simulated fights" in driver.words
    assert not driver.cut_or_overlapping_text()
    driver.press(pygame.K_ESCAPE)  # the bout that was offered is the one that was booked
    assert f"{estimate.chance(0):.0%} to win" in driver.words


def test_equals_share_a_place_and_movement_is_from_the_round_before():
    def placings(*fames):
        return [Placing(n, "", n, n, (("Fame", fame),), (fame,)) for n, fame in enumerate(fames)]

    first = NO_STANDINGS.followed_by(0, placings(0, 0, 0)).followed_by(1, placings(5, 5, 1))
    assert [(row.place, row.climbed) for row in first.rows] == [(1, 0), (1, 0), (3, 0)]
    rows = first.followed_by(2, placings(5, 6, 9)).rows
    moves = [(row.placing.who, row.climbed, row.gains) for row in rows]
    assert moves == [(2, 2, (8,)), (1, -1, (1,)), (0, -2, (0,))]


@pytest.mark.parametrize(
    ("chances", "blow"),
    [((0.5, 0.1, 0.3, 0.4, 1), 2), ((0.5, 0.52, 1), 2), ((0.5, 0.5), None)],
)
def test_the_turning_blow_is_the_winners_greatest_gain_before_the_last(chances, blow):
    moments = [Moment(n, 1, (chance, 1 - chance), "", True) for n, chance in enumerate(chances)]
    found = turning_blow(Review(((0,), (1,)), tuple(moments), (), {}), winners=(0,))
    assert (found and found.after.events) == blow
