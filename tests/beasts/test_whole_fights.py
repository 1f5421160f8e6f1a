"""Beasts through whole fights: the question asked, the result, saves, replays and the guide."""

import pytest

from game.bots.simulation.series import answers_of_bots
from game.careers.registry import load_tables
from game.engine.body import Fighter
from game.engine.dice import Rng
from game.engine.events import Fell, FightEnded
from game.engine.point import Point
from game.engine.recording import Recording
from game.engine.setup import BeastStart
from game.modes.common.beasts.events import BeastReleased
from game.modes.common.beasts.state import is_beast
from game.modes.registry import MODES
from game.modes.starting import start
from game.storage import replays
from tests.beasts.staging import rules_with
from tests.modding.test_guide import GUIDE, follow
from tests.saving import through_json
from tests.test_conformance import an_answer, check_bases, state

THREE = "lion", "boar", BeastStart("bear", Point(0, 0))


@pytest.mark.parametrize(("mode", "sides"), [("ott", (0, 1, 2)), ("warhammer", (0, 0, 0))])
def test_a_fight_with_beasts_is_played_saved_and_replayed(tables, tmp_path, mode, sides):
    players, house = ("veteran", "random", "veteran"), frozenset(MODES[mode].house_rules(tables))
    rules = rules_with(
        tables, mode, *THREE, players=players, sides=sides, arena="spike_pits", house_rules=house
    )
    events, rng = [], Rng(1)
    match = start(rules, lambda event, world: events.append(event))
    while match.question:
        if choice := match.choice:
            assert not is_beast(match.world, choice.who)
            assert state(through_json(match)) == state(match)
            check_bases(match.world)
        answer, before = an_answer(match, rng), state(match)
        match.answer(answer)
        if choice and match.choice and match.can_undo():
            match.undo()
            assert state(match) == before
            match.answer(answer)
    world = match.world
    falls = [event for event in events if isinstance(event, Fell)]
    assert any(is_beast(world, fall.who) or is_beast(world, fall.by) for fall in falls)
    (end,) = [event for event in events if isinstance(event, FightEnded)]
    assert all(world[Fighter][champion].seat in match.result.winners for champion in end.champions)

    replays.write(tmp_path / "replay", tables, [Recording(match.origin, match.record)])
    (replay,) = replays.read(tmp_path / "replay")
    replay.verify()
    assert replay.beats()[-1].scene == rules.scene(world)


def test_the_wolf_of_the_guide_comes_in_round_two(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    tables = load_tables(follow(GUIDE / "beasts.md", None), MODES["ott"])
    rules, seen = rules_with(tables, "ott", players=["veteran"] * 4), []

    def listen(event, world):
        if isinstance(event, BeastReleased):
            scene = rules.scene(world)
            seen.append((scene.status, scene.figure(event.who).name))

    for _ in answers_of_bots(start(rules, listen)):
        pass
    assert seen[0] == ("Round 2  ·  The Great Oval", "Wolf")
