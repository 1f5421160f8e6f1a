import pytest

from game.careers.registry import GAMES
from tests.ui import monkey


@pytest.mark.parametrize("start", [*GAMES, *monkey.MENUS])
def test_random_input_breaks_nothing_and_traps_nobody(tables, start):
    seen = monkey.run(tables, [start], 150, seed=1, shrink=3)
    assert set(seen) - {"TitleScreen"}
