"""A settled bout's result card, the standings and the closing screen, by real input."""

import re

import pygame
import pytest

from game.bots.champion.review import Moment, Review, turning_blow
from game.bots.registry import VETERAN, bots_for
from game.bots.simulation.estimates import MOST_FIGHTS, Estimate, _key_of, fights_of
from game.careers.registry import CAREERS
from game.careers.standings import NO_STANDINGS, Placing
from game.careers.stories import Entry, life_of
from game.engine.body import Name
from game.engine.dice import Rng
from game.engine.setup import HUMAN, Setup
from game.engine.world import World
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


def opened(tables, name, players=(HUMAN, VETERAN), house=(), **dials):
    career, driver = CAREERS[name], Driver(tables)
    seats = fill_seats(players, career.usual_specs(tables, len(players), 0, Rng(3)))
    rules = career.rules(tables, Setup(name, seats, 7, None, frozenset(house), dials=dials))
    driver.reads_cards = True
    driver.app.push(CAREER_PARTS[name].screen(driver.app, Run.begin(driver.app, rules)))
    driver.career = driver.screen
    return driver


def play_to(driver, kind=(), until=lambda: False):
    """Gives the kinds of the cards that were passed on the way."""
    career, passed = driver.career, []
    for _ in range(2000):
        driver.frames()
        if isinstance(driver.screen, kind) or (driver.screen is career and until()):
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


def test_a_result_card_says_what_favour_did_for_mercy_and_has_the_prizes_that_are_rolled(tables):
    driver = opened(tables, "schools", house=("earned_mercy",), games=3)
    driver.app.settings.text_size = 1.25
    for _ in range(6):
        play_to(driver, ResultCard)
        card = driver.screen
        (asked,) = card.settled.dice.pleas
        assert f"has LD {asked.ld}" in driver.words
        assert "the chance of mercy" in driver.words
        assert not driver.cut_or_overlapping_text()
        if "Prestige for the talk" in driver.words:
            return
        driver.press(pygame.K_SPACE)
    raise AssertionError("no card told of the publicity roll")


@pytest.mark.parametrize(
    ("kind", "words"), [("improve", "1 Speed: M "), ("recruit", "Died on the sand|Has gone free")]
)
def test_a_school_is_told_what_a_gain_gives_and_whose_cell_is_empty(tables, kind, words):
    driver = opened(tables, "schools")
    career = driver.career
    play_to(driver, ResultCard)
    play_to(driver, until=lambda: career.choice and career.choice.kind == kind)
    assert re.search(words, driver.words)
    assert not driver.cut_or_overlapping_text()


def test_a_banner_shows_the_fighter_who_fell_and_no_card_lies_over_it(tables):
    driver = opened(tables, "pits", [HUMAN])
    career, driver.app.settings.speed = driver.career, 5
    play_to(driver, until=lambda: "Fallen" in driver.words)
    assert career._proclaimed().posture == "dead"
    driver.app.settings.speed = 0.1
    driver.hover("Leave")
    assert "saved after every decision" not in driver.words


def test_settling_asks_each_time_until_it_is_told_not_to(tables):
    driver = opened(tables, "ladder", fights=3)
    for clicks in (("settle", "yes"), ("settle", "last time", "yes"), ("settle",)):
        play_to(driver, until=lambda: "settle" in driver.hotspots)
        driver.click(*clicks)
        driver.until(lambda: isinstance(driver.screen, ResultCard))


def test_a_box_opened_from_the_heading_lies_over_the_whole_screen(tables, monkeypatch):
    driver, beneath = opened(tables, "ladder"), []
    driver.frames()
    monkeypatch.setattr(driver.app, "push", lambda screen: beneath.append(driver.words))
    driver.click("Settings")
    assert "Standings" in beneath[0]
    assert "Rulebook" in beneath[0]


@pytest.mark.parametrize("name", ["ladder", "pits", "schools", "tournament"])
def test_every_bout_whose_chance_is_shown_at_a_choice_was_estimated_ahead(tables, name):
    house = {"breath", "camp", "challenges"}.intersection(CAREERS[name].house_rules(tables))
    driver = opened(tables, name, house=house)
    career = driver.career
    play_to(driver, until=lambda: career.choice and "stimating" in driver.words)
    shown = career.matchups.estimator._wanted
    can_be_had = {key for key, wanted in shown.items() if wanted.most_fights == MOST_FIGHTS}
    assert can_be_had
    assert can_be_had <= set(map(_key_of, career.coming()))


def test_a_range_is_shown_before_the_number(tables):
    driver = opened(tables, "pits", [HUMAN])
    driver.career.matchups.estimator.of = lambda *asked: Estimate((6, 6), 0, 12)
    driver.until(lambda: driver.career.choice)
    assert "25–75% to win" in driver.words
    assert not driver.cut_or_overlapping_text()
    driver.click("book")
    driver.until(lambda: "25–75% 25–75%" in driver.words)
    assert not driver.cut_or_overlapping_text()


def test_a_life_ends_with_how_the_last_bout_went_and_not_what_it_paid():
    world = World(None)
    me, _ = world.spawn(Name("Vita")), world.spawn(Name("Dr. Doom"))
    world.spawn(Entry(me, "Day 1", "Won. +2 experience.", True, ("Briga",), ("A split brow",)))
    world.spawn(Entry(me, "Almurzani 2: The final", "Lost to Dr. Doom. 5 gold.", False))
    assert life_of(world, me, alive=True) == (
        "1 win in 2 bouts. Slew Briga. Scars: a split brow. "
        "Almurzani 2, The final: Lost to Dr. Doom."
    )
    assert life_of(world, me, False, "16 won, 1 lost").startswith("16 won, 1 lost. Slew Briga. Alm")


def test_the_close_has_no_story_of_a_rival_whom_nobody_saw_fight(tables):
    driver = opened(tables, "pits", [HUMAN], days=1)
    play_to(driver, ClosingScreen)
    assert len(driver.screen.rows) > len(driver.screen.living) + len(driver.screen.fallen)
    assert "Never fought" not in driver.words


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


def estimate_without_the_worker(estimator):
    estimates = estimator._estimates
    for key, wanted in estimator._wanted.items():
        fights = fights_of(estimator.tables, wanted.setup, estimates[key].fights)
        while not estimates[key].ready:
            estimates[key] = estimates[key].after([next(fights)])


def test_an_opponent_shows_no_number_until_there_are_fights_enough(tables):
    driver = opened(tables, "pits", [HUMAN])
    driver.until(lambda: driver.career.choice)
    assert "To win: estimating…" in driver.words
    assert "% to win" not in driver.words
    driver.click("book")
    driver.until(lambda: "Estimating: 0 of" in driver.words)
    estimate_without_the_worker(driver.career.matchups.estimator)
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


def test_a_blow_that_takes_two_steps_has_the_gain_of_both():
    steps = ((0.1, True), (0.3, True), (0.3, False), (0.75, False), (0.8, True), (1, True))
    moments = [Moment(n, 1, (won, 1 - won), "", blow) for n, (won, blow) in enumerate(steps)]
    found = turning_blow(Review(((0,), (1,)), tuple(moments), (), {}), winners=(0,))
    assert (found.before.events, found.after.events) == (2, 4)
