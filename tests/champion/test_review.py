"""Looking back on a fight, in numbers and in the window."""

import re
from dataclasses import replace

import pygame
import pytest

from game.bots.champion import review as reviewing
from game.bots.champion.review import DiceTally, review
from game.bots.common.judge import Judge
from game.bots.simulation.series import Series, answers_of_bots
from game.engine.body import Fighter
from game.engine.events import Fell, FightEnded, ItemTaken, LimbLost, Rolled, Struck
from game.engine.recording import Recording
from game.modes.registry import MODES
from game.modes.starting import start
from game.ui.fight.dialogs.results import ResultsScreen
from game.ui.fight.dialogs.review import ReviewScreen
from game.ui.fight.replay import ReplayScreen
from tests.ui.driver import Driver


def rules_of(tables, mode, seats):
    setup = Series(mode, tables, ("veteran",) * seats, 2).setup(0)
    named = tuple(
        replace(seat, name=f"{'Mnemonic Wanderer of Ur'}{n}") for n, seat in enumerate(setup.seats)
    )
    return MODES[mode].rules(tables, replace(setup, seats=named))


def fought(rules):
    events = []
    match = start(rules, lambda event, world: events.append(event))
    for _ in answers_of_bots(match):
        pass
    return match, events, review(Recording(match.origin, match.record))


@pytest.mark.parametrize("mode", MODES)
def test_the_chances_end_at_the_result_and_every_open_die_is_counted(tables, mode):
    match, events, found = fought(rules_of(tables, mode, MODES[mode].seats[0]))
    assert found.moments[-1].events == len(events)
    assert found.moments[-1].chances == tuple(
        float(seats[0] in match.result.winners) for seats in found.sides
    )
    assert all(0 <= chance <= 1 for moment in found.moments for chance in moment.chances)
    assert 0 < found.moments[0].chances[0] < 1
    fighter = next(entity for entity, about in match.world[Fighter].items() if about.seat == 0)
    faces = [
        face
        for event in events
        if isinstance(event, Rolled) and event.faces
        for cast, thrown in zip(event.casts, event.faces, strict=True)
        if cast.by == fighter
        for face in thrown
    ]
    assert found.fortunes[0][:2] == (len(faces), sum(faces))


def test_with_no_judge_the_chances_come_from_playing_on(tables, monkeypatch):
    monkeypatch.setattr(reviewing, "judge_of", lambda mode: Judge())
    monkeypatch.setattr(reviewing, "_EFFORT", 30_000)
    match, _, found = fought(rules_of(tables, "ott", 2))
    assert len({moment.chances for moment in found.moments}) > 2
    assert found.moments[-1].chances[match.result.winners[0]] == 1


def test_luck_is_measured_against_the_average_of_each_die():
    fortune = DiceTally().after(6, 6).after(1, 6).after(10, 10)
    assert fortune[:3] == (3, 17, 12.5)
    assert fortune.percentile == pytest.approx(0.885, abs=0.001)


def test_a_turning_point_opens_the_replay_just_before_it_by_keyboard(tables):
    driver = Driver(tables, rules_of(tables, "ott", 8))
    driver.until(lambda: "rush" in driver.hotspots)
    driver.click("rush")
    driver.until(lambda: isinstance(driver.screen, ResultsScreen))
    driver.frames()
    driver.tab_to("How it went")
    driver.press(pygame.K_RETURN)
    screen = driver.screen
    assert isinstance(screen, ReviewScreen)
    assert "an estimate" in driver.words
    assert not driver.cut_or_overlapping_text()
    point = screen.review.turning_points[0]
    driver.tab_to(("turning point", 1))
    driver.press(pygame.K_RETURN)
    assert isinstance(driver.screen, ReplayScreen)
    ahead = driver.screen.all[point.before.events : point.after.events]
    assert point.after.words in [event.line(scene.names.get) for event, scene in ahead]
    assert point.before.events <= driver.screen._fed < point.after.events + 12
    driver.press(pygame.K_ESCAPE)
    assert driver.screen is screen


@pytest.mark.parametrize(
    ("mode", "seats", "seed"),
    [("ott", 4, 1), ("ott", 2, 2), ("warhammer", 2, 1), ("warhammer", 3, 2), ("almurzani", 2, 1)],
)
def test_no_turning_point_falls_on_a_miss_or_on_no_effect(tables, mode, seats, seed):
    setup = Series(mode, tables, ("veteran",) * seats, seed).setup(0)
    _, events, found = fought(MODES[mode].rules(tables, setup))
    assert found.turning_points
    for before, after, _ in found.turning_points:
        assert any(map(takes_effect, events[before.events : after.events]))
        assert not re.search(r"No effect|Miss|Stalemate|\(needs| moves | attacks ", after.words)


def takes_effect(event):
    if isinstance(event, Struck):
        return event.outcome in ("lands", "barges")
    return isinstance(event, Fell | LimbLost | ItemTaken | FightEnded)
