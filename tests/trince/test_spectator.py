"""The spectator who falls in."""

from game.modes.trince.arena import everyone
from game.modes.trince.components import Profile, Spectator
from game.modes.trince.events import Marched, TumbledIn
from game.modes.trince.rules.rivals import releases
from tests.trince.bout import face_of, grid


def spectator(bout, temper, square=(8, 8)):
    bout.event("spectator", face_of(*square), 4, 4, 4, 1, 2, temper)
    return next(who for who in everyone(bout.world) if who in bout.world[Spectator])


def test_monsters_leave_the_warrior_to_go_for_a_spectator(bout):
    orc, fainted = bout.dummy(), spectator(bout, 2)
    profile = bout.world[Profile][fainted]
    assert (profile.wounds, profile.toughness, profile.weapon_skill) == (12, 3, 4)
    bout.monsters(4, 2)
    assert (bout.square(orc), bout.square(fainted), bout.wounds(fainted)) == ((7, 7), (8, 8), 10)


def test_a_spectator_runs_on_a_1(bout):
    bout.dummy(1, 1, move=1)
    runner = spectator(bout, 1, (2, 2))
    bout.monsters()
    assert max(bout.square(runner)) == 6


def test_a_spectator_fights_and_uses_items_on_4_or_5(bout):
    fighter = spectator(bout, 4)
    bout.wound(fighter, 5)
    bout.lay("food", 7, 7)
    bout.monsters()
    assert (bout.wounds(fighter), bout.loose) == (7, {})
    orc = bout.dummy(8, 3)
    bout.monsters(3, 4, 1)
    assert bout.wounds(orc) == 47


def test_a_spectator_heals_on_6_when_the_event_die_is_5_or_more(bout):
    spectator(bout, 6)
    bout.wound(bout.me, 10)
    bout.begin(4)
    bout.monsters()
    bout.begin(5)
    bout.monsters(3)
    assert bout.wounds() == 13


def test_each_wave_that_a_spectator_lives_through_excites_the_crowd(bout):
    spectator(bout, 2)
    for release in 1, 2:
        bout.set(released=release)
        bout.run(releases.clear_if_won(bout.world))
    assert bout.score.excited == 4


def test_a_monster_that_cannot_reach_the_spectator_strikes_the_warrior_and_moves_on(bout):
    bout.put(bout.me, 1, 1)
    orc, _ = bout.dummy(2, 2), spectator(bout, 2)
    bout.monsters(4, 3)
    assert (bout.wounds(), bout.square(orc)) == (18, (6, 6))


def test_a_monster_that_kills_the_spectator_takes_its_other_attack_to_the_warrior(bout):
    bout.dummy(7, 7, attacks=2)
    bout.wound(spectator(bout, 2), 1)
    bout.monsters(4, 3, 4, 3)
    assert bout.wounds() == 18


def test_a_spectator_fetches_a_knife_and_throws_it(bout):
    spectator(bout, 4)
    orc = bout.dummy(8, 1, move=0)
    bout.lay("throwing_knife", 8, 6)
    bout.monsters(3, 5)
    assert (bout.wounds(orc), bout.loose) == (45, {})


def test_a_spectator_carries_oil_to_a_monster_and_douses_it_in_place_of_attacking(bout):
    spectator(bout, 4)
    orc = bout.dummy(8, 1, move=0)
    bout.lay("oil", 8, 6)
    bout.monsters()
    bout.monsters(1)
    assert (bout.under(orc), bout.wounds(orc)) == (["oiled"], 50)


def test_a_spectator_who_is_killed_lets_fall_what_they_carry(bout):
    bout.wound(spectator(bout, 4), 1)
    bout.dummy(8, 1)
    bout.lay("oil", 8, 6)
    bout.monsters(4, 3)
    assert bout.loose == {"oil": (8, 6)}


def test_a_spectator_leaves_weapons_alone_in_an_empty_arena(bout):
    spectator(bout, 4)
    bout.lay("throwing_knife", 8, 6)
    bout.monsters()
    assert bout.loose == {"throwing_knife": (8, 6)}


def test_a_spectator_falls_on_a_free_square_at_level_1(bout):
    bout.event("spectator", face_of(4, 5), face_of(8, 8), 4, 4, 4, 1, 2, 2)
    (fall,) = bout.heard(TumbledIn)
    assert (fall.at, bout.world[Profile][fall.who].level) == (grid.square(8, 8), 1)


def test_a_spectator_can_fall_or_walk_into_the_weak_floor(bout):
    bout.event("weak_floor", face_of(1, 1))
    bout.event("weak_floor", face_of(8, 7))
    assert bout.under(spectator(bout, 4, (1, 1))) == ["climbing_out"]
    bout.event("spectator", face_of(8, 8), 4, 4, 4, 1, 2, 4)
    bout.lay("poison", 8, 7)
    bout.monsters()
    assert "climbing_out" in bout.under(bout.heard(Marched)[0].tracks[0].entity)


def test_a_spectator_who_heals_tends_whoever_has_lost_more_and_rolls_for_nobody_else(bout):
    healer = spectator(bout, 6)
    bout.begin(5)
    bout.monsters()
    bout.wound(bout.me, 19), bout.wound(healer, 10)
    bout.monsters(1)
    assert (bout.wounds(), bout.wounds(healer)) == (19, 11)


def test_a_spectator_who_has_moved_has_no_time_for_warpaint(bout):
    fighter = spectator(bout, 4)
    bout.lay("warpaint", 8, 7)
    bout.monsters()
    assert bout.under(fighter) == []
    bout.monsters()
    assert bout.under(fighter) == ["warpaint"]


def test_a_spectator_tests_fear_before_attacking(bout):
    spectator(bout, 4)
    bout.dummy(8, 7, fear=4, attacks=0)
    bout.monsters(3, 3)
    assert bout.rolls[-2:] == [("Fear of Orc", "Afraid"), ("Spectator attacks", "A miss")]


def test_a_spectator_heals_a_single_wound(bout):
    spectator(bout, 6)
    bout.wound(bout.me, 19)
    bout.begin(5)
    bout.monsters(4)
    assert bout.wounds() == 20


def test_a_spectator_with_nothing_to_do_stays_and_one_who_runs_uses_no_item(bout):
    runner = spectator(bout, 1)
    bout.lay("poison", 8, 8)
    bout.monsters()
    assert (bout.square(runner), bout.under(runner)) == ((8, 8), [])


def test_a_spectator_runs_from_the_nearest_monster(bout):
    bout.dummy(1, 1, move=0), bout.dummy(8, 8, move=0)
    runner = spectator(bout, 1, (3, 3))
    bout.monsters()
    assert bout.square(runner) in {(1, 7), (2, 7), (7, 1), (7, 2)}
