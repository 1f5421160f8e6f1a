"""One attack: the roll to hit, saves and damage. And fear, which makes hitting harder."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from game.engine.body import name_of, place
from game.engine.dice import D6, Dice
from game.engine.events import Announced, Blocked, Cast, Modifier
from game.engine.questions import Rule
from game.engine.rolling import at_least, roll
from game.engine.world import Entity
from game.modes.trince.arena import adjacent_foes, foes, gap, note
from game.modes.trince.components import Nerve, Profile, Turn
from game.modes.trince.events import Flew, Swung
from game.modes.trince.rolls import roll_amount
from game.modes.trince.rules import effects
from game.modes.trince.rules.effects import effects_on, fear_of, modifiers, rating
from game.modes.trince.rules.injuries import hurt, protection
from game.modes.trince.rules.reach import can_strike
from game.modes.trince.ruleset import TrinceWorld


class Aim(IntEnum):
    MISS = 0
    HIT = 1
    SIX = 2


class Blow(NamedTuple):
    hit: bool  # the roll to hit succeeded
    landed: bool  # and no save stopped it


def needed(skill: int, theirs: int) -> int:
    if skill > theirs:
        return 2 if skill > 2 * theirs else 3
    if theirs <= 2 * skill:
        return 4
    return 5 if theirs <= 3 * skill else 6


def need_to_hit(world: TrinceWorld, attacker: Entity, victim: Entity) -> int:
    return needed(rating(world, attacker, "weapon_skill"), rating(world, victim, "weapon_skill"))


def cast_to_hit(
    world: TrinceWorld, attacker: Entity, victim: Entity, style: Sequence[Modifier] = ()
) -> Cast:
    arena, profiles = world.rules.arena, world[Profile]
    found = [*style, *modifiers(world, attacker, "to_hit"), *modifiers(world, victim, "to_be_hit")]
    if is_afraid(world, attacker, victim):
        found.append(Modifier(arena.fear_to_hit, "fear"))
    if "pack" in profiles[attacker].habits and any(
        each != attacker and "pack" in profiles[each].habits
        for each in adjacent_foes(world, victim)
    ):
        found.append(Modifier(arena.pack_to_hit, "pack"))
    return Cast(attacker, D6, tuple(found))


def is_helpless(world: TrinceWorld, who: Entity) -> bool:
    return any(effect.helpless for effect in effects_on(world, who))


def roll_to_hit(
    world: TrinceWorld, attacker: Entity, victim: Entity, style: Sequence[Modifier] = ()
) -> Rule[Aim]:
    if is_helpless(world, victim):
        world.emit(Announced(victim, f"{name_of(world, victim)} is hit without a roll."))
        return Aim.HIT
    cast, need = cast_to_hit(world, attacker, victim, style), need_to_hit(world, attacker, victim)
    bonus = cast.bonus

    def read(total: int) -> Aim:
        if total - bonus == D6.sides:
            return Aim.SIX
        return Aim.HIT if total - bonus > 1 and total >= need else Aim.MISS

    title, words = f"{name_of(world, attacker)} attacks", ("A miss", "A hit", "A natural 6")
    return (
        yield from roll(world, title, [cast], read, words.__getitem__, f"{need}+", succeeds=bool)
    )


def is_saved(world: TrinceWorld, victim: Entity) -> Rule[bool]:
    for effect_id in effects.effect_ids(world, victim):
        effect = world.rules.effects[effect_id]
        if effect.save and (
            yield from at_least(world, effect.name, Cast(victim, D6), effect.save, "Saved", "Fails")
        ):
            world.emit(Blocked(victim, effect.name))
            effects.wear(world, victim, effect_id)
            return True
    return False


def strike(
    world: TrinceWorld,
    attacker: Entity,
    victim: Entity,
    style: Sequence[Modifier] = (),
    harmless: bool = False,
) -> Rule[Blow]:
    missile = world[Profile][attacker].missile if gap(world, attacker, victim) > 1 else None
    if not (missile or world.fact(Turn).melee):
        note(world, melee=True)
    aim = yield from roll_to_hit(world, attacker, victim, style)
    landed = bool(aim) and not (yield from is_saved(world, victim))
    if missile:
        world.emit(Flew(attacker, missile, place(world, victim), place(world, attacker)))
    else:
        world.emit(Swung(attacker, victim, "lands" if landed else "misses"))
    if landed and not harmless:
        wounds = yield from _damage(world, attacker, victim, aim)
        lost = yield from hurt(world, victim, wounds, attacker)
        yield from effects.trigger(world, "hits", attacker, victim)
        if lost:
            yield from effects.trigger(world, "wounds", attacker, victim)
    yield from effects.trigger(world, "after_attack", attacker, victim)
    return Blow(bool(aim), landed)


def attack_with_all(
    world: TrinceWorld, attacker: Entity, victim: Entity, spent: int = 0
) -> Rule[int]:
    """A creature that the rules play attacks while the victim is in reach. Gives how often."""
    yield from effects.trigger(world, "attacked", victim, attacker)
    attacks, made = effects.usable(world, attacker, "attacks") - spent, 0
    while made < attacks and can_strike(world, attacker, victim):
        yield from strike(world, attacker, victim)
        made += 1
    return made


def _damage(world: TrinceWorld, attacker: Entity, victim: Entity, aim: Aim) -> Rule[int]:
    edges, dice = effects_on(world, attacker), Dice(world[Profile][attacker].damage_dice)
    extras = [(each.name, each.damage_on_six) for each in edges if aim is Aim.SIX]
    if any(each.best_of_two for each in edges):
        extras.append(("Other dice", Dice(dice.count - 1)))
        dice = Dice(2, keep_highest=True)
    sums = [Modifier(rating(world, attacker, "strength"), "strength")]
    for name, extra in extras:
        if extra:
            more = yield from roll_amount(world, name, attacker, extra)
            sums.append(Modifier(more, name.lower()))
    sums += protection(world, victim)
    wounds = yield from roll_amount(world, "Damage", attacker, dice, sums, int(aim is Aim.SIX))
    for each in edges:
        if wounds and each.damage_on_wound:
            wounds += yield from roll_amount(world, each.name, attacker, each.damage_on_wound)
    return wounds


def is_afraid(world: TrinceWorld, who: Entity, foe: Entity) -> bool:
    return foe in world[Nerve][who].feared and fear_of(world, foe) > 0


def unmet_fears(world: TrinceWorld, who: Entity) -> list[Entity]:
    nerve = world[Nerve][who]
    met = nerve.faced + nerve.feared
    return [foe for foe in foes(world, who) if foe not in met and fear_of(world, foe)]


def face_fears(world: TrinceWorld, who: Entity) -> Rule[None]:
    for foe in unmet_fears(world, who):
        level = world[Profile][who].level
        need = max(fear_of(world, foe) + 1, level + 2)  # a natural 1 always fails
        cast = Cast(who, D6, (Modifier(level, "level"),))
        title, nerve = f"Fear of {name_of(world, foe)}", world[Nerve][who]
        if (yield from at_least(world, title, cast, need, "Unafraid", "Afraid")):
            world.change(who, Nerve, faced=(*nerve.faced, foe))
        else:
            world.change(who, Nerve, feared=(*nerve.feared, foe))
            world.emit(Announced(who, "", "Afraid!"))
