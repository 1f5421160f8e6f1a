"""Releases that name their monsters, and a floor that is a table: the example mod has both."""

from dataclasses import replace
from pathlib import Path

import pytest

from game.bots.simulation.series import answers_of_bots
from game.careers.registry import load_tables
from game.content.faults import BadTables
from game.engine.rules import Result
from game.engine.setup import BadSetup, Setup, Spec
from game.modes.starting import fill_seats, start
from game.modes.trince.arena import floor, hazards
from game.modes.trince.components import Belongings, Run, Waves
from game.modes.trince.grid import grid_of
from game.modes.trince.mode import MODE
from game.modes.trince.rules.floor import hazards as hazard_rules
from game.modes.trince.rules.rivals import releases
from tests.trince.bout import Bout

BULL_KING = Path(__file__).parents[2] / "docs" / "examples" / "bull_king"


@pytest.fixture(scope="module")
def bull_king():
    return load_tables([BULL_KING], MODE)


def test_the_boss_comes_in_the_fifth_release_with_no_roll_for_his_kind(bull_king):
    bout = Bout(bull_king)
    bout.world.put(0, Waves((("goblin",),) * 4))
    bout.set(released=4, cleared=4)
    assert bout.scene.next_release.value == "Asterion the Bull King, level 1"
    bout.run(releases.release_wave(bout.world), 1, 1, 3)  # the other's kind, and the two gates
    assert bout.world.fact(Waves).monsters[4] == ("asterion", "goblin")
    (boss,) = map(bout.scene.figure, bout.scene.bosses)
    assert (boss.name, boss.wounds) == ("Asterion the Bull King", (20, 20))
    assert boss.outfit.physique == "towering"


def test_a_boss_is_never_picked_by_level_nor_copied_by_an_event(bull_king):
    bout = Bout(bull_king)
    assert "asterion" not in releases.monsters_of_level(bout.world.rules, 3)
    bout.run(releases.release_extra(bout.world, "asterion"), 1)
    assert bout.world[Run][bout.arena].last_monster is None


def test_the_floor_has_the_tables_size_and_its_fires_never_go_out(bull_king):
    bout = Bout(bull_king)
    bout.set(turn=50)
    hazard_rules.remove_expired(bout.world)
    assert (bout.scene.ground.squares, len(floor(bout.world).squares)) == (9, 81)
    assert [len(laid.squares) for laid in hazards(bout.world).values()] == [4, 4]


@pytest.mark.parametrize("side", [7, 8, 9, 12])
def test_sight_is_blocked_alike_on_a_floor_of_any_size(side):
    grid = grid_of(side)
    assert grid.between(grid.square(1, 1), grid.square(3, 3)) == (grid.square(2, 2),)
    assert grid.between(grid.square(1, 1), grid.square(3, 2)) == ()
    assert [grid.square_at(square) for square in grid.squares] == list(grid.squares)


def test_a_scenario_has_its_own_releases_and_ends_with_the_last(bull_king):
    seats = fill_seats(["veteran"], [Spec((), {"s": 50, "ws": 10, "w": 500})])
    setup = Setup("trince", seats, 0, scenario="duel", releases=(("asterion",), (1,)))
    match = start(MODE.rules(bull_king, setup))
    list(answers_of_bots(match))
    world = match.world
    assert world.fact(Result).winners == (0,)
    assert [len(wave) for wave in world.fact(Waves).monsters] == [1, 1]
    assert world.fact(Waves).monsters[0] == ("asterion",)
    assert [own.offered for own in world[Belongings].values()] == [None]
    with pytest.raises(BadSetup, match="asterion"):
        MODE.rules(bull_king, replace(setup, releases=(("asteron",),)))


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("arena", "releases: [[gobiln]]", "arena.yaml:1:13: .*Did you mean 'goblin'"),
        ("arena", "releases: [[0]]", "arena.yaml:1:13: .*1 or more"),
        ("floor", "hazards: [{hazard: fire, at: [9, 1]}]", "floor.yaml:1:.*off the floor"),
        ("floor", "hazards: [{hazard: fire, at: [5, 5]}]", "floor.yaml:1:.*the warrior starts"),
    ],
)
def test_a_bad_release_or_floor_is_refused_with_its_place(modded, name, text, why):
    with pytest.raises(BadTables, match=why):
        modded(**{name: text})
