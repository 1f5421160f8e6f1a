"""The builder and a bout, worked through the real screens by input events."""

from dataclasses import replace

import pygame
import pytest

from game.engine.point import Point
from game.engine.setup import HUMAN, Setup, read_spec
from game.modes.registry import MODES
from game.modes.starting import fill_seats
from game.ui.fight.dialogs.results import ResultsScreen
from game.ui.fight.screen import FightScreen
from game.ui.modes.warhammer.builder import BuilderScreen
from game.ui.modes.warhammer.tray import tray_of
from tests.ui.driver import Driver
from tests.warhammer.bouts import modded

RIGHT, LEFT, WORN = "Right hand", "Left hand", "Worn"
TOUGH = "sword,light_armour,dodge,step_aside,w=9,i=12"  # always moves first


def builder(tables):
    driver = Driver(tables)
    driver.click("warhammer", ("preset", frozenset()), "Open the builder", "Start again")
    return driver


def bout(
    tables,
    a=TOUGH,
    b="sword,light_armour,dodge,step_aside,w=9",
    players=(HUMAN, HUMAN),
    house=("stances",),
):
    seats = fill_seats(players, [read_spec(a), read_spec(b)])
    seats = tuple(replace(seat, name=f"{seat.name:W<24}") for seat in seats)
    setup = Setup("warhammer", seats, 1, house_rules=frozenset(house))
    driver = Driver(tables, MODES["warhammer"].rules(tables, setup))
    driver.until(lambda: driver.screen.choice)
    driver.frames()
    return driver


def ask(driver, kind):
    driver.until(lambda: driver.screen.choice and driver.screen.choice.kind == kind)
    driver.frames()
    return driver.screen.choice


def in_contact(tables, **more):
    driver = bout(tables, a=f"{TOUGH},m=10", **more)
    driver.press(pygame.K_1)
    ask(driver, "stance")
    return driver


def test_the_set_up_starts_at_spectacle_and_a_ready_made_gladiator_fights_at_once(tables):
    driver = Driver(tables)
    driver.click("warhammer", ("ready-made", "netter"))
    assert not driver.cut_or_overlapping_text()
    driver.click("To the sand")
    setup = driver.screen.rules.setup
    assert setup.house_rules == set(MODES["warhammer"].house_rules(tables))
    assert setup.seats[0].spec.ids[:3] == ("trident", "net", "helmet")  # and what fair points add


def test_what_is_bought_in_the_builder_shows_and_goes_to_the_sand(tables):
    driver = builder(tables)
    driver.click((RIGHT, "dagger"), (LEFT, "buckler"), (WORN, "greaves"), ("stat", "ws"))
    assert "20 of 20 points" in driver.words
    assert "Save 6+" in driver.words
    driver.click(("stat", "t"), "Done", "To the sand")
    assert driver.screen.rules.setup.seats[0].spec == read_spec("dagger,buckler,greaves,t=4")


def test_an_illegal_build_says_why_and_cannot_start(tables):
    driver = builder(tables)
    driver.click((RIGHT, "two_hander"), (LEFT, "buckler"), "Done")
    assert "need 3 hands" in driver.words
    driver.click("Open the builder", (LEFT, ""), ("skill", "dodge"), "Done", "To the sand")
    assert "5 over the 20 points" in driver.words
    assert not isinstance(driver.screen, FightScreen)


def test_the_builder_says_what_would_do_nothing_before_and_after_it_is_bought(tables):
    driver = builder(tables)
    driver.hover(("skill", "strongman"))
    assert "it would do nothing" in driver.words
    driver.click(("skill", "strongman"))
    assert "Strongman would do nothing" in driver.words


def test_the_odds_follow_the_build_and_the_chosen_opponent(tables):
    driver = builder(tables)
    driver.click((RIGHT, "hand_weapon"), ("opponent", -1))
    assert "Headsman" in driver.words
    assert "Hits 50% Wounds 25% Takes out 4.2%" in driver.words
    driver.click(("stat", "ws"))
    assert "Hits 67% Wounds 33% Takes out 5.6%" in driver.words


@pytest.mark.parametrize("button", ["Random build", "Veteran’s build"])
def test_a_drawn_build_is_legal_and_the_keyboard_reaches_it(tables, button):
    driver = builder(tables)
    driver.tab_to(button)
    driver.press(pygame.K_RETURN)
    assert driver.screen.draft.seat.spec.ids
    assert "Illegal" not in driver.words
    driver.press(pygame.K_ESCAPE)
    assert not isinstance(driver.screen, BuilderScreen)


