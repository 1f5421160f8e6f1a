"""Aimed blows, missiles, critical hits and fair points, with scripted dice."""

from fractions import Fraction

import pytest

from game.bots.warhammer.aims import worth_of_aim
from game.engine.body import Position, place
from game.engine.gear import Item, held_by, lay_down, on_the_sand
from game.engine.point import Point
from game.engine.setup import read_spec
from game.modes.common.spectacle.footwork.words import JUST_THROWN
from game.modes.registry import MODES
from game.modes.warhammer import aim_odds
from game.modes.warhammer.components import Duration, Netted
from game.modes.warhammer.events import Injured
from game.modes.warhammer.kit import kit_from
from game.modes.warhammer.rules import building
from game.modes.warhammer.rules.footwork import can_circle
from game.modes.warhammer.rules.gear import why_not_taken
from game.modes.warhammer.rules.state import warrior_of
from game.modes.warhammer.rules.target_numbers import needs_of_attack
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import tables_of
from game.modes.warhammer.spectacle import words
from game.ui.menus.draft import Draft
from tests.warhammer.bouts import A_FIRST, B_FIRST, GLANCE, HAMPER, MISS, kit_of, locked, stage

AIMED, MISSILES, CRITICALS, FAIR = ["aimed_blows"], ["missiles"], ["criticals"], ["fair_points"]
APART = ((-3, 0), (2, 0))


def aimed(tables, aim, *dice, a="hand_weapon", b="hand_weapon"):
    """A strikes first. B, who is asked first, strikes plain blows."""
    return locked(tables, a, b, house=AIMED).play(A_FIRST, *dice, picks=["body", aim])


def ids(bout, items):
    return [bout.world[Item][item].id for item in items]


def warrior(tables, spec, **fields):
    return Warrior(tables_of(tables, AIMED), kit_of(tables, spec), **fields)


def test_the_head_is_harder_to_hit_and_adds_to_the_injury(tables):
    bout = aimed(tables, "head", [5, 4, 5])
    assert bout.rolls == ["To hit 5+", "To wound 4+", "Injury"]
    assert not bout.stands(bout.b)


@pytest.mark.parametrize(
    ("aim", "guard"), [("head", "helmet"), ("weapon_arm", "vambraces"), ("leg", "greaves")]
)
def test_armour_guards_its_own_part_only(tables, aim, guard):
    def save(part):
        need = needs_of_attack(warrior(tables, "", aim=part), victim, "hand_weapon").save
        return need.face

    victim = warrior(tables, f"light_armour,{guard}")
    assert save(aim) == save("body") - 1
    assert save("leg" if aim != "leg" else "head") == save("body")


def test_a_disabled_weapon_arm_flings_its_weapon_and_spoils_the_rolls_to_hit(tables):
    bout = aimed(tables, "weapon_arm", [6, 1, 5, 4], MISS, b="hand_weapon,small_shield")
    (weapon,) = on_the_sand(bout.world)
    assert ids(bout, [weapon]) == ["hand_weapon"]
    assert place(bout.world, weapon).distance(Point(1, 0)) == pytest.approx(2.5, abs=0.05)
    assert bout.rolls[-1] == "To hit 5+"
    outfit = bout.figure(bout.b).outfit
    assert (outfit.right_hand, outfit.left_hand) == (None, "small_shield")
    assert outfit.disabled == ("right_arm",)
    assert why_not_taken(bout.world, bout.b, weapon) == words.NO_HAND
    assert why_not_taken(bout.world, bout.a, weapon) == ""


def test_a_glancing_blow_disables_nothing(tables):
    bout = aimed(tables, "weapon_arm", GLANCE, MISS)
    assert not warrior_of(bout.world, bout.b).kit.disabled
    assert not on_the_sand(bout.world)


def test_either_arm_loses_a_two_hander_and_a_spear_needs_both(tables):
    bout = aimed(tables, "shield_arm", HAMPER, MISS, b="two_hander")
    assert ids(bout, on_the_sand(bout.world)) == ["two_hander"]
    spearman = warrior(tables, "spear")
    assert spearman.strength("spear") == 4
    assert spearman.with_disabled("shield_arm").strength("spear") == 3


