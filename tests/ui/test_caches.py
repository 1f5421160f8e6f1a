"""What is kept from one frame to the next, or painted ahead, changes nothing that is seen."""

import pickle
import weakref
from functools import partial
from math import inf

import pygame
import pytest

from game.bots import background_thinking
from game.bots.background_thinking import Thinker
from game.bots.simulation.series import Series
from game.engine.appearance import Ground
from game.engine.events import Fell
from game.modes.registry import MODES
from game.ui import theme
from game.ui.art import figures, paint
from game.ui.camera import Camera
from game.ui.fight.running.session import Session
from game.ui.fight.sand import ahead, amphitheatres
from game.ui.modes.registry import fight_screen
from game.ui.widgets import painting_time
from tests.ui.driver import Driver


def watching(tables, mode, spectacle=True, **options):
    house_rules = frozenset(MODES[mode].house_rules(tables) if spectacle else ())
    players = ("veteran",) * MODES[mode].seats[0]
    series = Series(mode, tables, players, 3, house_rules=house_rules)
    return Driver(tables, series.rules(0), **options)


def redrawn(driver):
    gui, screen = driver.app.gui, driver.screen
    gui.start_frame(driver.surface, (), 0)
    with theme.wearing(screen.liveries, screen.sides):
        screen.draw(gui)
    gui.end_frame()
    return gui.written, gui.focus.hotspots, pygame.image.tobytes(driver.surface, "RGBX")


@pytest.mark.parametrize("mode", ["ott", "trince"])
def test_a_cached_part_is_as_it_would_be_drawn_afresh(tables, mode):
    driver = watching(tables, mode, size=(640, 360), painted=True)
    driver.app.settings.reduced_motion = True
    driver.frames()
    for _ in range(12):  # until every section of the crowd has come to rest
        redrawn(driver)
    for _ in range(25):
        driver.frames(2)
        if not hasattr(driver.screen, "view"):
            break
        redrawn(driver)  # terrain's shadows and the plates settle a frame late
        while driver.app.gui.painting_time.is_behind:
            redrawn(driver)
        cached = redrawn(driver)
        assert {"sheet", "roster", "log"} <= driver.app.gui.drawn.keys()
        driver.app.gui.drawn.clear()
        assert redrawn(driver) == cached


def test_a_cached_part_still_answers_the_pointer(tables):
    driver = watching(tables, "ott")
    driver.app.settings.speed = 0.01
    figure = driver.screen.stage.scene.figures[0]
    spot = driver.hotspots["stat", figure.stats[0].label].area.center
    help_ = " ".join(figure.stats[0].help.split()[:3])
    for pointer, shown in ((spot, True), ((900, 20), False), (spot, True)):
        pixel = pygame.Vector2(pointer) * driver.app.gui.unit
        driver.send(pygame.MOUSEMOTION, pos=pixel, rel=(1, 1), buttons=(0, 0, 0))
        assert (help_ in driver.words) == shown


def test_a_fall_is_painted_before_it_is_shown(tables):
    driver = watching(tables, "ott", spectacle=False, size=(640, 360), painted=True)
    fight = driver.screen
    while not (fight.session.beats and isinstance(fight.session.beats[0].event, Fell)):
        fight.playback.skip(1)
        fight.session.advance()
    figures.miniature.cache_clear()
    driver.app.work_ahead(inf)
    painted = figures.miniature.cache_info().misses
    fight.playback.skip(1)
    redrawn(driver)
    assert any(figure.posture == "dead" for figure in fight.stage.scene.figures)
    assert figures.miniature.cache_info().misses == painted > 0


def test_nothing_is_painted_ahead_for_an_arena_that_has_no_size_yet(tables, monkeypatch):
    driver, sizes = watching(tables, "ott", size=(640, 360), painted=True), set()
    monkeypatch.setattr(ahead, "miniature", lambda figure, inch, *rest: sizes.add(inch))
    driver.app.push(fight_screen(driver.app, driver.screen.rules))
    driver.app.work_ahead(inf)
    assert not sizes
    driver.frames()
    driver.app.work_ahead(inf)
    assert sizes == {driver.screen.view.figure_inch}


