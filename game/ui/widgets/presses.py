"""Tells a press that is meant from one left over from the screen or the question before."""

from collections.abc import Hashable
from math import dist
from typing import NamedTuple

from game.engine.questions import Choice
from game.engine.rules import Round
from game.engine.world import FIGHT, AnyWorld

PAUSE = 0.5  # seconds; the slowest double-click, by the usual setting of a desktop
_JITTER = 12  # pixels that the mouse may slip between the halves of a double-click


class Question(NamedTuple):
    """What a screen is asking. Two that are equal may be answered in quick succession."""

    seat: int | None = None
    kind: str = ""
    turn: Hashable = None

    @classmethod
    def of(cls, choice: Choice, world: AnyWorld) -> "Question":
        return cls(choice.seat, choice.kind, (choice.who, world[Round].get(FIGHT)))


class Moment(NamedTuple):
    """An event has no time of its own, but came between two frames, which may be far apart."""

    earliest: float
    latest: float


class Press(NamedTuple):
    """A click, or a key or button that can answer a question."""

    when: Moment
    source: Hashable  # the command or the digit; None for a click
    pixel: tuple[float, float]
    target: Hashable  # the widget that it fell on
    skips: bool  # whether all it could do while nothing is asked is to skip an animation

    def follows(self, other: "Press") -> bool:
        return self.when.earliest - other.when.latest < PAUSE

    def repeats(self, other: "Press") -> bool:
        near = self.source is not None or dist(self.pixel, other.pixel) <= _JITTER
        return near and self.source == other.source and self.follows(other)


class _Context(NamedTuple):
    screen: int
    seat: int | None  # the last that was asked
    question: Question | None


class Presses:
    """A quick second press belongs to the screen, question and widget on which the first fell."""

    def __init__(self) -> None:
        self._context = self._meant_for = _Context(0, None, Question())
        self._meant: Press | None = None  # the last that was let through
        self._last: Press | None = None  # let through or not

    @property
    def question(self) -> Question | None:
        return self._context.question

    def watching(self, now: float) -> bool:
        """Whether a press that came now could be a repeat."""
        return self._last is not None and now - self._last.when.latest < 2 * PAUSE

    def change_screen(self) -> None:
        self._context = _Context(self._context.screen + 1, None, Question())

    def ask(self, question: Question | None) -> None:
        seat = question.seat if question else None
        self._context = self._context._replace(
            seat=self._context.seat if seat is None else seat, question=question
        )

    def aim(self) -> None:
        """The focus was moved on purpose, so the next press repeats nothing."""
        if self._meant:
            self._meant = self._meant._replace(source="aimed")

    def admit(self, press: Press) -> bool:
        admitted, self._last = not self._is_left_over(press), press
        if admitted:
            self._meant, self._meant_for = press, self._context
        return admitted

    def _is_left_over(self, press: Press) -> bool:
        then, now = self._meant_for, self._context
        if self._meant is None or self._last is None:
            return False
        if None not in (then.seat, now.seat) and then.seat != now.seat:
            # However long one player keeps on pressing, the next one's turn is safe.
            return press.follows(self._meant) or press.repeats(self._last)
        if not press.repeats(self._meant):
            return False
        if now.question is None and then.screen == now.screen and press.skips:
            return False
        return then != now or press.target != self._meant.target
