"""Follows steps: those of a list, of an event, or of effects and gear at one of their moments."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from game.content.schema import Chart, Line
from game.engine.body import Base
from game.engine.dice import Dice
from game.engine.events import Cast
from game.engine.questions import Rule
from game.engine.rolling import roll
from game.engine.world import FIGHT, Entity, reads
from game.modes.common.steps import effects, general, words
from game.modes.common.steps.components import Chain, gained
from game.modes.common.steps.events import Happened
from game.modes.common.steps.general import AnySteps, Mood
from game.modes.common.steps.rolls import cast_of, roll_amount
from game.modes.common.steps.rows import TableEvent, Triggered
from game.modes.common.steps.vocabulary import Context, StepWorld

MOST_DEPTH = 8
MOST_STEPS = 400  # in one chain: within the depth, a mod's steps could still multiply

_GENERAL = (
    general.RollStep,
    general.PickStep,
    general.CheckStep,
    general.StartStep,
    general.EndStep,
)


def follow(world: StepWorld, steps: AnySteps, context: Context) -> Rule[None]:
    """trince §6.18 One link of a chain: an event, an item's use, or an effect at its moment."""
    chain = world[Chain].get(FIGHT, Chain())
    if chain.depth >= MOST_DEPTH:
        return
    world.put(FIGHT, Chain(chain.depth + 1, chain.steps))
    yield from _follow_in_order(world, steps, context)
    world.put(FIGHT, Chain(chain.depth, world.fact(Chain).steps if chain.depth else 0))


def trigger(
    world: StepWorld,
    moment: str,
    who: Entity,
    other: Entity | None = None,
    gear: Iterable[Triggered[Any, Any]] | None = None,
    effect_ids: Sequence[str] | None = None,
) -> Rule[None]:
    """trince §7.3 Follows the steps that their gear and their effects have for this moment.

    `gear` and `effect_ids` stand in for all that they have, when the moment concerns only some.
    """
    vocabulary = world.rules.vocabulary
    if effect_ids is None:
        effect_ids = vocabulary.effect_ids(world, who)
    for row in list(vocabulary.gear(world, who) if gear is None else gear):
        if (steps := row.when.get(moment)) and who in world[Base]:
            yield from follow(world, steps, Context(who, other, row.name))
    if effect_ids:
        yield from trigger_effects(world, moment, effect_ids, Context(who, other))


def trigger_effects(
    world: StepWorld, moment: str, effect_ids: Iterable[str], context: Context
) -> Rule[None]:
    """trince §7.3"""
    for effect_id in effect_ids:
        effect = world.rules.effects[effect_id]
        steps = effect.when.get(moment)
        # One effect's steps may have ended the next, or its bearer.
        if (
            steps
            and context.target in world[Base]
            and effect_id in world.rules.vocabulary.effect_ids(world, context.target)
            and (admitted := world.rules.vocabulary.admit(world, effect_id, steps, context))
        ):
            yield from follow(world, steps, admitted._replace(cause=effect.name))


def run_down(world: StepWorld, targets: Mapping[Entity, Entity]) -> Rule[None]:
    """trince §7.4 Ends the effects whose last turn this is. Each bearer has its steps' target."""
    turn = world.rules.vocabulary.turn(world)
    due = [
        (who, active.effect)
        for bearer, who in targets.items()
        for active in gained(world, bearer).values()
        if active.until is not None and active.until <= turn
    ]
    for who, effect_id in due:
        effects.end(world, who, effect_id)
    for who, effect_id in due:
        steps = world.rules.effects[effect_id].when.get("runs_out")
        if steps and who in world[Base]:
            yield from follow(world, steps, Context(who))


def chart_of(events: Mapping[str, TableEvent[Any]], mood: Mood | None = None) -> Chart[str]:
    """trince §6.1 The ranges that follow from the weights. A disguise lends its mood."""
    lines, top = [], 0
    for event_id, event in events.items():
        if event.weight and mood in (None, events[event.disguise or event_id].mood):
            lines.append(Line(top + 1, top + event.weight, event_id))
            top += event.weight
    return Chart(lines)


@reads()
def _chart_and_disguises(world: StepWorld, mood: Mood | None) -> tuple[Chart[str], set[str | None]]:
    events = world.rules.events
    return chart_of(events, mood), {event.disguise for event in events.values()}


