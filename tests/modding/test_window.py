"""The Mods screen, the Workshop and hot reload, through input events."""

import pygame
import pytest

from game.bots.simulation.monsters import MonsterSeries
from game.bots.simulation.series import Series
from game.careers.registry import load_tables
from game.engine.setup import Spec
from game.modes.common.steps.events import Happened
from game.modes.ott.tables import WEAPONS
from game.modes.registry import MODES
from game.modes.starting import start
from game.modes.trince.tables import EVENTS
from game.modes.trince.trial import Trial
from game.storage.mods import mods_folder
from game.ui.menus.mods import ModsScreen
from game.ui.modes.registry import fight_screen
from game.ui.workshop import screen as workshop
from game.ui.workshop.trince import TrialScreen
from tests.modding.folders import EXAMPLES, eventually, weapons, write
from tests.ui.driver import Driver


@pytest.fixture
def window(monkeypatch):
    """Opens on a screen, with no fight behind a title to draw first."""
    monkeypatch.setattr("game.ui.screens.backdrop.Backdrop.draw", lambda *anything: None)
    drivers = []

    def show(screen, tables=None, mod_list=None):
        drivers.append(driver := Driver(tables, mod_list=mod_list))
        driver.app.push(screen(driver.app))
        driver.frames()
        return driver

    yield show
    for driver in drivers:
        driver.app.close()


