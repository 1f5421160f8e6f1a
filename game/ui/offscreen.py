"""The real screens, drawn with no window."""

import io
import os
import time
from collections.abc import Callable
from contextlib import closing
from itertools import count
from random import Random

import pygame

from game.bots.background_thinking import Thinker
from game.engine.events import RoundBegan
from game.engine.rules import Rules
from game.storage.mods import ModList
from game.storage.slots import Slot
from game.ui import theme
from game.ui.app import App
from game.ui.fight.running.autosave import Autosave
from game.ui.fight.screen import FightScreen
from game.ui.memory import brief_collections
from game.ui.modes.registry import fight_screen
from game.ui.widgets.painter import DESIGN_SIZE

_FRAMES_A_SECOND = 60
_FRAMES_ON_A_SPOT = 3


def _silent_app(thinker: Thinker) -> App:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    return App(ModList(()), thinker)


def _timed_frame(app: App, surface: pygame.Surface, events: list[pygame.Event]) -> float:
    """Milliseconds for all that the window does in a frame but show it, with the work ahead."""
    began = time.perf_counter()
    app.poll_files()
    app.frame(surface, events, 1 / _FRAMES_A_SECOND)
    app.use_spare_time(began)
    return 1000 * (time.perf_counter() - began)


def time_frames(fights: Callable[[int], Rules], seconds: float) -> tuple[list[float], list[float]]:
    """Milliseconds for each frame of bot games, watched and saved, and for some bare blits."""
    surface, blank = pygame.Surface(DESIGN_SIZE), pygame.Surface(DESIGN_SIZE)
    frames: list[float] = []
    blits, clock = [], pygame.Clock()
    with closing(_silent_app(Thinker())) as app, brief_collections():
        games, end = count(), time.perf_counter() + seconds
        while len(frames) < _FRAMES_A_SECOND or time.perf_counter() < end:
            if not app.screens or not isinstance(app.screen, FightScreen):
                app.quit()
                rules = fights(next(games))
                autosave = Autosave(app, app.tables, Slot.create(rules.setup, app.tables))
                app.push(fight_screen(app, rules, autosave))
                app.frame(surface, (), 1 / _FRAMES_A_SECOND)  # paints the arena, before play
                app.use_spare_time(0)  # and collects the last game
            frames.append(_timed_frame(app, surface, []))
            if len(frames) % 10 == 0:
                began = time.perf_counter()
                surface.blit(blank)
                blits.append(1000 * (time.perf_counter() - began))
            clock.tick(_FRAMES_A_SECOND)
    return frames, blits


def time_sweep(rules: Rules, seconds: float) -> list[float]:
    """Milliseconds for each frame as the pointer visits all that a person's first turn shows."""
    surface, clock = pygame.Surface(DESIGN_SIZE), pygame.Clock()
    frames: list[float] = []
    with closing(_silent_app(Thinker())) as app, brief_collections():
        app.push(fight := fight_screen(app, rules))
        while not fight.choice and not fight.session.match.result:
            fight.session.advance(1 / _FRAMES_A_SECOND)
            fight.catch_up()
            app.frame(surface, (), 1 / _FRAMES_A_SECOND)
        for _ in range(_FRAMES_ON_A_SPOT):
            app.frame(surface, (), 1 / _FRAMES_A_SECOND)
        spots = [spot.area.center for spot in app.gui.focus.hotspots]
        Random(0).shuffle(spots)  # so that a sweep that is cut short still meets every kind
        end = time.perf_counter() + seconds
        for spot in spots:
            events = [pygame.Event(pygame.MOUSEMOTION, pos=spot, rel=(1, 1), buttons=(0, 0, 0))]
            for _ in range(_FRAMES_ON_A_SPOT):
                frames.append(_timed_frame(app, surface, events))
                events = []
                clock.tick(_FRAMES_A_SECOND)
            if time.perf_counter() > end:
                break
    return frames


def skip_to_round(fight: FightScreen, round_: int) -> None:
    """To where the round begins, or to the end. The beats after that still wait."""
    session, playback = fight.session, fight.playback
    while session.beats or not session.match.result:
        if not session.beats:
            session.advance()
            continue
        event = session.beats[0].event
        playback.skip(1)
        if isinstance(event, RoundBegan) and event.round >= round_:
            break
    to_come = list(session.beats)
    session.beats.clear()
    fight.catch_up()
    session.beats.extend(to_come)


def screenshot(rules: Rules, round_: int, size: tuple[int, int]) -> bytes:
    """A PNG of a bot game as the round begins, or of its end."""
    fight = fight_screen(_silent_app(Thinker(apart=False)), rules)
    skip_to_round(fight, round_)
    fight.session.beats.clear()
    surface, gui = pygame.Surface(size), fight.app.gui
    frames = count()
    # The first builds the sand that the fight's marks are then painted on.
    while next(frames) < 2 or gui.painting_time.is_behind:
        gui.start_frame(surface, (), 0)
        with theme.wearing(fight.liveries, fight.sides):
            fight.draw(gui)
        fight.view.paint_marks(len(fight.stage.marks))
    picture = io.BytesIO()
    pygame.image.save(surface, picture, "shot.png")
    return picture.getvalue()
