import pytest

from game.careers.registry import load_tables
from game.content.faults import BadTables
from game.engine.body import Position, place
from game.engine.questions import ANYWHERE, Illegal, Pick
from game.modes.trince import arena
from game.modes.trince.mode import MODE
from game.modes.trince.rules.floor import scenery
from game.modes.trince.rules.gear import weapons
from game.modes.trince.spectacle.scenery.table import LAYOUTS
from tests.modding.test_guide import GUIDE, follow
from tests.trince.bout import EAST, Bout, face_of, grid

BARE = "........"


def layout(*rows):
    return "drill:\n  name: Drill\n  help: For tests.\n  rows:\n" + "".join(
        f"    - {row}\n" for row in rows
    )


@pytest.fixture
def on(tables):
    def lay(layout_id, *house):
        bout = Bout(tables, house=["scenery", "footwork", *house])
        bout.put(bout.me, 4, 8)
        scenery.set_floor(bout.world, layout_id)
        return bout

    return lay


def lever_of(bout):
    return scenery.pieces_working_as(bout.world, "lever")[0].entity


def test_each_release_has_a_new_floor_that_is_due(tables):
    bout, seen = Bout(tables, house=["scenery"]), []
    for released in range(12):
        bout.set(released=released)
        for _ in range(2):
            scenery.change_floor(bout.world)
        seen.append(arena.scenery_of(bout.world).layout)
        assert tables[LAYOUTS][seen[-1]].from_release <= released + 1
    assert len(set(seen)) == len(bout.log) == 12


def test_as_written_the_floor_stays_bare(bout):
    scenery.change_floor(bout.world)
    assert (bout.events, bout.scene.fixtures, bout.scene.scenery) == ([], (), None)


