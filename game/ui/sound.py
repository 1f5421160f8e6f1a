"""Plays the cues and the crowd in `assets/sounds/`, which `tools/make_sounds.py` synthesises."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from math import exp
from pathlib import Path
from time import monotonic
from typing import Literal

import pygame

from game.folders import ASSETS

Cue = Literal[
    "click", "refuse", "dice", "step", "swish", "steel", "shield", "thud", "slice", "chains",
    "slam", "horn", "drums", "cheer", "gasp", "boo", "fanfare", "pickup", "fire", "magic", "roar",
]  # fmt: skip

FOLDER = ASSETS / "sounds"
_LOOPS = ("murmur", "clamour")  # the crowd at rest and on its feet, each on a channel of its own
_CHANNELS = 24
_SWELL, _EBB = 0.25, 0.7  # seconds for the crowd to get most of the way to a new level
_ECHO = 0.04  # seconds within which the same cue again would only be louder
_INAUDIBLE = 1 / 128  # the mixer's smallest step of volume


@contextmanager
def _hushed() -> Iterator[None]:
    """With no sound card, ALSA itself prints a page of complaints on standard error."""
    if sys.platform != "linux":
        yield
        return
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
            yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


class Sound:
    """With no audio device, or without its files, it plays on in silence."""

    def __init__(self) -> None:
        self.volume = 1.0
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}
        self._played: dict[Cue, tuple[int, float]] = {}  # how often, and when last
        self._levels = [0.0] * len(_LOOPS)
        self._heard = monotonic()
        try:
            with _hushed():
                pygame.mixer.init()
        except pygame.error:
            return
        pygame.mixer.set_num_channels(_CHANNELS)
        pygame.mixer.set_reserved(len(_LOOPS))

    def _load(self, name: str) -> list[pygame.mixer.Sound]:
        """A cue that is heard often has several takes: `step.wav`, `step.2.wav` and so on."""
        if name not in self._takes:
            try:
                paths = sorted(FOLDER.glob(f"{name}.*"))
                self._takes[name] = [pygame.mixer.Sound(path) for path in paths]
            except (pygame.error, OSError):
                self._takes[name] = []
        return self._takes[name]

    def play(self, cue: Cue) -> None:
        if not pygame.mixer.get_init() or self.volume <= 0:
            return
        now = monotonic()
        count, last = self._played.get(cue, (0, now - 1))
        if now - last >= _ECHO and (takes := self._load(cue)):
            self._played[cue] = count + 1, now
            take = takes[count % len(takes)]
            take.set_volume(self.volume)
            take.play()

    def crowd(self, excitement: float | None) -> None:
        """Call each frame. The crowd swells with excitement from 0 to 1; None fades it out."""
        if not pygame.mixer.get_init():
            return
        now = monotonic()
        # A long gap between calls must not make the level jump.
        elapsed, self._heard = min(now - self._heard, 0.1), now
        pitch = min(max(excitement or 0.0, 0.0), 1.0)
        goals = (0.0, 0.0) if excitement is None else (0.55 + 0.25 * pitch, pitch**1.5)
        for index, goal in enumerate(goals):
            level = self._levels[index]
            level += (goal - level) * (1 - exp(-elapsed / (_SWELL if goal > level else _EBB)))
            self._levels[index] = level
            self._loop(index, level * self.volume)

    def _loop(self, index: int, volume: float) -> None:
        channel = pygame.mixer.Channel(index)
        if volume < _INAUDIBLE:
            channel.stop()
            return
        if not channel.get_busy() and (takes := self._load(_LOOPS[index])):
            # Playing resets a channel to full volume, so the level is kept on the sound instead.
            takes[0].set_volume(0)
            channel.play(takes[0], loops=-1)
        if playing := channel.get_sound():
            playing.set_volume(volume)
