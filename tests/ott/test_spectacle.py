"""Section 12: how Spectacle meets OTT's own rules, and the styles of the weapons."""

from fractions import Fraction

import pytest

from game.careers.registry import load_tables
from game.engine.appearance import Footprint
from game.engine.body import Name, name_of, people, place
from game.engine.events import Pushed
from game.engine.point import Point
from game.engine.questions import END, Pick
from game.engine.setup import read_spec
from game.modes.common.marks import Marked
from game.modes.common.spectacle.reprieve.sparing import Reprieves, ReprievesLapsed, has_reprieve
from game.modes.common.spectacle.stands.state import VoiceRaised
from game.modes.ott.describing import gear_help, weapon_chart
from game.modes.ott.rules.gear import why_not_take
from game.modes.ott.steps import label_of
from game.modes.registry import MODES
from tests.ott.fights import (
    BLANK,
    HEAD,
    LOSE,
    TIE,
    WIN,
    apart,
    beset,
    duel,
    flat,
    rules_for,
    stage,
)

FOOTWORK, STYLES = ["footwork"], ["styles"]
PILLAR_BEHIND = [("pillar", 0.5, (2.5, 0))]


def shove(fight, *dice, aim=0, theirs="wound"):
    return fight.pick(f"shove:{fight.b}:{aim}").pick(theirs, dice=flat(dice))


def forecast_of(fight, option):
    return fight.world.rules.forecast(fight.world, fight.choice, Pick(option), {})


def chances(forecast):
    return [(chance.label, round(chance.share * 216)) for chance in forecast.chances]


def test_12_1_walking_into_contact_holds_both_and_leaves_the_blow_to_pick(tables):
    fight = apart(tables, house=FOOTWORK).go_to(Point(4.99, 0))
    assert fight.foes(fight.a) == (fight.b,)
    assert {option.verb for option in fight.choice.options} == {"attack", "shove"}


def test_12_1_a_strike_may_go_all_out_but_is_never_asked_about_a_push(tables):
    fight = duel(tables, house=[*FOOTWORK, "all_out"])
    assert fight.pick(f"attack:{fight.b}", "wound").offered == ["wound", "all_out"]


def test_12_1_the_attack_of_one_with_no_weapon_is_a_straight_shove(tables):
    fight = duel(tables, "shield", house=FOOTWORK).brawl(WIN)
    assert fight.at(fight.b) == Point(4, 0)


def test_12_2_a_shove_in_a_stalemate_parts_them_and_gives_no_move(tables):
    fight = shove(duel(tables, house=FOOTWORK), TIE)
    assert (fight.at(fight.b), fight.foes(fight.a), fight.inches) == (Point(2, 0), (), 0)


@pytest.mark.parametrize(("dice", "slain"), [([[3, 4]], False), ([WIN, HEAD], True)])
def test_12_2_only_a_won_shove_slams(tables, dice, slain):
    fight = shove(duel(tables, house=[*FOOTWORK, "wall_slam"], terrain=PILLAR_BEHIND), *dice)
    assert fight.alive(fight.b) != slain


@pytest.mark.parametrize(("theirs", "ends"), [("wound", 2), ("all_out", 2), ("push", 1)])
def test_12_2_only_a_push_holds_the_ground(tables, theirs, ends):
    fight = duel(tables, house=[*FOOTWORK, "all_out"]).brawl(TIE, theirs=theirs)
    assert fight.at(fight.b) == Point(ends, 0)


def test_12_3_a_won_shove_gives_a_step_and_no_throw(tables):
    fight = shove(duel(tables, house=[*FOOTWORK, "throw_any"]), WIN)
    assert fight.inches == 2
    assert "before" in fight.why_not("throw")


def test_12_4_a_defenders_push_finds_the_pit(tables):
    fight = duel(tables, house=FOOTWORK, terrain=[("spike_pit", 0.6, (-2.4, 1.4))])
    assert not fight.brawl(LOSE, HEAD, theirs="push").alive(fight.a)


@pytest.mark.parametrize(
    ("off", "gifts"),
    [((), "sword axe hammer spear trident flail shield"), (["builds_and_gear"], "sword")],
)
def test_12_5_what_the_crowd_can_throw_in(tables, off, gifts):
    fight = duel(tables, house=["favour"], off=off)
    assert [gift.id for gift in fight.world.rules.gifts(fight.world, fight.a)] == gifts.split()


