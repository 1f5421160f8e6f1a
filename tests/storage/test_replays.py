"""Recording, verifying and watching."""

import os
from dataclasses import replace

import pygame
import pytest

from game.engine.events import Announced
from game.engine.recording import Recording
from game.engine.setup import HUMAN
from game.modes.registry import MODES
from game.modes.starting import dice_for
from game.modes.trince.arena import run_of
from game.storage import replays
from game.storage.files import StorageError
from game.storage.replays import REPLAY
from game.ui.fight.replay import ReplayScreen
from game.ui.fight.screen import FightScreen
from game.ui.modes.registry import PARTS
from tests.storage.editing import set_every
from tests.storage.games import hot_seat, left_to_veterans, recorded, recording, summaries
from tests.ui.driver import Driver


def edited(path, change):
    data = REPLAY.read(path)
    change(data)
    REPLAY.write(path, data)
    return replays.read(path)[0]


def watching(tables):
    driver = Driver(tables)
    driver.click("Replays", ("watch", 0))
    assert isinstance(driver.screen, ReplayScreen)
    return driver


def log_of(driver):
    driver.until(lambda: driver.screen.playback.caught_up)
    return [entry.words for entry in driver.screen.playback.log.entries]


@pytest.mark.parametrize("mode", MODES)
def test_every_modes_replay_is_stepped_scrubbed_and_taken_over(tables, mode):
    path = recorded(tables, mode=mode, players=MODES[mode].seats[0], seed=3)
    driver = watching(tables)
    assert driver.screen.part is PARTS[mode]
    driver.click("play", ("notch", 23))
    late = log_of(driver)
    driver.click(("notch", 4))
    early = log_of(driver)
    assert 0 < len(early) < len(late)
    driver.click("step")
    assert log_of(driver)[:-1] == early
    driver.click("back")
    assert log_of(driver) == early
    assert not driver.cut_or_overlapping_text()
    watched = driver.screen.setup
    driver.click(("notch", 0), "take")
    assert isinstance(driver.screen, FightScreen)
    assert HUMAN in [seat.player for seat in driver.screen.setup.seats]
    assert driver.screen.session.match.rng.seed != dice_for(watched.seed).seed
    assert path.exists()


