"""Two weapons."""

import pytest

from game.engine.events import Rolled, Struck
from game.engine.questions import END
from tests.ott.fights import (
    BLANK,
    DISARM,
    HEAD,
    LEG,
    LOSE,
    WIN,
    beset,
    duel,
    stage,
)


def first(fight, weapon):
    return f"first:{fight.item(weapon, fight.a)}"


def test_the_second_weapon_follows_a_wound_in_the_order_picked(tables):
    fight = duel(tables, "spear,sword")
    fight.brawl(WIN, DISARM, 5, then=[first(fight, "sword")])
    assert [rolled.title for rolled in fight.heard(Rolled)] == ["Brawl", "Sword", "Spear"]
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


def test_the_second_weapon_swings_from_the_left_hand(tables):
    fight = duel(tables, "sword,sword").brawl(WIN, DISARM, BLANK)
    assert [event.off_hand for event in fight.heard(Struck)] == [False, True]


def test_a_second_attack_has_one_weapon_but_its_defender_has_both(tables):
    def second_attack(*dice):
        fight = beset(tables, "sword,sword", c="sword,sword").brawl(WIN, HEAD)
        return fight.brawl(*dice, foe=fight.c)

    fight = second_attack(WIN, LEG)
    assert fight.pick(fight.cut("left_leg", fight.c)).choice.kind == "spoils"
    fight = second_attack(LOSE, LEG)
    assert not fight.pick(fight.cut("left_leg", fight.a), dice=[HEAD]).alive(fight.a)


def test_a_killer_may_hold_back(tables):
    fight = beset(tables, "sword,sword").brawl(WIN, HEAD, then=[END])
    assert (fight.choice.kind, fight.tally(fight.c).brawls) == ("spoils", 0)
