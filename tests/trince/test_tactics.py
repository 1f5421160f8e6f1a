"""The veteran and the champion under the house rules."""

from itertools import islice

import pytest

from game.bots.champion.search import advise
from game.bots.simulation.series import Series, answers_of_bots
from game.bots.trince.spectacle import picks
from game.bots.trince.spectacle.planning import Planner
from game.engine.dice import Rng
from game.engine.questions import END
from game.modes.starting import start
from game.modes.trince.arena import monsters, run_of, warrior_of
from game.modes.trince.rules.between_waves import boons, gates
from game.modes.trince.rules.floor import marks
from game.modes.trince.rules.tells.outlook import outlook
from game.modes.trince.spectacle.gates.components import GatesDue
from game.modes.trince.tables import SPECTACLE
from tests.trince.bout import Bout, grid
from tests.trince.runs import bout_of


def match_of(tables, player, house_rules, game=0):
    series = Series("trince", tables, (player,), 1, house_rules=frozenset(house_rules))
    return start(series.rules(game))


@pytest.mark.parametrize("player", ["veteran", "champion"])
@pytest.mark.parametrize(("game", "rule"), list(enumerate(SPECTACLE)))
def test_they_clear_a_wave_under_each_house_rule_alone(tables, player, game, rule):
    match = match_of(tables, player, [rule], game)
    for _ in islice(answers_of_bots(match), 60):
        if run_of(match.world).cleared:
            break
    assert run_of(match.world).cleared


@pytest.mark.parametrize(("player", "stays"), [("brute", True), ("veteran", False)])
def test_the_brute_stays_on_marks_that_it_could_leave(tables, player, stays):
    match, stayed = match_of(tables, player, SPECTACLE, 1), []

    def see(world, choice, pick):
        if pick.id == END and outlook(world).harm_to(warrior_of(world)) and choice.roaming:
            free = {at for at, way in choice.roaming.ways.items() if not way.risk}
            stayed.extend(free - marks.marked(world))

    assert len(list(islice(answers_of_bots(match, see=see), 50))) == 50
    assert bool(stayed) == stays


def test_the_champion_steps_round_a_monster_to_shove_it_into_the_wall(tables):
    bout = Bout(tables, house=["footwork"])
    monster = bout.dummy(1, 4)
    bout.put(bout.me, 1, 3)
    bout.wound(monster, 2)
    step, shove = Planner(bout.world).plans(bout.choice)[0].picks[:2]
    assert (step.point, shove.id) in [(grid.square(2, row), f"shove:{monster}") for row in (3, 4)]


def test_a_boon_is_worth_more_beside_one_that_feeds_it(tables):
    def worth(*held):
        bout = bout_of(tables, "boons", "footwork", "tells")
        for boon in held:
            boons.give(bout.world, boon)
        return picks.worths_of_boons(bout.world, ["stoke"], Rng(1))["stoke"]

    assert worth() == 0 < worth("sparks")


def test_a_hurt_champion_likes_a_risky_gate_less(tables):
    bout = bout_of(tables, "choose_the_gate", "boons", "tells")
    bout.set(released=3, cleared=3)
    gates.draw(bout.world)
    fair, *_, desperate = bout.world[GatesDue][bout.arena].offers

    def lead():
        return picks.worth_of_gate(bout.world, desperate) - picks.worth_of_gate(bout.world, fair)

    fresh = lead()
    bout.wound(bout.me, 4)
    assert lead() < fresh


def test_the_hint_ranks_legal_picks_with_the_champions_own_first(tables):
    match = match_of(tables, "champion", SPECTACLE)
    next(_ for _ in answers_of_bots(match) if monsters(match.world) and match.choice.roaming)
    advice = advise(match.view(), Rng(0))
    worths = [weighed.worth for weighed in advice.weighed]
    assert advice.pick == advice.weighed[0].pick and worths == sorted(worths, reverse=True)
    assert worths[0] > max(1, worths[-1])
    for weighed in advice.weighed:
        match.view().imagine(Rng(0)).answer(weighed.pick)
