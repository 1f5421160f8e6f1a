"""Losing wounds, gaining them, and falling."""

from game.engine.body import Base, place
from game.engine.events import Blocked, Fell, Modifier
from game.engine.questions import Rule
from game.engine.values import replace
from game.engine.world import FIGHT, Entity
from game.modes.common.steps import effects
from game.modes.common.steps.interpreter import trigger
from game.modes.trince import words
from game.modes.trince.arena import alive, arena_of, run_of, score_of, warrior_of, wounds_lost
from game.modes.trince.components import Creature, Profile, Turn, Wounds
from game.modes.trince.events import Healed, Hurt
from game.modes.trince.rules.effects import effect_ids, rating
from game.modes.trince.rules.gear import items, weapons
from game.modes.trince.rules.run import deeds
from game.modes.trince.rules.run.crowd import excite_over
from game.modes.trince.ruleset import TrinceWorld


def protection(world: TrinceWorld, who: Entity) -> list[Modifier]:
    """§3.3 What is taken off any damage that is not unmodified."""
    return [
        Modifier(-rating(world, who, "toughness"), "toughness"),
        Modifier(-rating(world, who, "armour"), "armour"),
    ]


def hurt(
    world: TrinceWorld,
    victim: Entity,
    wounds: int,
    by: Entity = FIGHT,
    fire: bool = False,
    showy: bool = False,
    cause: str = "",
) -> Rule[int]:
    """§3.11, §6.11, §7.5 Takes what no shield absorbs, and gives the wounds that were lost."""
    for effect_id in effect_ids(world, victim):
        effect = world.rules.effects[effect_id]
        if fire and effect.fireproof:
            world.emit(Blocked(victim, effect.name))
            return 0
        if wounds and effect.absorbs:
            world.emit(Blocked(victim, effect.name))
            wounds -= effects.wear(world, victim, effect_id, wounds)
    left = world[Wounds][victim].left
    lost = min(left, wounds)
    world.put(victim, Wounds(left - lost))
    world.emit(Hurt(victim, lost, fire, cause))
    deeds.note_harm(world, victim, lost, by, cause)
    if lost == left:
        _fall(world, victim, by, fire or showy)
    elif fire:
        yield from trigger(world, "burnt", victim)
    if lost:
        yield from _after_harm(world, victim, by, fell=lost == left)
    return lost


def _after_harm(world: TrinceWorld, victim: Entity, by: Entity, fell: bool) -> Rule[None]:
    """§7.3"""
    other = by if by != victim and alive(world, by) else None
    if not fell:
        yield from trigger(world, "wounded", victim, other)
        return
    if other:
        yield from trigger(world, "kills", other, victim)
    if world[Creature][victim].role == "monster":
        yield from trigger(world, "monster_falls", warrior_of(world), victim)


def heal(
    world: TrinceWorld, who: Entity, wounds: int, past_start: bool = False, cause: str = ""
) -> None:
    """§3.9"""
    gained = wounds if past_start else min(wounds, wounds_lost(world, who))
    if gained > 0 and alive(world, who):
        world.put(who, Wounds(world[Wounds][who].left + gained))
        world.emit(Healed(who, gained, cause))


def _fall(world: TrinceWorld, victim: Entity, by: Entity, showy: bool) -> None:
    """§1.9, §3.11, §8.1"""
    arena, run, role = arena_of(world), run_of(world), world[Creature][victim].role
    world.strip(victim, Base)
    if role == "warrior":
        world.put(arena, replace(run, ending="fell"))
        world.emit(Fell(victim, by, words.WARRIOR_FALLS))
    elif role == "spectator":
        world.emit(Fell(victim, by, words.SPECTATOR_FALLS))
        items.let_fall(world, victim)
    else:
        score, gold = score_of(world), world[Profile][victim].gold
        world.put(arena, replace(score, kills=score.kills + 1, gold=score.gold + gold))
        world.put(arena, replace(run, wave_kills=run.wave_kills + 1))
        if by == warrior_of(world):
            world.put(FIGHT, replace(world.fact(Turn), killed=True))
        world.emit(Fell(victim, by, words.MONSTER_FALLS.format(gold)))
        weapons.let_fall(world, victim, place(world, victim))
        if showy:
            excite_over(world, victim, world.rules.crowd.showy_kill, words.SHOWY_KILL)
