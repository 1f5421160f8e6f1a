"""Odds and forecasts, against figures worked out on paper."""

from fractions import Fraction

import pytest

from game.engine.questions import END, Pick
from game.engine.setup import BadSetup, read_spec
from game.modes.registry import MODES
from game.modes.warhammer import forecast
from tests.warhammer.bouts import A_FIRST, beset, locked, stage


def odds(tables, a, b, throw=False):
    return MODES["warhammer"].odds(tables, read_spec(a), read_spec(b), frozenset(), throw)


def chances(bout, option):
    shown = bout.world.rules.forecast(bout.world, bout.choice, Pick(option), {})
    return {chance.label: chance.share for chance in shown.chances}


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        ("hand_weapon", "hand_weapon", "1/2 1/4 1/24"),
        ("", "", "1/2 5/24 5/144"),
        ("two_hander", "light_armour", "1/2 5/12 5/72"),
        ("hand_weapon", "sword,buckler,light_armour,dodge,ws=4", "1/3 5/162 5/972"),
        ("hand_weapon,web_of_steel", "step_aside", "1/2 1/6 1/27"),
        ("hand_weapon", "w=1", "1/2 1/4 5/24"),
        ("hand_weapon", "w=1,helmet,jump_up", "1/2 1/4 1/8"),
        ("dagger,sword,expert_swordsman", "hand_weapon", "1/2 5/24 5/144"),
    ],
)
def test_the_odds_of_one_attack_with_the_first_weapon(tables, a, b, expected):
    keys = ("hit", "wound", "incapacitated")
    assert odds(tables, a, b) == dict(zip(keys, map(Fraction, expected.split()), strict=True))


def test_nothing_is_thrown(tables):
    with pytest.raises(BadSetup, match="thrown"):
        odds(tables, "spear", "", throw=True)


def test_a_charges_forecast_counts_that_the_charger_may_forestall_the_reply(tables):
    bout = stage(tables, "hand_weapon", "hand_weapon", at=((-3, 0), (3, 0))).play(A_FIRST)
    shown = chances(bout, f"attack:{bout.b}")
    assert shown["and take them out"] == pytest.approx(1 / 24)
    assert shown["Honours even"] - shown["with both hurt"] == pytest.approx((19 / 24) ** 2)
    # A deft strike leaves a reply at S 2; being knocked down, stunned or out leaves none.
    assert shown["and are taken out"] == pytest.approx(20 / 24 / 24 + 1 / 24 * 5 / 216)
    assert bout.world.rules.forecast(bout.world, bout.choice, Pick(END), {}) is None


def test_each_stance_has_its_own_forecast_and_the_world_is_left_alone(tables):
    bout = locked(tables, house=["stances"]).play(A_FIRST, picks=["showboat"])
    before = dict(bout.world.copy().stores())
    assert chances(bout, "press")["and take them out"] == pytest.approx(1 / 18)
    assert chances(bout, "guard") == {"Honours even": 1}
    assert chances(bout, "yield")["Spared"] == pytest.approx(21 / 36)
    assert dict(bout.world.stores()) == before


def test_a_choice_of_target_shows_the_odds_of_that_attack(tables):
    bout = beset(tables, c="sword").play([6, 2, 1])
    assert chances(bout, f"attack:{bout.b}")["Hurt"] == pytest.approx(5 / 24)
    assert chances(bout, f"attack:{bout.c}")["Hurt"] == pytest.approx(5 / 48)


def test_a_melee_too_long_to_walk_is_sampled(tables):
    giant = "hand_weapon,a=3,w=6"
    bout = locked(tables, giant, giant, house=["stances"]).play(A_FIRST)
    sampled = forecast.melee_odds(bout.world, bout.a, bout.b).odds
    assert not sampled.exact
    assert sum(sampled.shares.values()) == 1
