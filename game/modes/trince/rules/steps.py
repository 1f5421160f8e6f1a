"""Follows the steps that the tables are written in."""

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
from game.modes.trince.rules.crowd import is_restless, score_of, stir
from game.modes.trince.ruleset import Cue, TrinceWorld
from game.modes.trince.steps import general, terms, verbs

MOST_DEPTH = 8
MOST_STEPS = 400  # in one chain: depth alone would let a mod's steps multiply beyond waiting for


def follow(world: TrinceWorld, steps: general.Steps, cue: Cue) -> Rule[None]:
    """One link of a chain: an event, an item's use, or an effect at its moment."""
    chain = world[Chain].get(FIGHT, Chain())
    if chain.depth >= MOST_DEPTH:
        return
    world.put(FIGHT, Chain(chain.depth + 1, chain.steps))
    yield from _each(world, steps, cue)
    world.put(FIGHT, Chain(chain.depth, world.fact(Chain).steps if chain.depth else 0))


def _each(world: TrinceWorld, steps: general.Steps, cue: Cue) -> Rule[None]:
    for step in steps:
        chain = world.fact(Chain)
        if chain.steps >= MOST_STEPS or not alive(world, warrior_of(world)):
            return
        world.put(FIGHT, Chain(chain.depth, chain.steps + 1))
        if isinstance(step, terms.Aimed):
            yield from _aim(world, step, cue)
        else:
            yield from _to_the_arena(world, step, cue)


def _aim(world: TrinceWorld, step: terms.Aimed, cue: Cue) -> Rule[None]:
    targets = yield from _resolve(world, step.who, cue)
    if isinstance(step, verbs.DriftStep):
        for _ in range(step.times):
            yield from moving.drift(world, targets)
    elif isinstance(step, general.PickStep) and not targets:
        yield from _each(world, step.otherwise, cue)
    else:
        for target in targets:
            if alive(world, target):
                yield from _to_a_creature(world, step, cue._replace(target=target))


def _resolve(world: TrinceWorld, who: terms.Who, cue: Cue) -> Rule[list[Entity]]:
    if who in ("monster", "neighbour"):
        among = monsters(world) if who == "monster" else adjacent_foes(world, cue.target)
        if not among:
            return []
        return [(yield from roll_among(world, "Which one", among, partial(name_of, world)))]
    if who in ("monsters", "everyone"):
        return monsters(world) if who == "monsters" else everyone(world)
    one = {"target": cue.target, "other": cue.other, "warrior": warrior_of(world)}[who]
    return [one] if one and alive(world, one) else []


def _to_a_creature(world: TrinceWorld, step: terms.Aimed, cue: Cue) -> Rule[None]:
    target = cue.target
    match step:
        case general.RollStep():
            yield from _each(world, (yield from _roll(world, step, cue)), cue)
        case general.PickStep():
            yield from _each(world, step.steps, cue)
        case general.CheckStep():
            passed = _check(world, step, target)
            yield from _each(world, step.steps if passed else step.otherwise, cue)
        case verbs.HurtStep():
            yield from _hurt(world, step, cue)
        case verbs.HealStep():
            source = cue.source or cue.cause
            gained = yield from roll_amount(world, "Healing", target, step.wounds, source=source)
            injuries.heal(world, target, gained, step.past_start, cue.cause)
        case verbs.ThrowStep():
            world.emit(Flew(target, step.art, place(world, target)))
        case verbs.KnockStep():
            yield from moving.knock(world, target, step.squares)
        case verbs.StrikeStep() if target in monsters(world):
            if not effects.hindrance(world, target, "attacks"):
                yield from attack.strike(world, target, warrior_of(world))
        case general.StartStep() | general.EndStep():
            yield from _change_effect(world, step, target)


def _to_the_arena(world: TrinceWorld, step: general.Step, cue: Cue) -> Rule[None]:
    match step:
        case verbs.DropStep():
            yield from _drop(world, step, cue)
        case verbs.LayStep():
            yield from hazards.lay(world, step.hazard)
        case verbs.ReleaseStep():
            yield from releases.release_extra(world, step.monster, step.same)
        case general.EventStep() if step.event:
            yield from event_table.happen(world, step.event)
        case general.EventStep():
            yield from event_table.roll_event(world, step.mood)
        case verbs.CrowdStep():
            stir(world, step.points, step.why)
        case verbs.SpectatorStep():
            yield from spectator.tumble_in(world, step)


def _roll(world: TrinceWorld, step: general.RollStep, cue: Cue) -> Rule[general.Steps]:
    who = cue.target
    bonus = {
        "nothing": 0,
        "initiative": effects.rating(world, who, "initiative"),
        "kills": run_of(world).wave_kills,
        "repeats": -score_of(world).shows,
    }[step.plus]
    outcomes = [line.value for line in step.chart]
    index = yield from roll(
        world,
        step.title,
        [cast_of(who, step.dice, cue.source or step.title, [Modifier(bonus, step.plus)])],
        lambda total: sum(total > line.high for line in step.chart.lines[:-1]),
        lambda index: _says(world, outcomes[index]),
    )
    return outcomes[index].steps


def _says(world: TrinceWorld, outcome: general.Outcome) -> str:
    """A line that is all about monsters must not be read out when there is none."""
    about_monsters = outcome.steps and all(
        isinstance(step, terms.Aimed) and step.who in ("monster", "monsters")
        for step in outcome.steps
    )
    return "No monster is there" if about_monsters and not monsters(world) else outcome.says


def _check(world: TrinceWorld, step: general.CheckStep, who: Entity) -> bool:
    if step.that:
        return CONDITIONS[step.that].holds(world, who)
    return step.under in effects.effect_ids(world, who)


def _hurt(world: TrinceWorld, step: verbs.HurtStep, cue: Cue) -> Rule[None]:
    less = () if step.unmodified else injuries.protection(world, cue.target)
    by = cue.other or FIGHT
    title = cue.cause or "Damage"
    damage = yield from roll_amount(world, title, by, step.wounds, less, source=cue.source)
    yield from injuries.hurt(world, cue.target, damage, by, step.fire, step.showy, cue.cause)


def _change_effect(
    world: TrinceWorld, step: general.StartStep | general.EndStep, who: Entity
) -> Rule[None]:
    if isinstance(step, general.StartStep):
        title = world.rules.effects[step.effect].name
        turns = (
            (yield from roll_amount(world, title, who, step.turns, unit="turn"))
            if step.turns
            else None
        )
        effects.start(world, who, step.effect, turns)
    elif step.do == "wear":
        effects.wear(world, who, step.effect)
    else:
        effects.end(world, who, step.effect)


def _drop(world: TrinceWorld, step: verbs.DropStep, cue: Cue) -> Rule[None]:
    if len(loose_items(world)) >= len(grid.SQUARES):
        world.emit(Announced(FIGHT, "The sand is so littered that nothing more can be found."))
    elif step.at == "target":
        items.drop(world, step.item, place(world, cue.target), thrown=False)
    elif is_restless(world):
        world.emit(Announced(FIGHT, "The restless crowd keeps its gift, and howls for a monster."))
        yield from releases.release_extra(world)
    elif at := (yield from roll_square(world, "Lands on")):
        items.drop(world, step.item, at)
