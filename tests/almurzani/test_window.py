from dataclasses import replace

import pygame
import pytest

from game.bots.simulation.series import answers_of_bots
from game.engine.setup import HUMAN
from game.modes.almurzani.mode import MODE
from game.modes.almurzani.rules.options import SURRENDER
from game.rulebook.pages import read_page
from game.ui.fight.dialogs.results import ResultsScreen
from game.ui.fight.screen import FightScreen
from tests.almurzani.duels import rules_of
from tests.ui.driver import Driver


def test_a_built_fighter_takes_an_agreed_advantage_to_the_sand(tables):
    driver = Driver(tables)
    driver.click("almurzani", ("renown", "zorai"), "Open the builder", ("vigour", 4), "Done")
    driver.click("To the sand")
    assert "Zorai the Massive’s build is illegal. It costs 21 points" in driver.words
    driver.click("Open the builder", "Start again", ("size", 3), "legion_drill", ("major", 1))
    assert "15 of 15 points" in driver.words
    assert not driver.cut_or_overlapping_text()
    driver.click("Done", ("weight", 1), "agreed")
    driver.type("Ætius owes me")
    driver.press(pygame.K_RETURN)
    driver.click("To the sand")
    assert isinstance(driver.screen, FightScreen)
    for line in ("Ætius owes me", "Legion drill", "Major wound"):
        assert line in driver.words


def test_a_curtain_hides_each_gambit_from_the_other_person(tables):
    driver = Driver(tables, rules_of(tables, house=["gambits"]))
    for gambit in ("press", "feint"):
        driver.until(lambda: "Only I am looking" in driver.hotspots)
        assert gambit not in driver.hotspots
        driver.click("Only I am looking", gambit)
    driver.until(lambda: "Maxima has the better" in driver.words)


@pytest.mark.parametrize("text_size", [1, 1.25])
def test_a_crowded_duel_is_played_to_its_result_by_keys(tables, text_size):
    agreed = ",".join(f"minor_advantage:{'long words ' * 2}{n}" for n in range(4))
    burdened = f"zorai,cocky,half_blind,thick_hide,minor_wounds=3,permanent_wounds=4,{agreed}"
    setup = rules_of(tables, burdened, "rize", players=(HUMAN, "veteran"), seed=2).setup
    seats = tuple(replace(seat, name="Wilhelmina Maximiliana W") for seat in setup.seats)
    driver = Driver(tables, MODE.rules(tables, replace(setup, seats=seats)))
    driver.app.settings.text_size, fight, asked = text_size, driver.screen, []
    while True:
        driver.until(lambda: fight.choice or driver.screen is not fight)
        if isinstance(driver.screen, ResultsScreen):
            break
        driver.until(lambda: not fight.stage.flourishes)
        assert not driver.cut_or_overlapping_text()
        asked.append(fight.choice.kind)
        driver.press(pygame.K_SPACE if len(asked) == 1 else pygame.K_3)
        if fight.choice and fight.choice.kind == "parley":
            driver.click("yes")
    assert asked == ["salute", "parley"]
    assert fight.session.match.record[-1].id == SURRENDER


def test_the_rulebook_page_has_todays_figures(tables):
    page = str(read_page("almurzani", tables))
    assert "a fighter has 15 points" in page
    assert "starts on" in page
    assert "{{" not in page


@pytest.mark.parametrize("game", ["almurzani", "tournament"])
def test_set_up_shows_a_fighters_flaws_and_no_other_seats_typing(tables, game):
    driver = Driver(tables)
    driver.click(game, ("renown", "riik"), "agreed")
    driver.type("half a thought")
    assert "Flaw: Cocky" in driver.words
    driver.click(("seat", 1))
    assert "half a thought" not in driver.words


def test_slaying_asks_first(tables):
    driver = Driver(tables, rules_of(tables, "bonus=20", players=(HUMAN, "veteran")))
    fight = driver.screen
    driver.until(lambda: fight.choice)
    driver.press(pygame.K_SPACE)
    driver.until(lambda: "death" in driver.hotspots)
    driver.click("death", "no")
    assert not fight.session.match.result
    driver.click("death", "yes")
    driver.until(lambda: isinstance(driver.screen, ResultsScreen))


def test_set_up_holds_every_trait_and_agreement_and_esc_leaves_only_the_builder(tables):
    driver = Driver(tables)
    driver.click("tournament", ("renown", "bloodaxe"), "Open the builder", "cocky", "fine_armour")
    driver.press(pygame.K_ESCAPE)
    for number in range(4):
        driver.click("agreed")
        driver.type(f"omen {number}")
        driver.press(pygame.K_RETURN)
    spots = driver.hotspots
    assert spots["agreed", 3].area.bottom <= spots["Open the builder"].area.top


@pytest.mark.parametrize("seed", range(3))
def test_the_result_gives_the_deciding_roll(tables, seed):
    driver = Driver(
        tables, rules_of(tables, players=("random", "random"), off=["agreed_stops"], seed=seed)
    )
    fight = driver.screen
    for _ in answers_of_bots(fight.session.match):
        pass
    fight.catch_up()
    driver.until(lambda: isinstance(driver.screen, ResultsScreen))
    driver.frames()
    rolls = [
        entry.words for entry in fight.playback.log.entries if entry.words.startswith("Exchange")
    ]
    assert rolls[-1] in driver.words


def test_nothing_is_lit_after_the_curtain_where_the_last_pick_was(tables):
    driver = Driver(tables, rules_of(tables, house=["gambits"]))
    driver.until(lambda: "Only I am looking" in driver.hotspots)
    driver.click("Only I am looking", "feint")
    driver.until(lambda: "Only I am looking" in driver.hotspots)
    driver.press(pygame.K_SPACE)
    assert "feint" in driver.hotspots
    assert driver.app.gui.hot not in ("press", "feint", "guard")
    assert "you win the roll" not in driver.words


@pytest.mark.parametrize("judged", [True, False])
def test_the_prices_of_sparing_and_slaying_are_in_view_where_they_have_any(tables, judged):
    spec = "mark:judged,bonus=20" if judged else "bonus=20"
    driver = Driver(tables, rules_of(tables, spec, players=(HUMAN, "veteran")))
    driver.until(lambda: driver.screen.choice)
    driver.press(pygame.K_SPACE)
    driver.until(lambda: "death" in driver.hotspots)
    assert ("bear a grudge" in driver.words) == ("You are dreaded" in driver.words) == judged
    assert not driver.cut_or_overlapping_text()
