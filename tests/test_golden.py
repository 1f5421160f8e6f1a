"""Seeded games play as they did. `python -m tools.make_golden` accepts a change."""

import builtins
import sys
from itertools import islice

import pytest

from game.bots.simulation.series import Series, answers_of_bots
from game.careers.registry import GAMES
from game.modes.starting import start
from tools.make_golden import FOLDER, PLAYTHROUGHS, transcript


@pytest.fixture
def float_sums(monkeypatch):
    """Python 3.12 rounds a `sum` of floats differently, so rules and bots must use `total`."""
    found = []

    def watched(amounts, start=0, plain=sum):
        result = plain(amounts, start)
        caller = sys._getframe(1)
        if isinstance(result, float) and caller.f_globals["__name__"].startswith("game."):
            found.append(f"{caller.f_code.co_filename}:{caller.f_lineno}")
        return result

    monkeypatch.setattr(builtins, "sum", watched)
    return found


@pytest.mark.parametrize("playthrough", PLAYTHROUGHS, ids=lambda game: game.path.stem)
def test_a_seeded_game_plays_as_it_did(tables, playthrough, float_sums):
    golden = playthrough.path.read_text(encoding="utf-8")
    assert transcript(playthrough, tables).splitlines() == golden.splitlines()
    assert not set(float_sums)


@pytest.mark.parametrize("game", GAMES)
def test_champions_play_the_same_on_every_python(tables, game, float_sums):
    house_rules = frozenset(GAMES[game].house_rules(tables))
    players = ("champion",) * len(GAMES[game].usual_players)
    match = start(Series(game, tables, players, 1, house_rules=house_rules).rules(0))
    for _ in islice(answers_of_bots(match), 6):
        pass
    assert match.answered or match.bout
    assert not set(float_sums)


def test_every_game_has_playthroughs_and_none_is_left_over():
    assert {playthrough.game for playthrough in PLAYTHROUGHS} == set(GAMES)
    assert set(FOLDER.iterdir()) == {playthrough.path for playthrough in PLAYTHROUGHS}
