import re
from pathlib import Path

import pytest

from game.board.geometry import around, clearance, middle
from game.board.terrain import Terrain
from game.careers.registry import load_tables
from game.content.faults import BadTables
from game.engine.body import Base, missing, name_of, people, place
from game.engine.events import Fell, Rolled
from game.engine.point import Point
from game.engine.questions import ANYWHERE, END, Illegal, Pick
from game.engine.rules import Round
from game.modes.common.arenas import ARENAS
from game.modes.common.beasts.releasing import spawn_beast
from game.modes.common.beasts.state import beasts
from game.modes.common.laying import wear_away
from game.modes.common.marks import Marked, danger
from game.modes.common.slides import drive_back
from game.modes.common.spectacle.favour.tokens import tokens_of
from game.modes.common.spectacle.perils import marking, striking
from game.modes.common.spectacle.perils.events import PerilStruck
from game.modes.common.terrain import kind_of
from game.modes.falls import Cause, Causes
from game.modes.registry import MODES
from tests.ott import fights
from tests.spectacle.perils import (
    CAGE,
    CHARIOT,
    FIRE_VENT,
    LOG,
    PILLAR,
    TRAPDOOR,
    Sand,
    ground,
    put_mark,
)
from tests.warhammer import bouts

DUEL = (-0.5, 0), (0.5, 0)
FAR = -9, 0
UNHURT, DEADLY = 1, 6


def test_one_die_picks_the_peril(tables):
    picked = [Sand(tables, *DUEL).lay(face)[0].peril for face in range(1, 13)]
    assert picked == [
        *["trapdoor"] * 4,
        *["fire_vent"] * 2,
        *["chariot"] * 2,
        *["swinging_log"] * 2,
        "toppling_pillar",
        "cage",
    ]


def test_an_arena_has_its_own_weights(tables):
    assert Sand(tables, *DUEL, arena="ring_of_fire").lay(3)[0].peril == "fire_vent"


def test_without_the_house_rule_nothing_is_laid(tables):
    sand = Sand(tables, *DUEL, house=())
    assert sand.lay() == []
    assert not marking.can_place(sand.world, sand.a)


@pytest.mark.parametrize("round_", [1, 2, 3])
def test_a_mark_is_near_the_fight_and_can_be_circled_off(tables, round_):
    for face in range(1, 13):
        mark = Sand(tables, *DUEL, round_=round_).lay(face)[0].footprint
        if mark.start.distance(mark.end) < 4:
            assert 0.99 < middle(mark).distance(Point(0, 0)) < 2.51
        for foe, bearing in ((DUEL[0], 0), (DUEL[1], 180)):
            steps = [around(Point(*foe), 1, bearing + turn) for turn in (-90, 90)]
            assert max(clearance(mark, step) for step in steps) >= 0


def test_a_mark_keeps_off_terrain_and_a_lane_ends_at_it(tables):
    where = Sand(tables, *DUEL).lay(TRAPDOOR)[0].footprint
    moved = Sand(tables, *DUEL, terrain=[("pillar", where)]).lay(TRAPDOOR)[0].footprint
    assert clearance(where, moved.start) >= moved.radius
    fence = ground((5, -4), (5, 4), 0.25)
    lane = Sand(tables, *DUEL, terrain=[("low_wall", fence)]).lay(CHARIOT)[0].footprint
    left, right = sorted((lane.start.x, lane.end.x))
    assert left < -10
    assert right == pytest.approx(5 - 0.25 - 0.65)


def test_whoever_has_hung_back_longest_gets_one_underfoot(tables):
    assert Sand(tables, (5, 0), FAR, round_=2).lay() == []
    sand = Sand(tables, (5, 0), FAR, round_=4)
    sand.world.put(sand.a, marking.LastFought(1))
    assert sand.lay(TRAPDOOR)[0].footprint.start == FAR


def test_each_fight_gets_one_and_everybody_a_turn(tables):
    sand = Sand(tables, (-6, 0), (-5, 0), (5, 0), (6, 0))
    first, second = sand.lay(TRAPDOOR, FIRE_VENT)
    assert first.footprint.start.x < 0 < second.footprint.start.x
    assert (first.turns, second.turns) == (4, 5)
    assert sand.lay() == [first, second]


def test_there_are_more_as_the_fight_drags_on(tables):
    due = [marking.marks_due(Sand(tables, *DUEL, round_=n).world) for n in (8, 9, 40)]
    assert due == [1, 2, 2]


@pytest.mark.parametrize("face", [TRAPDOOR, FIRE_VENT, LOG])
def test_a_late_mark_is_laid_under_a_fighter(tables, face):
    mark = Sand(tables, *DUEL, round_=5).lay(face)[0].footprint
    assert min(clearance(mark, Point(*at)) for at in DUEL) < 0


