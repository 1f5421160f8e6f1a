"""The odds of a brawl, a throw or a hazard, found by walking the rules that play it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.board.physics import solve
from game.engine.body import Base, Body, place, seat_of
from game.engine.gear import held_by
from game.engine.odds import Exchange
from game.engine.questions import Choice, Pick, Rule
from game.engine.world import Entity
from game.modes.ott.fighters import weapons_of
from game.modes.ott.rules.attack import (
    ATTACKING,
    DEFENDING,
    Declaration,
    clash,
)
from game.modes.ott.rules.injuries import Blow
from game.modes.ott.rules.shoves import crush
from game.modes.ott.rules.throwing import throw
from game.modes.ott.rules.wounding import FIRST, wound
from game.modes.ott.ruleset import OttWorld
from game.modes.ott.tables import Effect

UNHURT, DISARMED, MAIMED, KILLED = range(4)
FIRST_OFFERED = ""


class Outcome(NamedTuple):
    lead: int  # 1 if A won the roll, -1 if B did, 0 in a stalemate
    a_harm: int
    b_harm: int


def _exchange(
    world: OttWorld,
    a: Entity,
    b: Entity,
    rule: Callable[[OttWorld], Rule[Entity | None]],
    settled: Mapping[str, str],
    thrown: bool = False,
) -> Exchange[Outcome]:
    """`settled` gives the id that answers a kind of Choice, or FIRST_OFFERED.

    Any other Choice goes to the chooser's best chance of a kill.
    """
    before = {fighter: (world[Body][fighter], len(held_by(world, fighter))) for fighter in (a, b)}

    def harm(after: OttWorld, fighter: Entity) -> int:
        body, items = before[fighter]
        if fighter not in after[Base]:
            return KILLED
        if after[Body][fighter] != body:
            return MAIMED
        return DISARMED if len(held_by(after, fighter)) < items else UNHURT

    def play(trial: OttWorld) -> Rule[Outcome]:
        winner = yield from rule(trial)
        lead = {a: 1, b: -1, None: 0}[winner]
        # A thrower's emptier hand is no harm done.
        return Outcome(lead, UNHURT if thrown else harm(trial, a), harm(trial, b))

    def worth(seat: int, outcome: Outcome) -> int:
        return (outcome.b_harm if seat == seat_of(world, a) else outcome.a_harm) == KILLED

    def settle(choice: Choice) -> Pick | None:
        if choice.kind in settled:
            wanted = Pick(settled[choice.kind])
            return wanted if choice.option(wanted) else Pick(choice.options[0].id)
        return either_leg(choice)

    return Exchange(world, play, solve, worth, settle)


def of_brawl(
    world: OttWorld, a: Entity, b: Entity, settled: Mapping[str, str], only: Entity | None = None
) -> Exchange[Outcome]:
    def rule(trial: OttWorld) -> Rule[Entity | None]:
        return (yield from clash(trial, a, b, only)).winner

    wounding = {ATTACKING: Declaration.WOUND, DEFENDING: Declaration.WOUND}
    return _exchange(world, a, b, rule, {**wounding, **settled})


def of_throw(world: OttWorld, a: Entity, b: Entity, weapon: Entity) -> Exchange[Outcome]:
    return _exchange(world, a, b, lambda trial: throw(trial, a, weapon, b), {}, thrown=True)


def of_portcullis(world: OttWorld, a: Entity, b: Entity, portcullis: Entity) -> Exchange[Outcome]:
    def rule(trial: OttWorld) -> Rule[Entity]:
        yield from crush(trial, a, portcullis, b)
        return a

    return _exchange(world, a, b, rule, {})


def of_wound(world: OttWorld, a: Entity, b: Entity, first: str) -> Exchange[Outcome]:
    """A has won the brawl. `first` is the id of the option that says which weapon leads."""

    def rule(trial: OttWorld) -> Rule[Entity]:
        yield from wound(trial, Blow(a, b, place(trial, a)), weapons_of(trial, a))
        return a

    return _exchange(world, a, b, rule, {FIRST: first})


def either_leg(choice: Choice) -> Pick | None:
    """Answers a Choice between two legs, since it makes no difference."""
    first = choice.options[0]
    return Pick(first.id) if first.verb == Effect.LOSE_LEG else None
