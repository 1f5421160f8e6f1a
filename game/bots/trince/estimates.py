"""What attacks and remedies do on average, in wounds. The veteran and the judge share these."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from game.content.tables import Tables
from game.engine.numbers import total
from game.engine.odds import Exchange, Odds, TooManyOutcomes
from game.engine.world import Entity
from game.modes.trince.components import Profile
from game.modes.trince.forecast import Outcome
from game.modes.trince.odds import on_oneself, one_attack
from game.modes.trince.rules.effects import allowance, effect_ids
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.steps.terms import Moment
from game.modes.trince.steps.union import Steps
from game.modes.trince.tables import borne_effects

BUDGET = 150  # runs of a rule; the odds of one that needs more are guessed
TURN_MOMENTS: tuple[Moment, ...] = ("turn_start", "event_die", "event_phase_end", "turn_end")
_GUESS = Odds({Outcome(True, 1, False, 0): Fraction(1)})
MANY_WOUNDS = 200  # enough that no attack or remedy is cut short

Spread = tuple[tuple[int, float], ...]  # each number of wounds, with its chance


def odds_of(exchange: Exchange[Outcome]) -> Odds[Outcome]:
    try:
        return exchange.exactly(BUDGET)
    except TooManyOutcomes:
        return _GUESS


@lru_cache(maxsize=8192)
def damage_spread(tables: Tables, attacker: Profile, victim: Profile) -> Spread:
    odds = odds_of(one_attack(tables, attacker, replace(victim, wounds=MANY_WOUNDS)))
    return tuple((outcome.lost, float(share)) for outcome, share in odds.shares.items())


@lru_cache(maxsize=8192)
def mean_damage(
    tables: Tables, attacker: Profile, victim: Profile, most: int = MANY_WOUNDS
) -> float:
    return total(
        [min(wounds, most) * chance for wounds, chance in damage_spread(tables, attacker, victim)]
    )


def profile_now(world: TrinceWorld, who: Entity) -> Profile:
    """With the effects that it is under as traits, and the attacks that they leave it."""
    traits = tuple(effect_ids(world, who))
    return with_traits(world[Profile][who], traits, allowance(world, who, "attacks"))


@lru_cache(maxsize=4096)
def with_traits(profile: Profile, traits: tuple[str, ...], attacks: int) -> Profile:
    return replace(profile, traits=traits, attacks=attacks)


@lru_cache(maxsize=256)
def healing(tables: Tables, steps: Steps) -> float:
    return -float(
        odds_of(on_oneself(tables, steps, MANY_WOUNDS)).mean(lambda outcome: outcome.lost)
    )


@lru_cache(maxsize=256)
def healing_a_turn(tables: Tables, effect_id: str) -> float:
    """Less than 0 for an effect that wounds its bearer."""
    when = borne_effects(tables)[effect_id].when
    return total([healing(tables, when[moment]) for moment in TURN_MOMENTS if moment in when])


def reach_of(world: TrinceWorld, monster: Entity) -> int:
    """In squares, counting its move."""
    return allowance(world, monster, "move") + world[Profile][monster].reach