def test_a_figure_too_small_to_see_never_reaches_the_svg_reader(tables, monkeypatch):
    outfit = watching(tables, "ott").screen.stage.scene.figures[0].outfit
    monkeypatch.setattr(paint, "rasterise", lambda *drawing: pytest.fail("it may crash on this"))
    assert not figures.miniature(outfit, (200, 0, 0), 0.04).image.get_bounding_rect()


def test_a_zoomed_amphitheatre_is_kept_alone(monkeypatch):
    monkeypatch.setattr(amphitheatres, "Amphitheatre", lambda ground, camera: object())
    monkeypatch.setattr(amphitheatres, "_kept", {})
    ground = Ground("oval", 24, 17, ())
    title, fight, zoomed = (
        partial(amphitheatres.amphitheatre_for, ground, Camera.framing(ground, size))
        for size in ((1920, 1080), (1500, 1080), (2700, 1944))
    )
    first = title(), fight()
    assert (title(), fight()) == first
    assert zoomed() is zoomed()
    assert list(amphitheatres._kept.values()) == [zoomed()]


def test_the_worker_keeps_one_copy_of_the_tables_for_every_fight(tables):
    thinker, series = Thinker(), Series("ott", tables, ("veteran",) * 2, 1)
    sent = [pickle.dumps(thinker._pack(series.rules(game))) for game in range(2)]
    first, second = (background_thinking._unpack(pickle.loads(data)) for data in sent)
    assert first.tables is second.tables is not tables
    assert second.setup == series.setup(1)
    assert len(sent[1]) < len(sent[0]) / 2


def test_a_closed_fight_is_collected_before_the_next_frame(tables):
    driver = watching(tables, "ott")
    fight = weakref.ref(driver.screen)
    driver.app.back()
    driver.frames()
    driver.app.use_spare_time(0)
    assert fight() is None


def test_a_cached_button_still_answers_its_key(tables):
    driver = watching(tables, "ott")
    driver.app.settings.speed = 0.01
    driver.frames(2)
    assert "waiting" in driver.app.gui.drawn
    fight = driver.screen
    driver.press(pygame.K_1)
    driver.until(lambda: fight.session.match.result, most=100)


def test_one_slow_picture_is_painted_in_a_frame_and_the_others_follow(monkeypatch):
    clock, painted, time = [0.0], set(), painting_time.PaintingTime()
    monkeypatch.setattr(painting_time, "perf_counter", lambda: clock[0])

    def paint(picture):
        clock[0] += 0 if picture in painted else 0.004
        painted.add(picture)
        return picture

    def frame(first, second, ghost=None):
        time.next_frame()
        shown = [time.latest(1, partial(paint, first)), time.latest(2, partial(paint, second))]
        return [*shown, ghost and time.later(3, partial(paint, ghost)), time.is_behind]

    assert frame("a", "b") == ["a", "b", None, False]
    assert frame("A", "B", "C") == ["A", "b", None, True]
    assert frame("A", "B", "C") == ["A", "B", None, True]
    assert frame("A", "B", "C") == ["A", "B", "C", False]


@pytest.mark.parametrize("mode", MODES)
def test_a_scene_that_is_described_late_is_the_one_of_its_moment(tables, mode):
    house_rules = frozenset(MODES[mode].house_rules(tables))
    series = Series(mode, tables, ("veteran",) * MODES[mode].seats[0], 3, house_rules=house_rules)
    session, at_once = Session(series.rules(0), Thinker(apart=False)), []
    session.beats.clear()
    hear = session.match.listener
    session._listen(
        lambda event, world: (at_once.append(session.rules.public_scene(world)), hear(event, world))
    )
    while session.match.choice and len(at_once) < 40:
        session.answer(session.pick_at_once())
    assert at_once
    assert [beat.scene for beat in session.beats] == at_once


def test_the_replay_is_written_while_a_person_thinks(tables):
    driver = Driver(tables, Series("ott", tables, ("human", "veteran"), 3).rules(0))
    driver.until(lambda: driver.screen.choice)
    driver.app.work_ahead(inf)
    assert driver.screen.autosave._transcript.taken > 0
