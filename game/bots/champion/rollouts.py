"""Following one pick through a clone of the match, with veterans in every seat."""

from typing import Any, NamedTuple

from game.bots.common.judge import Judge
from game.bots.games import VETERANS
from game.engine.dice import Rng
from game.engine.match import Match, View
from game.engine.odds import TooManyOutcomes, classes
from game.engine.questions import Answer, Choice, Motion, Pick, Roll, Thrown
from game.engine.rules import Round
from game.engine.world import World

# What each thing costs, against 1 for a roll. A Choice also costs 1 for each of its options.
_CHOICE, _MOTION, _CLONE, _JUDGING = 4, 4, 4, 2
_MOST_TOTALS = 64  # a roll that can fall in more ways is sampled, not split


class OutOfEffort(Exception):
    """The effort has run out."""


class Effort:
    """Work is counted and never timed, so that a seed repeats on any machine."""

    def __init__(self, left: int) -> None:
        self.left = left

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise OutOfEffort


def _veterans_pick(match: Match, choice: Choice, effort: Effort) -> tuple[Pick, bool]:
    """And whether a random draw went into it. Rollouts with the same dice meet the same draws."""
    effort.spend(_CHOICE + len(choice.options) + len(choice.barred))
    rng = Rng.of(match.rng.seed, choice.seat, choice.kind, match.world.fact(Round).number)
    return VETERANS[match.world.rules.setup.mode](match.view(), rng), bool(rng.count)


def answer_as_veterans(match: Match, effort: Effort) -> Answer:
    """To whatever is asked. All chance comes from the clone's own dice."""
    question = match.question
    if isinstance(question, Choice):
        return _veterans_pick(match, question, effort)[0]
    effort.spend(_MOTION if isinstance(question, Motion) else 1)
    return match.chance()


def play_out(match: Match, effort: Effort) -> World[Any]:
    while match.question:
        match.answer(answer_as_veterans(match, effort))
    return match.world


class Estimate(NamedTuple):
    """What one rollout of a pick found."""

    worth: float
    variance: float  # that came of sampling dice; 0 if every outcome was followed


class Rollouts:
    """Splits at a roll while a line is likely, and rolls the dice once it is not."""

    def __init__(self, view: View[Any], judge: Judge, effort: Effort) -> None:
        self.view, self.judge, self.effort = view, judge, effort
        self._start = view.imagine(Rng(0))

    def look(self, pick: Pick, seed: int) -> Estimate:
        """Picks that are given one seed meet the same dice, as far as they can."""
        self._worth = self._variance = 0.0
        self._follow(self._clone(self._start, seed), pick, 1.0, sampled=False)
        return Estimate(self._worth, self._variance)

    def _clone(self, match: Match, seed: int) -> Match:
        self.effort.spend(_CLONE + len(match.answers) + len(match.world.rules.setup.seats))
        return match.clone(Rng(seed))

    def _follow(self, match: Match, answer: Answer, likelihood: float, sampled: bool) -> None:
        judge, round_ = self.judge, match.world.fact(Round).number
        match.halts = lambda world: judge.stops(self.view, world, likelihood)
        match.answer(answer)
        while question := match.question:
            if (number := match.world.fact(Round).number) > round_:
                # Lines that took different numbers of rolls fall back into step.
                round_, match.rng.count = number, number << 20
            if isinstance(question, Roll) and (ways := self._ways(match, question, likelihood)):
                seeds = Rng(~match.rng.seed)
                for thrown, share, drawn in ways[:-1]:
                    twin = self._clone(match, seeds.below(1 << 62))
                    self._follow(twin, thrown, likelihood * share, sampled or drawn)
                answer, share, drawn = ways[-1]
                likelihood, sampled = likelihood * share, sampled or drawn
                match.rng = Rng(seeds.below(1 << 62))
            elif isinstance(question, Choice):
                habit = self._habit(match, question)
                answer, random_pick = (
                    (habit, False) if habit else _veterans_pick(match, question, self.effort)
                )
                sampled = sampled or random_pick
            else:
                sampled = sampled or not isinstance(question, Motion)
                answer = answer_as_veterans(match, self.effort)
            match.answer(answer)
        self.effort.spend(_JUDGING * len(match.world.rules.setup.seats))
        self._worth += likelihood * judge.worth(match.checkpoint, self.view.choice.seat)
        self._variance += sampled * (likelihood * judge.spread) ** 2

    def _habit(self, match: Match, choice: Choice) -> Pick | None:
        if not (choice.roaming and choice.seat == self.view.choice.seat):
            return None
        self.effort.spend(_CHOICE)
        return self.judge.habit(match.view())

    def _ways(
        self, match: Match, roll: Roll, likelihood: float
    ) -> list[tuple[Thrown, float, bool]]:
        """Each likely outcome with its share, and an even draw from the rest, marked as drawn."""
        lines = likelihood * self.judge.lines
        if lines < 2:
            return []
        try:
            outcomes = classes(roll, _MOST_TOTALS)
        except TooManyOutcomes:
            return []
        self.effort.spend(2)
        out_of = sum([ways for _, ways in outcomes])
        ways = [(thrown, n / out_of, False) for thrown, n in outcomes if n * lines >= out_of]
        rare = [(thrown, n) for thrown, n in outcomes if n * lines < out_of]
        rest = sum([n for _, n in rare])
        draws = max(1, round(rest * lines / out_of))
        # Evenly spaced marks along the rare outcomes laid end to end.
        mark = match.rng.below(rest)
        for thrown, n in rare:
            hits = len(range(mark, n * draws, rest))
            mark += hits * rest - n * draws
            if hits:
                ways.append((thrown, hits * rest / draws / out_of, len(rare) > 1))
        return ways
