"""Undo, clones, dice and the odds walker."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.board.physics import solve
from game.bots.bot import at_random
from game.bots.simulation.series import Series
from game.engine.dice import D6, Dice, Rng
from game.engine.odds import Exchange, TooManyOutcomes
from game.engine.point import Point
from game.engine.questions import AGAIN, END, Illegal, Option, Pick, Roll, choose
from game.engine.recording import Diverged, Recording
from game.engine.snapshot import dump_world
from game.engine.world import FIGHT, World
from game.modes.registry import MODES
from game.modes.starting import start
from tests.ott.fights import TIE, apart
from tests.saving import dump_match


def random_match(tables, seed):
    setup = Series("ott", tables, ("random",) * 4, seed, arena="iron_gates").setup(0)
    match = start(MODES["ott"].rules(tables, setup))
    match.settle()
    return match


def play(match, rng, answers):
    for _ in range(answers):
        if match.choice:
            match.answer(at_random(match.view(), rng))
            match.settle()


@pytest.mark.parametrize("seed", range(4))
def test_undo_restores_everything_and_the_record_still_plays(tables, seed):
    match, rng, undone = random_match(tables, seed), Rng.of(seed), 0
    for _ in range(120):
        before, fresh_step = dump_match(match), not match.answers
        play(match, rng, 1)
        if match.rng.count != before["luck"]["count"]:
            assert not match.can_undo()
        elif match.can_undo() and fresh_step and rng.below(2):
            match.undo()
            assert dump_match(match) == before
            undone += 1
    assert undone > 5
    again = Recording(match.origin, match.record).play(solve, Rng(0))
    assert dump_world(again.world) == dump_world(match.world)


def test_undo_goes_back_move_by_move_but_not_past_a_die_or_into_anothers_turn(tables):
    fight = apart(tables, "sword,axe").go_to(Point(1, 0)).go_to(Point(1, 1))
    for spot in ((1, 0), (0, 0)):
        fight.match.undo()
        assert fight.at(fight.a) == spot
    with pytest.raises(Illegal, match="no move to take back"):
        fight.go_to(Point(1, 0)).throw("axe", TIE).match.undo()
    assert not fight.go_to(Point(2, 0)).pick(END).match.can_undo()


@pytest.mark.parametrize("seed", range(4))
def test_a_clone_goes_its_own_way_and_with_the_same_answers_the_same_way(tables, seed):
    match = random_match(tables, seed)
    for stretch in range(6):
        before, twin = dump_match(match), match.clone()
        play(twin, Rng.of(stretch), 11)
        assert dump_match(match) == before
        play(match, Rng.of(stretch), 11)
        assert dump_match(match) == dump_match(twin)


@pytest.mark.parametrize("answer", [Pick("fly"), ((7,), (1,)), ((1,),)])
def test_a_recording_that_the_rules_would_not_ask_for_diverges(tables, answer):
    origin = random_match(tables, 0).origin
    with pytest.raises(Diverged):
        Recording(origin, [answer]).play(solve, Rng(0))


def test_dice_are_fair_and_depend_only_on_the_seed_and_the_count():
    rng = Rng.of("fair")
    faces = [rng.roll(D6)[0] for _ in range(6000)]
    pairs = Counter(zip(faces[::2], faces[1::2], strict=True))
    expected = 3000 / 36
    assert sum((pairs[pair] - expected) ** 2 / expected for pair in pairs) < 66  # 99.9% of 35 d.f.
    assert len(pairs) == 36
    assert Rng(rng.seed, 100).roll(Dice(3)) == tuple(faces[100:103])


def walked(rule, **more):
    return Exchange(World(None), lambda world: rule(), solve, **more)


DICE = st.builds(Dice, st.integers(1, 3), st.integers(2, 5), st.integers(-2, 2), st.booleans())


def every_total(dice):
    return [dice.total(faces) for faces in product(range(1, dice.sides + 1), repeat=dice.count)]


@settings(max_examples=40)
@given(DICE, DICE, st.integers(2, 4))
def test_the_walker_agrees_with_counting_every_face(first, second, classes):
    def rule():
        (faces,) = yield Roll((first,), lambda total: total % classes)
        if not first.total(faces) % classes:
            return "stops"
        (faces,) = yield Roll((second,), lambda total: total > 3)
        return second.total(faces) > 3

    pairs = list(product(every_total(first), every_total(second)))
    counted = Counter(b > 3 if a % classes else "stops" for a, b in pairs)
    assert walked(rule).exactly().shares == {k: Fraction(n, len(pairs)) for k, n in counted.items()}


def test_rolling_again_removes_outcomes():
    def rule():
        ((face,),) = yield Roll((D6,), lambda total: AGAIN if total > 4 else total == 1)
        return face == 1

    assert walked(rule).exactly().shares == {True: Fraction(1, 4), False: Fraction(3, 4)}


def test_a_choice_goes_to_the_choosers_best_chance():
    def rule():
        needs = {Option(str(need), "need", ""): need for need in (5, 2, 4)}
        need = yield from choose(0, FIGHT, "need", "", needs)
        ((face,),) = yield Roll((D6,), lambda total: total >= need)
        return face >= need

    assert walked(rule, worth=lambda seat, won: won).exactly().of(bool) == Fraction(5, 6)


def test_past_its_budget_the_walker_refuses_or_samples():
    def rule():
        total = 0
        for _ in range(8):
            ((face,),) = yield Roll((D6,), int)
            total += face
        return total

    with pytest.raises(TooManyOutcomes):
        walked(rule).exactly(1000)
    sampled = walked(rule).promptly()
    assert not sampled.exact
    assert abs(sampled.mean(int) - 28) < 1


def test_a_world_may_be_read_while_it_is_being_saved(tables):
    world = MODES["ott"].rules(tables, Series("ott", tables, ("random",) * 2, 1).setup(0)).begin()
    before, saving = dict(world.stores()), world.stores()
    assert not world[Point]
    assert dict(saving) == before
