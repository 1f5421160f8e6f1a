"""Draws that follow from the run's seed alone, so that no earlier roll or choice changes them."""

from collections.abc import Sequence
from typing import TypeVar

from game.engine.dice import Rng
from game.engine.questions import Roll, Rule
from game.modes.trince.ruleset import TrinceWorld

T = TypeVar("T")


def stream(world: TrinceWorld, *purpose: str | int) -> Rng:
    """§17.5 A bot's rules have no seed: so a step that draws must end before any Choice."""
    return Rng.of(world.rules.setup.seed, *purpose)


def one_of(among: Sequence[T], rng: Rng) -> T | None:
    """§17.5"""
    return among[rng.below(len(among))] if among else None


def shuffled(among: Sequence[T], rng: Rng) -> list[T]:
    """§17.5"""
    left = list(among)
    return [left.pop(rng.below(len(left))) for _ in among]


def settled(rule: Rule[T], rng: Rng) -> T:
    """§17.5 What comes of a rule that only rolls, with its dice taken from this stream."""
    try:
        question = next(rule)
        while True:
            assert isinstance(question, Roll)
            question = rule.send(tuple(map(rng.roll, question.dice)))
    except StopIteration as stop:
        result: T = stop.value
        return result
