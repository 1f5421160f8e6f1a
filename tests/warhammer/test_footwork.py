"""The round under `footwork`: turns in a lock, shoves, and the ground that is given."""

import pytest

from game.engine.appearance import Footprint
from game.engine.body import place
from game.engine.point import Point
from game.engine.questions import END, Pick
from game.modes.common.contact import foes
from game.modes.warhammer.events import Charged, Slammed, TurnLost
from game.modes.warhammer.rules.favour import favour_of
from game.modes.warhammer.rules.state import warrior_of
from tests.spectacle.perils import put_mark
from tests.warhammer.bouts import (
    A_FIRST,
    B_FIRST,
    GO,
    HAMPER,
    MISS,
    STUN,
    Staged,
    beset,
    locked,
    stage,
)

WINS, TIES, LOSES = [5, 2], [4, 3], [3, 3]  # the foe is braced


def duel(tables, *house, **more):
    return locked(tables, house=["footwork", *house], **more)


def against_the_wall(tables, inches):
    """B's base is so far from the west wall, and A faces them."""
    edge = -duel(tables).world.rules.arena.width / 2 + 0.5 + inches
    return duel(tables, at=((edge + 1, 0), (edge, 0)))


def forecast_of(bout, option, orders=None):
    return bout.world.rules.forecast(bout.world, bout.choice, Pick(option), orders or {})


def shares(forecast):
    return {chance.label: chance.share for chance in forecast.chances}


def test_the_locked_have_a_turn_whose_first_option_strikes(tables):
    bout = duel(tables).play(A_FIRST)
    assert bout.offered[0] == f"attack:{bout.b}"
    assert {option.verb for option in bout.choice.options} == {"attack", "shove", "circle", END}
    bout.pick(f"attack:{bout.b}", f"attack:{bout.a}", dice=MISS * 2)
    assert bout.attackers == [bout.a, bout.b]


def test_circling_is_done_once_and_is_no_charge(tables):
    bout = duel(tables).play(A_FIRST)
    bout.pick(f"circle:{bout.b}:3")
    assert place(bout.world, bout.a) == pytest.approx((1, 1), abs=0.01)
    assert "circle" not in {option.verb for option in bout.choice.options}
    assert bout.choice.who == bout.a
    assert not bout.heard(Charged)


def test_a_charge_may_end_at_a_place_and_then_in_any_shove(tables):
    bout = stage(tables, "hand_weapon", "hand_weapon", at=((-3, 0), (3, 0)), house=["footwork"])
    bout.play(A_FIRST, picks=[f"circle:{bout.b}:0"])
    assert bout.heard(Charged)
    bout.pick(f"shove:{bout.b}:0", dice=WINS)
    assert place(bout.world, bout.b) == pytest.approx((0, 0), abs=0.02)


def test_naming_a_foe_spares_the_question_of_whom_to_strike(tables):
    bout = beset(tables, house=["footwork"])
    bout.play([6, 3, 1], MISS * 3, picks=[f"attack:{bout.c}", END, END])
    assert bout.offered == [GO]


@pytest.mark.parametrize("first", ["a", "b"])
def test_a_won_shove_costs_both_their_attacks_whoever_moved_first(tables, first):
    bout = duel(tables)
    before = [END] if first == "b" else []
    bout.play(A_FIRST if first == "a" else B_FIRST, WINS, picks=[*before, f"shove:{bout.b}:0"])
    assert place(bout.world, bout.b) == pytest.approx((4, 0), abs=0.02)
    assert not foes(bout.world, bout.a)
    assert not bout.attackers
    assert len(bout.heard(TurnLost)) == (first == "a")
    assert bout.offered == [GO]


