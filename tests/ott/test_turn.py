"""A turn: moving, coming into contact, and picking things up."""

import pytest

from game.careers.registry import load_tables
from game.engine.events import ItemFell, ItemTaken, Walked
from game.engine.point import Point
from game.engine.questions import END, Illegal, Pick
from game.modes.registry import MODES
from tests.ott.fights import (
    FAR,
    HEAD,
    TIE,
    WIN,
    apart,
    beset,
    duel,
    stage,
)


@pytest.mark.parametrize(
    ("spec", "inches"),
    [
        ("sword", 7),
        ("brutal", 6),
        ("agile", 8),
        ("legs=1", 4),
        ("brutal,legs=1", 3),
        ("agile,legs=1", 5),
    ],
)
def test_a_move_goes_so_far_and_no_further(tables, spec, inches):
    fight = stage(tables, spec, "sword", at=((0, 0), FAR))
    with pytest.raises(Illegal, match="can move"):
        fight.go_to(Point(inches + 0.01, 0))
    fight.go_to(Point(inches, 0))
    assert (fight.at(fight.a), fight.inches) == ((inches, 0), 0)


def test_the_legless_do_not_move_however_agile(tables):
    with pytest.raises(Illegal, match="no move left"):
        apart(tables, "agile,sword,legs=0").go_to(Point(0.5, 0))


def test_with_crawl_the_legless_go_an_inch(tables):
    assert apart(tables, "agile,sword,legs=0", house=["crawl"]).inches == 1


def test_a_move_is_taken_in_parts_and_bends_round_a_pillar(tables):
    fight = apart(tables, terrain=[("pillar", 0.7, (0, 2))])
    fight.go_to(Point(0, 4))
    (walked,) = fight.heard(Walked)
    assert len(walked.path) > 2
    assert 4.7 < walked.distance < 4.9
    fight.go_to(Point(2, 4))
    assert fight.inches == pytest.approx(5 - walked.distance)


