"""`docs/architecture.md` describes the code as it is."""

import re
from pathlib import Path

import pytest

from game.modes.registry import MODES

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs" / "architecture.md").read_text("utf-8")


def test_every_path_that_it_names_exists():
    paths = [path for path in re.findall(r"`(\w+/[\w/.]*)`", PAGE) if not re.search(r"\bX\b", path)]
    assert len(paths) > 30
    assert [p for p in paths if not ((ROOT / p).exists() or (ROOT / "game" / p).exists())] == []


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_has_the_files_that_it_lists(mode):
    section = PAGE.partition("## Inside a mode")[2].partition("\n## ")[0]
    listed = set(re.findall(r"`(\w+\.py)`", section))
    folder = ROOT / "game" / "modes" / mode
    assert len(listed) > 10
    assert listed <= {path.name for path in (*folder.glob("*.py"), *folder.glob("rules/*.py"))}
