"""The time of day, as one picture that the whole view is multiplied by."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pygame

from game.ui.camera import Camera
from game.ui.scenery.bowl import WALL_HEIGHT, Bowl, Field
from game.ui.scenery.canvas import Colour
from game.ui.sprite import Spot

_COARSE = 6  # pixels to each sample of the light
_TORCHLIGHT = np.array((150, 88, 4), np.float32)
_TORCH_REACH = 1.6


class Sky(NamedTuple):
    near_sun: Colour  # the light on the sand at the upper left
    far_from_sun: Colour  # and at the lower right
    stands: Colour
    shadow: Colour  # RGBA
    cast: Spot  # where the shadow of something an inch tall ends
    torches: float = 0.0


SKIES = {
    "noon": Sky((255, 255, 255), (255, 250, 242), (255, 246, 232), (84, 44, 36, 92), (0.52, 0.36)),
    "dawn": Sky((255, 244, 236), (238, 232, 255), (226, 218, 255), (66, 52, 98, 76), (0.8, 0.4)),
    "dusk": Sky(
        (255, 230, 194), (250, 204, 192), (222, 170, 170), (88, 30, 58, 92), (0.95, 0.5), 0.4
    ),
    "night": Sky(
        (226, 218, 232), (210, 202, 222), (98, 120, 190), (22, 24, 66, 72), (0.42, 0.3), 1.0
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
    return np.asarray(share * share * (3 - 2 * share))


def _blend(first: Colour | Field, second: Colour | Field, share: Field) -> Field:
    start = np.asarray(first, np.float32)
    return start + (np.asarray(second, np.float32) - start) * share[..., None]


def paint_light(bowl: Bowl, camera: Camera, sky: Sky, torches: Sequence[Spot]) -> pygame.Surface:
    xs, ys = grid(camera, pygame.Rect((0, 0), camera.size), _COARSE)
    across, down = xs / np.abs(xs).max(), ys / np.abs(ys).max()
    slant = ramp(across * 0.6 + down * 0.4, -0.7, 0.7)
    beyond = bowl.beyond(xs, ys, (0, WALL_HEIGHT))
    # The stands on the sun's side are in their own shade.
    stands = np.asarray(sky.stands, np.float32) * (0.88 + 0.16 * slant[..., None])
    outer = ramp(beyond, -0.6 - 4.5 * sky.torches, 1.2)
    light = _blend(_blend(sky.near_sun, sky.far_from_sun, slant), stands, outer)
    for x, y in torches:
        glow = 1 / (1 + ((xs - x) ** 2 + (ys - y) ** 2) / _TORCH_REACH**2) ** 2
        light += glow[..., None] * (_TORCHLIGHT * sky.torches)
    vignette = ramp(np.hypot(across, down), 0.7, 1.6) * ramp(beyond, -1.0, 2.4)
    light = _blend(np.minimum(light, 255), (52, 36, 40), vignette * 0.92)
    coarse = pygame.Surface(light.shape[:2], 0, 32)
    pygame.surfarray.blit_array(coarse, light.astype(np.uint8))
    return pygame.transform.smoothscale(coarse, camera.size)
