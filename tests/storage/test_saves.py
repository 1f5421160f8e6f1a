"""Saving and loading, through the real screens."""

import json
import os
import shutil

import pygame
import pytest

from game.careers.registry import load_tables
from game.engine.setup import Spec
from game.folders import ASSETS
from game.storage import replays
from game.storage.files import backup_of
from game.storage.slots import CAREER, FIGHT, START
from game.ui.app import App
from game.ui.fight.screen import FightScreen
from game.ui.modes.registry import replay_screen
from tests.saving import dump_match
from tests.storage.games import (
    asked,
    begin_a_ladder,
    hot_seat,
    left_to_veterans,
    recorded,
    saved_fight,
    summaries,
)
from tests.storage.killing import kill_while_saving
from tests.storage.test_files import no_space
from tests.ui.driver import Driver

ODD_NAMES = ("../x", "CON", "[red]", "Ætius Ж", "{0} %s", 'a"b\\', "<b>", "W" * 24)


def continued(tables):
    driver = Driver(tables)
    driver.click("Continue")
    return driver


def test_enter_continues_though_the_save_was_found_after_the_menu_came_up(tables, monkeypatch):
    folder = saved_fight(tables)
    with monkeypatch.context() as busy:
        busy.setattr(App, "files_are_written", lambda app, patience=0: False)
        driver = Driver(tables)
        assert "Continue" not in driver.hotspots
    driver.frames()
    driver.press(pygame.K_RETURN)
    assert driver.screen.autosave.slot.folder == folder


def test_a_kill_while_saving_loses_at_most_the_last_decision(tables):
    assert set(kill_while_saving(tables, 12)) <= {0, 1}


def test_continue_gives_the_same_decision_dice_log_and_orders(tables):
    driver = hot_seat(tables)
    driver.click(("declare", "push"), "end")
    fight = asked(driver).screen
    driver.app.close()
    again = asked(continued(tables)).screen
    assert dump_match(again.session.match) == dump_match(fight.session.match)
    assert again.session.orders == fight.session.orders
    assert "push" in again.session.orders.values()
    assert again.playback.log.entries == fight.playback.log.entries


def save_as(driver, name):
    driver.press(pygame.K_ESCAPE)
    driver.click("Save as…")
    driver.press(*[pygame.K_BACKSPACE] * len("My save"))
    driver.type(name)
    driver.click("Save")


def test_odd_names_are_saved_and_shown_as_typed(tables, home):
    driver = hot_seat(tables, ODD_NAMES)
    driver.click("end")
    save_as(driver, "../../CON [red] Ж")
    driver.app.close()
    assert {path.parent for path in home.parent.rglob("save.json")} == set(home.glob("saves/*"))
    again = Driver(tables)
    again.click("Saved games")
    assert "../../CON [red] Ж" in again.words
    assert "../x, CON, [red], Ætius Ж" in again.words
    assert not again.cut_or_overlapping_text()
    again.click(("load", 0))
    assert tuple(seat.name for seat in again.screen.setup.seats) == ODD_NAMES


def test_a_named_save_is_never_changed_and_each_game_of_it_has_its_own_replay(tables):
    driver = hot_seat(tables)
    driver.click("end")
    save_as(driver, "Before")
    driver.app.close()
    (named,) = [save for save in summaries() if save.name]
    before = (named.folder / "fight.json").read_bytes()
    slots = [named.open(), named.open()]
    assert len({slot.read(FIGHT)["replay"] for slot in slots}) == 2
    for slot in slots:
        slot.delete()
    assert (named.folder / "fight.json").read_bytes() == before


def test_a_second_window_can_neither_open_nor_delete_a_save_in_play(tables):
    first = hot_seat(tables)
    first.click("end")
    first.screen.autosave.wait()
    second = Driver(tables)
    for clicks in (["Continue"], ["Saved games", ("delete", 0), "yes"]):
        second.app.gui.forget()
        second.frames()
        second.click(*clicks)
        assert "open in another window" in second.words
    first.app.close()
    second.click(("delete", 0), "yes")
    assert summaries() == []


