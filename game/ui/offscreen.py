"""The real screens, drawn with no window."""

import io
import os

import pygame

from game.bots.thinker import Thinker
from game.content.tables import Tables
from game.engine.events import RoundBegan
from game.engine.rules import Rules
from game.ui.app import App
from game.ui.fight.screen import FightScreen
from game.ui.modes.registry import PARTS


def silent_fight(tables: Tables, rules: Rules, thinker: Thinker) -> FightScreen:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    app = App(tables, thinker)
    fight = FightScreen(app, PARTS[rules.setup.mode], rules)
    app.push(fight)
    return fight


def screenshot(tables: Tables, rules: Rules, round_: int, size: tuple[int, int]) -> bytes:
    """A PNG of a bot game as the round begins, or of its end."""
    fight = silent_fight(tables, rules, Thinker(apart=False))
    session, director = fight.session, fight.director
    while session.beats or not session.match.result:
        if not session.beats:
            session.advance()
            continue
        event = session.beats[0].event
        director.skip(1)
        if isinstance(event, RoundBegan) and event.round >= round_:
            break
    fight.stage.flourishes.clear()
    fight.stage.shake = 0
    surface, gui = pygame.Surface(size), fight.app.gui
    for _ in range(2):  # the first builds the sand that the fight's marks are then painted on
        gui.start_frame(surface, (), 0)
        fight.draw(gui)
        fight.view.paint_marks(len(fight.stage.marks))
    picture = io.BytesIO()
    pygame.image.save(surface, picture, "shot.png")
    return picture.getvalue()
