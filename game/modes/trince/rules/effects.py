"""Traits, timed effects and weather: what they change, and the moments at which they act."""

from collections.abc import Iterable
from typing import Literal

from game.engine.events import Modifier
from game.engine.questions import Rule
from game.engine.world import Entity
from game.modes.trince.arena import alive, arena_of, everyone, run_of, warrior_of
from game.modes.trince.components import Active, Effects, Nerve, Profile, Turn
from game.modes.trince.events import EffectBegan, EffectEnded
from game.modes.trince.rows import Effect
from game.modes.trince.ruleset import Cue, TrinceWorld
from game.modes.trince.steps.terms import Moment

Rating = Literal["move", "weapon_skill", "strength", "toughness", "armour", "initiative", "attacks"]


def weather(world: TrinceWorld) -> list[str]:
    return [each.effect for each in world[Effects][arena_of(world)].active]


def own_effects(world: TrinceWorld, who: Entity) -> list[str]:
    return [*world[Profile][who].traits, *[each.effect for each in world[Effects][who].active]]


def effect_ids(world: TrinceWorld, who: Entity) -> list[str]:
    effects, ids = world[Effects], [*world[Profile][who].traits]
    for each in effects[who].active + effects[arena_of(world)].active:
        ids.append(each.effect)
    return ids


def effects_on(world: TrinceWorld, who: Entity) -> list[Effect]:
    return [*map(world.rules.effects.__getitem__, effect_ids(world, who))]


def modifiers(world: TrinceWorld, who: Entity, field: str) -> list[Modifier]:
    return [
        Modifier(amount, effect.name.lower())
        for effect in effects_on(world, who)
        if (amount := getattr(effect, field))
    ]


def rating(world: TrinceWorld, who: Entity, field: Rating) -> int:
    total: int = getattr(world[Profile][who], field)
    for effect in effects_on(world, who):
        total += getattr(effect, field)
    return max(0, total)


def hindrance(
    world: TrinceWorld, who: Entity, what: Literal["move", "attacks", "turn"]
) -> Effect | None:
    for effect in effects_on(world, who):
        if what in effect.prevents or "turn" in effect.prevents:
            return effect
    return None


def usable(world: TrinceWorld, who: Entity, what: Literal["move", "attacks"]) -> int:
    """The squares or the attacks that a creature has in a turn, as things stand."""
    return 0 if hindrance(world, who, what) else rating(world, who, what)


def fear_of(world: TrinceWorld, who: Entity) -> int:
    profile = world[Profile][who]
    gained = [effect.fear_over_level for effect in effects_on(world, who)]
    return max([profile.fear, *[profile.level + each for each in gained if each is not None]])


def start(world: TrinceWorld, who: Entity, effect_id: str, turns: int | None = None) -> None:
    effect, until = world.rules.effects[effect_id], None
    if effect_id in world[Profile][who].traits:
        return
    if turns is not None:
        # The turn in hand counts only if the warrior has yet to finish acting in it.
        counts = world.fact(Turn).phase in ("event", "warrior")
        until = run_of(world).turn + max(0, turns - counts)
    bearer = _bearer(world, who, effect_id)
    _replace(world, bearer, effect_id, Active(effect_id, until, effect.charges))
    if effect.fear_over_level is not None:
        for other, nerve in world[Nerve].items():
            world.change(other, Nerve, faced=tuple(each for each in nerve.faced if each != who))
    world.emit(EffectBegan(bearer, effect.name, effect.help, effect.mood, effect.art))


def end(world: TrinceWorld, who: Entity, effect_id: str) -> None:
    bearer = _bearer(world, who, effect_id)
    if _find(world, bearer, effect_id):
        _replace(world, bearer, effect_id)
        world.emit(EffectEnded(bearer, world.rules.effects[effect_id].name))


def wear(world: TrinceWorld, who: Entity, effect_id: str, charges: int = 1) -> int:
    """Uses up to so many charges, and gives how many there were to use."""
    bearer = _bearer(world, who, effect_id)
    active = _find(world, bearer, effect_id)
    if active is None or active.charges is None:
        return 0
    if active.charges > charges:
        _replace(world, bearer, effect_id, active._replace(charges=active.charges - charges))
    else:
        end(world, who, effect_id)
    return min(charges, active.charges)


def trigger(
    world: TrinceWorld, moment: Moment, who: Entity, other: Entity | None = None
) -> Rule[None]:
    return _follow(world, moment, effect_ids(world, who), Cue(who, other))


def trigger_all(world: TrinceWorld, moment: Moment) -> Rule[None]:
    """A moment of the turn. It comes once to each creature, and once to the weather.

    An effect that is gained during the moment waits for the next one.
    """
    due = [(who, own_effects(world, who)) for who in everyone(world)]
    for who, ids in (*due, (warrior_of(world), weather(world))):
        yield from _follow(world, moment, ids, Cue(who))


def run_down(world: TrinceWorld) -> Rule[None]:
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
            yield from world.rules.follow(world, steps, Cue(who))


def _follow(world: TrinceWorld, moment: Moment, ids: Iterable[str], cue: Cue) -> Rule[None]:
    for each in ids:
        effect = world.rules.effects[each]
        steps = effect.when.get(moment)
        # One effect's steps may have ended the next, or its bearer.
        if steps and alive(world, cue.target) and each in effect_ids(world, cue.target):
            yield from world.rules.follow(world, steps, cue._replace(cause=effect.name))


def _bearer(world: TrinceWorld, who: Entity, effect_id: str) -> Entity:
    return arena_of(world) if world.rules.effects[effect_id].weather else who


def _find(world: TrinceWorld, bearer: Entity, effect_id: str) -> Active | None:
    return next((each for each in world[Effects][bearer].active if each.effect == effect_id), None)


def _replace(world: TrinceWorld, bearer: Entity, effect_id: str, *new: Active) -> None:
    others = [each for each in world[Effects][bearer].active if each.effect != effect_id]
    world.put(bearer, Effects((*others, *new)))
