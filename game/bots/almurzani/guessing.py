"""One exchange under Breath as a table of picks against picks, and how to mix one's own."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from operator import add
from typing import NamedTuple

from game.engine.dice import Rng
from game.engine.numbers import total
from game.engine.world import Entity
from game.modes.almurzani.components import Condition, foe_of
from game.modes.almurzani.rules import stakes
from game.modes.almurzani.rules.attack import Lead
from game.modes.almurzani.rules.chances import odds_of_leads, with_better_gambit
from game.modes.almurzani.ruleset import AlmurzaniWorld
from game.modes.almurzani.tables import AlmurzaniTables

Matrix = Sequence[Sequence[float]]  # a row for each of my picks, and a column for each of theirs

_BREATH = 0.45  # in poise
_LUCK = 3.5  # widens the guess at who wins the race
_ROUNDS = 100  # of each answering the other's picks so far


class Landing(NamedTuple):
    """The chance that each lands a blow."""

    mine: float
    theirs: float


class Standoff(NamedTuple):
    mine: list[str]  # the gambits that each has the breath for
    theirs: list[str]
    worths: Matrix  # my chance of winning the duel, roughly, after each pair
    my_mix: list[int]  # weights that leave the other no better answer
    their_mix: list[int]
    chance: float  # when both mix so


def standoff_of(world: AlmurzaniWorld, me: Entity) -> Standoff:
    foe, landings = foe_of(world, me), []
    for better in (me, None, foe):
        shares = odds_of_leads(with_better_gambit(world, better)).shares
        mine, theirs = (
            float(shares.get(Lead(by), 0)) + float(shares.get(Lead(by, major=True), 0))
            for by in (me, foe)
        )
        landings.append(Landing(mine, theirs))
    conditions = world[Condition]
    return _standoff(world.rules.tables, conditions[me], conditions[foe], tuple(landings))


@lru_cache(maxsize=4096)
def _standoff(
    tables: AlmurzaniTables, me: Condition, foe: Condition, landings: tuple[Landing, ...]
) -> Standoff:
    """`landings` are with the better pick, with neither, and with the worse."""
    better, even, worse = landings
    blows = total([landing.mine + landing.theirs for landing in landings])
    my_share = total([landing.mine for landing in landings]) / blows if blows else 0.5
    my_share = max(0.05, min(my_share, 0.95))

    def worth(mine: str, theirs: str) -> float:
        a, b = stakes.after_picking(tables, me, mine), stakes.after_picking(tables, foe, theirs)
        unhurt = _chance(a, b, my_share)
        if stakes.both_wait(tables, mine, theirs):
            return unhurt
        wins, loses = theirs in tables.stakes[mine].beats, mine in tables.stakes[theirs].beats
        landing = better if wins else worse if loses else even
        landed = _chance(a, stakes.after_blow(tables, b, mine), my_share)
        hurt = _chance(stakes.after_blow(tables, a, theirs), b, my_share)
        return unhurt + landing.mine * (landed - unhurt) + landing.theirs * (hurt - unhurt)

    mine, theirs = stakes.affordable(tables, me.breath), stakes.affordable(tables, foe.breath)
    worths = [[worth(own, other) for other in theirs] for own in mine]
    my_mix, their_mix = mixes(worths)
    chance = max(against(worths, their_mix)) / _ROUNDS
    return Standoff(mine, theirs, worths, my_mix, their_mix, chance)


def _chance(me: Condition, foe: Condition, my_share: float) -> float:
    """A guess at a race in which I land this share of the blows."""
    if not (me.poise and foe.poise):
        return float(bool(me.poise))
    mine, theirs = (side.poise + _BREATH * side.breath for side in (me, foe))
    spread = sqrt(_LUCK * (me.poise + foe.poise) * my_share * (1 - my_share))
    lead = (mine * my_share - theirs * (1 - my_share)) / spread * 1.5
    return 0.5 + lead / sqrt(1 + lead * lead) / 2


def against(worths: Matrix, weights: Sequence[float]) -> list[float]:
    """What each of my picks is worth against theirs, so weighted."""
    return [total([a * b for a, b in zip(row, weights, strict=True)]) for row in worths]


def mixes(worths: Matrix) -> tuple[list[int], list[int]]:
    """By fictitious play: how often each pick was the best answer to the other's so far."""
    columns = list(zip(*worths, strict=True))
    mine, theirs = [0] * len(worths), [0] * len(columns)
    gains, losses = against(worths, [1] * len(columns)), against(columns, [1] * len(worths))
    for _ in range(_ROUNDS):
        row = gains.index(max(gains))
        losses = list(map(add, losses, worths[row]))
        column = losses.index(min(losses))
        gains = list(map(add, gains, columns[column]))
        mine[row] += 1
        theirs[column] += 1
    return mine, theirs


def drawn_from(gambits: Sequence[str], weights: Sequence[int], rng: Rng) -> str:
    lots = [gambit for gambit, weight in zip(gambits, weights, strict=True) for _ in range(weight)]
    return lots[rng.below(len(lots))]
