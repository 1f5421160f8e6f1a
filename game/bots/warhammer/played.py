"""The parts of a duel in which steps are followed, played by the real rules in a real world.

The two Warriors are stood on open sand, a rule is run for each way that its dice can fall, and
they are read back. So a bot knows what any step does without a second account of it.
"""

from collections import Counter
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple

from game.board.physics import solve
from game.bots.warhammer.duel import NO_BLOWS, A, Moment, Swing, drawn, mark_of, outcome_of
from game.engine.body import Base
from game.engine.dice import Rng
from game.engine.odds import Exchange, TooManyOutcomes
from game.engine.questions import Rule
from game.engine.world import Entity
from game.modes.common.contact import foes
from game.modes.common.steps.moments import make_contact
from game.modes.warhammer.blows import Landing, Link
from game.modes.warhammer.components import Agenda, Striking
from game.modes.warhammer.kit import starting_profile
from game.modes.warhammer.odds import square_up
from game.modes.warhammer.rules import rounds
from game.modes.warhammer.rules.attack import land
from game.modes.warhammer.rules.injuries import take_blow
from game.modes.warhammer.rules.state import warrior_of, write_back, write_effects
from game.modes.warhammer.rules.striking import Aftermath
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import WarhammerWorld

_MOST_RUNS, _SAMPLES = 40, 12  # of one rule: past the first, its outcomes are sampled


class Pair(NamedTuple):
    a: Warrior
    b: Warrior
    locked: bool = True


def whole(warrior: Warrior) -> Warrior:
    """One who has not been in a bout counts as unhurt."""
    return warrior if warrior.full_w else warrior._replace(full_w=warrior.kit.profile.w)


def after_blow(swing: Swing, landing: Landing, rng: Rng) -> Moment:
    victim, after = outcome_of(swing.blow, swing.victim, landing)
    due = swing.queue.due
    if not (due and landing.reached(Link.SAVE)):
        return swing.leads_to(victim, after)  # no step follows a blow that does not hit
    hand = due.attacks[due.made]
    ways = _outcomes(swing.attacker, swing.victim, _land, hand, after, landing)
    attacker, victim, locked = _drawn(ways, rng)
    queue = swing.queue_after(victim, after) if locked else NO_BLOWS
    queue = queue if due.answers else queue.unless_stopped(attacker)
    return Moment(attacker, victim, queue) if swing.by == A else Moment(victim, attacker, queue)


def after_shot(shooter: Warrior, target: Warrior, gear: str, landing: Landing) -> dict[Pair, float]:
    return _outcomes(whole(shooter), whole(target), _take_shot, gear, landing)


def after_contact(a: Warrior, b: Warrior, rng: Rng) -> Pair:
    return _drawn(_outcomes(a, b, _meet), rng)


def between_rounds(a: Warrior, b: Warrior, rng: Rng) -> Pair:
    """From the end of one melee to the start of the next."""
    return _drawn(_outcomes(_between_melees(a), _between_melees(b), _turn_the_round), rng)


@lru_cache(maxsize=4096)
def _between_melees(warrior: Warrior) -> Warrior:
    """Without what holds for one melee only."""
    return warrior.next_round()._replace(stunned=warrior.stunned, down=warrior.down)


def _land(
    world: WarhammerWorld, a: Entity, b: Entity, hand: int, after: Aftermath, landing: Landing
) -> Rule[None]:
    warriors = warrior_of(world, a), warrior_of(world, b)
    return land(world, Striking(a, (hand,)), b, warriors, after, landing)


def _take_shot(
    world: WarhammerWorld, a: Entity, b: Entity, gear: str, landing: Landing
) -> Rule[None]:
    return take_blow(world, a, b, landing, gear)


def _meet(world: WarhammerWorld, a: Entity, b: Entity) -> Rule[None]:
    return make_contact(world, a)


def _turn_the_round(world: WarhammerWorld, a: Entity, b: Entity) -> Rule[None]:
    yield from rounds.end_round(world)
    rounds.begin_round(world)
    while world.fact(Agenda).waiting:
        yield from rounds.call_to_move(world)


_square_up = lru_cache(maxsize=64)(square_up)


@lru_cache(maxsize=16_384)
def _outcomes(
    a: Warrior, b: Warrior, rule: Callable[..., Rule[None]], *details: Hashable
) -> dict[Pair, float]:
    rookie = starting_profile(a.tables)
    kits = (one.kit._replace(profile=rookie._replace(w=one.full_w)) for one in (a, b))
    fresh, first, second = _square_up(a.tables, *kits)
    world = fresh.copy()
    for fighter, warrior in ((first, a), (second, b)):
        write_back(world, fighter, warrior)
        write_effects(world, fighter, warrior)

    def play(trial: WarhammerWorld) -> Rule[Pair]:
        yield from rule(trial, first, second, *details)
        return Pair(_read(trial, first, a), _read(trial, second, b), bool(foes(trial, first)))

    exchange = Exchange(world, play, solve)
    try:
        return {pair: float(share) for pair, share in exchange.exactly(_MOST_RUNS).shares.items()}
    except TooManyOutcomes:
        counts = Counter(exchange.sample(Rng(seed)) for seed in range(_SAMPLES))
        return {pair: count / _SAMPLES for pair, count in counts.items()}


def _read(world: WarhammerWorld, fighter: Entity, before: Warrior) -> Warrior:
    """What the open sand knows nothing of, such as a stance, is kept as it was.

    So is M, which counts for nothing toe to toe: that leaves fewer states to play.
    """
    now = warrior_of(world, fighter)
    return now._replace(
        kit=now.kit._replace(profile=now.kit.profile._replace(m=before.kit.profile.m)),
        stance=before.stance,
        conditions=before.conditions,
        net=before.net,
        full_w=before.full_w,
        out=fighter not in world[Base],
    )


def _drawn(ways: dict[Pair, float], rng: Rng) -> Pair:
    return drawn(ways, mark_of(rng))