@pytest.mark.parametrize("first", ["a", "b"])
@pytest.mark.parametrize(("dice", "gives"), [(TIES, 1), (LOSES, 0)])
def test_any_other_shove_leaves_the_foe_to_strike_unanswered(tables, first, dice, gives):
    bout = duel(tables)
    picks = [f"shove:{bout.b}:0", END][:: 1 if first == "a" else -1]
    bout.play(A_FIRST if first == "a" else B_FIRST, dice, MISS, picks=picks)
    assert bout.attackers == [bout.b]
    assert place(bout.world, bout.a) == pytest.approx((gives, 0), abs=0.02)
    assert place(bout.world, bout.b) == pytest.approx((1 + gives, 0), abs=0.02)


@pytest.mark.parametrize("first", ["a", "b"])
def test_one_who_lost_their_turn_to_a_shove_moves_first_next_round(tables, first):
    bout = duel(tables)
    shove = f"shove:{bout.b}:0"
    if first == "a":
        bout.play(A_FIRST, WINS, picks=[shove])
    else:
        bout.play(B_FIRST, WINS, picks=[END, shove])
    assert bout.play(A_FIRST).choice.who == (bout.b if first == "a" else bout.a)
    assert bout.pick(END, END).play(A_FIRST).choice.who == bout.a


def test_a_shove_goes_where_it_is_aimed(tables):
    bout = duel(tables)
    bout.play(A_FIRST, WINS, picks=[f"shove:{bout.b}:30"])
    assert place(bout.world, bout.b) == pytest.approx((3.6, 1.5), abs=0.02)


def test_a_shover_takes_no_stance(tables):
    bout = duel(tables, "stances")
    bout.play(A_FIRST, LOSES, MISS, picks=[f"shove:{bout.b}:0", END, "steady"])
    assert bout.offered == [GO]


def test_the_stunned_are_easier_to_shove(tables):
    bout = duel(tables).play(A_FIRST, STUN, picks=[END, END])
    bout.play(A_FIRST, [3, 3], picks=[f"shove:{bout.b}:0"])
    assert not foes(bout.world, bout.a)


def test_a_wall_hits_one_whom_a_won_shove_sends_into_it(tables):
    bout = against_the_wall(tables, 2)
    bout.play(A_FIRST, WINS, [6, 4], picks=[f"shove:{bout.b}:0"])
    assert bout.heard(Slammed)
    assert bout.rolls[1] == "To wound 4+"
    assert bout.profile(bout.b).w == 2


def test_a_tie_against_the_wall_does_no_harm_and_the_cornered_are_easier_to_shove(tables):
    bout = against_the_wall(tables, 0.5)
    bout.play(A_FIRST, [3, 3], MISS, picks=[f"shove:{bout.b}:0", END])
    assert not bout.heard(Slammed)
    assert bout.attackers == [bout.b]


def test_the_cornered_are_easier_to_hit_and_to_wound(tables):
    bout = against_the_wall(tables, 0.5).play(A_FIRST, [6, 1], MISS, picks=[END, END])
    assert bout.rolls == ["To hit 3+", "To wound 3+", "To hit 4+"]


@pytest.mark.parametrize(
    ("shove", "blow", "rolls"),
    [
        (LOSES, [6, 1], ["To hit 2+", "To wound 2+"]),
        (TIES, [6, 1, 1], ["To hit 4+", "Parry 4+", "To wound 4+"]),
    ],
)
def test_only_a_lost_shove_leaves_the_shover_off_balance(tables, shove, blow, rolls):
    bout = stage(tables, "sword", "hand_weapon", at=((0, 0), (3, 0)), house=["footwork"])
    bout.play(A_FIRST, shove, blow, picks=[f"shove:{bout.b}:0", END])
    assert bout.rolls[-len(rolls) :] == rolls
    assert not warrior_of(bout.world, bout.a).off_balance  # the next round has begun