@pytest.mark.usefixtures("one_game")
def test_the_mods_screen_starts_orders_switches_and_explains(window, open_mod_list, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", lambda address: opened.append(address) or True)
    other = write(mods_folder() / "other", "mod.yaml", f"name: {'W' * 24}")
    weapons(other, "club: {like: axe, cost: 99}")
    driver, mine = window(ModsScreen, mod_list=open_mod_list()), mods_folder() / "my_mod"
    driver.click("New mod", "Open the folder")
    assert opened == [mine.resolve().as_uri()]
    assert driver.app.tables[WEAPONS]["club"].cost == 99
    assert "club.cost is set by both" in driver.words
    driver.tab_to(("Down", mine))
    driver.press(pygame.K_RETURN)
    assert driver.app.tables[WEAPONS]["club"].cost == 10
    weapons(mine, "club:\n  cots: 1")
    driver.click("Reload")
    assert "1 fault: its last good tables stay" in driver.words
    assert "weapons.yaml, line 2, column 3 There is no field called 'cots'" in driver.words
    driver.click(("on", mine))
    assert "Switched off" in driver.words
    assert driver.app.tables[WEAPONS]["club"].cost == 99


@pytest.mark.usefixtures("one_game")
def test_the_workshop_follows_a_saved_chart(window, open_mod_list, monkeypatch):
    monkeypatch.setattr("game.ui.workshop.games.GAMES_A_PAIR", (6,))
    mod = weapons(mods_folder() / "mine", "axe: {chart: {1-6: no_effect}}")
    driver = window(workshop.WorkshopScreen, mod_list=open_mod_list())
    games = driver.screen.games
    assert "4.6% 5/108 A kills B" in driver.words
    driver.click(("Right hand", "axe"))
    assert "0% 0 A kills B" in driver.words
    weapons(mod, "axe: {chart: {1-6: impale}}\nsword: {chart: {1-6: no_effect}}")
    eventually(lambda: "28% 5/18 A kills B" in driver.words and not games.busy, driver.frames)
    assert "A wins 100.0% 95% interval: 61.0% to 100.0%" in driver.words
    weapons(mod, "axe: {remove: true}\nsword: {cost: x}")
    eventually(lambda: "See the faults" in driver.words, driver.frames)
    assert "28% 5/18 A kills B" in driver.words
    weapons(mod, "axe: {remove: true}")
    eventually(lambda: "4.6% 5/108 A kills B" in driver.words, driver.frames)
    driver.click(("page", workshop.ROUND_ROBIN), ("kind", "builds"))
    eventually(lambda: not games.busy, driver.frames)
    driver.hover((0, 1))
    assert "18 of 18 games" in driver.words
    assert "Average against Brutal" in driver.words


def test_a_quick_fight_takes_a_saved_chart_at_once_and_an_arena_at_the_rematch(
    window, tables, tmp_path
):
    rules = Series("ott", tables, ("human", "human"), 1).rules(0)
    driver = window(lambda app: fight_screen(app, rules), tables)
    fight = driver.screen
    driver.until(lambda: fight.choice)
    assert "Impale" not in driver.words
    weapons(tmp_path, "sword: {chart: {1-6: impale}}")
    write(tmp_path, "arenas/mine.yaml", "great_oval: {width: 40}")
    driver.app.mod_list.tables = load_tables([tmp_path], MODES["ott"])
    driver.until(lambda: "Impale" in driver.words, most=10)
    assert fight.stage.scene.ground.width < 40
    assert fight.rematch().stage.scene.ground.width == 40


class Rehearsal:
    """A laboratory that only stages what it is given."""

    is_lost = False

    def start(self, series, games):
        for pair in series[:1]:
            start(pair.rules(0)).settle()

    def results(self):
        return ()

    def close(self):
        pass


def test_every_page_of_the_workshop_holds_its_text(window, tables, monkeypatch):
    monkeypatch.setattr("game.ui.workshop.games.BackgroundGames", Rehearsal)
    driver = window(workshop.WorkshopScreen, tables)
    driver.app.settings.text_size = 1.25
    for page in (workshop.DUEL, workshop.ROUND_ROBIN, workshop.EVENTS):
        driver.click(("page", page))
        assert driver.cut_or_overlapping_text() == []
        for mode in MODES:
            if ("mode", mode) in driver.hotspots:
                driver.click(("mode", mode))
                assert ("Exact odds" in driver.words) == (page == workshop.DUEL)
                assert driver.cut_or_overlapping_text() == []
    driver.click(("page", workshop.DUEL), ("mode", "trince"), ("fighter", 1), ("source", "monster"))
    driver.click(("monster", "minotaur"))
    driver.hover("Back")
    odds = MODES["trince"].odds(tables, Spec(("minotaur",)), Spec(("barbarian",)), set(), False)
    assert f"{float(odds['mean_damage']):.2f}" in driver.words
    assert driver.cut_or_overlapping_text() == []


def test_a_typed_spec_is_weighed_and_fought_with(window, tables, home, monkeypatch):
    monkeypatch.setattr("game.ui.workshop.games.BackgroundGames", Rehearsal)
    driver = window(workshop.WorkshopScreen, tables)
    driver.click(("source", "typed"), ("spec", 0))
    driver.type("tridnet")
    assert "Did you mean 'trident'" in driver.words
    assert "Fight as A" not in driver.hotspots
    driver.press(pygame.K_RETURN)
    driver.click(("spec", 0))
    driver.type("trident, legs=1")
    driver.press(pygame.K_RETURN)
    assert "A kills B" in driver.words
    driver.click("Fight as A")
    mine, theirs = driver.screen.rematch().setup.seats
    assert (mine.player, mine.spec) == ("human", Spec(("trident",), {"legs": 1}))
    assert theirs.player == "veteran"
    driver.until(lambda: driver.screen.choice)
    driver.press(pygame.K_SPACE)
    assert not (home / "saves").exists()


def test_an_event_is_fired_on_demand_and_follows_its_table(window, tmp_path, home, monkeypatch):
    monkeypatch.setattr("game.ui.workshop.games.BackgroundGames", Rehearsal)
    mod = write(tmp_path / "mod", "trince/events.yaml", "food: {name: Pie, weight: 0}")
    write(mod, "trince/arena.yaml", "event_on: 0")
    driver = window(workshop.WorkshopScreen, load_tables([mod]))
    driver.click(("page", workshop.EVENTS))
    assert "Pie Never rolled" in driver.words
    driver.click(("event", "food"))
    trial = driver.screen
    assert isinstance(trial, TrialScreen)

    def happened():
        driver.until(lambda: trial.choice and not trial.session.beats)
        return " ".join(entry.words for entry in trial.playback.log.entries)

    assert "Pie" in happened()
    write(mod, "trince/events.yaml", "food: {name: Pasty}")
    driver.app.mod_list.tables = load_tables([mod], MODES["trince"])
    driver.click("Fire again")
    assert "Pasty" in happened()
    driver.click("Other events", ("event", "torch"))
    assert "Torch" in happened()
    driver.press(pygame.K_SPACE)
    assert not (home / "saves").exists()


def test_every_event_happens_in_a_trial():
    tables = load_tables([EXAMPLES / "plague_year"], MODES["trince"])
    setup = Series("trince", tables, ("veteran",), 1).setup(0)
    for entry, event in tables[EVENTS].items():
        heard = []
        start(
            Trial(tables, setup, (entry,)), lambda told, world, to=heard: to.append(told)
        ).settle()
        names = [told.name for told in heard if isinstance(told, Happened)]
        assert tables[EVENTS][event.looks_like or entry].name in names


def test_a_challenge_goes_to_the_stronger(tables):
    def winners(warrior, monster):
        series = MonsterSeries("trince", tables, ("veteran",) * 2, 0, (warrior, Spec((monster,))))
        reports = [series.play(game) for game in range(3)]
        assert all(report.notes.ending != "crowd" for report in reports)
        return {report.winners for report in reports}

    assert winners(Spec(("barbarian",)), "goblin") == {(0,)}
    assert winners(Spec(("dwarf",), {"w": 1, "t": 0, "s": 0}), "hydra") == {(1,)}
