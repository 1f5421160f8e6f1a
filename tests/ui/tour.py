"""A walk through every screen, at its most crowded. To save a picture of each stop:

python -m tests.ui.tour FOLDER [START...]
"""

import os
import sys
import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame

from game.bots.registry import bots_for
from game.bots.simulation.estimates import Estimate, Estimator
from game.careers.registry import GAMES, load_tables
from game.engine.dice import Rng
from game.engine.questions import Pick
from game.modes.trince.rules.options import RETIRE
from game.rulebook.pages import CREDITS
from game.ui.careers.cards.card import GO_ON
from game.ui.careers.screen import CareerScreen
from game.ui.fight.dialogs.results import ResultsScreen
from game.ui.fight.screen import FightScreen
from game.ui.fight.viewer import Viewer
from game.ui.menus.rulebook import RulebookScreen
from game.ui.screens.crash import recover
from game.ui.settings import TEXT_SIZES
from game.ui.widgets.focus import Reach
from game.ui.workshop.screen import WorkshopScreen
from tests.ui.driver import Driver

NAMES = [f"{first}aximiliana Wombwell-Moore"[:24] for first in "MWHGDNOQ"]
STARTS = (*GAMES, "menus")
LEAVING = "Back", "Quit", "Leave", "To the sand", "Resume", "Leave the fight", "Leave the arena"
PLAYING = "Quick fight", "Continue", "Rematch", "Start again", "Look at the sand", "Begin"
SIZE = 1280, 720  # the smallest that the screens are designed for

_surface = cache(pygame.Surface)


def _widest_estimate(estimator, setup, *how):
    """It reads 60–100%."""
    return Estimate((11,) * len(setup.seats), 0, 12)


def tour(tables, start):
    """Gives the driver at each stop, with a name for it."""
    with (
        patch("secrets.randbits", Random(2).getrandbits),
        patch("webbrowser.open"),
        patch.object(Estimator, "of", _widest_estimate),
    ):
        driver, seen = Driver(tables, size=SIZE), set()
        driver.app.settings.text_size = max(TEXT_SIZES)
        for about in _menus(driver) if start == "menus" else _game(driver, start):
            name = f"{start} {type(driver.screen).__name__} {about}".strip()
            if name not in seen:
                seen.add(name)
                yield driver, name
                driver.surface = _surface(SIZE)
                driver.frames()
        driver.app.close()


def show_at(driver, size):
    """With no card, notice or passing caption, which are meant to lie over other text."""
    gui = driver.app.gui
    gui.focus.pointing = True
    gui.focus.pointer.update(-1, -1)
    gui.now += 100
    if isinstance(driver.screen, Viewer):
        driver.screen.stage.flourishes.clear()
    driver.surface = _surface(size)
    driver.app.frame(driver.surface, [], 0)


def _screens_behind(driver, keys):
    """Each screen that one of these buttons opens."""
    here = driver.screen
    for key in keys:
        if key in driver.hotspots and key not in (*LEAVING, *PLAYING):
            driver.click(key)
            if driver.screen is not here:
                driver.frames(2)
                yield ""
                while driver.screen is not here:
                    driver.app.back()
                driver.frames()


def _labelled(driver):
    stops = [key for key, spot in driver.hotspots.items() if spot.reach is Reach.TAB]
    return [key for key in stops if isinstance(key, str) and key[0].isupper()]


def _menus(driver):
    driver.frames(len(GAMES) + 2)
    yield ""
    for _ in _screens_behind(driver, _labelled(driver)):
        yield ""
        if isinstance(driver.screen, RulebookScreen) and driver.screen.opened != CREDITS:
            yield from _rulebook(driver)
        elif isinstance(driver.screen, WorkshopScreen):
            yield from _workshop(driver)
        elif not isinstance(driver.screen, FightScreen):
            yield from _screens_behind(driver, _labelled(driver))
    recover(driver.app, ValueError())
    driver.frames()
    yield ""


def _rulebook(driver):
    rulebook = driver.screen
    for page in [key for key in driver.hotspots if key[0] == "page"]:
        driver.click(page)
        for turn in range(200):
            yield f"{page[1]} {turn}"
            driver.hover("Read on ›")
            if "This is the end." in driver.words:
                break
            driver.click("Read on ›")
    assert driver.screen is rulebook


