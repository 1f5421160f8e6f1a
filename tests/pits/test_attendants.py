from dataclasses import replace
from fractions import Fraction
from functools import partial

import pytest

from game.careers.pits.components import Attendant, attendant_of, living
from game.careers.pits.events import Served
from game.careers.pits.rules import attendants, service
from game.careers.pits.tables import LESSONS, TRADES
from game.engine.body import name_of
from game.engine.events import Rolled
from game.engine.questions import END
from game.modes.warhammer.kit import Profile
from tests.pits.days import KIND, Days

FOUR_SKILLS = ("footwork", "post_drill", "sparring", "ringcraft")
START = Profile(m=6, ws=1, bs=1, s=2, t=3, w=1, i=3, a=1, ld=5)


def calling(tables, lessons=FOUR_SKILLS, ld=5, t=3, points=0, **staging):
    """After a win, with the house's pick as given."""

    def stage(world):
        first, profile = next(iter(world[Attendant])), START._replace(ld=ld, t=t)
        world.put(
            first, replace(world[Attendant][first], lessons=lessons, profile=profile, points=points)
        )

    return Days(tables, stage=stage, **staging).win()


def hiring(tables):
    return Days(tables, wins=14).win(dice=()).pick("surgeon")


def test_an_attendant_starts_with_the_authors_profile_and_twenty_points(tables):
    days = hiring(tables)
    about = days.world[Attendant][days.choice.who]
    assert (about.profile, about.points, about.master) == (START, 20, days.me)


def test_there_are_six_talents_at_seven_and_skills_at_five_for_each_trade(tables):
    lessons = tables[LESSONS].values()
    talents = [lesson for lesson in lessons if lesson.kind == "talent"]
    assert [(lesson.cost, lesson.service) for lesson in talents] == [(7, 1)] * 6
    assert sorted(lesson.patron for lesson in lessons) == [0] * (len(lessons) - 1) + [1]
    assert sum(lesson.patron for lesson in talents) == 1
    skills = {
        (lesson.trade, lesson.cost, lesson.service) for lesson in lessons if lesson.kind == "skill"
    }
    assert skills == {(trade, 5, 1) for trade in tables[TRADES]}


def test_the_first_points_buy_one_stat_never_ld_and_only_the_trades_skills(tables):
    days = hiring(tables)
    assert {"buy:stitching", "buy:tireless", "raise:t"} <= set(days.offered)
    assert not {"buy:footwork", "raise:ld"} & set(days.offered)
    days.pick("raise:t")
    assert not any(offer.startswith("raise") for offer in days.offered)
    about = days.pick("buy:tireless").world[Attendant][days.choice.who]
    assert (about.profile.t, about.lessons, about.points) == (4, ("tireless",), 3)


def test_the_house_picks_by_a_die_and_the_call_may_be_declined(tables):
    days = Days(tables).win(dice=[4])
    assert days.offered == [f"call:{days.house[3]}", END]
    assert days.pick(END).mine.rerolls == 0


def test_only_a_win_brings_a_call(tables):
    assert Days(tables).book().end(winner=1).match.bout.offstage


@pytest.mark.parametrize(("house", "wins"), [((), 15), (KIND, 3)])
def test_the_first_milestone_earns_one_attendant_of_ones_own(tables, house, wins):
    days = Days(tables, house=house, wins=wins - 2).win()
    assert days.choice.kind == "call"
    days.tomorrow().win(dice=()).pick("herald").pick(END, dice=[2])
    own = attendant_of(days.world, days.me)
    assert days.offered == [f"call:{own}", f"call:{days.house[1]}", END]
    assert days.tomorrow().win().offered[0] == f"call:{own}"


@pytest.mark.parametrize(("house", "wins"), [((), 30), (KIND, 6)])
def test_the_second_milestone_calls_any_attendant_in_the_pits(tables, house, wins):
    def stage(world):
        for seat in range(2):
            attendants.take_on(world, "herald", living(world, seat)[0])

    assert len(Days(tables, house=house, seats=2, wins=wins - 2, stage=stage).win().offered) == 3
    days = Days(tables, house=house, seats=2, wins=wins - 1, stage=stage).win(dice=())
    assert set(days.offered) == {*(f"call:{attendant}" for attendant in days.world[Attendant]), END}
    assert len(days.offered) == 6 + 2 + 1


