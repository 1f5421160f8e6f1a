"""Follows the steps that would serve any game. `verbs.py` has those of this one."""

from game.engine.events import Modifier
from game.engine.questions import Rule
from game.engine.rolling import roll
from game.engine.world import FIGHT, Entity
from game.modes.trince.arena import alive, warrior_of
from game.modes.trince.components import Chain
from game.modes.trince.rolls import cast_of, roll_amount
from game.modes.trince.rules import effects, event_table, verbs
from game.modes.trince.rules.using import CONDITIONS
from game.modes.trince.ruleset import Context, TrinceWorld
from game.modes.trince.steps import general, terms

MOST_DEPTH = 8
MOST_STEPS = 400  # in one chain: within the depth, a mod's steps could still multiply


def follow(world: TrinceWorld, steps: general.Steps, context: Context) -> Rule[None]:
    """§6.18 One link of a chain: an event, an item's use, or an effect at its moment."""
    chain = world[Chain].get(FIGHT, Chain())
    if chain.depth >= MOST_DEPTH:
        return
    world.put(FIGHT, Chain(chain.depth + 1, chain.steps))
    yield from _follow_in_order(world, steps, context)
    world.put(FIGHT, Chain(chain.depth, world.fact(Chain).steps if chain.depth else 0))


def _follow_in_order(world: TrinceWorld, steps: general.Steps, context: Context) -> Rule[None]:
    """§6.18"""
    for step in steps:
        chain = world.fact(Chain)
        if chain.steps >= MOST_STEPS or not alive(world, warrior_of(world)):
            return
        world.put(FIGHT, Chain(chain.depth, chain.steps + 1))
        if isinstance(step, terms.Aimed):
            yield from _aim(world, step, context)
        elif not isinstance(step, general.EventStep):
            yield from verbs.to_the_arena(world, step, context)
        elif step.event:
            yield from event_table.happen(world, step.event)
        else:
            yield from event_table.roll_event(world, step.mood)


def _aim(world: TrinceWorld, step: terms.Aimed, context: Context) -> Rule[None]:
    """§6.2 With nobody to aim at, a step is skipped."""
    targets = yield from verbs.targets(world, step.who, context)
    if isinstance(step, general.PickStep) and not targets:
        yield from _follow_in_order(world, step.otherwise, context)
    elif isinstance(step, general.AimedStep):
        for target in targets:
            if alive(world, target):
                yield from _to_a_target(world, step, context._replace(target=target))
    else:
        yield from verbs.to_creatures(world, step, targets, context)


def _to_a_target(world: TrinceWorld, step: general.AimedStep, context: Context) -> Rule[None]:
    """§6.1, §7.3"""
    match step:
        case general.RollStep():
            yield from _follow_in_order(world, (yield from _roll(world, step, context)), context)
        case general.PickStep():
            yield from _follow_in_order(world, step.steps, context)
        case general.CheckStep():
            passed = _check(world, step, context.target)
            yield from _follow_in_order(world, step.steps if passed else step.otherwise, context)
        case general.StartStep():
            yield from _start(world, step, context.target)
        case general.EndStep(do="wear"):
            effects.wear(world, context.target, step.effect)
        case general.EndStep():
            effects.end(world, context.target, step.effect)


def _roll(world: TrinceWorld, step: general.RollStep, context: Context) -> Rule[general.Steps]:
    """§6.1 Gives the steps of the line that is rolled."""
    bonus = Modifier(verbs.bonus(world, step, context.target), step.plus)
    outcomes = [line.value for line in step.chart]
    index = yield from roll(
        world,
        step.title,
        [cast_of(context.target, step.dice, context.source or step.title, [bonus])],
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
