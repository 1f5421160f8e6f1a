"""Initiative, moves, charges, and the order of striking."""

import pytest

from game.engine.body import place
from game.engine.events import TurnBegan
from game.engine.point import Point
from game.engine.questions import END, Illegal
from game.modes.common.arenas import ARENAS
from game.modes.common.contact import foes, gap
from game.modes.warhammer.components import Footing, Initiative
from game.modes.warhammer.events import DrivenTogether
from tests.warhammer.bouts import (
    A_FIRST,
    B_FIRST,
    HAMPER,
    MISS,
    OUT,
    STUN,
    beset,
    charge,
    locked,
    stage,
)

PLAIN = "hand_weapon"


def test_duellists_start_18_inches_apart_in_every_arena(tables):
    for arena in tables[ARENAS]:
        bout = stage(tables, PLAIN, PLAIN, arena=arena)
        assert gap(bout.world, bout.a, bout.b) == pytest.approx(18)


def test_fighters_move_from_the_highest_d6_plus_i_down(tables):
    bout = stage(tables, PLAIN, "i=5", PLAIN).play([4, 3, 6], picks=[END] * 3)
    assert [event.who for event in bout.heard(TurnBegan)] == [bout.c, bout.b, bout.a]


def test_ties_for_initiative_roll_again(tables):
    bout = stage(tables, PLAIN, "i=4").play([3, 2], [6, 1])
    assert bout.world.fact(Initiative).fighters == (bout.a, bout.b)


def test_a_move_is_m_inches_and_may_be_taken_in_parts(tables):
    bout = stage(tables, PLAIN, PLAIN, at=((-9, 0), (10, 0))).play(A_FIRST)
    with pytest.raises(Illegal, match="can move 6″"):
        bout.go_to(Point(-2.9, 0))
    bout.go_to(Point(-5, 0)).go_to(Point(-3, 0))
    with pytest.raises(Illegal, match="no move left"):
        bout.go_to(Point(-2.5, 0))


@pytest.mark.parametrize(
    ("m", "apart", "reaches"), [(6, 12, True), (6, 12.2, False), (7, 14, True)]
)
def test_a_charge_into_contact_goes_twice_m(tables, m, apart, reaches):
    bout = stage(tables, f"m={m}", PLAIN, at=((-8, 0), (apart - 7, 0))).play(A_FIRST)
    assert (f"attack:{bout.b}" in bout.offered) == reaches


def test_a_charge_counts_what_was_walked_first(tables):
    bout = stage(tables, PLAIN, PLAIN, at=((-6, 0), (6, 0))).play(A_FIRST)
    bout.go_to(Point(-7, 0))
    assert "12″ away, and this charge can go 11″" in bout.choice.barred[0].refusal


def test_walking_into_contact_is_a_charge(tables):
    bout = stage(tables, PLAIN, "hand_weapon,i=5", at=((0, 0), (4, 0))).play(A_FIRST)
    assert bout.go_to(Point(2.99, 0), dice=MISS * 2).attackers == [bout.a, bout.b]


def test_one_can_stop_just_outside_an_enemys_charge(tables):
    bout = stage(tables, PLAIN, PLAIN)
    bout.play(A_FIRST, picks=[f"stalk:{bout.b}", END])
    assert 12 < gap(bout.world, bout.a, bout.b) < 12.2
    assert f"attack:{bout.a}" not in bout.offered


def test_fighters_in_contact_stay_locked_and_do_not_move(tables):
    bout = charge(tables, PLAIN, PLAIN, MISS, MISS).play(B_FIRST, MISS, MISS)
    assert not bout.heard(TurnBegan)
    assert foes(bout.world, bout.a) == (bout.b,)


def test_a_hampered_fighter_moves_less(tables):
    bout = stage(tables, PLAIN, PLAIN, PLAIN, at=((0, 0), (1, 0), (0, 7)), locks=[(0, 1)])
    bout.play([1, 6, 3], HAMPER, OUT, picks=[END]).play([6, 1])
    assert bout.choice.roaming.inches == 5


def test_a_stunned_fighter_does_not_move(tables):
    bout = stage(tables, *[PLAIN] * 3, at=((0, 0), (1, 0), (2, 0)), locks=[(0, 1), (1, 2)])
    bout.play([1, 6, 3], STUN, OUT, picks=[f"attack:{bout.a}"]).play([6, 1])
    assert bout.choice.who == bout.c


