"""Mods as they are shared: zipped, nested, and built on each other."""

import stat
import zipfile

import pytest

from game.careers.registry import GAMES, load_tables
from game.content.faults import BadTables, FaultLog
from game.content.files.opening import open_files
from game.modes.ott.tables import WEAPONS
from game.storage.files import StorageError
from game.storage.mods import mods_folder
from tests.modding.folders import weapons, write

DEARER = "sword: {cost: 77}"
SVG = '<svg xmlns="http://www.w3.org/2000/svg"><circle r="40"/></svg>'
CUDGEL = "cudgel: {name: Cudgel, cost: 3, chart: {1-6: disarm}}"


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


def load(*mods):
    return load_tables(mods, GAMES["ott"])


def faults(*mods):
    with pytest.raises(BadTables) as error:
        load(*mods)
    return [str(fault) for fault in error.value.faults]


@pytest.mark.parametrize(
    ("name", "top", "slash"),
    [
        ("m.zip", "", "/"),
        ("M.ZIP", "My mod/", "/"),
        ("m.zip", "a\\b\\", "\\"),
        ("m.zip", "./", "/"),
        ("m.zip", "ott/", "/"),
    ],
)
def test_a_zip_loads_however_it_was_made(tmp_path, name, top, slash):
    files = {
        f"{top}ott{slash}": "",
        f"{top}ott{slash}weapons.yaml": "sword: {cost: 77, art: art/épée.svg}",
        f"{top}Art{slash}E\u0301pe\u0301e.SVG": SVG,
        "__MACOSX/ott/._weapons.yaml": "\0\5",
        ".DS_Store": "\0",
        "README.txt": "Have fun",
    }
    tables = load(zipped(tmp_path / name, files))
    assert (tables[WEAPONS]["sword"].cost, tables[WEAPONS]["sword"].art) == (77, SVG)
    assert tables.mods[0].name.lower() == "m"
    assert [path.name for path in tmp_path.iterdir() if path.name != "home"] == [name]


def test_a_fault_in_a_zip_is_located(tmp_path):
    mod = zipped(tmp_path / "m.zip", {"m/ott/weapons.yaml": "sword:\n  cost: lots"})
    assert faults(mod)[0].startswith(f"{mod / 'ott' / 'weapons.yaml'}:2:9: ")


def test_a_folder_that_holds_only_a_zip_or_only_the_mod_loads(tmp_path):
    (tmp_path / "a").mkdir()
    zipped(tmp_path / "a" / "m.zip", {"ott/weapons.yaml": DEARER})
    write(weapons(tmp_path / "b" / "b", DEARER), "mod.yaml", "author: Me")
    for folder in "ab":
        assert load(tmp_path / folder)[WEAPONS]["sword"].cost == 77


def test_a_folder_of_two_mods_says_so(tmp_path):
    for name in "ab":
        write(tmp_path / "both" / name, "mod.yaml", "name: X")
    assert "if 'a' is a mod of its own" in faults(tmp_path / "both")[0]


@pytest.mark.parametrize("name", ["../x.yaml", "a/../../x.txt", "..\\x.yaml", "/x.yaml", "C:/x"])
def test_a_zip_that_leads_outside_itself_is_refused(tmp_path, name):
    (fault,) = faults(zipped(tmp_path / "m.zip", {"ott/weapons.yaml": DEARER, name: ""}))
    assert "leads outside it" in fault


def test_a_link_in_a_zip_is_never_followed(tmp_path):
    link = zipfile.ZipInfo("ott/weapons.yaml")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    target = weapons(tmp_path / "other", DEARER) / "ott" / "weapons.yaml"
    assert "is a link" in faults(zipped(tmp_path / "m.zip", {link: str(target)}))[0]


def test_a_zips_art_cannot_be_beside_it(tmp_path):
    write(tmp_path, "a.svg", SVG)
    mod = zipped(tmp_path / "m.zip", {"ott/weapons.yaml": "sword: {art: ../a.svg}"})
    assert "outside the mod's own folder" in faults(mod)[0]


