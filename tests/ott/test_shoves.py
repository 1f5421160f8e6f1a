"""Pushes and knock-backs, and the terrain that they end in."""

import pytest

from game.careers.registry import load_tables
from game.content.faults import BadTables
from game.engine.events import Blocked, Pushed, Rolled
from game.engine.point import Point
from game.engine.questions import END, Illegal
from game.modes.common.arenas import ARENAS
from game.modes.registry import MODES
from tests.ott.fights import (
    DISARM,
    FAR,
    LOSE,
    TIE,
    WIN,
    apart,
    beset,
    duel,
)

PILLAR, PIT, BRAZIER = (
    ("pillar", 0.5, (4, 0)),
    ("spike_pit", 0.5, (4, 0)),
    ("brazier", 0.5, (4, 0)),
)
LOW_WALL, PORTCULLIS = ((kind, 0.5, (4, -2), (4, 2)) for kind in ("low_wall", "portcullis"))
BY_THE_WALL = ((9, 0), (10, 0), FAR)


def pushed(tables, piece, *dice, **more):
    return duel(tables, terrain=[piece], **more).brawl(WIN, *dice, mine="push")


def test_a_push_goes_three_inches_straight_back_and_ends_the_brawl(tables):
    fight = duel(tables, at=((0, 0), (0.6, 0.8), FAR)).brawl(WIN, mine="push")
    assert (fight.at(fight.b), fight.foes(fight.a)) == ((2.4, 3.2), ())


@pytest.mark.parametrize(
    ("spec", "inches"),
    [("sword", 8), ("agile", 9), ("brutal", 7), ("legs=1", 5), ("legs=0", 0)],
)
def test_the_winner_of_a_push_has_their_move_and_an_inch(tables, spec, inches):
    assert duel(tables, spec).brawl(WIN, mine="push").inches == inches


def test_the_move_after_a_push_starts_no_second_brawl(tables):
    fight = duel(tables).brawl(WIN, mine="push").go_to(Point(3, 0))
    assert (fight.foes(fight.a), fight.choice.kind) == ((), "turn")
    assert fight.why_not(f"attack:{fight.b}") == "One brawl a turn."


def test_no_move_follows_a_push_while_another_enemy_holds_the_winner(tables):
    assert beset(tables).brawl(WIN, mine="push").offered == [END]


def test_a_defender_who_pushes_does_not_move(tables):
    fight = duel(tables).brawl(LOSE, theirs="push")
    assert (fight.at(fight.a), fight.choice.seat, fight.inches) == ((-3, 0), 0, 0)
    assert fight.pick(END).inches == 7


def test_a_push_ends_the_brawl_even_if_the_loser_cannot_budge(tables):
    fight = duel(tables, terrain=[("pillar", 0.5, (2, 0))]).brawl(WIN, mine="push")
    assert (fight.at(fight.b), fight.foes(fight.a), fight.inches) == ((1, 0), (), 8)


def test_a_base_in_the_way_is_shoved_on_and_that_starts_no_brawl(tables):
    fight = duel(tables, at=((0, 0), (1, 0), (3, 0))).brawl(WIN, mine="push")
    assert fight.at(fight.b) == (4, 0)
    assert fight.at(fight.c).x == pytest.approx(5, abs=0.01)
    assert fight.foes(fight.b) == ()
    fight.pick(END).brawl(TIE, foe=fight.c)
    assert (fight.at(fight.b), fight.foes(fight.b)) == ((4, 0), (fight.c,))


def test_fighters_shoved_apart_are_no_longer_in_a_brawl(tables):
    fight = duel(tables, at=((0, 0), (1, 0), (1, 1)), locks=[(1, 2)]).brawl(WIN, mine="push")
    assert fight.foes(fight.c) == ()


def test_the_usual_arena_has_pillars_only_and_the_others_the_rest(tables):
    kinds = {
        arena_id: {piece.kind for piece in arena.terrain.values() if not piece.only_with}
        for arena_id, arena in tables[ARENAS].items()
    }
    assert kinds.pop(MODES["ott"].usual_arena(tables)) == {"pillar"}
    assert set().union(*kinds.values()) >= {"low_wall", "spike_pit", "brazier", "lever"}


@pytest.mark.parametrize("piece", [PILLAR, LOW_WALL, PORTCULLIS, PIT, BRAZIER])
def test_terrain_stops_moves_and_slides(tables, piece):
    with pytest.raises(Illegal, match="in the way"):
        apart(tables, terrain=[piece]).go_to(Point(4, 0))
    fight = pushed(tables, piece, *[1] * (piece in (PIT, BRAZIER)))
    assert fight.at(fight.b).distance(Point(3, 0)) < 0.01


def test_the_wall_stops_a_slide(tables):
    fight = duel(tables, at=BY_THE_WALL).brawl(WIN, mine="push")
    assert fight.at(fight.b).distance(Point(11.5, 0)) < 0.02


def test_a_pit_kills_to_the_shovers_credit_who_then_moves_no_further(tables):
    fight = pushed(tables, PIT, 4)
    assert (fight.alive(fight.b), fight.tally(fight.a).kills, fight.inches) == (False, 1, 0)