def test_damaged_and_newer_saves_say_so_hide_no_other_and_are_left_alone(tables):
    good = saved_fight(tables)
    damaged, newer = (shutil.copytree(good, good.with_name(name)) for name in ("cut", "newer"))
    for path in damaged.glob("fight.json*"):
        path.write_text('{"harena": "fi')
    envelope = json.loads((newer / "fight.json").read_text()) | {"version": FIGHT.version + 1}
    (newer / "fight.json").write_text(json.dumps(envelope))
    driver = Driver(tables)
    driver.click("Saved games")
    assert "cut short" in driver.words
    assert "newer Harena" in driver.words
    driver.press(pygame.K_ESCAPE)
    driver.click("Continue")
    assert driver.screen.autosave.slot.folder == good
    assert json.loads((newer / "fight.json").read_text()) == envelope


def test_an_edited_save_opens_from_its_backup_and_says_so(tables):
    path = saved_fight(tables) / "fight.json"
    path.write_text(path.read_text().replace("Round", "Rownd"))
    driver = continued(tables)
    assert isinstance(driver.screen, FightScreen)
    assert "backup was opened" in driver.words


def test_answers_that_the_rules_no_longer_take_resume_from_the_checkpoint(tables):
    path = saved_fight(tables) / "fight.json"
    data = FIGHT.read(path)
    data["latest"]["answers"] = [["pick", ["somersault", None]]]
    FIGHT.write(path, data)
    driver = continued(tables)
    assert "The rules have changed" in driver.words
    assert asked(driver).screen.choice.kind == "turn"


def test_play_goes_on_through_a_full_disk_and_the_save_is_made_good(tables, monkeypatch):
    driver = hot_seat(tables)
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", no_space)
        driver.click("end")
        asked(driver).click("end")
        assert "No space left" in driver.words
        driver.screen.autosave.wait()
    asked(driver).click("end")
    played = dump_match(driver.screen.session.match)
    driver.app.close()
    assert dump_match(continued(tables).screen.session.match) == played


def in_a_ladders_bout(tables):
    driver = begin_a_ladder(tables)
    driver.click("fight")
    return asked(driver)


def test_a_bout_writes_only_its_own_file_and_losing_that_does_not_lose_the_career(tables):
    driver = in_a_ladders_bout(tables)
    slot = driver.screen.autosave.slot
    slot.wait()
    written = [slot.path(part).stat().st_mtime_ns for part in (START, CAREER)]
    driver.press(pygame.K_SPACE)
    driver.app.close()
    assert [slot.path(part).stat().st_mtime_ns for part in (START, CAREER)] == written
    for path in (slot.path(FIGHT), backup_of(slot.path(FIGHT))):
        path.write_text("")
    again = continued(tables)
    assert "The bout starts again" in again.words
    again.until(lambda: "fight" in again.hotspots)


def test_a_bout_left_at_its_last_blow_has_a_replay_for_as_long_as_its_career(tables, monkeypatch):
    driver = in_a_ladders_bout(tables)
    left_to_veterans(driver.screen.session)
    driver.app.close()
    (path,) = replays.in_groups("careers")
    replays.release_unlinked()
    assert path.exists()
    again = Driver(tables)
    again.click("Saved games", ("delete", 0), "yes")
    assert path.exists()
    again.click("deleted", ("bring back", 0))
    monkeypatch.setattr("game.storage.saves.MOST_DELETED", 0)
    again.click(("delete", 0), "yes")
    assert [kept.name for kept in replays.in_groups("recent")] == [path.name]


@pytest.fixture
def pike(tmp_path):
    """Tables with a weapon that has its own picture, from a mod that has since been removed."""
    mod = tmp_path / "mod"
    (mod / "ott").mkdir(parents=True)
    (mod / "ott" / "weapons.yaml").write_text("pike: {like: spear, name: Pike, art: pike.svg}\n")
    shutil.copy(ASSETS / "gear" / "spear.svg", mod / "pike.svg")
    tables = load_tables([mod])
    shutil.rmtree(mod)
    return tables


def test_a_save_and_a_replay_outlive_their_mod(tables, pike):
    saved_fight(pike, specs=(Spec(("pike",)),))
    (replay,) = replays.read(recorded(pike, specs=(Spec(("pike",)),)))
    replay.verify()
    driver = asked(continued(tables))
    assert "Pike" in driver.words
    driver.app.push(replay_screen(driver.app, [replay]))
    driver.frames()
    driver.click("take")
    assert "Pike" in asked(driver).words
