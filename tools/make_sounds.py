"""Synthesises every sound in `assets/sounds/`. Run it with `python tools/make_sounds.py`."""

import wave
from collections.abc import Callable, Iterable
from math import pi, tau
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from game.folders import ASSETS

Wave = NDArray[np.floating]
Formants = tuple[float, float, float]

RATE = 22050
CEILING = 0.7  # leaves room for several sounds at once
AH, EH, EE = (760, 1200, 2600), (540, 1800, 2550), (320, 2200, 2950)
OH, OO = (500, 860, 2500), (320, 720, 2300)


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


def looped(sound: Wave, seconds: float) -> Wave:
    """Whatever overhangs the end is laid over the start."""
    size = round(seconds * RATE)
    return np.asarray(np.pad(sound, (0, -len(sound) % size)).reshape(-1, size).sum(axis=0))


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
    intake, sigh = chorus(rng, 0.36, 2.0, [AH, EH], 3.0), chorus(rng, 0.95, 1.5, [OH], 0.4)
    return echo(rng, mix((0, intake), (0.22, 0.8 * sigh)), 0.7, 0.6)


def boo(rng: Generator) -> Wave:
    return echo(rng, chorus(rng, 1.9, 1.05, [OO], 0.12), 0.8, 0.7)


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


def roar(rng: Generator) -> Wave:
    pitch = contour(1.4, 62, 118, 126, 108, 88, 66, 48)
    opening = contour(1.4, 0, 1, 1, 0.7, 0.2, 0)
    growl = voice(rng, pitch, (560, 980, 2000), 0.7) * opening
    growl += voice(rng, pitch / 2, (260, 560, 1500), 0.5) * (1.2 - opening)
    flutter = 1 + 0.55 * np.sin(phase(contour(1.4, 24, 38, 30, 17)))
    swell = contour(1.4, 0, 0.8, 1, 1, 0.8, 0.55, 0.25, 0)
    return echo(rng, np.tanh(growl * flutter * 0.7) * swell, 0.6, 0.35)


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


LOOPS = {"murmur": (murmur, -30), "clamour": (clamour, -23)}
# Each cue's recipe, its loudness in decibels, and how many takes of it there are.
CUES = {
    "click": (click, -32, 1), "refuse": (refuse, -27, 1), "dice": (dice, -25, 3),
    "step": (step, -35, 4), "swish": (swish, -24, 2), "steel": (steel, -19, 3),
    "shield": (shield, -21, 2), "thud": (thud, -22, 2), "slice": (cut, -20, 2),
    "chains": (chains, -23, 1), "slam": (slam, -18, 1), "horn": (horn, -19, 1),
    "drums": (drums, -20, 1), "cheer": (cheer, -17, 1), "gasp": (gasp, -20, 1),
    "boo": (boo, -21, 1), "fanfare": (fanfare, -18, 1), "pickup": (pickup, -26, 1),
    "fire": (fire, -22, 1), "magic": (magic, -22, 1), "roar": (roar, -17, 1),
}  # fmt: skip


def levelled(sound: Wave, decibels: float) -> Wave:
    """Sets the loudest fifth of a second, counting deep bass for less, as the ear does."""
    spectrum, hertz = np.fft.rfft(sound), np.fft.rfftfreq(len(sound), 1 / RATE)
    heard = np.fft.irfft(spectrum * hertz / np.hypot(hertz, 120), len(sound))
    window = RATE // 5
    energy = np.cumsum(np.pad(heard**2, window))
    loudest = np.sqrt((energy[window:] - energy[:-window]).max() / window)
    return np.asarray(CEILING * np.tanh(sound * 10 ** (decibels / 20) / loudest / CEILING))


def trimmed(sound: Wave) -> Wave:
    """Without the inaudible end of its tail, and faded so that neither end clicks."""
    sound = sound[: np.flatnonzero(np.abs(sound) > 0.001)[-1]]
    samples = np.arange(len(sound))
    return np.asarray(sound * np.minimum(samples / 8, 1) * np.minimum(samples[::-1] / 300, 1))


def write(path: Path, sound: Wave) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.round(sound * 32767).astype("<i2").tobytes())


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (recipe, decibels) in LOOPS.items():
        loop = levelled(recipe(np.random.default_rng(crc32(name.encode()))), decibels)
        # The mixer resamples a file as if silence lay round it, so the seam goes at a quiet spot.
        seam = np.convolve(np.abs(loop), np.ones(8), "valid").argmin() + 4
        write(folder / f"{name}.wav", np.roll(loop, -seam))
    for name, (recipe, decibels, takes) in CUES.items():
        rng = np.random.default_rng(crc32(name.encode()))
        for take in range(1, takes + 1):
            stem = f"{name}.{take}" if take > 1 else name
            write(folder / f"{stem}.wav", trimmed(levelled(recipe(rng), decibels)))


if __name__ == "__main__":
    main(ASSETS / "sounds")