def test_there_are_no_spoils_from_one_who_died_out_of_reach(tables):
    assert pushed(tables, PIT, 4).choice.kind == "turn"
    assert pushed(tables, ("spike_pit", 0.5, (2, 0)), 4).choice.kind == "spoils"


def test_a_brazier_rolls_on_its_own_chart_and_armour_saves(tables):
    assert (fight := pushed(tables, BRAZIER, 3)).holds(fight.b) == ()
    assert (fight := pushed(tables, BRAZIER, 3, 3, b="sword,armour")).holds(fight.b) == ("sword",)


def test_a_knock_back_shoves_into_a_pit_too(tables):
    fight = duel(tables, "hammer", terrain=[PIT]).brawl(WIN, 3, 4)
    assert not fight.alive(fight.b)


def test_a_base_that_is_shoved_on_falls_in_the_pit(tables):
    fight = pushed(tables, PIT, 4, at=((0, 0), (1, 0), (2.5, 0)))
    assert (fight.alive(fight.b), fight.alive(fight.c)) == (True, False)


def test_terrain_cannot_knock_back(tmp_path):
    (tmp_path / "ott").mkdir()
    (tmp_path / "ott" / "hazards.yaml").write_text("brazier: {1-6: knock_back}\n")
    with pytest.raises(BadTables, match="bounce"):
        load_tables([tmp_path], MODES["ott"])


@pytest.mark.parametrize("piece", [PILLAR, PORTCULLIS])
def test_wall_slam_rolls_for_pillars_and_portcullises(tables, piece):
    assert not (fight := pushed(tables, piece, 6, house=["wall_slam"])).alive(fight.b)


def test_wall_slam_rolls_for_the_wall_but_not_a_low_one(tables):
    fight = duel(tables, at=BY_THE_WALL, house=["wall_slam"]).brawl(WIN, 6, mine="push")
    assert not fight.alive(fight.b)
    assert len(pushed(tables, LOW_WALL, house=["wall_slam"]).heard(Rolled)) == 1


def modded(tmp_path, fight_yaml):
    (tmp_path / "ott").mkdir()
    (tmp_path / "ott" / "fight.yaml").write_text(fight_yaml)
    return load_tables([tmp_path], MODES["ott"])


def test_a_push_a_knock_back_and_a_disarm_have_distances_of_their_own(tmp_path):
    tables = modded(tmp_path, "{push: 1, knock_back: 2, disarm: 4}")
    assert (fight := duel(tables).brawl(WIN, mine="push")).at(fight.b) == (2, 0)
    assert (fight := duel(tables, "hammer").brawl(WIN, 3)).at(fight.b) == (3, 0)
    assert (fight := duel(tables, b="axe").brawl(WIN, DISARM)).at(fight.item("axe")) == (5, 0)


def test_a_knock_back_goes_straight_back_ends_the_brawl_and_gives_no_move(tables):
    fight = duel(tables, "hammer", at=((0, 0), (0.6, 0.8), FAR)).brawl(WIN, 3)
    assert (fight.at(fight.b), fight.foes(fight.a), fight.inches) == ((2.4, 3.2), (), 0)


def test_a_defender_knocks_the_attacker_back(tables):
    fight = duel(tables, b="hammer").brawl(LOSE, 3)
    assert (fight.at(fight.a), fight.at(fight.b)) == ((-3, 0), (1, 0))


def test_two_knock_backs_are_two_slides(tables):
    fight = duel(tables, "hammer,hammer").brawl(WIN, 3, 3)
    assert [event.tracks[0].path[-1] for event in fight.heard(Pushed)] == [(4, 0), (7, 0)]


def test_the_dead_are_not_knocked_back(tables):
    assert not duel(tables, "hammer,hammer").brawl(WIN, 3, 6).heard(Pushed)
    into_the_pit = duel(tables, "hammer,hammer", terrain=[PIT]).brawl(WIN, 3, 3, 4)
    assert len(into_the_pit.heard(Pushed)) == 1


def test_a_hazard_names_itself_and_the_save_that_stops_it(tables):
    fight = pushed(tables, BRAZIER, 3, 3, b="sword,armour")
    assert [event.title for event in fight.heard(Rolled)] == ["Brawl", "Brazier", "Armour save"]
    assert fight.heard(Blocked) == [Blocked(fight.b, "Armour")]
    assert not pushed(tables, BRAZIER, 1).heard(Blocked)


def test_a_hazard_knocks_a_weapon_away_from_itself(tables):
    fight = pushed(tables, BRAZIER, 3, b="axe")
    assert fight.at(fight.item("axe")).distance(Point(0, 0)) < 0.01


def test_the_wall_knocks_a_weapon_toward_the_middle(tmp_path):
    (tmp_path / "ott").mkdir()
    (tmp_path / "ott" / "hazards.yaml").write_text("wall: {1-6: disarm}\n")
    tables, at = load_tables([tmp_path], MODES["ott"]), ((4.8, 3.6), (5.6, 4.2), FAR)
    fight = duel(tables, b="axe", at=at, house=["wall_slam"]).brawl(WIN, 1, mine="push")
    assert fight.at(fight.item("axe")).distance(fight.at(fight.b).toward(Point(0, 0), 3)) < 0.01
