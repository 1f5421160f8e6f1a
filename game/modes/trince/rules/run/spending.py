"""Excited points, spent: on a call to the crowd, or to turn a bad event aside."""

from collections.abc import Iterator

from game.engine.body import place
from game.engine.events import counted
from game.engine.questions import Option, Rule, choose
from game.engine.values import replace
from game.engine.world import FIGHT
from game.modes.common.steps.interpreter import follow
from game.modes.common.steps.vocabulary import Context
from game.modes.trince.arena import arena_of, is_empty, run_of, score_of, warrior_of
from game.modes.trince.events import Flew
from game.modes.trince.rules.run.twists import rank_in_play
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.boons import words
from game.modes.trince.spectacle.boons.components import Boons
from game.modes.trince.spectacle.boons.events import PointsSpent

CROWD = "crowd"
AVERT, ENDURE = "avert", "endure"


def price(cost: int) -> str:
    """§16.4"""
    return counted(cost, words.POINT)


def why_too_dear(world: TrinceWorld, cost: int) -> str:
    """§16.4"""
    points = score_of(world).excited
    return words.TOO_DEAR.format(cost=price(cost), points=points) if cost > points else ""


def spend(world: TrinceWorld, cost: int, why: str) -> None:
    """§16.4 They are lost to the purse."""
    score = score_of(world)
    world.put(arena_of(world), replace(score, excited=score.excited - cost))
    world.emit(PointsSpent(warrior_of(world), cost, why))


def call_options(world: TrinceWorld) -> Iterator[Option]:
    """§16.5, §17.1"""
    rule, rank = world.rules.boons, rank_in_play(world)
    if not rule or is_empty(world) or (rank and rank.no_calls):
        return
    made = world[Boons][arena_of(world)].calls.count(run_of(world).released)
    for call_id, row in world.rules.calls.items():
        refusal = words.NO_MORE_CALLS if made >= rule.calls_a_wave else ""
        label = words.CALL.format(name=row.name, cost=price(row.cost))
        yield Option(
            f"{CROWD}:{call_id}", CROWD, label, refusal=refusal or why_too_dear(world, row.cost)
        )


def call(world: TrinceWorld, call_id: str) -> Rule[None]:
    """§16.5"""
    arena, warrior, row = arena_of(world), warrior_of(world), world.rules.calls[call_id]
    boons = world[Boons][arena]
    world.put(arena, replace(boons, calls=(*boons.calls, run_of(world).released)))
    spend(world, row.cost, words.TO_CALL.format(row.name.lower()))
    world.emit(Flew(FIGHT, row.art, place(world, warrior)))
    yield from follow(world, row.steps, Context(warrior, cause=row.name, bearer=warrior))


def turned_aside(world: TrinceWorld, event_id: str) -> Rule[bool]:
    """§16.6 An event in disguise is judged by what it seems to be."""
    rule, events, run = world.rules.boons, world.rules.events, run_of(world)
    event = events[events[event_id].looks_like or event_id]
    if not rule or event.mood != "bad" or why_too_dear(world, rule.avert):
        return False
    among = {
        Option(ENDURE, ENDURE, words.ENDURE): False,
        Option(AVERT, AVERT, words.AVERT.format(price(rule.avert))): True,
    }
    prompt = words.AVERT_PROMPT.format(event=event)
    if averted := (yield from choose(run.seat, run.warrior, AVERT, prompt, among, standing=True)):
        spend(world, rule.avert, words.TO_AVERT.format(event.name.lower()))
    return averted
