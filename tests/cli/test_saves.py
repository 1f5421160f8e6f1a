"""`harena saves`, on the folder that the last release left."""

import json
import re
from zipfile import ZipFile

import pytest

from game.storage import replays
from game.storage.replays import REPLAY
from game.storage.slots import FIGHT
from tests.cli.conftest import ROOT
from tests.storage.editing import set_every
from tools.make_samples import FOLDER


def unpack(home, *beginnings):
    with ZipFile(FOLDER / "version-1-eb19b28.zip") as archive:
        archive.extractall(
            home, [name for name in archive.namelist() if name.startswith(beginnings)]
        )


def contents(home):
    return {path: path.is_file() and path.read_bytes() for path in home.rglob("*")}


@pytest.fixture
def failures(harena, capsys, home):
    """The names that `--verify` finds bad, and what it says of them."""

    def verify():
        before = contents(home)
        with pytest.raises(SystemExit) as failure:
            harena("saves", "--verify", "--json")
        assert contents(home) == before
        groups = json.loads(capsys.readouterr().out).values()
        bad = [item["name"] for items in groups for item in items if not item["ok"]]
        return bad, str(failure.value)

    return verify


def test_an_empty_folder_is_listed_and_not_made(as_json, home):
    assert as_json("saves --verify") == {"saves": [], "replays": [], "kept": []}
    assert not home.exists()


def test_all_that_the_last_release_stored_opens_and_is_left_as_it_was(harena, as_json, home):
    unpack(home, "")
    before, found = contents(home), as_json("saves --verify")
    assert len(found["saves"]) == len(list(home.glob("saves/*")))
    assert len(found["replays"]) == len(list(home.glob("replays/*/*.harena")))
    assert {item["name"] for item in found["kept"]} == {path.name for path in home.glob("*.json")}
    assert all(item["ok"] for items in found.values() for item in items)
    assert "Ætius Ж" in harena("saves")
    assert contents(home) == before


def test_every_kind_of_kept_file_is_listed(as_json, home):
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "game").rglob("*.py"))
    names = {f"{kind}.json" for kind in re.findall(r'Format\("(\w+)".*sealed=False', sources)}
    home.mkdir()
    for name in names:
        (home / name).write_text("{")
    assert "settings.json" in names
    assert {item["name"] for item in as_json("saves")["kept"] if not item["ok"]} == names


@pytest.mark.parametrize("damage", ["cut short", "impossible"])
def test_a_damaged_save_fails_and_is_not_set_aside(home, tmp_path, failures, damage):
    unpack(tmp_path, "saves")
    (home / "saves").mkdir(parents=True)
    folder = min(tmp_path.glob("saves/*/fight.json")).parent
    path = folder.rename(home / "saves" / folder.name) / "fight.json"
    if damage == "cut short":
        path.write_bytes(path.read_bytes()[:200])
    else:
        data = FIGHT.read(path)
        set_every(data, "radius", 0)
        FIGHT.write(path, data)
    bad, said = failures()
    assert (bad, "fight.json" in said) == ([folder.name], True)


def test_a_bad_replay_and_bad_settings_are_both_named(home, failures):
    unpack(home, "replays/pinned")
    path, *others = replays.in_groups("pinned")
    for other in others:
        other.unlink()
    data = REPLAY.read(path)
    set_every(data["fights"], "width", 0)
    REPLAY.write(path, data)
    (home / "settings.json").write_text("{")
    bad, said = failures()
    assert (bad, "width must be from" in said) == ([path.name, "settings.json"], True)
