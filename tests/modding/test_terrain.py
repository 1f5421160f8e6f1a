"""A mod's own terrain and starts, and the example of the tar pits."""

from dataclasses import replace

import pytest

from game.board.geometry import clearance, disc, length
from game.board.terrain import Terrain
from game.bots.simulation.series import Series
from game.careers.registry import SCHEMAS
from game.content.faults import BadTables
from game.content.loader import load
from game.engine.body import Base, place, standing
from game.engine.events import Rolled, Walked
from game.engine.point import Point
from game.engine.questions import END, Illegal
from game.modes.common import laying
from game.modes.common.arenas import ARENAS
from game.modes.common.events import TerrainActs
from game.modes.common.slides import why_blocked
from game.modes.registry import MODES
from game.modes.warhammer.events import AttackBegan
from tests.modding.folders import EXAMPLES, write
from tests.ott.fights import WIN, apart, duel, rules_for
from tests.warhammer import bouts

KINDS = """
embers:
  name: Embers
  when:
    enters: [{do: harm, chart: {1-5: no_effect, 6: lose_head}, strength: 3}]
    turn_start: [{do: harm, chart: {1-6: no_effect}, strength: 1}]
thorns:
  name: Thorns
  blocks: [walks, slides]
  when: {shoved_in: [{do: harm, chart: {1-6: lose_head}, strength: 3}]}
smoke: {name: Smoke, blocks: [throws]}
ditch: {name: Ditch, blocks: [walks]}
trapdoor: {like: spike_pit, name: Trapdoor}
plate: {name: Plate, when: {enters: [{do: lay, terrain: trapdoor, at: target, turns: 2}]}}
geyser: {name: Geyser, when: {turn_start: [{do: lay, terrain: low_wall, length: 6, turns: D3}]}}
"""
YARD = """
yard:
  name: Yard
  width: 24
  depth: 17
  starts: [[-9, 0]]
  terrain:
    coals: {kind: embers, at: [0, 4], radius: 1}
    plate: {kind: plate, at: [0, -4], radius: 1}
    post: {kind: pillar, at: [6, 3], radius: 0.5, only_with: wall_slam}
riot:
  name: Riot
  width: 14
  depth: 12
  terrain:
    geyser: {kind: geyser, at: [0, 0], radius: 4}
    coals: {kind: embers, at: [0, 1], radius: 1}
    plate: {kind: plate, at: [-2, -1], radius: 1}
    smoke: {kind: smoke, at: [2, 0], radius: 2}
    ditch: {kind: ditch, at: [0, -3], radius: 1}
"""


def with_mods(*mods, warns=False):
    only = [table.name for mode in ("ott", "warhammer") for table in MODES[mode].tables]
    return load(SCHEMAS, mods, only=only, warns=warns)


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    mod = write(tmp_path_factory.mktemp("yard"), "terrain.yaml", KINDS)
    return with_mods(EXAMPLES / "tar_pits", write(mod, "arenas/yard.yaml", YARD))


def starts(rules):
    world = rules.begin()
    return [place(world, fighter) for fighter in standing(world)]


def help_of(script, name):
    fixtures = script.world.rules.scene(script.world).fixtures
    return next(fixture.help for fixture in fixtures if fixture.name == name)


def test_each_inch_in_the_tar_takes_three_of_the_move(modded):
    fight = apart(modded, inches=9, terrain=[("tar_pit", 2, (3, 0))])
    whole = fight.inches
    assert fight.go_to(Point(2, 0)).inches == pytest.approx(whole - 4)
    assert "takes 3″ of a move" in help_of(fight, "Tar pit")
    with pytest.raises(Illegal, match="away"):
        fight.go_to(Point(3.5, 0))


def test_a_warhammer_fighter_closes_on_the_foe_round_the_tar(modded):
    bout = bouts.stage(modded, *["hand_weapon"] * 2, arena="tar_pits", at=((-5, 0), (8, 0)))
    bout.play(bouts.A_FIRST, picks=[f"approach:{bout.b}"])
    (walked,) = bout.heard(Walked)
    assert length(walked.path) == pytest.approx(bout.profile(bout.a).m, abs=0.01)
    assert abs(walked.path[-1].y) > 2


def test_each_kind_blocks_only_what_it_lists(modded):
    smoke = apart(modded, terrain=[("smoke", 1, (3, 0))])
    assert why_blocked(smoke.world, smoke.a, smoke.b) == "A smoke blocks the line."
    assert smoke.go_to(Point(3, 0)).at(smoke.a) == (3, 0)
    ditch = duel(modded, terrain=[("ditch", 1, (3, 0))])
    with pytest.raises(Illegal, match="ditch is in the way"):
        ditch.go_to(Point(3, 0))
    ditch.brawl(WIN, mine="push")
    assert ditch.at(ditch.b).x == pytest.approx(1 + ditch.world.rules.fight.push, abs=0.01)


