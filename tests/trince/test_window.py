"""A run, worked through the real screens by input events."""

from dataclasses import replace

import pygame
import pytest

from game.bots.trince.veteran import veteran
from game.engine.dice import Rng
from game.engine.setup import HUMAN, Setup, Spec
from game.modes.starting import fill_seats
from game.modes.trince.mode import MODE
from game.modes.trince.spectacle.footwork.table import KNACKS
from game.modes.trince.tables import EVENTS, SPELLS
from game.ui.fight.dialogs.results import ResultsScreen
from tests.trince.bout import grid
from tests.trince.hands import clicks_for
from tests.ui.driver import Driver

QUIET = "{event_on: 0, release_on: 1}"
GIFTS = "[food, water, bandages, poison, oil, throwing_knife, stone_skin, warpaint, healing_potion]"


def enter(tables, *warriors, players=(HUMAN,), gold=0, size=(1280, 720)):
    seats = fill_seats(players, [Spec((warrior,), {"gold": gold}) for warrior in warriors])
    seats = tuple(replace(seat, name=f"{seat.name:W<24}") for seat in seats)
    driver = Driver(tables, MODE.rules(tables, Setup("trince", seats, 3)), size)
    driver.fight = driver.screen
    return asked(driver)


def asked(driver):
    """Hurries the animations along, up to the next Choice or the results."""
    fight = driver.fight

    def ready():
        fight.playback.skip(len(fight.session.beats))
        return fight.choice or driver.screen is not fight

    driver.until(ready)
    driver.frames()
    return driver


def facing_a_monster(modded, warrior, **more):
    orcs = "orc: {level: 9, wounds: 60}"
    arena = f"{{event_on: 0, release_on: 1, releases: [[9]], starting_items: {GIFTS}}}"
    driver = enter(modded(monsters=orcs, arena=arena), warrior, **more)
    driver.press(pygame.K_SPACE)
    (orc,) = asked(driver).fight.stage.scene.reach
    return driver, ("thing", orc)


def log_of(driver):
    return " ".join(entry.words for entry in driver.fight.playback.log.entries)


def test_the_set_up_screen_picks_a_warrior(tables):
    driver = Driver(tables)
    driver.click("trince", "Add a seat", ("warrior", "wizard"))
    assert "Bolt: 4 power" in driver.words
    assert not driver.cut_or_overlapping_text()
    driver.click("To the sand")
    assert [seat.spec.ids for seat in driver.screen.rules.setup.seats] == [
        ("barbarian",),
        ("wizard",),
    ]


def test_a_knack_is_shown_at_set_up_only_while_its_house_rule_is_on(tables):
    driver = Driver(tables)
    driver.click("trince")
    for knack in tables[KNACKS].values():
        driver.click(("warrior", knack.warrior))
        assert f"Knack: {knack.name}" in driver.words
        assert not driver.cut_or_overlapping_text()
    driver.click(("warrior", "wizard"))
    assert all(spell.name in driver.words for spell in tables[SPELLS].values())
    driver.click("footwork")
    assert "Knack" not in driver.words


def test_a_click_moves_to_a_square_and_z_takes_it_back(modded):
    driver = enter(modded(arena=QUIET), "elf")
    driver.click(grid.square(7, 7))
    scene = asked(driver).fight.stage.scene
    assert (scene.figures[0].at, scene.squares_left) == (grid.square(7, 7), 1)
    driver.press(pygame.K_z)
    assert asked(driver).fight.stage.scene.figures[0].at == grid.start


def test_pointing_at_a_monster_shows_the_odds_and_a_click_attacks(modded):
    driver, orc = facing_a_monster(modded, "dwarf")
    driver.hover(orc)
    assert "Expected damage" in driver.words and "67% A hit" in driver.words
    driver.click(orc)
    assert asked(driver).fight.stage.scene.attacks_left == 1


