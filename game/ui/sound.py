"""Plays the cues, the crowd and the theme, which `tools/make_sounds.py` synthesises."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from math import exp
from pathlib import Path
from time import monotonic
from typing import Literal, get_args

import pygame

from game.folders import ASSETS

Cue = Literal[
    "click", "refuse", "dice", "step", "swish", "steel", "shield", "thud", "slice", "chains",
    "slam", "horn", "drums", "cheer", "gasp", "boo", "fanfare", "pickup", "fire", "magic", "roar",
    "lion", "boar", "bear", "whip", "trapdoor", "fire_vent", "chariot", "swinging_log", "topple",
    "warning", "favour", "sigh",
]  # fmt: skip

FOLDER = ASSETS / "sounds"
_LOOPS = ("murmur", "clamour")  # the crowd at rest and on its feet, each on a channel of its own
_THEME = "theme"
_VOICES: tuple[Cue, ...] = "cheer", "gasp", "boo", "sigh"  # these follow the crowd's volume
_CHANNELS = 24
_RATE, _BUFFER = 22050, 256  # the files' own rate, so that none need be resampled as it loads
_RISE, _FALL = 0.25, 0.7  # seconds for the crowd to get most of the way to a new level
_LEAST_GAP = 0.04  # seconds within which the same cue again would only be louder
_INAUDIBLE = 1 / 128  # the mixer's smallest step of volume


@contextmanager
def _silenced_stderr() -> Iterator[None]:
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
        self.volume = self.crowd_volume = 1.0
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}
        self._played: dict[Cue, tuple[int, float]] = {}  # how often, and when last
        self._levels = dict.fromkeys((*_LOOPS, _THEME), 0.0)
        self._updated = dict.fromkeys(self._levels, monotonic())
        try:
            with _silenced_stderr():
                pygame.mixer.init(_RATE, buffer=_BUFFER)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(_CHANNELS)
        pygame.mixer.set_reserved(len(self._levels))

    def _load(self, name: str) -> list[pygame.mixer.Sound]:
        """A cue that is heard often has several takes: `step.wav`, `step.2.wav` and so on."""
        if name not in self._takes:
            try:
                paths = sorted(FOLDER.glob(f"{name}.*"))
                self._takes[name] = [pygame.mixer.Sound(path) for path in paths]
            except (pygame.error, OSError):
                self._takes[name] = []
        return self._takes[name]

    def load_ahead(self) -> Iterator[object]:
        """Pauses after each cue."""
        return map(self._load, get_args(Cue) if pygame.mixer.get_init() else ())

    def play(self, cue: Cue) -> None:
        volume = self.crowd_volume if cue in _VOICES else self.volume
        if not pygame.mixer.get_init() or volume <= 0:
            return
        now = monotonic()
        count, last = self._played.get(cue, (0, now - 1))
        if now - last >= _LEAST_GAP and (takes := self._load(cue)):
            self._played[cue] = count + 1, now
            take = takes[count % len(takes)]
            take.set_volume(volume)
            take.play()

    def crowd(self, excitement: float | None) -> None:
        """Call each frame. The crowd swells with excitement from 0 to 1; None fades it out."""
        level = min(max(excitement or 0.0, 0.0), 1.0)
        goals = (0.0, 0.0) if excitement is None else (0.55 + 0.25 * level, level**1.5)
        for name, goal in zip(_LOOPS, goals, strict=True):
            self._loop(name, goal * self.crowd_volume)

    def music(self, volume: float) -> None:
        """Call each frame. The theme fades to this volume."""
        self._loop(_THEME, volume)

    def _loop(self, name: str, goal: float) -> None:
        if not pygame.mixer.get_init():
            return
        now, volume = monotonic(), self._levels[name]
        # A long gap between calls must not make the level jump.
        elapsed, self._updated[name] = min(now - self._updated[name], 0.1), now
        volume += (goal - volume) * (1 - exp(-elapsed / (_RISE if goal > volume else _FALL)))
        self._levels[name] = volume
        channel = pygame.mixer.Channel(list(self._levels).index(name))
        if volume < _INAUDIBLE:
            channel.stop()
            return
        if not channel.get_busy() and (takes := self._load(name)):
            # Playing resets a channel to full volume, so the level is kept on the sound instead.
            takes[0].set_volume(0)
            channel.play(takes[0], loops=-1)
        if playing := channel.get_sound():
            playing.set_volume(volume)
