"""What can be held of the download without building it."""

import json
import subprocess
import sys
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path

import pygame
import pytest

from game.content.pictures import drawing
from game.ui.widgets import fonts
from tools.make_download import contents, entry, licences
from tools.make_download.__main__ import windows_icon

IMPORT_ALL = """
import importlib, json, sys
left_out, wanted = json.load(sys.stdin)
sys.modules.update(dict.fromkeys(left_out))
for name in wanted:
    importlib.import_module(name)
"""


def test_the_game_needs_nothing_that_is_left_out():
    wanted = [*contents.modules(), *contents.IMPORTED_LATE]
    names = json.dumps([contents.UNUSED_MODULES, wanted])
    command = [sys.executable, "-c", IMPORT_ALL]
    run = subprocess.run(command, input=names, text=True, capture_output=True, cwd=contents.ROOT)
    assert run.returncode == 0, run.stderr


def test_every_font_in_use_is_bundled():
    used = [*map(fonts.bundled, fonts._BUNDLED), *drawing._font_files()]
    assert set(map(Path, used)) <= {path for _, path in contents.data()}


@pytest.mark.parametrize(
    ("package", "file", "words"),
    [
        ("font-source-sans-pro", "SourceSansPro-Regular.ttf", "SIL Open Font License"),
        ("fontpkg-cinzel", "Cinzel[wght].ttf", "SIL Open Font License"),
        ("pygame-ce", "sysfont.py", "GNU LESSER GENERAL PUBLIC LICENSE"),
    ],
)
def test_a_bundled_file_brings_its_licence(package, file, words):
    path = next(found.locate() for found in distribution(package).files if found.name == file)
    [(_, text)] = licences.licences_of(path)
    assert words in text


def test_a_file_with_no_known_licence_stops_the_build(tmp_path):
    with pytest.raises(licences.NoLicence, match="libstray"):
        list(licences.licences_of(tmp_path / "libstray.so"))


def test_the_windows_icon_ends_with_its_largest_picture():
    icon = windows_icon()
    offset = int.from_bytes(icon[16 * icon[4] + 2 : 16 * icon[4] + 6], "little")
    assert pygame.image.load(BytesIO(icon[offset:]), "icon.png").size == (256, 256)


def test_a_command_runs_in_a_program_that_has_no_console(monkeypatch, tmp_path):
    for stream in ("stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    monkeypatch.setattr(sys, "argv", ["harena", "mod", "folder"])
    with pytest.raises(SystemExit) as stop:
        entry.start()
    sys.stdout.close()
    assert stop.value.code == 0