@pytest.mark.parametrize(
    ("point", "why"),
    [
        ((0, 2), "The pillar is in the way"),
        ((5.5, 0), "Brennus is in the way"),
        ((0, -8.3), "The wall is in the way"),
        ((float("nan"), 0), "The wall is in the way"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(tables, point, why):
    fight = apart(tables, terrain=[("pillar", 0.7, (0, 2))])
    with pytest.raises(Illegal, match=why):
        fight.go_to(Point(*point))
    assert (fight.at(fight.a), fight.inches, fight.match.record) == ((0, 0), 7, [])


def test_moving_into_contact_ends_the_move_and_rolls_the_brawl_at_once(tables):
    fight = apart(tables).go_to(Point(5, 0)).pick("wound", "wound", dice=TIE)
    assert (fight.foes(fight.a), fight.inches) == ((fight.b,), 0)
    assert fight.offered == [END]
    assert fight.why_not(f"attack:{fight.b}") == "One brawl a turn."


def test_an_enemy_is_in_reach_if_the_bases_can_touch(tables):
    assert (fight := apart(tables, inches=8)).choice.option(Pick(f"attack:{fight.b}"))
    assert "out of reach" in (fight := apart(tables, inches=8.1)).why_not(f"attack:{fight.b}")


def test_a_third_fighter_joins_a_brawl(tables):
    fight = stage(tables, *["sword"] * 3, at=((0, 0), (4, 0), (5, 0)), locks=[(1, 2)]).brawl(TIE)
    assert set(fight.foes(fight.b)) == {fight.a, fight.c}


def test_a_brawler_picks_one_opponent_and_cannot_leave(tables):
    fight = beset(tables, litter=[("axe", (0, 0.6))])
    assert fight.offered == [f"attack:{fight.b}", f"attack:{fight.c}"]
    with pytest.raises(Illegal, match="cannot walk away"):
        fight.go_to(Point(0, 3))
    fight.brawl(TIE, foe=fight.c)
    assert [fight.tally(fighter).brawls for fighter in (fight.a, fight.b, fight.c)] == [1, 0, 1]
    assert fight.offered == [END]


def test_a_killer_moves_no_further(tables):
    fight = duel(tables, at=((-2, 0), (1, 0), FAR)).brawl(WIN, HEAD, then=[END])
    assert (fight.inches, fight.tally(fight.a).kills) == (0, 1)


def test_picking_up_costs_only_the_walk(tables):
    fight = apart(tables, litter=[("shield", (0, 3))])
    fight.pick(f"fetch:{fight.item('shield')}")
    assert fight.holds(fight.a) == ("sword", "shield")
    assert fight.inches == pytest.approx(7 - 2.25, abs=0.01)


def test_full_hands_swap_or_keep_what_they_have(tables):
    fight = apart(tables, "sword,shield", litter=[("axe", (0, 0.6))])
    fetch = f"fetch:{fight.item('axe')}"
    assert fight.pick(fetch, END).holds(fight.a) == ("sword", "shield")
    fight.pick(fetch, f"swap:{fight.item('shield')}")
    assert (fight.holds(fight.a), fight.litter, fight.inches) == (("sword", "axe"), ["shield"], 7)


def test_the_armless_pick_nothing_up(tables):
    fight = apart(tables, "arms=0", litter=[("axe", (0, 0.6))])
    assert fight.why_not(f"fetch:{fight.item('axe')}") == "That takes an arm."


def test_a_pick_up_and_a_swap_are_seen(tables):
    fight = apart(tables, "sword,shield", litter=[("axe", (0, 0.6))])
    axe, sword = fight.item("axe"), fight.item("sword")
    fight.pick(f"fetch:{axe}", f"swap:{sword}")
    assert fight.events == [ItemFell(fight.a, sword, Point(0, 0)), ItemTaken(fight.a, axe)]
    assert fight.holds(fight.a) == ("axe", "shield")
    assert fight.at(sword).distance(Point(0, 0)) == pytest.approx(0.6, abs=0.002)
    assert fight.at(sword).y > 0


def test_crawling_gives_no_move_after_a_push(tables):
    assert duel(tables, "legs=0", house=["crawl"]).brawl(WIN, mine="push").inches == 0


def test_walking_into_two_enemies_asks_which_to_brawl(tables):
    fight = duel(tables, at=((-2, 0), (0.8, 0.6), (0.8, -0.6))).go_to(Point(0, 0))
    assert (fight.choice.kind, fight.foes(fight.a)) == ("opponent", (fight.b, fight.c))
    assert fight.brawl(TIE, foe=fight.c).tally(fight.c).brawls == 1


def test_an_enemy_who_is_only_touched_does_not_hold_one_who_stands_still(tables):
    fight = duel(tables, litter=[("axe", (0, 0.6))])
    assert fight.pick(f"fetch:{fight.item('axe')}").foes(fight.a) == ()


def test_closing_on_an_enemy_takes_the_whole_move(tables):
    fight = apart(tables, inches=10)
    fight.pick(f"approach:{fight.b}")
    assert (fight.at(fight.a), fight.inches, fight.offered) == ((7, 0), 0, [END])


def test_an_item_out_of_reach_can_be_headed_for(tables):
    fight = apart(tables, litter=[("axe", (0, 8))])
    axe = fight.item("axe")
    assert fight.pick(f"approach:{axe}").at(fight.a) == (0, 7)
    assert fight.why_not(f"fetch:{axe}") == "The axe is out of reach."


def test_backing_away_goes_straight_from_the_nearest_enemy(tables):
    fight = duel(tables, at=((0, 0), (2, 0), (0, 5)))
    assert "cover" not in fight.offered
    assert fight.pick("retreat").at(fight.a) == (-6.5, 0)


def test_one_who_sets_out_and_gets_nowhere_has_done_with_moving(tables):
    fight = stage(tables, "sword", "sword", at=((-10.9, 0), (0, 0))).pick("retreat")
    assert (fight.at(fight.a), fight.inches) == ((-10.9, 0), 0)


def test_cover_is_behind_the_nearest_tall_thing(tables):
    terrain = [("pillar", 0.5, (-3, 0)), ("pillar", 0.5, (0, 6)), ("brazier", 0.3, (0, -2))]
    fight = duel(tables, at=((0, 0), (3, 0), (9, 0)), terrain=terrain).pick("cover")
    assert fight.at(fight.a).distance(Point(-4.25, 0)) == pytest.approx(0.125, abs=0.002)


def test_a_brawler_is_told_what_they_cannot_do(tables):
    fight = duel(tables, locks=[(0, 1)])
    assert "cannot leave" in fight.why_not(f"attack:{fight.c}")
    assert "cannot pass" in fight.why_not(END)


def test_a_walk_that_is_too_long_is_cut_short_and_one_into_a_base_is_not(tables):
    moves = apart(tables).choice.roaming
    assert moves.short_of(Point(-3, 0)) == (-3, 0)
    assert moves.short_of(Point(6, 4.5)) == pytest.approx((0.8 * 6.998, 0.6 * 6.998))
    assert moves.short_of(Point(-9, 0)) == (-9, 0)


def test_the_last_inch_of_a_move_still_reaches_an_enemy(tables):
    fight = apart(tables, inches=8).go_to(Point(6.5, 0))
    assert f"attack:{fight.b}" in fight.offered


def test_a_walk_that_is_cut_short_keeps_its_bends_and_its_last_half_inch(tables):
    fight = apart(tables, terrain=[("pillar", 0.7, (0, 2))])
    assert fight.go_to(fight.choice.roaming.short_of(Point(0, 7.5))).inches == 0
    fight = apart(tables).go_to(Point(0, 6.5))
    assert fight.choice.roaming.short_of(Point(0, 7.5)) == pytest.approx((0, 6.998))


def test_a_build_never_takes_a_move_below_nothing(tmp_path):
    (tmp_path / "ott").mkdir()
    (tmp_path / "ott" / "fight.yaml").write_text("move_on_one_leg: 0.5\n")
    assert apart(load_tables([tmp_path], MODES["ott"]), "brutal,legs=1").inches == 0