def test_an_attendant_leaves_when_their_gladiator_dies(tables):
    days = hiring(tables).pick(END, dice=[1]).tomorrow().lose(dead=[0])
    assert list(days.world[Attendant]) == days.house


def test_service_at_the_number_gives_ld_experience_and_a_reroll(tables):
    days = calling(tables)
    about = days.serve([2, 2])  # LD 5, and 4 skills, less LD 5
    assert (about.profile.ld, about.experience, days.mine.rerolls) == (6, 1, 1)


def test_service_over_the_number_costs_the_attendant_one_ld(tables):
    days = calling(tables)
    about = days.serve([2, 3])
    assert (about.profile.ld, about.experience, days.mine.rerolls) == (4, 0, 0)


def test_a_two_always_serves_and_ld_stops_at_two(tables):
    assert calling(tables, (), ld=2).serve([1, 1]).profile.ld == 3
    assert calling(tables, (), ld=2).serve([1, 2]).profile.ld == 2


@pytest.mark.parametrize(
    ("house", "record", "most"),
    [((), {"wins": 2}, 3), (KIND, {}, 9), (KIND, {"losses": 6}, 9), ((), {"losses": 6}, 6)],
)
def test_the_check_subtracts_the_gladiators_ld_as_it_is_after_the_win(tables, house, record, most):
    days = calling(tables, house=house, **record)
    days.serve([6, 6])
    assert days.heard(Rolled)[-2].need == f"{most} or less"


def test_a_kind_crowd_subtracts_only_the_ld_above_seven(tables):
    days = Days(tables, house=KIND, wins=6)
    terms = service.service_terms(days.world, days.house[0], days.me)
    assert (days.ld, terms[-1].amount) == (9, -2)


def test_the_reroll_is_for_the_next_bout_only(tables):
    days = calling(tables)
    days.serve([1, 1])
    assert days.tomorrow().book().match.bout.setup.seats[0].spec.settings == {"rerolls": 1}
    assert days.end().tomorrow().book().match.bout.setup.seats[0].spec.settings == {}


@pytest.mark.parametrize(
    ("t", "spec", "lessons", "most"),
    [
        (3, "sword", FOUR_SKILLS, 2),
        (4, "sword", (), 3),
        (4, "sword,t=4", (), 3),
        (3, "sword,t=6", (), 4),
        (3, "sword", ("well_connected",), 3),
    ],
)
def test_a_patron_notices_under_the_mean_of_their_toughness(tables, t, spec, lessons, most):
    noticed, ignored = (
        calling(tables, lessons, t=t, spec=spec).serve([6, 6], [1, face])
        for face in (most - 1, most)
    )
    assert (noticed.experience, noticed.profile.ld) == (15, 5 - 1 + 3)
    assert (ignored.experience, ignored.profile.ld) == (0, 5 - 1)


def test_the_house_spends_its_attendants_experience(tables):
    about = calling(tables, points=6).serve([1, 1])
    assert (len(about.lessons), about.points) == (5, 0)


def test_a_player_spends_their_own_attendants_experience_on_any_stats(tables):
    days = hiring(tables).pick("raise:t").pick(END, dice=[1])
    own = attendant_of(days.world, days.me)
    assert days.serve([6, 6], [1, 1]).points == 10 + 15
    days.tomorrow().pick(f"teach:{own}", "raise:t", "raise:t")
    assert "no higher than 6" in days.refusals["raise:t"]


def test_the_odds_of_a_call_are_exact(tables):
    days = calling(tables)
    checks = service.service_check, service.patron_roll
    odds = [service.chance_of(check, days.world, days.house[0], days.me) for check in checks]
    assert odds == [Fraction(6, 36), Fraction(1, 36)]


def test_the_news_says_that_the_ld_is_the_attendants(tables):
    days = calling(tables)
    days.serve([1, 1])
    told = next(event.line(partial(name_of, days.world)) for event in days.heard(Served))
    assert told.endswith("The attendant earns 1 experience and goes from LD 5 to 6.")
