"""Runs a world's rules, and gets each question answered."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from game.engine.dice import Rng
from game.engine.questions import (
    Answer,
    Bout,
    CareerRule,
    Choice,
    Illegal,
    Motion,
    Pick,
    Question,
    Roll,
    Solver,
)
from game.engine.rules import Procedure, Result
from game.engine.values import replace, value
from game.engine.world import FIGHT, Listener, Opening, World

R = TypeVar("R", bound=Procedure)

_LEFT_TO_CHANCE = Roll, Motion


class Match:
    """A fight in progress: its last checkpoint, the answers since, and the dice."""

    def __init__(
        self,
        checkpoint: World[Any],
        solver: Solver,
        rng: Rng,
        answers: Sequence[Answer] = (),
        listener: Listener | None = None,
        opening: Opening | None = None,
    ) -> None:
        self.solver = solver
        self.rng = rng
        self.listener = listener
        self.halts: Callable[[World[Any]], bool] | None = None  # before a step, and for good
        self.origin = checkpoint
        self.record: list[Answer] = list(answers)  # every answer since the origin that stands
        self._undo: list[tuple[World[Any], int]] = []
        self._undo_seat: int | None = None
        self._resume(checkpoint, answers, opening)
        self.answered = 0

    @property
    def choice(self) -> Choice | None:
        return self.question if isinstance(self.question, Choice) else None

    @property
    def bout(self) -> Bout | None:
        return self.question if isinstance(self.question, Bout) else None

    @property
    def result(self) -> Result | None:
        return None if self.question else self.world[Result].get(FIGHT)

    def answer(self, answer: Answer) -> None:
        """Raises Illegal, having changed nothing, if the rules do not allow it."""
        question = self.question
        if question is None:
            raise Illegal("The fight is over.")
        if isinstance(question, Choice):
            assert isinstance(answer, Pick)
            question.check(answer)
            self._remember(question.seat)
        elif type(question) is not Motion:
            self._undo.clear()
        if type(question) is not Bout:
            self.record.append(answer)
        self.answered += 1
        self._send(answer)

    def chance(self) -> Answer:
        """What the dice or the board say to the open question."""
        question = self.question
        if isinstance(question, Roll):
            return tuple(map(self.rng.roll, question.dice))
        assert isinstance(question, Motion)
        return self.solver(question)

    def settle(self) -> Choice | None:
        """Answers Rolls and Motions, up to the next Choice or Bout, or the end."""
        while type(self.question) in _LEFT_TO_CHANCE:
            self.answer(self.chance())
        return self.choice

    def can_undo(self) -> bool:
        return bool(self._undo) and self.choice is not None and self.choice.seat == self._undo_seat

    def undo(self) -> None:
        if not self.can_undo():
            raise Illegal(
                "There is no move to take back: once a die is rolled, what is done stands."
            )
        checkpoint, recorded = self._undo.pop()
        del self.record[recorded:]
        self._resume(checkpoint, ())

    def clone(self, rng: Rng | None = None) -> "Match":
        """With the same dice to come, unless others are given."""
        rng = rng or Rng(self.rng.seed, self.rng.count)
        return Match(self.checkpoint, self.solver, rng, self.answers, opening=self.world.opening)

    def view(self) -> "View[Any]":
        """What the seat that must choose may know."""
        assert self.choice is not None
        choice, rules, checkpoint = self.choice, self.world.rules, self.checkpoint
        if rules.unseeded is rules:  # a bot's own clone, in which nothing is real
            world = rules.veil(self.world, choice.seat)
        else:
            world, checkpoint = _sealed(self.world, choice.seat), _sealed(checkpoint, choice.seat)
            if choice.roaming:
                choice = replace(choice, roaming=choice.roaming.seen_in(world))
        return View(world, choice, checkpoint, tuple(self.answers), self.solver)

    def _resume(
        self, checkpoint: World[Any], answers: Sequence[Answer], opening: Opening | None = None
    ) -> None:
        self.checkpoint = checkpoint  # never changed, so clones share it
        self.world = checkpoint.copy()
        self.world.opening = opening or (checkpoint, {})
        self.answers: list[Answer] = []
        # What was already heard is not told again.
        self.world.listener = None if answers else self.listener
        self._run()
        for answer in answers:
            self._send(answer)
        self.world.listener = self.listener

    def _run(self) -> None:
        """Starts steps until one asks a question."""
        self.question: Question | Bout | None = None
        world = self.world
        while FIGHT not in world[Result] and not (self.halts and self.halts(world)):
            self._step: CareerRule[None] = world.rules.step(world)
            self.question = next(self._step, None)
            if self.question is not None:
                return
            self._take_checkpoint()

    def _send(self, answer: Answer) -> None:
        self.answers.append(answer)
        try:
            self.question = self._step.send(answer)
        except StopIteration:
            self._take_checkpoint()
            self._run()
        if self.world.secret_shown:
            self.world.secret_shown = False
            self._undo.clear()

    def _take_checkpoint(self) -> None:
        self.checkpoint = self.world.copy()
        self.world.opening = self.checkpoint, {}
        self.answers = []

    def _remember(self, seat: int) -> None:
        if seat != self._undo_seat:
            self._undo.clear()
            self._undo_seat = seat
        if not self.answers:
            self._undo.append((self.checkpoint, len(self.record)))


def _sealed(world: World[R], seat: int) -> World[R]:
    twin = world.rules.veil(world, seat).copy()
    twin.rules = world.rules.unseeded
    return twin


@value
class View(Generic[R]):
    """A bot's window on the match: no dice, no seed, no secrets, and no way to the real world."""

    world: World[R]
    choice: Choice
    _checkpoint: World[R]
    _answers: tuple[Answer, ...]
    _solver: Solver

    def history(self) -> tuple[World[R], tuple[Answer, ...]]:
        """The checkpoint as this seat knows it, and the answers since."""
        return self._checkpoint.rules.veil(self._checkpoint, self.choice.seat), self._answers

    def imagine(self, rng: Rng) -> Match:
        """A clone to try things in, with dice of the caller's own."""
        checkpoint, answers = self.history()
        return Match(checkpoint, self._solver, rng, answers)