def _workshop(driver):
    for page in [key for key in driver.hotspots if key[0] == "page"]:
        driver.click(page)
        yield page[1]
    for _ in _screens_behind(driver, [("event", "rock")]):
        driver.until(lambda: driver.screen.choice)
        yield ""
        yield from _screens_behind(driver, ["Other events"])


def _game(driver, game):
    driver.app.settings.guides_seen.clear()
    driver.click(game)
    draft = driver.screen.draft
    while len(draft.seats) < min(len(NAMES), draft.mode.seats[-1]):
        driver.click("Add a seat")
    draft.seats = [replace(seat, name=name) for seat, name in zip(draft.seats, NAMES, strict=False)]
    draft.house_rules = set(draft.mode.house_rules(draft.tables))
    driver.click(("seat", 0), "Keep fighter")
    yield ""
    yield from _screens_behind(driver, ["Kept fighters", "Open the builder"])
    driver.click("To the sand")
    if "Begin" in driver.hotspots:
        yield ""
        driver.click("Begin")
    yield from _career(driver) if isinstance(driver.screen, CareerScreen) else _fight(driver)
    while len(driver.app.screens) > 1:
        driver.app.back()
    driver.frames()
    for _ in _screens_behind(driver, ["Saved games", "Replays"]):
        yield ""
        yield from _screens_behind(driver, [("watch", 0)])


def advice(match, number):
    return bots_for(match.world.rules.setup.mode)["veteran"](match.view(), Rng(number))


def _fight(driver):
    fight = driver.screen
    for number in range(12):
        driver.until(lambda: fight.choice or driver.screen is not fight)
        if driver.screen is not fight:
            break
        if number == 0:
            driver.frames(25)  # while the fighters walk in
        yield fight.choice.kind
        if fight.aiming.footwork.knobs:
            yield "with a ring or a fan"
        if number == 1:
            driver.press(pygame.K_ESCAPE)
            yield ""
            yield from _screens_behind(driver, ["Save as…"])
            driver.click("Resume")
        fight.answer(advice(fight.session.match, number))
    match = fight.session.match
    while match.settle():
        retire = Pick(RETIRE)  # four whole runs of Trince would take minutes
        match.answer(retire if match.choice.option(retire) else advice(match, match.answered))
    if driver.screen is fight:
        fight.catch_up()
    driver.until(lambda: driver.screen is not fight)
    driver.frames(2)
    yield ""
    if isinstance(driver.screen, ResultsScreen):
        yield from _screens_behind(driver, _labelled(driver))


def _cards(driver, career):
    """Each that lies over the career, until it waits on a player."""
    while True:
        driver.until(lambda: career.choice or {"settle", "Finish", GO_ON} & set(driver.hotspots))
        driver.frames(2)
        if driver.screen is career:
            return
        driver.until(lambda: "Going over the fight" not in driver.words)
        yield ""
        driver.press(pygame.K_ESCAPE)


def _career(driver):
    career, bouts = driver.screen, 0
    run = career.run
    driver.reads_cards = True
    for number in range(60):
        yield from _cards(driver, career)
        yield career.choice.kind if career.choice else f"after {bouts}"
        if career.choice:
            career.answer(advice(run.match, number).id)
        elif run.match.result or (bouts := bouts + 1) > 2:
            break
        elif "settle" in driver.hotspots:  # a tournament settles its rivals’ bouts unasked
            driver.click("settle")
            if "yes" in driver.hotspots:
                yield "settling"
                driver.click("yes")
        driver.frames()
    yield from _cards(driver, career)
    yield from _screens_behind(driver, [key for key in driver.hotspots if key[0] == "page"][:1])
    yield from _screens_behind(driver, _labelled(driver))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HARENA_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
        for start in sys.argv[2:] or STARTS:
            for driver, stop in tour(load_tables(), start):
                show_at(driver, SIZE)
                pygame.image.save(driver.surface, Path(sys.argv[1]) / f"{stop}.png")
                if faults := driver.cut_or_overlapping_text():
                    print(stop, faults)