def test_it_catches_only_those_whose_middle_is_on_it(tables):
    sand = Sand(tables, (0.9, 0), (-1.1, 0), FAR).strike("trapdoor", ground((0, 0)), DEADLY)
    assert sand.heard(PerilStruck)[0].caught == (sand.a,)
    assert [fall.by for fall in sand.heard(Fell)] == [sand.a]
    assert sand.marks == []


def test_a_kill_counts_as_a_peril(tables):
    sand, causes = Sand(tables, (0, 0), FAR).strike("trapdoor", ground((0, 0)), DEADLY), Causes()
    for event, scene in sand.beats:
        causes.hear(event, scene.names.get, lambda name: False)
    assert causes.latest == Cause("peril", "Trapdoor")


def test_a_turn_that_is_no_fighters_does_not_count(tables):
    sand = Sand(tables, *DUEL)
    sand.lay(FIRE_VENT)
    for _ in range(2):
        sand.run(striking.count_down(sand.world))
    assert sand.marks[0].turns == 2


def test_nothing_strikes_once_one_side_is_left(tables):
    sand = Sand(tables, *DUEL)
    sand.world.strip(sand.b, Base)
    assert sand.strike("trapdoor", ground(DUEL[0])).heard(PerilStruck) == []


def test_a_shove_stops_on_a_mark_and_earns_the_kill(tables):
    sand = Sand(tables, *DUEL, FAR, house=("perils", "favour"))
    put_mark(sand.world, "trapdoor", ground((2, 0)))
    sand.run(drive_back(sand.world, sand.a, sand.b, Point(*DUEL[0]), 3))
    assert place(sand.world, sand.b) == (2, 0)
    assert [threat.turns for threat in danger(sand.world, Point(2, 0))] == [1]
    sand.end_turn(DEADLY)
    assert [(fall.who, fall.by) for fall in sand.heard(Fell)] == [(sand.b, sand.a)]
    assert tokens_of(sand.world, sand.a) > tokens_of(sand.world, people(sand.world)[-1])


def test_the_chariot_scatters_everyone_before_any_roll(tables):
    sand = Sand(tables, (0, 0.2), (3, -0.2))
    sand.strike("chariot", ground((-9, 0), (9, 0), 0.65), UNHURT, UNHURT)
    first_roll = next(scene for event, scene in sand.beats if isinstance(event, Rolled))
    one, other = (figure.at for figure in first_roll.figures)
    assert one.distance(Point(0, 0.2)) == pytest.approx(2.5, abs=0.01)
    assert one.x > 0 and one.y > 2 and other.y < -2


def test_the_log_throws_along_its_lane_into_a_pit(tables):
    sand = Sand(tables, (0, 0), (5, 5), terrain=[("spike_pit", ground((-4, 0)))])
    sand.strike("swinging_log", ground((1.5, 0), (-1.5, 0), 0.65), DEADLY)
    assert [rolled.title for rolled in sand.heard(Rolled)] == ["Spike pit"]
    assert sand.a not in sand.world[Base]


@pytest.mark.parametrize(
    ("peril", "mark", "kind", "rounds"),
    [
        ("trapdoor", ground((0, 0)), "open_trapdoor", 2),
        ("fire_vent", ground((0, 0)), "burning_sand", 3),
        ("toppling_pillar", ground((-1.7, 0), (1.7, 0), 0.65), "fallen_pillar", 4),
    ],
)
def test_what_is_left_wears_away(tables, peril, mark, kind, rounds):
    sand = Sand(tables, (5, 0), FAR).strike(peril, mark)
    for _ in range(rounds):
        assert sand.terrain == [kind]
        wear_away(sand.world)
    assert sand.terrain == []


def test_a_survivor_makes_way_with_no_further_harm(tables):
    sand = Sand(tables, (0.2, 0), FAR).strike("trapdoor", ground((0, 0)), UNHURT)
    assert clearance(ground((0, 0)), place(sand.world, sand.a)) >= 0.5
    assert missing(sand.world, sand.a) == ()


@pytest.mark.parametrize("at", [(2.9, 0), (10, 0)])
def test_nothing_solid_is_left_where_it_would_close_a_gap(tables, at):
    sand = Sand(tables, (-5, 0), FAR, terrain=[("pillar", ground((0, 0)))])
    assert sand.strike("trapdoor", ground(at)).terrain == ["pillar"]


def test_a_cage_names_its_beast_and_lets_it_out(tables):
    sand = Sand(tables, (-2, 0), (2, 0))
    marked = sand.lay(CAGE)[0]
    assert sand.scene.marks[0].name == "Lion cage"
    for _ in range(3):
        sand.end_turn()
    (lion,) = beasts(sand.world)
    assert name_of(sand.world, lion) == "Lion"
    assert place(sand.world, lion).distance(marked.footprint.start) < 1


