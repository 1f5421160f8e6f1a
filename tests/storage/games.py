"""Fights to save and to record."""

from dataclasses import replace

from game.bots.simulation.series import Series, answers_of_bots
from game.engine.questions import END
from game.engine.recording import Recording
from game.engine.setup import HUMAN
from game.modes.registry import MODES
from game.modes.starting import start
from game.storage import replays
from game.storage.saves import saves, summarise
from tests.ui.driver import Driver


def recording(tables, mode="ott", players=2, seed=0, specs=(), house=()):
    house_rules = MODES[mode].choose_house_rules(tables, house)
    setup = Series(mode, tables, ("veteran",) * players, seed, specs, None, house_rules).setup(0)
    match = start(MODES[mode].rules(tables, setup))
    for _ in answers_of_bots(match):
        pass
    return Recording(match.origin, match.record)


def recorded(tables, name="a-fight", **more):
    replays.keep("recent", name, tables, recording(tables, **more))
    return replays.find(name)


def hot_seat(tables, names=("Maxima", "Brennus"), specs=()):
    """An OTT fight between people in the window, at its first Choice."""
    setup = Series("ott", tables, (HUMAN,) * len(names), 0, specs).setup(0)
    seats = tuple(replace(seat, name=name) for seat, name in zip(setup.seats, names, strict=True))
    return asked(Driver(tables, MODES["ott"].rules(tables, replace(setup, seats=seats))))


def begin_a_ladder(tables):
    driver = Driver(tables)
    driver.click("ladder", "To the sand")
    for _ in ("shop", "bet"):
        driver.until(lambda: END in driver.hotspots)
        driver.click(END)
    driver.until(lambda: "fight" in driver.hotspots)
    return driver


def asked(driver):
    def ready():
        driver.screen.playback.skip(len(driver.screen.session.beats))
        return driver.screen.choice

    driver.until(ready)
    driver.frames()
    return driver


def saved_fight(tables, **more):
    """Plays one decision and closes the window. Gives the save's folder."""
    driver = hot_seat(tables, **more)
    driver.click("end")
    folder = driver.screen.autosave.slot.folder
    driver.app.close()
    return folder


def left_to_veterans(session):
    session.humans.clear()
    session.seats = [replace(seat, player="veteran") for seat in session.seats]
    while not session.match.result:
        session.advance(1)


def summaries():
    return [summarise(*save) for save in saves()]