def test_a_mods_many_weapons_are_paged_and_nothing_overlaps(tmp_path):
    gear = "\n".join(f"club_{n}: {{name: Club {n}, kind: weapon, cost: 1}}" for n in range(9))
    driver = builder(modded(tmp_path, mode=None, gear=gear))
    driver.click((RIGHT, "onward"), (RIGHT, "club_8"))
    assert driver.screen.draft.seat.spec.ids == ("club_8",)
    driver.hover("Done")
    assert not driver.cut_or_overlapping_text()


def test_a_move_shows_both_ranges_and_whether_it_ends_within_a_charge(tables):
    driver = bout(tables)
    driver.hover(Point(-8, 0.5))
    assert all(words in driver.words for words in ("Move 6″", "Charge 12″", "Out of every charge"))
    driver.click(
        Point(-5, 0.5),
    )
    ask(driver, "turn")
    assert "Charge 7.5″" in driver.words
    driver.press(pygame.K_SPACE)
    ask(driver, "turn")
    driver.hover(Point(5, 0))
    assert "could charge you here" in driver.words


def test_a_stance_shows_its_odds_and_space_takes_it_again_next_round(tables):
    driver = in_contact(tables, players=(HUMAN, "veteran"))
    driver.hover("press")
    assert "You come off better" in driver.words
    driver.click("guard")
    ask(driver, "stance")
    assert "Guard again" in driver.words
    driver.press(pygame.K_SPACE)
    ask(driver, "stance")
    said = [entry.words for entry in driver.screen.playback.log.entries]
    assert sum(words.endswith("W’s stance: guard.") and "Maxima" in words for words in said) == 2


def test_an_attack_lays_out_every_link_with_its_number(tables):
    driver = in_contact(tables)
    driver.click("steady")
    ask(driver, "stance")
    driver.app.settings.speed = 2
    driver.click("steady")
    driver.until(lambda: tray_of(driver.screen.stage).attack)
    for link in ("To hit 4+", "Dodge 5+", "Parry 4+", "Armour save 6+", "Step aside 5+", "Injury"):
        assert link in driver.words
    assert not driver.cut_or_overlapping_text()


def test_yielding_brings_the_verdict_with_its_odds_and_then_the_results(tables):
    driver = in_contact(tables)
    driver.app.settings.speed = 4
    driver.click("yield", "yes")
    driver.until(lambda: "Spared 58%" in driver.words)
    assert "is spared on 7 or less" in driver.words
    assert not driver.cut_or_overlapping_text()
    driver.until(lambda: isinstance(driver.screen, ResultsScreen))
    driver.frames()
    assert "is champion" in driver.words


def test_a_melee_of_bots_among_hazards_plays_on_screen_to_a_verdict_for_each_loser(tmp_path):
    tables = modded(tmp_path, mode=None, hazards="reach: 100", attack="injury: {1-6: knocked_down}")
    seats = fill_seats(["veteran"] * 5, [read_spec("spear,w=2")] * 5)
    setup = Setup("warhammer", seats, 2, "spike_pits", frozenset({"heavy_blows"}))
    driver = Driver(tables, MODES["warhammer"].rules(tables, setup))
    fight = driver.screen
    driver.until(lambda: "Spike pit" in driver.words)
    driver.click("rush")
    driver.until(lambda: isinstance(driver.screen, ResultsScreen))
    assert sum(entry.words.startswith("Thumbs") for entry in fight.playback.log.entries) == 4


def test_with_footwork_the_bar_sets_the_stance_and_aim_and_a_round_is_one_click(tables):
    driver = bout(tables, f"{TOUGH},m=10", house=["stances", "footwork", "aimed_blows"])
    driver.click(("set", "stance"), ("set", "aim"))
    assert "Stance: press" in driver.words
    assert "Aim: head" in driver.words
    driver.press(pygame.K_1)
    assert ask(driver, "turn").seat == 1
    assert not driver.cut_or_overlapping_text()
    driver.press(pygame.K_SPACE)
    driver.until(lambda: driver.screen.choice)
    assert (driver.screen.choice.kind, driver.screen.choice.seat) == ("turn", 0)
    assert {"press", "head", "steady", "body"} <= {
        getattr(answer, "id", None) for answer in driver.screen.session.match.record
    }
