"""Marks, perils at work, and the slow motion of a kill by the arena."""

from collections import deque
from dataclasses import replace

import pygame
import pytest

from game.bots.simulation.series import Series, answers_of_bots
from game.engine.events import Fell
from game.engine.point import Point
from game.engine.recording import Recording
from game.engine.scene import Beat
from game.modes.common.spectacle.perils.events import PerilStruck
from game.modes.common.spectacle.perils.tables import PERILS, RULE
from game.modes.registry import MODES
from game.modes.starting import start
from game.storage import replays
from game.ui.camera import Camera
from game.ui.fight.playing.machines import machine_for
from game.ui.fight.playing.perils import hole_under
from game.ui.fight.playing.playback import Playback
from game.ui.fight.playing.stage import Stage
from game.ui.fight.sand import close_up
from game.ui.modes.registry import fight_screen
from game.ui.settings import Settings
from tests.spectacle.perils import Sand, ground, put_mark
from tests.ui.driver import Driver

LANE = ground((-1.7, 0), (1.7, 0), 0.65)
STRIKES = {
    "trapdoor": (ground((0, 0)), 6),
    "fire_vent": (ground((0, 0)), 1),
    "chariot": (ground((-9, 0), (9, 0), 0.65), 1),
    "swinging_log": (LANE, 6),
    "toppling_pillar": (LANE, 1),
    "cage": (ground((0, 0)),),
}


def playback_of(tables, peril, **settings):
    sand, cues = Sand(tables, (0.3, 0.1), (-6, 4), (6, 4)), []
    footprint, *faces = STRIKES[peril]
    put_mark(sand.world, peril, footprint, beast="lion" if peril == "cage" else "")
    stage = Stage(sand.scene, Settings(**settings), cues.append, [0])
    sand.end_turn(*faces)
    return Playback(deque(sand.beats), stage), cues


def frames(playback):
    stage = playback.stage
    for _ in range(400):
        playback.update(0.05)
        yield stage
        if playback.caught_up and not stage.machines:
            return
    raise AssertionError("it never ends")


@pytest.mark.parametrize("peril", STRIKES)
def test_each_peril_is_seen_and_heard_and_then_goes(tables, peril):
    playback, cues = playback_of(tables, peril)
    seen = {machine.art for stage in frames(playback) for machine in stage.machines}
    assert seen == {tables[PERILS][peril].art}
    assert tables[PERILS][peril].sound in cues


@pytest.mark.parametrize("peril", STRIKES)
def test_skipping_leaves_no_machine_and_no_slow_motion(tables, peril):
    playback, cues = playback_of(tables, peril)
    playback.skip(len(playback.beats))
    assert (playback.stage.machines, playback.stage.tempo, cues) == ([], 1, [])


@pytest.mark.parametrize(("peril", "hole"), [("trapdoor", Point(0, 0)), ("swinging_log", None)])
def test_only_a_trapdoors_victim_ends_in_a_hole(tables, peril, hole):
    *_, stage = frames(playback_of(tables, peril)[0])
    assert [hole_under(stage, figure) for figure in stage.scene.figures] == [hole, None, None]


def test_a_mods_picture_runs_its_lane():
    machine = machine_for("<svg/>", LANE)
    machine.go_on(9)
    assert [(shown.at.rounded(), shown.risen) for shown in machine.shown()] == [(LANE.end, 1)]


def slow_frames(playback):
    return sum(stage.tempo < 1 for stage in frames(playback))


def test_a_kill_by_the_arena_is_slow_as_the_settings_allow(tables):
    usual = slow_frames(playback_of(tables, "trapdoor")[0])
    assert usual > 30
    assert 0 < slow_frames(playback_of(tables, "trapdoor", speed=3)[0]) < usual / 2
    assert slow_frames(playback_of(tables, "trapdoor", reduced_motion=True)[0]) == 0


def test_a_kill_by_a_blow_is_not(tables):
    sand = Sand(tables, (0, 0), (1, 0))
    beats = deque([Beat(Fell(sand.b, sand.a, "is beheaded"), sand.scene)])
    assert slow_frames(Playback(beats, Stage(sand.scene, Settings(), [].append, [0]))) == 0


def test_slow_motion_closes_in_on_the_victim_and_can_be_skipped(tables):
    playback, _ = playback_of(tables, "trapdoor")
    stage = next(
        stage for stage in frames(playback) if stage.close_up and stage.close_up.depth == 1
    )
    camera, view = Camera((200, 200), (80, 110), 10), pygame.Surface((200, 200))
    pygame.draw.circle(view, "white", camera.pixel(Point(0.3, 0.1), 1), 4)
    close_up.draw(view, camera, stage.close_up)
    assert view.get_at((105, 100)).r > 200
    playback.skip()
    assert (stage.tempo, stage.close_up) == (1, None)


def test_a_marks_sign_gives_its_count_and_explains_itself(tables):
    sand, driver = Sand(tables, (0, 0), (1, 0)), Driver(tables)
    driver.app.push(fight_screen(driver.app, sand.world.rules))
    mark = put_mark(sand.world, "fire_vent", ground((3, 0)), turns=7)
    driver.screen.restage(deque(), sand.scene)
    driver.frames()
    driver.send(pygame.MOUSEMOTION, pos=driver.screen.view.outlines[mark].center)
    assert "Strikes after 7 turns" in driver.words
    assert "Caught on it" in driver.words


def test_a_replay_shows_the_marks_and_the_strikes(tables):
    setup = replace(
        Series("ott", tables, ("brute",) * 2, 1).setup(0), house_rules=frozenset({RULE})
    )
    match = start(MODES["ott"].rules(tables, setup))
    for _ in answers_of_bots(match):
        pass
    replays.keep("recent", "perils", tables, Recording(match.origin, match.record))
    driver = Driver(tables)
    driver.click("Replays", ("watch", 0))
    replays.read(replays.find("perils"))[0].verify()
    beats = driver.screen.all
    strike = next(n for n, beat in enumerate(beats) if isinstance(beat.event, PerilStruck))
    driver.app.settings.speed = 1
    driver.screen.seek(strike)
    assert driver.screen.stage.scene.marks
    driver.until(lambda: driver.screen.stage.machines, most=20)
