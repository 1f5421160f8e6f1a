"""The house rule `openings`, clause by clause."""

import pytest

from game.modes.warhammer.words import in_brief
from tests.warhammer.bouts import A_FIRST, MISS, STUN, locked

ON, TWO = ["stances", "openings"], "hand_weapon,dagger"
PARRIED = [6, 6]


@pytest.mark.parametrize(("house", "face"), [(ON, 3), (["stances"], 4)])
def test_11_12_one_who_presses_is_easier_to_hit(tables, house, face):
    bout = locked(tables, TWO, TWO, house=house)
    assert bout.play(A_FIRST, MISS * 4, picks=["press", "steady"]).rolls[0] == f"To hit {face}+"


def test_11_12_a_guard_ripostes_and_a_stun_ends_the_attacks_that_it_answers(tables):
    bout = locked(tables, TWO, "sword", house=ON)
    bout.play(A_FIRST, PARRIED, STUN, picks=["guard", "steady"])
    assert bout.attackers == [bout.a, bout.b]


def test_11_12_a_weapon_that_a_riposte_strikes_away_makes_no_attack(tables):
    bout = locked(tables, TWO, "sword,a=2", house=[*ON, "aimed_blows"])
    picks = ["guard", "shield_arm", "steady", "body"]
    bout.play(A_FIRST, PARRIED, [6, 5, 2], MISS, picks=picks)
    assert bout.attackers == [bout.a, bout.b, bout.b]


def test_11_13_only_a_lone_attack_is_rolled_again(tables):
    bout = locked(tables, "hand_weapon", TWO, house=["openings"]).play(A_FIRST, MISS * 4)
    assert bout.rolls == ["To hit 4+", "Re-roll 4+", "To hit 4+", "To hit 4+"]


@pytest.mark.parametrize(("rounds_fought", "face"), [(5, 4), (6, 3)])
def test_11_14_the_tired_are_easier_to_hit_and_to_wound(tables, rounds_fought, face):
    bout = locked(tables, TWO, TWO, house=["openings"])
    for _ in range(rounds_fought):
        bout.play(A_FIRST, MISS * 4)
    assert bout.play(A_FIRST, [6, 1], MISS * 3).rolls[:2] == [
        f"To hit {face}+",
        f"To wound {face}+",
    ]


def test_a_long_reason_keeps_its_numbers():
    assert (
        in_brief("S 3 v T 4, +1 favour, +2 foe off balance, −1 Resilient") == "S 3 v T 4 +1 +2 −1"
    )
