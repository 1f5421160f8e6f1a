"""Exact odds of the next exchange, from walking the rules that play it."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.board.physics import solve
from game.engine.odds import Exchange, Odds
from game.engine.questions import Pick, Rule
from game.engine.world import FIGHT, Entity
from game.modes.almurzani.components import (
    AlmurzaniWorld,
    Outwitted,
    Secret,
    Slain,
    duellists,
    foe_of,
)
from game.modes.almurzani.rules import gambits
from game.modes.almurzani.rules.attack import Lead, exchange, opposed_roll
from game.modes.almurzani.rules.modifiers import ledger_of
from game.modes.almurzani.ruleset import AlmurzaniTables


class Outcome(NamedTuple):
    lead: Lead
    slain: frozenset[Entity]


class Prospects(NamedTuple):
    """One fighter's chances. A major victory of the opponent's is taken to end in the worst."""

    wins: Fraction
    goes_on: Fraction
    dies: Fraction
    at_mercy: Fraction  # the part of `dies` that is the opponent's to choose


@dataclass(frozen=True)
class _Position:
    """Worlds with the same sums have the same odds, whoever is fighting."""

    book: AlmurzaniTables
    edge: int
    wound_bonuses: tuple[int, ...]
    world: AlmurzaniWorld = field(compare=False)


def _position(world: AlmurzaniWorld, wounds_matter: bool) -> _Position:
    a, b = (ledger_of(world, each) for each in duellists(world))
    bonuses = (a.wound_bonus, b.wound_bonus) if wounds_matter else ()
    return _Position(world.rules.book, a.modifier - b.modifier, bonuses, world.copy())


def leads(world: AlmurzaniWorld) -> Odds[Lead]:
    """Of the opposed roll, with the modifiers as they stand."""
    return _leads(_position(world, wounds_matter=False))


@lru_cache(maxsize=256)
def _leads(position: _Position) -> Odds[Lead]:
    return Exchange(position.world, opposed_roll, solve).exactly()


@lru_cache(maxsize=2048)
def _outcomes(position: _Position) -> Odds[Outcome]:
    def fought(world: AlmurzaniWorld) -> Rule[Outcome]:
        lead = yield from exchange(world)
        return Outcome(lead, frozenset(world[Slain]))

    return Exchange(position.world, fought, solve, settled=lambda fate: Pick("death")).exactly()


def _better_gambit(world: AlmurzaniWorld) -> Rule[Entity | None]:
    world[Secret].clear()
    yield from gambits.show(world)
    outwitted = world[Outwitted].get(FIGHT)
    return outwitted.by if outwitted else None


def outwitted_by(world: AlmurzaniWorld, fighter: Entity | None) -> AlmurzaniWorld:
    """The world as it would be if this fighter, or neither, had the better gambit."""
    world = world.copy()
    world.strip(FIGHT, Outwitted)
    if fighter:
        world.put(FIGHT, Outwitted(fighter, "Gambit"))
    return world


def prospects(world: AlmurzaniWorld, fighter: Entity) -> Prospects:
    """Between exchanges. Under `gambits`, both are taken to pick at random."""
    position = _position(world, wounds_matter=True)
    return (_before_gambits if world.rules.with_gambits else _prospects)(position, fighter)


@lru_cache(maxsize=4096)
def _before_gambits(position: _Position, fighter: Entity) -> Prospects:
    parts = []
    for by, share in Exchange(position.world, _better_gambit, solve).exactly().shares.items():
        after = _position(outwitted_by(position.world, by), wounds_matter=True)
        parts.append([share * each for each in _prospects(after, fighter)])
    return Prospects(*(sum(column, Fraction(0)) for column in zip(*parts, strict=True)))


@lru_cache(maxsize=4096)
def _prospects(position: _Position, fighter: Entity) -> Prospects:
    odds, foe = _outcomes(position), foe_of(position.world, fighter)
    return Prospects(
        odds.of(lambda each: each.lead.winner == fighter or each.slain == {foe}),
        odds.of(lambda each: each == Outcome(Lead(), frozenset())),
        odds.of(lambda each: fighter in each.slain),
        odds.of(lambda each: each.lead == Lead(foe, major=True)),
    )


def percent(share: Fraction) -> str:
    """Never rounds a chance into a certainty, or into an impossibility."""
    if share in (0, 1):
        return f"{float(share):.0%}"
    words = f"{float(share):.1%}"
    return {"0.0%": "under 0.1%", "100.0%": "over 99.9%"}.get(words, words)
