"""A bot's work between bouts grows no faster than the tables do. Work is calls of functions."""

import cProfile
from dataclasses import replace

import pytest

from game.board.physics import solve
from game.bots.simulation.series import Series, answers_of_bots
from game.careers.ladder.components import Character, Player
from game.careers.pits.components import Gladiator, living
from game.careers.registry import CAREERS, load_tables
from game.engine.dice import Rng
from game.engine.match import Match
from tests.modding.folders import weapons, write

COPIED = {
    "ladder": {"ott/weapons": "sword", "ott/protection": "shield"},
    "pits": {"warhammer/gear": "sword", "warhammer/skills": "dodge", "pits/lessons": "tireless"},
    "schools": {"warhammer/gear": "sword", "schools/types": "thraex"},
    "tournament": {"almurzani/traits": "cocky", "almurzani/fighters": "riik"},
}
CALLS_A_ROW = {"ladder": 500, "pits": 3000, "schools": 300, "tournament": 50}


def shopped(career, tables, bot="veteran"):
    """The world at the first bout, for seats that began with plenty to spend."""
    world = Series(career, tables, (bot, "veteran"), 1).rules(0).begin()
    for player in world[Player]:
        world.put(player, replace(world[Player][player], gold=60))
    if career == "pits":
        world.put(living(world, 0)[0], replace(world[Gladiator][living(world, 0)[0]], points=15))
    match = Match(world, solve, Rng(1))
    for _ in answers_of_bots(match):
        pass
    assert match.bout
    return match.world


@pytest.mark.parametrize("career", COPIED)
def test_each_new_row_costs_a_bot_the_same_little_work(tmp_path, career):
    def work(rows):
        for table, model in COPIED[career].items():
            text = "".join(f"{model}{n}: {{like: {model}, name: N{n}}}\n" for n in range(rows))
            write(tmp_path / str(rows), f"{table}.yaml", text)
        tables = load_tables([tmp_path / str(rows)], CAREERS[career])
        with cProfile.Profile(builtins=False) as profile:
            shopped(career, tables)
        return sum(function.callcount for function in profile.getstats())

    assert work(500) - work(1) < 500 * CALLS_A_ROW[career]


def test_the_one_deadly_weapon_among_many_is_still_found(tmp_path):
    effects = ("no_effect", "disarm", "knock_back")
    lines = [
        f"w{n}: {{like: sword, chart: {{1-2: {effects[n % 3]}, 3-4: {effects[n // 3 % 3]},"
        f" 5-6: {effects[n // 9]}}}}}"
        for n in range(27)
    ]
    lines.insert(13, "doom: {like: sword, cost: 30, chart: {1-6: impale}}")
    tables = load_tables([weapons(tmp_path, "\n".join(lines))], CAREERS["ladder"])
    assert all("doom" in about.held for about in shopped("ladder", tables)[Character].values())