def test_a_leg_halves_m_and_ends_circling_and_dodging(tables):
    bout = aimed(tables, "leg", [6, 1, 5, 4], MISS, b="hand_weapon,dodge")
    assert bout.profile(bout.b).m == 3  # hampered to 5, and halved
    assert not can_circle(bout.world, bout.b)
    bout.play(B_FIRST, [4, 1], MISS, picks=["leg", "body"])
    assert bout.attackers == [bout.a, bout.b]
    assert bout.rolls == ["To hit 4+", "To wound 4+", "To hit 4+"], "that leg is now a plain blow"


@pytest.mark.parametrize(
    ("best", "foe", "stance", "stunned"),
    [
        ("body", "sword,buckler,greaves", None, Duration.NONE),
        ("head", "hand_weapon,vambraces", None, Duration.LINGERING),
        ("weapon_arm", "two_hander", "press", Duration.NONE),
        ("shield_arm", "hand_weapon,buckler", "press", Duration.NONE),
        ("leg", "hand_weapon,dodge,step_aside", "press", Duration.NONE),
    ],
)
def test_each_aim_is_the_best_against_somebody(tables, best, foe, stance, stunned):
    me, victim = warrior(tables, "sword", stance=stance), warrior(tables, foe, stunned=stunned)
    assert max(me.tables.aims, key=lambda aim: worth_of_aim(me, victim, aim)) == best


def test_an_aims_button_gives_its_odds(tables):
    bout = locked(tables, house=AIMED)
    text = aim_odds.of_one_blow(bout.world, bout.a, bout.b, "leg")
    assert "hits 33%, hurts 14%, disables 11%, and ends it 3%" in text


def throw(tables, gear, *dice, b="hand_weapon", house=MISSILES):
    bout = stage(tables, gear, b, at=APART, house=house).play(A_FIRST)
    (item, *_) = held_by(bout.world, bout.a)
    return bout.pick(f"shoot:{item}:{bout.b}", dice=dice), item


def test_a_spear_is_thrown_by_bs_and_anyone_may_pick_it_up(tables):
    bout, spear = throw(tables, "spear,bs=4", 3, 2, 3)
    assert bout.rolls == ["To hit 3+", "To wound 2+", "Injury"]
    assert bout.heard(Injured)[0].injury == "Hampered"
    assert f"fetch:{spear}" in bout.offered
    bout.pick("end", f"fetch:{spear}")
    assert ids(bout, held_by(bout.world, bout.b)) == ["hand_weapon", "spear"]
    assert f"shoot:{spear}:{bout.a}" in bout.offered


def test_with_footwork_a_thrower_waits_a_turn_to_fetch(tables):
    bout, spear = throw(tables, "spear", 4, 1, house=[*MISSILES, "footwork"])
    assert [option.refusal for option in bout.choice.barred if option.target == spear] == [
        JUST_THROWN
    ]


def test_as_written_nothing_is_thrown(tables):
    bout = stage(tables, "spear", "dagger", at=APART).play(A_FIRST)
    assert not [option for option in bout.offered if option.startswith("shoot")]


def test_a_net_holds_until_a_round_is_spent_on_it(tables):
    bout, net = throw(tables, "net", 4)
    bout.pick(f"attack:{bout.b}", dice=[1, 1])
    assert bout.rolls[-1] == "To hit 5+"
    bout.play(A_FIRST, MISS, MISS, picks=["fight_on"])
    assert bout.attackers == [bout.a, bout.b]
    bout.play(A_FIRST, MISS, picks=["untangle"])
    assert bout.attackers == [bout.a]
    assert bout.b not in bout.world[Netted]
    assert net in bout.world[Position]


def test_from_a_lock_only_what_lies_at_ones_feet_is_picked_up(tables):
    bout = locked(tables, "hand_weapon", "hand_weapon", house=CRITICALS)
    (weapon,) = held_by(bout.world, bout.a)
    lay_down(bout.world, weapon, Point(0, 1.2))
    bout.play(A_FIRST, MISS, MISS)
    lay_down(bout.world, weapon, Point(0, 0.9))
    bout.play(A_FIRST, MISS, MISS, picks=[f"fetch:{weapon}"])
    assert held_by(bout.world, bout.a) == [weapon]


