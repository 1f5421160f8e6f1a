"""A bot's View leads to no real world, no dice, no seed and no secret."""

import gc
from types import FunctionType, ModuleType

import pytest

from game.bots.background_thinking import Thinker, Thought
from game.bots.bot import at_random
from game.bots.champion.rollouts import Effort, answer_as_veterans, play_out
from game.bots.simulation.series import Series
from game.careers.registry import GAMES
from game.content.tables import Tables
from game.engine.dice import Rng
from game.engine.match import Match
from game.engine.questions import Fought
from game.engine.world import World
from game.modes.almurzani.components import Secret
from game.modes.starting import start
from tests.saving import dump_match

SEED = 7_654_321


def reachable(root):
    """Through fields, containers and closures, but not through code or the shared tables."""
    found, waiting = {}, [root]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in found and not isinstance(thing, type | ModuleType | Tables):
            found[id(thing)] = thing
            is_code = isinstance(thing, FunctionType)
            waiting += (thing.__closure__ or ()) if is_code else gc.get_referents(thing)
    return list(found.values())


def choices(tables, game, count):
    """The match at each of its first Choices."""
    about = GAMES[game]
    players, house = ("veteran",) * max(2, about.seats[0]), frozenset(about.house_rules(tables))
    match = start(
        about.rules(tables, Series(game, tables, players, SEED, (), None, house).setup(0))
    )
    while match.question and count:
        if bout := match.bout:
            fight = start(GAMES[bout.setup.mode].rules(tables, bout.setup))
            match.answer(Fought(play_out(fight, Effort(10**6))))
            continue
        if match.choice:
            count -= 1
            yield match
        match.answer(answer_as_veterans(match, Effort(10**6)))


@pytest.mark.parametrize("game", [game for game in GAMES if game != "tournament"])  # asks no seat
def test_nothing_real_can_be_reached_from_a_view(tables, game):
    for match in choices(tables, game, 6):
        view, before, rules = match.view(), dump_match(match), match.world.rules
        assert Thinker(apart=False).answer(Thought("random", view, Rng(1))) == at_random(
            view, Rng(1)
        )
        things = reachable(view)
        assert not any(isinstance(thing, Match | Rng) for thing in things)
        assert not any(thing is rules for thing in things)
        assert rules.setup.seed not in [thing for thing in things if type(thing) is int]
        for world in [thing for thing in things if isinstance(thing, World)]:
            assert world.listener is None
            for kind, _ in world.stores():
                world.strip_all(kind)
        assert dump_match(match) == before


def test_the_other_seats_gambit_is_nowhere_in_a_view(tables):
    def secrets(root):
        return {thing for thing in reachable(root) if isinstance(thing, Secret)}

    match = next(match for match in choices(tables, "almurzani", 6) if match.world[Secret])
    assert secrets(match) != secrets(match.view()) == {Secret(None)}
