"""Throwing."""

import pytest

from game.engine.events import (
    Blocked,
    ItemFell,
    ItemThrown,
    Struck,
)
from game.engine.point import Point
from game.engine.questions import END
from tests.ott.fights import (
    BLANK,
    FAR,
    HEAD,
    LOSE,
    TIE,
    WIN,
    apart,
    duel,
    stage,
)

TWO = "sword,trident"


def throws(fight):
    return [option for option in fight.offered if option.startswith("throw")]


def refusal(fight):
    return fight.why_not(f"throw:{fight.item('trident')}:{fight.b}")


def test_only_a_weapon_that_was_picked_up_or_one_of_two_can_be_thrown(tables):
    assert "picked up" in apart(tables, "sword,shield").why_not("throw")
    assert len(throws(apart(tables, TWO))) == 4
    fight = apart(tables, "shield", litter=[("axe", (0, 0.6))])
    fight.pick(f"fetch:{fight.item('axe')}")
    assert f"throw:{fight.item('axe')}:{fight.b}" in fight.offered


def test_with_throw_any_an_only_weapon_can_be_thrown(tables):
    fight = apart(tables, "trident", house=["throw_any"]).throw("trident", TIE)
    assert fight.holds(fight.a) == ()


def test_throwing_can_be_switched_off(tables):
    assert "switched off" in apart(tables, TWO, off=["throwing"]).why_not("throw")


def test_a_brawler_cannot_throw(tables):
    assert "cannot throw" in duel(tables, TWO, locks=[(0, 1)]).why_not("throw")


def test_a_throw_carries_twelve_inches_from_base_to_base(tables):
    fight = stage(tables, TWO, "sword", at=((-6, 0), (7, 0))).throw("trident", WIN, 4)
    assert not fight.alive(fight.b)
    assert "carries 12″" in refusal(stage(tables, TWO, "sword", at=((-6, 0), (7.1, 0))))


def test_one_throw_a_turn_even_in_mid_move_and_the_turn_goes_on(tables):
    fight = apart(tables, TWO, house=["throw_any"]).go_to(Point(2, 0)).throw("trident", TIE)
    assert (fight.inches, fight.why_not("throw")) == (5, "One throw a turn.")
    assert not fight.brawl(WIN, HEAD).alive(fight.b)


@pytest.mark.parametrize("dice", [LOSE, TIE, [4, 3]])
def test_a_target_who_wins_has_only_dodged_and_a_stalemate_misses(tables, dice):
    fight = apart(tables, TWO).throw("trident", dice)
    assert fight.lost(fight.a) == fight.lost(fight.b) == ()
    assert fight.at(fight.item("trident")).distance(Point(5.4, 0)) < 0.01
    assert f"fetch:{fight.item('trident')}" in fight.pick(END).offered


def test_an_agile_throwers_edge_counts(tables):
    fight = apart(tables, f"agile,{TWO}").throw("trident", [4, 3], 4)
    assert not fight.alive(fight.b)


def test_a_hit_rolls_once_on_the_thrown_weapons_chart(tables):
    fight = apart(tables, TWO).throw("sword", WIN, 3)
    assert (fight.holds(fight.a), fight.holds(fight.b)) == (("trident",), ())
    assert fight.choice.kind == "turn"


def test_a_kill_by_a_throw_leaves_the_move(tables):
    fight = apart(tables, TWO).throw("trident", WIN, 4)
    assert (fight.tally(fight.a).kills, fight.inches) == (1, 7)


def test_against_an_armless_target_the_thrower_picks_the_line(tables):
    fight = apart(tables, TWO, "arms=0").throw("trident", then=["impale"])
    assert not fight.alive(fight.b)


def test_the_weapon_lands_touching_a_target_that_it_knocks_back(tables):
    fight = apart(tables, "sword,hammer").throw("hammer", WIN, 3)
    assert fight.at(fight.b) == (9, 0)
    assert fight.at(fight.item("hammer")).distance(Point(8.4, 0)) < 0.01


