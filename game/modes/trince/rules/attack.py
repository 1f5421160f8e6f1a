"""One attack: the roll to hit, saves and damage."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

from game.engine.body import name_of, place
from game.engine.dice import D6, Dice
from game.engine.events import Blocked, Cast, Modifier
from game.engine.questions import Rule
from game.engine.rolling import at_least, roll
from game.engine.values import replace
from game.engine.world import FIGHT, Entity
from game.modes.common.steps import effects
from game.modes.common.steps.effects import modifiers
from game.modes.common.steps.interpreter import trigger
from game.modes.common.steps.rolls import roll_amount
from game.modes.trince import words
from game.modes.trince.arena import adjacent_foes, gap, warrior_of
from game.modes.trince.components import Profile, Turn
from game.modes.trince.events import Flew, HitWithoutRoll, Swung
from game.modes.trince.rules import trophies
from game.modes.trince.rules.effects import allowance, effect_ids, effects_on, rating
from game.modes.trince.rules.fear import is_afraid
from game.modes.trince.rules.gear import weapons
from game.modes.trince.rules.injuries import hurt, protection
from game.modes.trince.rules.reach import can_strike
from game.modes.trince.ruleset import TrinceWorld


class Style(StrEnum):
    ATTACK = "attack"
    FLOURISH = "flourish"
    DISARM = "disarm"


class ToHit(IntEnum):
    MISS = 0
    HIT = 1
    SIX = 2


class Blow(NamedTuple):
    hit: bool  # the roll to hit succeeded
    landed: bool  # and no save stopped it


def needed(skill: int, theirs: int) -> int:
    """§3.1 The least roll that hits, from the two weapon skills."""
    if skill > theirs:
        return 2 if skill > 2 * theirs else 3
    if theirs <= 2 * skill:
        return 4
    return 5 if theirs <= 3 * skill else 6


def need_to_hit(world: TrinceWorld, attacker: Entity, victim: Entity) -> int:
    """§3.1"""
    return needed(rating(world, attacker, "weapon_skill"), rating(world, victim, "weapon_skill"))


def cast_to_hit(
    world: TrinceWorld, attacker: Entity, victim: Entity, style: Style = Style.ATTACK
) -> Cast:
    """§3.7, §3.8, §5.2, §8.3 The D6 to hit, and what style, effects, fear and a pack add."""
    arena, profiles = world.rules.arena, world[Profile]
    penalties = {Style.FLOURISH: arena.flourish_to_hit, Style.DISARM: arena.disarm_to_hit}
    found = [Modifier(penalties[style], style.value)] if style in penalties else []
    found += [*modifiers(world, attacker, "to_hit"), *modifiers(world, victim, "to_be_hit")]
    if is_afraid(world, attacker, victim):
        found.append(Modifier(arena.fear_to_hit, "fear"))
    if "pack" in profiles[attacker].habits and any(
        ally != attacker and "pack" in profiles[ally].habits
        for ally in adjacent_foes(world, victim)
    ):
        found.append(Modifier(arena.pack_to_hit, "pack"))
    return Cast(attacker, D6, tuple(found))


def is_helpless(world: TrinceWorld, who: Entity) -> bool:
    """§6.14 Whether it is hit without a roll."""
    return any(effect.helpless for effect in effects_on(world, who))


def roll_to_hit(
    world: TrinceWorld, attacker: Entity, victim: Entity, style: Style = Style.ATTACK
) -> Rule[ToHit]:
    """§3.1, §3.2 A natural 6 always hits, and a natural 1 never."""
    if is_helpless(world, victim):
        world.emit(HitWithoutRoll(victim))
        return ToHit.HIT
    cast, need = cast_to_hit(world, attacker, victim, style), need_to_hit(world, attacker, victim)
    bonus = cast.bonus

    def read(total: int) -> ToHit:
        if total - bonus == D6.sides:
            return ToHit.SIX
        return ToHit.HIT if total - bonus > 1 and total >= need else ToHit.MISS

    title, say = words.ATTACKS.format(name_of(world, attacker)), words.TO_HIT_RESULTS.__getitem__
    return (yield from roll(world, title, [cast], read, say, f"{need}+", succeeds=bool))


def is_saved(world: TrinceWorld, victim: Entity) -> Rule[bool]:
    """§7.5"""
    for effect_id in effect_ids(world, victim):
        effect = world.rules.effects[effect_id]
        if effect.save and (
            yield from at_least(
                world, effect.name, Cast(victim, D6), effect.save, *words.SAVE_RESULTS
            )
        ):
            world.emit(Blocked(victim, effect.name))
            effects.wear(world, victim, effect_id)
            return True
    return False


def strike(
    world: TrinceWorld,
    attacker: Entity,
    victim: Entity,
    style: Style = Style.ATTACK,
    thrown: tuple[ToHit, bool, int] | None = None,
) -> Rule[Blow]:
    """§3.1, §3.3, §7.5 One attack by anybody: to hit, saves, damage, and then any effects.

    `thrown` is for dice that are rolled already: the aim, whether it landed, and the wounds.
    """
    weapon = None if style is Style.DISARM else weapons.used_against(world, attacker, victim)
    arms = weapons.row_of(world, weapon) if weapon else world[Profile][attacker]
    missile = arms.missile if gap(world, attacker, victim) > 1 else None
    if not (missile or world.fact(Turn).melee):
        world.put(FIGHT, replace(world.fact(Turn), melee=True))
    aim = thrown[0] if thrown else (yield from roll_to_hit(world, attacker, victim, style))
    landed = thrown[1] if thrown else bool(aim) and not (yield from is_saved(world, victim))
    if missile:
        world.emit(Flew(attacker, missile, place(world, victim), place(world, attacker)))
    else:
        world.emit(Swung(attacker, victim, "lands" if landed else "misses"))
    if landed and style is not Style.DISARM:
        wounds = thrown[2] if thrown else (yield from damage(world, attacker, victim, aim))
        lost = yield from hurt(world, victim, wounds, attacker)
        if lost and aim is ToHit.SIX and attacker == warrior_of(world):
            yield from trophies.take_part(world, attacker, victim)
        yield from trigger(world, "hits", attacker, victim)
        if lost:
            yield from trigger(world, "wounds", attacker, victim)
    elif not landed:
        moment, who, other = ("saves", victim, attacker) if aim else ("misses", attacker, victim)
        yield from trigger(world, moment, who, other)
    if weapon:
        weapons.wear(world, weapon)
    yield from trigger(world, "after_attack", attacker, victim)
    return Blow(bool(aim), landed)


def attack_with_all(
    world: TrinceWorld, attacker: Entity, victim: Entity, spent: int = 0
) -> Rule[int]:
    """§1.4 A monster or a spectator attacks while the victim is in reach. Gives how often."""
    yield from trigger(world, "attacked", victim, attacker)
    attacks, made = allowance(world, attacker, "attacks") - spent, 0
    while made < attacks and can_strike(world, attacker, victim):
        yield from strike(world, attacker, victim)
        made += 1
    return made


def damage(world: TrinceWorld, attacker: Entity, victim: Entity, aim: ToHit) -> Rule[int]:
    """§3.2, §3.3 The dice plus strength, less toughness and armour; at least 1 after a 6."""
    bonuses, dice = effects_on(world, attacker), Dice(world[Profile][attacker].damage_dice)
    extras = [(effect.name, effect.damage_on_six) for effect in bonuses if aim is ToHit.SIX]
    if any(effect.best_of_two for effect in bonuses):
        extras.append((words.OTHER_DICE, Dice(dice.count - 1)))
        dice = Dice(2, keep_highest=True)
    added = [Modifier(rating(world, attacker, "strength"), "strength")]
    if weapon := weapons.used_against(world, attacker, victim):
        added.append(Modifier(weapons.row_of(world, weapon).damage, name_of(world, weapon).lower()))
    for name, extra in extras:
        if extra:
            more = yield from roll_amount(world, name, attacker, extra)
            added.append(Modifier(more, name.lower()))
    added += protection(world, victim)
    least = 1 if aim is ToHit.SIX else 0
    wounds = yield from roll_amount(world, words.DAMAGE, attacker, dice, added, least)
    for effect in bonuses:
        if wounds and effect.damage_on_wound:
            wounds += yield from roll_amount(world, effect.name, attacker, effect.damage_on_wound)
    return wounds
