"""The champion: what it may see, what it spends, and what it finds."""

from collections import defaultdict
from contextlib import suppress
from fractions import Fraction

import pytest

from game.board.physics import solve
from game.board.terrain import Sand
from game.bots.background_thinking import Thinker, Thought
from game.bots.champion.rollouts import Effort, Rollouts, answer_as_veterans, play_out
from game.bots.champion.search import advise, champion
from game.bots.common.judge import Judge
from game.bots.games import VETERANS, judge_of
from game.bots.registry import bots_for
from game.bots.simulation.series import Series, answers_of_bots
from game.careers.registry import GAMES
from game.engine.body import Base, Fighter, Position, standing
from game.engine.dice import Dice, Rng
from game.engine.gear import Item
from game.engine.match import Match
from game.engine.odds import Exchange
from game.engine.point import Point
from game.engine.questions import Fought, Option, Pick, Roll, choose
from game.engine.rules import Procedure, Result, Round
from game.engine.setup import HUMAN, Setup, Spec, read_spec
from game.engine.world import FIGHT, World
from game.modes.common.contact import Locked, lock
from game.modes.ott.components import Turn, TurnOrder
from game.modes.starting import fill_seats, start
from game.modes.warhammer.components import LastAttack, Tally
from game.modes.warhammer.odds import square_up
from tests.ott.fights import HEAD, WIN, apart, duel
from tests.saving import dump_match
from tests.warhammer.bouts import spar

# Under footwork the champion weighs places instead of searching: see test_spectacle.py.
SEARCHED = {
    "ott": ("all_out", "wall_slam", "throw_any", "wild_throws", "crawl"),
    "warhammer": ("stances", "heavy_blows"),
}


def staged(tables, game, specs=(), spectacle=True, seed=3):
    about = GAMES[game]
    house = frozenset(SEARCHED.get(game, about.house_rules(tables)) if spectacle else ())
    players = (HUMAN,) * max(about.seats[0], len(specs))
    return start(
        about.rules(tables, Series(game, tables, players, seed, specs, None, house).setup(0))
    )


def with_a_decision(tables, game):
    """At the first Choice of several options."""
    match = staged(tables, game)
    while not (match.choice and len(match.choice.options) > 1):
        if bout := match.bout:
            fight = start(GAMES[bout.setup.mode].rules(tables, bout.setup))
            match.answer(Fought(play_out(fight, Effort(10**6))))
        else:
            match.answer(answer_as_veterans(match, Effort(10**6)))
    return match


def toe_to_toe(tables, game, *specs):
    rules = staged(tables, game, specs).world.rules
    world = rules.begin()
    a, b = standing(world)
    world.put(a, Position(Point(0, 0)))
    world.put(b, Position(Point(2 * world[Base][a].radius, 0)))
    lock(world, a, b)
    return Match(world, solve, Rng(1))


class Wager(Procedure):
    """A game that no judge knows: pick a bet, and win if 2D6 reach it."""

    def __init__(self, needs):
        self.needs = needs
        self.setup = Setup("wager", fill_seats(["champion"], [Spec()]), 0)

    def begin(self):
        world = World(self)
        world.put(FIGHT, Round(1))
        return world

    def step(self, world):
        among = {Option(str(need), "bet", str(need)): need for need in self.needs}
        need = yield from choose(0, FIGHT, "bet", "", among)
        (faces,) = yield Roll((Dice(2),), int)
        world.put(FIGHT, Result((0,) if sum(faces) >= need else (), "", ""))


@pytest.fixture
def first_option(monkeypatch):
    monkeypatch.setitem(VETERANS, "wager", lambda view, rng: Pick(view.choice.options[0].id))


def test_it_improves_on_the_veteran_of_a_game_that_it_knows_nothing_about(first_option):
    view = start(Wager((9, 12, 5, 8))).view()
    assert {champion(view, Rng(seed)) for seed in range(5)} == {Pick("5")}


def test_it_keeps_to_the_veteran_when_nothing_is_better(first_option):
    assert champion(start(Wager((5, 9, 12))).view(), Rng(0)) == Pick("5")


