"""Favour, the reprieve and the stands in Warhammer-stat, clause by clause."""

from fractions import Fraction

from game.engine.body import people
from game.engine.setup import read_spec
from game.modes.common.spectacle.favour.events import FavourGained, FavourLost
from game.modes.common.spectacle.favour.state import Cheered
from game.modes.common.spectacle.reprieve.sparing import Reprieved, Reprieves
from game.modes.registry import MODES
from game.modes.warhammer.components import Crowd
from tests.warhammer.bouts import (
    A_FIRST,
    DEFT,
    GLANCE,
    MISS,
    OUT,
    Staged,
    beset,
    locked,
    stage,
)

FAVOUR, REPRIEVE, STANDS = ["favour"], ["reprieve"], ["stands"]
IN_ORDER = [6, 4, 1]  # rolls for initiative


def apart(tables, a="hand_weapon", **more):
    return stage(tables, a, "hand_weapon", at=((-3, 0), (3, 0)), house=FAVOUR, **more)


def test_3_2_a_wound_earns_a_token_and_a_glancing_blow_does_not(tables):
    bout = locked(tables, house=FAVOUR).play(A_FIRST, DEFT, GLANCE)
    assert (bout.figure(bout.a).favour, bout.figure(bout.b).favour) == (2, 1)


def test_3_2_a_kill_earns_one_token_and_not_the_wound_too(tables):
    bout = locked(tables, house=FAVOUR).play(A_FIRST, OUT)
    assert [event.why for event in bout.heard(FavourGained)] == ["for a kill"]


def test_3_3_playing_to_the_crowd_gives_up_the_rounds_attacks(tables):
    bout = apart(tables)
    bout.play(A_FIRST, MISS, picks=["flourish", f"attack:{bout.a}"])
    assert (bout.figure(bout.a).favour, bout.attackers) == (2, [bout.b])


def test_3_4_standing_off_costs_a_token_and_a_lock_does_not(tables):
    bout = apart(tables)
    bout.play(A_FIRST, MISS, MISS, picks=["end", f"attack:{bout.a}"])
    assert [event.who for event in bout.heard(FavourLost)] == [bout.a]
    assert not bout.play(A_FIRST, MISS, MISS).heard(FavourLost)


def test_3_5_a_cheer_helps_to_hit_and_to_wound_for_one_round(tables):
    bout = apart(tables)
    bout.play(A_FIRST, [3, 3, 1], MISS, picks=["cheer", f"attack:{bout.b}"])
    assert bout.rolls == ["To hit 3+", "To wound 3+", "Injury", "To hit 4+"]
    assert bout.play(A_FIRST, MISS, MISS).rolls == ["To hit 4+", "To hit 4+"]


def test_3_5_favour_can_be_spent_after_a_throw_but_not_earned_by_showing_off(tables):
    bout = stage(tables, "spear", "sword", at=((-3, 0), (3, 0)), house=[*FAVOUR, "missiles"])
    (throw,) = [one for one in bout.play(A_FIRST).choice.options if one.verb == "shoot"]
    offered = {option.id for option in bout.pick(throw.id, dice=MISS).choice.options}
    assert ("cheer" in offered, "flourish" in offered) == (True, False)


def test_3_5_cheers_add_up_only_so_far(tables):
    world = apart(tables).match.checkpoint.copy()
    world.put(people(world)[0], Cheered(3))
    assert "cheer" in {option.id for option in Staged(world).play(A_FIRST).choice.barred}


def test_4_5_reprieves_last_out_the_round_of_the_first_fall(tables):
    world = beset(tables, house=REPRIEVE).match.checkpoint.copy()
    world.put(people(world)[1], Reprieves(0))
    bout = Staged(world)
    bout.play(IN_ORDER, OUT, OUT, picks=[f"attack:{bout.b}"])
    assert [bout.stands(one) for one in (bout.a, bout.b)] == [True, False]
    assert bout.figure(bout.c).reprieve is False


def test_3_5_the_locked_are_asked_only_once_for_a_new_token(tables):
    bout = locked(tables, house=FAVOUR).play(A_FIRST, DEFT, MISS).play(A_FIRST)
    assert bout.choice.who == bout.a
    assert {"cheer", "gift"} <= set(bout.offered)
    bout.pick("end", dice=MISS + MISS).play(A_FIRST, MISS, MISS)
    assert bout.choice.kind == "pause"


def test_3_6_a_gift_is_taken_up_in_a_lock(tables):
    bout = locked(tables, house=FAVOUR).play(A_FIRST, DEFT, MISS)
    bout.play(A_FIRST, MISS, MISS, picks=["gift", "gift:large_shield"])
    figure = bout.figure(bout.a)
    assert (figure.held, figure.favour) == (("Hand weapon", "Large shield"), 0)


def test_3_8_tokens_leave_the_schools_track_alone(tables):
    bout = apart(tables, favour=True).play(A_FIRST, picks=["cheer"])
    assert (bout.figure(bout.a).favour, bout.world.fact(Crowd).lean) == (0, 0)


def test_4_1_once_and_4_3_on_one_wound(tables):
    bout = locked(tables, house=REPRIEVE).play(A_FIRST, OUT, MISS)
    assert (bout.profile(bout.b).w, len(bout.heard(Reprieved))) == (1, 1)
    assert (bout.figure(bout.a).reprieve, bout.figure(bout.b).reprieve) == (True, False)
    assert not bout.play(A_FIRST, OUT).stands(bout.b)


def test_4_3_losing_the_last_wound_is_reprieved_too(tables):
    bout = locked(tables, b="hand_weapon,w=1", house=REPRIEVE).play(A_FIRST, DEFT, MISS)
    assert bout.stands(bout.b)
    assert bout.profile(bout.b).w == 1


def b_falls(tables, **more):
    bout = beset(tables, **more)
    return bout.play(IN_ORDER, OUT, MISS, picks=[f"attack:{bout.b}"])


def test_5_1_a_voice_has_its_turn_as_the_round_begins(tables):
    bout = b_falls(tables, house=STANDS).play(A_FIRST)
    assert (bout.choice.seat, bout.choice.kind) == (1, "back")
    bout.pick(f"back:{bout.c}", f"applaud:{bout.c}", dice=MISS + MISS)
    assert bout.rolls == ["To hit 4+", "To hit 3+"]
    assert (bout.figure(bout.b).in_stands, bout.figure(bout.b).backs) == (True, bout.c)


def test_5_1_a_duel_has_no_stands(tables):
    bout = locked(tables, house=STANDS).play(A_FIRST, OUT)
    assert not bout.figure(bout.b).in_stands


def test_5_4_a_weapon_goes_into_a_free_hand(tables):
    bout = b_falls(tables, house=STANDS).play(A_FIRST)
    bout.pick(f"back:{bout.c}", f"throw_in:{bout.c}", dice=[1, *MISS, *MISS, *MISS])
    assert bout.figure(bout.c).held == ("Hand weapon", "Dagger")


def odds(tables, a, b):
    return MODES["warhammer"].odds(tables, read_spec(a), read_spec(b), frozenset(), False)


def test_odds_take_favour_and_reprieves(tables):
    plain = odds(tables, "hand_weapon", "hand_weapon")
    assert odds(tables, "hand_weapon,favour=0", "hand_weapon,reprieves=0") == plain
    cheered = odds(tables, "hand_weapon,favour=1", "hand_weapon")
    assert (cheered["hit"], cheered["wound"]) == (Fraction(2, 3), Fraction(4, 9))
    assert odds(tables, "hand_weapon", "hand_weapon,reprieves=1") == plain | {"incapacitated": 0}
