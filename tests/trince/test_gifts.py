"""Using what the crowd throws."""

import pytest

from game.engine.events import Rolled
from tests.trince.bout import face_of


@pytest.mark.parametrize(
    ("item", "dice", "gained"), [("healing_potion", [4], 4), ("food", [], 2), ("bandages", [], 3)]
)
def test_a_remedy_heals_and_is_gone(bout, item, dice, gained):
    bout.give(item)
    assert bout.refusal(f"use:{item}") == "There are no wounds to heal."
    bout.wound(bout.me, 10)
    bout.do(f"use:{item}", *dice)
    assert (bout.wounds(), bout.carried) == (10 + gained, [])


def test_water_heals_1_twice(bout):
    bout.give("water")
    bout.wound(bout.me, 10)
    bout.do("use:water")
    bout.begin(6)
    bout.do("use:water")
    assert (bout.wounds(), bout.carried) == (12, [])


@pytest.mark.parametrize(
    ("kind", "changes", "safe_from"),
    [("zombie", {}, 5), ("goblin", {}, 8), ("goblin_archer", {"move": 0}, 8)],
)
def test_bandages_need_no_monster_that_could_attack_by_move_reach_or_bow(
    bout, kind, changes, safe_from
):
    bout.give("bandages")
    bout.wound(bout.me, 10)
    bout.put(bout.me, 1, 5)
    monster = bout.add(kind, safe_from - 1, 5, **changes)
    assert "could attack you" in bout.refusal("use:bandages")
    bout.put(monster, safe_from, 5)
    assert "use:bandages" in bout.offered


def test_bandages_can_be_used_beside_a_monster_that_has_lost_its_turn(bout):
    bout.give("bandages")
    bout.wound(bout.me, 10)
    bout.dummy()
    bout.event("trip", 5, 1)
    assert "use:bandages" in bout.offered


def test_drinking_picks_at_random_among_the_bottles(bout):
    bout.give("healing_potion", "alcohol", "healing_potion")
    bout.wound(bout.me, 10)
    bout.do("use:healing_potion", 2, 4)
    assert (bout.wounds(), bout.under(), bout.carried) == (10, [], ["healing_potion"] * 2)
    assert bout.heard(Rolled)[0].faces is None


def test_alcohol_on_5_is_minus_1_to_hit_and_plus_1_strength_for_d6_plus_2_turns(bout):
    orc = bout.dummy()
    bout.give("alcohol")
    bout.wound(bout.me, 10)
    bout.do("use:healing_potion", 5, 2)
    bout.do(f"attack:{orc}", 3)
    bout.do(f"attack:{orc}", 4, 2)
    assert (bout.wounds(orc), bout.scene.badges[bout.me][0].left) == (47, "4 turns")


def test_a_knife_is_thrown_once_as_one_attack_in_line_of_sight(bout):
    near, behind = bout.dummy(6, 5), bout.dummy(8, 5)
    bout.give("throwing_knife")
    assert "stands between" in bout.refusal(f"use:throwing_knife:{behind}")
    bout.do(f"use:throwing_knife:{near}", 3, 5)
    assert (bout.wounds(near), bout.carried, bout.scene.attacks_left) == (45, [], 1)


def test_poison_adds_d3_to_a_hit_that_wounds_for_ten_attacks(bout):
    orc = bout.dummy(toughness=6)
    bout.give("poison")
    bout.do("use:poison")
    bout.do(f"attack:{orc}", 3, 2)
    bout.do(f"attack:{orc}", 3, 3, 3)
    assert bout.wounds(orc) == 46
    for _ in range(4):
        assert bout.under() == ["poisoned_blade"]
        bout.next_turn()
        bout.do(f"attack:{orc}", 1)
        bout.do(f"attack:{orc}", 1)
    assert bout.under() == []


def test_stone_skin_is_plus_1_toughness_for_2d6_turns(bout):
    bout.dummy()
    bout.give("stone_skin")
    bout.do("use:stone_skin", 1, 1)
    bout.next_turn()
    bout.monsters(4, 6)
    bout.next_turn()
    assert (bout.wounds(), bout.under()) == (16, [])


def test_a_shield_scroll_absorbs_the_next_10_wounds(bout):
    bout.give("shield_scroll")
    bout.do("use:shield_scroll")
    bout.event("throwing_knife", 1, 6)
    bout.event("throwing_knife", 1, 6)
    assert (bout.wounds(), bout.under()) == (18, [])


def doused(bout):
    orc = bout.dummy()
    bout.give("oil")
    bout.do(f"use:oil:{orc}")
    return orc


def test_dousing_always_works_on_an_adjacent_monster_and_takes_all_attacks(bout):
    far = bout.dummy(1, 1)
    orc = doused(bout)
    assert (bout.under(orc), bout.scene.attacks_left) == (["oiled"], 0)
    bout.give("oil")
    bout.next_turn()
    assert "not next to you" in bout.refusal(f"use:oil:{far}")
    bout.do(f"attack:{orc}", 1)
    assert "all of a turn’s attacks" in bout.refusal("use:oil")


def test_lit_oil_does_2d6_now_and_in_each_of_the_next_two_turns(bout):
    orc = doused(bout)
    bout.next_turn()
    bout.give("torch")
    bout.do(f"use:torch:{orc}", 2, 2)
    bout.next_turn(3, 3, 6)
    bout.next_turn(4, 4, 6)
    bout.next_turn()
    assert (bout.wounds(orc), bout.under(orc)) == (50 - 1 - 4 - 6 - 8, [])


def test_any_fire_lights_oil_and_a_kill_by_fire_excites(bout):
    orc = doused(bout)
    bout.wound(orc, 16)
    bout.event("firebomb", face_of(6, 5), 1, 6, 6)
    assert (bout.present, bout.score.excited) == ([], 1)


def test_warpaint_takes_a_turn_between_fights_and_stops_five_hits(bout):
    bout.give("warpaint", "warpaint")
    bout.do("use:warpaint")
    assert (bout.scene.squares_left, bout.scene.attacks_left) == (0, 0)
    bout.dummy(attacks=7)
    assert bout.refusal("use:warpaint") == "Only between fights."
    bout.monsters(4, 5, 2, *[4, 6] * 5, 4, 2)
    assert (bout.wounds(), bout.under()) == (18, [])
