import os
from functools import cache

import pytest
from hypothesis import settings

from game.careers.registry import load_tables
from game.content import export, loader
from game.folders import RULES
from game.storage.slots import OPEN

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

base_tables = cache(load_tables)


@pytest.fixture(scope="session", autouse=True)
def work_done_once(tmp_path_factory):
    """Hundreds of mods are laid over the same base files, and many are given the same schemas."""
    parse, parsed = loader.parse, {}

    def parse_base_once(source, faults):
        if source.files.root != RULES:
            return parse(source, faults)
        if not parsed.get(source.name):
            parsed[source.name] = parse(source, faults)
        return parsed[source.name]

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HARENA_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setattr(loader, "parse", parse_base_once)
        patch.setattr(export, "json_schema", cache(export.json_schema))
        yield


@pytest.fixture(scope="session")
def tables():
    return base_tables()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HARENA_HOME", str(tmp_path / "home"))
    yield tmp_path / "home"
    for slot in list(OPEN):
        slot.close()
