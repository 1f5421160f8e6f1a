"""What the steps of a table do in a Warhammer-stat bout."""

from dataclasses import replace
from typing import Any

from game.content.schema import Row
from game.engine.body import Fighter
from game.engine.point import Point
from game.engine.questions import Rule
from game.engine.world import FIGHT, Entity
from game.modes.common.arena_steps import ArenaVocabulary
from game.modes.common.steps.inches import HarmStep
from game.modes.common.steps.rolls import roll_amount
from game.modes.common.steps.rows import Triggered
from game.modes.common.steps.vocabulary import Context
from game.modes.common.steps.words import Wording
from game.modes.warhammer import words
from game.modes.warhammer.blows import Landing, Link
from game.modes.warhammer.components import Agenda, Health, Trained
from game.modes.warhammer.events import Healed
from game.modes.warhammer.rules.gear import disarm
from game.modes.warhammer.rules.injuries import (
    fall_back,
    hazard_blow,
    lose_wounds,
    suffer,
    take_a_hit,
)
from game.modes.warhammer.rules.state import kit_of
from game.modes.warhammer.ruleset import WarhammerWorld
from game.modes.warhammer.steps import ONE_WOUND, DisarmStep, HealStep, HurtStep
from game.modes.warhammer.traits import wares_with_steps


class WarhammerVocabulary(ArenaVocabulary):
    """§8.1"""

    all_move_first = True

    def __init__(self, wording: type[Wording]) -> None:
        self.wording = wording

    def verb(self, world: WarhammerWorld, step: Row, context: Context) -> Rule[None]:
        match step:
            case HarmStep(strength=strength) | HurtStep(strength=int(strength)):
                by, cause = _doer(world, context), context.cause or context.source
                return take_a_hit(world, by, context.target, strength, cause)
            case HurtStep(injury=str(injury)):
                return suffer(
                    world, _doer(world, context), context.target, Landing(Link.INJURY, injury)
                )
            case HurtStep():
                return _hurt(world, step, context)
            case HealStep():
                return _heal(world, step, context)
            case DisarmStep():
                return disarm(world, _doer(world, context), context.target, step.arm)
        return super().verb(world, step, context)

    def shove(
        self, world: WarhammerWorld, context: Context, origin: Point, far: float
    ) -> Rule[None]:
        return fall_back(world, _doer(world, context), context.target, origin, far)

    def fall_in(
        self, world: WarhammerWorld, by: Entity | None, victim: Entity, piece: Entity
    ) -> Rule[None]:
        return hazard_blow(world, _doer(world, Context(victim, by)), victim, piece)

    def is_hurt(self, world: WarhammerWorld, who: Entity) -> bool:
        return wounds_lost(world, who) > 0

    def yet_to_act(self, world: WarhammerWorld, who: Entity) -> bool:
        """§8.3"""
        agenda = world[Agenda].get(FIGHT)
        return agenda is not None and agenda.phase == "moves" and who in agenda.waiting

    def gear(self, world: WarhammerWorld, who: Entity) -> list[Triggered[Any, Any]]:
        tables = world.rules.warhammer
        wares = wares_with_steps(tables, kit_of(world, who)) if tables.with_steps else ()
        return [*super().gear(world, who), *map(tables.with_steps.__getitem__, wares)]


def _doer(world: WarhammerWorld, context: Context) -> Entity:
    """To whose credit the harm is. With nobody else, it is the victim's own."""
    parties = (context.former, context.other)
    return next((who for who in parties if who and who in world[Fighter]), context.target)


def wounds_lost(world: WarhammerWorld, who: Entity) -> int:
    """§8.4"""
    return world[Trained][who].profile.w - world[Health][who].profile.w


def _hurt(world: WarhammerWorld, step: HurtStep, context: Context) -> Rule[None]:
    """§8.4"""
    victim, dice = context.target, step.wounds or ONE_WOUND
    if wounds := (yield from roll_amount(world, words.HURT, victim, dice, unit="wound")):
        yield from lose_wounds(world, _doer(world, context), victim, wounds, context.cause)


def _heal(world: WarhammerWorld, step: HealStep, context: Context) -> Rule[None]:
    """§8.4 Nothing is rolled for one who has lost no W."""
    who = context.target
    if not (lost := wounds_lost(world, who)):
        return
    rolled = yield from roll_amount(world, words.HEALING, who, step.wounds, unit="wound")
    if wounds := min(lost, rolled):
        health = world[Health][who]
        world.put(who, replace(health, profile=health.profile.changed("w", wounds)))
        world.emit(Healed(who, wounds, context.cause))
