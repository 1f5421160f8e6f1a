"""The time of day, as one picture that the whole view is multiplied by."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pygame

from game.ui.camera import Camera
from game.ui.scenery.bowl import WALL_HEIGHT, Bowl, Field
from game.ui.scenery.canvas import Colour, Spot

_COARSE = 6  # pixels to each sample of the light
_TORCHLIGHT = np.array((150, 92, 22), np.float32)
_TORCH_REACH = 1.7


class Mood(NamedTuple):
    sunward: Colour  # the light on the sand at the upper left
    leeward: Colour  # and at the lower right
    stands: Colour
    shadow: Colour  # RGBA
    cast: Spot  # where the shadow of something an inch tall ends
    torches: float = 0.0


MOODS = {
    "noon": Mood((255, 255, 255), (255, 250, 240), (232, 220, 206), (74, 40, 36, 92), (0.52, 0.32)),
    "dawn": Mood(
        (255, 238, 232), (232, 226, 255), (196, 186, 226), (58, 46, 104, 88), (0.95, 0.34)
    ),
    "dusk": Mood(
        (255, 226, 176), (250, 192, 170), (196, 134, 134), (84, 26, 62, 100), (1.1, 0.46), 0.45
    ),
    "night": Mood(
        (196, 204, 244), (178, 184, 228), (76, 88, 148), (20, 22, 62, 78), (0.42, 0.28), 1.0
    ),
}


def grid(camera: Camera, area: pygame.Rect, step: int = 1) -> tuple[Field, Field]:
    """The middles of an area's pixels in screen inches, as a column and a row."""
    xs = np.arange(area.left, area.right, step, dtype=np.float32) + step / 2 - camera.origin[0]
    ys = np.arange(area.top, area.bottom, step, dtype=np.float32) + step / 2 - camera.origin[1]
    return xs[:, None] / camera.inch, ys[None, :] / camera.inch


def ramp(values: Field, start: float, end: float) -> Field:
    """Eases from 0 at `start` to 1 at `end`."""
    share = np.clip((values - start) / (end - start), 0, 1)
    return (share * share * (3 - 2 * share)).astype(np.float32, copy=False)


def _blend(first: Colour | Field, second: Colour | Field, share: Field) -> Field:
    start = np.asarray(first, np.float32)
    return start + (np.asarray(second, np.float32) - start) * share[..., None]


def paint_light(bowl: Bowl, camera: Camera, mood: Mood, torches: Sequence[Spot]) -> pygame.Surface:
    xs, ys = grid(camera, pygame.Rect((0, 0), camera.size), _COARSE)
    across, down = xs / np.abs(xs).max(), ys / np.abs(ys).max()
    slant = ramp(across * 0.6 + down * 0.4, -0.7, 0.7)
    beyond = bowl.beyond(xs, ys, (0, WALL_HEIGHT))
    # The stands on the sun's side are in their own shade.
    stands = np.asarray(mood.stands, np.float32) * (0.88 + 0.16 * slant[..., None])
    outer = ramp(beyond, -0.6 - 2.4 * mood.torches, 0.9)
    light = _blend(_blend(mood.sunward, mood.leeward, slant), stands, outer)
    for x, y in torches:
        glow = 1 / (1 + ((xs - x) ** 2 + (ys - y) ** 2) / _TORCH_REACH**2) ** 2
        light += glow[..., None] * (_TORCHLIGHT * mood.torches)
    vignette = ramp(np.hypot(across, down), 0.62, 1.5) * ramp(beyond, -1.5, 2.0)
    light = _blend(np.minimum(light, 255), (52, 36, 40), vignette * 0.92)
    coarse = pygame.Surface(light.shape[:2], 0, 32)
    pygame.surfarray.blit_array(coarse, light.astype(np.uint8))
    return pygame.transform.smoothscale(coarse, camera.size)
