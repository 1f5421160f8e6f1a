"""Who sits where, and what each of them is doing at a given moment."""

from collections.abc import Iterable
from math import tau
from random import Random

import numpy as np
import pygame

from game.ui.camera import Camera
from game.ui.scenery.bowl import Bowl
from game.ui.scenery.spectators import KINDS, PATRICIANS, POSES, spectators
from game.ui.scenery.stands import Seat

_ATTENDANCE = 0.93
_LEAP = 0.2  # inches
_GLANCING, _WAVING, _CHEERING, _LEAPING = range(1, len(POSES))


def _view(bowl: Bowl, seat: Seat, rng: Random) -> int:
    """Everyone faces the sand. The views are in the order that `spectators` draws them."""
    x, y = bowl.outward(seat.along)
    y += rng.uniform(-0.2, 0.2)
    if abs(y) > 0.66:
        return 0 if y < 0 else 2
    return 1 if x < 0 else 3


class Crowd:
    def __init__(self, bowl: Bowl, camera: Camera, seats: Iterable[Seat], scale: float) -> None:
        rng = Random(6)
        self._inch = camera.inch * scale
        sprites = spectators(self._inch)
        # Premultiplied blits take the fastest path, which matters with a thousand of them a frame.
        self._images = [sprite.image.premul_alpha() for sprite in sprites]
        self._anchors = np.array([sprite.anchor for sprite in sprites]).T
        taken = sorted((s for s in seats if rng.random() < _ATTENDANCE), key=lambda s: s.spot[1])
        first_poses = []
        for seat in taken:
            # The front row is the senators'.
            senator = rng.random() < (0.75 if seat.row == 1 else 0.08)
            kind = rng.randrange(PATRICIANS) if senator else rng.randrange(PATRICIANS, KINDS)
            first_poses.append((_view(bowl, seat, rng) * KINDS + kind) * len(POSES))
        self._first_poses = np.array(first_poses, int)
        chance = np.random.default_rng(6)
        spots = np.array([seat.spot for seat in taken]).reshape(-1, 2)
        spots += chance.uniform(-0.04, 0.04, spots.shape)
        self._xs, self._ys = (spots * camera.inch + camera.origin).T
        self._habits = chance.random((3, len(taken)))  # a phase, a pace and a reserve for each
        self._sizes = np.array([image.size for image in self._images]).T
        self.move(0, 0)

    def move(self, now: float, excitement: float) -> None:
        phase, pace, reserve = self._habits
        cycle = (now * (0.07 + 0.09 * pace) + phase) % 1
        beat = np.sin((now * (1.5 + 0.9 * pace) + phase * 7) * tau)
        # Each gets up at a different excitement, so the stands rise by degrees.
        roused = np.clip((excitement - 0.1 - 0.75 * reserve) / 0.15, 0, 1)
        self.is_roused = bool(roused.any())
        waving = (cycle < 0.035 + 0.3 * excitement) | (roused > 0)
        pose = np.where(cycle > 0.72, _GLANCING, 0)
        pose[waving] = _WAVING
        pose = np.where(roused > 0.4, np.where(beat > 0.2, _LEAPING, _CHEERING), pose)
        lift = np.maximum(beat, 0) * (roused * _LEAP + waving * 0.03)
        sway = np.sin(cycle * (3 * tau)) * 0.018
        self._chosen = chosen = self._first_poses + pose
        self._lefts = (self._xs + sway * self._inch - self._anchors[0][chosen]).astype(int)
        self._tops = (self._ys - lift * self._inch - self._anchors[1][chosen]).astype(int)
        self._rights = self._lefts + self._sizes[0][chosen]
        self._bottoms = self._tops + self._sizes[1][chosen]

    def draw(self, target: pygame.Surface, corner: tuple[int, int]) -> None:
        """Only those within the target's clip. It shows all from `corner` on."""
        clip = target.get_clip().move(corner)
        shown = (self._tops < clip.bottom) & (self._bottoms > clip.top)
        shown &= (self._lefts < clip.right) & (self._rights > clip.left)
        lefts, tops = self._lefts[shown] - corner[0], self._tops[shown] - corner[1]
        corners = zip(lefts.tolist(), tops.tolist(), strict=True)
        images = map(self._images.__getitem__, self._chosen[shown].tolist())
        target.fblits(zip(images, corners, strict=True), pygame.BLEND_PREMULTIPLIED)
