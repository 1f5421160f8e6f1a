"""Traits, timed effects and weather: what they change, and the moments at which they act."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from game.engine.events import Modifier
from game.engine.questions import Rule
from game.engine.world import Entity
from game.modes.trince.arena import alive, arena_of, everyone, run_of, warrior_of
from game.modes.trince.components import ActiveEffect, Effects, Fears, Profile, Turn
from game.modes.trince.events import EffectBegan, EffectEnded
from game.modes.trince.rows import Effect
from game.modes.trince.ruleset import Context, TrinceWorld
from game.modes.trince.steps.terms import Moment

Rating = Literal["move", "weapon_skill", "strength", "toughness", "armour", "initiative", "attacks"]


def weather(world: TrinceWorld) -> list[str]:
    """§7.3"""
    return [*_gained(world, arena_of(world))]


def effect_ids(world: TrinceWorld, who: Entity) -> list[str]:
    """§4.1, §7.3 Its traits, the effects that it has gained, and the weather."""
    gained = world[Effects][who].active + world[Effects][arena_of(world)].active
    return [*world[Profile][who].traits, *[active.effect for active in gained]]


def effects_on(world: TrinceWorld, who: Entity) -> list[Effect]:
    """§7.3"""
    return [*map(world.rules.effects.__getitem__, effect_ids(world, who))]


def modifiers(world: TrinceWorld, who: Entity, field: str) -> list[Modifier]:
    """§7.3"""
    return [
        Modifier(amount, effect.name.lower())
        for effect in effects_on(world, who)
        if (amount := getattr(effect, field))
    ]


def rating(world: TrinceWorld, who: Entity, field: Rating) -> int:
    """§7.3 A number of its profile, with what its effects add."""
    total: int = getattr(world[Profile][who], field)
    for effect in effects_on(world, who):
        total += getattr(effect, field)
    return max(0, total)


def prevented_by(
    world: TrinceWorld, who: Entity, what: Literal["move", "attacks", "turn"]
) -> Effect | None:
    """§6.13, §7.3 The effect, if any, that costs it its move, its attacks or its turn."""
    for effect in effects_on(world, who):
        if what in effect.prevents or "turn" in effect.prevents:
            return effect
    return None


def allowance(world: TrinceWorld, who: Entity, what: Literal["move", "attacks"]) -> int:
    """§7.3 The squares or the attacks that a creature has in a turn, as things stand."""
    return 0 if prevented_by(world, who, what) else rating(world, who, what)


def start(world: TrinceWorld, who: Entity, effect_id: str, turns: int | None = None) -> None:
    """§7.4 An effect gained again starts again, and does not stack."""
    effect, until = world.rules.effects[effect_id], None
    if effect_id in world[Profile][who].traits:
        return
    if turns is not None:
        # The turn in hand counts only if the warrior has yet to finish acting in it.
        to_come = turns - 1 if world.fact(Turn).phase in ("event", "warrior") else turns
        until = run_of(world).turn + max(0, to_come)
    bearer = _bearer(world, who, effect_id)
    _put_active(world, bearer, effect_id, ActiveEffect(effect_id, until, effect.charges))
    if effect.fear_over_level is not None:
        for other, fears in world[Fears].items():
            world.put(other, replace(fears, faced=tuple(foe for foe in fears.faced if foe != who)))
    world.emit(EffectBegan(bearer, effect.name, effect.help, effect.mood, effect.art))


def end(world: TrinceWorld, who: Entity, effect_id: str) -> None:
    """§6.12, §7.3"""
    bearer = _bearer(world, who, effect_id)
    if effect_id in _gained(world, bearer):
        _put_active(world, bearer, effect_id)
        world.emit(EffectEnded(bearer, world.rules.effects[effect_id].name))


def wear(world: TrinceWorld, who: Entity, effect_id: str, charges: int = 1) -> int:
    """§7.5 Uses up to so many charges, and gives how many there were to use."""
    bearer = _bearer(world, who, effect_id)
    active = _gained(world, bearer).get(effect_id)
    if active is None or active.charges is None:
        return 0
    if active.charges > charges:
        _put_active(world, bearer, effect_id, active._replace(charges=active.charges - charges))
    else:
        end(world, who, effect_id)
    return min(charges, active.charges)


def trigger(
    world: TrinceWorld, moment: Moment, who: Entity, other: Entity | None = None
) -> Rule[None]:
    """§7.3 Follows the steps that its effects have for this moment."""
    return _follow(world, moment, effect_ids(world, who), Context(who, other))


def trigger_all(world: TrinceWorld, moment: Moment) -> Rule[None]:
    """§7.3 A moment of the turn. It comes once to each creature, and once to the weather.

    An effect that is gained during the moment waits for the next one.
    """
    due = [(who, [*world[Profile][who].traits, *_gained(world, who)]) for who in everyone(world)]
    for who, ids in (*due, (warrior_of(world), weather(world))):
        yield from _follow(world, moment, ids, Context(who))


def run_down(world: TrinceWorld) -> Rule[None]:
    """§1.7, §7.4 Ends the effects whose last turn this is."""
    turn, arena = run_of(world).turn, arena_of(world)
    due = [
        (warrior_of(world) if bearer == arena else bearer, active.effect)
        for bearer in (*everyone(world), arena)
        for active in world[Effects][bearer].active
        if active.until is not None and active.until <= turn
    ]
    for who, effect_id in due:
        end(world, who, effect_id)
    for who, effect_id in due:
        steps = world.rules.effects[effect_id].when.get("runs_out")
        if steps and alive(world, who):
            yield from world.rules.follow(world, steps, Context(who))


def _follow(world: TrinceWorld, moment: Moment, ids: Iterable[str], context: Context) -> Rule[None]:
    """§7.3"""
    for effect_id in ids:
        effect = world.rules.effects[effect_id]
        steps = effect.when.get(moment)
        # One effect's steps may have ended the next, or its bearer.
        if (
            steps
            and alive(world, context.target)
            and effect_id in effect_ids(world, context.target)
        ):
            yield from world.rules.follow(world, steps, context._replace(cause=effect.name))


def _bearer(world: TrinceWorld, who: Entity, effect_id: str) -> Entity:
    return arena_of(world) if world.rules.effects[effect_id].weather else who


def _gained(world: TrinceWorld, bearer: Entity) -> dict[str, ActiveEffect]:
    return {active.effect: active for active in world[Effects][bearer].active}


def _put_active(world: TrinceWorld, bearer: Entity, effect_id: str, *new: ActiveEffect) -> None:
    others = [active for active in world[Effects][bearer].active if active.effect != effect_id]
    world.put(bearer, Effects((*others, *new)))
