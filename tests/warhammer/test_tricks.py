"""Missiles, nets, the tricks of the gladiator types, and the track of Crowd Favour."""

import pytest

from game.engine.body import place
from game.engine.events import ItemTaken, Pushed, Struck
from game.engine.gear import Item, on_the_sand
from game.engine.point import Point
from game.engine.questions import END, Illegal, Pick
from game.engine.rules import Round
from game.engine.world import FIGHT
from game.modes.common.contact import foes
from game.modes.warhammer.components import Beaten, Crowd, Netted, Turn
from game.modes.warhammer.events import (
    Injured,
    Loosed,
    MercyAsked,
    Slammed,
    StanceTaken,
    Swayed,
    TrickCameOff,
    Yielded,
)
from game.modes.warhammer.rules import building
from game.modes.warhammer.rules.favour import favour_of
from game.modes.warhammer.rules.movement import could_charge, gap_to_nearest, inches_left
from game.modes.warhammer.ruleset import tables_of
from tests.warhammer import bouts
from tests.warhammer.bouts import A_FIRST, B_FIRST, DEFT, GLANCE, GO, HAMPER, MISS, OUT, kit_of

APART = ((-3, 0), (3, 0))
PLAIN = "hand_weapon"


def stage(tables, a, b=PLAIN, at=APART, **more):
    return bouts.stage(tables, a, b, at=at, favour=True, **more)


def locked(tables, a, b=PLAIN, **more):
    return bouts.locked(tables, a, b, favour=True, **more)


def offer(bout, verb):
    offers = (*bout.choice.options, *bout.choice.barred)
    return next((option for option in offers if option.verb == verb), None)


def shoot(bout, *dice):
    bout.events.clear()
    return bout.pick(offer(bout, "shoot").id, dice=[face for group in dice for face in group])


def favour(bout):
    assert favour_of(bout.world, bout.a) == -favour_of(bout.world, bout.b)
    return favour_of(bout.world, bout.a)


def tricks(bout):
    return [event.trick for event in bout.heard(TrickCameOff)]


@pytest.mark.parametrize(("bs", "need"), [(2, 5), (3, 4), (4, 3), (9, 2)])
def test_an_arrow_hits_on_seven_less_bs_and_is_not_parried(tables, bs, need):
    bout = shoot(stage(tables, f"curved_bow,bs={bs}", "sword").play(A_FIRST), GLANCE, MISS)
    assert bout.rolls == [f"To hit {need}+", "To wound 3+", "Injury", f"To hit {need}+"]
    assert offer(bout, "shoot") is None


def test_a_hit_stops_at_the_targets_base_and_a_miss_flies_by(tables):
    hit, miss = shoot(stage(tables, "curved_bow").play(A_FIRST), GLANCE, MISS).heard(Loosed)
    assert hit.path[-1].x == pytest.approx(2.4, abs=0.01)
    assert miss.path[-1].x > 4.5
    assert abs(miss.path[-1].y) > 0.6


def test_the_wall_stops_a_miss(tables):
    bout = shoot(stage(tables, "javelins", at=((5, 0), (11, 0))).play(A_FIRST), MISS)
    assert 11 < bout.heard(Loosed)[0].path[-1].x < 12


@pytest.mark.parametrize(
    ("at", "why"),
    [(((-9, 0), (9, 0)), "17″ away, and the arrow"), (((-8, -2.2), (-3, -2.2)), "pillar blocks")],
)
def test_a_shot_that_cannot_be_made_says_why(tables, at, why):
    bout = stage(tables, "curved_bow", at=at).play(A_FIRST)
    with pytest.raises(Illegal, match=why):
        bout.match.answer(Pick(offer(bout, "shoot").id))


