"""An attack, from the roll to hit to the injury."""

import pytest

from game.engine.events import Blocked, Rolled
from game.modes.common.contact import foes
from game.modes.warhammer.events import AttackBegan
from tests.warhammer.bouts import (
    A_FIRST,
    B_FIRST,
    DEFT,
    DOWN,
    GLANCE,
    HAMPER,
    MISS,
    OUT,
    STUN,
    WOUND,
    beset,
    charge,
    locked,
    modded,
)


def needs(tables, a, b):
    """What A's first attack on B needs."""
    bout = locked(tables, f"{a},i=9", f"{b},i=1").play(A_FIRST, MISS, MISS)
    return bout.heard(AttackBegan)[0].needs


@pytest.mark.parametrize(
    ("own", "theirs", "face"), [(3, 3, 4), (3, 4, 5), (4, 3, 3), (9, 3, 2), (1, 9, 6)]
)
def test_a_hit_needs_4_plus_their_ws_less_yours_within_2_to_6(tables, own, theirs, face):
    bout = locked(tables, f"hand_weapon,ws={own}", f"hand_weapon,ws={theirs}")
    assert bout.play(A_FIRST, [face - 1], MISS).rolls[0] == f"To hit {face}+"
    assert bout.play(A_FIRST, [face, 1], MISS).rolls[1] == "To wound 4+"


def test_the_order_is_hit_dodge_parry_save_wound_step_aside_injury(tables):
    bout = locked(tables, b="sword,light_armour,dodge,step_aside")
    bout.play(A_FIRST, [4, 4, 3, 5, 4, 4, 1], MISS)
    assert bout.rolls[:-1] == [
        "To hit 4+",
        "Dodge 5+",
        "Parry 4+",
        "Armour save 6+",
        "To wound 4+",
        "Step aside 5+",
        "Injury",
    ]


@pytest.mark.parametrize("face", [5, 6])
def test_dodge_avoids_a_hit_on_5_or_6_and_spends_no_parry(tables, face):
    bout = locked(tables, "hand_weapon,a=2", "sword,dodge")
    bout.play(A_FIRST, [4, face], [4, 1, 4], MISS)
    assert [event.means for event in bout.heard(Blocked)] == ["Dodged", "Parried"]


def test_a_parry_is_the_defenders_own_roll_to_hit(tables):
    assert needs(tables, "hand_weapon,ws=4", "sword").parry.face == 5
    assert needs(tables, "hand_weapon", "buckler,ws=4").parry.face == 3
    assert needs(tables, "hand_weapon", "hand_weapon").parry is None


def test_a_parry_is_spent_on_the_first_hit_even_if_it_fails_and_is_back_next_round(tables):
    bout = locked(tables, "hand_weapon,a=3", "sword")
    bout.play(A_FIRST, MISS, [4, 3, 1], [4, 1], MISS)
    assert bout.rolls.count("Parry 4+") == 1
    assert "Parry 4+" in bout.play(A_FIRST, [4, 4], MISS, MISS, MISS).rolls


def test_sword_and_buckler_parry_two_hits_with_one_try_for_each(tables):
    bout = locked(tables, "hand_weapon,a=3", "sword,buckler")
    bout.play(A_FIRST, [4, 1, 1], [4, 4], [4, 1], MISS)
    titles = [roll.rsplit(maxsplit=1)[0] for roll in bout.rolls]
    assert titles[:7] == ["To hit", "Parry", "To wound", "To hit", "Parry", "To hit", "To wound"]


@pytest.mark.parametrize(
    ("armour", "face"),
    [
        ("tunic", None),
        ("helmet,buckler", None),
        ("light_armour", 6),
        ("breastplate", 6),
        ("vambraces", 6),
        ("greaves", 6),
        ("small_shield", 6),
        ("large_shield", 5),
        ("light_armour,greaves,small_shield", 4),
    ],
)
def test_armour_adds_up_to_a_save(tables, armour, face):
    save = needs(tables, "hand_weapon", armour).save
    assert (save and save.face) == face


@pytest.mark.parametrize(
    ("strength", "face"), [(1, 2), (2, 2), (3, 3), (4, 4), (5, 5), (6, 6), (7, None)]
)
def test_strength_changes_a_3_plus_save_and_a_natural_1_always_fails(tables, strength, face):
    save = needs(tables, f"hand_weapon,s={strength}", "large_shield,greaves,vambraces").save
    assert (save and save.face) == face


def test_a_save_stops_the_blow_before_the_roll_to_wound(tables):
    bout = locked(tables, b="light_armour").play(A_FIRST, [4, 6], MISS)
    assert bout.rolls == ["To hit 4+", "Armour save 6+", "To hit 4+"]


@pytest.mark.parametrize("weapon", ["bare_hands", "dagger"])
def test_a_fist_or_dagger_turns_5_plus_into_4_plus_and_no_save_into_6_plus(tables, weapon):
    assert needs(tables, weapon, "large_shield").save.face == 4
    assert needs(tables, weapon, "tunic").save.face == 6


