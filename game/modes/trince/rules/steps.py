"""Follows the steps that would serve any game. `verbs.py` has those of this one."""

from game.modes.trince.rules import verbs
from functools import partial

from game.engine.body import name_of, place
from game.engine.events import Announced, Modifier
from game.engine.questions import Rule
from game.engine.rolling import roll
from game.engine.world import FIGHT, Entity
from game.modes.trince import grid
from game.modes.trince.arena import (
    adjacent_foes,
    alive,
    everyone,
    loose_items,
    monsters,
    run_of,
    warrior_of,
)
from game.modes.trince.components import Chain
from game.modes.trince.events import Flew
from game.modes.trince.rolls import cast_of, roll_among, roll_amount, roll_square
from game.modes.trince.rules import (
    attack,
    effects,
    event_table,
    hazards,
    injuries,
    items,
    moving,
    releases,
    spectator,
)
from game.modes.trince.rules.conditions import CONDITIONS
from game.modes.trince.rules.crowd import stir
from game.modes.trince.ruleset import Cue, TrinceWorld
from game.modes.trince.steps import general, terms

MOST_DEPTH = 8
MOST_STEPS = 400  # in one chain: depth alone would let a mod's steps multiply beyond waiting for


def follow(world: TrinceWorld, steps: general.Steps, cue: Cue) -> Rule[None]:
    """§6.18 One link of a chain: an event, an item's use, or an effect at its moment."""
    chain = world[Chain].get(FIGHT, Chain())
    if chain.depth >= MOST_DEPTH:
        return
    world.put(FIGHT, Chain(chain.depth + 1, chain.steps))
    yield from _follow_in_order(world, steps, cue)
    world.put(FIGHT, Chain(chain.depth, world.fact(Chain).steps if chain.depth else 0))


def _follow_in_order(world: TrinceWorld, steps: general.Steps, cue: Cue) -> Rule[None]:
    """§6.18"""
    for step in steps:
        chain = world.fact(Chain)
        if chain.steps >= MOST_STEPS or not alive(world, warrior_of(world)):
            return
        world.put(FIGHT, Chain(chain.depth, chain.steps + 1))
        if isinstance(step, terms.Aimed):
            yield from _aim(world, step, cue)
        elif not isinstance(step, general.EventStep):
            yield from verbs.to_the_arena(world, step, cue)
        elif step.event:
            yield from event_table.happen(world, step.event)
        else:
            yield from event_table.roll_event(world, step.mood)


def _aim(world: TrinceWorld, step: terms.Aimed, cue: Cue) -> Rule[None]:
    """§6.2 With nobody to aim at, a step is skipped."""
    targets = yield from verbs.targets(world, step.who, cue)
    if isinstance(step, general.PickStep) and not targets:
        yield from _follow_in_order(world, step.otherwise, cue)
    elif isinstance(step, general.AimedStep):
        for target in targets:
            if alive(world, target):
                yield from _to_a_target(world, step, cue._replace(target=target))
    else:
        yield from verbs.to_creatures(world, step, targets, cue)


def _to_a_target(world: TrinceWorld, step: general.AimedStep, cue: Cue) -> Rule[None]:
    """§6.1, §7.3"""
    match step:
        case general.RollStep():
            yield from _follow_in_order(world, (yield from _roll(world, step, cue)), cue)
        case general.PickStep():
            yield from _follow_in_order(world, step.steps, cue)
        case general.CheckStep():
            passed = _check(world, step, cue.target)
            yield from _follow_in_order(world, step.steps if passed else step.otherwise, cue)
        case general.StartStep():
            yield from _start(world, step, cue.target)
        case general.EndStep(do="wear"):
            effects.wear(world, cue.target, step.effect)
        case general.EndStep():
            effects.end(world, cue.target, step.effect)


def _roll(world: TrinceWorld, step: general.RollStep, cue: Cue) -> Rule[general.Steps]:
    """§6.1 Gives the steps of the line that is rolled."""
    bonus = Modifier(verbs.bonus(world, step, cue.target), step.plus)
    outcomes = [line.value for line in step.chart]
    index = yield from roll(
        world,
        step.title,
        [cast_of(cue.target, step.dice, cue.source or step.title, [bonus])],
        lambda total: sum(total > line.high for line in step.chart.lines[:-1]),
        lambda index: verbs.result_shown(world, outcomes[index]),
    )
    return outcomes[index].steps


def _check(world: TrinceWorld, step: general.CheckStep, who: Entity) -> bool:
    if step.that:
        return CONDITIONS[step.that](world, who)
    return step.under in effects.effect_ids(world, who)


def _start(world: TrinceWorld, step: general.StartStep, who: Entity) -> Rule[None]:
    """§7.4"""
    title, turns = world.rules.effects[step.effect].name, None
    if step.turns:
        turns = yield from roll_amount(world, title, who, step.turns, unit="turn")
    effects.start(world, who, step.effect, turns)
