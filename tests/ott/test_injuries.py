"""The charts, saves, and what each effect does."""

import pytest

from game.careers.registry import load_tables
from game.engine.events import (
    Blocked,
    Fell,
    ItemFell,
    LimbLost,
    Struck,
)
from game.engine.gear import worn_by
from game.engine.point import Point
from game.engine.questions import END
from game.modes.ott.components import Slain, Tally
from game.modes.ott.events import Disarmed, HadNothingToLose
from game.modes.ott.tables import PROTECTION, WEAPONS
from game.modes.registry import MODES
from tests.ott.fights import (
    ARM,
    BLANK,
    DISARM,
    FAR,
    HEAD,
    LEG,
    LOSE,
    WIN,
    duel,
)


def outcome(tables, a, face):
    fight = duel(tables, a, "sword").brawl(WIN, face)
    if fight.choice.kind == "take":
        fight.pick(fight.offered[-1])
    signs = {
        "head": "head" in fight.lost(fight.b),
        "dead": not fight.alive(fight.b),
        "arm": "left_arm" in fight.lost(fight.b),
        "leg": "left_leg" in fight.lost(fight.b),
        "disarm": not fight.holds(fight.b),
        "knock": fight.at(fight.b) == (4, 0),
    }
    return next((sign for sign, shows in signs.items() if shows), "-")


@pytest.mark.parametrize(
    ("spec", "chart"),
    [
        ("sword", "- - disarm leg arm head"),
        ("axe", "- - - leg arm head"),
        ("hammer", "- - knock knock knock dead"),
        ("spear", "- - - - dead dead"),
        ("trident", "- - - dead dead dead"),
        ("flail", "- - knock knock dead dead"),
        ("brutal,sword", "- disarm leg arm head head"),
    ],
)
def test_each_face_of_a_chart(tables, spec, chart):
    assert [outcome(tables, spec, face) for face in range(1, 7)] == chart.split()


def test_the_prices(tables):
    prices = {item: row.cost for item, row in {**tables[WEAPONS], **tables[PROTECTION]}.items()}
    assert prices == {
        "sword": 10,
        "axe": 15,
        "hammer": 20,
        "spear": 15,
        "trident": 20,
        "flail": 25,
        "shield": 15,
        "armour": 50,
    }


def test_a_defender_who_wins_wounds(tables):
    fight = duel(tables, b="trident").brawl(LOSE, 4)
    assert (fight.alive(fight.a), fight.tally(fight.b).kills) == (False, 1)


@pytest.mark.parametrize("weapon", ["sword", "hammer", "spear"])
def test_no_shield_or_armour_stops_an_outright_kill(tables, weapon):
    fight = duel(tables, weapon, "axe,shield,armour").brawl(WIN, 6)
    assert not fight.alive(fight.b)
    assert fight.litter == ["axe", "shield"]
    assert worn_by(fight.world, fight.b) == [fight.item("armour")]


@pytest.mark.parametrize(
    ("gear", "saves", "saved"),
    [
        ("shield", [5], True),
        ("shield", [4], False),
        ("armour", [3], True),
        ("armour", [2], False),
        ("shield,armour", [5], True),
        ("shield,armour", [4, 3], True),
        ("shield,armour", [4, 2], False),
        ("shield,shield", [4], False),
    ],
)
def test_one_shield_saves_and_then_armour(tables, gear, saves, saved):
    fight = duel(tables, "hammer", gear).brawl(WIN, 3, saves)
    assert (fight.at(fight.b) == (1, 0)) == saved


def test_a_disarmed_item_lands_three_inches_behind_and_can_be_the_shield(tables):
    fight = duel(tables, b="axe,shield").brawl(WIN, DISARM, 1)
    assert fight.choice.seat == 0
    fight.pick(f"disarm:{fight.item('shield')}")
    assert (fight.holds(fight.b), fight.at(fight.item("shield"))) == (("axe",), (4, 0))


