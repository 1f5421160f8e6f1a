"""The lion, the boar and the bear."""

import numpy as np
from numpy.random import Generator

from tools.sounds.synthesis import RATE, Wave, contour, echo, hiss, mix, phase
from tools.sounds.voices import Formants, voice


def snarl(rng: Generator, pitch: Wave, vowel: Formants, rattle: float) -> Wave:
    """A hoarse voice, with the octave below it, that flutters `rattle` times a second."""
    seconds = len(pitch) / RATE
    throat = voice(rng, pitch, vowel, 0.8) + 0.6 * voice(rng, pitch / 2, (240, 480, 1300), 0.5)
    flutter = 1 + 0.6 * np.sin(phase(rattle * (1 + 0.2 * hiss(rng, seconds, 2, 9))))
    return np.tanh(0.6 * throat * flutter)


def lion(rng: Generator) -> Wave:
    """One long roar as the jaws open and close, and a grunt after it."""
    pitch, jaws = contour(1.15, 110, 190, 225, 205, 150, 95), contour(1.15, 0, 0.9, 1, 0.7, 0.2, 0)
    wide, narrow = snarl(rng, pitch, (720, 1180, 2400), 44), snarl(rng, pitch, (360, 700, 1800), 32)
    roar = (wide * jaws + narrow * (1 - jaws)) * contour(1.15, 0, 0.7, 1, 1, 0.85, 0.5, 0)
    grunt = snarl(rng, contour(0.28, 140, 85), (380, 720, 1700), 30) * contour(0.28, 0, 1, 0.5, 0)
    return echo(rng, mix((0, roar), (1.22, 0.55 * grunt)), 0.45, 0.35)


def boar(rng: Generator) -> Wave:
    """Two snorts and a squeal."""
    snorts = [
        (start, snarl(rng, contour(0.12, 130, 90), (420, 1300, 2400), 55) * contour(0.12, 0, 1, 0))
        for start in (0, 0.16)
    ]
    pitch = contour(0.6, 520, 1050, 1240, 1130, 1200, 940, 560) * (
        1 + 0.02 * hiss(rng, 0.6, 20, 90)
    )
    squeal = np.tanh(voice(rng, pitch, (1150, 2300, 3400), 0.25))
    squeal *= (1 + 0.35 * np.sin(phase(contour(0.6, 90, 60)))) * contour(0.6, 0, 0.9, 1, 1, 0.6, 0)
    return echo(rng, mix(*snorts, (0.32, 0.8 * squeal)), 0.3, 0.25)


def bear(rng: Generator) -> Wave:
    """A huff, and a slow growl from deep in the chest."""
    huff = hiss(rng, 0.2, 180, 900) * contour(0.2, 0, 0.4, 0.15, 0)
    growl = snarl(rng, contour(1.1, 58, 72, 70, 88, 76, 50), (340, 640, 1500), 19)
    growl *= contour(1.1, 0, 0.7, 0.65, 1, 0.9, 0.5, 0)
    return echo(rng, mix((0, huff), (0.18, growl)), 0.35, 0.25)
