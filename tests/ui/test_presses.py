"""An input does what the player meant, and nothing more."""

import pygame
import pytest

from game.modes.registry import MODES
from game.storage import replays
from game.storage.saves import deleted_saves, saves
from game.ui.fight.controls.aiming import Tool
from game.ui.fight.dialogs.results import ResultsScreen
from game.ui.menus.dialogs import ConfirmScreen
from game.ui.widgets.digits import Digits
from tests.storage.games import asked, left_to_veterans, recorded, saved_fight
from tests.ui.driver import Driver
from tests.ui.gestures import held, perform, seats_answered, twice
from tests.ui.test_playing import TINY, fight_of, wait_for_a_turn

SPACE = pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
ENTER = pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
PAD_Y = pygame.Event(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_Y)


def hot_seat(tables, mode="ott"):
    return asked(fight_of(tables, MODES[mode], ("human", "human"), TINY))


def click_on(driver, key):
    return pygame.Event(pygame.MOUSEBUTTONDOWN, pos=driver.pixel(key), button=pygame.BUTTON_LEFT)


@pytest.mark.parametrize(
    "gesture",
    [
        lambda driver: twice(click_on(driver, "end"), 5),
        lambda driver: twice(click_on(driver, "end"), 5) * 3,
        lambda driver: twice(SPACE, 5),
        lambda driver: twice(PAD_Y, 5),
        lambda driver: held(SPACE, 10),
        lambda driver: driver.tab_to("end") or held(ENTER, 10),
    ],
    ids=["two clicks", "six clicks", "Space twice", "Y twice", "Space held", "Enter held"],
)
def test_a_repeat_does_not_end_the_next_players_turn(tables, gesture):
    driver = hot_seat(tables)
    first, steps = driver.screen.choice.seat, gesture(driver)
    with seats_answered() as seats:
        perform(driver, steps)
        assert seats == [first]
        asked(driver).press(pygame.K_SPACE)
    assert seats == [first, 1 - first]


def test_the_second_half_of_a_double_click_on_resume_moves_nobody(tables):
    driver = hot_seat(tables)
    choice = driver.screen.choice
    me = driver.screen.stage.scene.figure(choice.who)
    driver.press(pygame.K_ESCAPE)
    driver.double_click("Resume")
    assert driver.screen.choice is choice
    assert driver.screen.stage.scene.figure(choice.who).at == me.at


def test_a_confirmation_is_clear_of_the_pointer_and_deaf_for_a_moment(tables):
    saved_fight(tables)
    driver = Driver(tables, size=TINY)
    driver.click("Saved games")
    driver.double_click(("delete", 0))
    pointer = driver.app.gui.focus.pointer
    assert not any(spot.area.collidepoint(pointer) for spot in driver.hotspots.values())
    driver.rush(pygame.MOUSEBUTTONDOWN, pos=driver.pixel("yes"), button=pygame.BUTTON_LEFT)
    assert isinstance(driver.screen, ConfirmScreen)
    driver.press(pygame.K_ESCAPE)
    assert len(saves()) == 1
    driver.click(("delete", 0), "yes")
    assert not saves()
    driver.click("deleted", ("bring back", 0), ("load", 0))
    assert asked(driver).screen.choice


def test_the_save_of_a_fight_that_is_started_again_can_be_brought_back(tables):
    driver = hot_seat(tables)
    driver.click("end")
    asked(driver).click("Menu", "Start again", "yes")
    driver.app.wait_for_files()
    assert (len(saves()), len(deleted_saves())) == (0, 1)


def test_a_forgotten_fighter_can_be_brought_back_on_another_day(tables):
    driver = Driver(tables, size=TINY)
    driver.click("ott", "Keep fighter", "Kept fighters")
    kept = driver.screen.items
    driver.click(("forget", 0), "yes")
    assert driver.screen.items == []
    driver.app.close()
    again = Driver(tables, size=TINY)
    again.click("ott", "Kept fighters", "forgotten", ("bring back", 0), "Back")
    assert again.screen.items == kept
    assert "forgotten" not in again.hotspots


