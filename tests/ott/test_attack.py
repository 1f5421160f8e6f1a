"""The brawl: declarations, the roll, and the spoils."""

import pytest

from game.engine.events import Pushed, Rolled, Struck
from game.engine.point import Point
from game.engine.questions import END
from game.modes.ott.events import LostWithoutRoll
from tests.ott.fights import (
    ARM,
    BLANK,
    DISARM,
    HEAD,
    LOSE,
    TIE,
    WIN,
    beset,
    duel,
)


def winner(tables, dice, a="sword", b="sword", **more):
    """Both push, so that the one who stays put has won."""
    fight = duel(tables, a, b, **more).brawl(dice, mine="push", theirs="push")
    losers = [event.who for event in fight.heard(Pushed)]
    return {(fight.b,): "a", (fight.a,): "b", (): "-"}[tuple(losers)]


def test_the_defender_declares_first_and_by_standing_order(tables):
    fight = duel(tables)
    fight.pick(f"attack:{fight.b}")
    assert (fight.choice.seat, fight.choice.standing, fight.offered) == (1, True, ["wound", "push"])
    fight.pick("wound")
    assert (fight.choice.seat, fight.choice.standing) == (0, False)


def test_a_fighter_with_no_weapon_can_only_push(tables):
    fight = duel(tables, "shield")
    fight.pick(f"attack:{fight.b}", "wound", dice=WIN)
    assert fight.at(fight.b) == (4, 0)


@pytest.mark.parametrize(
    ("a", "b", "against_a_three"),
    [
        ("sword", "sword", "b---aa"),
        ("sword,legs=1", "sword", "bb---a"),
        ("sword", "sword,arms=1,legs=1", "--aaaa"),
        ("sword,arms=1,legs=0", "sword", "bbbb--"),
        ("agile,sword", "sword", "b--aaa"),
        ("sword", "agile,sword", "bb--aa"),
        ("agile,sword", "agile,sword", "b---aa"),
    ],
)
def test_a_lead_of_two_wins_for_either_side(tables, a, b, against_a_three):
    assert "".join(winner(tables, [face, 3], a, b) for face in range(1, 7)) == against_a_three


def test_totals_are_not_clamped(tables):
    assert winner(tables, [1, 1], b="sword,legs=0") == "a"


def test_the_armless_lose_without_a_roll_and_the_winner_picks_the_line(tables):
    fight = duel(tables, b="arms=0").brawl()
    assert fight.offered == ["lose_head", "lose_arm", "lose_leg", "disarm", "no_effect"]
    assert not fight.pick("lose_head").alive(fight.b)
    assert not fight.heard(Rolled)


def test_an_armless_attacker_loses_too(tables):
    fight = duel(tables, "arms=0", "spear").brawl(then=["impale"])
    assert not fight.alive(fight.a)


def test_two_armless_fighters_cannot_brawl(tables):
    fight = duel(tables, "arms=0", "arms=0")
    assert "cannot brawl" in fight.why_not(f"attack:{fight.b}")
    assert fight.go_to(Point(1, 1)).foes(fight.a) == ()


def test_two_fighters_left_armless_do_not_hold_each_other(tables):
    fight = beset(tables, "sword,arms=1", "sword", "arms=0").brawl(LOSE, ARM)
    assert fight.foes(fight.a) == (fight.b,)


def test_the_killer_may_take_the_victims_weapon(tables):
    fight = duel(tables, b="trident,shield").brawl(WIN, HEAD)
    assert fight.offered == [f"fetch:{fight.item('trident')}", END]
    assert fight.pick(fight.offered[0]).holds(fight.a) == ("sword", "trident")


def test_a_defender_takes_spoils_by_standing_order(tables):
    fight = duel(tables).brawl([1, 6], HEAD)
    assert (fight.choice.kind, fight.choice.seat, fight.choice.standing) == ("spoils", 1, True)


@pytest.mark.parametrize(
    ("a", "mine", "theirs", "dice", "dead"),
    [
        ("sword", "all_out", "wound", [4, 3], "b"),
        ("sword", "all_out", "wound", [3, 4], "a"),
        ("sword", "wound", "all_out", [4, 3], "b"),
        ("agile,sword", "all_out", "wound", TIE, "b"),
        ("agile,sword", "all_out", "wound", [3, 4], "a"),
    ],
)
def test_all_out_lets_a_lead_of_one_decide(tables, a, mine, theirs, dice, dead):
    fight = duel(tables, a, house=["all_out"]).brawl(dice, HEAD, mine=mine, theirs=theirs)
    assert not fight.alive(getattr(fight, dead))


def test_all_out_leaves_a_tie_a_stalemate(tables):
    assert duel(tables, house=["all_out"]).brawl(TIE, mine="all_out").offered == [END]


@pytest.mark.parametrize(
    ("dice", "mine", "title", "result", "swing"),
    [
        ([TIE], "wound", "Brawl", "Stalemate", "clashes"),
        ([WIN], "push", "Brawl", "Maxima wins and pushes", "barges"),
        ([WIN, BLANK], "all_out", "All-out brawl", "Maxima wins", "misses"),
    ],
)
def test_a_brawl_tells_how_it_went(tables, dice, mine, title, result, swing):
    fight = duel(tables, house=["all_out"]).brawl(*dice, mine=mine)
    rolled = fight.heard(Rolled)[0]
    assert (rolled.title, rolled.result) == (title, result)
    assert fight.heard(Struck) == [Struck(fight.a, fight.b, swing)]


def test_the_roll_shows_its_penalties_and_the_edge(tables):
    fight = duel(tables, "sword,legs=1", "agile,sword,legs=0").brawl(TIE)
    (rolled,) = fight.heard(Rolled)
    assert [str(cast) for cast in rolled.casts] == ["D6 −1 (a limb lost)", "D6 −2 (2 limbs lost)"]
    assert rolled.need == "a lead of 2; Brennus +1 in a stalemate"


def test_the_armless_are_said_to_lose_without_a_roll(tables):
    fight = duel(tables, b="arms=0").brawl(mine="push")
    assert fight.heard(LostWithoutRoll) == [LostWithoutRoll(fight.b)]


def test_a_weapon_that_was_knocked_away_is_among_the_spoils(tables):
    fight = duel(tables, "sword,sword", "axe").brawl(WIN, DISARM, HEAD)
    assert fight.offered == [f"fetch:{fight.item('axe')}", END]
    assert fight.pick(END).holds(fight.a) == ("sword", "sword")


def test_there_are_no_spoils_from_the_living(tables):
    assert duel(tables).brawl(WIN, DISARM).choice.kind == "turn"
