import pygame

from game.careers.ladder.components import Player
from game.engine.questions import END
from game.engine.rules import Round
from game.ui.careers.fighters import FighterPage
from game.ui.careers.ladder.screen import LadderScreen
from game.ui.fight.replay import ReplayScreen
from game.ui.fight.screen import FightScreen
from tests.storage.games import begin_a_ladder
from tests.ui.driver import Driver


def settle(driver):
    number = driver.screen.world.fact(Round).number
    driver.click("settle", "yes")
    driver.until(lambda: driver.screen.world.fact(Round).number > number and driver.screen.choice)


def test_a_ladder_goes_on_from_the_same_decision_after_quitting(tables):
    driver = begin_a_ladder(tables)
    settle(driver)
    asked, purses = driver.screen.choice, dict(driver.screen.world[Player])
    driver.app.close()
    again = Driver(tables)
    again.click("Continue")
    again.until(lambda: again.screen.choice)
    assert isinstance(again.screen, LadderScreen)
    assert again.screen.choice == asked
    assert again.screen.world[Player] == purses


def test_continue_goes_straight_back_into_a_bout_that_was_begun(tables):
    driver = begin_a_ladder(tables)
    driver.click("fight")
    driver.until(lambda: driver.screen.choice)
    asked, log = driver.screen.choice.options, driver.screen.playback.log.entries
    driver.app.close()
    again = Driver(tables)
    again.click("Continue")
    again.until(lambda: again.screen.choice)
    assert isinstance(again.screen, FightScreen)
    assert (again.screen.choice.options, again.screen.playback.log.entries) == (asked, log)


def test_a_bout_that_was_left_is_offered_again_as_begun(tables):
    driver = begin_a_ladder(tables)
    assert "To the sand" in driver.words
    driver.click("fight")
    driver.until(lambda: driver.screen.choice)
    driver.press(pygame.K_ESCAPE)
    driver.click("Leave the fight")
    assert "Back to the bout" in driver.words


def test_a_career_is_open_in_one_window_at_a_time(tables):
    first = begin_a_ladder(tables)
    first.screen.run.slot.wait()
    second = Driver(tables)
    second.click("Continue")
    assert "open in another window" in second.words


def test_a_fighters_page_leads_to_the_replay_of_each_bout(tables):
    driver = begin_a_ladder(tables)
    settle(driver)
    character = next(iter(driver.screen.world[Player].values())).character
    driver.click(("page", character, None))
    assert isinstance(driver.screen, FighterPage)
    assert "Fight 1" in driver.words
    driver.click(("replay", 0))
    assert isinstance(driver.screen, ReplayScreen)


def test_a_whole_ladder_is_played_by_keys(tables):
    driver = Driver(tables)
    driver.click("ladder", ("fights", -1), ("fights", -1), "To the sand")
    ladder, seen = driver.screen, set()
    while not ladder.run.match.result:
        driver.until(lambda: ladder.choice or {"settle", "Finish"} & set(driver.hotspots))
        driver.send(pygame.MOUSEMOTION, pos=(0, 0))  # a card may lie over other text
        assert not driver.cut_or_overlapping_text()
        if ladder.choice:
            seen.add(ladder.choice.kind)
            wanted = next(option.id for option in ladder.choice.options if option.id != END)
            driver.tab_to("Place the bet" if ladder.choice.kind == "stake" else wanted)
        else:
            driver.tab_to("settle" if "settle" in driver.hotspots else "Finish")
        driver.press(pygame.K_RETURN)
        if "yes" in driver.hotspots:
            driver.tab_to("yes")
            driver.press(pygame.K_RETURN)
    assert ladder.world.fact(Round).number == 3
    assert seen


def test_the_rules_of_a_career_are_one_click_from_it(tables):
    driver = begin_a_ladder(tables)
    driver.click("Rulebook")
    assert "The Ladder: In short" in driver.words


def test_skipping_rivals_bouts_is_remembered_for_that_career_alone(tables):
    def begin(career):
        driver = Driver(tables, size=(480, 270))
        driver.click(career, "To the sand")
        return driver

    def switch_it_in_a_tournament():
        driver = begin("tournament")
        driver.until(lambda: {"hurry", "peek"} & set(driver.hotspots))
        if "peek" in driver.hotspots:  # the camp lies over the bracket
            driver.click("peek")
        driver.click("hurry")
        driver.app.close()

    switch_it_in_a_tournament()
    assert not begin("tournament").screen.skips_bots
    switch_it_in_a_tournament()
    assert begin("tournament").screen.skips_bots
    assert not begin("schools").screen.skips_bots


def test_a_fighter_wears_their_owners_numeral_on_the_sand(tables):
    driver = Driver(tables)
    driver.click("tournament", ("seat", 0), ("player", "veteran"), ("seat", 3), ("player", "human"))
    driver.click("To the sand")
    driver.until(lambda: "How does Crixa prepare" in driver.words)
    driver.press(pygame.K_1)
    driver.until(lambda: "To the sand" in driver.words)
    driver.click("fight")
    assert isinstance(driver.screen, FightScreen)
    assert "IV  Crixa" in driver.words
