"""The crowd, and a monster."""

from math import pi, tau

import numpy as np
from numpy.random import Generator

from tools.sounds.synthesis import (
    RATE,
    Wave,
    burst,
    contour,
    echo,
    filtered,
    hiss,
    looped,
    mix,
    phase,
)

Formants = tuple[float, float, float]

AH, EH, EE = (760, 1200, 2600), (540, 1800, 2550), (320, 2200, 2950)
OH, OO = (500, 860, 2500), (320, 720, 2300)


def voice(rng: Generator, pitch: Wave, vowel: Formants, breath: float) -> Wave:
    """A buzz through the resonances of a mouth."""
    tremor = contour(len(pitch) / RATE, *rng.normal(1, 0.012, len(pitch) // 400 + 2))
    buzz = phase(pitch * tremor) % tau / pi - 1 + breath * rng.standard_normal(len(pitch))
    peaks = np.array(vowel)[:, None] * rng.uniform(0.9, 1.18)
    widths, gains = np.array([[90], [130], [200]]), np.array([[1], [0.9], [0.45]])
    return filtered(buzz, lambda f: (gains / (1 + ((f - peaks) / widths) ** 2)).sum(axis=0))


def nearness(rng: Generator) -> float:
    """A few voices must stand out, or a crowd blurs into plain noise."""
    return 0.3 + 1.7 * rng.random() ** 7


def throat(rng: Generator) -> float:
    return rng.uniform(95, 150) if rng.random() < 0.6 else rng.uniform(180, 260)


def shout(rng: Generator, seconds: float, effort: float, vowel: Formants, breath: float) -> Wave:
    pitch = throat(rng) * effort * contour(seconds, 0.8, 1.04, rng.uniform(0.95, 1.1), 0.97, 0.76)
    swell = contour(seconds, 0, 0.9, 1, 0.9, 0.75, 0.55, 0.3, 0.12, 0)
    return voice(rng, pitch, vowel, breath) * swell * nearness(rng)


def whistle(rng: Generator) -> Wave:
    pitch = rng.uniform(1900, 2700) * contour(0.6, 0.7, 1, 1.04, 1.02, 0.8)
    return np.sin(phase(pitch)) * contour(0.6, 0, 1, 1, 0.6, 0)


def clap(rng: Generator) -> Wave:
    return burst(rng, 0.04, rng.uniform(700, 1500), 3000) * rng.uniform(0.3, 2.2)


def murmur(rng: Generator) -> Wave:
    syllables = []
    for _ in range(44):
        pitch, near = throat(rng), nearness(rng)
        for start in rng.uniform(0, 9, 7):
            for _ in range(rng.integers(2, 7)):
                length = rng.integers(5, 14) / 50
                tune = pitch * contour(length, *rng.uniform(0.88, 1.18, 2))
                said = voice(rng, tune, (AH, EH, EE, OH, OO)[rng.integers(5)], 0.25)
                syllables.append((start, said * contour(length, 0, 1, 0.8, 0) * near))
                start += length
    babble = looped(echo(rng, mix(*syllables), 1.2, 1.3), 9)
    return filtered(babble, lambda f: 1 / np.hypot(1, f / 1700)) + 0.25 * hiss(rng, 9, 110, 500)


def clamour(rng: Generator) -> Wave:
    parts = [
        (start, shout(rng, rng.integers(7, 20) / 10, 1.9, (AH, AH, EH, OH)[rng.integers(4)], 0.4))
        for start in np.linspace(0, 7, 300, endpoint=False)
    ]
    parts += [(start, clap(rng)) for start in rng.uniform(0, 7, 260)]
    return looped(echo(rng, mix(*parts), 1.2, 1.2), 7)


def chorus(
    rng: Generator, seconds: float, effort: float, vowels: list[Formants], breath: float
) -> Wave:
    lengths = rng.uniform(0.55, 1, 80) * seconds
    cries = (shout(rng, s, effort, vowels[rng.integers(len(vowels))], breath) for s in lengths)
    return mix(*((rng.uniform(0, 0.35) ** 2 * seconds, cry) for cry in cries))


def cheer(rng: Generator) -> Wave:
    claps = [(rng.triangular(0.2, 0.9, 2.7), clap(rng)) for _ in range(240)]
    whistles = [(start, 2 * whistle(rng)) for start in (0.35, 0.8, 1.3)]
    return echo(
        rng, mix((0, chorus(rng, 2.5, 2.1, [AH, AH, EH], 0.35)), *claps, *whistles), 0.9, 0.8
    )


def gasp(rng: Generator) -> Wave:
    intake, groan = chorus(rng, 0.36, 2.0, [AH, EH], 3.0), chorus(rng, 0.95, 1.5, [OH], 0.4)
    return echo(rng, mix((0, intake), (0.22, 0.8 * groan)), 0.7, 0.6)


def sigh(rng: Generator) -> Wave:
    """Relief: each voice slides down and runs out into breath."""
    voices = []
    for seconds in rng.uniform(0.9, 1.4, 50):
        pitch = throat(rng) * contour(seconds, 1.75, 1.7, 1.4, 1.15, 1, 0.9)
        voiced = voice(rng, pitch, AH, 0.4) * contour(seconds, 0, 1, 0.8, 0.4, 0.1, 0)
        breath = voice(rng, pitch, OH, 3) * contour(seconds, 0, 0.3, 0.4, 0.4, 0.25, 0)
        voices.append((rng.uniform(0, 0.2), (voiced + breath) * nearness(rng)))
    return echo(rng, mix(*voices), 0.5, 0.6)


def boo(rng: Generator) -> Wave:
    return echo(rng, chorus(rng, 1.9, 1.05, [OO], 0.12), 0.8, 0.7)


def roar(rng: Generator) -> Wave:
    pitch = contour(1.4, 62, 118, 126, 108, 88, 66, 48)
    opening = contour(1.4, 0, 1, 1, 0.7, 0.2, 0)
    growl = voice(rng, pitch, (560, 980, 2000), 0.7) * opening
    growl += voice(rng, pitch / 2, (260, 560, 1500), 0.5) * (1.2 - opening)
    flutter = 1 + 0.55 * np.sin(phase(contour(1.4, 24, 38, 30, 17)))
    swell = contour(1.4, 0, 0.8, 1, 1, 0.8, 0.55, 0.25, 0)
    return echo(rng, np.tanh(growl * flutter * 0.7) * swell, 0.6, 0.35)
