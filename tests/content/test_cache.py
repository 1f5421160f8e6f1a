import subprocess
import sys

import pytest

from game.careers.registry import GAMES
from game.content import cache
from game.content.base_tables import base_tables
from game.modes.ott.tables import WEAPONS
from game.modes.registry import MODES


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HARENA_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_an_entry_is_recalled_only_whole_and_under_its_key(folder):
    cache.keep("entry", "key", {"cost": 12})
    assert cache.recall("entry", "key") == {"cost": 12}
    assert cache.recall("entry", "another") is None
    (path,) = folder.glob("*/*")
    whole = path.read_bytes()
    for damaged in (b"", whole[:-1], whole.replace(b"12}", b"13}"), b"\xff\n\xff"):
        path.write_bytes(damaged)
        assert cache.recall("entry", "key") is None


def test_a_cache_that_cannot_be_written_is_done_without(folder):
    folder.write_text("in the way")
    cache.keep("entry", "key", 1)
    assert cache.recall("entry", "key") is None


def test_an_edit_to_a_table_makes_a_new_edition(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "RULES", tmp_path)
    (tmp_path / "weapons.yaml").write_text("cost: 1")
    before = cache.edition()
    (tmp_path / "weapons.yaml").write_text("cost: 2")
    assert cache.edition() != before


def test_tables_from_the_cache_equal_those_from_the_files(folder, tables):
    schemas = GAMES["ott"].tables
    cache.keep("tables", cache.edition(), {name: tables.dump(name, False) for name in tables.names})
    # With no schemas to load by, these can only have come from the cache.
    recalled = base_tables((), schemas)
    assert recalled.contents == {table.name: tables.contents[table.name] for table in schemas}
    assert repr(recalled[WEAPONS]) == repr(tables[WEAPONS])


def test_each_game_is_registered_under_its_own_id():
    assert [game.id for game in GAMES.values()] == list(GAMES)


def test_the_early_menu_waits_for_no_game_and_no_slow_library():
    code = "import sys, game.cli.commands, game.ui.opening; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pydantic", "numpy", "yaml", *(f"game.modes.{m}" for m in MODES)} & set(imported)


def test_cached_odds_import_only_their_own_mode_and_no_yaml(folder):
    code = "import sys, game.cli.odds as o; o.odds('ott', 'sword', 'axe'); print(*sys.modules)"
    _, imported = (
        subprocess.check_output([sys.executable, "-c", code], text=True).split() for _ in range(2)
    )
    others = [f"game.modes.{mode}" for mode in MODES if mode != "ott"]
    assert not {"yaml", "numpy", "rich", "pygame", "resvg_py", *others} & set(imported)
