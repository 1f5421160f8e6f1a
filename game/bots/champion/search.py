"""The champion tries each pick against the veteran's, and takes one that is surely better."""

from contextlib import suppress
from math import sqrt
from typing import Any, NamedTuple

from game.bots.champion.directly import weigh_directly
from game.bots.champion.rollouts import Effort, Estimate, OutOfEffort, Rollouts
from game.bots.common.judge import Judge
from game.bots.games import PLANS, VETERANS, judge_of
from game.careers.registry import CAREERS
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.numbers import total
from game.engine.questions import Pick

_SURE = 1.5  # standard errors
_FEWEST_LOOKS = 8  # at one line each; with room for fewer, nothing could be told apart
_MOST_LOOKS = 600


class Weighed(NamedTuple):
    pick: Pick
    worth: float
    error: float  # the standard error of its lead over the veteran's pick


class Advice(NamedTuple):
    pick: Pick
    usual: Pick  # the veteran's
    weighed: tuple[Weighed, ...]  # best first; none if the end was too far off to see


class _Trial:
    """How one pick has done, look by look, against the veteran's."""

    def __init__(self, pick: Pick) -> None:
        self.pick = pick
        self._leads: list[float] = []
        self.lead = self.error = 0.0

    @property
    def tried(self) -> bool:
        return bool(self._leads)

    @property
    def at_least(self) -> float:
        return self.lead - _SURE * self.error

    @property
    def at_most(self) -> float:
        return self.lead + _SURE * self.error

    def add(self, look: Estimate, usual: Estimate) -> None:
        self._leads.append(look.worth - usual.worth)
        looks = len(self._leads)
        self.lead = total(self._leads) / looks
        # The looks' own variance stands in for the scatter until there are enough to show it.
        scatter = total([(lead - self.lead) ** 2 for lead in self._leads])
        self.error = sqrt(scatter + look.variance + usual.variance) / looks


def _planned(view: View[Any], rng: Rng) -> Pick | None:
    plan = PLANS.get(view.world.rules.setup.mode)
    return plan(view, rng) if plan else None


def champion(view: View[Any], rng: Rng) -> Pick:
    if planned := _planned(view, rng):
        return planned
    if (worths := weigh_directly(view, rng)) is not None:
        return worths[0][0] if worths else VETERANS[view.world.rules.setup.mode](view, rng)
    usual = VETERANS[view.world.rules.setup.mode](view, rng)
    judge = judge_of(view.world.rules.setup.mode)
    others = _others(view, judge, usual)
    return _search(view, rng, judge, usual, others).pick if others else usual


def advise(view: View[Any], rng: Rng) -> Advice:
    """What the champion would do, and what it found each pick to be worth."""
    planned = _planned(view, rng)  # in the champion's own order, so as to draw the same numbers
    worths = None if planned else weigh_directly(view, rng)
    usual = VETERANS[view.world.rules.setup.mode](view, rng)
    judge = judge_of(view.world.rules.setup.mode)
    if planned:
        return Advice(planned, usual, ())
    if worths is not None:
        now = judge.worth(view.world, view.choice.seat) if worths else 0
        weighed = [Weighed(pick, judge.with_gain(now, gain), 0.0) for pick, gain in worths]
        return Advice(worths[0][0] if worths else usual, usual, tuple(weighed))
    advice = _search(view, rng, judge, usual, _others(view, judge, usual))
    return advice if judge.sees_midway else _played_out(view, rng, judge, advice)


def _played_out(view: View[Any], rng: Rng, judge: Judge, advice: Advice) -> Advice:
    """Each look is a win or a loss, so the few that settle a pick are too few for its figure."""
    picks, looks = [weighed.pick for weighed in advice.weighed], list[list[float]]()
    lines = Rollouts(view, judge, Effort(judge.effort))
    with suppress(OutOfEffort):
        while picks and len(looks) < _MOST_LOOKS:
            seed = rng.below(1 << 62)
            looks.append([lines.look(pick, seed).worth for pick in picks])
    if len(looks) < _FEWEST_LOOKS:
        return advice._replace(weighed=())
    error = judge.spread * sqrt(2 / len(looks))
    weighed = [
        Weighed(pick, total(worths) / len(looks), error)
        for pick, worths in zip(picks, zip(*looks, strict=True), strict=True)
    ]
    return advice._replace(weighed=tuple(weighed))


def _others(view: View[Any], judge: Judge, usual: Pick) -> list[Pick]:
    if view.choice.secret:
        return []  # the best reply to a guess at the other's secret could itself be guessed
    picks = [pick for pick in judge.candidates(view, usual) if pick != usual]
    return [pick for pick in picks if not judge.stalls(view, pick, usual)]


def _search(view: View[Any], rng: Rng, judge: Judge, usual: Pick, others: list[Pick]) -> Advice:
    if view.world.rules.setup.mode in CAREERS and not judge.sees_midway:
        # Its end is too far off, and its rivals to come are drawn from a seed that no bot may use.
        return Advice(usual, usual, ())
    effort = Effort(judge.effort if judge.sees_midway else judge.effort // _FEWEST_LOOKS // 2)
    held_back = judge.effort - effort.left
    lines, trials = Rollouts(view, judge, effort), [_Trial(pick) for pick in others]
    worths: list[float] = []
    with suppress(OutOfEffort):
        contenders = trials
        while contenders or not worths:
            seed = rng.below(1 << 62)
            baseline = lines.look(usual, seed)
            worths.append(baseline.worth)
            effort.left, held_back = effort.left + held_back, 0
            for trial in contenders:
                trial.add(lines.look(trial.pick, seed), baseline)
            contenders = _still_open(contenders, judge.margin)
    if not worths:
        return Advice(usual, usual, ())
    tried = [trial for trial in trials if trial.tried]
    best = max(tried, key=lambda trial: trial.at_least, default=None)
    pick = best.pick if best and best.at_least > 0 and best.lead > judge.margin else usual
    worth = total(worths) / len(worths)
    weighed = [Weighed(usual, worth, 0.0)]
    weighed += [Weighed(trial.pick, worth + trial.lead, trial.error) for trial in tried]
    weighed.sort(key=lambda found: (found.pick != pick, -found.worth))
    return Advice(pick, usual, tuple(weighed))


def _still_open(trials: list[_Trial], margin: float) -> list[_Trial]:
    """Those that may yet be the best, unless more looks would change nothing that matters."""
    to_beat = max([margin, *[trial.at_least for trial in trials]])
    contenders = [trial for trial in trials if trial.at_most >= to_beat]
    decided = len(contenders) == 1 and contenders[0].at_least >= margin
    return [] if decided or all(trial.error < margin / 2 for trial in contenders) else contenders