def test_a_taunt_shows_its_die_before_and_after(modded):
    driver, _ = facing_a_monster(modded, "dwarf")
    driver.hover("show:taunt")
    assert "Roll D6" in driver.words and "3–5: the crowd gives +1." in driver.words
    driver.click("show:taunt")
    driver.until(lambda: driver.fight.choice)
    assert [throw.rolled.title for throw in driver.fight.stage.tray.chain] == ["The taunt"]


def test_the_keyboard_alone_makes_a_flourish(modded):
    driver, orc = facing_a_monster(modded, "dwarf")
    driver.press(pygame.K_2)
    driver.tab_to(orc)
    driver.press(pygame.K_RETURN)
    assert "(flourish)" in log_of(asked(driver))


def test_a_spell_is_taken_up_and_aimed(modded):
    driver, orc = facing_a_monster(modded, "wizard")
    driver.press(pygame.K_8)
    driver.click(orc)
    assert "casts bolt" in log_of(asked(driver))


def test_the_belts_key_does_not_pass_to_the_next_item(modded):
    arena = "{event_on: 0, starting_items: [poison, stone_skin]}"
    driver = enter(modded(arena=arena), "dwarf")
    for _ in range(2):
        driver.press(pygame.K_9)
        asked(driver).frames(30)
        driver.click("end")
        asked(driver).frames(30)
    assert "use:poison" not in driver.hotspots and "use:stone_skin" in driver.hotspots


def test_an_item_is_used_from_the_belt_or_says_why_not(modded):
    driver, _ = facing_a_monster(modded, "dwarf")
    driver.click("use:warpaint")
    assert "Only between fights." in driver.words
    driver.click("use:poison")
    assert "Poisoned blade" in asked(driver).words
    assert "use:poison" not in driver.hotspots


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_no_text_is_cut_or_overlaps(modded, size):
    driver, _ = facing_a_monster(modded, "wizard", size=size)
    driver.fight.stage.flourishes.clear()
    driver.frames()
    assert not driver.cut_or_overlapping_text()


def test_retiring_asks_first_and_space_does_not_turn_the_guild_down(modded):
    driver = enter(modded(arena=QUIET), "elf", gold=5000)
    driver.click("retire")
    assert "The run ends, with a purse of 0 gold." in driver.words
    driver.click("yes")
    asked(driver).press(pygame.K_SPACE)
    assert "The guild offers" in driver.words
    driver.press(pygame.K_1)
    assert isinstance(asked(driver).screen, ResultsScreen)
    assert "buys the" in log_of(driver)


def test_a_short_run_beside_a_bot_is_played_to_the_results_by_mouse(modded):
    tables = modded(arena="{round_cap: 5, release_on: 1}")
    driver = enter(tables, "barbarian", "elf", players=(HUMAN, "veteran"))
    while choice := driver.fight.choice:
        driver.click(*clicks_for(choice, veteran(driver.fight.session.match.view(), Rng(0))))
        assert driver.fight.choice is not choice
        asked(driver)
    assert "Purse" in driver.words and "is slain" in log_of(driver)


def test_every_event_plays_out_on_screen(tables, modded):
    steps = ", ".join(f"{{do: event, event: {event}}}" for event in [*tables[EVENTS], "rain"])
    tables = modded(
        events=f"gala: {{name: Gala, text: All at once, weight: 1, mood: good, steps: [{steps}]}}",
        warriors="elf: {wounds: 200, traits: [gala]}",
        effects="gala: {name: Gala, help: All, when: {turn_start: [{do: event, event: gala}]}}",
    )
    seats = fill_seats([HUMAN], [Spec(("elf",))])
    driver = Driver(tables, MODE.rules(tables, Setup("trince", seats, 3)))
    driver.fight = fight = driver.screen
    driver.until(lambda: fight.choice)
    assert all(
        event.name in log_of(driver) for event in tables[EVENTS].values() if not event.looks_like
    )
    assert fight.stage.scene.weather == ("rain", "hail")
