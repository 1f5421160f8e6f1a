"""The chance of winning toe to toe: walked if the duel is small, and otherwise fought out."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from math import prod

from game.bots.warhammer import played
from game.bots.warhammer.duel import (
    NO_BLOWS,
    A,
    B,
    Moment,
    Swing,
    drawn,
    landings_of,
    mark_of,
    next_swing,
    openings,
    outcomes_of,
)
from game.engine.dice import Rng
from game.engine.numbers import total
from game.modes.warhammer.modifiers import Condition, heeds_tiredness
from game.modes.warhammer.rules.ending import ahead, last_round
from game.modes.warhammer.rules.warrior import Warrior, is_tired

_MOST_MOMENTS = 2_500  # roughly, that are walked; a larger duel is sampled
_BOUTS = 250
_NEGLIGIBLE = 1e-4
_RARELY_CALLED = 0.02  # the walk counts no rounds, so it cannot see the crowd call a slow bout

_Pair = tuple[Warrior, Warrior]
# The chance that A wins by way of a lost W this round, and of each way that it ends with none lost.
_Ahead = tuple[float, dict[_Pair, float]]


def duel_win_chance(moment: Moment, round_number: int) -> float:
    """A's chance from this moment of that round. A draw counts for half."""
    if can_be_walked(moment.a.next_round(), moment.b.next_round(), round_number):
        return _from(moment)
    return _fought_out(moment, round_number)


@lru_cache(maxsize=4096)
def can_be_walked(a: Warrior, b: Warrior, round_number: int) -> bool:
    tables = a.tables
    lasting = any(injury.lowers and not injury.wounds for injury in tables.injuries.values())
    if a.has_steps or b.has_steps:
        return False
    if lasting or _has_yet_to_tire(a) or _has_yet_to_tire(b) or _moments(a, b) > _MOST_MOMENTS:
        return False
    uneventful = _next_round(a, b)[1].get((a, b), 0.0)
    return bool(uneventful ** max(0, last_round(tables) - round_number) < _RARELY_CALLED)


def _has_yet_to_tire(warrior: Warrior) -> bool:
    tires = warrior.tables.openings or any(
        heeds_tiredness(warrior.tables.takeable[id].modifiers) for id in warrior.kit.ids
    )
    return bool(tires) and Condition.TIRED not in warrior.conditions


def _moments(a: Warrior, b: Warrior) -> int:
    """A guess at how many states the walk would meet."""
    fresh = [Warrior(warrior.tables, warrior.kit) for warrior in (a, b)]
    blows = sum([len(warrior.attacks()) + warrior.ripostes for warrior in fresh])
    sizes = [
        (warrior.kit.profile.w**2 + 1) * (warrior.parries + 2) * (warrior.rerolls + 1) // 2
        for warrior in (fresh[0]._replace(rerolls=a.rerolls), fresh[1]._replace(rerolls=b.rerolls))
    ]
    return blows * prod(sizes)


def _wounds(moment: Moment) -> int:
    return moment.a.kit.profile.w + moment.b.kit.profile.w


def _called(a: Warrior, b: Warrior) -> float:
    winner = ahead({A: a.kit.profile.w, B: b.kit.profile.w})
    return 0.5 if winner is None else float(winner == A)


@lru_cache(maxsize=32_768)
def _from(moment: Moment) -> float:
    won, quiet = _ahead(moment)
    return won + total([share * _between_rounds(*pair) for pair, share in quiet.items()])


@lru_cache(maxsize=32_768)
def _ahead(moment: Moment) -> _Ahead:
    if moment.a.out or moment.b.out:
        return float(moment.b.out), {}
    if not (swing := next_swing(moment)):
        return 0.0, {(moment.a.next_round(), moment.b.next_round()): 1.0}
    wounds = _wounds(moment)
    return _mixed(
        [
            ((_from(later), {}) if _wounds(later) < wounds else _ahead(later), share)
            for later, share in swing.outcomes()
        ]
    )