def test_a_quiver_runs_out_and_the_bow_stays_in_hand(tables):
    bout = stage(tables, "curved_bow")
    for _ in range(tables_of(tables).gear["curved_bow"].missile.shots // 2):
        shoot(bout.play(A_FIRST), MISS, MISS).pick(END, END)
    assert offer(bout.play(A_FIRST), "shoot") is None
    assert bout.figure(bout.a).outfit.left_hand == "curved_bow"


def test_a_thrown_spear_gives_way_to_the_dagger_until_it_is_fetched(tables):
    bout = stage(tables, "throwing_spear,small_shield,belt_dagger,m=9")
    assert bout.figure(bout.a).stats[0].value == "1 at S 3"
    shoot(bout.play(A_FIRST), GLANCE)
    (spear,) = on_the_sand(bout.world)
    assert bout.world[Item][spear].id == "throwing_spear"
    assert bout.figure(bout.a).outfit.right_hand == "dagger"
    bout.pick(f"fetch:{spear}")
    assert bout.figure(bout.a).outfit.right_hand == "spear"
    assert bout.heard(ItemTaken) == [ItemTaken(bout.a, spear)]
    assert offer(bout, "shoot") is None


def test_a_velite_gives_ground_after_a_throw_and_is_not_jeered(tables):
    bout = stage(tables, "sword,javelins,give_ground,m=3").play(A_FIRST)
    with pytest.raises(Illegal, match="can move 3″"):
        bout.go_to(Point(-10, 0))
    shoot(bout, MISS).go_to(Point(-10, 0)).pick(END, END)
    assert (bout.world.fact(Round).number, favour(bout)) == (2, 0)


def test_breaking_away_is_one_roll_a_turn(tables):
    bout = locked(tables, "curved_bow,light_feet").play(A_FIRST)
    assert bout.offered == ["break_away", END]
    bout.pick("break_away", dice=[3, *MISS, *MISS]).play(A_FIRST)
    bout.pick("break_away", dice=[4])
    assert not foes(bout.world, bout.a)
    assert not offer(bout, "shoot").refusal


def test_a_net_holds_until_its_victim_rolls_free(tables):
    bout = shoot(stage(tables, "trident,casting_net", "sword").play(A_FIRST), [4])
    assert (tricks(bout), favour(bout)) == (["A catch"], 1)
    bout.pick(f"attack:{bout.b}", dice=[*GLANCE, *MISS])  # and B has no move
    assert bout.rolls[1:] == ["To hit 4+", "To wound 3+", "Injury", "To hit 5+"]
    bout.play([3], A_FIRST, MISS, MISS)
    assert bout.b in bout.world[Netted]
    assert bout.figure(bout.a).held == ("Trident",)
    bout.play([4], A_FIRST, MISS, MISS)
    assert bout.rolls == ["Out of the net 4+", "To hit 4+", "To hit 4+"]
    assert len(on_the_sand(bout.world)) == 1


def test_a_secutor_slips_a_net_that_is_cast_from_a_lock(tables):
    bout = locked(tables, "trident,casting_net", "hand_weapon,smooth_helmet").play(A_FIRST)
    shoot(bout, [6, 4], MISS, MISS)
    assert not bout.world[Netted]
    assert favour(bout) == -1


@pytest.mark.parametrize(("x", "cheered"), [(6, 0), (8.5, 1)])
def test_a_secutor_charges_further_and_is_cheered_for_it(tables, x, cheered):
    bout = stage(tables, "hand_weapon,run_down", at=((-x, 0), (x, 0)))
    bout.play(A_FIRST, MISS, MISS, picks=[f"attack:{bout.b}"])
    assert (bout.rolls[0], favour(bout)) == ("To hit 3+", cheered)


@pytest.mark.parametrize(("last", "stunned"), [([6, 1], True), (MISS, False)])
def test_a_flurry_stuns_through_a_helmet_without_a_wound(tables, last, stunned):
    bout = locked(tables, "studded_glove,studded_glove,stunning_flurry,s=4", "hand_weapon,helmet")
    bout.play(A_FIRST, [6, 1], [6, 1], last, () if stunned else MISS)
    assert (bool(bout.health(bout.b).stunned), bout.profile(bout.b).w) == (stunned, 3)
    assert favour(bout) == stunned
    assert [event.harmed for event in bout.heard(Injured)] == ([True] if stunned else [])
    assert [event.off_hand for event in bout.heard(Struck)][:3] == [False, False, True]


def test_a_hook_goes_round_the_shield_but_not_the_armour(tables):
    bout = locked(tables, "hand_weapon,shield_hook", "hand_weapon,tall_shield,greaves")
    bout.play(A_FIRST, [6, 5, 5, 1], MISS)
    assert (bout.rolls[1], tricks(bout)) == ("Armour save 6+", ["Hook"])


def test_a_parry_is_followed_by_a_riposte_which_is_not_answered(tables):
    fencer = "sword,parry_and_riposte"
    bout = locked(tables, fencer, fencer).play(A_FIRST, [6, 6], [6, 6], MISS)
    assert bout.attackers == [bout.a, bout.b, bout.b]
    bout.play(A_FIRST, [6, 6], [6, 1, 1], MISS)
    assert (tricks(bout), favour(bout)) == (["Riposte"], -1)


def test_a_barge_drives_the_foe_out_of_the_lock_before_they_strike(tables):
    bout = locked(tables, "hand_weapon,shield_barge,a=2", house=["stances"]).play(B_FIRST)
    assert "barge" in bout.offered
    bout.pick("barge")
    assert "barge" not in bout.offered
    bout.pick("steady", dice=[6, 1])
    assert (place(bout.world, bout.b), bout.attackers) == (Point(3, 0), [bout.a])
    assert (foes(bout.world, bout.a), favour(bout)) == ((), 1)


def test_a_barge_into_the_wall_knocks_down(tables):
    bout = locked(tables, "hand_weapon,shield_barge,a=2", at=((10, 0), (11, 0)), house=["stances"])
    bout.play(B_FIRST, [6, 1], picks=["barge", "steady"])
    assert bout.heard(Pushed)[0].tracks[0].path[-1].x == pytest.approx(11.5, abs=0.02)
    assert bout.heard(Slammed) == [Slammed(bout.b, None)]
    assert (bout.health(bout.b).prone, bout.profile(bout.b).w) == (True, 2)


def test_a_crupellarius_shrugs_off_blows_until_tired(tables):
    bout = locked(tables, PLAIN, "hand_weapon,shrug_off")
    bout.play(A_FIRST, DEFT, MISS)
    assert (bout.profile(bout.b).w, favour(bout)) == (3, -1)
    for _ in range(tables_of(tables).bout.tired_after - 1):
        assert bout.play(A_FIRST, MISS, MISS).rolls[-1] == "To hit 4+"
    bout.play(A_FIRST, DEFT, MISS)
    assert (bout.profile(bout.b).w, bout.rolls[-1]) == (2, "To hit 5+")
    assert "Tired" in [tag.label for tag in bout.figure(bout.b).tags]


def test_an_injury_moves_the_track_and_a_glancing_blow_does_not(tables):
    bout = locked(tables, PLAIN)
    assert favour(bout.play(A_FIRST, GLANCE, MISS)) == 0
    assert favour(bout.play(A_FIRST, MISS, HAMPER)) == -1


def test_tricks_move_the_track_once_a_round(tables):
    bout = shoot(stage(tables, "curved_bow").play(A_FIRST), GLANCE, GLANCE)
    assert (len(tricks(bout)), favour(bout)) == (2, 1)


def test_showboating_moves_the_track_as_far_as_five(tables):
    bout = locked(tables, PLAIN, house=["stances"])
    seen = [favour(bout.play(B_FIRST, MISS, picks=["showboat", "steady"])) for _ in range(6)]
    assert seen == [1, 2, 3, 4, 5, 5]


def test_a_round_of_backing_away_loses_favour_and_standing_fast_does_not(tables):
    assert favour(stage(tables, PLAIN).play(A_FIRST, picks=["retreat", END, END])) == -1


@pytest.mark.parametrize(("total", "spared"), [([4, 4], True), ([4, 5], False)])
def test_missio_adds_the_losers_favour(tables, total, spared):
    bout = locked(tables, PLAIN, "hand_weapon,ld=10").play(A_FIRST, HAMPER, MISS)
    bout.play(A_FIRST, OUT).pick(GO, dice=total)
    assert bout.heard(MercyAsked)[0].most == 8
    assert bout.world[Beaten][bout.b].spared is spared


@pytest.mark.parametrize(("b", "pleas"), [("hand_weapon,w=2", 1), (PLAIN, 0)])
def test_when_the_crowd_calls_it_a_loser_asks_for_missio_but_not_after_a_draw(tmp_path, b, pleas):
    bout = locked(bouts.modded(tmp_path, bout="crowd_calls_after: 1"), PLAIN, b)
    bout.play(A_FIRST, MISS, MISS)
    if pleas:
        bout.pick(GO, dice=[1, 1])
    assert (len(bout.heard(MercyAsked)), bout.match.result.winners) == (pleas, (0,) * pleas)


def test_a_plain_bout_has_no_track(tables):
    assert FIGHT not in bouts.locked(tables).play(A_FIRST, HAMPER, MISS).world[Crowd]


def test_the_odds_of_a_cast_count_the_slip(tables):
    bout = stage(tables, "trident,casting_net", "smooth_helmet").play(A_FIRST)
    pick = Pick(offer(bout, "shoot").id)
    assert bout.world.rules.forecast(bout.world, bout.choice, pick, {}).chances[0].share == 0.25


def test_the_builder_does_not_sell_a_types_kit(tables):
    warhammer = tables_of(tables)
    assert "javelins" not in warhammer.wares
    assert building.faults(warhammer, kit_of(tables, "javelins")) == ["Javelins cannot be bought."]


def test_an_arrow_that_wounds_injures(tables):
    bout = shoot(stage(tables, "curved_bow").play(A_FIRST), HAMPER, MISS)
    assert (bout.profile(bout.b).m, bout.profile(bout.b).w) == (5, 2)
    assert [(event.by, event.now) for event in bout.heard(Swayed)] == [(1, 1), (1, 2)]
    assert bout.world[Crowd][FIGHT].lean == 2


def test_two_misses_pass_on_opposite_sides(tables):
    one, other = shoot(stage(tables, "curved_bow").play(A_FIRST), MISS, MISS).heard(Loosed)
    assert one.path[-1].y == pytest.approx(-other.path[-1].y)


def test_a_shooter_can_walk_just_into_range(tables):
    reach = tables_of(tables).gear["javelins"].missile.range
    bout = stage(tables, "javelins", at=((-reach / 2 - 3, 0), (reach / 2 + 1, 0))).play(A_FIRST)
    assert offer(bout, "shoot").refusal
    bout.pick(f"range:{bout.b}")
    assert reach - 0.5 < gap_to_nearest(bout.world, bout.a) <= reach
    assert not offer(bout, "shoot").refusal


def test_the_nearest_enemy_is_the_one_backed_away_from(tables):
    bout = bouts.stage(tables, PLAIN, PLAIN, PLAIN, at=((0, 0), (3, 0), (-8, 0)))
    assert gap_to_nearest(bout.world, bout.a) == 2


def test_the_locked_have_no_move_and_threaten_no_charge(tables):
    at = ((-5, 0), (1, 0), (2, 0))
    bout = bouts.stage(tables, PLAIN, PLAIN, PLAIN, at=at, locks=[(1, 2)])
    assert inches_left(bout.world, Turn(bout.b)) == (0, 0)
    assert could_charge(bout.world, bout.a, (Point(-5, 0), Point(-4, 0))) == []


def test_a_stance_is_told_to_the_next_to_choose_and_so_is_yielding(tables):
    bout = locked(tables, PLAIN, house=["stances"]).play(B_FIRST, picks=["press"])
    assert bout.heard(StanceTaken) == [StanceTaken(bout.a, "Press")]
    assert bout.choice.prompt.endswith("’s is press.")
    assert bout.pick("yield").heard(Yielded) == [Yielded(bout.b)]
    assert bout.world[Beaten][bout.b].yielded


@pytest.mark.parametrize("ware", ["belt_dagger", "casting_net", "shield_barge", "run_down"])
def test_the_builder_does_not_call_a_trick_idle(tables, ware):
    assert building.idle(tables_of(tables), kit_of(tables, f"{PLAIN},{ware}")) == []
