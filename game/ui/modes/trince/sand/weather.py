"""Rain and hail, over the whole arena."""

from collections.abc import Collection
from functools import lru_cache
from random import Random

import pygame

from game.modes.trince.rows import Weather
from game.ui.camera import Camera
from game.ui.widgets.gui import Gui

_OVERCAST = 176, 190, 216
_RAIN, _HAIL, _HAIL_SHADE = (206, 222, 244), (250, 252, 255), (120, 140, 176)
_SLANT = 0.22

_scatter = Random(0)
_DROPS = [(_scatter.random(), _scatter.random(), _scatter.random()) for _ in range(230)]


@lru_cache(maxsize=1)
def _cloud(size: tuple[int, int]) -> pygame.Surface:
    cloud = pygame.Surface(size)
    cloud.fill(_OVERCAST)
    return cloud


def draw_shade(gui: Gui, camera: Camera, weather: Collection[Weather]) -> None:
    """Before the marks and the figures, which must be read as well as ever."""
    if weather:
        gui.surface.blit(_cloud(camera.size), (0, 0), special_flags=pygame.BLEND_RGB_MULT)


def draw(gui: Gui, camera: Camera, weather: Collection[Weather]) -> None:
    if not weather:
        return
    surface, (width, height), unit = gui.surface, camera.size, gui.unit
    for index, (across, down, phase) in enumerate(_DROPS):
        # Each drop falls on a spot of its own, splashes or bounces there, and starts again.
        hail = "hail" in weather and index % 2
        t = (gui.sway * (1.1 if hail else 1.7) + phase) % 1
        x, y = across * width, down * height
        up, after = max(0.0, 0.75 - t) * 520 * unit, max(0.0, t - 0.75) * 4
        if hail:
            spot = x + _SLANT * up - 14 * after * unit, y - up - 70 * after * (1 - after) * unit
            pygame.draw.aacircle(surface, _HAIL_SHADE, (spot[0] + unit, spot[1] + unit), 4.5 * unit)
            pygame.draw.aacircle(surface, _HAIL, spot, 4 * unit)
        elif up:
            top = up + 34 * unit
            pygame.draw.aaline(
                surface, _RAIN, (x + _SLANT * up, y - up), (x + _SLANT * top, y - top)
            )
        else:
            ripple = pygame.FRect(0, 0, (6 + 16 * after) * unit, (3 + 7 * after) * unit)
            pygame.draw.ellipse(surface, _RAIN, ripple.move_to(center=(x, y)), 1)
