"""Throwing the dice of several rules at once."""

from collections.abc import Hashable, Sequence
from itertools import islice
from typing import Any, TypeVar

from game.engine.events import Rolled
from game.engine.questions import Roll, Rule, Thrown
from game.engine.world import FIGHT, Event
from game.modes.trince.ruleset import TrinceWorld

T = TypeVar("T")


def together(world: TrinceWorld, title: str, rules: Sequence[Rule[T]]) -> Rule[list[T]]:
    """§11.7 Gives what each rule gives. They may only roll, and none may depend on another."""
    results: dict[int, T] = {}
    answers: dict[int, Any] = dict.fromkeys(range(len(rules)))
    while True:
        asked: dict[int, Roll] = {}
        heard: list[Event] = []
        listener = world.listener
        if listener:
            world.listener = lambda event, _, heard=heard: heard.append(event)
        for index, answer in answers.items():
            try:
                question = rules[index].send(answer)
                assert isinstance(question, Roll)
                asked[index] = question
            except StopIteration as stop:
                results[index] = stop.value
        world.listener = listener
        _report(world, title, heard)
        if not asked:
            return [results[index] for index in range(len(rules))]
        thrown: Thrown = yield _joined(list(asked.values()))
        faces = iter(thrown)
        answers = {index: tuple(islice(faces, len(roll.dice))) for index, roll in asked.items()}


def _joined(rolls: Sequence[Roll]) -> Roll:
    def read(*totals: int) -> Hashable:
        left = iter(totals)
        return tuple([roll.read(*islice(left, len(roll.dice))) for roll in rolls])

    return Roll(tuple([dice for roll in rolls for dice in roll.dice]), read)


def _report(world: TrinceWorld, title: str, events: list[Event]) -> None:
    """The open rolls become one event."""
    rolls = [event for event in events if isinstance(event, Rolled) and event.faces]
    if len(rolls) > 1:
        casts = tuple([cast for roll in rolls for cast in roll.casts])
        faces = tuple([shown for roll in rolls for shown in roll.faces or ()])
        results = [f"{roll.result} ({roll.need})" if roll.need else roll.result for roll in rolls]
        world.emit(Rolled(FIGHT, title, casts, faces, "", ", ".join(results)))
        events = [event for event in events if event not in rolls]
    for event in events:
        world.emit(event)
