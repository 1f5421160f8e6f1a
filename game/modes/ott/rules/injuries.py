"""Charts, saves, and what each effect does to its victim."""

from math import cos, sin
from typing import NamedTuple

from game.board.terrain import open_sand, tall_things
from game.content.schema import Chart
from game.engine.appearance import BodyPart
from game.engine.body import (
    ARMS,
    LEGS,
    Base,
    Fighter,
    Limb,
    detach,
    limbs,
    name_of,
    place,
    seat_of,
    standing,
)
from game.engine.dice import D6
from game.engine.events import Announced, Cast, Fell, ItemFell, LimbLost, Modifier
from game.engine.gear import held_by, in_hand, lay_down, worn_by
from game.engine.point import Point
from game.engine.questions import Option, Rule, T, choose
from game.engine.rolling import at_least, roll
from game.engine.rules import Round
from game.engine.world import FIGHT, Entity
from game.modes.common.contact import foes, leave_the_fight, unlock
from game.modes.common.slides import MISSILE_RADIUS, fly
from game.modes.ott.components import LastHarm, Slain, Tally, Turn
from game.modes.ott.fighters import LIMBS, armless, gear_of
from game.modes.ott.ruleset import OttWorld
from game.modes.ott.tables import Effect, Protection

_DEATHS = {
    Effect.LOSE_HEAD: "is beheaded",
    Effect.SMASH_HEAD: "is brained",
    Effect.IMPALE: "is impaled",
}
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


def ask(
    world: OttWorld,
    fighter: Entity,
    kind: str,
    prompt: str,
    among: dict[Option, T],
    against: Entity | None = None,
) -> Rule[T]:
    turn = world[Turn].get(FIGHT)
    out_of_turn = turn is not None and turn.fighter != fighter
    return choose(seat_of(world, fighter), fighter, kind, prompt, among, out_of_turn, against)


def roll_chart(
    world: OttWorld, by: Entity, title: str, chart: Chart[Effect], *modifiers: Modifier
) -> Rule[Effect]:
    cast = Cast(by, D6, modifiers)
    return roll(world, title, [cast], chart.__getitem__, lambda effect: effect.label)


def at_stake(world: OttWorld, victim: Entity, effect: Effect) -> list[Entity]:
    """What the effect could take."""
    match effect:
        case Effect.NO_EFFECT:
            return []
        case Effect.DISARM:
            return held_by(world, victim)
        case Effect.LOSE_ARM:
            return limbs(world, victim, ARMS)
        case Effect.LOSE_LEG:
            return limbs(world, victim, LEGS)
    return [victim]


def saving_gear(world: OttWorld, victim: Entity) -> list[Protection]:
    """The best shield, then armour."""
    held = [gear_of(world, item) for item in held_by(world, victim)]
    shields = sorted((each for each in held if isinstance(each, Protection)), key=lambda s: s.save)
    worn = [gear_of(world, item) for item in worn_by(world, victim)]
    return shields[:1] + [each for each in worn if isinstance(each, Protection)]


class Fate(NamedTuple):
    applies: bool
    saved_by: str = ""


def resist(world: OttWorld, victim: Entity, effect: Effect) -> Rule[Fate]:
    """Whether the effect gets through."""
    if not at_stake(world, victim, effect):
        if effect is not Effect.NO_EFFECT:
            name = name_of(world, victim)
            world.emit(Announced(victim, f"{name} has nothing of the kind left to lose."))
        return Fate(False)
    if not effect.kills:
        for gear in saving_gear(world, victim):
            title, cast = f"{gear.name} save", Cast(victim, D6)
            if (yield from at_least(world, title, cast, gear.save, "Saved", "Not saved")):
                return Fate(False, gear.name)
    return Fate(True)


def inflict(world: OttWorld, blow: Blow, effect: Effect) -> Rule[None]:
    """Applies any effect but a knock-back, which may have to wait for a second weapon."""
    if effect.kills:
        if effect is Effect.LOSE_HEAD:
            _sever(world, blow, limbs(world, blow.victim, ("head",))[0])
        _kill(world, blow, _DEATHS[effect])
    elif effect is Effect.DISARM:
        item = yield from _pick(world, blow, effect, "Knock away")
        yield from _disarm(world, blow, item)
    elif effect in (Effect.LOSE_ARM, Effect.LOSE_LEG):
        limb = yield from _pick(world, blow, effect, "Cut off")
        _dismember(world, blow, limb)


def _pick(world: OttWorld, blow: Blow, effect: Effect, verb: str) -> Rule[Entity]:
    among = {}
    for each in at_stake(world, blow.victim, effect):
        held = in_hand(world, each)
        holding = f" ({name_of(world, held).lower()})" if held else ""
        label = f"{name_of(world, each).capitalize()}{holding}"
        among[Option(f"{effect}:{each}", effect.value, label, each)] = each
    return ask(world, blow.by, "take", f"{verb} {name_of(world, blow.victim)}’s…", among)


def _disarm(world: OttWorld, blow: Blow, item: Entity) -> Rule[None]:
    start = place(world, blow.victim)
    behind = start.toward(blow.origin, -world.rules.fight.disarm)
    course = yield from fly(world, item, start, behind, tall_things(world, *standing(world)))
    lay_down(world, item, open_sand(world, course.end, MISSILE_RADIUS))
    world.emit(ItemFell(blow.victim, item, start))
    words = f"{name_of(world, blow.victim)}’s {name_of(world, item).lower()} is knocked away."
    world.emit(Announced(blow.victim, words, "Disarmed"))


def _dismember(world: OttWorld, blow: Blow, limb: Entity) -> None:
    victim = blow.victim
    _credit(world, blow, "limbs")
    if item := in_hand(world, limb):
        let_fall(world, victim, item)
    _sever(world, blow, limb)
    if not limbs(world, victim, LIMBS):
        _kill(world, blow, "has no limb left, and dies")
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
    _credit(world, blow, "kills")
    for item in held_by(world, blow.victim):
        let_fall(world, blow.victim, item)
    leave_the_fight(world, blow.victim)
    world.put(blow.victim, Slain(blow.by))
    world.emit(Fell(blow.victim, blow.by, how))


def _credit(world: OttWorld, blow: Blow, deed: str) -> None:
    world.put(FIGHT, LastHarm(world.fact(Round).number))
    if world[Fighter][blow.by].side != world[Fighter][blow.victim].side:
        world.change(blow.by, Tally, **{deed: getattr(world[Tally][blow.by], deed) + 1})


def let_fall(world: OttWorld, fighter: Entity, item: Entity) -> None:
    """Against the near side of the base, where it can be seen, at an angle of its own."""
    at, angle = place(world, fighter), 0.5 + item * 0.83 % 2.1
    out = world[Base][fighter].radius + MISSILE_RADIUS
    spot = at.shifted(out * cos(angle), out * sin(angle))
    lay_down(world, item, open_sand(world, spot, MISSILE_RADIUS))
    world.emit(ItemFell(fighter, item, at))