def test_keeping_a_namesake_asks_first_and_the_old_one_can_be_brought_back(tables):
    driver = Driver(tables, size=TINY)
    driver.click("ott", "Keep fighter")
    first = driver.screen.draft.seat.look
    driver.click(next(key for key in driver.hotspots if key[0] == "skin"), "Keep fighter", "yes")
    driver.click("Kept fighters")
    assert driver.screen.items[0].look != first
    driver.click("forgotten", ("bring back", 0), "yes", "Back")
    assert [seat.look for seat in driver.screen.items] == [first]


def test_unpinning_asks_first_if_the_replay_would_be_cleared_out(tables, monkeypatch):
    recorded(tables)
    driver = Driver(tables, size=TINY)
    driver.click("Replays", ("pin", 0))
    monkeypatch.setattr(replays, "MOST_RECENT", 0)
    driver.click(("pin", 0))
    assert replays.in_groups("pinned")
    driver.click("yes")
    assert not replays.in_groups("pinned")


def test_a_digit_passes_only_to_a_button_that_does_the_same():
    digits = Digits()
    assert digits.deal(["attack:7", "retreat"], ()) == {"attack:7": 1, "retreat": 2}
    assert digits.deal(["retire"], ()) == {"retire": 3}
    assert digits.deal(["retreat", "attack:8"], ()) == {"attack:8": 1, "retreat": 2}


def test_only_their_owner_changes_standing_orders(tables):
    driver = hot_seat(tables)
    fight = driver.screen
    order, me = fight.standing_orders[0], fight.choice.seat
    other, before = list(order.labels)[-1], dict(fight.session.orders)
    figures = {figure.seat: figure.entity for figure in fight.stage.scene.figures}
    driver.click(("portrait", figures[1 - me]), (order.kind, other))
    assert fight.session.orders == before
    driver.click(("portrait", figures[me]), (order.kind, other))
    assert fight.session.orders == before | {(me, order.kind): other} != before


def test_the_pointer_does_not_give_a_secret_away_after_the_curtain(tables):
    driver = hot_seat(tables, "almurzani")
    driver.press(pygame.K_SPACE)
    secret = driver.screen.choice.options[1].id
    driver.click(secret)
    asked(driver).press(pygame.K_SPACE)
    assert secret in driver.hotspots
    assert driver.app.gui.hot is None


def test_an_undo_after_a_load_names_what_it_takes_back(tables):
    driver = hot_seat(tables)
    me = driver.screen.stage.scene.figure(driver.screen.choice.who)
    driver.click(me.at.shifted(-1 if me.at.x > 0 else 1, 0))
    driver.app.close()
    again = Driver(tables, size=TINY)
    again.click("Continue")
    asked(again).press(pygame.K_z)
    assert asked(again).screen.playback.log.entries[-1].words == f"{me.name} takes back a move."


def test_no_skip_button_is_left_under_the_result(tables):
    driver = fight_of(tables, MODES["trince"], ("veteran",), TINY)
    driver.click("rush")
    driver.until(lambda: isinstance(driver.screen, ResultsScreen))
    assert "Skip" not in driver.words  # these are still the words of the frame beneath it


def tutorial_at(tables, deeds):
    driver = Driver(tables, size=TINY)
    driver.click("Tutorial")
    driver.screen.done |= set(deeds)
    wait_for_a_turn(driver)
    return driver


def test_the_tutorial_goes_on_if_its_fight_ends_early(tables):
    driver = tutorial_at(tables, ["move", "undo"])
    first = driver.screen
    left_to_veterans(first.session)
    driver.until(lambda: driver.screen is not first)
    assert driver.screen.lesson == first.lesson


def test_the_lesson_on_throwing_names_only_a_button_that_is_there(tables):
    driver = tutorial_at(tables, ["move", "undo", "end", "chart", "push"])
    fight = driver.screen
    assert any(isinstance(key, Tool) for key in driver.hotspots)
    assert "Press Throw" in driver.words
    while fight.choice.roaming:
        foe = next(figure for figure in fight.stage.scene.figures if figure.seat == 1)
        verbs = {option.verb for option in fight.choice.options}
        driver.click(("thing", foe.entity) if verbs & {"approach", "attack"} else "end")
        wait_for_a_turn(driver)
    assert fight.lesson.deed == "throw"
    assert "Press Throw" not in driver.words
    assert "brawl" in driver.words
