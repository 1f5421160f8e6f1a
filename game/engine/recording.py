"""Playing stored answers back through the rules."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.engine.dice import Rng
from game.engine.match import Match
from game.engine.questions import (
    Answer,
    Bout,
    Choice,
    Course,
    Illegal,
    Motion,
    Pick,
    Question,
    Roll,
    Solver,
)
from game.engine.world import Listener, World


class Diverged(Exception):
    """The rules no longer ask the question that a stored answer was for."""


class Recording(NamedTuple):
    origin: World[Any]
    answers: Sequence[Answer] = ()

    def play(self, solver: Solver, rng: Rng, listener: Listener | None = None) -> Match:
        """The match after the last answer. Raises Diverged."""
        match = Match(self.origin, solver, rng, listener=listener)
        for number, answer in enumerate(self.answers, 1):
            if not _fits(match.question, answer):
                raise Diverged(f"answer {number} is to a question that the rules do not ask")
            try:
                match.answer(answer)
            except Illegal as refusal:
                raise Diverged(f"answer {number} is not allowed: {refusal}") from refusal
        return match

    def is_rolled_by(self, solver: Solver, rng: Rng) -> bool:
        """Whether these are the dice that fell. The answers must be known to fit."""
        match = Match(self.origin, solver, rng)
        for answer in self.answers:
            if isinstance(match.question, Roll) and match.chance() != answer:
                return False
            match.answer(answer)
        return True


def _fits(question: Question | Bout | None, answer: Answer) -> bool:
    if isinstance(answer, Pick):
        return isinstance(question, Choice)
    if isinstance(answer, Course):
        return isinstance(question, Motion) and answer.tracks[0].entity == question.mover.entity
    if not isinstance(question, Roll) or len(answer) != len(question.dice):
        return False
    return all(
        isinstance(faces, tuple)
        and len(faces) == dice.count
        and all(1 <= face <= dice.sides for face in faces)
        for faces, dice in zip(answer, question.dice, strict=True)
    )
