"""The monster phase, and each habit and trait."""

import pytest

from game.modes.common.steps import effects
from game.modes.trince.arena import gap
from game.modes.trince.events import Flew, Marched, Swung
from game.modes.trince.rules.effects import rating
from game.modes.trince.tables import MONSTERS
from tests.trince.bout import WEST, Bout, face_of, grid


def fearless(bout, kind, column=5, row=5, **changes):
    return bout.add(kind, column, row, fear=0, **changes)


def test_there_are_twenty_monsters_over_four_levels_each_with_its_own_figure(tables):
    monsters = tables[MONSTERS].values()
    assert len({monster.art for monster in monsters}) == len(monsters) >= 20
    assert {monster.level for monster in monsters} == {1, 2, 3, 4}


def test_a_wave_moves_together_and_then_attacks(bout):
    orcs = bout.dummy(1, 1), bout.dummy(8, 8)
    bout.monsters(4, 2, 4, 3)
    assert [gap(bout.world, orc, bout.me) for orc in orcs] == [1, 1]
    assert ([len(march.tracks) for march in bout.heard(Marched)], bout.wounds()) == ([2], 17)


def test_a_monster_out_of_reach_closes_in(bout):
    zombie = bout.add("zombie", 8, 1)
    bout.monsters()
    assert bout.square(zombie) == (6, 3)


def test_a_spear_strikes_from_two_squares(bout):
    goblin = bout.add("goblin", 8, 5)
    bout.monsters(1)
    assert gap(bout.world, goblin, bout.me) == 2


def test_an_archer_keeps_away_and_shoots(bout):
    archer = bout.add("goblin_archer", 6, 5)
    bout.monsters(1)
    assert (gap(bout.world, archer, bout.me), bout.heard(Flew)[0].art) == (4, "arrow")


def test_an_archer_needs_a_line_of_sight(bout):
    bout.add("goblin_archer", 8, 5, move=0), bout.dummy(6, 5, move=0)
    bout.monsters()
    assert not bout.heard(Flew)


def test_a_monster_next_to_the_warrior_stays(bout):
    archer = bout.add("goblin_archer", 5, 5)
    bout.monsters(1)
    assert bout.square(archer) == (5, 5)


def test_a_flier_strikes_and_draws_off(bout):
    bat = bout.add("giant_bat", 5, 5)
    bout.monsters(1)
    assert gap(bout.world, bat, bout.me) == 3


def test_a_flier_passes_over_fire_and_the_weak_floor(bout):
    bout.event("firebomb", face_of(6, 5))
    bout.event("weak_floor", face_of(5, 5))
    bat = bout.add("giant_bat", 8, 5)
    bout.monsters(1)
    assert (bout.wounds(bat), bout.under(bat)) == (2, [])


def test_a_pack_surrounds_its_prey_and_hits_more_easily(bout):
    rats = [bout.add("giant_rat", 8, row, attacks=1) for row in (4, 5)]
    bout.monsters(3, 4, 2)
    assert (gap(bout.world, *rats), bout.wounds()) == (2, 18)


def test_only_the_mindless_walk_through_fire(bout):
    bout.event("firebomb", face_of(6, 5))
    orc, skeleton = bout.dummy(8, 4), fearless(bout, "skeleton", 8, 5)
    bout.monsters(1, 1)
    assert (bout.wounds(orc), bout.wounds(skeleton)) == (50, 0)


def test_a_monster_that_stands_on_a_potion_breaks_it_and_ignores_oil(bout):
    bout.dummy(7, 5)
    bout.lay("healing_potion", 5, 5), bout.lay("oil", 5, 5)
    bout.monsters(1)
    assert bout.loose == {"oil": (5, 5)}


@pytest.mark.parametrize(("left", "dice", "after"), [(6, [], 6), (1, [3], 4)])
def test_a_cunning_monster_smashes_a_potion_or_drinks_it_if_hurt(bout, left, dice, after):
    satyr = bout.add("satyr", 8, 5)
    bout.wound(satyr, left)
    bout.lay("healing_potion", 8, 1)
    bout.monsters(*dice)
    assert (bout.loose, bout.wounds(satyr)) == ({}, after)


def test_a_cunning_monster_under_attack_leaves_potions_alone(bout):
    bout.add("satyr", 5, 5)
    bout.lay("healing_potion", 6, 5)
    bout.monsters(1)
    assert bout.loose == {"healing_potion": (6, 5)}


def test_a_monster_with_magic_reads_a_scroll(bout):
    imp = bout.add("imp", 8, 5)
    bout.lay("shield_scroll", 8, 1)
    bout.monsters()
    assert "shielded" in bout.under(imp)