def test_a_walk_goes_round_embers_and_one_that_enters_them_is_harmed(modded):
    fight = apart(modded, inches=9, terrain=[("embers", 1, (2, 0))])
    assert not fight.go_to(Point(4, 0)).heard(TerrainActs)
    assert "On entering" in help_of(fight, "Embers")
    assert not fight.go_to(Point(2.8, 0), dice=[6]).alive(fight.a)


def test_a_turn_that_starts_in_embers_is_harmed(modded):
    fight = apart(modded, terrain=[("embers", 1, (6, 0))]).pick(END, dice=[1])
    assert [event.title for event in fight.heard(Rolled)] == ["Embers"]


@pytest.mark.parametrize("kind", ["thorns", "embers"])
def test_the_shover_has_the_credit_for_what_terrain_does(modded, kind):
    fight = duel(modded, terrain=[(kind, 0.6, (2.4, 0))]).brawl(WIN, 6, mine="push")
    assert not fight.alive(fight.b)
    assert fight.tally(fight.a).kills == 1


def test_a_trapdoor_opens_under_a_warhammer_fighter_and_closes_when_its_time_is_up(modded):
    bout = bouts.stage(modded, "hand_weapon", "hand_weapon", arena="yard", at=((-2, -4), (9, 0)))
    bout.play(bouts.A_FIRST).go_to(Point(0, -4), dice=bouts.MISS)
    (blow,) = bout.heard(AttackBegan)
    hole = bout.world[Terrain][blow.who]
    assert hole.kind == "trapdoor"
    assert clearance(hole.footprint, place(bout.world, bout.a)) > 0.5
    bout.pick(END, END)
    assert "It goes after this round." in help_of(bout, "Trapdoor")
    bout.play(bouts.A_FIRST, picks=[END, END])
    assert blow.who not in bout.world[Terrain]


def test_what_is_laid_parts_a_brawl_and_moves_an_item_off_it(modded):
    fight = duel(modded, locks=[(0, 1)], litter=[("axe", (0.5, 0.2))])
    world, hole = fight.world, disc(Point(0.5, 0), 1)
    assert [hit.entity for hit in laying.lay(world, "trapdoor", hole)] == [fight.a, fight.b]
    assert all(clearance(hole, fight.at(who)) > world[Base][who].radius for who in world[Base])
    assert clearance(hole, fight.at(fight.item("axe"))) > 0
    assert not fight.foes(fight.a)


@pytest.mark.parametrize("mode", ["ott", "warhammer"])
@pytest.mark.parametrize("arena", ["tar_pits", "riot"])
def test_bots_fight_to_the_end_among_it_all(modded, mode, arena):
    assert Series(mode, modded, ("veteran", "random", "brute"), 0, (), arena).play(0).finished


def test_a_piece_for_a_house_rule_is_there_only_under_it(modded):
    def kinds(*house):
        world = rules_for(modded, "sword", "sword", arena="yard", house=house).begin()
        return {piece.kind for piece in world[Terrain].values()}

    assert kinds("wall_slam") - kinds() == {"pillar"}


def test_a_seats_own_place_goes_first_and_one_with_no_start_comes_in_far_off(modded):
    rules = rules_for(modded, "sword", "sword", arena="yard")
    first, second = starts(rules)
    assert first == (-9, 0)
    assert second.x > 5
    seats = replace(rules.setup.seats[0], at=Point(1, 1)), rules.setup.seats[1]
    assert starts(MODES["ott"].rules(modded, replace(rules.setup, seats=seats)))[0] == (1, 1)


def test_allies_come_in_by_neighbouring_gates(tables):
    a, b, c, d = starts(rules_for(tables, *["sword"] * 4))
    assert starts(rules_for(tables, *["sword"] * 4, sides=(0, 1, 0, 1))) == [a, c, b, d]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ("starts: [[13, 0]]", "outside the wall"),
        ("starts: [[11.8, 0]]", "in the wall"),
        ("starts: [[5.6, 2]]", "stand in 'near_right'"),
        ("starts: [[0, 0], [0.5, 0]]", "on top of start 1"),
        ("terrain: {far_left: {kind: pilar}}", "'pillar'"),
        ("terrain: {far_left: {only_with: wall_slim}}", "'wall_slam'"),
    ],
)
def test_a_bad_arena_is_refused_with_its_place_and_cause(tmp_path, fields, words):
    mod = write(tmp_path, "arenas/bad.yaml", f"great_oval:\n  {fields}\n")
    with pytest.raises(BadTables, match=rf"bad.yaml:2:.*{words}"):
        load(SCHEMAS, [mod], only=[ARENAS.name])
