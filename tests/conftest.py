import os
from functools import cache

import pytest
from hypothesis import settings

from game.careers.registry import load_tables
from game.storage.slots import OPEN

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

base_tables = cache(load_tables)


@pytest.fixture(scope="session")
def tables():
    return base_tables()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HARENA_HOME", str(tmp_path / "home"))
    yield tmp_path / "home"
    for slot in list(OPEN):
        slot.close()
