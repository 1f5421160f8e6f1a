"""Section 10 of the rulebook, played with the example mods and a few weapons more."""

from dataclasses import make_dataclass
from fractions import Fraction
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.bots.champion.search import champion
from game.bots.ott.outlasting import strength_of
from game.bots.ott.veteran import veteran
from game.bots.ott.worth import burden
from game.careers.ladder.rules import shop
from game.careers.registry import load_tables
from game.engine.body import Base
from game.engine.dice import Rng
from game.engine.questions import END, Pick
from game.engine.setup import BadSetup, read_spec
from game.modes.common.beasts.state import beasts
from game.modes.common.contact import gap
from game.modes.common.steps import effects
from game.modes.common.steps.components import gained
from game.modes.ott.fighters import Kit
from game.modes.ott.odds import duel_rules
from game.modes.registry import MODES
from game.rulebook.charts.ott import charts
from game.ui.modes.ott.setup import hands_shown, held_after
from tests.ott.fights import ARM, BLANK, LOSE, TIE, WIN, apart, duel, rules_for, stage

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
WEAPONS = """
maul: {like: trident, name: Maul, hands: 2, brawl: 1, throw_range: 0}
needle: {name: Needle, cost: 1, chart: {1-6: {says: Stung, steps: [{do: start, effect: doom, turns: 1}]}}}
feather: {name: Feather, cost: 1, chart: {1-6: {says: Tickled, steps: [{do: start, effect: ward}]}}}
"""  # noqa: E501
EFFECTS = """
doom: {name: Doom, help: Death., when: {runs_out: [{do: impale}]}}
ward: {name: Ward, help: Safe., save: 2, move: 1, chart_bonus: 1}
stun: {name: Stun, help: Dazed., prevents: [turn]}
"""


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mod")
    (folder / "ott").mkdir()
    (folder / "ott" / "weapons.yaml").write_text(WEAPONS)
    (folder / "ott" / "effects.yaml").write_text(EFFECTS)
    names = ("retiarius", "viper_whip", "flaming_sword", "lion_loose")
    return load_tables([*(EXAMPLES / name for name in names), folder])


def odds(tables, a, b):
    return MODES["ott"].odds(tables, read_spec(a), read_spec(b), frozenset(), False)


def giving(effect, seat):
    return lambda world: effects.start(world, list(world[Base])[seat], effect, 2)


def veterans_pick(fight):
    return veteran(fight.match.view(), Rng.of("test")).id


def test_reach_strikes_from_afar_and_cannot_lose(modded):
    fight = apart(modded, "viper_whip").brawl(LOSE)
    assert gap(fight.world, fight.a, fight.b) == pytest.approx(2, abs=0.02)
    assert (fight.foes(fight.a), fight.lost(fight.a), fight.inches) == ((), (), 0)


def test_odds_follow_reach_brawl_and_ignores(modded):
    whip = odds(modded, "viper_whip", "sword,shield")
    assert (whip["b_wins"], whip["a_disarms"]) == (0, Fraction(5, 18) / 3)
    assert odds(modded, "viper_whip", "viper_whip")["b_wins"] == Fraction(5, 18)
    assert odds(modded, "sword", "viper_whip")["a_wins"] == Fraction(5, 18)
    assert odds(modded, "viper_whip", "sword,armour")["a_disarms"] == Fraction(5, 18) / 9
    assert odds(modded, "maul", "sword")["a_wins"] == Fraction(15, 36)


def test_a_pillar_blocks_reach(modded):
    fight = apart(modded, "viper_whip", inches=2.8, terrain=[("pillar", 0.4, (1.4, 0))])
    assert fight.brawl(TIE).foes(fight.a) == (fight.b,)


def test_a_line_of_two_parts_does_both(modded):
    fight = apart(modded, "viper_whip").brawl(WIN, 3)
    assert (fight.holds(fight.b), fight.at(fight.b).x) == ((), pytest.approx(9, abs=0.05))


def test_venom_takes_a_leg_after_two_turns_and_then_the_lion_comes(modded):
    fight = apart(modded, "viper_whip", "sword,shield").brawl(WIN, 5)
    fight.pick(END, END, END, END, END)
    assert (list(gained(fight.world, fight.b)), fight.lost(fight.b)) == (["venom"], ())
    assert not beasts(fight.world)
    fight.pick(END, dice=[2])
    assert (gained(fight.world, fight.b), fight.lost(fight.b)) == ({}, ("left_leg",))
    assert len(beasts(fight.world)) == 1