@pytest.mark.parametrize("kind", ["giant_spider", "zombie"])
def test_a_web_or_a_grip_stops_next_turns_move(bout, kind):
    fearless(bout, kind)
    bout.monsters(5, 1)
    bout.next_turn()
    assert bout.choice.roaming is None
    bout.next_turn()
    assert bout.choice.roaming


@pytest.mark.parametrize(("column", "lost"), [(5, 2), (6, 2), (7, 4)])
def test_a_charger_is_stronger_when_it_runs_in(bout, column, lost):
    bout.add("wolf", column, 5)
    bout.monsters(4, 3)
    assert bout.wounds() == 20 - lost


def test_venom_costs_a_wound_in_each_of_the_next_two_turns(bout):
    bout.add("giant_scorpion", 5, 5)
    bout.monsters(4, 3)
    for _ in range(3):
        bout.next_turn()
    assert bout.wounds() == 17


def test_a_troll_regenerates_until_it_is_burnt(bout):
    troll = fearless(bout, "troll")
    bout.wound(troll, 10)
    bout.next_turn()
    bout.event("torch", 6)
    bout.next_turn()
    assert bout.wounds(troll) == 11


def test_any_fire_sets_a_mummy_ablaze(bout):
    mummy = fearless(bout, "mummy")
    bout.event("torch", 6)
    bout.next_turn(3, 3, 6)
    assert bout.wounds(mummy) == 8


def test_a_monster_that_knocks_the_warrior_away_follows_up_with_what_is_left(bout):
    ogre = fearless(bout, "ogre", attacks=2)
    bout.monsters(4, 1, 1, WEST, 1)
    assert (bout.square(), bout.wounds(), gap(bout.world, ogre, bout.me)) == ((3, 5), 18, 1)


def test_a_monster_with_no_attack_left_does_not_follow_up(bout):
    ogre = fearless(bout, "ogre")
    bout.monsters(4, 1, 1, WEST)
    assert (bout.square(), bout.square(ogre)) == ((3, 5), (5, 5))


def test_an_archer_shoots_before_its_move(bout):
    bout.add("goblin_archer", 6, 5)
    bout.monsters(1)
    assert [type(event) for event in bout.heard(Flew | Marched)] == [Flew, Marched]
    assert bout.heard(Flew)[0].start == grid.square(6, 5)


def test_a_monster_that_would_pass_the_warrior_strikes_and_stays(bout):
    satyr = bout.add("satyr", 6, 5)
    bout.lay("healing_potion", 2, 5)
    bout.monsters(1)
    assert [type(event) for event in bout.heard(Swung | Marched)] == [Marched, Swung]
    assert (gap(bout.world, satyr, bout.me), bout.loose) == (1, {"healing_potion": (2, 5)})


def test_an_archer_shoots_during_its_move(bout):
    bout.add("goblin_archer", 2, 5)
    bout.dummy(3, 5, move=0, attacks=0)
    bout.monsters(1)
    assert [type(event) for event in bout.heard(Flew | Marched)] == [Marched, Flew, Marched]


def test_a_monster_aims_a_mods_scroll_at_the_warrior(modded):
    bout = Bout(modded(items="throwing_knife: {monsters: read}"))
    imp = bout.add("imp", 8, 5)
    bout.lay("throwing_knife", 3, 1)
    bout.monsters(6, 4)
    assert (bout.wounds(imp), bout.wounds()) == (4, 16)


def test_a_gorgons_gaze_costs_an_attack(bout):
    fearless(bout, "gorgon")
    bout.monsters(4, 1, 3, 1)
    bout.next_turn()
    assert bout.scene.attacks_left == 1


def test_a_hag_weakens_and_a_wraith_feeds(bout):
    fearless(bout, "hag", attacks=1)
    wraith = fearless(bout, "wraith", 3, 5, attacks=1)
    bout.wound(wraith, 1)
    bout.monsters(4, 1, 4, 2)
    assert (rating(bout.world, bout.me, "strength"), bout.wounds(wraith)) == (3, 2)


def test_the_scene_shows_where_each_monster_can_reach(bout):
    zombie = bout.add("zombie", 1, 1)
    assert set(bout.scene.reach[zombie]) == set(grid.within(grid.square(1, 1), 3)[1:])


