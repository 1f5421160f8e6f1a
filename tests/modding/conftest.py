import sys

import pytest

from game.careers.registry import GAMES
from game.cli.main import main
from game.content.loader import load
from game.storage.mods import ModList


@pytest.fixture
def harena(monkeypatch, capsys, tmp_path):
    """Runs a command in this process. Gives what it printed, or raises SystemExit with why not."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["harena", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        if ended.value.code:
            raise ended.value
        return capsys.readouterr().out

    return run


@pytest.fixture
def open_mod_list():
    mod_lists = []

    def make(named=None):
        mod_lists.append(ModList(named))
        return mod_lists[-1]

    yield make
    for mod_list in mod_lists:
        mod_list.close()


@pytest.fixture
def one_game(monkeypatch):
    """Has each ModList load only OTT's tables, which is much quicker."""

    def load_ott(schemas, mods, base, **options):
        only = [table.name for table in GAMES["ott"].tables]
        return load(schemas, mods, base, only=only, **options)

    monkeypatch.setattr("game.content.faulty_mods.load", load_ott)