def test_12_6_a_voice_speaks_where_its_fighter_played(tables):
    fight = duel(tables, house=["stands"]).brawl(WIN, HEAD, then=[END, END])
    assert [event.who for event in fight.heard(VoiceRaised)] == [fight.b]
    assert fight.pick(f"back:{fight.a}", END).choice.who == fight.c


def test_12_7_a_style_adds_to_the_chart_only_under_its_house_rule(tables):
    def hammer(house):
        chart = rules_for(tables, "", "", house=house).weapons["hammer"].chart
        return [label_of(chart[face]) for face in (2, 3, 4, 6)]

    assert hammer(()) == ["No effect", "Knock back", "Knock back", "Smash head"]
    assert hammer(STYLES) == ["Knock back", "Knock back", "Lose leg, knock back", "Smash head"]


def test_12_7_a_mods_chart_shows_through_a_style(tmp_path):
    (tmp_path / "ott").mkdir()
    (tmp_path / "ott" / "weapons.yaml").write_text(
        "hammer: {chart: {1-3: disarm, 4: lose_leg, 5-6: impale}}"
    )
    chart = rules_for(load_tables([tmp_path]), "", "", house=STYLES).weapons["hammer"].chart
    assert [label_of(line.value) for line in chart] == [
        "Disarm",
        "Knock back, disarm",
        "Disarm",
        "Lose leg",
        "Impale",
    ]


@pytest.mark.parametrize(
    ("a", "b", "throw", "key", "share"),
    [
        ("axe", "sword,shield,armour", False, "a_takes_limb", Fraction(10, 36) * Fraction(2, 6)),
        ("spear", "sword", True, "a_wins", Fraction(15, 36)),
        ("trident", "sword", True, "a_wins", Fraction(6, 36)),
    ],
)
def test_12_7_the_axe_cleaves_the_spear_flies_and_the_trident_does_not(
    tables, a, b, throw, key, share
):
    odds = MODES["ott"].odds(tables, read_spec(a), read_spec(b), frozenset(STYLES), throw)
    assert odds[key] == share


def test_12_7_the_hammer_hurls_and_says_so(tables):
    fight = duel(tables, "hammer", house=STYLES).brawl(WIN, 2)
    assert fight.at(fight.b) == Point(6, 0)
    assert "Knocks back 5″" in gear_help(fight.world.rules, "hammer")
    assert "5″" in weapon_chart(fight.world.rules, "hammer").faces[2].help


@pytest.mark.parametrize(("weapon", "dice"), [("hammer", [3, HEAD]), ("flail", [3])])
def test_12_7_only_the_hammer_finds_a_pit_to_one_side(tables, weapon, dice):
    fight = duel(tables, weapon, house=FOOTWORK + STYLES, terrain=[("spike_pit", 0.6, (3.4, 1.4))])
    assert fight.brawl(WIN, dice).alive(fight.b) == (weapon == "flail")


def test_12_8_the_flail_sweeps_everyone_away(tables):
    fight = beset(tables, "flail", house=STYLES).brawl(WIN, 3)
    assert (fight.at(fight.b), fight.at(fight.c)) == (Point(4, 0), Point(-4, 0))
    assert not beset(tables, "flail", house=STYLES).brawl(WIN, BLANK).heard(Pushed)


def test_12_8_each_of_two_weapons_knocks_back_as_far_as_it_does(tables):
    fight = duel(tables, "hammer,flail", house=STYLES).brawl(WIN)
    fight.pick(f"first:{fight.item('hammer')}", dice=[3, 3])
    assert [push.tracks[0].path[-1].x for push in fight.heard(Pushed)] == [6, 9]


def test_the_forecast_of_a_shove_names_its_ending_and_draws_each_slide(tables):
    fight = duel(tables, house=FOOTWORK, terrain=[("spike_pit", 1, (4.5, 0))])
    forecast = forecast_of(fight, f"shove:{fight.b}:0")
    pit = f"{name_of(fight.world, fight.b)} in the spike pit"
    assert {("3″ by a win", 60), (pit, 60), ("and killed", 30)} < set(chances(forecast))
    assert [round(ghost.share * 36) for ghost in forecast.ghosts] == [16, 10]