def _mixed(branches: list[tuple[_Ahead, float]]) -> _Ahead:
    won, quiet = 0.0, defaultdict[_Pair, float](float)
    for (wins, pairs), share in branches:
        won += share * wins
        for pair, chance in pairs.items():
            quiet[pair] += share * chance
    return won, quiet


def _next_round(a: Warrior, b: Warrior) -> _Ahead:
    ways = openings(a, b)
    return _mixed([(_ahead(moment), 1 / len(ways)) for moment in ways])


@lru_cache(maxsize=4096)
def _next_change(a: Warrior, b: Warrior) -> _Ahead:
    """Rounds that change nothing are left out."""
    won, quiet = _next_round(a, b)
    changes = 1 - quiet.pop((a, b), 0.0)
    return _mixed([((won, quiet), 1 / changes)]) if changes > _NEGLIGIBLE else (_called(a, b), {})


@lru_cache(maxsize=8192)
def _between_rounds(a: Warrior, b: Warrior) -> float:
    won, quiet = 0.0, {(a, b): 1.0}
    for _ in range(last_round(a.tables)):
        wins, quiet = _mixed([(_next_change(*pair), share) for pair, share in quiet.items()])
        won += wins
        if total(quiet.values()) < _NEGLIGIBLE:
            break
    return won + total(quiet.values()) * _called(a, b)


@lru_cache(maxsize=1024)
def _fought_out(moment: Moment, round_number: int) -> float:
    """Each bout has the same dice whatever the moment, so that like moments get like chances."""
    if moment.a.has_steps or moment.b.has_steps:
        start = Moment(played.whole(moment.a), played.whole(moment.b), moment.queue)
        return _mean(lambda seed: _bout(start, round_number, Rng(seed), Rng(~seed)))
    return _mean(lambda seed: _bout(moment, round_number, Rng(seed)))


def with_and_without_steps(a: Warrior, b: Warrior) -> tuple[float, float]:
    """A's chance from first contact; and with the same dice, if no step were followed."""
    a, b = played.whole(a), played.whole(b)

    def with_steps(seed: int) -> float:
        step_dice = Rng(~seed)
        met = played.after_contact(a, b, step_dice)
        return _bout(Moment(met.a, met.b, NO_BLOWS), 0, Rng(seed), step_dice)

    return _mean(with_steps), _mean(lambda seed: _bout(Moment(a, b, NO_BLOWS), 0, Rng(seed)))


def _mean(bout: Callable[[int], float]) -> float:
    return total([bout(seed) for seed in range(_BOUTS)]) / _BOUTS


def _bout(moment: Moment, round_number: int, rng: Rng, step_dice: Rng | None = None) -> float:
    """Steps are followed if there are dice for them."""
    tables = moment.a.tables
    while not (moment.a.out or moment.b.out):
        if swing := next_swing(moment):
            moment = _after(swing, mark_of(rng), step_dice)
            continue
        round_number += 1
        if round_number > last_round(tables):
            return _called(moment.a, moment.b)
        if step_dice:
            a, b, _ = played.between_rounds(moment.a, moment.b, step_dice)
        else:
            a, b = _next_round_of(moment.a), _next_round_of(moment.b)
        ways = _openings(a, b, is_tired(tables, round_number))
        moment = ways[rng.below(len(ways))]
    return (1 + moment.b.out - moment.a.out) / 2


def _after(swing: Swing, mark: float, step_dice: Rng | None) -> Moment:
    if step_dice:
        return played.after_blow(
            swing, drawn(landings_of(swing.blow, swing.victim), mark), step_dice
        )
    return swing.leads_to(*drawn(outcomes_of(swing.blow, swing.victim), mark))


_next_round_of = lru_cache(maxsize=4096)(Warrior.next_round)


@lru_cache(maxsize=4096)
def _openings(a: Warrior, b: Warrior, tired: bool) -> list[Moment]:
    conditions = [Condition.TIRED] if tired else []
    return openings(a.given(*conditions), b.given(*conditions))
