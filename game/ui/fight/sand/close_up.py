"""Closes in on one spot of the finished picture, and darkens all round it."""

import numpy as np
import pygame

from game.ui import theme
from game.ui.camera import Camera
from game.ui.fight.playing.stage import CloseUp
from game.ui.picture_cache import picture_cache

_NEARER = 0.7  # how much larger the picture becomes
_SMOOTH_UP_TO = 1600  # pixels across; a larger picture is too slow to scale smoothly
_GRAIN = 48


def draw(view: pygame.Surface, camera: Camera, close_up: CloseUp) -> None:
    whole, zoom = view.get_rect(), 1 + _NEARER * close_up.depth
    spot = pygame.Vector2(camera.pixel(close_up.at, 1.0))
    centre = pygame.Vector2(whole.center).lerp(spot, min(1.0, close_up.depth * 1.5))
    part = whole.scale_by(1 / zoom).move_to(center=centre).clamp(whole)
    scale = pygame.transform.smoothscale if whole.w <= _SMOOTH_UP_TO else pygame.transform.scale
    scale(view.subsurface(part).copy(), whole.size, view)
    shade = _shade(whole.size)
    shade.set_alpha(round(255 * close_up.depth))
    view.blit(shade, (0, 0))


@picture_cache(maxsize=1)
def _shade(size: tuple[int, int]) -> pygame.Surface:
    small, across = pygame.Surface((_GRAIN, _GRAIN), pygame.SRCALPHA), np.linspace(-1, 1, _GRAIN)
    small.fill(theme.INK)
    away = np.hypot(across[:, None], across)
    pygame.surfarray.pixels_alpha(small)[:] = 225 * np.clip((away - 0.4) / 0.75, 0, 1) ** 1.3
    return pygame.transform.smoothscale(small, size)
