"""The screens between fights, worked by input events."""

from dataclasses import replace
from datetime import date
from zipfile import ZipFile

import pygame
import pytest

from game.engine.questions import Pick
from game.engine.setup import HUMAN, Setup, Spec
from game.modes.starting import fill_seats
from game.modes.trince import progress
from game.modes.trince.arena import arena_of
from game.modes.trince.mode import MODE
from game.modes.trince.spectacle.gates.components import GatesDue
from game.ui.modes.trince.warriors import open_roster
from tests.storage.test_warriors import finish
from tests.trince.test_window import asked
from tests.ui.driver import Driver
from tests.ui.test_playing import by_gamepad, by_keyboard, by_mouse
from tests.ui.tour import NAMES, advice, show_at
from tools.make_samples import FOLDER

HANDS = by_mouse, by_keyboard, by_gamepad
SIZES = (1280, 720), (3840, 2160)
GIANT = {"w": 500, "ws": 20, "s": 50, "a": 6, "m": 8}  # so that waves are short


def enter(tables, *house_rules, players=1, **settings):
    seats = fill_seats([HUMAN] * players, [Spec(("dwarf",), GIANT | settings)] * players)
    seats = tuple(replace(seat, name=name) for seat, name in zip(seats, NAMES, strict=False))
    setup = Setup("trince", seats, 3, house_rules=frozenset(house_rules))
    driver = Driver(tables, MODE.rules(tables, setup))
    driver.fight = driver.screen
    return driver


def play_to(driver, kind):
    """Unseen, up to the frame in which such a Choice is first shown."""
    fight = driver.fight
    match = fight.session.match
    while match.settle() and match.choice.kind != kind:
        match.answer(advice(match, match.answered))
    fight.session.asked = None
    fight.catch_up()
    driver.until(lambda: fight.choice or driver.screen is not fight)
    return driver


def scene_of(driver):
    return driver.fight.session.scene()


def assert_it_holds(driver):
    for size in SIZES:
        show_at(driver, size)
        assert not driver.cut_or_overlapping_text(), size
    show_at(driver, SIZES[0])


@pytest.mark.parametrize("hand", HANDS)
def test_a_gate_shows_what_waits_and_is_picked_after_a_look_at_the_sand(tables, hand):
    driver = play_to(enter(tables, "choose_the_gate"), "gate")
    gate = scene_of(driver).gates.offers[-1]
    driver.frames(12)
    assert all(words in driver.words for words in (gate.monsters[0].name, f"{gate.gold} gold"))
    assert not any(key[0] == "thing" for key in driver.hotspots)
    hand(driver, "peek")
    assert gate.option not in driver.hotspots and "Wounds" in driver.words
    hand(driver, "peek")
    driver.frames(12)
    hand(driver, gate.option)
    on_the_sand = {figure.outfit.look.body for figure in scene_of(asked(driver)).figures}
    assert on_the_sand >= {monster.art for monster in gate.monsters}


@pytest.mark.parametrize(("kinds", "last"), [(6, "Wolf"), (8, "and 3 more")])
def test_a_gate_accounts_for_every_monster_behind_it_and_names_the_floor(tables, kinds, last):
    driver = play_to(enter(tables, "choose_the_gate", "scenery", "tells"), "gate")
    stage, world = driver.fight.stage, driver.fight.session.match.world
    arena = arena_of(world)
    wave = ("troll", "ogre", "ghoul", "zombie", "imp", "wolf", "orc", "goblin")[:kinds]
    due = world[GatesDue][arena]
    world.put(arena, replace(due, offers=(due.offers[0]._replace(monsters=wave), *due.offers[1:])))
    stage.scene = scene_of(driver)
    driver.frames(12)
    assert last in driver.words
    assert f"The floor: {stage.scene.scenery.name}" in driver.words
    assert_it_holds(driver)
    driver.hover(stage.scene.gates.offers[0].option)
    assert not driver.cut_or_overlapping_text()


def test_the_chart_of_releases_marks_the_champions_and_promises_no_levels(tables):
    driver = play_to(enter(tables, "choose_the_gate"), "turn")
    driver.hover(("release", 5))
    assert "A champion." in driver.words
    driver.hover(("release", 4))
    assert "The gate that you pick." in driver.words and "Levels" not in driver.words


def test_the_hint_and_the_menu_open_over_the_cards(tables):
    driver = play_to(enter(tables, "choose_the_gate"), "gate")
    driver.click("interlude hint")
    driver.until(lambda: "Do that" in driver.hotspots)
    driver.click("interlude menu")
    assert "Paused" in driver.words


def test_clicks_that_hurry_the_fight_along_pick_no_card_however_long_they_go_on(tables):
    driver = enter(tables, "boons")
    middle = 500, 300
    driver.send(pygame.MOUSEMOTION, pos=middle)
    choice = play_to(driver, "boon").fight.choice
    for _ in range(8):
        driver.frames(4)
        driver.rush(pygame.MOUSEBUTTONDOWN, pos=middle, button=pygame.BUTTON_LEFT)
    assert driver.fight.choice is choice
    lit = driver.app.gui.hot
    driver.click(lit)
    assert [f"boon:{boon.id}" for boon in scene_of(driver).boons.held] == [lit]


