"""A mod that knows nothing of the Great Oval's pieces for perils is not affected by them."""

import pytest

from game.careers.registry import SCHEMAS
from game.content.faults import BadTables
from game.content.loader import load
from game.modes.common.arenas import ARENAS, MOST_PIECES
from game.modes.scenarios.table import SCENARIOS
from tests.modding.folders import write

PILLARS = ("far_left", "far_right", "near_left", "near_right")


def oval(folder, pieces, fields=""):
    text = f"great_oval: {{{fields} terrain: {{{', '.join(pieces)}}}}}"
    tables = load(SCHEMAS, [write(folder, "arenas/mine.yaml", text)], only=())
    return tables[ARENAS]["great_oval"].under(()).terrain


def posts(count):
    return [f"post_{n}: {{kind: pillar, at: [{n / 10}, 0], radius: 0.1}}" for n in range(count)]


def test_its_own_pits_and_fires_are_there_as_written(tmp_path):
    names = {"far_pit", "near_pit", "left_fire", "right_fire"}
    pieces = [f"{name}: {{kind: spike_pit, at: [0, 0], radius: 1}}" for name in names]
    assert oval(tmp_path, pieces).keys() == {*PILLARS, *names}


def test_it_may_fill_the_arena_to_the_limit_and_no_further(tmp_path):
    assert len(oval(tmp_path, posts(MOST_PIECES - len(PILLARS)))) == MOST_PIECES
    with pytest.raises(BadTables, match="these are 41 pieces"):
        oval(tmp_path, posts(MOST_PIECES - len(PILLARS) + 1))


def test_it_may_leave_little_sand(tmp_path):
    pieces = [f"{name}: {{remove: true}}" for name in PILLARS]
    pieces.append("rock: {kind: pillar, at: [0, 0], radius: 1.5}")
    assert list(oval(tmp_path, pieces, "width: 12, depth: 10,")) == ["rock"]


def test_a_scenario_may_start_where_a_fire_would_be(tmp_path):
    text = "duel: {name: D, mode: ott, %s sides: [{fighters: [{at: [-4.5, 2]}]}, {fighters: [{}]}]}"
    assert (
        "duel"
        in load(SCHEMAS, [write(tmp_path, "scenarios/a.yaml", text % "")], only=())[SCENARIOS]
    )
    with pytest.raises(BadTables, match="would stand in"):
        load(SCHEMAS, [write(tmp_path, "scenarios/a.yaml", text % "house: [spectacle],")], only=())