def test_after_three_rounds_with_no_attack_the_guards_drive_them_together_uncharged(tables):
    bout = stage(tables, PLAIN, "hand_weapon,i=4")
    for _ in range(2):
        bout.play(A_FIRST, picks=[END, END])
    assert "guards" in bout.world.rules.scene(bout.world).warning
    assert not foes(bout.world, bout.a)
    bout.play(A_FIRST, picks=[END, END])
    assert bout.heard(DrivenTogether)
    assert abs(place(bout.world, bout.a).x) < 1
    assert bout.world[Footing][bout.a] == bout.world[Footing][bout.b] == Footing()
    assert bout.play(A_FIRST, MISS, MISS).attackers == [bout.b, bout.a]


def test_the_higher_i_strikes_first_and_then_the_higher_roll(tables):
    quick = locked(tables, b="hand_weapon,i=4").play(A_FIRST, MISS, MISS)
    assert quick.attackers == [quick.b, quick.a]
    level = locked(tables)
    assert level.play(B_FIRST, MISS, MISS).attackers == [level.b, level.a]
    assert level.play(A_FIRST, MISS, MISS).attackers == [level.a, level.b]


@pytest.mark.parametrize(
    ("charger", "charged", "first"),
    [
        pytest.param(PLAIN, "i=5", "a", id="a charger strikes before a higher I"),
        pytest.param("i=5", "spear", "b", id="a pole weapon strikes first even when charged"),
        pytest.param("spear", "glaive,i=4", "b", id="I decides between pole weapons"),
        pytest.param(PLAIN, "lightning_reflexes,i=4", "b", id="quicker Lightning Reflexes"),
        pytest.param("i=4", "lightning_reflexes", "a", id="slower Lightning Reflexes"),
        pytest.param("two_hander,i=5", PLAIN, "b", id="a charging two-hander is still last"),
        pytest.param("two_hander,strongman", "i=5", "a", id="Strongman charges as any other"),
        pytest.param("large_shield", "i=5", "a", id="a large shield is not last when charging"),
        pytest.param("spear,large_shield", "lightning_reflexes,i=5", "a", id="nor with a pole"),
        pytest.param(PLAIN, "spear,large_shield,i=5", "a", id="a charged pole and large shield"),
    ],
)
def test_who_strikes_first_in_a_charge(tables, charger, charged, first):
    bout = charge(tables, charger, charged, MISS, MISS)
    assert bout.attackers[0] == getattr(bout, first)


@pytest.mark.parametrize(
    ("a", "b", "first"),
    [
        pytest.param("large_shield,i=5", PLAIN, "b", id="a large shield strikes last"),
        pytest.param("two_hander,i=5", PLAIN, "b", id="a two-hander strikes last"),
        pytest.param("two_hander,strongman", PLAIN, "a", id="but not for a Strongman"),
        pytest.param("large_shield,strongman", PLAIN, "b", id="who is still slowed by a shield"),
        pytest.param("spear,large_shield", PLAIN, "a", id="pole and shield is not last"),
        pytest.param("spear,large_shield", "i=4", "b", id="pole and shield is not first"),
        pytest.param("two_hander", "large_shield,i=4", "b", id="I decides among the last"),
        pytest.param(PLAIN, "lightning_reflexes", "a", id="Lightning Reflexes needs a charge"),
    ],
)
def test_who_strikes_first_once_locked(tables, a, b, first):
    bout = locked(tables, a, b).play(A_FIRST, MISS, MISS)
    assert bout.attackers[0] == getattr(bout, first)


def test_there_is_one_melee_in_which_everyone_in_contact_strikes_by_tier(tables):
    bout = beset(tables, "two_hander", PLAIN, "spear")
    bout.play([6, 3, 1], MISS * 3, picks=[f"attack:{bout.b}"])
    assert bout.attackers == [bout.c, bout.b, bout.a]


def test_friends_neither_charge_nor_strike_each_other(tables):
    bout = stage(tables, *[PLAIN] * 3, at=((0, 0), (1, 0), (0, 7)), sides=(0, 0, 1))
    bout.play([6, 3, 1])
    assert [option for option in bout.offered if "attack" in option] == [f"attack:{bout.c}"]
    assert not bout.pick(END, END, END).attackers
