"""Synthesises every sound in `assets/sounds/`. Run it with `python -m tools.make_sounds`."""

import wave
from pathlib import Path
from zlib import crc32

import numpy as np

from game.folders import ASSETS
from tools.sounds.beasts import bear, boar, lion
from tools.sounds.effects import (
    chains,
    click,
    cut,
    dice,
    favour,
    fire,
    magic,
    pickup,
    refuse,
    shield,
    slam,
    steel,
    step,
    swish,
    thud,
    whip,
)
from tools.sounds.music import drums, fanfare, horn, theme
from tools.sounds.perils import chariot, fire_vent, swinging_log, topple, trapdoor, warning
from tools.sounds.synthesis import RATE, Wave
from tools.sounds.voices import boo, cheer, clamour, gasp, murmur, roar, sigh

CEILING = 0.7  # leaves room for several sounds at once
LOOPS = {"murmur": (murmur, -30), "clamour": (clamour, -23), "theme": (theme, -19)}
# Each cue's recipe, its loudness in decibels, and how many takes of it there are.
CUES = {
    "click": (click, -32, 1), "refuse": (refuse, -27, 1), "dice": (dice, -25, 3),
    "step": (step, -35, 4), "swish": (swish, -24, 2), "steel": (steel, -19, 3),
    "shield": (shield, -21, 2), "thud": (thud, -22, 2), "slice": (cut, -20, 2),
    "chains": (chains, -23, 1), "slam": (slam, -18, 1), "horn": (horn, -19, 1),
    "drums": (drums, -20, 1), "cheer": (cheer, -17, 1), "gasp": (gasp, -20, 1),
    "boo": (boo, -21, 1), "fanfare": (fanfare, -18, 1), "pickup": (pickup, -26, 1),
    "fire": (fire, -22, 1), "magic": (magic, -22, 1), "roar": (roar, -17, 1),
    "lion": (lion, -17, 1), "boar": (boar, -21, 1), "bear": (bear, -18, 1),
    "whip": (whip, -22, 1), "trapdoor": (trapdoor, -19, 1), "fire_vent": (fire_vent, -19, 1),
    "chariot": (chariot, -19, 1), "swinging_log": (swinging_log, -20, 1),
    "topple": (topple, -19, 1), "warning": (warning, -22, 1), "favour": (favour, -24, 1),
    "sigh": (sigh, -21, 1),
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