@pytest.mark.parametrize(("initiative", "moved"), [(A_FIRST, 1), (B_FIRST, -1)])
def test_in_a_bloodless_melee_the_first_to_strike_drives_the_other_back(tables, initiative, moved):
    bout = duel(tables).play(initiative, MISS * 2, picks=[END, END])
    assert place(bout.world, bout.a) == pytest.approx((moved, 0), abs=0.02)
    assert foes(bout.world, bout.a) == (bout.b,)


def test_nobody_gives_ground_once_blood_is_drawn(tables):
    bout = duel(tables).play(A_FIRST, HAMPER, MISS, picks=[END, END])
    assert place(bout.world, bout.a) == (0, 0)


def test_the_forecast_of_a_shove_has_both_slides_and_the_answering_blow(tables):
    bout = duel(tables).play(A_FIRST)
    forecast = forecast_of(bout, f"shove:{bout.b}:0")
    assert forecast.exact
    assert [ghost.share for ghost in forecast.ghosts] == pytest.approx([10 / 36, 5 / 36])
    hurt = 5 / 36 * 5 / 24 + 21 / 36 * (5 / 6) ** 3  # after a tie, and off balance
    assert f"You are hurt in return: {hurt:.0%}." in forecast.notes
    bout.pick(f"shove:{bout.b}:0", dice=WINS)
    assert forecast.ghosts[0].tracks[0].path[-1] == place(bout.world, bout.b)


def test_the_forecast_of_a_strike_shows_the_ground_that_may_be_given(tables):
    bout = duel(tables).play(A_FIRST)
    (ghost,) = forecast_of(bout, f"attack:{bout.b}").ghosts
    assert ghost.share == pytest.approx((19 / 24) ** 2)


def test_the_forecast_of_a_strike_follows_the_ordered_stance(tables):
    bout = duel(tables, "stances").play(A_FIRST)
    steady, pressing = (
        shares(forecast_of(bout, f"attack:{bout.b}", {(0, "stance"): stance}))
        for stance in ("steady", "press")
    )
    assert pressing["You come off better"] > steady["You come off better"]


def behind_a_trapdoor(tables, melees):
    """It lies 2 inches behind B. The round then lays no other mark."""
    bout = duel(tables, "perils")
    world, spot = bout.match.checkpoint.copy(), Point(3, 0)
    put_mark(world, "trapdoor", Footprint(spot, spot, 0.8), melees)
    return Staged(world).play(A_FIRST)


def test_a_foe_who_is_shoved_on_to_a_mark_cannot_step_off_before_it_strikes(tables):
    bout = behind_a_trapdoor(tables, melees=1)
    forecast = forecast_of(bout, f"shove:{bout.b}:0")
    assert shares(forecast)["and hurt this round"] == pytest.approx(10 / 36 * (5 / 6) ** 2)
    bout.pick(f"shove:{bout.b}:0", dice=[*WINS, 6, 6])
    assert not bout.stands(bout.b)


def test_a_peril_that_is_not_yet_due_adds_nothing_to_a_shoves_forecast(tables):
    bout = behind_a_trapdoor(tables, melees=2)
    assert "and hurt this round" not in shares(forecast_of(bout, f"shove:{bout.b}:0"))


def test_a_net_is_cast_from_a_lock_before_the_blow_and_its_catch_is_easy_to_shove(tables):
    bout = duel(tables, a="trident,casting_net", favour=True).play(A_FIRST)
    (cast,) = (option.id for option in bout.choice.options if option.verb == "shoot")
    bout.pick(cast, dice=[6]).pick(f"shove:{bout.b}:0", dice=[3, 3])
    assert not foes(bout.world, bout.a)
    assert favour_of(bout.world, bout.a) == 1


def test_a_barge_still_parts_the_fighters(tables):
    bout = duel(tables, "stances", a="hand_weapon,small_shield,shield_barge,a=2")
    bout.play(A_FIRST, [6, 1], picks=[END, END, "steady", "barge"])
    assert place(bout.world, bout.b) == pytest.approx((3, 0), abs=0.02)
    assert bout.attackers == [bout.a]
