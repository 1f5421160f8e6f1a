"""Exact odds, by running a rule once for every way that its questions can be answered."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import ceil, lcm, prod
from typing import Any, Generic, TypeVar

from game.engine.dice import Dice, Faces, Rng
from game.engine.questions import AGAIN, Answer, Choice, Motion, Pick, Roll, Rule, Solver, Thrown
from game.engine.values import value
from game.engine.world import World

H = TypeVar("H", bound=Hashable)
# The ways that each outcome comes about, and out of how many: whole numbers, as fractions are slow.
_Ways = tuple[dict[H, int], int]

TOOLTIP_BUDGET = 4_000  # runs of the rule; a tooltip cannot keep the player waiting
FULL_BUDGET = 200_000
_MOST_TOTALS = 50_000
_SAMPLES = 600
_CERTAIN = Fraction(1)


class TooManyOutcomes(Exception):
    pass


@value
class Odds(Generic[H]):
    shares: dict[H, Fraction]
    exact: bool = True

    def of(self, happens: Callable[[H], object]) -> Fraction:
        return self.mean(lambda outcome: bool(happens(outcome)))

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
    seat that chooses.
    """

    world: World[Any]
    rule: Callable[[World[Any]], Rule[H]]
    solver: Solver
    worth: Callable[[int, H], int] = lambda seat, outcome: 0
    settled: Callable[[Choice], Pick | None] = lambda choice: None

    def exactly(self, budget: int = FULL_BUDGET) -> Odds[H]:
        """Raises TooManyOutcomes rather than run the rule more than `budget` times."""
        counts, out_of = _Walk(self, budget).onward(None, ())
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
        rule = self.rule(self.world.copy())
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


class _Walk(Generic[H]):
    def __init__(self, exchange: Exchange[H], budget: int) -> None:
        self.exchange = exchange
        self.runs_left = budget

    def onward(self, rule: Rule[H] | None, answers: Sequence[Answer | None]) -> _Ways[H]:
        """The odds after `answers`. A `rule` that is given waits for the last of them."""
        try:
            if rule is None:
                rule, pending = self._restart(), [None, *answers]
            else:
                pending = [answers[-1]]
            for answer in pending:
                question = rule.send(answer)
        except StopIteration as stop:
            return {stop.value: 1}, 1
        if isinstance(question, Motion):
            return self.onward(rule, [*answers, self.exchange.solver(question)])
        if isinstance(question, Choice):
            return self._best(rule, answers, question)
        branches = []
        for thrown, ways in classes(question):
            branches.append((ways, *self.onward(rule, [*answers, thrown])))
            rule = None  # a generator cannot be copied, so later branches start again
        common = lcm(*[out_of for _, _, out_of in branches])
        mixed: dict[H, int] = {}
        for ways, counts, out_of in branches:
            for outcome, count in counts.items():
                mixed[outcome] = mixed.get(outcome, 0) + count * ways * (common // out_of)
        return mixed, common * sum([ways for ways, _, _ in branches])

    def _best(
        self, rule: Rule[H] | None, answers: Sequence[Answer | None], choice: Choice
    ) -> _Ways[H]:
        if settled := self.exchange.settled(choice):
            return self.onward(rule, [*answers, settled])
        branches = []
        for option in choice.options:
            branches.append(self.onward(rule, [*answers, Pick(option.id)]))
            rule = None

        def mean_worth(branch: _Ways[H]) -> Fraction:
            counts, out_of = branch
            worth = self.exchange.worth
            return Fraction(
                sum(worth(choice.seat, outcome) * n for outcome, n in counts.items()), out_of
            )

        return max(branches, key=mean_worth)

    def _restart(self) -> Rule[H]:
        self.runs_left -= 1
        if self.runs_left < 0:
            raise TooManyOutcomes("this exchange can go in too many ways to count them all")
        return self.exchange.rule(self.exchange.world.copy())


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
