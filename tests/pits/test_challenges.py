from dataclasses import replace

import pytest

from game.careers.pits.components import Gladiator, Offered, Stable, overseer, points_spent
from game.careers.pits.rules import challenges
from game.careers.pits.rules.stable import match_id
from game.careers.pits.tables import TERMS
from game.engine.questions import END
from game.engine.rules import Result
from game.engine.world import FIGHT
from game.modes.warhammer.kit import read_spec
from tests.pits.days import PITS, Days, modded

RULE = ("challenges",)


def with_renown(*amounts):
    def stage(world):
        for (home, about), renown in zip(world[Stable].items(), amounts, strict=False):
            world.put(home, replace(about, renown=renown))

    return stage


def renown(days):
    return next(iter(days.world[Stable].values())).renown


def offers(days):
    return days.world[Offered][days.me].challenges


def test_three_challenges_have_their_own_foes_and_terms_and_a_risk_by_the_tables(tables):
    days = Days(tables, house=RULE, points=20)
    assert days.opponents() == [offer.foe for offer in offers(days)]
    assert len({offer.terms for offer in offers(days)}) == len(set(days.opponents())) == 3
    mine = points_spent(days.world, days.me) + 20
    for foe, terms, risk in offers(days):
        if not (row := days.rules.terms[terms]).you.unarmoured:
            assert risk == points_spent(days.world, foe) - mine + row.risk
    assert len({days.world[Gladiator][foe].experience for foe in days.opponents()}) == 3


def test_armour_that_the_terms_take_off_adds_to_the_risk(tables, tmp_path):
    terms = "".join(f"{name}: {{remove: true}}\n" for name in Days(tables).rules.tables[TERMS])
    boast = "boast: {name: Boast, about: No armour., you: {unarmoured: yes}}"
    days = Days(modded(tmp_path, terms=terms + boast), "sword,helmet", RULE, points=0)
    (offer,) = [offer for offer in offers(days) if offer.terms]
    lead = points_spent(days.world, offer.foe) - points_spent(days.world, days.me)
    assert offer.risk == lead + days.rules.warhammer.gear["helmet"].cost


def test_the_offers_stand_all_day_whatever_is_bought(tables):
    days = Days(tables, house=RULE)
    before = offers(days)
    days.pick(f"train:{days.me}").pick("buy:helmet").pick(END)
    assert offers(days) == before
    assert offers(days.lose()) != before


@pytest.mark.parametrize(
    ("risk", "name"), [(-3, "Safe"), (-2, "Fair"), (7, "Bold"), (8, "Reckless")]
)
def test_the_reward_follows_the_risk(tables, risk, name):
    assert challenges.purse_for(Days(tables, house=RULE).rules.challenges, risk).name == name


def test_only_a_win_pays(tables):
    days = Days(tables, house=RULE)
    purse = challenges.purse_for(days.rules.challenges, offers(days)[-1].risk)
    days.win(offers(days)[-1].foe)
    assert purse.points
    assert (days.mine.experience, renown(days)) == (2 + purse.points, purse.renown)
    assert renown(days.tomorrow().lose(dead=(0,))) == purse.renown


def test_terms_hold_for_the_bout_and_its_estimate_alone(tables):
    days = Days(tables, "sword,buckler,helmet", house=RULE)
    days.rules.terms = dict.fromkeys(
        days.rules.terms,
        days.rules.terms["bare_chested"].model_copy(
            update={"foe": days.rules.terms["no_mercy"].foe, "arena": "spike_pits"}
        ),
    )
    estimated = days.rules.setup_between(days.world, (days.me, days.opponents()[0]))
    setup = days.book().match.bout.setup
    mine, theirs = (read_spec(days.rules.warhammer, seat.spec) for seat in setup.seats)
    assert (mine.gear, setup.arena) == (("sword", "buckler"), "spike_pits")
    assert theirs.profile.ld == 1 + days.world[Gladiator][days.foe].wins // 3
    assert estimated == setup
    days.end(winner=1)
    assert "helmet" in days.mine.kit.gear


def test_terms_whose_arena_is_gone_are_not_offered(tmp_path):
    lost = "".join(f"lost{n}: {{name: Lost, about: Lost., arena: nowhere}}\n" for n in range(90))
    days = Days(modded(tmp_path, terms=lost), house=RULE)
    assert not any(offer.terms.startswith("lost") for offer in offers(days))


def test_renown_and_not_wins_earns_the_title_bout_and_is_staked_on_it(tables):
    days = Days(tables, house=RULE, wins=60, stage=with_renown(14))
    assert "15 renown" in days.refusals[match_id(days.me, overseer(days.world))]
    days = Days(tables, house=RULE, stage=with_renown(15))
    assert renown(days.lose(overseer(days.world))) == 10


def test_renown_counts_before_wins_when_the_days_run_out(tables):
    days = Days(tables, house=RULE, seats=2, days=1, wins=9, stage=with_renown(2, 3))
    days.book().end()
    days.pick(days.choice.options[0].id).end().tomorrow()
    result = days.world[Result][FIGHT]
    assert (result.winners, result.reason) == ((1,), "3 renown, to the next stable’s 2.")


@pytest.mark.parametrize(("chosen", "lasts"), [(100, 20), (10, 10), (0, 0)])
def test_a_short_season_caps_any_limit_of_days(tables, chosen, lasts):
    assert Days(tables, house=("short_season",), days=chosen).rules.dials["days"] == lasts
    assert PITS.dials_under(tables, {"short_season"})["days"].choices == [10, 20, 0]


def test_on_the_last_day_of_a_short_season_the_overseer_meets_anyone(tables):
    days = Days(tables, house=("short_season",), days=2)
    assert overseer(days.world) not in days.opponents()
    assert overseer(days.world) in days.lose().opponents()


@pytest.mark.parametrize(("house", "out_of_sight"), [(RULE, set()), ((), {"stances"})])
def test_with_challenges_rivals_fight_each_other_with_no_house_rule(tables, house, out_of_sight):
    days = Days(tables, house=(*house, "stances")).book()
    assert days.match.bout.setup.house_rules == {"stances"}
    bout = days.end(winner=1).match.bout
    assert bout.offstage
    assert bout.setup.house_rules == out_of_sight
