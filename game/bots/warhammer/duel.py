"""The odds of two Warriors locked together, by the same rules of striking that play applies."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeVar

from game.engine.dice import Rng
from game.engine.world import Entity
from game.modes.warhammer.blows import Landing, Link, Needs
from game.modes.warhammer.odds import landings
from game.modes.warhammer.rules.striking import (
    Aftermath,
    Blow,
    Queue,
    aftermath,
    aim,
    in_order,
    riposte_after,
)
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import WarhammerTables

A, B = Entity(1), Entity(2)
NO_BLOWS = Queue(())
_MARKS = 1 << 30
_HARMLESS = Landing(Link.HIT)

T = TypeVar("T")

Outcome = tuple[Warrior, Aftermath]  # a blow's victim as it leaves them, and what else it does


class Moment(NamedTuple):
    """A melee between two blows."""

    a: Warrior
    b: Warrior
    queue: Queue


def openings(a: Warrior, b: Warrior) -> list[Moment]:
    """The ways that a melee may begin, all as likely: whoever has won the initiative."""
    orders = {in_order(rolled, {A: a, B: b}.__getitem__) for rolled in ((A, B), (B, A))}
    return [Moment(a, b, Queue(order)) for order in sorted(orders)]


@lru_cache(maxsize=8192)
def hurt(victim: Warrior, landing: Landing) -> Warrior:
    return victim.after(landing)


def outcome_of(blow: Blow, victim: Warrior, landing: Landing) -> Outcome:
    """With no step followed."""
    return _outcome(victim, landing, aftermath(blow, landing))


def _outcome(victim: Warrior, landing: Landing, after: Aftermath) -> Outcome:
    left = hurt(victim, landing) if landing.injury else victim
    return after.applied_to_victim(left.with_stun() if after.stuns else left), after


@lru_cache(maxsize=8192)
def outcomes_of(blow: Blow, victim: Warrior) -> dict[Outcome, float]:
    found = defaultdict[Outcome, float](float)
    for (landing, after), share in ways_to_land(victim.tables, blow).items():
        found[_outcome(victim, landing, after)] += share
    return found


@lru_cache(maxsize=8192)
def ways_to_land(tables: WarhammerTables, blow: Blow) -> dict[tuple[Landing, Aftermath], float]:
    merged = defaultdict[tuple[Landing, Aftermath], float](float)
    for landing, share in landings(tables, blow.needs).shares.items():
        merged[_as_felt(landing), aftermath(blow, landing)] += float(share)
    return merged


@lru_cache(maxsize=8192)
def injuries_from(tables: WarhammerTables, needs: Needs) -> dict[Landing, float]:
    """The chance of each injury, however the blow came to it."""
    merged = defaultdict[Landing, float](float)
    for landing, share in landings(tables, needs).shares.items():
        if landing.injury:
            merged[_as_felt(landing)] += float(share)
    return merged


def _as_felt(landing: Landing) -> Landing:
    """All that its victim is left with."""
    if not landing.injury:
        return _HARMLESS
    return Landing(Link.INJURY, landing.injury, disables=landing.disables)


@lru_cache(maxsize=2048)
def landings_of(blow: Blow, victim: Warrior) -> dict[Landing, float]:
    """In the order of `outcomes_of`, so that one mark draws the same blow from either."""
    order, shares = list(outcomes_of(blow, victim)), landings(victim.tables, blow.needs).shares
    ranked = sorted(shares, key=lambda landing: order.index(outcome_of(blow, victim, landing)))
    return {landing: float(shares[landing]) for landing in ranked}


def mark_of(rng: Rng) -> float:
    """From 0 to 1."""
    return rng.below(_MARKS) / _MARKS


def drawn(shares: dict[T, float], mark: float) -> T:
    """The one that the mark falls on, with their shares laid end to end."""
    for outcome, share in shares.items():
        if (mark := mark - share) < 0:
            return outcome
    return next(reversed(shares))


class Swing(NamedTuple):
    """The blow that is due."""

    by: Entity
    attacker: Warrior
    victim: Warrior
    blow: Blow
    queue: Queue

    def queue_after(self, victim: Warrior, after: Aftermath) -> Queue:
        queue = NO_BLOWS if victim.out or after.shove else _struck(self.queue, after)
        return queue.after_riposte(victim) if self.queue.riposte else queue

    def leads_to(self, victim: Warrior, after: Aftermath) -> Moment:
        attacker, queue = after.applied_to_attacker(self.attacker), self.queue_after(victim, after)
        return Moment(attacker, victim, queue) if self.by == A else Moment(victim, attacker, queue)

    def outcomes(self) -> Iterator[tuple[Moment, float]]:
        for outcome, share in outcomes_of(self.blow, self.victim).items():
            yield self.leads_to(*outcome), share


@lru_cache(maxsize=1024)
def _struck(queue: Queue, after: Aftermath) -> Queue:
    assert queue.due
    attacker = queue.due.fighter
    later = queue.struck(riposte_after(after, attacker, B if attacker == A else A))
    # With nobody waiting, the rules can tell already whether the melee is over.
    return later if later.waiting or later.moved_up(bool, lambda fighter: ()).due else NO_BLOWS


@lru_cache(maxsize=4096)
def _attacks(warrior: Warrior, foe: Warrior) -> tuple[int, ...]:
    return warrior.attacks([foe])


_aim = lru_cache(maxsize=8192)(aim)


@lru_cache(maxsize=8192)
def next_swing(moment: Moment) -> Swing | None:
    """None when the melee is over."""
    pairs = {A: (moment.a, moment.b), B: (moment.b, moment.a)}
    queue = moment.queue.moved_up(pairs.__contains__, lambda fighter: _attacks(*pairs[fighter]))
    if not (due := queue.due):
        return None
    attacker, victim = pairs[due.fighter]
    blow = _aim(attacker, victim, due.attacks[due.made], bool(due.answers))
    return Swing(due.fighter, attacker, victim, blow, queue)
