"""Follows the steps that are particular to this arena."""

from game.engine.body import Position, place
from game.engine.questions import Rule
from game.engine.values import replace
from game.engine.world import FIGHT, Entity
from game.modes.common.steps import effects
from game.modes.common.steps.rolls import roll_amount
from game.modes.common.steps.vocabulary import Context
from game.modes.trince import words
from game.modes.trince.arena import (
    arena_of,
    floor,
    loose_items,
    monsters,
    warrior_of,
)
from game.modes.trince.components import Turn
from game.modes.trince.events import Flew, GiftLost, GiftWithheld
from game.modes.trince.rolls import roll_square
from game.modes.trince.rules import attack, injuries, trophies
from game.modes.trince.rules.floor import hazards, moving, shoves, sidesteps
from game.modes.trince.rules.gear import items
from game.modes.trince.rules.rivals import releases, spectator
from game.modes.trince.rules.run.crowd import add_points, is_restless
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.steps import verbs
from game.modes.trince.steps.union import Step


def follow_verb(world: TrinceWorld, step: Step, context: Context) -> Rule[None]:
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
        case _:
            yield from _help_the_warrior(world, step, target)


def _help_the_warrior(world: TrinceWorld, step: Step, target: Entity) -> Rule[None]:
    """§15.4, §16.3, §16.5 The steps that boons, prizes and calls are made of."""
    match step:
        case verbs.ShoveStep() if target in monsters(world):
            yield from shoves.shove(world, warrior_of(world), target, step.squares)
        case verbs.SeverStep() if target in monsters(world):
            yield from trophies.take_part(world, warrior_of(world), target)
        case verbs.StepStep():
            for _ in range(step.squares):
                sidesteps.grant_step(world)
        case verbs.RegainStep():
            turn = world.fact(Turn)
            world.put(FIGHT, replace(turn, attacks=max(0, turn.attacks - 1)))
        case verbs.GiveStep() if step.item in world.rules.items:
            item = items.make(world, arena_of(world), step.item, Position(place(world, target)))
            items.pick_up(world, warrior_of(world), item)


def _hurt(world: TrinceWorld, step: verbs.HurtStep, context: Context) -> Rule[None]:
    """§3.3, §6.6"""
    less = () if step.unmodified else injuries.protection(world, context.target)
    by = context.bearer or context.other or FIGHT
    title = context.cause or words.DAMAGE
    damage = yield from roll_amount(world, title, by, step.wounds, less, source=context.source)
    yield from injuries.hurt(
        world, context.target, damage, by, step.fire, step.showy, context.cause
    )


def _drop(world: TrinceWorld, step: verbs.DropStep, context: Context) -> Rule[None]:
    """§6.1, §10.1 An item lands, unless a restless crowd sends a monster in its place."""
    if len(loose_items(world)) >= len(floor(world).squares):
        world.emit(GiftLost(FIGHT))
    elif step.at == "target":
        items.drop(world, step.item, place(world, context.target), thrown=False)
    elif is_restless(world):
        world.emit(GiftWithheld(FIGHT))
        yield from releases.release_extra(world)
    elif at := (yield from roll_square(world, words.LANDS_ON)):
        items.drop(world, step.item, at)
