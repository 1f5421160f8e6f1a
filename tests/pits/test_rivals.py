from dataclasses import replace

import pytest

from game.careers.pits.components import (
    Booking,
    Fallen,
    Gladiator,
    Overseer,
    living,
    overseer,
    points_spent,
)
from game.careers.pits.rules import rivals
from game.careers.pits.rules.stable import match_id
from game.careers.stories import story_of
from game.content.faults import BadTables
from game.engine.body import Name
from game.engine.questions import END
from game.engine.world import FIGHT
from game.modes.warhammer.rules import building
from tests.pits.days import KIND, Days, modded


def seasoned(world):
    for rival in living(world, None):
        world.put(rival, replace(world[Gladiator][rival], wins=50))


def with_the_title(tables, **staging):
    days = Days(tables, wins=50, days=0, **staging)
    days.win(overseer(days.world), dice=()).pick("trainer", END, END)
    return days


@pytest.mark.parametrize("spec", ["dagger", "sword,ws=5", "sword,ws=6,t=6"])
def test_the_rivals_offered_are_the_nearest_in_points_spent(tables, spec):
    days = Days(tables, spec)
    world, offered = days.world, days.opponents()
    gap = {
        rival: abs(points_spent(world, rival) - points_spent(world, days.me))
        for rival in living(world, None)
        if rival != overseer(world)
    }
    assert sorted(gap[rival] for rival in offered) == sorted(gap.values())[:3]


def test_every_style_starts_as_a_legal_build_and_never_spends_more_than_it_has(tables):
    days = Days(tables)
    world, warhammer, seen = days.world, days.rules.warhammer, set()
    for wins in [0, 0, 0, 4, 50] * 30:
        rival = rivals.bring_in(world, wins)
        about = world[Gladiator][rival]
        assert about.points == 20 + 2 * wins - building.cost(warhammer, about.kit) >= 0
        if not wins:
            assert not building.faults(warhammer, about.kit)
            seen.add(about.style)
    assert seen == set(days.rules.styles)


def test_rivals_fight_each_other_out_of_sight_and_earn_as_anyone_does(tables):
    days = Days(tables).book().end()
    assert days.match.bout.offstage
    pair = days.world.fact(Booking).challenger, days.world.fact(Booking).opponent
    before = [days.world[Gladiator][fighter] for fighter in pair]
    days.end(winner=0)
    after = [days.world[Gladiator][fighter] for fighter in pair]
    assert [a.experience - b.experience for a, b in zip(after, before, strict=True)] == [2, 1]
    assert story_of(days.world, pair[0])[-1].won
    assert days.choice.kind == "stable"  # they call no attendant


def test_a_rival_spends_experience_when_there_is_enough(tables):
    def nearly(world):
        for rival in living(world, None):
            world.put(rival, replace(world[Gladiator][rival], points=9, experience=9))

    days = Days(tables, stage=nearly)
    before = points_spent(days.world, days.opponents()[0])
    assert points_spent(days.lose().world, days.foe) > before


def test_a_dead_rival_is_replaced_by_a_match_for_whoever_lacks_one(tables):
    days = Days(tables, wins=11)
    before = set(living(days.world, None))
    after = set(living(days.win(dead=[1]).world, None))
    assert before - after == {days.foe}
    assert [days.world[Gladiator][rival].wins for rival in after - before] == [12]


def test_the_house_finds_a_rookie_fair_matches_when_all_its_rivals_are_veterans(tables):
    def age(world):
        for rival in living(world, None):
            world.put(rival, replace(world[Gladiator][rival], points=60, experience=60))
            rivals.spend(world, rival)

    days = Days(tables, stage=age)
    assert [points_spent(days.world, rival) <= 20 for rival in days.opponents()] == [True] * 3
    assert len(living(days.pick(f"train:{days.me}", END).world, None)) == 1 + 12 + 3


@pytest.mark.parametrize(("house", "wins"), [((), 50), (KIND, 10)])
def test_a_rival_holds_the_title_and_meets_only_those_with_the_wins(tables, house, wins):
    early, ready = (Days(tables, house=house, wins=count) for count in (wins - 1, wins))
    holder = overseer(early.world)
    assert (early.world[Gladiator][holder].seat, early.world[Gladiator][holder].wins) == (
        None,
        wins,
    )
    assert f"{wins} wins" in early.refusals[match_id(early.me, holder)]
    assert holder in ready.opponents()


def test_the_wins_alone_do_not_take_the_title(tables):
    days = Days(tables, wins=49)
    holder = overseer(days.world)
    assert overseer(days.win(dice=()).world) == holder


