"""Whole fights, through input events alone."""

from random import Random

import pygame
import pytest

from game.bots.simulation.series import Series
from game.engine.questions import Pick
from game.engine.setup import Spec
from game.modes.registry import MODES
from game.ui.fight.dialogs.results import ResultsScreen
from game.ui.fight.screen import FightScreen
from game.ui.modes.ott.tutorial import LESSONS
from game.ui.widgets.focus import Reach
from tests.ui.driver import Driver

FRAIL = {"trince": (Spec(("wizard",), {"w": 2, "t": 1}),)}  # so that a run is short
TINY = 480, 270  # pixels; most of a test's time goes on painting them


def by_mouse(driver, key):
    driver.click(key)


def by_keyboard(driver, key):
    driver.tab_to(key)
    driver.press(pygame.K_RETURN)


def by_gamepad(driver, key):
    driver.tab_to(key, lambda: driver.pad(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER))
    driver.pad(pygame.CONTROLLER_BUTTON_A)


def fight_of(
    tables, mode, players=("human", "veteran"), size=(1280, 720), arena=None, painted=False
):
    players, specs = players[: 1 if 1 in mode.seats else None], FRAIL.get(mode.id, ())
    series = Series(mode.id, tables, players, 5, specs, arena, frozenset(mode.house_rules(tables)))
    return Driver(tables, mode.rules(tables, series.setup(0)), size, painted=painted)


def wait_for_a_turn(driver):
    driver.until(lambda: not isinstance(driver.screen, FightScreen) or driver.screen.choice)
    driver.frames()
    return isinstance(driver.screen, FightScreen)


@pytest.mark.parametrize("hand", [by_mouse, by_keyboard, by_gamepad])
@pytest.mark.parametrize("mode", MODES.values(), ids=list(MODES))
def test_a_fight_is_played_to_its_end(tables, mode, hand):
    driver, rng = fight_of(tables, mode, size=TINY), Random(1)
    for _ in range(300):
        if not wait_for_a_turn(driver):
            break
        stops = [key for key, spot in driver.hotspots.items() if spot.reach is Reach.TAB]
        things = [key for key in stops if key[0] == "thing"]
        offered = [option.id for option in driver.screen.choice.options if option.id in stops]
        hand(driver, rng.choice(things or offered))
        if "yes" in driver.hotspots:
            hand(driver, "yes")
    assert isinstance(driver.screen, ResultsScreen)
    hand(driver, "Leave the arena")
    assert "Quick fight" in driver.hotspots


@pytest.mark.parametrize("mode", MODES.values(), ids=list(MODES))
def test_pointing_at_anything_changes_nothing(tables, mode):
    arena = "iron_gates" if mode.usual_arena(tables) else None  # it has levers
    driver = fight_of(tables, mode, size=TINY, arena=arena)
    wait_for_a_turn(driver)
    choice = driver.screen.choice
    for key in list(driver.hotspots):
        if key in driver.hotspots:
            driver.hover(key)
    assert driver.screen.choice is choice


def test_holding_the_key_that_skips_does_not_end_the_turn(tables):
    driver = fight_of(tables, MODES["ott"], size=TINY)
    assert not driver.screen.choice
    driver.hold(pygame.K_SPACE, 2)
    choice = driver.screen.choice
    assert choice
    assert not driver.screen.autosave.slot  # which a person's first answer makes
    driver.press(pygame.K_SPACE)
    assert driver.screen.choice is not choice


def test_a_quick_fight_is_one_click_from_the_title(tables):
    driver = Driver(tables)
    driver.app.settings.guides_seen.clear()
    driver.click("Quick fight")
    assert wait_for_a_turn(driver)


def test_enter_presses_the_main_button_when_the_pointer_is_on_nothing(tables):
    driver = Driver(tables)
    driver.send(pygame.MOUSEMOTION, pos=(1200, 20))
    driver.press(pygame.K_RETURN)
    assert isinstance(driver.screen, FightScreen)


def test_a_guide_comes_before_the_first_game_of_a_kind_only(tables):
    driver = Driver(tables)
    driver.app.settings.guides_seen.clear()
    driver.click("trince", "To the sand")
    assert "Click a square" in driver.words
    driver.click("Begin")
    driver.press(pygame.K_ESCAPE)
    driver.click("Leave the fight", "To the sand")
    assert isinstance(driver.screen, FightScreen)


def test_doing_as_the_tutorial_says_teaches_every_lesson_in_one_fight(tables):
    driver = Driver(tables, size=TINY)
    driver.click("Tutorial")
    fight, taught = driver.screen, []

    def foe():
        return next(figure for figure in fight.stage.scene.figures if figure.seat == 1)

    while wait_for_a_turn(driver) and driver.screen is fight and len(taught) < 60:
        lesson, me = fight.lesson, fight.stage.scene.figure(fight.choice.who)
        taught.append(lesson.deed)
        offered = {option.verb: option for option in fight.choice.options}
        throws = [option for option in fight.choice.options if "trident at" in option.label]
        if lesson.deed == "move":
            driver.click(me.at.toward(foe().at, 2))
        elif lesson.deed == "end" and "approach" in offered:
            driver.click(("thing", foe().entity))
        elif lesson.deed in ("undo", "end"):
            driver.click(lesson.deed)
        elif lesson.deed == "chart":
            driver.hover(("face", 0, 6))
            driver.frames(30)
        elif lesson.deed == "throw" and throws:
            driver.click(("throw", throws[0].item), ("thing", foe().entity))
        elif "attack" in offered and lesson.deed != "throw":
            driver.click(*[lesson.widget] * (lesson.deed == "win"))
            driver.click(("declare", "push" if lesson.deed == "push" else "wound"))
            driver.click(("thing", foe().entity))
        elif "approach" in offered:
            driver.click(("thing", foe().entity))
        else:
            driver.click("end" if "end" in offered else fight.choice.options[0].id)
    assert list(dict.fromkeys(taught)) == [lesson.deed for lesson in LESSONS if not lesson.drill]
    assert fight.session.match.result.winners == (0,)
    assert driver.screen.lesson.drill


def test_hot_seat_recaps_what_happened_since_ones_last_turn(tables):
    driver = fight_of(tables, MODES["ott"], ("human", "human", "veteran", "veteran"))
    while wait_for_a_turn(driver) and not driver.screen.recap.lines:
        options = [option.id for option in driver.screen.choice.options]
        driver.screen.answer(Pick("end" if "end" in options else options[0]))
    assert "Since your last turn" in driver.words
    assert not any(" moves " in line for line in driver.screen.recap.lines)
    driver.click("recap")
    assert "Since your last turn" not in driver.words


def test_the_wheel_zooms_the_right_button_pans_and_a_click_still_finds_its_point(tables):
    driver = fight_of(tables, MODES["ott"])
    wait_for_a_turn(driver)
    fight = driver.screen
    me, whole = fight.stage.scene.figure(fight.choice.who), fight.view.camera
    driver.hover(me.at)
    driver.send(pygame.MOUSEWHEEL, y=1)
    close = fight.view.camera
    assert close.inch > whole.inch
    driver.send(pygame.MOUSEMOTION, pos=(400, 300), rel=(0, 30), buttons=(0, 0, 1))
    assert fight.view.camera.origin[1] == pytest.approx(close.origin[1] + 30, abs=1)
    goal = me.at.shifted(-2 if me.at.x > 0 else 2, 1)
    driver.click(goal)
    wait_for_a_turn(driver)
    assert fight.stage.scene.figure(me.entity).at.distance(goal) < 0.1
