import pytest

from game.careers.registry import load_tables
from game.modes.trince.mode import MODE
from tests.trince.bout import Bout


@pytest.fixture
def bout(tables):
    return Bout(tables)


@pytest.fixture
def modded(tmp_path):
    """Loads the mode's tables with a mod made of these files."""

    def load(**files):
        folder = tmp_path / "mod" / "trince"
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
        return load_tables([folder.parent], MODE)

    return load