def test_a_look_with_room_for_every_outcome_is_exact_and_one_without_is_fair():
    view, judge = start(Wager((10, 11))).view(), Judge()
    judge.lines = 36
    assert Rollouts(view, judge, Effort(1000)).look(Pick("10"), 0) == (pytest.approx(1 / 6), 0)
    judge.lines = 7
    looks = [Rollouts(view, judge, Effort(1000)).look(Pick("10"), seed) for seed in range(600)]
    assert sum(look.worth for look in looks) / 600 == pytest.approx(1 / 6, abs=0.01)
    assert all(look.variance for look in looks)


@pytest.mark.parametrize("game", GAMES)
def test_its_answer_is_legal_and_owes_nothing_to_the_dice_to_come(tables, game, monkeypatch):
    monkeypatch.setattr(judge_of(game), "effort", 2500)
    match = with_a_decision(tables, game)
    before = dump_match(match)
    advice = advise(match.view(), Rng(7))
    assert dump_match(match) == before
    match.choice.check(advice.pick)
    other = match.clone(Rng(99))
    assert advise(other.view(), Rng(7)) == advice
    assert bots_for(game)["champion"](other.view(), Rng(7)) == advice.pick


def test_it_cannot_tell_strong_drink_from_a_potion(tables):
    match = with_a_decision(tables, "trince")
    spiked = match.checkpoint.copy()
    for item in list(spiked[Item]):
        spiked.put(item, Item("alcohol"))
    other = Match(spiked, solve, Rng(0), match.answers)
    assert advise(other.view(), Rng(1)) == advise(match.view(), Rng(1))


def test_with_no_effort_to_spend_it_plays_as_the_veteran(tables, monkeypatch):
    monkeypatch.setattr(judge_of("ott"), "effort", 0)
    view = with_a_decision(tables, "ott").view()
    assert advise(view, Rng(0)) == (usual := bots_for("ott")["veteran"](view, Rng(0)), usual, ())


def test_the_ott_judge_gives_the_exact_odds_of_two_one_blow_weapons(tables):
    # A trident kills on three faces and a spear on two, and neither does anything else.
    match = toe_to_toe(tables, "ott", Spec(("trident",)), Spec(("spear",)))
    assert judge_of("ott").chance(match.checkpoint, 0) == pytest.approx(Fraction(3, 5))


def test_the_warhammer_judge_agrees_with_bouts_fought_out(tables):
    specs = Spec(("sword",), {"w": 2, "ws": 4}), Spec(("spear", "light_armour"), {"a": 2})
    rules = staged(tables, "warhammer", specs, spectacle=False).world.rules

    wins = sum(spar(rules.warhammer, *rules.kits, Rng(seed)) == (0,) for seed in range(250))
    world = square_up(rules.warhammer, *rules.kits)[0]
    assert judge_of("warhammer").chance(world, 0) == pytest.approx(wins / 250, abs=0.07)


def walked_by_the_match(rules):
    """A's exact chance toe to toe, from the rules that play a bout, one step at a time."""

    def step(world):
        rule, answer = rules.step(world), None
        with suppress(StopIteration):
            while roll := rule.send(answer):
                if len(roll.dice) == 2:  # for initiative, where ties could go on for ever
                    ((toss,),) = yield Roll((Dice(1, 2),), int)
                    answer = ((6,), (1,)) if toss == 1 else ((1,), (6,))
                else:
                    answer = yield roll
        return Reached(world)

    steps, waiting = {}, [first := Reached(square_up(rules.warhammer, *rules.kits)[0])]
    while waiting:
        if (state := waiting.pop()) not in steps and len(state.world[Base]) == 2:
            steps[state] = Exchange(state.world, step, solve).exactly().shares
            waiting += steps[state]
    wins, shares = 0.0, {first: 1.0}
    while sum(shares.values()) > 1e-6:
        before, shares = shares, defaultdict(float)
        for state, share in before.items():
            for later, chance in steps[state].items():
                if later in steps:
                    shares[later] += share * float(chance)
                elif min(later.world[Fighter]) in later.world[Base]:
                    wins += share * float(chance)
    return wins


class Reached:
    """A world that equals any other with the same fight ahead of it."""

    def __init__(self, world):
        self.world = world
        world.put(FIGHT, Round(1), LastAttack(1))
        self.key = frozenset(
            (kind, frozenset(store.items())) for kind, store in world.stores() if kind is not Tally
        )

    def __eq__(self, other):
        return self.key == other.key

    def __hash__(self):
        return hash(self.key)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("sword,w=1", "spear,light_armour,w=1"),
        ("hand_weapon,dagger,helmet,w=2,i=5", "two_hander,w=1"),
    ],
)
def test_the_warhammer_judge_gives_the_very_chance_that_the_rules_do(tables, a, b):
    rules = staged(tables, "warhammer", (read_spec(a), read_spec(b)), spectacle=False).world.rules
    world = square_up(rules.warhammer, *rules.kits)[0]
    expected = walked_by_the_match(rules)
    assert judge_of("warhammer").chance(world, 0) == pytest.approx(expected, abs=0.001)


