"""Dice, steel, gates and the like."""

import numpy as np
from numpy.random import Generator

from tools.sounds.synthesis import (
    Wave,
    burst,
    clink,
    contour,
    echo,
    hiss,
    knock,
    mix,
    phase,
    ring,
    thump,
)


def dice(rng: Generator) -> Wave:
    bounces = []
    for pitch in rng.uniform(1100, 1900, 2):
        start = rng.uniform(0, 0.05)
        for bounce in range(8):
            tap = mix(
                (0, knock(rng, pitch * rng.uniform(0.9, 1.1), 0.03)),
                (0, 0.4 * knock(rng, 330, 0.06)),
            )
            bounces.append((start, tap * 0.78**bounce))
            start += 0.13 * 0.76**bounce * rng.uniform(0.75, 1.25)
    return mix(*bounces)


def swish(rng: Generator) -> Wave:
    bands = (0, 350), (0.04, 700), (0.075, 1400), (0.11, 800), (0.15, 450)
    size, gust = rng.uniform(0.85, 1.2), contour(0.14, 0, 0.3, 1, 0.3, 0)
    return mix(*((at, hiss(rng, 0.14, f * size, f * size * 1.5) * gust * f) for at, f in bands))


def chains(rng: Generator) -> Wave:
    links = [
        (at, clink(rng, rng.uniform(1300, 2700), 0.09) * rng.uniform(0.1, 0.5))
        for at in rng.uniform(0, 1, 60)
    ]
    pawl = [(tooth * 0.11, 0.6 * knock(rng, 240 + 6 * tooth, 0.09)) for tooth in range(9)]
    rumble = hiss(rng, 1.05, 60, 260) * contour(1.05, 0, 0.2, 0.2, 0.2, 0.2, 0)
    return echo(rng, mix(*links, *pawl, (0, rumble)), 0.4, 0.3)


def slam(rng: Generator) -> Wave:
    blow = mix(
        (0, 2.2 * thump(52, 0.55)), (0, 1.4 * clink(rng, 210, 1.0)), (0, burst(rng, 0.25, 90, 1400))
    )
    rattle = [
        (0.08 + 0.06 * n, clink(rng, rng.uniform(500, 900), 0.15) * 0.3 / (n + 1)) for n in range(4)
    ]
    return echo(rng, mix((0, blow), *rattle), 0.7, 0.4)


def fire(rng: Generator) -> Wave:
    whoosh = hiss(rng, 1.1, 110, 900) * contour(1.1, 0, 1, 0.8, 0.5, 0.3, 0.15, 0.06, 0)
    pops = [
        (at, burst(rng, 0.012, 1500, 6000) * rng.uniform(0.3, 1.5))
        for at in rng.uniform(0.1, 1, 30)
    ]
    return mix((0, whoosh * (1 + 0.25 * hiss(rng, 1.1, 6, 22))), *pops)


def magic(rng: Generator) -> Wave:
    steps = enumerate((0, 4, 7, 11, 14, 18, 19))
    bells = [(0.065 * n, ring(rng, 587 * 2 ** (step / 12), (1, 2, 3), 0.6)) for n, step in steps]
    return echo(rng, mix(*bells, (0, 0.12 * burst(rng, 0.9, 4000, 8000, 0.3))), 0.7, 0.7)


def step(rng: Generator) -> Wave:
    heel, toe = burst(rng, 0.1, 150, 900, 0.006), burst(rng, 0.13, 900, 3800, 0.02)
    return mix((0, heel), (rng.uniform(0.02, 0.05), 0.4 * toe))


def steel(rng: Generator) -> Wave:
    blades = [(0.004 * n, clink(rng, rng.uniform(780, 1350), 0.6)) for n in range(2)]
    return echo(rng, mix(*blades, (0, 0.5 * burst(rng, 0.18, 3000, 7000))), 0.3, 0.2)


def shield(rng: Generator) -> Wave:
    boards, boss = knock(rng, rng.uniform(190, 250), 0.22), clink(rng, rng.uniform(480, 600), 0.3)
    return mix((0, boards), (0, 0.8 * thump(95, 0.18)), (0, 0.3 * boss))


def thud(rng: Generator) -> Wave:
    return mix((0, thump(rng.uniform(62, 80), 0.3)), (0, 0.5 * burst(rng, 0.16, 130, 900)))


def cut(rng: Generator) -> Wave:
    edge, squelch = burst(rng, 0.14, 2400, 7000, 0.025), burst(rng, 0.25, 350, 1700, 0.004)
    squelch *= 1 + 0.6 * np.sin(phase(contour(0.25, 70, 25)))
    return mix((0, 0.8 * edge), (0.04, 0.7 * squelch), (0.04, 0.9 * thump(90, 0.16)))


def click(rng: Generator) -> Wave:
    return knock(rng, 880, 0.06)


def refuse(rng: Generator) -> Wave:
    return mix((0, knock(rng, 262, 0.14)), (0.11, knock(rng, 196, 0.2)))


def pickup(rng: Generator) -> Wave:
    scrape = 0.5 * burst(rng, 0.16, 2000, 5500, 0.08)
    return mix(
        (0, scrape), (0.06, 0.4 * clink(rng, 1250, 0.14)), (0.14, 0.6 * clink(rng, 1870, 0.3))
    )


def whip(rng: Generator) -> Wave:
    lash = hiss(rng, 0.16, 700, 2600) * contour(0.16, 0, 0.03, 0.08, 0.22, 0.05)
    crack = mix((0, 2.5 * burst(rng, 0.035, 1200, 9000)), (0, 0.7 * burst(rng, 0.09, 400, 3000)))
    return echo(rng, mix((0, lash), (0.16, crack)), 0.35, 0.35)


def favour(rng: Generator) -> Wave:
    """Three small bells, up a major chord."""
    bells = [
        (0.085 * number, ring(rng, pitch, (1, 2, 2.76, 5.4), 0.45 + 0.2 * number))
        for number, pitch in enumerate((784, 988, 1175))
    ]
    return echo(rng, mix(*bells), 0.3, 0.25)
