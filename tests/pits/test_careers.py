import pytest

from game.bots.pits.veteran import veteran
from game.bots.registry import bots_for
from game.bots.simulation.series import Series, summarise
from game.careers.pits.components import Fallen, Gladiator, living, overseer, points_spent
from game.engine.dice import Rng
from game.engine.point import Point
from game.engine.rules import Round
from game.engine.snapshot import dump_world
from game.modes.common.beasts.releasing import spawn_beast
from game.modes.starting import start
from game.modes.warhammer.kit import misfits
from tests.pits.days import KIND, PITS, Days, ended, modded
from tests.saving import through_json

_ENDS = (
    *[{"winner": 0}, {"winner": 0, "dead": [1]}] * 4,
    {"winner": 1},
    {"winner": 1, "dead": [0]},
    {},
    {"beaten": [0, 1], "dead": [0, 1]},
)


def an_answer(match, rng):
    rules = match.world.rules
    if match.bout:
        return ended(rules, match.bout, **_ENDS[rng.below(len(_ENDS))])
    if match.choice:
        return bots_for("pits")[rules.setup.seats[match.choice.seat].player](match.view(), rng)
    return match.chance()


@pytest.mark.parametrize("seed", range(2))
def test_a_career_keeps_its_invariants_and_goes_on_alike_from_any_save(tmp_path, seed):
    quick = "kind_crowd: {milestones: {own_attendant: 1, any_attendant: 2, overseer: 4}}"
    tables = modded(tmp_path, pits="days: 8", house_rules=quick)
    series = Series(
        "pits", tables, ("random", "random", "veteran")[seed:], seed, (), None, set(KIND)
    )
    rules, rng = PITS.rules(tables, series.setup(0)), Rng(seed)
    match = start(rules, lambda event, world: event.line(str))
    while match.question:
        world = match.world
        assert overseer(world) not in world[Fallen]
        assert all(len(living(world, seat)) <= 4 for seat in range(3))
        for fighter, about in world[Gladiator].items():
            assert 0 <= about.points <= 20 + about.experience - points_spent(world, fighter)
            assert not misfits(rules.warhammer, about.kit)
        twin = through_json(match)
        answer = an_answer(match, rng)
        twin.answer(answer if twin.choice or twin.bout else twin.chance())
        match.answer(answer)
        assert dump_world(twin.world) == dump_world(match.world)
    assert match.world.fact(Round).number <= 8


def test_a_career_stops_after_a_hundred_bouts(tables):
    setup = Series("pits", tables, ("veteran",), 0).setup(0)
    days = Days(tables, days=PITS.rules(tables, setup).dials["days"])
    while days.choice:
        days.book().end().tomorrow()
    assert days.mine.draws == 100


def test_a_simulation_fights_real_bouts_and_the_same_seed_gives_the_same_career(tmp_path):
    series = Series("pits", modded(tmp_path, pits="days: 3"), ("veteran", "random"), 3)
    first, second = (summarise(series, [series.play(0)]) for _ in range(2))
    assert first == second
    assert (first["finished"], first["rounds_mean"], first["titles"]) == (1, 3, 0)


def veterans_picks(days, count):
    for _ in range(count):
        days.pick(veteran(days.match.view(), Rng(0)).id)
    return days


def test_the_veteran_spends_before_it_fights_and_saves_for_what_is_best(tables):
    days = veterans_picks(Days(tables, "sword,dagger,helmet", points=10), 4)
    assert (days.mine.kit.profile.ws, days.match.bout is not None) == (4, True)
    assert veterans_picks(Days(tables, "sword,dagger,helmet", points=9), 1).match.bout


def test_the_veteran_goes_on_buying_what_only_tells_against_equals(tables):
    spec = "sword,sword,helmet,ws=5,s=6,t=6,w=6,a=3,i=6"
    days = Days(tables, spec, points=200)
    while days.choice:
        veterans_picks(days, 1)
    assert days.mine.kit.profile.ws == 6


@pytest.mark.parametrize(("spec", "dares"), [("sword,sword,ws=6,t=6,a=3", True), ("dagger", False)])
def test_the_veteran_challenges_the_overseer_only_with_a_fair_chance(tables, spec, dares):
    days = veterans_picks(Days(tables, spec, KIND, wins=10, points=0), 1)
    assert (days.match.bout.title == "For the title") == dares


@pytest.mark.parametrize("house", [("stances", "heavy_blows"), ("footwork", "perils", "reprieve")])
def test_a_bout_has_the_careers_own_house_rules_and_no_newer_ones(tables, house):
    days = Days(tables, house=house)
    days.book()
    assert days.match.bout.setup.house_rules == set(house)


def test_a_beast_in_a_bout_is_no_part_of_the_career(tables):
    days = Days(tables, house=["perils"])
    days.book()
    fought = ended(days.world.rules, days.match.bout, winner=0)
    spawn_beast(fought.world, "lion", Point(0, 0))
    days.match.answer(fought)
    assert days.world[Gladiator][days.me].wins == 1
