"""Every file that a released version wrote still opens, with nothing left out."""

from zipfile import ZipFile

import pytest

from game.bots.simulation.series import answers_of_bots
from game.careers.registry import GAMES
from game.engine.setup import Setup
from game.engine.snapshot import dump, dump_recording, load, load_recording
from game.engine.stored import stored_name
from game.storage import replays
from game.storage.kept_files import Kept
from game.storage.slots import CAREER, FIGHT, START, Slot
from game.storage.stored_tables import pack_tables
from game.ui.screens.saves import resume
from tests.storage.games import summaries
from tests.ui.driver import Driver
from tools.make_samples import FOLDER, KEPT, sample

ARCHIVES = sorted(FOLDER.glob("version-*.zip"), key=lambda path: (len(path.name), path.name))
UNRELEASED = {"ott_series", "warhammer_series"}  # the games that no archive holds yet


@pytest.fixture(params=ARCHIVES, ids=lambda path: path.stem)
def unpacked(request, home):
    with ZipFile(request.param) as archive:
        archive.extractall(home)
    return request.param


def assert_within(stored, understood, where=""):
    """Today's game may know more than the file holds, but never less."""
    if isinstance(stored, dict):
        for key, value in stored.items():
            assert key in understood, f"{where}.{key} is dropped"
            assert_within(value, understood[key], f"{where}.{key}")
    elif isinstance(stored, list) and all(isinstance(item, str) for item in stored):
        assert sorted(stored) == sorted(understood), where  # a set has no order
    elif isinstance(stored, list):
        assert len(stored) <= len(understood), where
        for value, twin in zip(stored, understood, strict=False):
            assert_within(value, twin, where)
    else:
        assert stored == understood, where


def test_every_save_opens_whole(tables, unpacked):
    saves = summaries()
    if unpacked == ARCHIVES[-1]:
        games = {save.game_id for save in saves}
        assert games == set(GAMES) - UNRELEASED, "see Changing a format, in docs/saves.md"
    assert_open_whole(Driver(tables), saves)


def test_a_sample_of_each_unreleased_game_can_be_made_and_opens_whole(tables):
    driver = Driver(tables)
    for game in sorted(UNRELEASED):
        sample(driver.app, GAMES[game])
    assert {save.game_id for save in summaries()} == UNRELEASED
    assert_open_whole(driver, summaries())


def assert_open_whole(driver, saves):
    for save in saves:
        slot = Slot(save.folder)
        start, (setup, carried) = slot.read(START), slot.start()
        assert_within(start["setup"], dump(setup))
        assert_within(start["tables"], pack_tables(carried, setup.mode))
        for data in map(slot.read, filter(slot.has, (CAREER, FIGHT))):
            own = load(data["setup"], Setup) if "setup" in data else setup
            rules = GAMES[own.mode].rules(carried, own)
            for recording in filter(None, (data["latest"], data["whole"])):
                assert_within(recording, dump_recording(load_recording(recording, rules)))
        slot.close()
        resume(driver.app, save)
        driver.frames(3)
        assert save.players.startswith("Ætius Ж")
        assert len(driver.app.screens) > 1
        driver.app.back(len(driver.app.screens) - 1)


def test_every_replay_is_watched_with_its_own_events_and_scenes(unpacked):
    paths = replays.in_groups("pinned")
    assert paths
    for path in paths:
        (stored,), (replay,) = replays.REPLAY.read(path)["fights"], replays.read(path)
        for was, beat in zip(stored["beats"], replay.beats(), strict=True):
            assert_within(was["event"], [stored_name(type(beat.event)), dump(beat.event)])
            name, places = was["scene"]
            assert name == stored_name(type(beat.scene))
        pieces = stored["pieces"]
        last = {
            field: [pieces[n] for n in place] if isinstance(place, list) else pieces[place]
            for field, place in places.items()
        }
        assert_within(last, dump(beat.scene))


def test_released_replays_verify_but_for_those_of_corrected_rules(unpacked):
    fights = [
        fight for path in replays.in_groups("pinned", "recent") for fight in replays.read(path)
    ]
    unchanged = [fight for fight in fights if fight.setup.mode != "trince"]
    assert {fight.setup.mode for fight in unchanged} == {"ott", "warhammer", "almurzani"}
    for fight in unchanged:
        fight.verify()


def test_every_save_plays_on_to_its_end_or_its_next_bout(unpacked, tables):
    driver = Driver(tables)
    for save in summaries():
        resume(driver.app, save)
        screen = driver.app.screen
        match = (screen.session if hasattr(screen, "session") else screen.run).match.clone()
        for _ in answers_of_bots(match):
            pass
        assert match.result or match.bout
        driver.app.back(len(driver.app.screens) - 1)


def test_every_kept_file_is_read_whole(unpacked, home):
    assert {path.stem for path in home.glob("*.json")} <= {form.kind for form in KEPT}
    for form, kind in KEPT.items():
        kept = Kept(form, kind)
        assert (kept.trouble, kept.value != kind()) == ("", True)
        assert_within(form.read(home / f"{form.kind}.json"), dump(kept.value))
