"""The order of blows in a melee: ripostes, and what a blow uses up."""

import pytest

from game.modes.warhammer.components import Rerolls, Tally
from game.modes.warhammer.events import AttackBegan, AttacksLost, InjuryIgnored, TrickCameOff
from tests.warhammer.bouts import A_FIRST, B_FIRST, DOWN, HAMPER, MISS, OUT, STUN, beset, locked

FENCER = "sword,parry_and_riposte"  # who strikes last
PARRIED, NOT_PARRIED = [6, 6], [6, 1, 1]  # the second fails to wound


def blows(bout):
    return [(blow.who, blow.victim, blow.weapon, blow.number) for blow in bout.heard(AttackBegan)]


def test_a_riposte_comes_at_once_and_costs_neither_fighter_an_attack(tables):
    bout = locked(tables, "sword,a=2", FENCER).play(A_FIRST, PARRIED, MISS, MISS, MISS)
    a, b = bout.a, bout.b
    assert blows(bout) == [
        (a, b, "Sword", 1),
        (b, a, "Riposte", 1),
        (a, b, "Sword", 2),
        (b, a, "Sword", 1),
    ]
    assert not bout.heard(TrickCameOff)
    assert bout.world[Tally][b] == Tally(parries=1)


@pytest.mark.parametrize(
    ("defender", "blow"), [(FENCER, MISS), (FENCER, NOT_PARRIED), ("sword", PARRIED)]
)
def test_only_a_parry_by_one_with_the_skill_earns_a_riposte(tables, defender, blow):
    bout = locked(tables, b=defender).play(A_FIRST, blow, MISS)
    assert bout.attackers == [bout.a, bout.b]


def test_a_parried_riposte_is_neither_answered_nor_cheered(tables):
    bout = locked(tables, FENCER, FENCER).play(A_FIRST, PARRIED, PARRIED, MISS)
    assert [weapon for _, _, weapon, _ in blows(bout)] == ["Sword", "Riposte", "Sword"]
    assert not bout.heard(TrickCameOff)


def test_a_riposte_is_struck_with_the_second_weapon(tables):
    bout = locked(tables, b="sword,dagger,parry_and_riposte")
    bout.play(A_FIRST, PARRIED, [6, 6], MISS, MISS)
    assert bout.rolls[2:4] == ["To hit 4+", "Armour save 6+"]
    assert bout.heard(TrickCameOff) == [TrickCameOff(bout.b, "Riposte")]


def test_a_riposte_goes_unasked_to_the_one_who_was_parried(tables):
    bout = beset(tables, FENCER).play([1, 2, 6], PARRIED, OUT, MISS, MISS)
    a, b, c = bout.a, bout.b, bout.c
    assert [blow[:2] for blow in blows(bout)] == [(c, a), (a, c), (b, a), (a, b)]
    assert bout.world[Tally][a] == Tally(felled=1, injuries=1, parries=1)


def test_one_who_has_just_been_knocked_down_parries_but_does_not_riposte(tables):
    bout = locked(tables, "hand_weapon,a=2", f"{FENCER},buckler")
    bout.play(A_FIRST, [6, 1, 5, 3], PARRIED)
    assert bout.attackers == [bout.a, bout.a]


def test_one_who_is_showboating_does_not_riposte(tables):
    bout = locked(tables, b=FENCER, house=["stances"])
    bout.play(B_FIRST, PARRIED, picks=["steady", "showboat"])
    assert bout.attackers == [bout.a]


def test_a_reroll_in_hand_is_spent_only_on_a_miss(tables):
    bout = locked(tables, "hand_weapon,rerolls=2").play(A_FIRST, HAMPER, MISS)
    assert bout.world[Rerolls][bout.a].left == 2
    for left in (1, 0):
        bout.play(A_FIRST, MISS, MISS, MISS)
        assert (bout.rolls[1], bout.world[Rerolls][bout.a].left) == ("Re-roll 4+", left)
    assert bout.play(A_FIRST, MISS, MISS).rolls == ["To hit 4+"] * 2


@pytest.mark.parametrize(("blow", "stunned"), [(DOWN, False), (STUN, True)])
def test_the_log_is_told_why_attacks_are_lost(tables, blow, stunned):
    bout = locked(tables).play(A_FIRST, blow)
    assert bout.heard(AttacksLost) == [AttacksLost(bout.b, stunned)]


def test_a_helmet_is_no_trick(tables):
    bout = locked(tables, b="hand_weapon,helmet", favour=True).play(A_FIRST, STUN, MISS)
    assert bout.heard(InjuryIgnored) == [InjuryIgnored(bout.b, "Stunned", "Helmet")]
    assert not bout.heard(TrickCameOff)


def test_the_prompt_counts_the_attacks_that_are_aimed(tables):
    assert beset(tables, "hand_weapon,a=2").play([6, 2, 1]).choice.prompt.endswith("1 of 2.")
