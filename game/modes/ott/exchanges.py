"""Brawls, throws and blows as exchanges to be weighed, for forecasts, odds and bots."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.board.physics import solve
from game.engine.body import Base, Body, Fighter, place
from game.engine.gear import held_by
from game.engine.odds import Exchange
from game.engine.questions import Choice, Option, Pick, Rule
from game.engine.rules import Round
from game.engine.world import Entity
from game.modes.common.beasts.state import Wild
from game.modes.common.spectacle.perils.tables import PERILS
from game.modes.common.steps.components import Effects, gained
from game.modes.common.steps.inches import Maiming
from game.modes.common.steps.interpreter import follow
from game.modes.common.steps.vocabulary import Context
from game.modes.ott.fighters import weapon_row
from game.modes.ott.rules.attack import (
    ATTACKING,
    DEFENDING,
    Declaration,
    clash,
)
from game.modes.ott.rules.injuries import Blow, suffer
from game.modes.ott.rules.shoves import crush
from game.modes.ott.rules.throwing import throw
from game.modes.ott.rules.wounding import line_offered
from game.modes.ott.ruleset import OttWorld

UNHURT, DISARMED, MAIMED, KILLED = range(4)
FIRST_OFFERED = ""

Gains = tuple[tuple[str, int | None], ...]  # new effects, and the rounds that each has to run


class Outcome(NamedTuple):
    lead: int  # 1 if A won the roll, -1 if B did, 0 in a stalemate
    a_harm: int
    b_harm: int
    a_gains: Gains = ()
    b_gains: Gains = ()


def running(world: OttWorld, fighter: Entity) -> Gains:
    now = world.fact(Round).number
    return tuple(
        (effect, None if active.until is None else max(1, active.until - now))
        for effect, active in gained(world, fighter).items()
    )


def gains(before: OttWorld, after: OttWorld, fighter: Entity) -> Gains:
    if not after[Effects] or fighter not in after[Base]:
        return ()
    had = gained(before, fighter)
    return tuple(gain for gain in running(after, fighter) if gain[0] not in had)


def exchange(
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
        if after[Body][fighter] != body or after[Wild].get(fighter) != world[Wild].get(fighter):
            return MAIMED
        return DISARMED if len(held_by(after, fighter)) < items else UNHURT

    def play(trial: OttWorld) -> Rule[Outcome]:
        winner = yield from rule(trial)
        lead = 1 if winner == a else -1 if winner == b else 0
        # A thrower's emptier hand is no harm done.
        harms = UNHURT if thrown else harm(trial, a), harm(trial, b)
        return Outcome(lead, *harms, gains(world, trial, a), gains(world, trial, b))

    def worth(seat: int, outcome: Outcome) -> int:
        return (outcome.b_harm if seat == world[Fighter][a].seat else outcome.a_harm) == KILLED

    def settle(choice: Choice) -> Pick | None:
        if choice.kind in settled:
            wanted = Pick(settled[choice.kind])
            return wanted if choice.option(wanted) else Pick(choice.options[0].id)
        return either_leg(choice)

    return Exchange(world, play, solve, worth, settle)


def of_brawl(
    world: OttWorld,
    a: Entity,
    b: Entity,
    settled: Mapping[str, str],
    only: Entity | None = None,
    aim: int | None = None,
) -> Exchange[Outcome]:
    def rule(trial: OttWorld) -> Rule[Entity | None]:
        return (yield from clash(trial, a, b, only, aim)).winner

    wounding = {ATTACKING: Declaration.WOUND, DEFENDING: Declaration.WOUND}
    return exchange(world, a, b, rule, {**wounding, **settled})


def of_throw(world: OttWorld, a: Entity, b: Entity, weapon: Entity) -> Exchange[Outcome]:
    return exchange(world, a, b, lambda trial: throw(trial, a, weapon, b), {}, thrown=True)


def of_portcullis(world: OttWorld, a: Entity, b: Entity, portcullis: Entity) -> Exchange[Outcome]:
    return exchange(world, a, b, lambda trial: crush(trial, a, portcullis, b), {})


def of_peril(world: OttWorld, a: Entity, b: Entity, peril: str) -> Exchange[Outcome]:
    """What its steps do to B. Where it would scatter them is left out."""

    def rule(trial: OttWorld) -> Rule[None]:
        steps = trial.rules.tables[PERILS][peril].steps
        yield from follow(trial, steps, Context(b, None, at=place(trial, a)))

    return exchange(world, a, b, rule, {})


def of_line(world: OttWorld, a: Entity, b: Entity, option: Option) -> Exchange[Outcome]:
    """A's lead is 1 if any of the line takes effect."""
    ignores = weapon_row(world, option.item).ignores if option.item else ()

    def rule(trial: OttWorld) -> Rule[Entity | None]:
        blow = Blow(a, b, place(trial, a))
        suffered = yield from suffer(trial, blow, line_offered(trial, option), ignores)
        return a if suffered.anything else None

    return exchange(world, a, b, rule, {})


def either_leg(choice: Choice) -> Pick | None:
    """Answers a Choice between two legs, since it makes no difference."""
    first = choice.options[0]
    return Pick(first.id) if first.verb == Maiming.LOSE_LEG else None
