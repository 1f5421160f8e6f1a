"""What steps mean in an OTT fight."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.content.schema import Row
from game.engine.body import Fighter, place
from game.engine.point import Point
from game.engine.questions import Rule
from game.engine.world import FIGHT, Entity
from game.modes.common.arena_steps import ArenaVocabulary, origin_of
from game.modes.common.beasts.state import Wild
from game.modes.common.steps.inches import HarmStep, Maiming
from game.modes.common.steps.rows import Triggered
from game.modes.common.steps.vocabulary import Context
from game.modes.ott import words
from game.modes.ott.components import Turn, TurnOrder
from game.modes.ott.describing import OttWording
from game.modes.ott.fighters import limbs_lost
from game.modes.ott.rules import shoves
from game.modes.ott.rules.injuries import Blow, inflict, resolve
from game.modes.ott.rules.moments import rows_of
from game.modes.ott.rules.movement import move_of
from game.modes.ott.ruleset import OttWorld
from game.modes.ott.steps import MaimStep


class OttVocabulary(ArenaVocabulary):
    wording = OttWording

    def verb(self, world: OttWorld, step: Row, context: Context) -> Rule[None]:
        if isinstance(step, MaimStep):
            return _maim(world, Maiming(step.do), context)
        if isinstance(step, HarmStep):
            title = context.cause or context.source or words.HARM
            return shoves.take_a_roll(world, _blow(world, context), title, step.chart)
        return super().verb(world, step, context)

    def shove(self, world: OttWorld, context: Context, origin: Point, far: float) -> Rule[None]:
        return shoves.shove(world, _blow(world, context)._replace(origin=origin), far)

    def fall_in(
        self, world: OttWorld, by: Entity | None, victim: Entity, piece: Entity
    ) -> Rule[None]:
        if chart := shoves.hazard_chart(world, piece):
            yield from shoves.roll_hazard(world, by or victim, victim, piece, chart, bool(by))

    def is_hurt(self, world: OttWorld, who: Entity) -> bool:
        wild = world[Wild].get(who)
        return (wild.wounds_lost if wild else limbs_lost(world, who)) > 0

    def yet_to_act(self, world: OttWorld, who: Entity) -> bool:
        """§10.8"""
        order, turn = world[TurnOrder].get(FIGHT), world[Turn].get(FIGHT)
        if turn and turn.fighter == who:
            return not turn.brawled
        return order is not None and who in order.to_play

    def gear(self, world: OttWorld, who: Entity) -> Sequence[Triggered[Any, Any]]:
        return rows_of(world, who)

    def effect_began(self, world: OttWorld, who: Entity, effect_id: str) -> None:
        """§10.7 It tells on what is left of a move that has begun."""
        turn, effect = world[Turn].get(FIGHT), world.rules.effects[effect_id]
        if turn and turn.fighter == who and turn.inches:
            left = min(max(0.0, turn.inches + effect.move), move_of(world, who))
            world.put(FIGHT, replace(turn, inches=left))


def _maim(world: OttWorld, maiming: Maiming, context: Context) -> Rule[None]:
    """§10.6 Away from a chart's line, nothing saves against it."""
    blow = _blow(world, context)
    if maiming is Maiming.KNOCK_BACK:
        origin = yield from origin_of(world, context)
        yield from shoves.shove(world, blow._replace(origin=origin), world.rules.fight.knock_back)
    elif (yield from resolve(world, blow.victim, maiming, saves=())).applies:
        yield from inflict(world, blow, maiming)


def _blow(world: OttWorld, context: Context) -> Blow:
    """§10.11 The credit is the attacker's or the shover's, or else that of the steps' bearer."""
    victim, at = context.target, place(world, context.target)
    suspects = (context.other, context.former) if context.at else (context.former, context.other)
    by = next((who for who in suspects if who and who != victim and who in world[Fighter]), None)
    origin = context.at or (place(world, by) if by else at)
    return Blow(by or victim, victim, at.shifted(0, -1) if origin == at else origin, bool(by))