@pytest.mark.parametrize(("arm", "kept"), [("right_arm", "shield"), ("left_arm", "axe")])
def test_the_attacker_picks_the_arm_and_what_it_held_drops_there(tables, arm, kept):
    fight = duel(tables, b="axe,shield").brawl(WIN, ARM, 1)
    fight.pick(fight.cut(arm))
    assert (fight.lost(fight.b), fight.holds(fight.b)) == ((arm,), (kept,))
    assert fight.at(fight.item(*fight.litter)).distance(fight.at(fight.b)) < 0.75
    assert fight.tally(fight.a).limbs == 1


def test_losing_all_four_limbs_kills(tables):
    fight = duel(tables, b="arms=1,legs=0").brawl(WIN, ARM)
    assert not fight.alive(fight.b)
    assert (fight.tally(fight.a).kills, fight.tally(fight.a).limbs) == (1, 1)


@pytest.mark.parametrize("face", [DISARM, LEG])
def test_an_effect_with_nothing_to_take_does_nothing_and_needs_no_save(tables, face):
    fight = duel(tables, "sword,sword", "armour,legs=0").brawl(WIN, face)
    assert (fight.offered, fight.tally(fight.a).limbs) == ([END], 0)


@pytest.mark.parametrize(
    ("weapon", "how"), [("sword", "is beheaded"), ("hammer", "is brained"), ("spear", "is impaled")]
)
def test_a_death_tells_how_and_by_whom(tables, weapon, how):
    fight = duel(tables, weapon).brawl(WIN, 6)
    assert fight.heard(Fell) == [Fell(fight.b, fight.a, how)]
    assert fight.world[Slain] == {fight.b: Slain(fight.a)}
    assert fight.lost(fight.b) == (("head",) if weapon == "sword" else ())
    assert (fight.tally(fight.a), fight.foes(fight.a)) == (Tally(kills=1, brawls=1), ())


def test_a_limb_flies_off_behind_its_owner_and_the_brawl_goes_on(tables):
    fight = duel(tables).brawl(WIN, ARM)
    assert [option.label for option in fight.choice.options] == ["Right arm (sword)", "Left arm"]
    (lost,) = fight.pick(fight.cut("left_arm")).heard(LimbLost)
    assert (lost.who, lost.by, fight.foes(fight.a)) == (fight.b, fight.a, (fight.b,))
    assert fight.at(lost.limb) == pytest.approx((2.147, -0.966), abs=0.002)


def test_a_limb_flies_along_a_slanting_blow(tables):
    fight = duel(tables, at=((1, 1), (1.6, 1.8), FAR)).brawl(WIN, HEAD)
    (lost,) = fight.heard(LimbLost)
    assert fight.at(lost.limb) == pytest.approx((2.376, 3.084), abs=0.002)


def test_a_disarm_is_seen_and_told_and_a_pillar_stops_it(tables):
    fight = duel(tables, b="axe", terrain=[("pillar", 0.5, (3, 0))]).brawl(WIN, DISARM)
    axe = fight.item("axe")
    assert fight.events[-2:] == [ItemFell(fight.b, axe, Point(1, 0)), Disarmed(fight.b, axe)]
    assert fight.at(axe).distance(Point(2.4, 0)) < 0.01


@pytest.mark.parametrize(
    ("b", "dice", "swing", "saved", "nothing_to_lose"),
    [
        ("sword", [DISARM], "lands", [], False),
        ("sword", [BLANK], "misses", [], False),
        ("shield", [DISARM, 5], "clashes", ["Shield"], False),
        ("average", [DISARM], "misses", [], True),
    ],
)
def test_a_swing_shows_what_came_of_it(tables, b, dice, swing, saved, nothing_to_lose):
    fight = duel(tables, b=b).brawl(WIN, dice)
    assert fight.heard(Struck) == [Struck(fight.a, fight.b, swing, off_hand=False)]
    assert [event.means for event in fight.heard(Blocked)] == saved
    assert bool(fight.heard(HadNothingToLose)) == nothing_to_lose


def test_of_two_shields_the_better_one_saves(tmp_path):
    (tmp_path / "ott").mkdir()
    (tmp_path / "ott" / "protection.yaml").write_text("tower: {name: Tower, cost: 1, save: 2}\n")
    fight = duel(load_tables([tmp_path], MODES["ott"]), b="shield,tower").brawl(WIN, LEG, 2)
    assert fight.heard(Blocked) == [Blocked(fight.b, "Tower")]