@pytest.mark.parametrize(
    ("skill", "face", "injury"), [("", 2, "Deft strike"), (",web_of_steel", 6, "Hampered")]
)
def test_a_critical_adds_to_the_injury_and_web_of_steel_to_its_table(tables, skill, face, injury):
    bout = locked(tables, f"sword{skill}", house=CRITICALS).play(A_FIRST, [6, 6, face, 1], MISS)
    assert bout.rolls[2:4] == ["Critical hit", "Injury"]
    assert bout.heard(Injured)[0].injury == injury


def test_a_blade_disarms_and_a_club_drives_back_even_with_a_glancing_blow(tables):
    bout = locked(tables, "sword", house=CRITICALS).play(A_FIRST, [6, 6, 3, 1], MISS)
    assert ids(bout, on_the_sand(bout.world)) == ["hand_weapon"]
    assert not warrior_of(bout.world, bout.b).kit.disabled
    bout = locked(tables, house=CRITICALS).play(A_FIRST, [6, 6, 1, 1])
    assert place(bout.world, bout.b).x == pytest.approx(3, abs=0.05)


def test_the_odds_command_follows_criticals(tables):
    a, b = read_spec("spear"), read_spec("")
    odds = MODES["warhammer"].odds(tables, a, b, frozenset(CRITICALS), False)
    # A plain wound ends it 1 time in 6. A critical: +1 on 1 to 4, and +2 on 5 or 6.
    critical = Fraction(4, 6) * Fraction(2, 6) + Fraction(2, 6) * Fraction(3, 6)
    assert odds["incapacitated"] == (Fraction(3, 6) / 6 + critical / 6) / 2


def test_fair_points_price_gear_skills_stats_and_a_second_weapon(tables):
    priced = tables_of(tables, FAIR)
    fair, kit = priced.spectacle.fair_points, kit_of(tables, "sword,dagger,dodge,ws=4")
    wares = sum(fair.prices[ware] for ware in kit.ids)
    extra = fair.stats["ws"] + fair.entry_cost + fair.second_weapon
    assert building.cost(priced, kit) == wares + extra
    assert building.cost(tables_of(tables), kit) == 29
    assert fair.prices.keys() == priced.wares.keys()


def test_fair_points_charge_more_for_each_point_of_save_beyond_four(tables):
    priced = tables_of(tables, FAIR)
    fair, worn = priced.spectacle.fair_points, ["large_shield", "light_armour"]
    for ware, points_beyond in (("breastplate", 0), ("vambraces", 1), ("greaves", 2)):
        worn.append(ware)
        wares = sum(fair.prices[piece] for piece in worn)
        surcharge = building.cost(priced, kit_of(tables, ",".join(worn))) - wares
        assert surcharge == points_beyond * fair.heavy_armour.cost


@pytest.mark.parametrize(("house", "w", "face"), [(CRITICALS, 1, 3), (CRITICALS, 2, 4), ((), 1, 4)])
def test_with_criticals_a_foe_on_their_last_w_is_easier_to_finish(tables, house, w, face):
    rules = tables_of(tables, house)
    me, foe = (Warrior(rules, kit_of(tables, spec)) for spec in ("hand_weapon", f"w={w}"))
    needs = needs_of_attack(me, foe, "hand_weapon")
    assert (needs.hit.face, needs.wound.face) == (face, face)


def test_ready_made_and_stock_gladiators_are_legal_at_fair_points(tables):
    priced = tables_of(tables, FAIR)
    for name, row in priced.gladiators.items():
        kit = building.ready_made(priced, row)
        assert not building.faults(priced, kit)
        assert set(kit.ids) == {*row.takes, *priced.spectacle.fair_points.extras[name]}
    mode = MODES["warhammer"]
    assert mode.points_astray(tables, read_spec("sword,buckler,ws=4")) == float("inf")
    for seat in Draft(mode, tables, True).seats:
        assert not building.faults(priced, kit_from(priced, seat.spec))
