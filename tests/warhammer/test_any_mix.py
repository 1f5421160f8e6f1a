"""Random bouts end under any mix of the house rules, and saves and replays of them agree."""

from itertools import cycle

import pytest

from game.board.physics import solve
from game.bots.simulation.series import Series
from game.engine.dice import Rng
from game.engine.questions import Pick
from game.engine.recording import Recording
from game.modes.common.arenas import ARENAS
from game.modes.registry import MODES
from game.modes.starting import start
from tests.saving import through_json
from tests.test_conformance import check_bases, check_items, state

MIXES = 16
SAVES_EVERY = 25  # choices


def mix_of(switches, game):
    """Rows of a Hadamard matrix: each two switches meet in all four of their states."""
    return frozenset(
        switch for column, switch in enumerate(switches, 1) if (game & column).bit_count() % 2 == 0
    )


def any_verb(choice, rng):
    """By verb, or the many places would crowd out the rest. Yielding would end it too soon."""
    options = [option for option in choice.options if option.id != "yield"]
    verbs = sorted({option.verb for option in options})
    verb = "attack" if "attack" in verbs and rng.below(2) else verbs[rng.below(len(verbs))]
    among = [option for option in options if option.verb == verb]
    return Pick(among[rng.below(len(among))].id)


@pytest.mark.parametrize("game", range(MIXES))
def test_a_random_bout_ends_and_its_saves_and_replay_agree(tables, game):
    switches, arenas = list(MODES["warhammer"].house_rules(tables)), list(tables[ARENAS])
    assert len(switches) < MIXES
    players, arena = ("random",) * (3 if game % 5 == 0 else 2), arenas[game % len(arenas)]
    series = Series("warhammer", tables, players, 5, (), arena, mix_of(switches, game))
    match, rng, saves = start(series.rules(game)), Rng.of("picks", game), cycle(range(SAVES_EVERY))
    while choice := match.settle():
        check_bases(match.world)
        check_items(match.world, set(), set())
        if not next(saves):
            assert state(through_json(match)) == state(match)
        match.answer(any_verb(choice, rng))
    assert not match.result.capped
    replayed = Recording(match.origin, match.record).play(solve, Rng(0))
    assert state(replayed)[:2] == state(match)[:2]