def test_the_scene_marks_a_lowered_stat_and_who_does_not_bleed(bout):
    skeleton, orc = bout.add("skeleton", 1, 1), bout.add("orc", 8, 8)
    effects.start(bout.world, orc, "disarmed")
    shown = [bout.scene.figure(who) for who in (skeleton, orc)]
    assert [figure.bloodless for figure in shown] == [True, False]
    assert [figure.changes for figure in shown] == [(), (("Strength", -1),)]


def test_a_monster_that_cannot_arrive_takes_the_straightest_way(bout):
    orc = bout.dummy(8, 5, move=1)
    bout.monsters()
    assert bout.square(orc) == (7, 5)


def test_the_nearest_monster_attacks_first(bout):
    far, near = bout.dummy(1, 1), bout.dummy(6, 5)
    bout.monsters(1, 1)
    assert [swing.who for swing in bout.heard(Swung)] == [near, far]


def test_a_flier_is_seen_to_draw_off_and_only_with_the_move_that_it_has_left(bout):
    bat = bout.add("giant_bat", 7, 5, move=3)
    bout.monsters(1)
    assert [len(march.tracks[0].path) - 1 for march in bout.heard(Marched)] == [2, 1]
    assert gap(bout.world, bat, bout.me) == 2


def test_a_monster_breaks_only_what_it_stops_on(bout):
    bout.dummy(8, 5)
    bout.lay("food", 6, 5), bout.lay("healing_potion", 7, 5)
    bout.monsters(1)
    assert set(bout.loose) == {"food", "healing_potion"}


def test_a_monster_that_steps_on_to_a_potion_breaks_it(bout):
    bout.dummy(6, 5)
    bout.lay("healing_potion", 5, 5)
    bout.monsters(1)
    assert bout.loose == {}


def test_a_cunning_flier_smashes_one_potion_a_turn(bout):
    bout.add("imp", 8, 1)
    bout.lay("healing_potion", 7, 1), bout.lay("food", 6, 1)
    bout.monsters(1)
    assert bout.loose == {"food": (6, 1)}


def test_a_monster_needs_the_habit_for_each_kind_of_item(bout):
    bout.add("satyr", 8, 5), fearless(bout, "wraith", 1, 5, attacks=1)
    bout.lay("shield_scroll", 8, 1), bout.lay("healing_potion", 1, 1)
    bout.monsters(1, 1)
    assert set(bout.loose) == {"shield_scroll", "healing_potion"}


def test_a_monster_tests_its_fear_of_a_fearsome_warrior(bout):
    bout.event("illusion", 3, 3)
    bout.dummy()
    bout.monsters(1, 4)
    assert bout.rolls[-2:] == [("Fear of Maxima", "Afraid"), ("Orc attacks", "A miss")]


@pytest.mark.parametrize("kinds", [("giant_rat",), ("giant_rat", "orc"), ("orc", "giant_rat")])
def test_only_one_of_a_pack_beside_another_hits_more_easily(bout, kinds):
    for row, kind in enumerate(kinds, 4):
        bout.add(kind, 5, row, attacks=1, weapon_skill=4)
    bout.monsters(*[3] * len(kinds))
    assert bout.wounds() == 20


@pytest.mark.parametrize(("column", "shown"), [(5, Swung), (6, Flew)])
def test_an_archer_shoots_only_from_a_distance(bout, column, shown):
    bout.add("goblin_archer", column, 5, move=0)
    bout.monsters(1)
    assert [type(event) for event in bout.heard(Swung | Flew)] == [shown]


def test_a_spear_strikes_first_and_then_uses_its_last_square_of_move(bout):
    bout.put(bout.me, 1, 1)
    goblin = bout.add("goblin", 3, 1, move=1, reach=3)
    bout.monsters(1)
    assert [type(event) for event in bout.heard(Swung | Marched)] == [Swung, Marched]
    assert gap(bout.world, goblin, bout.me) == 3


def test_a_cunning_monster_drinks_for_a_single_wound(bout):
    satyr = bout.add("satyr", 8, 5)
    bout.wound(satyr, 5)
    bout.lay("healing_potion", 8, 1)
    bout.monsters(3)
    assert bout.wounds(satyr) == 6


def test_a_cunning_flier_next_to_the_warrior_leaves_potions_alone(bout):
    bout.add("imp", 5, 5)
    bout.lay("healing_potion", 6, 5)
    bout.monsters(1)
    assert bout.loose == {"healing_potion": (6, 5)}


def test_a_cunning_monster_leaves_what_monsters_ignore(bout):
    satyr = bout.add("satyr", 8, 5)
    bout.lay("oil", 8, 1)
    bout.monsters(1)
    assert bout.square(satyr) == (5, 5)
