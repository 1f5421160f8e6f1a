"""Exact odds, by running a rule once for every way that its questions can be answered.

Ways that leave a subrule in the same state are walked on as one.
"""

from collections import Counter
from collections.abc import Callable, Generator, Hashable
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import ceil, lcm, prod
from typing import Any, Generic, TypeVar

from game.engine.dice import Dice, Faces, Rng
from game.engine.questions import AGAIN, Answer, Choice, Motion, Pick, Roll, Rule, Solver, Thrown
from game.engine.subrules import Ended, Subrule
from game.engine.values import value
from game.engine.world import Listener, World

H = TypeVar("H", bound=Hashable)
K = TypeVar("K", bound=Hashable)
# The ways that each outcome comes about, and out of how many: whole numbers, as fractions are slow.
_Ways = tuple[dict[H, int], int]

TOOLTIP_BUDGET = 4_000  # branches; a tooltip cannot keep the player waiting
FULL_BUDGET = 200_000
_MOST_TOTALS = 50_000
_SAMPLES = 600
_CERTAIN = Fraction(1)
_TOO_MANY = "this exchange can go in too many ways to count them all"


class TooManyOutcomes(Exception):
    pass


@value
class Odds(Generic[H]):
    shares: dict[H, Fraction]
    exact: bool = True

    def of(self, happens: Callable[[H], object]) -> Fraction:
        return self.mean(lambda outcome: bool(happens(outcome)))

    def by(self, sort: Callable[[H], K]) -> "Odds[K]":
        shares: dict[K, Fraction] = {}
        for outcome, share in self.shares.items():
            kind = sort(outcome)
            shares[kind] = shares[kind] + share if kind in shares else share
        return Odds(shares, self.exact)

    def mean(self, amount: Callable[[H], int]) -> Fraction:
        out_of = lcm(*[share.denominator for share in self.shares.values()])
        parts = [
            amount(outcome) * share.numerator * (out_of // share.denominator)
            for outcome, share in self.shares.items()
        ]
        return Fraction(sum(parts), out_of)


@value
class Exchange(Generic[H]):
    """A rule to be weighed. What it returns is the outcome; the world is left as it was.

    A Choice that `settled` does not answer goes to the option with the best mean `worth` to the
    seat that chooses. A `listener` keeps what it hears in the world, as a subrule is played once.
    """

    world: World[Any]
    rule: Callable[[World[Any]], Rule[H]]
    solver: Solver
    worth: Callable[[int, H], int] = lambda seat, outcome: 0
    settled: Callable[[Choice], Pick | None] = lambda choice: None
    listener: Listener | None = None

    def exactly(self, budget: int = FULL_BUDGET) -> Odds[H]:
        """Raises TooManyOutcomes rather than follow more than `budget` branches."""
        whole = _Stretch(self.rule, self.world, _certain)
        try:
            counts, out_of = _Walk(self, budget).onward(whole, (None,))
        except RecursionError:  # a mod's steps may roll many hundreds of times in a row
            raise TooManyOutcomes(_TOO_MANY) from None
        if len(counts) == 1:
            return Odds(dict.fromkeys(counts, _CERTAIN))
        return Odds({outcome: Fraction(count, out_of) for outcome, count in counts.items()})

    def promptly(self, effort: float = 1, rng: Rng | None = None) -> Odds[H]:
        """Exact if that is quick, and otherwise sampled.

        The parts of one tooltip each take a share of the `effort`, and sample with one `rng`.
        """
        try:
            return self.exactly(ceil(TOOLTIP_BUDGET * effort))
        except TooManyOutcomes:
            rng, samples = rng or Rng.of("sample"), ceil(_SAMPLES * effort)
            counts = Counter(self.sample(rng) for _ in range(samples))
            return Odds(
                {outcome: Fraction(n, samples) for outcome, n in counts.items()}, exact=False
            )

    def sample(self, rng: Rng) -> H:
        trial = self.world.copy()
        trial.listener = self.listener
        rule = self.rule(trial)
        answer: Answer | None = None
        try:
            while True:
                question = rule.send(answer)
                if isinstance(question, Roll):
                    answer = tuple(rng.roll(dice) for dice in question.dice)
                elif isinstance(question, Motion):
                    answer = self.solver(question)
                else:
                    answer = self.settled(question) or Pick(question.options[0].id)
        except StopIteration as stop:
            outcome: H = stop.value
            return outcome


def _certain(trial: World[Any], outcome: H) -> _Ways[H]:
    return {outcome: 1}, 1


@value
class _Stretch(Generic[H]):
    """A rule or a subrule, the world that it starts from, and the odds once it has ended."""

    rule: Callable[[World[Any]], Rule[Any]]
    start: World[Any]
    then: Callable[[World[Any], Any], _Ways[H]]


_Run = tuple[Generator[Any, Any, Any], World[Any]]  # a rule under way, and its world
_Answers = tuple[Answer | Ended | None, ...]


class _Walk(Generic[H]):
    """A generator cannot be copied, so each branch but the first plays its stretch again."""

    def __init__(self, exchange: Exchange[H], budget: int) -> None:
        self.exchange = exchange
        self.branches_left = budget - 1

    def onward(self, stretch: _Stretch[H], answers: _Answers, run: _Run | None = None) -> _Ways[H]:
        """The odds after `answers`. A `run` that is given waits for the last of them."""
        pending = answers[-1:] if run else answers
        rule, trial = run = run or self._start(stretch)
        try:
            for answer in pending:
                question = rule.send(answer)
            while isinstance(question, Motion):
                answers += (self.exchange.solver(question),)
                question = rule.send(answers[-1])
        except StopIteration as stop:
            result = stop.value
        else:
            if isinstance(question, Roll):
                return self._roll(stretch, answers, run, question)
            if isinstance(question, Choice):
                return self._best(stretch, answers, run, question)
            return self._merged(stretch, answers, run, question)
        return stretch.then(trial, result)

    def _start(self, stretch: _Stretch[H]) -> _Run:
        trial = stretch.start.copy()
        trial.walked, trial.listener = True, self.exchange.listener
        return stretch.rule(trial), trial

    def _roll(
        self, stretch: _Stretch[H], answers: _Answers, run: _Run | None, roll: Roll
    ) -> _Ways[H]:
        falls, branches = classes(roll), []
        self._spend(len(falls) - 1)
        for thrown, ways in falls:
            branches.append((ways, *self.onward(stretch, (*answers, thrown), run)))
            run = None
        common = lcm(*[out_of for _, _, out_of in branches])
        mixed: dict[H, int] = {}
        for ways, counts, out_of in branches:
            for outcome, count in counts.items():
                mixed[outcome] = mixed.get(outcome, 0) + count * ways * (common // out_of)
        return mixed, common * sum([ways for _, ways in falls])

    def _best(
        self, stretch: _Stretch[H], answers: _Answers, run: _Run | None, choice: Choice
    ) -> _Ways[H]:
        if settled := self.exchange.settled(choice):
            return self.onward(stretch, (*answers, settled), run)
        self._spend(len(choice.options) - 1)
        branches = []
        for option in choice.options:
            branches.append(self.onward(stretch, (*answers, Pick(option.id)), run))
            run = None

        def mean_worth(branch: _Ways[H]) -> Fraction:
            counts, out_of = branch
            worth = self.exchange.worth
            return Fraction(
                sum(worth(choice.seat, outcome) * n for outcome, n in counts.items()), out_of
            )

        return max(branches, key=mean_worth)

    def _merged(
        self, stretch: _Stretch[H], answers: _Answers, run: _Run | None, subrule: Subrule
    ) -> _Ways[H]:
        """Walks the subrule by itself, and the rest of the stretch once from each of its ends."""
        start, known = subrule.world.copy(), dict[Hashable, _Ways[H]]()

        def go_on(end: World[Any], result: Hashable) -> _Ways[H]:
            state = result, end.changes_since(start)
            if (ways := known.get(state)) is None:
                after = (*answers, Ended(end, result))
                ways = known[state] = self.onward(stretch, after, None if known else run)
            return ways

        return self.onward(_Stretch(subrule.rule, start, go_on), (None,))

    def _spend(self, branches: int) -> None:
        self.branches_left -= branches
        if self.branches_left < 0:
            raise TooManyOutcomes(_TOO_MANY)


def play_without_dice(rule: Rule[None], solver: Solver) -> bool:
    """As far as its first Roll or Choice. Gives whether it had none."""
    question = next(rule, None)
    try:
        while isinstance(question, Motion):
            question = rule.send(solver(question))
    except StopIteration:
        return True
    return question is None


def classes(roll: Roll, most_totals: int = _MOST_TOTALS) -> list[tuple[Thrown, int]]:
    """One way to roll each class of outcome, and the number of ways that there are."""
    if prod(map(len, map(_totals, roll.dice))) > most_totals:
        raise TooManyOutcomes("too many dice are rolled at once")
    ways: dict[Hashable, int] = {}
    examples: dict[Hashable, Thrown] = {}
    for totals, count, faces in _falls(roll.dice):
        outcome = roll.read(*totals)
        if outcome in ways:
            ways[outcome] += count
        elif outcome is not AGAIN:
            ways[outcome], examples[outcome] = count, faces
    return [(examples[outcome], count) for outcome, count in ways.items()]


@lru_cache(maxsize=64)
def _falls(dice: tuple[Dice, ...]) -> list[tuple[tuple[int, ...], int, Thrown]]:
    """Each set of totals that the dice can show, in how many ways, and one of those ways."""
    rolls = (zip(*rolled, strict=True) for rolled in product(*map(_totals, dice)))
    return [(totals, prod(counts), faces) for totals, counts, faces in rolls]


@lru_cache(maxsize=256)
def _totals(dice: Dice) -> list[tuple[int, int, Faces]]:
    """Each total that the dice can show, in how many ways, and one of those ways."""
    if (dice.count * dice.sides) ** 2 > _MOST_TOTALS * 20:
        raise TooManyOutcomes(f"{dice} can fall in too many ways to count them all")
    found: dict[int, tuple[int, Faces]] = {dice.plus: (1, ())}
    for _ in range(dice.count):
        grown: dict[int, tuple[int, Faces]] = {}
        for (ways, faces), face in product(found.values(), range(1, dice.sides + 1)):
            rolled = (*faces, face)
            so_far, example = grown.get(dice.total(rolled), (0, rolled))
            grown[dice.total(rolled)] = so_far + ways, example
        found = grown
    return [(total, ways, faces) for total, (ways, faces) in found.items()]