def test_the_forecast_counts_a_shove_over_the_brink_in_a_stalemate(tables):
    fight = duel(tables, house=FOOTWORK, terrain=[("spike_pit", 1, (2.6, 0))])
    rows = chances(forecast_of(fight, f"shove:{fight.b}:0"))
    assert {("1″ by a stalemate", 90), ("and killed", 90)} < set(rows)


def test_the_forecast_of_a_place_is_that_of_the_best_blow_from_there(tables):
    fight = duel(tables, house=FOOTWORK, terrain=[("spike_pit", 0.8, (1, 3))])
    assert "Shove" in forecast_of(fight, f"circle:{fight.b}:9").title
    assert "Brawl" in forecast_of(fight, f"circle:{fight.b}:3").title


def test_the_forecast_gives_the_roll_against_a_foe_who_may_go_all_out(tables):
    fight = duel(tables, house=[*FOOTWORK, "all_out"])
    pick, rules = Pick(f"attack:{fight.b}"), fight.world.rules
    assert "you win 42% and lose 42%" in forecast_of(fight, pick.id).notes[1]
    ordered = rules.forecast(fight.world, fight.choice, pick, {(1, "defend"): "wound"})
    assert "all out" not in ordered.notes[1]


def test_circling_costs_none_of_the_move(tables):
    fight = duel(tables, house=FOOTWORK, locks=[(0, 1)])
    assert fight.pick(f"circle:{fight.b}:9").inches == 7


def test_a_thrower_may_take_back_as_spoils_what_the_foe_picked_up(tables):
    fight = apart(tables, "spear", inches=3, house=[*FOOTWORK, "throw_any"]).throw("spear", TIE)
    spear = fight.item("spear")
    fight.pick(END, f"fetch:{spear}")
    assert not why_not_take(fight.world, fight.a, spear)


@pytest.mark.parametrize(("turns", "caught"), [(1, True), (2, False)])
def test_12_9_the_forecast_says_whether_the_foe_can_step_off_a_mark(tables, turns, caught):
    def mark(world):
        at = Point(4, 0)
        world.spawn(Marked("trapdoor", Footprint(at, at, 1), turns), Name("Trapdoor"))

    fight = duel(tables, house=[*FOOTWORK, "perils"], prepare=mark)
    note = forecast_of(fight, f"shove:{fight.b}:0").notes[-1]
    assert "trapdoor strikes" in note
    assert note.startswith("The trapdoor strikes before") == caught
    assert note.endswith("Then it kills 50%, maims 33%.") == caught


def test_12_13_a_throw_is_seen_coming(tables):
    def hits(weapon, house):
        specs = read_spec(weapon), read_spec("sword")
        return MODES["ott"].odds(tables, *specs, frozenset(house), True)["a_wins"] * 36

    assert (hits("sword", STYLES), hits("sword", FOOTWORK)) == (10, 6)
    assert hits("spear", FOOTWORK + STYLES) == 10


def test_12_10_a_second_weapon_may_kill_after_a_reprieve(tables):
    fight = duel(tables, "sword,sword", house=["reprieve"]).brawl(WIN, HEAD, HEAD)
    assert (fight.tally(fight.a).limbs, fight.tally(fight.a).kills) == (1, 1)


@pytest.mark.parametrize("arena", ["great_oval", "iron_gates", "ring_of_fire", "spike_pits"])
def test_12_11_a_duel_starts_nearer_the_middle(tables, arena):
    def starts(count, house):
        world = rules_for(tables, *[""] * count, house=house, arena=arena).begin()
        return [place(world, fighter) for fighter in people(world)]

    assert Point.distance(*starts(2, FOOTWORK)) == pytest.approx(11)
    assert Point.distance(*starts(2, ())) > 20
    assert starts(3, FOOTWORK) == starts(3, ())


@pytest.mark.parametrize(("fighters", "lapses"), [(2, False), (3, True)])
def test_a_death_ends_every_reprieve_if_the_fight_goes_on(tables, fighters, lapses):
    def use_up(world):
        world.put(people(world)[1], Reprieves(0))

    fight = stage(tables, *["sword"] * fighters, house=["reprieve"], prepare=use_up)
    fight.brawl(WIN, HEAD)
    assert {has_reprieve(fight.world, one) for one in people(fight.world)} == {not lapses}
    assert len(fight.heard(ReprievesLapsed)) == lapses