@pytest.mark.parametrize("game", ["ott", "warhammer"])
def test_champions_do_not_wait_for_each_other(tables, game, monkeypatch):
    monkeypatch.setattr(judge_of(game), "effort", 2500)
    setup = Series(game, tables, ("champion",) * 4, 1).setup(0)
    match = start(GAMES[game].rules(tables, setup))
    for _ in answers_of_bots(match):
        assert match.world.fact(Round).number <= 3
        if len(match.world[Locked]) == len(match.world[Base]) or len(match.world[Base]) < 4:
            break


def test_it_does_not_decline_what_it_has_just_fetched(tables):
    fight = apart(tables, "sword,hammer", litter=[("trident", (0, 1))])
    view = fight.pick(f"fetch:{fight.item('trident')}").match.view()
    assert [weighed.pick.id[:4] for weighed in advise(view, Rng(0)).weighed] == ["swap"]


def test_it_does_not_fetch_what_it_would_then_decline(tables):
    fight = apart(tables, "trident,trident", litter=[("hammer", (0, 1))])
    tried = [weighed.pick.id for weighed in advise(fight.match.view(), Rng(0)).weighed]
    assert len(tried) > 1
    assert f"fetch:{fight.item('hammer')}" not in tried


def test_the_stronger_fighter_does_not_go_all_out_as_the_veteran_would(tables):
    match = toe_to_toe(tables, "ott", Spec(("sword",)), Spec(("sword",), {"legs": 1}))
    while not ((choice := match.settle()).seat == 0 and choice.kind in ("declare", "defend")):
        match.answer(Pick(choice.options[0].id))
    advice = advise(match.view(), Rng(0))
    assert (advice.usual, advice.pick) == (Pick("all_out"), Pick("wound"))


def test_it_throws_its_only_sword_where_the_wall_will_keep_it_in_reach(tables):
    world = staged(tables, "ott").world.rules.begin()
    me, foe = standing(world)
    wall = world.fact(Sand).ground.width / 2
    world.put(FIGHT, Round(1), TurnOrder((me, foe), (foe,)), Turn(me, 7))
    world.put(foe, Position(Point(wall - 2.5, 0)))
    world.put(me, Position(Point(wall - 4, 0)))
    at_the_wall = Match(world, solve, Rng(0)).view()
    assert champion(at_the_wall, Rng(0)).id.startswith("throw:")
    world.put(foe, Position(Point(1, 0)))
    world.put(me, Position(Point(-5.5, 0)))
    assert not champion(Match(world, solve, Rng(0)).view(), Rng(0)).id.startswith("throw:")


def test_the_worker_gives_the_same_answer_and_the_veteran_stands_in_if_it_dies(tables):
    thinker = Thinker()

    def from_worker(view):
        thought = Thought("champion", view, Rng(4))
        return next(filter(None, (thinker.answer(thought, 1) for _ in range(120))))

    try:
        view = with_a_decision(tables, "ott").view()
        assert from_worker(view) == champion(view, Rng(4))
        thinker.close()
        assert from_worker(view) == bots_for("ott")["veteran"](view, Rng(4))
    finally:
        thinker.close()


def test_clones_share_the_options_of_a_turn_and_still_go_their_own_ways(tables):
    match = with_a_decision(tables, "ott")
    before, clone = dump_match(match), match.clone()
    assert clone.choice is match.choice
    clone.answer(Pick(clone.choice.options[0].id))
    assert dump_match(match) == before != dump_match(clone)
    match.answer(Pick(match.choice.options[0].id))
    assert dump_match(match) == dump_match(clone)


def test_it_answers_when_only_an_ally_is_left_standing(tables):
    fight = duel(tables, house=["throw_any"], sides=(0, 1, 0)).brawl(WIN, HEAD)
    assert fight.choice.kind == "spoils"
    assert fight.choice.option(champion(fight.match.view(), Rng(0)))
