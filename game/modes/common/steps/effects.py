"""Timed effects: starting and ending them, what they change, and how they are shown."""

from typing import Any

from game.engine.events import Modifier, counted
from game.engine.scene import Badge
from game.engine.world import Entity
from game.modes.common.steps.components import ActiveEffect, Effects, gained
from game.modes.common.steps.events import EffectBegan, EffectEnded
from game.modes.common.steps.rows import Effect, Prevented
from game.modes.common.steps.vocabulary import StepWorld


def effects_on(world: StepWorld, who: Entity) -> list[Effect[Any, Any]]:
    """trince §7.3"""
    rules = world.rules
    return [*map(rules.effects.__getitem__, rules.vocabulary.effect_ids(world, who))]


def modifiers(world: StepWorld, who: Entity, field: str) -> list[Modifier]:
    """trince §7.3 What each of its effects adds to one number."""
    return [
        Modifier(amount, effect.name.lower())
        for effect in effects_on(world, who)
        if (amount := getattr(effect, field))
    ]


def prevented_by(world: StepWorld, who: Entity, what: Prevented) -> Effect[Any, Any] | None:
    """trince §6.13, trince §7.3 The effect, if any, that costs it its move, attacks or turn."""
    rules = world.rules
    for effect_id in rules.vocabulary.effect_ids(world, who):
        effect = rules.effects[effect_id]
        if what in effect.prevents or "turn" in effect.prevents:
            return effect
    return None


def start(
    world: StepWorld, who: Entity, effect_id: str, turns: int | None = None, explain: bool = True
) -> None:
    """trince §7.4 An effect gained again starts again, and does not stack."""
    vocabulary, effect, until = world.rules.vocabulary, world.rules.effects[effect_id], None
    if effect_id in vocabulary.traits(world, who):
        return
    if turns is not None:
        until = vocabulary.turn(world) + max(0, turns - vocabulary.yet_to_act(world, who))
    bearer = vocabulary.bearer(world, who, effect_id)
    _put_active(world, bearer, effect_id, ActiveEffect(effect_id, until, effect.charges))
    vocabulary.effect_began(world, who, effect_id)
    help = effect.help if explain else ""
    world.emit(EffectBegan(bearer, effect.name, help, effect.mood, effect.art))


def end(world: StepWorld, who: Entity, effect_id: str) -> None:
    """trince §6.12, trince §7.3"""
    bearer = world.rules.vocabulary.bearer(world, who, effect_id)
    if effect_id in gained(world, bearer):
        _put_active(world, bearer, effect_id)
        world.emit(EffectEnded(bearer, world.rules.effects[effect_id].name))


def wear(world: StepWorld, who: Entity, effect_id: str, charges: int = 1) -> int:
    """trince §7.5 Uses up to so many charges, and gives how many there were to use."""
    bearer = world.rules.vocabulary.bearer(world, who, effect_id)
    active = gained(world, bearer).get(effect_id)
    if active is None or active.charges is None:
        return 0
    if active.charges > charges:
        _put_active(world, bearer, effect_id, active._replace(charges=active.charges - charges))
    else:
        end(world, who, effect_id)
    return min(charges, active.charges)


def badges(world: StepWorld, bearer: Entity) -> tuple[Badge, ...]:
    return tuple([_badge(world, active) for active in gained(world, bearer).values()])


def badges_by_bearer(world: StepWorld) -> dict[Entity, tuple[Badge, ...]]:
    """For a scene."""
    return {bearer: badges(world, bearer) for bearer in world[Effects] if gained(world, bearer)}


def _badge(world: StepWorld, active: ActiveEffect) -> Badge:
    effect, left = world.rules.effects[active.effect], []
    if active.until is not None:
        left.append(counted(max(1, active.until - world.rules.vocabulary.turn(world) + 1), "turn"))
    if active.charges is not None:
        left.append(f"×{active.charges}")
    return Badge(effect.name, " ".join(left), effect.help, effect.mood, effect.art)


def _put_active(world: StepWorld, bearer: Entity, effect_id: str, *new: ActiveEffect) -> None:
    others = [active for active in gained(world, bearer).values() if active.effect != effect_id]
    world.put(bearer, Effects((*others, *new)))
