"""Versioned files: damage, upgrades, a full disk, and two windows."""

import errno
import gzip
import json
import os
from dataclasses import dataclass, field

import pytest

from game.engine.setup import Setup
from game.storage import files, retrying
from game.storage.files import Format, StorageError, TooNew, backup_of
from game.storage.kept_files import Kept

PLAIN, PACKED = Format("note"), Format("note", packed=True)
LOOSE = Format("notes", sealed=False)
DATA = {"gold": 10, "name": "Ætius Ж \udc80"}


@dataclass
class Notes:
    volume: int = 1
    pages: dict[str, int] = field(default_factory=dict)


def no_space(*arguments):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.mark.parametrize("form", [PLAIN, PACKED])
def test_a_file_cut_short_anywhere_is_refused_by_name(tmp_path, form):
    path = tmp_path / "file"
    form.write(path, DATA)
    whole = path.read_bytes()
    assert form.read(path) == DATA
    for length in range(len(whole)):
        path.write_bytes(whole[:length])
        with pytest.raises(StorageError, match="file is cut short, damaged"):
            form.read(path)


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"\x89PNG\r\n\x1a\n\xff", "not a Harena note"),
        (b"[1, 2]", "not a Harena note"),
        (b"[" * 100_000, "not a Harena note"),
        (b'{"harena": "save", "version": 1, "data": {}}', "not a Harena note"),
        (b'{"harena": "note", "version": true, "data": {}}', "no version"),
        (b'{"harena": "note", "version": 1, "data": 7}', "no data"),
        (b'{"harena": "note", "version": 1, "data": {"gold": 99}}', "edited"),
        (b'{"harena": "note", "version": 2}', "newer Harena"),
    ],
    ids=range(8),
)
def test_a_foreign_edited_or_newer_file_says_which(tmp_path, content, why):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(StorageError, match=why):
        PLAIN.read(tmp_path / "file")


def test_a_folder_or_nothing_at_all_cannot_be_read(tmp_path):
    for path in (tmp_path, tmp_path / "missing"):
        with pytest.raises(StorageError, match="cannot be read"):
            PACKED.read(path)


def test_what_is_too_large_is_neither_read_nor_written(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "LARGEST", 10**6)
    (tmp_path / "bomb").write_bytes(gzip.compress(b" " * 10**7))
    with pytest.raises(StorageError, match=r"too large.* 1 MB"):
        PACKED.read(tmp_path / "bomb")
    with pytest.raises(StorageError, match="could not be saved"):
        PACKED.write(tmp_path / "file", {"padding": " " * 10**6})


def test_an_old_file_is_upgraded_one_version_at_a_time(tmp_path):
    PLAIN.write(tmp_path / "file", {"gold": 1})
    third = Format("note", (lambda d: {"gold": d["gold"] + 1}, lambda d: {"purse": d["gold"] * 10}))
    assert third.read(tmp_path / "file") == {"purse": 20}


def test_a_damaged_file_gives_way_to_its_backup_but_a_newer_one_does_not(tmp_path):
    path = tmp_path / "file"
    for turn in (1, 2):
        PLAIN.write(path, {"turn": turn})
    path.write_text("{")
    data, note = PLAIN.recover(path)
    assert (data, "backup was opened" in note) == ({"turn": 1}, True)
    path.write_text(json.dumps({"harena": "note", "version": 2}))
    with pytest.raises(TooNew):
        PLAIN.recover(path)
    path.unlink()
    assert PLAIN.recover(path) == ({"turn": 1}, "")


def test_a_full_disk_leaves_the_last_good_file_and_no_litter(tmp_path, monkeypatch):
    path = tmp_path / "file"
    PLAIN.write(path, DATA)
    monkeypatch.setattr(os, "fsync", no_space)
    with pytest.raises(StorageError, match="No space left"):
        PLAIN.write(path, {})
    assert (PLAIN.read(path), list(tmp_path.iterdir())) == (DATA, [path])


