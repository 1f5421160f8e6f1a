"""Exact odds of the next exchange, from walking the rules that play it."""

from collections.abc import Mapping
from dataclasses import field
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.board.physics import solve
from game.engine.odds import Exchange, Odds, play_without_dice
from game.engine.questions import Pick, Rule
from game.engine.values import value
from game.engine.world import FIGHT, Entity
from game.modes.almurzani.components import BetterGambit, LastBlow, Secret, Slain, duellists, foe_of
from game.modes.almurzani.rules import breath, gambits
from game.modes.almurzani.rules.attack import Lead, exchange, opposed_roll
from game.modes.almurzani.rules.modifiers import ledger_of
from game.modes.almurzani.ruleset import AlmurzaniWorld
from game.modes.almurzani.tables import AlmurzaniTables


class Outcome(NamedTuple):
    lead: Lead
    slain: frozenset[Entity]


class Chances(NamedTuple):
    """One fighter's chances. A major victory of the opponent's is taken to end in the worst."""

    wins: Fraction
    goes_on: Fraction
    dies: Fraction
    at_mercy: Fraction  # the part of `dies` that is the opponent's to choose


@value
class _CacheKey:
    """Worlds with the same sums have the same odds, whoever is fighting."""

    tables: AlmurzaniTables
    with_breath: bool
    modifier_lead: int
    wound_bonuses: tuple[int, ...]
    world: AlmurzaniWorld = field(compare=False)


def _key(world: AlmurzaniWorld, wounds_matter: bool) -> _CacheKey:
    a, b = (ledger_of(world, fighter) for fighter in duellists(world))
    bonuses = (a.wound_bonus, b.wound_bonus) if wounds_matter else ()
    rules, lead = world.rules, a.modifier - b.modifier
    return _CacheKey(rules.tables, rules.with_breath, lead, bonuses, world.copy())


def odds_of_leads(world: AlmurzaniWorld) -> Odds[Lead]:
    """§3.1 Of the opposed roll, with the modifiers as they stand."""
    return _odds_of_leads(_key(world, wounds_matter=False))


@lru_cache(maxsize=256)
def _odds_of_leads(key: _CacheKey) -> Odds[Lead]:
    return Exchange(key.world, opposed_roll, solve).exactly()


@lru_cache(maxsize=2048)
def _outcomes(key: _CacheKey) -> Odds[Outcome]:
    def fought(world: AlmurzaniWorld) -> Rule[Outcome]:
        lead = yield from exchange(world)
        return Outcome(lead, frozenset(world[Slain]))

    return Exchange(key.world, fought, solve, settled=lambda fate: Pick("death")).exactly()


class Blow(NamedTuple):
    by: Entity | None
    ends_it: bool
    slain: frozenset[Entity]


def odds_of_blows(world: AlmurzaniWorld, picks: Mapping[Entity, str]) -> Odds[Blow]:
    """§7.6 Of the next exchange under Breath, after affordable picks. A major victor slays."""
    shown = world.copy()
    for fighter, picked in picks.items():
        shown.put(fighter, Secret(picked))
    play_without_dice(breath.show(shown), solve)

    def fought(world: AlmurzaniWorld) -> Rule[Blow]:
        lead = yield from breath.exchange(world)
        return Blow(world.fact(LastBlow).by, lead.winner is not None, frozenset(world[Slain]))

    return Exchange(shown, fought, solve, settled=lambda fate: Pick("death")).exactly()


def _better_gambit(world: AlmurzaniWorld) -> Rule[Entity | None]:
    """§3.9 Both picks are taken to be random."""
    world.strip_all(Secret)
    yield from gambits.show(world)
    better = world[BetterGambit].get(FIGHT)
    return better.by if better else None


def with_better_gambit(world: AlmurzaniWorld, fighter: Entity | None) -> AlmurzaniWorld:
    """§6.1 The world as it would be if this fighter, or neither, had the better gambit."""
    world = world.copy()
    world.strip(FIGHT, BetterGambit)
    if fighter:
        world.put(FIGHT, BetterGambit(fighter, "Gambit"))
    return world


def chances_of(world: AlmurzaniWorld, fighter: Entity) -> Chances:
    """§3.9 In the next exchange. Under Gambits, both are taken to pick at random."""
    key = _key(world, wounds_matter=True)
    return (_before_gambits if world.rules.with_gambits else _chances)(key, fighter)


@lru_cache(maxsize=4096)
def _before_gambits(key: _CacheKey, fighter: Entity) -> Chances:
    parts = []
    for by, share in Exchange(key.world, _better_gambit, solve).exactly().shares.items():
        after = _key(with_better_gambit(key.world, by), wounds_matter=True)
        parts.append([share * chance for chance in _chances(after, fighter)])
    return Chances(*(sum(column, Fraction(0)) for column in zip(*parts, strict=True)))


@lru_cache(maxsize=4096)
def _chances(key: _CacheKey, fighter: Entity) -> Chances:
    odds, foe = _outcomes(key), foe_of(key.world, fighter)
    return Chances(
        odds.of(lambda outcome: outcome.lead.winner == fighter or outcome.slain == {foe}),
        odds.of(lambda outcome: outcome == Outcome(Lead(), frozenset())),
        odds.of(lambda outcome: fighter in outcome.slain),
        odds.of(lambda outcome: outcome.lead == Lead(foe, major=True)),
    )