@pytest.mark.parametrize("size", [7, 8, 9, 12])
def test_no_floor_buries_a_creature_or_cuts_the_arena_in_two(modded, size):
    tables = modded(floor=f"size: {size}")
    bout = Bout(tables, house=["scenery"])
    world, floor = bout.world, arena.floor(bout.world)
    for layout_id, drawing in tables[LAYOUTS].items():
        drawn = list(drawing.fitted_to(size))
        for at in drawn[:: max(1, len(drawn) // 4)]:
            world.put(bout.me, Position(at))
            scenery.set_floor(world, layout_id)
            walls = arena.obstacles(world).walking | arena.obstacles(world).dangers
            assert walls.isdisjoint([at, *floor.gateways])
            steps = arena.distances_to(world, at)
            assert all(steps[to] < size * size for to in floor.squares if to not in walls)
            assert len(scenery.pieces(world)) > len(drawn) / 2
            has = [bool(scenery.pieces_working_as(world, part)) for part in ("lever", "portcullis")]
            assert has[0] == has[1], layout_id


def test_an_item_is_pushed_aside_and_none_lands_on_a_pillar(tables):
    bout = Bout(tables, house=["scenery"])
    food = bout.lay("food", 3, 3)
    scenery.set_floor(bout.world, "four_pillars")
    assert place(bout.world, food) in grid.neighbours(grid.square(3, 3))
    bout.event("water", face_of(6, 3), face_of(7, 3))
    assert bout.loose["water"] == (7, 3)


def test_nobody_walks_or_drifts_into_a_pillar(on):
    bout = on("four_pillars")
    bout.put(bout.me, 2, 3)
    with pytest.raises(Illegal, match="Nobody can stand there"):
        bout.choice.check(Pick(ANYWHERE, grid.square(3, 3)))
    bout.dummy(8, 8)
    bout.end(EAST)
    assert bout.square() == (2, 3)


@pytest.mark.parametrize(("floor", "hidden"), [("four_pillars", True), ("the_bridge", False)])
def test_a_pillar_blocks_sight_and_a_pit_does_not(on, floor, hidden):
    bout = on(floor)
    bout.put(bout.me, 3, 4)
    bout.give("throwing_knife")
    orc = bout.dummy(3, 1)
    assert (f"use:throwing_knife:{orc}" not in bout.offered) == hidden


def test_a_slow_monster_finds_the_way_round_a_chasm(on):
    bout = on("the_bridge")
    bout.put(bout.me, 1, 4)
    zombie = bout.dummy(1, 2, move=1)
    for _ in range(3):
        bout.monsters()
    assert bout.square(zombie) == (4, 3)


def test_closing_on_a_monster_goes_round_a_chasm(on):
    bout = on("the_bridge")
    bout.put(bout.me, 1, 4)
    orc = bout.dummy(1, 1)
    bout.do(f"approach:{orc}")
    assert bout.square() == (3, 2)


@pytest.mark.parametrize(
    ("floor", "changes", "left"),
    [
        ("four_pillars", {}, 48),
        ("the_bridge", {}, 0),
        ("the_bridge", {"level": 3}, 46),
        ("the_bridge", {"habits": ("flies",)}, 50),
    ],
)
def test_a_pillar_hurts_and_a_pit_swallows_the_small_on_foot(on, floor, changes, left):
    bout = on(floor)
    bout.put(bout.me, 3, 5)
    orc = bout.dummy(3, 4, **changes)
    bout.do(f"shove:{orc}")
    assert bout.wounds(orc) == left
    assert (bout.scene.figure(orc) is None, bout.score.excited) == (not left, int(not left))


def test_a_brazier_burns(on):
    bout = on("the_forge")
    bout.put(bout.me, 4, 7)
    troll = bout.add("troll", 4, 6, fear=0)
    bout.do(f"shove:{troll}")
    assert (bout.wounds(troll), "seared" in bout.under(troll)) == (26, True)


def test_spikes_hurt_at_each_square_and_walkers_go_round(on):
    bout = on("the_gauntlet")
    bout.put(bout.me, 2, 8)
    bout.do((4, 7))
    assert bout.wounds() == 20
    bout.do((3, 7))
    orc = bout.dummy(3, 6)
    bout.do(f"shove:{orc}")
    assert (bout.wounds(), bout.wounds(orc)) == (18, 46)


def test_a_lever_drops_the_portcullis_for_free_and_then_is_wound_up(on):
    bout = on("the_toll_gate")
    bout.put(bout.me, 3, 7)
    pull, beside = f"pull:{lever_of(bout)}", bout.dummy(8, 1)
    assert "No monster" in bout.refusal(pull)
    under = bout.dummy(5, 3)
    bout.do(pull)
    assert (bout.wounds(under), bout.wounds(beside), bout.turn.attacks) == (45, 50, 0)
    assert "3 turns" in bout.refusal(pull)
    bout.set(turn=4)
    assert pull in bout.offered


def test_a_monster_shoved_into_the_lever_throws_it(on):
    bout = on("the_toll_gate")
    bout.put(bout.me, 3, 7)
    orc, under = bout.dummy(3, 6), bout.dummy(4, 3)
    bout.do(f"shove:{orc}")
    assert (bout.wounds(orc), bout.wounds(under)) == (48, 45)


@pytest.mark.parametrize(
    ("row", "line", "says"),
    [
        ("..X.....", 7, "'X' stands for no piece"),
        (".......", 7, "8 squares in each, not 7"),
        ("IIIIIIII", 8, "Square 1 of this row is cut off"),
        ("..L.....", 7, "Square 3 of this row is a lever, and there is no portcullis"),
    ],
)
def test_a_bad_layout_is_refused_at_its_line(modded, row, line, says):
    with pytest.raises(BadTables) as refused:
        modded(layouts=layout(BARE, BARE, row, *[BARE] * 5))
    assert says in str(refused.value)
    assert f"layouts.yaml:{line}" in str(refused.value)


def test_a_layout_may_be_typed_with_spaces_and_in_lower_case(modded):
    tables = modded(layouts=layout(BARE, ". . i . . . o .", *[BARE] * 6))
    fitted = tables[LAYOUTS]["drill"].fitted_to(8)
    assert fitted == {grid.square(3, 2): "I", grid.square(7, 2): "O"}


def test_the_guides_examples_are_played(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tables = load_tables(follow(GUIDE / "trince-floors.md", None), MODE)
    bout = Bout(tables, house=["scenery", "trophies"])
    scenery.set_floor(bout.world, "the_moat")
    assert len(bout.scene.fixtures) == 10
    assert weapons.weapon_of(bout.world, bout.add("troll", 1, 1)) == "tree_trunk"
