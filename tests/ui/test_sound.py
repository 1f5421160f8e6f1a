import wave
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import get_args

import numpy as np
import pygame
import pytest
from numpy.typing import NDArray

from game.ui import sound as module
from game.ui.sound import FOLDER, Cue, Sound

LOOPS = {"murmur", "clamour"}
FILES = sorted(FOLDER.glob("*.wav"))


@pytest.fixture(autouse=True)
def mixer(monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    """A mixer with no speakers, and a clock that moves a tenth of a second at each reading."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(module, "monotonic", count(0, 0.1).__next__)
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def samples(path: Path) -> NDArray[np.floating]:
    with wave.open(str(path)) as file:
        assert file.getparams()[:3] == (1, 2, 22050)
        return np.asarray(np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768)


def playing() -> list[pygame.mixer.Sound]:
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [take for channel in channels if channel.get_busy() and (take := channel.get_sound())]


def crowd_volume(sound: Sound, excitement: float | None, frames: int = 60) -> float:
    for _ in range(frames):
        sound.crowd(excitement)
    return sum(loop.get_volume() for loop in playing())


def test_every_cue_has_a_file_and_all_are_small() -> None:
    assert {path.name.split(".")[0] for path in FILES} == {*get_args(Cue), *LOOPS, "theme"}
    assert sum(path.stat().st_size for path in FILES) < 4_500_000


def test_every_file_is_audible_and_neither_clips_nor_clicks() -> None:
    for path in FILES:
        data = samples(path)
        assert 0.08 < np.abs(data).max() < 0.75, path.name
        assert max(abs(data[0]), abs(data[-1]), abs(data.mean())) < 0.01, path.name


@pytest.mark.parametrize("name", sorted(LOOPS))
def test_the_crowd_is_as_loud_across_its_seam_as_elsewhere(name: str) -> None:
    data = samples(FOLDER / f"{name}.wav")
    assert np.roll(data, 4000)[:8000].std() == pytest.approx(data.std(), rel=0.3)


def test_a_cue_plays_at_the_set_volume() -> None:
    sound = Sound()
    sound.volume = 0.5
    sound.play("fanfare")
    assert [take.get_volume() for take in playing()] == [0.5]


def test_a_cue_twice_in_an_instant_plays_once(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(module, "monotonic", lambda: 0.0)
    sound = Sound()
    sound.play("fanfare")
    sound.play("fanfare")
    assert len(playing()) == 1


def test_nothing_plays_at_no_volume() -> None:
    sound = Sound()
    sound.volume = sound.crowd_volume = 0
    sound.play("fanfare")
    sound.music(0)
    sound.crowd(1)
    assert not playing()


def test_effects_the_crowd_and_the_theme_each_have_a_volume() -> None:
    sound = Sound()
    sound.volume, sound.crowd_volume = 0, 0.25
    sound.play("steel")
    sound.play("cheer")
    for _ in range(60):
        sound.music(0.75)
    assert sorted(take.get_volume() for take in playing()) == pytest.approx([0.25, 0.75], abs=0.01)


def test_the_crowd_fades_in_swells_and_fades_out() -> None:
    sound = Sound()
    first, calm, wild = crowd_volume(sound, 0, 1), crowd_volume(sound, 0), crowd_volume(sound, 1)
    assert 0 < first < calm < wild
    assert calm < crowd_volume(sound, None, 1) < wild
    crowd_volume(sound, None)
    assert not playing()


def test_with_no_audio_device_it_plays_on_in_silence(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    sound = Sound()
    sound.play("steel")
    sound.crowd(1)
    assert not pygame.mixer.get_init()


def test_a_damaged_or_missing_file_is_silent(
    monkeypatch: pytest.MonkeyPatch, tmp_path: Path
) -> None:
    (tmp_path / "horn.wav").write_text("not a sound")
    monkeypatch.setattr(module, "FOLDER", tmp_path)
    sound = Sound()
    sound.play("horn")
    sound.crowd(1)
    assert not playing()