@pytest.mark.parametrize("key", [pygame.K_1, pygame.K_RETURN, pygame.K_SPACE])
def test_a_key_left_over_from_the_fight_picks_no_card(tables, key):
    driver = play_to(enter(tables, "boons"), "boon")
    choice = driver.fight.choice
    driver.rush(pygame.KEYDOWN, key=key, mod=0)
    driver.rush(pygame.KEYUP, key=key)
    assert driver.fight.choice is choice
    driver.press(pygame.K_2)
    assert [f"boon:{boon.id}" for boon in scene_of(driver).boons.held] == [choice.options[1].id]


def test_a_double_click_draws_again_once(tables):
    driver = play_to(enter(tables, "boons"), "boon")
    while not driver.fight.choice.option(Pick("redraw")) or scene_of(driver).boons.points < 6:
        driver.press(pygame.K_1)
        play_to(driver, "boon")
    before = scene_of(driver).boons
    driver.double_click("redraw")
    after = scene_of(asked(driver)).boons
    assert after.points == before.points - before.redraw_cost
    assert after.offered != before.offered and after.held == before.held


def test_every_screen_of_a_run_for_four_holds_at_every_size(modded):
    tables = modded(arena="{releases: [[1, 1, 2, 3], [1]], round_cap: 8}")
    driver = enter(tables, "choose_the_gate", "boons", "ranks", players=4, gold=9000)
    for kind in ("gate", "boon", "offer"):
        play_to(driver, kind).frames(12)
        assert NAMES[driver.fight.choice.seat] in driver.words
        assert_it_holds(driver)
    play_to(driver, None).frames()
    for seat in range(4):
        driver.click(("seat", seat))
        assert driver.screen._stories[seat].best_turn in driver.words
    assert_it_holds(driver)
    driver.click("The guild")
    assert_it_holds(driver)


def test_as_written_the_guild_shows_its_wares_and_sells_its_one_offer(modded):
    driver = play_to(enter(modded(arena="{round_cap: 1}"), gold=9000), "offer")
    driver.frames(12)
    assert "Ring of haste" in driver.words and "+1 armour." in driver.words
    (buy,) = [key for key in driver.hotspots if key[:4] == "buy:"]
    by_gamepad(driver, buy)
    assert "Yours" in asked(driver).words
    assert open_roster().value.warrior(NAMES[0], "dwarf").wares == (buy[4:],)


def test_an_offer_that_is_too_dear_is_told_of_at_the_end(modded):
    driver = play_to(enter(modded(arena="{round_cap: 1}")), None)
    driver.frames()
    assert " short" in driver.words
    driver.click("The guild")
    assert "750 gold Rune of wrath" in driver.words


def test_the_story_names_the_killer(tables):
    driver = play_to(enter(tables, "boons", "ranks", w=1, ws=1, s=0, a=1, t=1), None)
    driver.frames()
    killer = driver.screen._stories[0].killer
    assert f"Felled by {killer.name}" in driver.words


def test_a_victory_opens_the_next_rank_and_one_click_enters_it(tables):
    driver = Driver(tables)
    driver.click("trince", ("rank", 2))
    assert "To open it, win at rank 1 and reach level 2." in driver.words
    assert "Level 2 opens" in driver.words
    driver.click("To the sand")
    finish(driver, 10, 0)
    assert "Now open: Level 2" in driver.words and "On to rank 2" in driver.words
    own = open_roster().value.warrior("Maxima", "barbarian")
    assert (own.rank_won, own.experience) == (1, 10 + driver.screen.session.rules.ranks.victory)
    driver.click("Rematch")
    assert driver.screen.session.scene().rank.number == 2
    driver.app.back()
    driver.frames()
    driver.click(("rank", 2), ("rank", 3))
    assert driver.screen.draft.seat.spec.settings["rank"] == 2
    driver.click(("warrior", "elf"))
    assert driver.screen.draft.seat.spec.settings["rank"] == 1


def test_the_daily_games_keep_their_dice_and_the_days_best_and_pay_nothing(tables):
    driver = Driver(tables)
    by_keyboard(driver, "Daily games")
    by_keyboard(driver, "To the sand")
    setup = driver.screen.setup
    assert progress.day_of(tables, setup) == date.today()
    finish(driver, 6, 300)
    by_keyboard(driver, "Rematch")
    assert driver.screen.setup == setup
    finish(driver, 2, 900)
    by_keyboard(driver, "Leave the arena")
    assert "1 6 releases, 300 gold Maxima" in driver.words
    assert open_roster().value.warriors == {}


def test_a_warrior_kept_by_the_release_comes_along_and_gains_levels(tables, home):
    with ZipFile(FOLDER / "version-1-eb19b28.zip") as archive:
        archive.extract("warriors.json", home)
    driver = Driver(tables)
    driver.click("trince", "name")
    driver.type("Ætius Ж")
    driver.press(pygame.K_RETURN)
    driver.click(("warrior", "elf"))
    assert "Gold 300 Fame 4 Runs 2" in driver.words and "Level 1" in driver.words
    driver.click("To the sand")
    assert driver.screen.setup.seats[0].spec.ids == ("elf", "rune_of_wrath")
    finish(driver, 6, 50)
    own = open_roster().value.warrior("Ætius Ж", "elf")
    assert (own.gold, own.wares, own.runs, own.experience) == (350, ("rune_of_wrath",), 3, 6)
    assert own.best.releases == 7