@pytest.mark.parametrize(("struggle", "inches"), [(4, 0), (5, 7)])
def test_a_net_holds_its_victim_until_they_slip_out(modded, struggle, inches):
    fight = apart(modded, "net,trident", "sword,armour").throw("net", WIN, 3)
    assert fight.pick(END, dice=[struggle]).inches == inches


def test_fire_is_lit_by_a_hit_and_spreads_on_contact(modded):
    fight = stage(modded, "flaming_sword", "sword", "sword", at=((0, 0), (1, 0), (4, 0)))
    fight.brawl(WIN, BLANK).pick(END, dice=[4])
    assert (list(gained(fight.world, fight.b)), fight.holds(fight.b)) == (["ablaze"], ())
    fight.brawl(TIE, foe=fight.a).pick(END).brawl(TIE)
    assert list(gained(fight.world, fight.c)) == ["ablaze"]


def test_an_effect_may_save_or_cost_the_turn(modded):
    warded = duel(modded, prepare=giving("ward", 1)).brawl(WIN, ARM, 2)
    assert warded.lost(warded.b) == ()
    stunned = duel(modded, prepare=giving("stun", 1)).brawl(LOSE).pick(END)
    assert (stunned.lost(stunned.a), stunned.choice.who) == ((), stunned.c)


def test_two_hands_are_enforced(modded):
    for spec in ("maul,shield", "maul,arms=1"):
        with pytest.raises(BadSetup, match="hands"):
            rules_for(modded, spec, "sword")
    fight = apart(modded, "sword,shield", litter=[("maul", (0, 2))])
    fight.pick(f"fetch:{fight.item('maul')}", f"swap:{fight.item('sword', fight.a)}")
    assert (fight.holds(fight.a), fight.litter) == (("maul",), ["shield", "sword"])
    assert fight.why_not("throw") == "The maul cannot be thrown."
    fight = duel(modded, b="maul")
    assert fight.brawl(WIN, ARM, then=[fight.cut("left_arm")]).holds(fight.b) == ()


def test_the_ladders_shop_gives_up_all_for_a_weapon_of_two_hands(modded):
    rules = SimpleNamespace(ott=duel_rules(modded, frozenset()), with_two_weapons=True)
    character = make_dataclass("Character", ["held"])(("sword", "shield"))
    bought = shop.equipped(rules, character, "maul", "sword")
    assert (bought.held, shop.must_give_up(rules, bought, "shield")) == (("maul",), ("maul",))


@pytest.mark.parametrize(
    ("held", "picked", "after"),
    [
        (("sword", "shield"), ("sword", "maul"), ("maul",)),
        (("maul",), ("maul", "maul"), ("maul",)),
        (("maul",), ("maul", "shield"), ("shield",)),
        (("maul",), (None, "maul"), ()),
        (("sword",), ("sword", "sword"), ("sword", "sword")),
    ],
)
def test_the_set_up_screen_counts_hands(modded, held, picked, after):
    rules = duel_rules(modded, frozenset())
    assert held_after(rules, hands_shown(rules, held), picked) == after


def test_the_champion_takes_the_weapon_whose_effect_is_deadly(modded):
    litter = [("feather", (0, 1)), ("needle", (0, 3))]
    fight = stage(modded, "hammer", "sword", at=((0, 0), (6, 0)), litter=litter)
    assert champion(fight.match.view(), Rng.of("test")).id == f"fetch:{fight.item('needle')}"


def test_the_rulebook_tells_of_them(modded):
    told = {name: text for name, _, text in charts(modded)["additions"].rows}
    assert "Strikes from 2" in told["Viper whip"]
    assert "loses a leg" in told["Venom"]
    assert "lion" in told["The lion"]


def test_bots_price_an_effect_by_what_it_does(modded):
    doom, venom, ward = (burden(modded, ((effect, 2),)) for effect in ("doom", "venom", "ward"))
    assert doom > venom > 0.45
    assert ward < 0
    rules = duel_rules(modded, frozenset())
    needle, sword, feather = (
        strength_of(rules, Kit("average", (weapon,))) for weapon in ("needle", "sword", "feather")
    )
    assert needle > sword > feather


def test_the_veteran_takes_the_better_weapon_and_keeps_its_distance(modded):
    fight = apart(modded, "sword,shield", litter=[("feather", (0, 1)), ("needle", (0, 3))])
    assert veterans_pick(fight) == f"fetch:{fight.item('needle')}"
    fight = apart(modded, "viper_whip")
    assert fight.choice.option(Pick(f"close:{fight.b}"))
    assert veterans_pick(fight) == f"attack:{fight.b}"
