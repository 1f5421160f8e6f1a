from dataclasses import replace

import pygame
import pytest
from pygame import FRect

from game.careers.tournament.career import CAREER
from game.careers.tournament.rules.bracket import Bracket
from game.careers.tournament.rules.entry import ENTER, NEXT, RETIRE
from game.engine.setup import HUMAN, Setup, Spec
from game.modes.almurzani.fighters import Wound
from game.modes.starting import fill_seats
from game.ui.careers.fighters import FighterPage
from game.ui.careers.run import Run
from game.ui.careers.tournament import standings
from game.ui.careers.tournament.screen import TournamentScreen
from tests.ui.driver import Driver


def opened(tables, players, fighters):
    seats = fill_seats(players, [Spec(settings={"major_wounds": 1, "minor_wounds": 1})] * 16)
    seats = tuple(replace(seat, name=f"Wilhelmina Maximilian {seat.side:02}") for seat in seats)
    driver = Driver(tables)
    rules = CAREER.rules(tables, Setup(CAREER.id, seats, 4, dials={"fighters": fighters}))
    driver.app.push(TournamentScreen(driver.app, Run.begin(driver.app, rules)))
    driver.frames(2)
    return driver


def test_a_whole_tournament_is_played_by_keys_and_leads_to_another(tables):
    driver = opened(tables, (HUMAN,), 5)
    screen = driver.screen
    while not screen.choice:
        driver.until(lambda: screen.choice or "To the sand" in driver.words)
        assert not driver.cut_or_overlapping_text()
        if not screen.choice:
            driver.press(pygame.K_1)
            driver.click("yes")
    assert screen.choice.kind == NEXT
    assert "Champion" in driver.words
    driver.click(next(key for key in driver.hotspots if key[:2] == ("place", 1)))
    assert isinstance(driver.screen, FighterPage)
    assert "Almurzani 1: " in driver.words
    driver.click(("replay", 0))
    assert "Modifier" in driver.words
    driver.press(pygame.K_ESCAPE, pygame.K_ESCAPE)
    driver.click(RETIRE, "no")
    assert screen.choice.kind == NEXT
    driver.tab_to(ENTER)
    driver.press(pygame.K_RETURN)
    driver.until(lambda: screen.world.fact(Bracket).number == 2)


@pytest.mark.parametrize("size", [4, 16])
def test_two_people_agree_terms_and_the_bracket_holds_every_name(tables, size):
    driver = opened(tables, (HUMAN,) * size, size)
    driver.click(("whose", 1), ("weight", 1), "agreed")
    driver.type("the sun behind")
    driver.click("Add")
    driver.hover("agreed")  # away from the button, whose card lies over the news
    assert "Modifier +1 the sun behind" in driver.words
    assert not driver.cut_or_overlapping_text()
    driver.press(pygame.K_SPACE)
    assert sum(key[0] == "place" for key in driver.hotspots) == size
    assert not driver.cut_or_overlapping_text()


def test_the_bots_bouts_can_be_made_to_wait(tables):
    driver = opened(tables, ("veteran",), 8)
    driver.click("hurry")
    driver.until(lambda: "fight" in driver.hotspots)
    bout = driver.screen.run.match.bout
    driver.frames(10)
    assert driver.screen.run.match.bout is bout


@pytest.mark.parametrize(("spare", "marks", "words"), [(100, 3, ""), (20, 1, "3")])
def test_the_bracket_shows_three_wounds_as_three(tables, monkeypatch, spare, marks, words):
    gui, drawn = Driver(tables, size=(480, 270)).app.gui, []
    monkeypatch.setattr(standings, "draw_wound_mark", lambda gui, severity, at: drawn.append(at))
    gui.written.clear()
    standings._draw_wounds(gui, FRect(0, 0, 200, 30), [Wound("major", "a gash")] * 3, spare)
    assert (len(set(drawn)), "".join(text.words for text in gui.written)) == (marks, words)
