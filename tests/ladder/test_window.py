"""The ladder's screens, at their fullest."""

from dataclasses import replace

import pygame
import pytest

from game.bots.simulation.series import Series
from game.careers.ladder.components import Bet, Character, Player, name_of_character
from game.careers.registry import CAREERS, load_tables
from game.engine.recording import Recording
from game.engine.setup import HUMAN
from game.storage.progress import Progress
from game.storage.slots import Slot
from game.ui.careers.ladder.screen import LadderScreen
from game.ui.careers.run import Run
from tests.modding.folders import weapons
from tests.ui.driver import Driver


@pytest.mark.parametrize("text_size", [1, 1.25])
def test_eight_long_names_shop_and_bet_by_clicks(tables, text_size):
    setup = Series("ladder", tables, (HUMAN, *["veteran"] * 7), 0).setup(0)
    seats = tuple(replace(seat, name=f"{seat.name} Magnus Aemilianus"[:24]) for seat in setup.seats)
    rules = CAREERS["ladder"].rules(tables, replace(setup, seats=seats))
    world = rules.begin()
    for player in world[Player]:
        world.put(player, replace(world[Player][player], gold=100))
    driver, progress = Driver(tables), replace(Progress.fresh(rules), latest=Recording(world))
    driver.app.settings.text_size = text_size
    run = Run(driver.app, rules, Slot.create(rules.setup, tables), progress)
    driver.app.push(screen := LadderScreen(driver.app, run))
    me, purse = next(iter(world[Player].items()))
    for target in ("buy:trident", "buy:flail", "sword:flail", "end", f"back:{purse.character}"):
        driver.until(lambda target=target: screen.choice and target in driver.hotspots)
        assert not driver.cut_or_overlapping_text()
        driver.click(target)
        driver.send(
            pygame.MOUSEMOTION, pos=(0, 0)
        )  # or the card of what was clicked would lie over the rest
    driver.click("Half", "Place the bet")
    driver.until(lambda: "fight" in driver.hotspots)
    assert not driver.cut_or_overlapping_text()
    assert (screen.world[Bet][me], screen.world[Player][me].gold) == (Bet(purse.character, 27), 28)


def two_people(tables):
    rules = Series("ladder", tables, (HUMAN, HUMAN), 0).rules(0)
    world, driver = rules.begin(), Driver(tables)
    for player in world[Player]:
        world.put(player, replace(world[Player][player], gold=100))
    progress = replace(Progress.fresh(rules), latest=Recording(world))
    run = Run(driver.app, rules, Slot.create(rules.setup, tables), progress)
    driver.app.push(LadderScreen(driver.app, run))
    driver.frames(2)
    return driver


def test_each_seat_has_its_own_stake_and_esc_goes_back_to_the_runners(tables):
    driver = two_people(tables)
    screen, runner = driver.screen, f"back:{next(iter(driver.screen.world[Character]))}"
    driver.click("end", "end", runner, "Half")
    driver.press(pygame.K_ESCAPE)
    assert (driver.screen, screen.choice.kind) == (screen, "back")
    driver.click(runner, "Place the bet", runner, "Place the bet")
    assert [bet.stake for bet in screen.world[Bet].values()] == [50, 1]


def test_a_double_click_buys_once_and_leaves_only_ones_own_shop(tables):
    driver = two_people(tables)
    screen = driver.screen
    driver.double_click("buy:axe")
    assert screen.choice.kind == "shop"
    driver.click("buy:flail")
    driver.press(pygame.K_ESCAPE)
    assert screen.choice.kind == "shop"
    driver.double_click("end")
    assert (screen.choice.seat, screen.choice.kind) == (1, "shop")
    assert [purse.gold for purse in screen.world[Player].values()] == [85, 100]


def test_a_replacement_is_named_and_the_player_keeps_their_own_name(tables):
    driver = two_people(tables)
    screen = driver.screen
    driver.click("end", "end", "end", "end", "settle")
    assert not screen.run.settling
    driver.click("yes")
    driver.until(lambda: screen.choice)
    while screen.choice.kind != "revive":
        driver.click("end")
    player, seats = screen.choice.who, screen.run.rules.setup.seats
    mine, theirs = seats[screen.choice.seat].name, seats[1 - screen.choice.seat].name
    for name, answer in ((theirs, "There is already a"), ("Ælfa", "How is Ælfa built?")):
        driver.click("heir")
        driver.type(name)
        driver.press(pygame.K_RETURN)
        driver.click("replace")
        assert answer in driver.words
    driver.click("agile")
    assert name_of_character(screen.world, player) == "Ælfa"
    assert f"{mine} plays Ælfa" in driver.words


def test_taking_up_todays_tables_asks_first(tables, tmp_path):
    driver = two_people(tables)
    driver.app.mod_list.tables = load_tables([weapons(tmp_path, "axe: {cost: 16}")])
    driver.frames()
    driver.click("Update tables", "no")
    assert "16 gold" not in driver.words
    driver.click("Update tables", "yes")
    assert "16 gold" in driver.words


def test_a_long_shop_is_searched_by_name(tmp_path):
    rows = "".join(f"w{n}: {{like: sword, name: Blade {n}}}\n" for n in range(40))
    driver = two_people(load_tables([weapons(tmp_path, rows)]))
    driver.click((("wares", 0), "find"))
    driver.type("blade 39")
    assert [key for key in driver.hotspots if str(key).startswith("buy:")] == ["buy:w39"]
    driver.type("x")
    assert "None found" in driver.words
