"""Follows the steps that are particular to this arena, and says whom any step is about."""

from functools import partial

from game.engine.body import name_of, place
from game.engine.questions import Rule
from game.engine.world import FIGHT, Entity
from game.modes.trince import grid, words
from game.modes.trince.arena import (
    adjacent_foes,
    alive,
    everyone,
    loose_items,
    monsters,
    run_of,
    score_of,
    warrior_of,
)
from game.modes.trince.events import Flew, GiftLost, GiftWithheld
from game.modes.trince.rolls import roll_among, roll_amount, roll_square
from game.modes.trince.rules import (
    attack,
    effects,
    hazards,
    injuries,
    items,
    moving,
    releases,
    spectator,
)
from game.modes.trince.rules.crowd import add_points, is_restless
from game.modes.trince.ruleset import Context, TrinceWorld
from game.modes.trince.steps import general, terms, verbs


def targets(world: TrinceWorld, who: terms.Who, context: Context) -> Rule[list[Entity]]:
    """§6.2 Among several monsters, one is picked at random."""
    if who in ("monster", "neighbour"):
        among = monsters(world) if who == "monster" else adjacent_foes(world, context.target)
        if not among:
            return []
        return [(yield from roll_among(world, words.WHICH_ONE, among, partial(name_of, world)))]
    if who in ("monsters", "everyone"):
        return monsters(world) if who == "monsters" else everyone(world)
    one = {"target": context.target, "other": context.other, "warrior": warrior_of(world)}[who]
    return [one] if one and alive(world, one) else []


def bonus(world: TrinceWorld, step: general.RollStep, who: Entity) -> int:
    """§4.1, §6.1, §8.4 What a roll's `plus` adds."""
    return {
        "nothing": 0,
        "initiative": effects.rating(world, who, "initiative"),
        "kills": run_of(world).wave_kills,
        "repeats": -score_of(world).shows,
    }[step.plus]


def result_shown(world: TrinceWorld, outcome: general.Outcome) -> str:
    """§6.2 A line that is all about monsters must not be read out when there is none."""
    about_monsters = outcome.steps and all(
        isinstance(step, terms.Aimed) and step.who in ("monster", "monsters")
        for step in outcome.steps
    )
    return words.NO_MONSTER_THERE if about_monsters and not monsters(world) else outcome.says


def to_creatures(
    world: TrinceWorld, step: terms.Aimed, creatures: list[Entity], context: Context
) -> Rule[None]:
    """§6.1 They drift all at once. Any other step comes to one after another."""
    if isinstance(step, verbs.DriftStep):
        for _ in range(step.times):
            yield from moving.drift(world, creatures)
        return
    for creature in creatures:
        if alive(world, creature):
            yield from _to_a_creature(world, step, context._replace(target=creature))


def _to_a_creature(world: TrinceWorld, step: terms.Aimed, context: Context) -> Rule[None]:
    """§6.1"""
    target = context.target
    match step:
        case verbs.HurtStep():
            yield from _hurt(world, step, context)
        case verbs.HealStep():
            source = context.source or context.cause
            gained = yield from roll_amount(
                world, words.HEALING, target, step.wounds, source=source
            )
            injuries.heal(world, target, gained, step.past_start, context.cause)
        case verbs.ThrowStep():
            world.emit(Flew(target, step.art, place(world, target)))
        case verbs.KnockStep():
            yield from moving.knock(world, target, step.squares)
        case verbs.StrikeStep() if target in monsters(world):
            if not effects.prevented_by(world, target, "attacks"):
                yield from attack.strike(world, target, warrior_of(world))


def to_the_arena(world: TrinceWorld, step: general.Step, context: Context) -> Rule[None]:
    """§6.1 A step that takes no `who`."""
    match step:
        case verbs.DropStep():
            yield from _drop(world, step, context)
        case verbs.LayStep():
            yield from hazards.lay(world, step.hazard)
        case verbs.ReleaseStep():
            yield from releases.release_extra(world, step.monster, step.same)
        case verbs.CrowdStep():
            add_points(world, step.points, step.why)
        case verbs.SpectatorStep():
            yield from spectator.fall_in(world, step)


def _hurt(world: TrinceWorld, step: verbs.HurtStep, context: Context) -> Rule[None]:
    """§3.3, §6.6"""
    less = () if step.unmodified else injuries.protection(world, context.target)
    by = context.other or FIGHT
    title = context.cause or words.DAMAGE
    damage = yield from roll_amount(world, title, by, step.wounds, less, source=context.source)
    yield from injuries.hurt(
        world, context.target, damage, by, step.fire, step.showy, context.cause
    )


def _drop(world: TrinceWorld, step: verbs.DropStep, context: Context) -> Rule[None]:
    """§6.1, §10.1 An item lands, unless a restless crowd sends a monster in its place."""
    if len(loose_items(world)) >= len(grid.SQUARES):
        world.emit(GiftLost(FIGHT))
    elif step.at == "target":
        items.drop(world, step.item, place(world, context.target), thrown=False)
    elif is_restless(world):
        world.emit(GiftWithheld(FIGHT))
        yield from releases.release_extra(world)
    elif at := (yield from roll_square(world, words.LANDS_ON)):
        items.drop(world, step.item, at)