@pytest.mark.parametrize("how", [{"winner": 1}, {}], ids=["a loss", "a draw"])
def test_an_overseer_who_is_not_beaten_keeps_the_title(tables, how):
    days = Days(tables, wins=50)
    holder = overseer(days.world)
    assert overseer(days.book(holder).end(**how).world) == holder


def test_beating_the_overseer_takes_the_title_and_wins_the_career(tables):
    days = Days(tables, seats=2, wins=50)
    days.win(overseer(days.world), dice=())
    assert (overseer(days.world), days.match.result.winners) == (days.me, (0,))


def test_an_overseer_who_dies_unbeaten_is_replaced_by_the_house(tables):
    days = Days(tables, wins=50)
    holder = overseer(days.world)
    days.book(holder).end(beaten=[0, 1], dead=[1])
    assert holder in days.world[Fallen]
    assert overseer(days.world) in living(days.world, None)


def test_a_rival_with_the_wins_takes_the_title_from_a_player_in_a_bout_that_is_seen(tables):
    days = with_the_title(tables, stage=seasoned)
    challenger = days.world.fact(Booking).challenger
    assert (days.match.bout.offstage, days.world.fact(Booking).opponent) == (False, days.me)
    assert overseer(days.end(winner=0).world) == challenger


def test_a_player_overseer_meets_only_contenders_and_with_none_may_rest(tables):
    def crown(world):
        world.put(FIGHT, Overseer(living(world, 0)[0]))

    def crown_and_humble(world):
        world.put(overseer(world), replace(world[Gladiator][overseer(world)], wins=49))
        crown(world)

    deposed = overseer(Days(tables).world)
    assert Days(tables, days=0, stage=crown).opponents() == [deposed]
    lonely = Days(tables, days=0, stage=crown_and_humble)
    assert lonely.opponents() == []
    assert lonely.pick(END).match.bout.offstage


def test_another_stable_may_challenge_a_player_overseer(tables):
    def both(world):
        world.put(living(world, 1)[0], replace(world[Gladiator][living(world, 1)[0]], wins=50))

    days = with_the_title(tables, seats=2, stage=both)
    assert days.me in days.opponents(living(days.world, 1)[0])


@pytest.mark.parametrize(("second_wins", "winners"), [(False, (0,)), (True, ())])
def test_when_the_days_run_out_the_best_gladiators_stable_wins(tables, second_wins, winners):
    days = Days(tables, seats=2, days=1).win().tomorrow()
    days.me = living(days.world, 1)[0]
    days.win().tomorrow() if second_wins else days.lose()
    assert (days.match.result.winners, days.match.result.capped) == (winners, False)


def test_a_lone_stable_wins_only_by_the_title(tables):
    assert Days(tables, days=1).win().tomorrow().match.result.winners == ()


def test_a_mod_changes_the_numbers(tmp_path):
    days = Days(modded(tmp_path, pits="experience: {winning: 9}\npopularity: {wins: 1}")).win()
    assert (days.mine.experience, days.ld) == (10, 6)


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({"styles": "fencer: {buys: [sord]}"}, "'sord' is no gear, skill or stat"),
        ({"attendants": "service: {dice: 40D6}"}, "1 to 4 dice"),
        ({"lessons": "tireless: {trade: cook}"}, "cook"),
    ],
)
def test_a_bad_table_says_what_is_wrong(tmp_path, files, why):
    with pytest.raises(BadTables, match=why):
        modded(tmp_path, **files)


@pytest.mark.parametrize(
    ("wins", "winners", "reason"),
    [
        ([(4,), (3, 3)], (0,), "Its best gladiator had 4 wins, to the next stable’s 3."),
        (
            [(3,), (3, 2)],
            (1,),
            "The best gladiators are level on 3 wins, so all wins count: 5 to 3.",
        ),
        ([(3, 1), (1, 3)], (), "level on 3 wins, and their stables on 4."),
    ],
)
def test_the_end_of_a_season_says_what_decided_it(tables, wins, winners, reason):
    def stage(world):
        for seat, (first, *more) in enumerate(wins):
            founder = living(world, seat)[0]
            world.put(founder, replace(world[Gladiator][founder], wins=first))
            for count in more:
                world.spawn(Name("Nerva"), replace(world[Gladiator][founder], wins=count))

    days = Days(tables, seats=2, days=1, stage=stage)
    while days.choice:
        days.pick(next(option.id for option in days.choice.options if option.item)).end().tomorrow()
    assert days.match.result.winners == winners
    assert days.match.result.reason.endswith(reason)
