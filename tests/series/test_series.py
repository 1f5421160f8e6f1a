"""The clauses of a series, and its bots. No fight is played."""

import pytest

from game.bots.registry import bots_for
from game.careers.registry import CAREERS, load_tables
from game.careers.series.components import Contender
from game.careers.series.events import OneWinShort
from game.careers.stories import story_of
from game.engine.dice import Rng
from game.engine.setup import BadSetup
from game.modes.common.arenas import ARENAS
from tests.modding.folders import weapons, write
from tests.series.playing import Evening

RACK = "sword", "axe", "armour", "brutal", "agile"


def kits(evening):
    return [seat.spec.ids for seat in evening.match.bout.setup.seats]


def test_1_2_gear_lasts_for_one_fight_and_is_told_in_the_story(tables):
    evening = Evening(tables, RACK, players=2).take("armour", "axe", "sword", "agile")
    assert kits(evening) == [("armour", "sword"), ("axe", "agile")]
    evening.fights(0, kills=(1, 0))
    assert [about.drafted for about in evening.world[Contender].values()] == [(), ()]
    (entry,) = story_of(evening.world, next(iter(evening.world[Contender])))
    assert entry.words == "Won in The Great Oval (Armour, Sword). Felled 1."


def test_1_3_the_arenas_come_in_turn_from_the_chosen_one(tables):
    arenas, seen = list(tables[ARENAS]), []
    evening = Evening(tables, players=2, arena=arenas[2])
    for _ in range(len(arenas) + 1):
        evening.draft()
        seen.append(evening.match.bout.setup.arena)
        evening.fights(None)
    assert seen == arenas[2:] + arenas[:3]


@pytest.mark.parametrize(
    ("game", "players", "picks"),
    [
        ("ott_series", 2, 2),
        ("ott_series", 8, 2),
        ("warhammer_series", 5, 3),
        ("warhammer_series", 6, 2),
    ],
)
def test_2_1_and_2_3_a_weapon_each_and_one_thing_left_over(tables, game, players, picks):
    evening = Evening(tables, game=game, players=players)
    armoury = evening.world.rules.armoury
    arms = list(filter(armoury.is_weapon, evening.rack))
    assert (len(arms), len(set(arms))) == (players, min(players, len(armoury.weapons)))
    order = evening.draft()
    assert order == order[:players] * picks
    assert (sorted(order[:players]), len(evening.rack)) == (list(range(players)), 1)


def test_2_1_a_mods_weapon_comes_and_what_is_left_out_does_not(tmp_path):
    mod = weapons(tmp_path, "pike: {like: spear, name: Pike}")
    write(mod, "series/ott_rack.yaml", "left_out: [sword, armour]")
    rack = Evening(load_tables([mod], CAREERS["ott_series"]), players=8).rack
    assert "pike" in rack
    assert not {"sword", "armour"} & set(rack)


def test_2_1_a_rack_with_no_weapon_is_refused(tmp_path):
    write(tmp_path, "series/ott_rack.yaml", "left_out: [sword, axe, hammer, spear, trident, flail]")
    with pytest.raises(BadSetup, match="needs a weapon"):
        Evening(load_tables([tmp_path], CAREERS["ott_series"]))


def test_2_2_fewest_wins_pick_first_then_fewest_felled_then_by_lot(tables):
    assert Evening(tables).fights(0, kills=(0, 2, 0, 1)).draft()[:4] == [2, 3, 1, 0]
    assert {Evening(tables, seed=seed).choice.seat for seed in range(20)} == {0, 1, 2, 3}


def test_2_4_what_cannot_be_carried_is_lost_to_everyone(tables):
    evening = Evening(tables, RACK, players=2).take("brutal", "axe", "agile")
    assert "agile" not in evening.rack
    assert kits(evening.take("sword")) == [("brutal",), ("axe", "sword")]


def test_2_5_taking_a_second_weapon_leaves_a_rival_bare_handed(tables):
    evening = Evening(tables, RACK, players=2).take("sword", "armour", "axe", "agile")
    assert kits(evening) == [("sword", "axe"), ("armour", "agile")]


def test_3_1_the_first_to_the_number_takes_it_and_a_draw_scores_nothing(tables):
    evening = Evening(tables, wins=2).fights(1, None, 2)
    assert (evening.match.result, len(evening.heard(OneWinShort))) == (None, 2)
    result = evening.fights(1).match.result
    assert (result.winners, result.reason) == ((1,), "2 wins in 4 fights.")


def test_3_2_after_the_last_fight_the_most_wins_take_it(tables):
    evening = Evening(tables).fights(0, 1, 2, 3, 2, None)
    assert not evening.match.result
    assert evening.fights(None).match.result.winners == (2,)


@pytest.mark.parametrize(("winner", "winners"), [(3, (3,)), (None, (1, 3))])
def test_3_3_level_leaders_fight_one_decider(tables, winner, winners):
    evening = Evening(tables).fights(0, 1, 3, 3, 1, None, None, kills=(0, 1))
    assert sorted(evening.draft()) == [1, 1, 3, 3]
    assert evening.match.bout.title == "The decider"
    assert evening.fights(winner).match.result.winners == winners
    placings = evening.world.rules.placings(evening.world)
    best = max(placing.rank for placing in placings)
    assert tuple(placing.seat for placing in placings if placing.rank == best) == winners


def picked_by(bot, evening):
    pick = bots_for("ott_series")[bot](evening.match.view(), Rng(1))
    return evening.choice.option(pick).label


def test_the_veteran_takes_armour_first_only_if_a_weapon_is_sure_to_be_left(tables):
    assert picked_by("veteran", Evening(tables, RACK, players=2)) == "Armour"
    assert picked_by("veteran", Evening(tables, RACK, players=2).take("axe")) == "Sword"


def test_the_champion_takes_the_weapon_that_a_rival_needs(tables):
    rack = "sword", "hammer", "shield", "brutal", "agile"
    evening = Evening(tables, rack, players=2).take("sword", "shield")
    assert picked_by("champion", evening) == "Hammer"