def roll_event(world: StepWorld, mood: Mood | None = None) -> Rule[None]:
    """trince §6.1, trince §6.3, trince §6.8 Rolls on the table, or on its good or bad half."""
    events = world.rules.events
    chart, disguises = _chart_and_disguises(world, mood)
    if not chart.lines:
        return
    event_id = yield from roll(
        world,
        words.HALF_OF_TABLE.format(mood) if mood else words.EVENT_TABLE,
        [Cast(FIGHT, Dice(1, chart.high))],
        chart.__getitem__,
        lambda rolled: events[events[rolled].disguise or rolled].name,
        face_down=lambda rolled: (events[rolled].disguise or rolled) in disguises,
    )
    world.rules.vocabulary.event_rolled(world, event_id, mood)
    if mood or not (yield from world.rules.vocabulary.turned_aside(world, event_id)):
        yield from happen(world, event_id)


def happen(world: StepWorld, event_id: str) -> Rule[None]:
    """trince §6.1, trince §6.3 It is announced as what it seems, and does what it really does."""
    events, vocabulary = world.rules.events, world.rules.vocabulary
    seeming_id = events[event_id].disguise or event_id
    seeming, target = events[seeming_id], vocabulary.event_begins(world)
    world.emit(Happened(FIGHT, seeming_id, seeming.name, seeming.text, seeming.mood, seeming.art))
    yield from follow(world, events[event_id].steps, Context(target, source=seeming.name))


def _follow_in_order(world: StepWorld, steps: AnySteps, context: Context) -> Rule[None]:
    """trince §6.18"""
    for step in steps:
        chain = world.fact(Chain)
        if chain.steps >= MOST_STEPS or world.rules.vocabulary.is_over(world):
            return
        world.put(FIGHT, Chain(chain.depth, chain.steps + 1))
        if isinstance(step, general.Aimed):
            yield from _aim(world, step, context)
        elif not isinstance(step, general.EventStep):
            yield from world.rules.vocabulary.verb(world, step, context)
        elif step.event:
            yield from happen(world, step.event)
        else:
            yield from roll_event(world, step.mood)


def _aim(world: StepWorld, step: general.Aimed, context: Context) -> Rule[None]:
    """trince §6.2 With nobody to aim at, a step is skipped."""
    targets = yield from world.rules.vocabulary.targets(world, step, context)
    if isinstance(step, general.PickStep) and not targets:
        yield from _follow_in_order(world, step.otherwise, context)
    elif isinstance(step, _GENERAL):
        for target in targets:
            if target in world[Base]:
                yield from _to_a_target(world, step, context.turned_to(target))
    else:
        yield from world.rules.vocabulary.verb_on_all(world, step, targets, context)


def _to_a_target(world: StepWorld, step: general.Aimed, context: Context) -> Rule[None]:
    """trince §6.1, trince §7.3, trince §7.4"""
    who, vocabulary = context.target, world.rules.vocabulary
    match step:
        case general.RollStep():
            yield from _follow_in_order(world, (yield from _roll(world, step, context)), context)
        case general.PickStep():
            yield from _follow_in_order(world, step.steps, context)
        case general.CheckStep():
            if step.that:
                passed = vocabulary.holds(world, step.that, who)
            else:
                passed = step.under in vocabulary.effect_ids(world, who)
            yield from _follow_in_order(world, step.steps if passed else step.otherwise, context)
        case general.StartStep():
            title, turns = world.rules.effects[step.effect].name, None
            if step.turns:
                turns = yield from roll_amount(world, title, who, step.turns, unit="turn")
            effects.start(world, who, step.effect, turns)
        case general.EndStep(do="wear"):
            effects.wear(world, who, step.effect)
        case general.EndStep():
            effects.end(world, who, step.effect)


def _roll(world: StepWorld, step: general.RollStep[Any], context: Context) -> Rule[AnySteps]:
    """trince §6.1 Gives the steps of the line that is rolled."""
    vocabulary = world.rules.vocabulary
    bonus = vocabulary.bonus(world, step, context.target)
    outcomes = [step.outcome(line.value) for line in step.chart]
    index: int = yield from roll(
        world,
        step.title,
        [cast_of(context.target, step.dice, context.source or step.title, bonus)],
        lambda total: sum(total > line.high for line in step.chart.lines[:-1]),
        lambda index: vocabulary.says(world, outcomes[index]),
    )
    return outcomes[index].steps
