"""Envelopes, noise, echoes and struck things."""

from collections.abc import Callable, Iterable
from math import tau

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Wave = NDArray[np.floating]

RATE = 22050


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def contour(seconds: float, *values: float) -> Wave:
    """Glides through evenly spaced values."""
    return np.asarray(np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values))


def struck(seconds: float, attack: float = 0.001) -> Wave:
    """An envelope that has all but died away by its end."""
    time = clock(seconds)
    decay = np.exp(-5 * time / seconds) * (1 - time / seconds) ** 0.5
    return np.asarray(np.minimum(time / attack, 1) * decay)


def phase(pitch: Wave) -> Wave:
    return np.cumsum(pitch) * tau / RATE


def filtered(sound: Wave, gain: Callable[[Wave], Wave]) -> Wave:
    """Filters round in a circle, so that a loop stays seamless, and scales to an RMS of 1."""
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE) + 1e-3
    result = np.fft.irfft(np.fft.rfft(sound) * gain(hertz), len(sound))
    return np.asarray(result / result.std())


def hiss(rng: Generator, seconds: float, low: float, high: float) -> Wave:
    white = rng.standard_normal(len(clock(seconds)))
    return filtered(white, lambda f: 1 / np.sqrt((1 + (low / f) ** 4) * (1 + (f / high) ** 4)))


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Each part starts at its own time."""
    total = np.zeros(max(round(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        total[round(start * RATE) :][: len(part)] += part
    return total


def echo(rng: Generator, sound: Wave, seconds: float, wet: float) -> Wave:
    """The ring of the stone bowl."""
    tail = hiss(rng, seconds, 150, 2600) * struck(seconds, 0.03)
    size = len(sound) + len(tail)
    ring = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(tail, size), size)
    return mix((0, sound), (0, ring * wet * np.linalg.norm(sound) / np.linalg.norm(ring)))


def burst(rng: Generator, seconds: float, low: float, high: float, attack: float = 0.001) -> Wave:
    return hiss(rng, seconds, low, high) * struck(seconds, attack)


def ring(rng: Generator, pitch: float, ratios: Iterable[float], seconds: float) -> Wave:
    """A struck object. Its higher modes die first, and each beats against a close twin."""
    modes = []
    for ratio in ratios:
        hertz, life = pitch * ratio * rng.uniform(0.99, 1.01), seconds / ratio**0.45
        if hertz < RATE * 0.45:
            tone = np.sin(tau * hertz * clock(life)) + 0.5 * np.sin(
                tau * hertz * 1.004 * clock(life)
            )
            modes.append((0.0, tone * struck(life) * rng.uniform(0.5, 1) / ratio**0.4))
    return mix(*modes)


def thump(pitch: float, seconds: float) -> Wave:
    # Overdriven, so that small speakers have harmonics to play.
    falling = pitch * (1 + 1.2 * np.exp(-clock(seconds) / 0.02))
    return np.tanh(2.2 * np.sin(phase(falling)) * struck(seconds))


def knock(rng: Generator, pitch: float, seconds: float) -> Wave:
    wood = ring(rng, pitch, (1, 1.58, 2.31, 3.4), seconds)
    return mix((0, wood), (0, 0.5 * burst(rng, 0.014, pitch, 6000)))


def clink(rng: Generator, pitch: float, seconds: float) -> Wave:
    metal = ring(rng, pitch, (1, 1.47, 2.09, 2.76, 3.53, 4.41, 5.4, 6.8), seconds)
    return mix((0, metal), (0, 1.2 * burst(rng, 0.025, 1500, 8000)))


def looped(sound: Wave, seconds: float) -> Wave:
    """Whatever overhangs the end is laid over the start."""
    size = round(seconds * RATE)
    return np.asarray(np.pad(sound, (0, -len(sound) % size)).reshape(-1, size).sum(axis=0))
