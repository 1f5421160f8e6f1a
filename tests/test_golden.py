"""Seeded games play as they did. `python -m tools.make_golden` accepts a change."""

import pytest

from game.careers.registry import GAMES
from tools.make_golden import FOLDER, PLAYTHROUGHS, transcript


@pytest.mark.parametrize("playthrough", PLAYTHROUGHS, ids=lambda game: game.path.stem)
def test_a_seeded_game_plays_as_it_did(tables, playthrough):
    golden = playthrough.path.read_text(encoding="utf-8")
    assert transcript(playthrough, tables).splitlines() == golden.splitlines()


def test_every_game_has_playthroughs_and_none_is_left_over():
    assert {playthrough.game for playthrough in PLAYTHROUGHS} == set(GAMES)
    assert set(FOLDER.iterdir()) == {playthrough.path for playthrough in PLAYTHROUGHS}
