"""The brawl, the charts, saves, and two weapons."""

import pytest

from game.engine.events import Pushed, Rolled
from game.engine.gear import worn_by
from game.engine.point import Point
from game.engine.questions import END
from game.modes.ott.tables import PROTECTION, WEAPONS
from tests.ott.fights import (
    ARM,
    BLANK,
    DISARM,
    FAR,
    HEAD,
    LEG,
    LOSE,
    TIE,
    WIN,
    beset,
    duel,
    stage,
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


def test_a_push_goes_three_inches_straight_back_and_ends_the_brawl(tables):
    fight = duel(tables, at=((0, 0), (0.6, 0.8), FAR)).brawl(WIN, mine="push")
    assert (fight.at(fight.b), fight.foes(fight.a)) == ((2.4, 3.2), ())


@pytest.mark.parametrize(
    ("spec", "inches"),
    [("sword", 8), ("agile", 9), ("brutal", 7), ("legs=1", 5), ("legs=0", 0)],
)
def test_the_winner_of_a_push_has_their_move_and_an_inch(tables, spec, inches):
    assert duel(tables, spec).brawl(WIN, mine="push").inches == inches


def test_the_move_after_a_push_starts_no_second_brawl(tables):
    fight = duel(tables).brawl(WIN, mine="push").go_to(Point(3, 0))
    assert (fight.foes(fight.a), fight.choice.kind) == ((), "turn")
    assert fight.why_not(f"attack:{fight.b}") == "One brawl a turn."


def test_no_move_follows_a_push_while_another_enemy_holds_the_winner(tables):
    assert beset(tables).brawl(WIN, mine="push").offered == [END]


def test_a_defender_who_pushes_does_not_move(tables):
    fight = duel(tables).brawl(LOSE, theirs="push")
    assert (fight.at(fight.a), fight.choice.seat, fight.inches) == ((-3, 0), 0, 0)
    assert fight.pick(END).inches == 7


def test_a_push_ends_the_brawl_even_if_the_loser_cannot_budge(tables):
    fight = duel(tables, terrain=[("pillar", 0.5, (2, 0))]).brawl(WIN, mine="push")
    assert (fight.at(fight.b), fight.foes(fight.a), fight.inches) == ((1, 0), (), 8)


def test_a_base_in_the_way_is_shoved_on_and_that_starts_no_brawl(tables):
    fight = duel(tables, at=((0, 0), (1, 0), (3, 0))).brawl(WIN, mine="push")
    assert fight.at(fight.b) == (4, 0)
    assert fight.at(fight.c).x == pytest.approx(5, abs=0.01)
    assert fight.foes(fight.b) == ()
    fight.pick(END).brawl(TIE, foe=fight.c)
    assert (fight.at(fight.b), fight.foes(fight.b)) == ((4, 0), (fight.c,))


def test_fighters_shoved_apart_are_no_longer_in_a_brawl(tables):
    fight = duel(tables, at=((0, 0), (1, 0), (1, 1)), locks=[(1, 2)]).brawl(WIN, mine="push")
    assert fight.foes(fight.c) == ()


def test_a_killer_moves_no_further(tables):
    fight = duel(tables, at=((-2, 0), (1, 0), FAR)).brawl(WIN, HEAD, then=[END])
    assert (fight.inches, fight.tally(fight.a).kills) == (0, 1)


def outcome(tables, a, face):
    fight = duel(tables, a, "sword").brawl(WIN, face)
    if fight.choice.kind == "take":
        fight.pick(fight.offered[-1])
    signs = {
        "head": "head" in fight.lost(fight.b),
        "dead": not fight.alive(fight.b),
        "arm": "left_arm" in fight.lost(fight.b),
        "leg": "left_leg" in fight.lost(fight.b),
        "disarm": not fight.holds(fight.b),
        "knock": fight.at(fight.b) == (4, 0),
    }
    return next((sign for sign, shows in signs.items() if shows), "-")


@pytest.mark.parametrize(
    ("spec", "chart"),
    [
        ("sword", "- - disarm leg arm head"),
        ("axe", "- - - leg arm head"),
        ("hammer", "- - knock knock knock dead"),
        ("spear", "- - - - dead dead"),
        ("trident", "- - - dead dead dead"),
        ("flail", "- - knock knock dead dead"),
        ("brutal,sword", "- disarm leg arm head head"),
    ],
)
def test_each_face_of_a_chart(tables, spec, chart):
    assert [outcome(tables, spec, face) for face in range(1, 7)] == chart.split()


def test_the_prices(tables):
    prices = {each: row.cost for each, row in {**tables[WEAPONS], **tables[PROTECTION]}.items()}
    assert prices == {
        "sword": 10,
        "axe": 15,
        "hammer": 20,
        "spear": 15,
        "trident": 20,
        "flail": 25,
        "shield": 15,
        "armour": 50,
    }


def test_a_defender_who_wins_wounds(tables):
    fight = duel(tables, b="trident").brawl(LOSE, 4)
    assert (fight.alive(fight.a), fight.tally(fight.b).kills) == (False, 1)


@pytest.mark.parametrize("weapon", ["sword", "hammer", "spear"])
def test_no_shield_or_armour_stops_an_outright_kill(tables, weapon):
    fight = duel(tables, weapon, "axe,shield,armour").brawl(WIN, 6)
    assert not fight.alive(fight.b)
    assert fight.litter == ["axe", "shield"]
    assert worn_by(fight.world, fight.b) == [fight.item("armour")]


@pytest.mark.parametrize(
    ("gear", "saves", "saved"),
    [
        ("shield", [5], True),
        ("shield", [4], False),
        ("armour", [3], True),
        ("armour", [2], False),
        ("shield,armour", [5], True),
        ("shield,armour", [4, 3], True),
        ("shield,armour", [4, 2], False),
        ("shield,shield", [4], False),
    ],
)
def test_one_shield_saves_and_then_armour(tables, gear, saves, saved):
    fight = duel(tables, "hammer", gear).brawl(WIN, 3, saves)
    assert (fight.at(fight.b) == (1, 0)) == saved


def test_a_disarmed_item_lands_three_inches_behind_and_can_be_the_shield(tables):
    fight = duel(tables, b="axe,shield").brawl(WIN, DISARM, 1)
    assert fight.choice.seat == 0
    fight.pick(f"disarm:{fight.item('shield')}")
    assert (fight.holds(fight.b), fight.at(fight.item("shield"))) == (("axe",), (4, 0))


@pytest.mark.parametrize(("arm", "kept"), [("right_arm", "shield"), ("left_arm", "axe")])
def test_the_attacker_picks_the_arm_and_what_it_held_drops_there(tables, arm, kept):
    fight = duel(tables, b="axe,shield").brawl(WIN, ARM, 1)
    fight.pick(fight.cut(arm))
    assert (fight.lost(fight.b), fight.holds(fight.b)) == ((arm,), (kept,))
    assert fight.at(fight.item(*fight.litter)).distance(fight.at(fight.b)) < 0.75
    assert fight.tally(fight.a).limbs == 1


def test_losing_all_four_limbs_kills(tables):
    fight = duel(tables, b="arms=1,legs=0").brawl(WIN, ARM)
    assert not fight.alive(fight.b)
    assert (fight.tally(fight.a).kills, fight.tally(fight.a).limbs) == (1, 1)


@pytest.mark.parametrize("face", [DISARM, LEG])
def test_an_effect_with_nothing_to_take_does_nothing_and_needs_no_save(tables, face):
    fight = duel(tables, "sword,sword", "armour,legs=0").brawl(WIN, face)
    assert (fight.offered, fight.tally(fight.a).limbs) == ([END], 0)


def first(fight, weapon):
    return f"first:{fight.item(weapon, fight.a)}"


def test_the_second_weapon_follows_a_wound_in_the_order_picked(tables):
    fight = duel(tables, "spear,sword")
    fight.brawl(WIN, DISARM, 5, then=[first(fight, "sword")])
    assert [each.title for each in fight.heard(Rolled)] == ["Brawl", "Sword", "Spear"]
    assert not fight.alive(fight.b)


@pytest.mark.parametrize("dice", [[BLANK], [LEG, 3]])
def test_no_second_weapon_follows_a_blank_or_a_save(tables, dice):
    fight = duel(tables, "sword,sword", "armour").brawl(WIN, dice)
    assert (fight.offered, fight.lost(fight.b)) == ([END], ())


def test_each_weapons_effect_has_its_own_save(tables):
    fight = duel(tables, "sword,sword", "axe,armour").brawl(WIN, DISARM, 2, LEG, 3)
    assert (fight.holds(fight.b), fight.lost(fight.b)) == ((), ())


def test_a_knock_back_waits_for_both_rolls(tables):
    fight = duel(tables, "hammer,sword")
    fight.brawl(WIN, 3, LEG, then=[first(fight, "hammer")])
    assert fight.at(fight.b) == (1, 0)
    fight.pick(fight.cut("left_leg"))
    assert (fight.at(fight.b), fight.foes(fight.a), fight.inches) == ((4, 0), (), 0)


def test_a_first_kill_allows_a_second_brawl_with_the_second_weapon_and_no_third(tables):
    fight = stage(
        tables,
        "sword,trident",
        *["average"] * 3,
        at=((0, 0), (1, 0), (-1, 0), (0, 1)),
        locks=[(0, 1), (0, 2), (0, 3)],
    )
    fight.brawl(WIN, HEAD, then=[first(fight, "sword")])
    assert fight.offered == [f"attack:{fight.c}", f"attack:{fight.d}", END]
    fight.brawl(WIN, 4, foe=fight.c)
    assert (fight.alive(fight.c), fight.offered) == (False, [END])


def test_a_kill_by_the_second_weapon_allows_no_second_brawl(tables):
    fight = beset(tables, "sword,sword").brawl(WIN, DISARM, HEAD)
    assert fight.choice.kind == "spoils"


def test_a_defenders_second_attack_is_a_standing_order(tables):
    fight = stage(tables, "sword", "axe,axe", "sword", at=((0, 0), (1, 0), (2, 0)), locks=[(1, 2)])
    choice = fight.brawl(LOSE, HEAD).choice
    assert (choice.kind, choice.seat, choice.standing) == ("second_attack", 1, True)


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
