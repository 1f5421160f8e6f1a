"""What must hold in every mode and career, at every question of seeded random games."""

from itertools import combinations

import pytest

from game.board.geometry import clearance
from game.board.terrain import Sand, blocking
from game.board.wall import wall_of
from game.bots.registry import bots_for
from game.bots.simulation.series import Series, answers_of_bots
from game.careers.pits.rules.stable import STABLE
from game.careers.registry import CAREERS
from game.careers.stories import Entry
from game.engine.body import Base, Body, Limb, Name, Position, place
from game.engine.dice import Rng
from game.engine.gear import PLACES, Held, Item
from game.engine.match import Match
from game.engine.point import Point
from game.engine.questions import ANYWHERE, Choice, Fought, Illegal, Motion, Pick, Roll
from game.modes.common.arenas import ARENAS
from game.modes.registry import MODES
from game.modes.starting import start
from game.storage.slots import CAREER, FIGHT
from tests.saving import SaveFile, through_json

ROUNDING = 0.01
GAMES = 4
MOST_QUESTIONS = 200  # that are checked in full; the game is then played out
WHOLE_ONE_IN = 40  # saves, which are loaded by playing the fight again from its start
CAREERS_EACH, MOST_BOUTS = 2, 4


def staged(tables, mode, game):
    arenas = list(tables[ARENAS]) if ARENAS in mode.tables else [None]
    count = mode.seats[-1] if game % 2 else mode.seats[game // 2 % len(mode.seats)]
    players = tuple(("veteran", "random")[(seat + game // 2) % 2] for seat in range(count))
    house_rules = frozenset(mode.house_rules(tables) if game % 3 else ())
    arena = arenas[game % len(arenas)]
    series = Series(mode.id, tables, players, 11, (), arena, house_rules)
    return mode.rules(tables, series.setup(game))


def an_answer(match, rng):
    """A bot's, or now and then a point such as a mouse might give."""
    choice, setup = match.choice, match.world.rules.setup
    if choice is None:
        return match.chance()
    if choice.roaming and not rng.below(4):
        nudge = [rng.below(1001) / 100 - 5 for _ in "xy"]
        pick = Pick(ANYWHERE, Point(*place(match.world, choice.who)).shifted(*nudge))
        before = state(match)
        try:
            choice.check(pick)
        except Illegal as refusal:
            assert str(refusal)
            assert state(match) == before
        else:
            return pick
    return bots_for(setup.mode)[setup.seats[choice.seat].player](match.view(), rng)


def state(match):
    question = match.question
    if isinstance(question, Choice):
        question = question.seat, question.kind, question.options
    elif isinstance(question, Roll):
        question = question.dice
    stores = {kind: list(store.items()) for kind, store in match.world.stores()}
    return stores, match.world.spawned, question, (match.rng.seed, match.rng.count)


def check_an_answer_exists(question):
    if isinstance(question, Choice):
        ids = [option.id for option in question.options]
        assert ids
        assert len(set(ids)) == len(ids)
        assert all(option.refusal for option in question.barred)
    else:
        assert isinstance(question, Roll | Motion)


def check_bots_see_the_same_choice(match):
    if choice := match.choice:
        seen = match.view().imagine(Rng(0)).choice
        assert (seen.seat, seen.kind) == (choice.seat, choice.kind)
        # The pits draw the day's rivals from the seed, which a clone does not have.
        assert seen.options == choice.options or choice.kind == STABLE


def check_items(world, known, used_up):
    for item in world[Item]:
        assert sum(item in world[kind] for kind in PLACES) == 1
    arms = [held.arm for held in world[Held].values()]
    assert len(set(arms)) == len(arms)
    assert all(arm in world[Body][world[Limb][arm].owner].attached for arm in arms)
    for limb, about in world[Limb].items():
        assert (limb in world[Body][about.owner].attached) != (limb in world[Position])
    assert known - used_up <= set(world[Item])
    known.update(world[Item])


def check_bases(world):
    arena = world.rules.arena_of
    discs = [(who, place(world, who), base.radius) for who, base in world[Base].items()]
    for (a, a_at, a_radius), (b, b_at, b_radius) in combinations(discs, 2):
        if arena(world, a) == arena(world, b):
            assert a_at.distance(b_at) >= a_radius + b_radius - ROUNDING
    for _, at, radius in discs:
        assert wall_of(world.fact(Sand).ground).clearance(at) >= radius - ROUNDING
        for piece in blocking(world, "walks"):
            assert clearance(piece.footprint, at) >= radius - ROUNDING


@pytest.mark.parametrize("game", range(GAMES))
@pytest.mark.parametrize("mode", MODES.values(), ids=list(MODES))
def test_a_mode_conforms(tables, mode, game):
    rules, rng = staged(tables, mode, game), Rng.of("answers", game)
    used_up, known = set(), set()

    def listen(event, world):
        scene = rules.scene(rules.veil(world, None))
        assert "None" not in event.line(scene.names.__getitem__) + event.caption()
        used_up.update(event.uses_up())

    match = start(rules, listen)
    twins: list[Match] = []
    save = SaveFile(rules.setup, tables, FIGHT)
    while match.question and match.answered < MOST_QUESTIONS:
        check_an_answer_exists(match.question)
        check_bots_see_the_same_choice(match)
        check_items(match.world, known, used_up)
        check_bases(match.world)
        assert all(state(twin) == state(match) for twin in twins)
        if match.choice:
            twins = [match.clone(), save.reloaded(match, whole=not rng.below(WHOLE_ONE_IN))]
        else:
            twins = [
                match.clone(),
                through_json(match),
            ]
        assert all(state(twin) == state(match) for twin in twins)
        answer = an_answer(match, rng)
        match.answer(answer)
        for twin in twins:
            twin.answer(answer if twin.choice else twin.chance())
    save.close()
    match.listener = match.world.listener = None
    while match.question:
        match.answer(an_answer(match, rng))
    check_items(match.world, set(), used_up)
    check_bases(match.world)
    assert not match.result.capped
    assert all(rules.record(match.world, seat) for seat in range(len(rules.setup.seats)))


def fought(tables, bout):
    match = start(MODES[bout.setup.mode].rules(tables, bout.setup))
    for _ in answers_of_bots(match):
        pass
    return Fought(match.world, "a-replay")


@pytest.mark.parametrize("game", range(CAREERS_EACH))
@pytest.mark.parametrize("career", CAREERS.values(), ids=list(CAREERS))
def test_a_career_conforms(tables, career, game):
    count = (len(career.usual_players), career.seats[-1])[game % 2]
    players = tuple(("veteran", "random")[(seat + game) % 2] for seat in range(count))
    house_rules = frozenset(career.house_rules(tables) if game % 2 else ())
    setup = Series(career.id, tables, players, 11, house_rules=house_rules).setup(game)
    rules, rng, bouts = career.rules(tables, setup), Rng.of("answers", game), 0

    def listen(event, world):
        assert "None" not in event.line(lambda entity: world[Name][entity].text)

    match, save = start(rules, listen), SaveFile(setup, tables, CAREER)
    # A series carries only its score from one fight to the next.
    most_bouts = 1 if career.page.id == "series" and game % 2 else MOST_BOUTS
    while match.question and bouts < most_bouts and match.answered < MOST_QUESTIONS:
        assert rules.status(match.world)
        twins = [match.clone()]
        if match.choice or match.bout:
            twins.append(save.reloaded(match))
        if bout := match.bout:
            answer, bouts = fought(tables, bout), bouts + 1
        else:
            check_an_answer_exists(match.question)
            check_bots_see_the_same_choice(match)
            answer = an_answer(match, rng)
        for twin in twins:
            twin.answer(answer if twin.choice or twin.bout else twin.chance())
        match.answer(answer)
        assert all(state(twin) == state(match) for twin in twins)
        assert not (bout and match.answers), "a step must end on a bout, which is never stored"
    assert state(save.reloaded(match)) == state(match)
    save.close()
    assert bouts
    for fighter in {entry.fighter for entry in match.world[Entry].values()}:
        assert rules.dossier(match.world, fighter).seat.name
