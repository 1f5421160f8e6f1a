"""Charts, saves, and what each effect does to its victim."""

from dataclasses import replace
from math import cos, sin
from typing import NamedTuple

from game.board.terrain import open_sand, tall_things
from game.content.schema import Chart
from game.engine.appearance import BodyPart
from game.engine.body import ARMS, LEGS, Base, Limb, detach, limbs, name_of, place, standing
from game.engine.dice import D6
from game.engine.events import Cast, Fell, LimbLost, Modifier
from game.engine.gear import held_by, in_hand, worn_by
from game.engine.point import Point
from game.engine.questions import Option, Rule
from game.engine.rolling import at_least, roll
from game.engine.rules import Round
from game.engine.world import FIGHT, Entity
from game.modes.common.contact import foes, leave_the_fight, unlock
from game.modes.common.sides import on_one_side
from game.modes.common.slides import MISSILE_RADIUS, drop, fly
from game.modes.ott import words
from game.modes.ott.components import LastHarm, Slain, Tally
from game.modes.ott.events import Disarmed, HadNothingToLose
from game.modes.ott.fighters import LIMBS, armless, protection_among
from game.modes.ott.rules.asking import ask
from game.modes.ott.rules.gear import let_fall
from game.modes.ott.ruleset import OttWorld
from game.modes.ott.tables import Effect, Protection

# Where each part lands, in radians off the line of the blow, so that none hides another.
_SCATTER: dict[BodyPart, float] = {
    "head": 0.1,
    "right_arm": 0.7,
    "left_arm": -0.7,
    "right_leg": 1.4,
    "left_leg": -1.4,
}


class Blow(NamedTuple):
    by: Entity  # picks what is taken, and has the credit
    victim: Entity
    origin: Point  # where it comes from


def roll_chart(
    world: OttWorld, by: Entity, title: str, chart: Chart[Effect], *modifiers: Modifier
) -> Rule[Effect]:
    """§5.1 A D6 on a chart. §5.7 A roll past its end counts as its last line."""
    cast = Cast(by, D6, modifiers)
    return roll(world, title, [cast], chart.__getitem__, lambda effect: effect.label)


class Resolution(NamedTuple):
    applies: bool
    saved_by: str = ""  # the name of a shield or armour


def resolve(world: OttWorld, victim: Entity, effect: Effect) -> Rule[Resolution]:
    """§5.6 A save stops any effect but §5.2 an outright kill."""
    if effect is Effect.NO_EFFECT:
        return Resolution(False)
    if not at_stake(world, victim, effect):
        world.emit(HadNothingToLose(victim))
        return Resolution(False)
    if not effect.kills:
        for gear in _saving_gear(world, victim):
            title, cast = words.SAVE.format(gear.name), Cast(victim, D6)
            if (yield from at_least(world, title, cast, gear.save, words.SAVED, words.NOT_SAVED)):
                return Resolution(False, gear.name)
    return Resolution(True)


def at_stake(world: OttWorld, victim: Entity, effect: Effect) -> list[Entity]:
    """§5.9 What the effect could take. With nothing to take, it does nothing."""
    match effect:
        case Effect.DISARM:
            return held_by(world, victim)
        case Effect.LOSE_ARM:
            return limbs(world, victim, ARMS)
        case Effect.LOSE_LEG:
            return limbs(world, victim, LEGS)
    return [victim]


def _saving_gear(world: OttWorld, victim: Entity) -> list[Protection]:
    """§5.8 The better shield, and then armour."""
    shields = protection_among(world, held_by(world, victim))
    best = sorted(shields, key=lambda shield: shield.save)[:1]
    return best + protection_among(world, worn_by(world, victim))


def inflict(world: OttWorld, blow: Blow, effect: Effect) -> Rule[None]:
    """§5.1 Applies any effect but a knock-back, which §6.4 waits for a second weapon."""
    if effect.kills:
        if effect is Effect.LOSE_HEAD:
            _sever(world, blow, limbs(world, blow.victim, ("head",))[0])
        _kill(world, blow, words.DEATHS[effect])
    elif effect is Effect.DISARM:
        item = yield from _pick(world, blow, effect, words.KNOCK_AWAY)
        yield from _disarm(world, blow, item)
    elif effect in (Effect.LOSE_ARM, Effect.LOSE_LEG):
        limb = yield from _pick(world, blow, effect, words.CUT_OFF)
        _dismember(world, blow, limb)


def _pick(world: OttWorld, blow: Blow, effect: Effect, prompt: str) -> Rule[Entity]:
    """§5.3, §5.9 The attacker picks the limb or the item."""
    among = {
        Option(f"{effect}:{part}", effect.value, words.limb_or_item(world, part), part): part
        for part in at_stake(world, blow.victim, effect)
    }
    return ask(world, blow.by, "take", prompt.format(name_of(world, blow.victim)), among)


def _disarm(world: OttWorld, blow: Blow, item: Entity) -> Rule[None]:
    """§5.4 The item lands behind the victim. It flies over fighters, but not over a pillar."""
    start = place(world, blow.victim)
    behind = start.toward(blow.origin, -world.rules.fight.disarm)
    course = yield from fly(world, item, start, behind, tall_things(world, *standing(world)))
    drop(world, blow.victim, item, start, course.end)
    world.emit(Disarmed(blow.victim, item))


def _dismember(world: OttWorld, blow: Blow, limb: Entity) -> None:
    """§5.3 Losing all four kills. §5.9 What an arm held drops. §3.8 The armless part."""
    victim = blow.victim
    _credit(world, blow, limbs=1)
    if item := in_hand(world, limb):
        let_fall(world, victim, item)
    _sever(world, blow, limb)
    if not limbs(world, victim, LIMBS):
        _kill(world, blow, words.DIES_LIMBLESS)
    elif armless(world, victim):
        for foe in foes(world, victim):
            if armless(world, foe):
                unlock(world, victim, foe)


def _sever(world: OttWorld, blow: Blow, limb: Entity) -> None:
    at = place(world, blow.victim)
    away = at.toward(blow.origin, -3 * world[Base][blow.victim].radius)
    turn = _SCATTER[world[Limb][limb].part]
    dx, dy = away.x - at.x, away.y - at.y
    lands = at.shifted(dx * cos(turn) - dy * sin(turn), dx * sin(turn) + dy * cos(turn))
    detach(world, limb, open_sand(world, lands, MISSILE_RADIUS))
    world.emit(LimbLost(blow.victim, limb, blow.by))


def _kill(world: OttWorld, blow: Blow, how: str) -> None:
    """§5.2, §2.8 The dead drop what they held, and keep their armour."""
    _credit(world, blow, kills=1)
    for item in held_by(world, blow.victim):
        let_fall(world, blow.victim, item)
    leave_the_fight(world, blow.victim)
    world.put(blow.victim, Slain(blow.by))
    world.emit(Fell(blow.victim, blow.by, how))


def _credit(world: OttWorld, blow: Blow, kills: int = 0, limbs: int = 0) -> None:
    """§9.2 Any blood ends the quiet rounds, but §1.8 that of one's own side earns no credit."""
    world.put(FIGHT, LastHarm(world.fact(Round).number))
    if not on_one_side(world, blow.by, blow.victim):
        tally = world[Tally][blow.by]
        world.put(blow.by, replace(tally, kills=tally.kills + kills, limbs=tally.limbs + limbs))