def test_a_run_that_is_taken_over_has_come_through_the_same_gates(tables):
    recorded(tables, mode="trince", players=1, house=["spectacle"])
    driver = watching(tables)
    driver.screen.seek(len(driver.screen.all) // 3)
    driver.frames()
    driver.click("take")
    assert isinstance(driver.screen, FightScreen)
    assert run_of(driver.screen.session.match.world).cleared > 0


def test_a_replay_plays_to_its_headline_by_keys_and_then_rests(tables):
    (replay,) = replays.read(recorded(tables))
    driver = watching(tables)
    driver.press(pygame.K_4, pygame.K_3)
    assert "Speed ×1.8" in driver.words
    driver.until(lambda: not driver.screen.moving)
    assert replay.headline in driver.words
    driver.click("take")
    assert "decided by then" in driver.words
    driver.press(pygame.K_SPACE)
    assert driver.screen.playing
    assert replay.headline not in " ".join(e.words for e in driver.screen.playback.log.entries)


def test_a_finished_fight_leaves_a_replay_and_no_save(tables):
    driver = hot_seat(tables)
    driver.click("end")
    fight = driver.screen
    left_to_veterans(fight.session)
    fight.catch_up()
    driver.until(lambda: driver.screen is not fight)
    driver.app.close()
    (path,) = replays.in_groups("recent")
    replays.read(path)[0].verify()
    assert summaries() == []


def test_verify_fails_on_a_different_die_answer_event_or_scene(tables):
    def load_the_die(data):
        first = data["fights"][0]["answers"][0][1]
        first[0][0] = first[0][0] % 6 + 1

    changes = {
        "differs from the rules": load_the_die,
        "answer 2 is": lambda data: data["fights"][0]["answers"].insert(1, ["pick", ["x", None]]),
        "at event": lambda data: data["fights"][0]["beats"].pop(),
        "at the scene after event 1": lambda data: data["tables"]["ott/fight"].update(move=8),
    }
    for why, change in changes.items():
        with pytest.raises(StorageError, match=why):
            edited(recorded(tables), change).verify()


def test_verify_passes_over_fields_that_are_newer_than_the_file_and_no_others(tables):
    def figures(data):
        pieces = data["fights"][0]["pieces"]
        return [piece for piece in pieces if isinstance(piece, dict) and "outfit" in piece]

    def age(data):
        for beat in data["fights"][0]["beats"]:
            del beat["scene"][1]["active"]
        for figure in figures(data):
            del figure["charts"], figure["outfit"]["right_hand"]
            figure["stats"] = [stat[:2] for stat in figure["stats"]]

    def lose_a_stat(data):
        figures(data)[0]["stats"].pop()

    path = recorded(tables)
    edited(path, age).verify()
    with pytest.raises(StorageError, match="the scene after event 1"):
        edited(path, lose_a_stat).verify()


@pytest.mark.parametrize(
    ("place", "value", "why"),
    [
        ("headline", "Nobody is champion", "false headline"),
        ("setup.seed", 1, "false seed"),
        ("setup.seats.0.name", "Impostor", "false set-up"),
        ("setup.seats.0.side", 5, "false set-up"),
        ("setup.seats.0.look.skin", 3, "false set-up"),
        ("setup.seats.0.spec.ids", ["trident"], "false set-up"),
        ("setup.arena", "iron_gates", "differs from the rules"),
        ("setup.mode", "chess", "does not understand"),
    ],
)
def test_verify_fails_on_a_false_header(tables, place, value, why):
    def falsify(data):
        *steps, last = place.split(".")
        inner = data["fights"][0]
        for step in steps:
            inner = inner[int(step) if step.isdigit() else step]
        inner[last] = value

    with pytest.raises(StorageError, match=why):
        edited(recorded(tables), falsify).verify()


def test_a_fight_with_other_dice_than_its_seeds_still_verifies(tables):
    origin, answers = recording(tables)
    origin.rules = MODES["ott"].rules(tables, replace(origin.rules.setup, seed=99))
    replays.keep("recent", "taken-over", tables, Recording(origin, answers))
    (replay,) = replays.read(replays.find("taken-over"))
    replay.verify()
    assert replay.setup.seed == 99


@pytest.mark.parametrize("value", [0, -1, 1e9, float("nan"), "inf"])
@pytest.mark.parametrize("field", ["width", "depth", "radius"])
def test_an_impossible_size_is_refused_by_name_whether_watched_or_verified(tables, field, value):
    replay = edited(recorded(tables), lambda data: set_every(data["fights"], field, value))
    for use in (replay.beats, replay.verify):
        with pytest.raises(StorageError, match=f"{field} must be from"):
            use()


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("sides", 0),
        ("count", 10**9),
        ("seat", 99),
        ("who", 999),
        ("gates", []),
        ("entity", 0),
        ("wounds", [0, 0]),
        ("at", [1e300, 0]),
    ],
)
def test_other_impossible_values_are_refused_before_they_are_watched(tables, field, value):
    def spoil(data):
        set_every([data["fights"][0][part] for part in ("beats", "pieces")], field, value)

    with pytest.raises(StorageError, match=r"impossible value|does not understand"):
        edited(recorded(tables), spoil).beats()


def test_a_replay_is_watched_after_the_rules_have_changed_but_not_taken_over(tables):
    def age(data):
        data["tables"]["ott/fight"]["entry"] = "unreadable"
        for beat in data["fights"][0]["beats"]:
            beat["event"][0] = beat["event"][0].replace("Walked", "Strolled")

    before = replays.read(recorded(tables))[0].beats()
    after = edited(recorded(tables), age).beats()
    assert [beat.scene for beat in after] == [beat.scene for beat in before]
    assert any(isinstance(beat.event, Announced) and "moves" in beat.event.words for beat in after)
    driver = watching(tables)
    driver.click("death", "back", "take")
    assert isinstance(driver.screen, ReplayScreen)
    assert "cannot be staged" in driver.words


def test_the_last_hundred_are_kept_with_the_pinned_and_the_careers(tables):
    fight, content = recording(tables), recorded(tables, "0").read_bytes()
    replays.keep("careers", "linked", tables, fight)
    for number in range(replays.MOST_RECENT + 1):
        # The names run against the ages, as when an old save is finished today.
        path = replays.path_in("recent", str(number))
        path.write_bytes(content)
        os.utime(path, (1000 - number, 1000 - number))
    replays.toggle_pin(replays.find("100"))
    replays.keep("recent", "-newest", tables, fight)
    kept = [path.stem for path in replays.in_groups("recent")]
    assert kept == ["-newest", *map(str, range(99))]
    assert replays.find("100").exists()
    assert replays.find("linked").exists()


def test_the_list_pins_and_shows_a_damaged_replay_beside_the_rest(tables):
    path = recorded(tables, players=8)
    damaged = path.with_stem("damaged")
    damaged.write_bytes(path.read_bytes()[:99])
    os.utime(damaged, (0, 0))
    driver = Driver(tables)
    driver.click("Replays", ("pin", 0), ("watch", 1))
    assert [kept.stem for kept in replays.in_groups("pinned")] == [path.stem]
    assert "is champion" in driver.words
    assert "cut short" in driver.words
