"""The exact odds, and that tooltips and play agree with them."""

from fractions import Fraction

import pytest

from game.engine.body import Base
from game.engine.dice import Rng
from game.engine.questions import Pick
from game.engine.setup import BadSetup, read_spec
from game.modes.ott.exchanges import of_brawl
from game.modes.registry import MODES
from tests.naive_odds import naive_shares
from tests.ott.fights import WIN, apart, duel


def odds(tables, a, b, throw=False):
    return MODES["ott"].odds(tables, read_spec(a), read_spec(b), frozenset(), throw)


# Each was worked out from the charts: a plain brawl is won on 10 of 36 rolls.
@pytest.mark.parametrize(
    ("a", "b", "throw", "expected"),
    [
        ("sword", "sword", False, "5/18 4/9 5/18 5/108 5/108"),
        ("trident", "spear,shield,armour", False, "5/18 4/9 5/18 5/36 5/54"),
        ("brutal,sword", "hammer", False, "5/18 4/9 5/18 5/54 5/108"),
        ("agile,sword", "sword", False, "5/12 11/36 5/18 5/72 5/108"),
        ("agile,sword", "agile,sword", False, "5/18 4/9 5/18 5/108 5/108"),
        ("sword,legs=1", "sword", False, "1/6 5/12 5/12 1/36 5/72"),
        ("sword", "arms=0", False, "1 0 0 1 0"),
        ("shield", "sword", False, "5/18 4/9 5/18 0 5/108"),
        # 1/6 + 3/6 * 1/2 of wins; with the trident first, a blank ends it.
        ("sword,trident", "sword", False, "5/18 4/9 5/18 25/216 5/108"),
        ("trident,sword", "sword", False, "5/18 4/9 5/18 5/36 5/108"),
        # The sword's three lesser wounds get past shield and armour 2 times in 9.
        ("sword,trident", "sword,shield,armour", False, "5/18 4/9 5/18 5/81 5/108"),
        ("sword", "arms=1,legs=0", False, "13/18 1/4 1/36 13/54 0"),
        ("trident,sword", "sword", True, "5/18 4/9 5/18 5/36 0"),
        ("spear", "arms=0", True, "1 0 0 1 0"),
    ],
)
def test_the_odds_of_one_exchange(tables, a, b, throw, expected):
    found = odds(tables, a, b, throw)
    keys = "a_wins", "stalemate", "b_wins", "a_kills", "b_kills"
    assert [found[key] for key in keys] == [Fraction(share) for share in expected.split()]


@pytest.mark.parametrize(
    ("a", "b", "throw", "expected"),
    [
        ("sword", "sword", False, "5/54 5/54 5/108 5/108"),  # a head is no limb
        ("sword", "", False, "5/54 0 0 0"),
        ("sword", "sword", True, "5/54 0 5/108 0"),  # nor is a thrower disarmed
        # The second sword may take a limb after a disarm, or disarm after taking a leg.
        ("sword,sword", "sword", False, "35/324 5/54 35/648 5/108"),
    ],
)
def test_the_odds_of_limbs_and_disarms(tables, a, b, throw, expected):
    found = odds(tables, a, b, throw)
    keys = "a_takes_limb", "b_takes_limb", "a_disarms", "b_disarms"
    assert [found[key] for key in keys] == [Fraction(share) for share in expected.split()]


@pytest.mark.parametrize(
    ("a", "b", "throw"), [("arms=0", "arms=0", False), ("shield", "axe", True)]
)
def test_an_exchange_that_cannot_happen_has_no_odds(tables, a, b, throw):
    with pytest.raises(BadSetup):
        odds(tables, a, b, throw)


def chances(fight, option, orders=None):
    forecast = fight.world.rules.forecast(fight.world, fight.choice, Pick(option), orders or {})
    assert forecast.exact
    return {chance.label: chance.share for chance in forecast.chances}


def test_a_tooltip_gives_the_odds_of_a_brawl_and_of_a_throw(tables):
    fight = apart(tables, "trident,trident")
    brawl = chances(fight, f"attack:{fight.b}")
    assert (brawl["You win"], brawl["and kill"], brawl["and kills you"]) == (
        5 / 18,
        5 / 36,
        5 / 108,
    )
    throw = chances(fight, f"throw:{fight.item('trident')}:{fight.b}")
    assert throw == pytest.approx({"A hit": 5 / 18, "and kill": 5 / 36, "A miss": 13 / 18})
    assert fight.at(fight.a) == (0, 0)


def test_a_tooltip_counts_the_pit_behind_a_push(tables):
    fight = duel(tables, terrain=[("spike_pit", 0.5, (4, 0))])
    assert chances(fight, f"attack:{fight.b}", {(0, "declare"): "push"})["and kill"] == 5 / 36


def test_real_dice_kill_as_often_as_the_odds_say(tables):
    fight, trials, kills = duel(tables, "agile,flail", "shield"), 1500, 0
    fight.pick(f"attack:{fight.b}")
    for trial in range(trials):
        match = fight.match.view().imagine(Rng.of(trial))
        match.answer(Pick("wound"))
        match.settle()
        kills += fight.b not in match.world[Base]
    expected = odds(tables, "agile,flail", "shield")["a_kills"]
    assert abs(kills / trials - expected) < 3 * (expected * (1 - expected) / trials) ** 0.5


def test_which_weapon_strikes_first_shows_the_odds_of_each_order(tables):
    fight = duel(tables, "sword,trident").brawl(WIN)
    kills = {
        option.label: chance.share
        for option in fight.choice.options
        for chance in fight.world.rules.forecast(
            fight.world, fight.choice, Pick(option.id), {}
        ).chances
        if chance.label == "and killed"
    }
    # The sword kills on one face, and wounds on three, which lets the trident follow.
    assert kills == pytest.approx({"Sword first": 1 / 6 + 1 / 4, "Trident first": 1 / 2})


@pytest.mark.parametrize("house", [[], ["footwork", "reprieve", "styles"]])
def test_a_brawl_with_two_weapons_has_the_odds_of_a_naive_walk(tables, house):
    fight = duel(tables, "hammer,sword", "flail,shield,armour", house=house)
    brawl = of_brawl(fight.world, fight.a, fight.b, {})
    assert brawl.exactly().shares == naive_shares(brawl)
