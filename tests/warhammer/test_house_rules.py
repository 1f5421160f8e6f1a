"""Stances, heavy blows, and what the terrain does."""

import pytest

from game.board.terrain import Lever
from game.engine.body import place
from game.engine.events import Pushed
from game.engine.questions import END, Illegal
from game.modes.common.arenas import ARENAS
from game.modes.common.contact import foes, gap
from game.modes.warhammer.components import Tally
from game.modes.warhammer.events import Judged
from tests.warhammer.bouts import (
    A_FIRST,
    B_FIRST,
    DOWN,
    MISS,
    OUT,
    STUN,
    locked,
    stage,
)

STANCES, HEAVY = {"house": ["stances"]}, {"house": ["heavy_blows"]}


def test_those_in_contact_pick_a_stance_and_the_winner_of_the_initiative_picks_last(tables):
    bout = locked(tables, **STANCES).play(A_FIRST)
    assert bout.offered == ["steady", "press", "guard", "showboat", "yield"]
    assert bout.choice.who == bout.b
    assert bout.pick("steady").choice.who == bout.a
    assert bout.pick("steady", dice=MISS * 2).rolls == ["To hit 4+"] * 2


def test_nobody_out_of_contact_takes_a_stance(tables):
    bout = stage(tables, "", "", **STANCES).play(A_FIRST, picks=[END, END])
    assert bout.choice.kind == "pause"


def test_press_is_plus_1_to_hit_and_no_parry_for_one_round(tables):
    bout = locked(tables, "sword", **STANCES)
    bout.play(A_FIRST, [2], [4, 1], picks=["steady", "press"])
    assert bout.rolls == ["To hit 3+", "To hit 4+", "To wound 4+"]
    bout.play(A_FIRST, [3], [4, 4], picks=["steady", "steady"])
    assert bout.rolls == ["To hit 4+", "To hit 4+", "Parry 4+"]


def test_guard_is_one_attack_fewer_even_to_0_and_a_parry_with_no_sword(tables):
    bout = locked(tables, **STANCES).play(A_FIRST, [4, 4], picks=["steady", "guard"])
    assert (bout.attackers, bout.rolls) == ([bout.b], ["To hit 4+", "Parry 4+"])


def test_guard_takes_the_attack_that_a_net_leaves(tables):
    bout = locked(tables, "sword,dagger", "net", **STANCES)
    assert bout.play(A_FIRST, MISS, picks=["steady", "guard"]).attackers == [bout.b]


@pytest.mark.parametrize(("rounds", "need"), [(1, 6), (2, 7), (3, 7)])
def test_showboat_makes_no_attack_and_adds_1_ld_up_to_2(tables, rounds, need):
    bout = locked(tables, **STANCES)
    for _ in range(rounds):
        assert bout.play(A_FIRST, MISS, picks=["showboat", "steady"]).attackers == [bout.a]
    bout.play(A_FIRST, OUT, picks=["steady", "steady"]).play([1, 1])
    assert bout.rolls == [f"The crowd’s verdict {need} or less"]


def test_yield_loses_now_and_adds_2_ld_to_any_from_showboating(tables):
    bout = locked(tables, **STANCES).play(A_FIRST, MISS, picks=["showboat", "steady"])
    bout.play(A_FIRST, picks=["yield"]).play([4, 4])
    assert bout.heard(Judged) == [Judged(bout.b, True)]
    assert bout.match.result.winners == (0,)


def test_a_stunned_fighter_can_only_endure_or_yield(tables):
    bout = locked(tables, **STANCES).play(A_FIRST, STUN, picks=["steady", "steady"]).play(A_FIRST)
    assert bout.offered == ["steady", "yield"]
    with pytest.raises(Illegal, match="stunned"):
        bout.pick("showboat")


def test_as_written_a_knock_down_moves_nobody(tables):
    bout = locked(tables).play(A_FIRST, DOWN)
    assert not bout.heard(Pushed)
    assert foes(bout.world, bout.a) == (bout.b,)


def test_a_heavy_blow_slides_2_inches_breaks_the_lock_and_a_new_charge_can_follow(tables):
    bout = locked(tables, "sword,dagger", **HEAVY).play(A_FIRST, DOWN)
    assert gap(bout.world, bout.a, bout.b) == pytest.approx(2)
    assert not foes(bout.world, bout.a)
    bout.play(A_FIRST, MISS * 3, picks=[f"attack:{bout.b}"])
    assert bout.attackers == [bout.a, bout.a, bout.b]


def test_one_who_was_knocked_down_may_charge_but_still_strikes_last(tables):
    bout = locked(tables, **HEAVY).play(A_FIRST, DOWN)
    bout.play(B_FIRST, MISS * 2, picks=[f"attack:{bout.a}"])
    assert bout.attackers == [bout.a, bout.b]


def test_a_pillar_stops_the_slide_and_those_still_touching_fight_on(tables):
    pillar = tables[ARENAS]["great_oval"].terrain["far_right"]
    x, y = pillar.at[0] - pillar.radius - 0.5, pillar.at[1]
    bout = locked(tables, at=((x - 1, y), (x, y)), **HEAVY).play(A_FIRST, DOWN)
    assert place(bout.world, bout.b).x == pytest.approx(x, abs=0.01)
    assert not foes(bout.world, bout.a)
    assert bout.play(A_FIRST, MISS * 2, picks=[END, END]).attackers == [bout.a, bout.b]


def test_a_slide_into_a_spike_pit_is_a_hit_of_strength_5_to_the_strikers_credit(tables):
    bout = locked(tables, at=((-4.8, 0), (-3.8, 0)), arena="spike_pits", **HEAVY)
    bout.play(A_FIRST, DOWN, [2, 5])
    assert bout.rolls[-2:] == ["To wound 2+", "Injury"]
    assert not bout.stands(bout.b)
    assert bout.world[Tally][bout.a].felled == 1


@pytest.mark.parametrize(("x", "burn"), [(-2.3, [3, 3]), (-2.1, [])])
def test_knocked_down_within_an_inch_of_a_brazier_falls_on_it_once(tables, x, burn):
    bout = locked(tables, at=((x + 1, 0), (x, 0)), arena="ring_of_fire")
    assert bout.play(A_FIRST, DOWN, burn).profile(bout.b).w == (1 if burn else 2)


def test_a_lever_is_pulled_once_in_passing_and_drops_its_portcullis_on_those_beneath(tables):
    bout = stage(tables, "", "", at=((-9, 0), (0, -3)), arena="iron_gates")
    pull = f"pull:{next(iter(bout.world[Lever]))}"
    bout.play(A_FIRST, [2, 3], picks=[pull])
    assert bout.profile(bout.b)[::5] == (5, 2)
    assert bout.choice.who == bout.a
    with pytest.raises(Illegal, match="once a turn"):
        bout.pick(pull)
