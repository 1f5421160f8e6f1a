from pathlib import Path

import pytest

from tests.content.armoury import BASE, Bench


@pytest.fixture
def bench(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Bench:
    bench = Bench(tmp_path)
    bench.write("rules", BASE)
    assets = bench.write("assets", {"gear/blades/sword.svg": "<svg/>", "gear/net.svg": "<svg/>"})
    monkeypatch.setattr("game.content.loader.ASSETS", assets)
    return bench