@pytest.mark.parametrize(
    ("attacker", "face"), [("hand_weapon,s=2", 6), ("hand_weapon,s=1", 5), ("dagger,s=2", 5)]
)
def test_a_weak_blow_gives_the_unarmoured_a_save_and_a_dagger_adds_to_it(tables, attacker, face):
    assert needs(tables, attacker, "hand_weapon").save.face == face


@pytest.mark.parametrize(
    ("s", "t", "face"), [(5, 3, 2), (3, 3, 4), (4, 3, 3), (3, 4, 5), (9, 3, 2), (3, 9, 6)]
)
def test_a_wound_needs_4_plus_t_less_s_within_2_to_6(tables, s, t, face):
    bout = locked(tables, f"hand_weapon,s={s}", f"hand_weapon,t={t}")
    assert "Injury" not in bout.play(A_FIRST, [4, face - 1], MISS).rolls
    assert bout.play(A_FIRST, [4, face, 1], MISS).rolls[1:3] == [f"To wound {face}+", "Injury"]


@pytest.mark.parametrize(
    ("attacker", "strength"),
    [
        ("two_hander", 5),
        ("spear", 4),
        ("glaive,helmet", 4),
        ("trident", 4),
        ("trident,net", 3),
        ("spear,buckler", 3),
        ("hand_weapon,mighty_blow", 4),
    ],
)
def test_weapon_and_skill_add_to_strength_for_the_save_and_the_wound(tables, attacker, strength):
    bout = locked(tables, attacker, "large_shield,greaves").play(A_FIRST, MISS, MISS)
    blow = next(event.needs for event in bout.heard(AttackBegan) if event.who == bout.a)
    assert (blow.save.face, blow.wound.face) == (1 + strength, 7 - strength)


def test_resilient_takes_1_from_strength_but_not_for_the_save(tables):
    blow = needs(tables, "hand_weapon", "light_armour,resilient")
    assert (blow.save.face, blow.wound.face) == (6, 5)


def test_step_aside_is_never_modified(tables):
    bout = locked(tables, "hand_weapon,s=9", "step_aside").play(A_FIRST, WOUND, [5], MISS)
    assert bout.rolls[2] == "Step aside 5+"
    assert bout.profile(bout.b).w == 3


def test_two_weapons_give_an_attack_with_the_second(tables):
    bout = locked(tables, "sword,dagger").play(A_FIRST, MISS, MISS, MISS)
    assert [event.weapon for event in bout.heard(AttackBegan)] == ["Sword", "Dagger", "Hand weapon"]
    assert [bool(event.needs.save) for event in bout.heard(AttackBegan)] == [False, True, False]


@pytest.mark.parametrize("gear", ["", "sword", "sword,net", "sword,buckler", "net,small_shield"])
def test_fists_nets_and_shields_are_no_second_weapon(tables, gear):
    bout = locked(tables, gear).play(A_FIRST, MISS, MISS)
    assert bout.attackers == [bout.a, bout.b]


@pytest.mark.parametrize(
    ("attacker", "nets", "count"),
    [("sword,dagger", "net", 1), ("sword", "net", 1), ("sword,a=3", "net,net", 2)],
)
def test_a_net_takes_one_attack_leaves_one_and_does_not_stack(tables, attacker, nets, count):
    bout = locked(tables, attacker, nets).play(A_FIRST, MISS * count, MISS)
    assert [event.weapon for event in bout.heard(AttackBegan)[:-1]] == ["Sword"] * count


def test_the_nets_of_two_enemies_do_not_stack(tables):
    bout = beset(tables, "sword,a=3", "net", "net")
    bout.play([6, 2, 1], MISS * 4, picks=[f"attack:{bout.b}"] * 2)
    assert bout.attackers.count(bout.a) == 2


def test_combat_master_has_an_attack_more_against_two_and_attacks_may_be_split(tables):
    bout = beset(tables, "hand_weapon,combat_master")
    bout.play([6, 2, 1], MISS * 4, picks=[f"attack:{bout.c}", f"attack:{bout.b}"])
    assert [event.victim for event in bout.heard(AttackBegan)[:2]] == [bout.c, bout.b]
    alone = locked(tables, "hand_weapon,combat_master").play(A_FIRST, MISS, MISS)
    assert alone.attackers == [alone.a, alone.b]


def test_an_expert_swordsman_rerolls_a_miss_only_with_a_sword_in_their_charge(tables):
    bout = charge(tables, "sword,dagger,expert_swordsman", "hand_weapon", [1, 4, 1], MISS, MISS)
    assert bout.rolls == ["To hit 4+", "Re-roll 4+", "To wound 4+", "To hit 4+", "To hit 4+"]
    assert "Re-roll 4+" not in bout.play(A_FIRST, MISS * 3).rolls
    assert "Re-roll 4+" not in charge(tables, "two_hander,expert_swordsman", "", MISS * 2).rolls


