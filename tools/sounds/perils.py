"""The arena's machines, and the drum that warns of them."""

import numpy as np
from numpy.random import Generator

from tools.sounds.synthesis import (
    RATE,
    Wave,
    burst,
    clink,
    clock,
    contour,
    echo,
    hiss,
    knock,
    mix,
    phase,
    ring,
    thump,
)


def creak(rng: Generator, seconds: float, pitch: float, *rates: float) -> Wave:
    """Wood that sticks and slips, so many times a second."""
    turns = phase(contour(seconds, *rates)) // (2 * np.pi)
    slips = np.flatnonzero(np.diff(turns)) / RATE
    return mix(*((at, knock(rng, pitch, 0.03) * np.sin(np.pi * at / seconds)) for at in slips))


def warning(rng: Generator) -> Wave:
    """Two quick beats and a heavy one."""
    beats = []
    for start, pitch, weight in (0, 124, 0.55), (0.14, 124, 0.65), (0.36, 92, 1):
        skin = 0.6 * ring(rng, pitch * 1.6, (1, 1.34, 1.66, 2.3), 0.3)
        beat = mix((0, thump(pitch, 0.45 * weight)), (0, skin), (0, burst(rng, 0.03, 400, 2500)))
        beats.append((start, weight * beat))
    return echo(rng, mix(*beats), 0.4, 0.3)


def trapdoor(rng: Generator) -> Wave:
    """The bolt is drawn, the hinges creak, and each leaf bangs on the shaft."""
    bolt = mix((0, 0.5 * clink(rng, 620, 0.12)), (0.05, 0.5 * knock(rng, 300, 0.08)))
    bangs = [
        (start, weight * mix((0, 1.3 * knock(rng, pitch, 0.25)), (0, thump(pitch / 2, 0.3))))
        for start, pitch, weight in ((0.4, 150, 1), (0.48, 128, 0.9), (0.68, 150, 0.25))
    ]
    return echo(rng, mix((0, bolt), (0.1, 0.3 * creak(rng, 0.3, 560, 50, 140)), *bangs), 0.5, 0.5)


def fire_vent(rng: Generator) -> Wave:
    """Gas hisses, catches, and roars."""
    gas = hiss(rng, 0.3, 2500, 7000) * contour(0.3, 0, 0.15, 0.25, 0)
    jet = hiss(rng, 1.2, 80, 700) + 0.3 * hiss(rng, 1.2, 900, 3500)
    jet *= (1 + 0.3 * hiss(rng, 1.2, 10, 35)) * contour(1.2, 0, 1, 1, 0.9, 0.8, 0.6, 0.3, 0.1, 0)
    pops = [(at, burst(rng, 0.012, 1500, 6000) * (1.5 - at)) for at in rng.uniform(0.5, 1.35, 22)]
    return mix((0, gas), (0.2, 2.5 * thump(58, 0.4)), (0.2, jet), *pops)


def chariot(rng: Generator) -> Wave:
    """Two horses at a gallop and iron tyres, which come near and go by."""
    seconds = 2.1
    hooves = [
        (
            stride + lag + beat + rng.uniform(0, 0.008),
            mix((0, weight * knock(rng, pitch, 0.06)), (0, weight * thump(pitch / 4, 0.09))),
        )
        for stride in np.arange(0, seconds, 0.35)
        for lag, pitch in ((0, 430), (0.03, 350))
        for beat, weight in ((0, 0.6), (0.08, 0.7), (0.16, 1))
    ]
    tyres = hiss(rng, seconds, 70, 420) * (1 + 0.4 * np.sin(phase(contour(seconds, 13, 13, 10))))
    harness = [
        (at, 0.12 * clink(rng, rng.uniform(1700, 2800), 0.08)) for at in rng.uniform(0, seconds, 26)
    ]
    passing = mix(*hooves, *harness, (0, 0.22 * tyres))[: len(clock(seconds))]
    return passing * contour(seconds, 0.08, 0.3, 0.65, 1, 0.9, 0.5, 0.2, 0)


def swinging_log(rng: Generator) -> Wave:
    """The beam creaks, the chains run, and a great weight goes through the air."""
    links = [
        (at, 0.25 * clink(rng, rng.uniform(900, 1900), 0.1)) for at in rng.uniform(0, 0.35, 12)
    ]
    bands = (0.15, 130), (0.28, 240), (0.38, 460), (0.48, 260), (0.6, 140)
    gust = contour(0.5, 0, 0.3, 1, 0.3, 0)
    air = [(at, hiss(rng, 0.5, low, low * 1.7) * gust * low / 460) for at, low in bands]
    out, back = creak(rng, 0.4, 330, 28, 70), creak(rng, 0.35, 300, 55, 24)
    return echo(rng, mix(*links, *air, (0, 0.45 * out), (0.9, 0.3 * back)), 0.3, 0.2)


def topple(rng: Generator) -> Wave:
    """Stone cracks, grinds, lands, and scatters."""
    cracks = [(at, 0.7 * burst(rng, 0.04, 700, 5000)) for at in (0, 0.07, 0.11)]
    grind = hiss(rng, 0.6, 130, 800) * np.abs(hiss(rng, 0.6, 15, 50))
    grind *= contour(0.6, 0, 0.2, 0.25, 0.3, 0.05)
    landings = [
        (start, weight * mix((0, 1.3 * thump(pitch, 0.6)), (0, burst(rng, 0.7, 140, 1800))))
        for start, pitch, weight in ((0.7, 46, 1), (0.82, 60, 0.6))
    ]
    rubble = [
        (0.78 + delay, knock(rng, rng.uniform(450, 1600), 0.04) * 0.5 * (1 - delay))
        for delay in rng.triangular(0, 0.1, 0.85, 40)
    ]
    return echo(rng, mix(*cracks, (0.08, grind), *landings, *rubble), 0.45, 0.3)