def test_a_pillar_a_portcullis_or_a_third_fighter_blocks_the_line_and_the_aim_says_so(tables):
    assert "A pillar blocks" in refusal(apart(tables, TWO, terrain=[("pillar", 0.7, (3, 0.5))]))
    gate = ("portcullis", 0.12, (3, -2), (3, 2))
    assert "A portcullis blocks" in refusal(apart(tables, TWO, terrain=[gate]))
    assert "Afer blocks" in refusal(duel(tables, TWO, at=((0, 0), (6, 0), (3, 0.3))))


def test_a_weapon_flies_over_low_walls_pits_and_braziers(tables):
    low = [
        ("low_wall", 0.25, (1, -2), (1, 2)),
        ("spike_pit", 1, (3, 0)),
        ("brazier", 0.4, (4.7, 0)),
    ]
    fight = apart(tables, TWO, terrain=low).throw("trident", WIN, 4)
    assert not fight.alive(fight.b)


def test_a_wild_throw_meets_whatever_is_first(tables):
    fight = apart(tables, TWO, terrain=[("pillar", 0.7, (3, 0))], house=["wild_throws"])
    assert fight.throw("trident").at(fight.item("trident")).distance(Point(2.2, 0)) < 0.01
    fight = duel(tables, TWO, at=((0, 0), (6, 0), (3, 0)), house=["wild_throws"])
    fight.throw("trident", WIN, 4)
    assert (fight.alive(fight.b), fight.alive(fight.c)) == (True, False)


def test_a_wild_miss_flies_on_at_whoever_stands_behind(tables):
    fight = duel(tables, TWO, at=((0, 0), (3, 0), (6, 0)), house=["wild_throws"])
    fight.throw("trident", TIE, WIN, 4)
    assert (fight.alive(fight.b), fight.alive(fight.c)) == (True, False)


def test_a_wild_miss_ends_at_twelve_inches(tables):
    fight = duel(tables, TWO, at=((-5, 0), (0, 0), FAR), house=["wild_throws"])
    assert fight.throw("trident", TIE).at(fight.item("trident")) == (7.5, 0)


def test_a_wild_throw_that_kills_a_friend_earns_no_credit(tables):
    fight = duel(tables, TWO, at=((0, 0), (6, 0), (3, 0)), house=["wild_throws"], sides=[0, 1, 0])
    fight.throw("trident", WIN, 4)
    assert (fight.alive(fight.c), fight.tally(fight.a).kills) == (False, 0)


@pytest.mark.parametrize(
    ("dice", "result", "shout"), [(LOSE, "Brennus dodges", "Dodged"), (TIE, "A miss", "Missed")]
)
def test_a_miss_is_seen_to_fly_and_says_why(tables, dice, result, shout):
    fight = apart(tables, TWO).throw("trident", dice)
    rolled, *shown = fight.events
    trident = fight.item("trident")
    assert (rolled.title, rolled.result) == ("Throw", result)
    assert shown == [
        ItemThrown(fight.a, trident, ((0, 0), fight.at(trident))),
        Blocked(fight.b, shout),
    ]


def test_a_weapon_that_does_not_move_its_target_lies_where_it_struck(tables):
    fight = apart(tables, TWO).throw("trident", WIN, BLANK)
    assert not fight.heard(ItemFell) + fight.heard(Struck)


def test_a_thrown_knock_back_goes_along_the_line_of_the_throw(tables):
    fight = duel(tables, "sword,hammer", at=((0, -3), (3, 1), FAR)).throw("hammer", WIN, 3)
    assert fight.at(fight.b) == (4.8, 3.4)
    assert fight.at(fight.item("hammer")).distance(Point(4.44, 2.92)) < 0.01


def test_empty_hands_have_nothing_to_throw(tables):
    assert "no weapon to throw" in apart(tables, "shield").why_not("throw")


def test_a_line_that_only_grazes_a_pillar_is_blocked(tables):
    assert "A pillar blocks" in refusal(apart(tables, TWO, terrain=[("pillar", 0.5, (3, 0.61))]))