def test_no_cage_comes_while_a_beast_is_loose(tables):
    sand = Sand(tables, *DUEL)
    spawn_beast(sand.world, "boar", Point(*FAR))
    sand.lay(PILLAR)
    assert sand.heard(Rolled)[0].casts[0].dice.sides == 11


def test_a_player_places_one_at_a_candidate_or_any_open_point(tables):
    sand = Sand(tables, *DUEL)
    for pick in (Pick("place_peril:0"), Pick(ANYWHERE, Point(-4, 3))):
        sand.run(marking.place_next(sand.world, 0, sand.a), TRAPDOOR, pick=pick)
    assert [(mark.footprint.start, mark.turns) for mark in sand.marks] == [
        ((2, 0), 3),
        ((-4, 3), 3),
    ]
    assert sand.choices[0].options[0].label == f"Behind {name_of(sand.world, sand.b)}"
    for point, why in ((Point(2, 0.5), "a mark there"), (Point(30, 0), "not on the sand")):
        with pytest.raises(Illegal, match=why):
            sand.choices[1].check(Pick(ANYWHERE, point))


def test_in_ott_it_is_laid_before_a_turn_and_strikes_after_two(tables):
    fight = fights.stage(tables, "sword", "sword", at=((-2, 0), (2, 0)), house=["perils"])
    fight.pick(END, dice=[TRAPDOOR])
    (mark,) = fight.world.rules.scene(fight.world).marks
    assert (mark.turns, mark.charts[0].faces[5].value) == (2, "Impale")
    fight.pick(END)
    assert not fight.heard(PerilStruck)
    assert all(clearance(mark.footprint, fight.at(who)) > 0 for who in (fight.a, fight.b))
    fight.pick(END, dice=[LOG])
    assert len(fight.heard(PerilStruck)) == 1
    assert fight.world.fact(Round).number == 2


@pytest.mark.parametrize(("face", "melees"), [(TRAPDOOR, 1), (FIRE_VENT, 2)])
def test_in_warhammer_the_count_is_of_melees(tables, face, melees):
    bout = bouts.locked(tables, house=["perils"])
    bout.play([face], bouts.A_FIRST, bouts.MISS, bouts.MISS)
    assert len(bout.attackers) == 2
    assert [marked.turns for marked in bout.world[Marked].values()] == [1] * (melees - 1)
    assert len(bout.heard(PerilStruck)) == 2 - melees


def test_every_arena_has_danger_within_a_move_of_each_start(tables):
    for arena in tables[ARENAS]:
        for seats in (2, 3, 8):
            world = fights.rules_for(
                tables, *["sword"] * seats, arena=arena, house=["perils"]
            ).begin()
            pieces = world[Terrain].items()
            dangers = [piece.footprint for entity, piece in pieces if kind_of(world, entity).harms]
            for fighter in people(world):
                gap = min(clearance(piece, place(world, fighter)) for piece in dangers)
                assert gap <= world.rules.fight.move, arena


def modded(folder, text):
    (folder / "perils.yaml").write_text(text, encoding="utf-8")
    return load_tables([folder], MODES["ott"])


def test_the_guides_peril_plays(tmp_path):
    guide = (Path(__file__).parents[2] / "docs/modding/perils.md").read_text("utf-8")
    tables = modded(tmp_path, re.search(r"```yaml\n(.*?)```", guide, re.DOTALL)[1])
    sand = Sand(tables, *DUEL)
    assert sand.lay(13)[0].peril == "geyser"
    assert "slides 3″" in sand.scene.marks[0].help
    sand = Sand(tables, *DUEL).strike("geyser", ground((-0.5, 0.8)), UNHURT)
    assert place(sand.world, sand.a) == (-0.5, -3)


def test_a_lane_cannot_leave_round_terrain(tmp_path):
    with pytest.raises(BadTables, match="A lane leaves long terrain"):
        modded(tmp_path, "chariot: {leaves: burning_sand}")


def test_2_9_a_player_rolls_only_among_the_perils_that_have_room(tables):
    sand = Sand(tables, *DUEL)
    assert marking.can_place(sand.world, sand.a)
    put_mark(sand.world, "trapdoor", ground((0.5, 0), radius=0.7), turns=3)
    sand.run(marking.place_next(sand.world, 0, sand.a), 1, pick=Pick("place_peril:2"))
    assert sand.heard(Rolled)[0].casts[0].dice.sides == 5
    put_mark(sand.world, "trapdoor", ground((0.5, 0), radius=3), turns=3)
    assert not marking.can_place(sand.world, sand.a)
