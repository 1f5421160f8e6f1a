"""An app that lays out every screen as usual, but leaves out the slowest pictures.

Painting the amphitheatre, the wall and the plates is most of the cost of a frame, and moves no
text or hotspot. `test_scenery.py`, `harena shot` and the real window's tests do paint them.
"""

from functools import lru_cache
from unittest.mock import patch

import pygame

from game.ui.app import App
from game.ui.fight.controls import interlude
from game.ui.fight.sand import arena
from game.ui.modes.trince.between import pictures
from game.ui.widgets import decor, shapes
from game.ui.workshop.arena import view

_NOTHING = pygame.Surface((1, 1), pygame.SRCALPHA)


def _nothing(*_):
    return _NOTHING


class _BlankAmphitheatre:
    def __init__(self, *_):
        self.picture = self.mark = self.rake = self.shade = _nothing


_STAND_INS = [
    patch.object(arena, "amphitheatre_for", lru_cache(maxsize=2)(_BlankAmphitheatre)),
    patch.object(view, "Amphitheatre", _BlankAmphitheatre),
    patch.object(decor, "_wall_with_panels", _nothing),
    patch.object(decor, "_alcove", _nothing),
    patch.object(pictures, "_card", _nothing),
    patch.object(interlude, "_blurred", _nothing),
    patch.object(shapes, "plate", _nothing),
]


class UnpaintedApp(App):
    def frame(self, surface, events, elapsed):
        surface.set_clip((0, 0, 0, 0))
        try:
            for stand_in in _STAND_INS:
                stand_in.start()
            super().frame(surface, events, elapsed)
        finally:
            for stand_in in _STAND_INS:
                stand_in.stop()
