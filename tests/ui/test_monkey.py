import pytest

from game.bots.champion import search
from game.careers.registry import GAMES
from tests.storage.games import saved_fight
from tests.ui import monkey


@pytest.fixture(autouse=True)
def quick_champion(monkeypatch):
    """The monkey may seat one, and how well it plays is not the point here."""
    effort = search.Effort
    monkeypatch.setattr(search, "Effort", lambda budget: effort(budget // 20))


@pytest.mark.parametrize("start", [*GAMES, *monkey.MENUS])
def test_random_input_breaks_nothing_and_traps_nobody(tables, start):
    seen = monkey.run(tables, [start], 125, seed=1, shrink=3)
    assert set(seen) - {"TitleScreen"}


@pytest.mark.parametrize(("start", "events"), [("ott", 60), ("Saved games", 10)])
def test_no_repeat_answers_for_a_second_seat_or_destroys_a_save(tables, start, events):
    saved_fight(tables)
    seen = monkey.run(tables, [start], events, seed=6, shrink=3, repeating=1)
    assert {"FightScreen", "SavesScreen"} & set(seen)
