"""Horns, drums and the theme."""

from math import pi, tau

import numpy as np
from numpy.random import Generator

from tools.sounds.synthesis import (
    Wave,
    burst,
    clock,
    echo,
    looped,
    mix,
    phase,
    ring,
    struck,
    thump,
)

# The theme is a march in D Dorian. A note is semitones above D, a colon, and beats.
_BEAT, _D = 0.625, 146.83
_MELODY = (
    "0:1.5 0:.5 7:2 | 5:.5 7:.5 9:1 7:2 | 10:1.5 9:.5 7:1 5:1 | 7:3 | "
    "0:1.5 0:.5 7:2 | 5:.5 7:.5 10:1 12:2 | 10:1 7:.5 5:.5 3:1 2:1 | 0:3 | "
    "12:1.5 12:.5 14:1 15:1 | 14:1.5 12:.5 10:2 | 9:1 10:.5 9:.5 7:1 5:1 | 7:3 | "
    "3:1.5 5:.5 7:1 10:1 | 9:1.5 7:.5 5:2 | 3:1 5:.5 3:.5 2:1 -2:1 | 0:3"
)
_MINOR, _MAJOR = (0, 7, 12, 15), (0, 7, 12, 16)
_CHORDS = (0, 5, -2, -5, 0, 3, -2, 0, 3, -2, 5, -5, 3, 5, -2, 0)  # each bar's root


def brass(pitch: float, seconds: float) -> Wave:
    """Lips scoop up to the note, and it brightens as it grows louder."""
    time = clock(seconds)
    force = np.minimum(time / 0.04, 1) * np.minimum((seconds - time) / 0.07, 1)
    force *= 0.8 + 0.2 * np.exp(-time / 0.1) + 0.12 * np.sin(pi * time / seconds)
    bend = 1 - 0.05 * np.exp(-time / 0.025) + 0.004 * np.sin(tau * 5.3 * time) * np.minimum(time, 1)
    orders = np.arange(1, int(7000 / pitch))[:, None]
    partials = np.sin(orders * phase(pitch * bend)) * np.exp(
        -orders * pitch / (250 + 1150 * force**2)
    )
    return np.asarray((partials / orders**0.35).sum(axis=0) * force)


def tune(root: float, *notes: tuple[float, float]) -> Wave:
    """A valveless horn's call, as pairs of a harmonic of the root and a length."""
    starts = np.cumsum([0, *(length for _, length in notes[:-1])])
    return mix(*((at, brass(root * n, s)) for at, (n, s) in zip(starts, notes, strict=True)))


def horn(rng: Generator) -> Wave:
    call = (2, 0.42), (3, 1.1)
    return echo(rng, mix((0, tune(87.3, *call)), (0.015, 0.6 * tune(87.6, *call))), 0.9, 0.5)


def drum(rng: Generator, pitch: float) -> Wave:
    skin = 0.3 * ring(rng, pitch * 1.6, (1, 1.34, 1.66, 1.83, 2.2), 0.4)
    return mix((0, thump(pitch, 0.5)), (0, skin), (0, 0.3 * burst(rng, 0.06, 300, 2200)))


def drums(rng: Generator) -> Wave:
    beats = (0, 72, 1), (0.36, 104, 0.55), (0.54, 104, 0.65), (0.72, 72, 0.9), (1.08, 64, 1.15)
    return echo(
        rng, mix(*((at, drum(rng, pitch) * force) for at, pitch, force in beats)), 0.7, 0.35
    )


def fanfare(rng: Generator) -> Wave:
    rhythm = 0.15, 0.15, 0.15, 0.45, 0.3, 0.15, 1.15
    lines = (3, 3, 3, 4, 5, 4, 6), (2, 2, 2, 3, 4, 3, 5), (2, 2, 2, 2, 3, 2, 4)
    horns = [
        (0.008 * part, tune(116.5 + 0.1 * part, *zip(line, rhythm, strict=True)) * 0.7**part)
        for part, line in enumerate(lines)
    ]
    return echo(rng, mix(*horns, *((at, 1.6 * drum(rng, 58)) for at in (0.45, 1.35))), 1.0, 0.45)


def lyre(pitch: float) -> Wave:
    """A plucked string, whose higher harmonics die first."""
    lives = [(n, 1.6 / n**0.7) for n in range(1, 10)]
    return mix(
        *((0, np.sin(tau * n * pitch * clock(s)) * struck(s, 0.003) / n**1.2) for n, s in lives)
    )


def theme(rng: Generator) -> Wave:
    parts: list[tuple[float, Wave]] = []
    for bar, (notes, root) in enumerate(zip(_MELODY.split("|"), _CHORDS, strict=True)):
        start = at = bar * 4 * _BEAT
        for note in notes.split():
            step, beats = map(float, note.split(":"))
            pitch, seconds = _D * 2 ** (step / 12), beats * _BEAT
            parts += [
                (at, 0.7 * brass(pitch * 2, seconds)),
                (at + 0.01, 0.45 * brass(pitch, seconds)),
            ]
            at += seconds
        chord = _MINOR if root in (0, -5) else _MAJOR
        for half, index in enumerate((0, 1, 2, 3, 2, 3, 2, 1)):
            parts.append(
                (start + half * _BEAT / 2, 0.55 * lyre(_D * 2 ** ((root + chord[index]) / 12)))
            )
        parts.append((start, 0.3 * brass(_D / 2 * 2 ** (root / 12), 4 * _BEAT)))
        for beat, pitch, force in (
            (0, 62, 1),
            (1.5, 96, 0.4),
            (2, 70, 0.75),
            (3, 96, 0.45),
            (3.5, 96, 0.55),
        ):
            parts.append((start + beat * _BEAT, force * drum(rng, pitch)))
    return looped(echo(rng, mix(*parts), 1.4, 0.5), len(_CHORDS) * 4 * _BEAT)
