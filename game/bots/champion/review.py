"""Looking back on a fight: each side's chance as it went, its turning points, and the dice."""

from collections import Counter, defaultdict
from contextlib import suppress
from itertools import pairwise
from statistics import NormalDist
from typing import Any, NamedTuple

from game.board.physics import solve
from game.bots.champion.rollouts import Effort, OutOfEffort, play_out
from game.bots.champion.summary import Summariser
from game.bots.games import judge_of
from game.engine.body import Fighter
from game.engine.dice import Rng
from game.engine.events import Rolled
from game.engine.match import Match
from game.engine.numbers import total
from game.engine.recording import Recording
from game.engine.rules import Result, Round
from game.engine.world import FIGHT, Event, World

_TURNING_POINTS = 4
_LEAST_SWING = 0.05
_CERTAIN = 0.995
_PLAYED_OUT = 60  # times from each moment, in a mode with no judge of its own
_EFFORT = 120_000  # for all of that


class Moment(NamedTuple):
    events: int  # how many had happened, which is its place in the replay
    round: int
    chances: tuple[float, ...]  # an estimate for each side, in the order of `Review.sides`
    words: str  # the most telling thing since the moment before
    eventful: bool  # which was no mere miss, move or wait


class TurningPoint(NamedTuple):
    before: Moment
    after: Moment
    side: int  # which of the chances moved most


class DiceTally(NamedTuple):
    """All the dice that one seat rolled face up."""

    dice: int = 0
    rolled: int = 0
    expected: float = 0.0
    variance: float = 0.0

    def after(self, face: int, sides: int) -> "DiceTally":
        dice, rolled, expected, variance = self
        return DiceTally(
            dice + 1, rolled + face, expected + (sides + 1) / 2, variance + (sides**2 - 1) / 12
        )

    @property
    def percentile(self) -> float:
        """Roughly, the share of such sets of dice that would add up to less."""
        return (
            NormalDist(self.expected, self.variance**0.5).cdf(self.rolled) if self.variance else 0.5
        )


class Review(NamedTuple):
    sides: tuple[tuple[int, ...], ...]  # the seats of each
    moments: tuple[Moment, ...]
    turning_points: tuple[TurningPoint, ...]  # in the order that they came
    fortunes: dict[int | None, DiceTally]  # by seat; None is those whom the rules play


class _Listener:
    def __init__(self, origin: World[Any]) -> None:
        self.events = 0
        self.fortunes: dict[int | None, DiceTally] = defaultdict(DiceTally)
        self.summariser = Summariser(origin)

    def hear(self, event: Event, world: World[Any]) -> None:
        self.events += 1
        if isinstance(event, Rolled):
            for cast, faces in zip(event.casts, event.faces or (), strict=False):
                for face in faces if cast.by in world[Fighter] else ():
                    seat = world[Fighter][cast.by].seat
                    self.fortunes[seat] = self.fortunes[seat].after(face, cast.dice.sides)
        self.summariser.hear(event, world)


def review(recording: Recording) -> Review:
    seats = defaultdict[int, list[int]](list)
    for number, seat in enumerate(recording.origin.rules.setup.seats):
        seats[seat.side].append(number)
    sides, listener = tuple(map(tuple, seats.values())), _Listener(recording.origin)
    match = Match(recording.origin, solve, Rng(0), listener=listener.hear)
    stops = [(0, match.checkpoint, "", False)]
    for answer in recording.answers:
        match.answer(answer)
        if not match.answers and (listener.events > stops[-1][0] or not match.question):
            stops.append(
                (listener.events, match.checkpoint, *listener.summariser.told(match.checkpoint))
            )
    moments: list[Moment] = []
    for events, world, words, eventful in stops:
        chances = _chances(world, sides, _EFFORT // len(stops))
        chances = chances or (moments[-1].chances if moments else (1 / len(sides),) * len(sides))
        number = max(1, world.fact(Round).number)
        moments.append(Moment(events, number, chances, words, eventful))
    return Review(sides, tuple(moments), _turning_points(moments), dict(listener.fortunes))


def _chances(world: World[Any], sides: tuple[tuple[int, ...], ...], work: int) -> tuple[float, ...]:
    """Empty if the end is too far off to reach even once."""
    judge = judge_of(world.rules.setup.mode)
    if judge.sees_midway or FIGHT in world[Result]:
        chances = [judge.chance(world, seats[0]) for seats in sides]
    else:
        effort, wins, games = Effort(work), Counter[int](), 0
        with suppress(OutOfEffort):
            while games < _PLAYED_OUT:
                end = play_out(Match(world, solve, Rng.of("review", games)), effort)
                wins.update(end.fact(Result).winners)
                games += 1
        if not games:
            return ()
        chances = [wins[seats[0]] / games for seats in sides]
    whole = total(chances) if len(sides) > 1 else 1
    return tuple(chance / (whole or 1) for chance in chances)


def _turning_points(moments: list[Moment]) -> tuple[TurningPoint, ...]:
    swings = []
    for before, after in pairwise(moments):
        moves = [new - old for old, new in zip(before.chances, after.chances, strict=True)]
        # Between two sides, one's loss is the other's gain, and the gain is what is told.
        side = max(range(len(moves)), key=lambda index: (round(abs(moves[index]), 6), moves[index]))
        if abs(moves[side]) >= _LEAST_SWING and after.eventful:
            swings.append((abs(moves[side]), TurningPoint(before, after, side)))
    swings.sort(key=lambda swing: -swing[0])
    return tuple(sorted(point for _, point in swings[:_TURNING_POINTS]))


def turning_blow(review: Review, winners: tuple[int, ...]) -> TurningPoint | None:
    """The eventful action that raised the winner's chance most, or in a draw anybody's.

    The one that ends the fight is taken only if no other made a difference.
    """
    sides = [side for side, seats in enumerate(review.sides) if not winners or seats[0] in winners]
    moments = review.moments
    # A blow may take two steps, with most of the gain in the first: the hit, or the gambits shown.
    in_two_steps = [
        (before, after)
        for before, between, after in zip(moments, moments[1:], moments[2:], strict=False)
        if not between.eventful and between.round == after.round
    ]
    gains = {
        TurningPoint(before, after, side): after.chances[side] - before.chances[side]
        for before, after in (*pairwise(moments), *in_two_steps)
        for side in sides
        if after.eventful and after.chances[side] - before.chances[side] >= _LEAST_SWING
    }
    earlier = [point for point in gains if point.after.chances[point.side] < _CERTAIN]
    return max(earlier or gains, key=gains.__getitem__, default=None)
