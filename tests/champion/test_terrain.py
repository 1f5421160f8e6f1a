"""Bots open the way to each other, and weigh a mod's terrain by what it does."""

import pytest

from game.board.terrain import Lever
from game.bots.registry import bots_for
from game.bots.simulation.series import Series, answers_of_bots
from game.careers.registry import load_tables
from game.engine.body import Position, standing
from game.engine.dice import Rng
from game.engine.events import LeverPulled, Struck
from game.engine.point import Point
from game.engine.questions import Pick
from game.modes.registry import MODES
from game.modes.starting import start
from tests.ott import fights
from tests.warhammer import bouts

ARENAS = """
divided:
  name: Divided
  width: 24
  depth: 16
  terrain:
    bars: {kind: portcullis, at: [0, -7.6], to: [0, 7.6], radius: 0.2}
    lever: {kind: lever, at: [-5, 4], radius: 0.3, works: [bars]}
two_locks:
  name: Two locks
  width: 24
  depth: 16
  terrain:
    west: {kind: portcullis, at: [-2, -7.5], to: [-2, 7.5], radius: 0.2}
    east: {kind: portcullis, at: [2, -7.5], to: [2, 7.5], radius: 0.2}
    outer: {kind: lever, at: [-6, 4], radius: 0.3, works: [west]}
    inner: {kind: lever, at: [0, -4], radius: 0.3, works: [east]}
trap:
  name: Trap
  width: 24
  depth: 16
  terrain:
    bars: {kind: portcullis, at: [0, -2], to: [0, 2], radius: 0.2, raised: true}
    lever: {kind: lever, at: [-5, 1], radius: 0.3, works: [bars]}
"""


def modded(folder, **files):
    for name, text in {"arenas_mine": ARENAS, **files}.items():
        path = folder / f"{name.replace('_', '/')}.yaml"
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return load_tables([folder])


@pytest.fixture(scope="module")
def gated(tmp_path_factory):
    return modded(tmp_path_factory.mktemp("gated"))


@pytest.mark.parametrize("bot", ["brute", "veteran", "champion"])
@pytest.mark.parametrize("mode", ["ott", "warhammer"])
@pytest.mark.parametrize(("arena", "pulls"), [("divided", 1), ("two_locks", 2)])
def test_bots_pull_levers_until_they_can_come_to_blows(gated, mode, bot, arena, pulls):
    events, setup = (
        [],
        Series(mode, gated, (bot, "veteran" if bot == "champion" else bot), 1, (), arena).setup(0),
    )
    rules = MODES[mode].rules(gated, setup)
    match = start(rules, lambda event, world: events.append(type(event)))
    for _ in answers_of_bots(match):
        if Struck in events:
            break
    assert events[: events.index(Struck)].count(LeverPulled) == pulls


def its_pick(script):
    mode = script.world.rules.setup.mode
    return bots_for(mode)["veteran"](script.match.view(), Rng(0)).id


def test_the_veteran_heads_for_no_enemy_or_weapon_that_is_walled_off(tables):
    wall = [("low_wall", 0.2, (0, -9), (0, 9))]
    at = ((-1, 6), (2, 6), (-8, -4))
    fight = fights.stage(
        tables, "average", "sword", "sword", at=at, terrain=wall, litter=[("axe", (2, 4))]
    )
    assert its_pick(fight) == f"approach:{fight.c}"


def under_the_bars(tables):
    fight = fights.stage(tables, "sword", "sword", at=((-5, -1), (0, 0)), arena="trap")
    return fight, f"pull:{next(iter(fight.world[Lever]))}"


def test_it_drops_a_portcullis_only_if_its_chart_does_harm(gated, tmp_path):
    fight, pull = under_the_bars(gated)
    assert its_pick(fight) == pull
    fight, pull = under_the_bars(modded(tmp_path, ott_hazards="portcullis: {1-6: no_effect}"))
    assert its_pick(fight) == f"attack:{fight.b}"


def test_a_lever_shows_the_odds_of_what_it_would_drop(gated):
    fight, _ = under_the_bars(gated)
    bout = bouts.stage(gated, "sword", "sword", at=((-5, -1), (0, 0)), arena="trap")
    bout.play(bouts.A_FIRST)
    for script in (fight, bout):
        world = script.world.copy()
        pick = Pick(f"pull:{next(iter(world[Lever]))}")
        hurt, *_, unhurt = world.rules.forecast(world, script.choice, pick, {}).chances
        assert 0 < hurt.share == pytest.approx(1 - unhurt.share)
        world.put(standing(world)[1], Position(Point(5, 0)))
        assert world.rules.forecast(world, script.choice, pick, {}) is None
