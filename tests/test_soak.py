"""The soak reaches every game, keeps its pace, and tells of what goes wrong."""

from random import Random

import pytest

from game.bots.games import VETERANS
from game.careers.registry import GAMES
from tools import soak


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_set_up_under_spectacle_with_the_bot_seated(tables, game):
    setups = [soak.draw_setup(tables, game, "champion", Random(seed)) for seed in range(3)]
    for setup in setups:
        assert setup.house_rules == set(GAMES[game].house_rules(tables))
        assert "champion" in {seat.player for seat in setup.seats}


def test_a_name_is_always_the_same_game(tables):
    first, again, other = (
        soak.series_named(tables, f"almurzani:brute:0:{number}").play(0) for number in (1, 1, 2)
    )
    assert first.digest == again.digest != other.digest


def test_dear_games_share_the_time_that_quick_ones_leave():
    costs = {"quick": 0.003, "middling": 0.1, "dear": 2}
    pairings = [soak.Pairing(game, "random") for game in costs]
    for _ in range(5000):
        pairing = soak.whose_turn(pairings, pace=15)
        pairing.played += 1
        pairing.seconds += costs[pairing.game]
    assert sum(pairing.seconds for pairing in pairings) == pytest.approx(75, abs=2)
    assert pairings[1].seconds == pytest.approx(pairings[2].seconds, abs=2)


def crash(view, rng):
    raise KeyError("lost")


def hang(view, rng):
    while True:
        pass


@pytest.mark.skipif(not hasattr(soak.signal, "setitimer"), reason="Windows has no such timer")
@pytest.mark.parametrize(("bot", "limit", "word"), [(crash, 60, "CRASH"), (hang, 0.05, "HANG")])
def test_a_failure_is_told_with_its_command(tables, monkeypatch, capsys, bot, limit, word):
    monkeypatch.setitem(VETERANS, "almurzani", bot)
    pairing = soak.Pairing("almurzani", "veteran")
    soak.play_next(tables, pairing, 7, limit)
    assert pairing.failed == 1
    assert f"{word}: python -m tools.soak --repeat almurzani:veteran:7:0" in capsys.readouterr().out
