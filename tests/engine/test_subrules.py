"""The odds walker goes on once from each state that a subrule can leave."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.board.physics import solve
from game.engine.dice import D6, Dice
from game.engine.odds import Exchange, TooManyOutcomes
from game.engine.questions import Option, Roll, choose
from game.engine.subrules import subrule
from game.engine.values import value
from game.engine.world import FIGHT, World
from tests.naive_odds import naive_shares


@value
class Count:
    number: int


def count_of(world, entity):
    return world[Count].get(entity, Count(0)).number


@subrule
def follow(world, program):
    """A list is a subrule. A pair is a verb, and the entity whose count it changes."""
    last = 0
    for step in program:
        if isinstance(step, list):
            last += yield from follow(world, step)
            continue
        verb, entity = step
        if verb == "roll":
            ((last,),) = yield Roll((Dice(1, 3),), int)
        elif verb == "choose":
            among = {Option(str(number), "add", ""): number for number in (1, 2)}
            last = yield from choose(entity, FIGHT, "add", "", among)
        elif verb == "spawn" and last % 2:
            world.spawn()
        if number := (count_of(world, entity) + last) % 2:
            world.put(entity, Count(number))
        else:
            world.strip(entity, Count)
    return last % 2


STEPS = st.tuples(st.sampled_from(["roll", "roll", "choose", "spawn"]), st.integers(0, 1))
PROGRAMS = st.recursive(STEPS, lambda steps: st.lists(steps, min_size=1, max_size=3), max_leaves=5)


@settings(max_examples=60, derandomize=True)
@given(PROGRAMS, PROGRAMS)
def test_the_merging_walker_agrees_with_a_naive_one(first, second):
    def rule(world):
        last = yield from follow(world, [first])
        if count_of(world, 0):
            last += yield from follow(world, [second])
        return count_of(world, 0), count_of(world, 1), last, world.spawned

    start = World(None)
    start.put(1, Count(1))
    exchange = Exchange(start, rule, solve, lambda seat, outcome: outcome[seat])
    assert exchange.exactly().shares == naive_shares(exchange)
    assert dict(start.stores()) == {Count: {1: Count(1)}}


def test_what_follows_a_subrule_is_played_once_for_each_state():
    seen = []

    @subrule
    def keep_parity(world):
        ((face,),) = yield Roll((D6,), int)
        world.put(FIGHT, Count(face % 2))

    def rule(world):
        yield from keep_parity(world)
        seen.append(world.fact(Count).number)
        return seen[-1]

    assert Exchange(World(None), rule, solve).exactly().of(bool) == Fraction(1, 2)
    assert seen == [1, 0]


def test_a_very_long_run_of_rolls_is_refused_or_sampled():
    def rule(world):
        for _ in range(2000):
            yield Roll((D6,), bool)
        return True

    with pytest.raises(TooManyOutcomes):
        Exchange(World(None), rule, solve).exactly()
    assert Exchange(World(None), rule, solve).promptly(effort=0.001).shares == {True: 1}