@pytest.mark.parametrize(
    ("skills", "wound", "face", "injury"),
    [
        ("strike_to_injure", 4, 1, "Deft strike"),
        ("strike_to_injure", 4, 6, "Incapacitated"),
        ("web_of_steel", 5, 1, "Glancing blow"),
        ("web_of_steel", 6, 1, "Deft strike"),
        ("web_of_steel,strike_to_injure", 6, 2, "Hampered"),
    ],
)
def test_skills_add_to_the_injury_roll_and_over_6_is_6(tables, skills, wound, face, injury):
    bout = locked(tables, f"hand_weapon,{skills}").play(B_FIRST, MISS, [4, wound, face])
    assert bout.heard(Rolled)[-1].result == injury


def test_a_glancing_blow_does_nothing(tables):
    bout = locked(tables).play(A_FIRST, GLANCE, MISS)
    assert bout.health(bout.b) == bout.health(bout.a)


def test_a_deft_strike_takes_1_s_t_i_and_w(tables):
    bout = locked(tables).play(A_FIRST, DEFT, MISS)
    assert bout.profile(bout.b) == bout.profile(bout.a)._replace(s=2, t=2, i=2, w=2)


def test_hampered_takes_1_m_and_w(tables):
    bout = locked(tables).play(A_FIRST, HAMPER, MISS)
    assert bout.profile(bout.b) == bout.profile(bout.a)._replace(m=5, w=2)


def test_stat_losses_add_up_stop_at_1_and_last(tables):
    bout = locked(tables, b="hand_weapon,w=9,s=5")
    for _ in range(3):
        bout.play(A_FIRST, DEFT, MISS)
    bout.play(A_FIRST, MISS, MISS)
    assert bout.profile(bout.b) == bout.profile(bout.a)._replace(s=2, t=1, i=1, w=6)


def test_knocked_down_loses_attacks_not_made_and_strikes_last_next_round_only(tables):
    bout = locked(tables).play(A_FIRST, DOWN)
    assert (bout.attackers, bout.profile(bout.b).w) == ([bout.a], 2)
    assert bout.figure(bout.b).posture == "down"
    assert bout.play(B_FIRST, MISS, MISS).attackers == [bout.a, bout.b]
    assert bout.figure(bout.b).posture == "standing"
    assert bout.play(B_FIRST, MISS, MISS).attackers == [bout.b, bout.a]


def test_knocked_down_strikes_last_even_with_a_pole_weapon(tables):
    bout = locked(tables, b="spear").play(A_FIRST, MISS, DOWN)
    assert bout.play(B_FIRST, MISS, MISS).attackers == [bout.a, bout.b]


def test_stunned_cannot_strike_parry_or_dodge_and_is_hit_automatically_next_round(tables):
    bout = locked(tables, "hand_weapon,a=2", "sword,buckler,dodge")
    bout.play(A_FIRST, [4, 1, 1, 4, 5], [4, 1])
    assert bout.rolls[-2:] == ["To hit 4+", "To wound 4+"]
    assert (bout.figure(bout.b).posture, bout.profile(bout.b).w) == ("stunned", 2)
    assert bout.play(B_FIRST, [1], [1]).rolls == ["To wound 4+"] * 2
    assert bout.play(B_FIRST, MISS * 3).attackers == [bout.b, bout.a, bout.a]


def test_a_new_stun_costs_a_wound_but_adds_no_time(tables):
    bout = locked(tables).play(A_FIRST, STUN).play(A_FIRST, [4, 5])
    assert bout.profile(bout.b).w == 1
    assert bout.play(A_FIRST, MISS, MISS).attackers == [bout.a, bout.b]


@pytest.mark.parametrize(("proof", "injury"), [("helmet", STUN), ("jump_up", DOWN)])
def test_a_helmet_ignores_stuns_and_jump_up_knock_downs_and_no_w_is_lost(tables, proof, injury):
    bout = locked(tables, b=f"hand_weapon,{proof}").play(A_FIRST, injury, MISS)
    assert bout.health(bout.b) == bout.health(bout.a)


@pytest.mark.parametrize(("victim", "injury"), [("w=3", OUT), ("w=1", HAMPER)])
def test_a_6_or_the_last_w_incapacitates(tables, victim, injury):
    bout = locked(tables, b=victim).play(A_FIRST, injury)
    assert not bout.stands(bout.b)
    assert not foes(bout.world, bout.a)


def test_a_mod_can_turn_off_the_cost_in_w(tmp_path):
    bout = locked(modded(tmp_path, injuries="hampered: {wounds: 0}")).play(A_FIRST, HAMPER, MISS)
    assert (bout.profile(bout.b).m, bout.profile(bout.b).w) == (5, 3)