def test_two_windows_keep_each_others_changes():
    start = Kept(LOOSE, Notes)
    start.value.pages.update(old=1, stays=1)
    start.save()
    one, other = Kept(LOOSE, Notes), Kept(LOOSE, Notes)
    one.value.volume, one.value.pages["mine"] = 5, 2
    del one.value.pages["old"]
    other.value.pages["theirs"] = 3
    one.save()
    other.save()
    assert Kept(LOOSE, Notes).value == Notes(5, {"stays": 1, "mine": 2, "theirs": 3})


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("{", "cut short"),
        ('{"harena": "notes", "version": 9, "data": {}}', "newer"),
    ],
)
def test_a_kept_file_that_cannot_be_read_is_never_written_over(home, text, why):
    home.mkdir()
    (home / "notes.json").write_text(text)
    kept = Kept(LOOSE, Notes)
    assert (kept.value, why in kept.trouble) == (Notes(), True)
    kept.value.volume = 2
    kept.save()
    assert (home / "notes.json").read_text() == text
    assert not backup_of(home / "notes.json").exists()


def test_a_bad_field_of_a_kept_file_is_named_and_the_rest_is_kept(home):
    LOOSE.write(home / "notes.json", {"volume": "loud", "pages": {"good": 1, "bad": None}})
    kept = Kept(LOOSE, Notes)
    assert kept.value == Notes(1, {"good": 1})
    assert "notes.json: volume" in kept.trouble
    kept.value.pages["new"] = 2
    kept.save()
    pages = {"good": 1, "bad": None, "new": 2}
    assert LOOSE.read(home / "notes.json") == {"volume": "loud", "pages": pages}


@pytest.mark.parametrize("fault", [{"name": 7}, {"side": -1}, {"side": 10**9}, {"spec": None}])
def test_a_set_up_with_a_bad_seat_is_passed_over_whole(home, fault):
    @dataclass
    class Table:
        setups: dict[str, Setup] = field(default_factory=dict)
        seen: list[str] = field(default_factory=list)

    seat = {"name": "Afer", "player": "human", "side": 0, "look": {}, "spec": {}}
    good, bad = ({"mode": "ott", "seed": 1, "seats": [seat, seat | more]} for more in ({}, fault))
    LOOSE.write(home / "notes.json", {"setups": {"bad": bad, "good": good}, "seen": ["a", 5, "b"]})
    kept = Kept(LOOSE, Table).value
    assert (list(kept.setups), kept.seen) == (["good"], ["a", "b"])


@pytest.fixture
def hold(monkeypatch):
    """Refuses so many moves and deletions of a file, as Windows does while it is open elsewhere."""
    monkeypatch.setattr(retrying.time, "sleep", lambda seconds: None)
    refusals = {}

    def guarded(real):
        def call(*paths, **options):
            for path in map(str, paths):
                if refusals.get(path):
                    refusals[path] -= 1
                    raise PermissionError(errno.EACCES, "The file is in use")
            return real(*paths, **options)

        return call

    for name in ("replace", "unlink"):
        monkeypatch.setattr(os, name, guarded(getattr(os, name)))
    return lambda path, times: refusals.update({str(path): times})


def test_a_file_that_is_held_for_a_moment_is_still_saved_and_deleted(tmp_path, hold):
    path = tmp_path / "file"
    PLAIN.write(path, {"turn": 1})
    hold(path, 3)
    PLAIN.write(path, {"turn": 2})
    assert (PLAIN.read(path), PLAIN.read(backup_of(path))) == ({"turn": 2}, {"turn": 1})
    hold(path, 3)
    retrying.remove(path)
    assert not path.exists()


def test_a_held_backup_costs_no_save_and_a_held_file_stays_good(tmp_path, hold):
    path = tmp_path / "file"
    PLAIN.write(path, {"turn": 1})
    hold(backup_of(path), 1000)
    PLAIN.write(path, {"turn": 2})
    hold(path, 1000)
    with pytest.raises(StorageError, match="in use"):
        PLAIN.write(path, {"turn": 3})
    assert (PLAIN.read(path), list(tmp_path.iterdir())) == ({"turn": 2}, [path])


def test_a_change_that_met_a_full_disk_is_written_with_the_next(monkeypatch):
    kept = Kept(LOOSE, Notes)
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", no_space)
        kept.value.volume = 2
        kept.save()
    assert "No space left" in kept.trouble
    kept.value.pages["new"] = 1
    kept.save()
    assert Kept(LOOSE, Notes).value == Notes(2, {"new": 1})