def test_a_zip_past_the_limit_is_refused(tmp_path):
    mod = zipped(tmp_path / "m.zip", {f"{number}.txt": bytes(2**20) for number in range(65)})
    assert "limit of 64 MB" in faults(mod)[0]


def test_an_encrypted_or_oddly_packed_zip_is_named(tmp_path):
    mod = zipped(tmp_path / "m.zip", {"ott/weapons.yaml": DEARER})
    data = bytearray(mod.read_bytes())
    data[data.index(b"PK\1\2") + 8] |= 1
    mod.write_bytes(data)
    assert faults(mod)[0].startswith(f"{mod}:1:1: This zip is encrypted")
    assert "unusual method" in faults(zipped(mod, {"mod.yaml": ""}, zipfile.ZIP_BZIP2))[0]


def test_a_zip_that_is_damaged_anywhere_is_read_or_named(tmp_path):
    mod = zipped(tmp_path / "m.zip", {"ott/weapons.yaml": DEARER})
    whole = mod.read_bytes()
    for at in range(len(whole)):
        mod.write_bytes(whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :])
        log = FaultLog()
        if (files := open_files(mod, log)).names:
            assert files.read(files.names[0]) == DEARER.encode()
    mod.write_bytes(whole[:-30])
    assert faults(mod)[0].startswith(f"{mod}:1:1: This zip is damaged")


@pytest.mark.parametrize("name", ["clubs", "Blunt Things", "clubs.zip"])
def test_requires_orders_mods(tmp_path, name):
    files = {"ott/weapons.yaml": CUDGEL, "mod.yaml": "name: Blunt things"}
    clubs = zipped(tmp_path / "clubs.zip", files)
    patch = weapons(tmp_path / "patch", "cudgel: {cost: 9}")
    write(patch, "mod.yaml", f"author: Ann\nrequires: [{name}]")
    tables = load(patch, clubs)
    assert tables[WEAPONS]["cudgel"].cost == 9
    assert [(mod.name, mod.author) for mod in tables.mods] == [
        ("Blunt things", ""),
        ("patch", "Ann"),
    ]
    (fault,) = faults(patch)
    assert fault.startswith(f"{patch / 'mod.yaml'}:2:12: This needs the mod '{name}'")


def test_a_loop_of_requires_is_named(tmp_path):
    first = write(tmp_path / "a", "mod.yaml", "requires: [b]")
    second = write(tmp_path / "b", "mod.yaml", "requires: [a]")
    assert "loop: 'a' -> 'b' -> 'a'" in faults(first, second)[0]


@pytest.mark.usefixtures("one_game")
def test_installing_copies_a_mod_and_keeps_what_it_replaces(tmp_path, open_mod_list):
    mod_list = open_mod_list()
    mod = zipped(tmp_path / "m.zip", {"ott/weapons.yaml": DEARER})
    first = mod.read_bytes()
    assert mod_list.install(mod) == "The mod m is installed and on."
    assert mod_list.tables[WEAPONS]["sword"].cost == 77
    zipped(mod, {"ott/weapons.yaml": "sword: {cost: 78}"})
    assert mod_list.install(mod) == "The mod m is updated and on."
    assert (mods_folder() / ".replaced" / "1-m.zip").read_bytes() == first
    mod_list.install(mods_folder() / "m.zip")
    mod_list.install(weapons(tmp_path / "clubs", CUDGEL))
    assert (mod_list.tables[WEAPONS]["sword"].cost, mod_list.tables[WEAPONS]["cudgel"].cost) == (
        78,
        3,
    )
    assert "cannot be used" in mod_list.install(weapons(tmp_path / "bad", "axe: {cost: x}"))


@pytest.mark.usefixtures("one_game")
def test_what_is_no_mod_is_not_installed(tmp_path, open_mod_list):
    mod_list = open_mod_list()
    write(write(tmp_path, "cut.zip", "PK"), "notes.txt", "")
    zipped(tmp_path / "photos.zip", {"a.jpg": ""})
    for name, words in {
        "cut.zip": "damaged",
        "notes.txt": "not a mod",
        "photos.zip": "no table",
    }.items():
        with pytest.raises(StorageError, match=words):
            mod_list.install(tmp_path / name)
    assert not list(mods_folder().iterdir())
