"""Charts, saves, and what each effect does to its victim."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import partial
from math import cos, sin
from typing import NamedTuple

from game.board.terrain import open_sand, tall_things
from game.content.schema import Chart
from game.engine.appearance import BodyPart
from game.engine.body import ARMS, LEGS, Base, Limb, detach, limbs, name_of, place, standing
from game.engine.dice import D6
from game.engine.events import Blocked, Cast, Fell, LimbLost, Modifier
from game.engine.gear import held_by, in_hand, worn_by
from game.engine.point import Point
from game.engine.questions import Option, Rule
from game.engine.rolling import at_least, roll
from game.engine.rules import Round
from game.engine.values import replace
from game.engine.world import FIGHT, Entity
from game.modes.common.beasts.events import BeastWounded
from game.modes.common.beasts.state import Wild, beast_row, is_beast, provoke
from game.modes.common.beasts.words import SLAIN
from game.modes.common.contact import foes, leave_the_fight, unlock
from game.modes.common.sides import on_one_side
from game.modes.common.slides import MISSILE_RADIUS, drop, fly
from game.modes.common.spectacle.favour.tokens import reward
from game.modes.common.spectacle.reprieve.sparing import end_reprieves, is_reprieved, limb_forfeited
from game.modes.common.steps.components import gained
from game.modes.common.steps.inches import Aimed, HarmStep, Maiming
from game.modes.common.steps.interpreter import follow
from game.modes.common.steps.rolls import roll_among
from game.modes.common.steps.vocabulary import Context
from game.modes.ott import words
from game.modes.ott.components import LastHarm, Slain, Tally
from game.modes.ott.events import Disarmed, HadNothingToLose
from game.modes.ott.fighters import LIMBS, armless, hands_for, protection_among
from game.modes.ott.rules.asking import ask
from game.modes.ott.rules.gear import let_fall
from game.modes.ott.rules.moments import at_moment
from game.modes.ott.ruleset import OttWorld
from game.modes.ott.steps import Line, Step, label_of, parts_of
from game.modes.ott.tables import Effect, Guard, Protection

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
    aimed: bool = True  # if not, it is nobody's blow, and a die picks what is taken


def roll_chart(
    world: OttWorld, by: Entity, title: str, chart: Chart[Line], *modifiers: Modifier
) -> Rule[Line]:
    """§5.1 A D6 on a chart. §5.7 A roll past its end counts as its last line."""
    cast = Cast(by, D6, modifiers)
    return roll(world, title, [cast], chart.__getitem__, label_of)


class Resolution(NamedTuple):
    applies: bool
    saved_by: str = ""  # the name of a shield or armour


def resolve(
    world: OttWorld, victim: Entity, part: Maiming | Step, saves: Iterable[Protection | Effect]
) -> Rule[Resolution]:
    """§5.6 A save stops any effect but §5.2 an outright kill, and §10.5 any step at the victim."""
    if part is Maiming.NO_EFFECT:
        return Resolution(False)
    if isinstance(part, Maiming) and not at_stake(world, victim, part):
        world.emit(HadNothingToLose(victim))
        return Resolution(False)
    for row in saves if _can_be_saved(part) else ():
        assert row.save
        title, cast = words.SAVE.format(row.name), Cast(victim, D6)
        if (yield from at_least(world, title, cast, row.save, words.SAVED, words.NOT_SAVED)):
            return Resolution(False, row.name)
    return Resolution(True)


def _can_be_saved(part: Maiming | Step) -> bool:
    if isinstance(part, Maiming):
        return not part.kills
    return isinstance(part, Aimed) and part.who == "target" and not isinstance(part, HarmStep)


class Suffered(NamedTuple):
    anything: bool
    knock_backs: int  # still to be played


def suffer(
    world: OttWorld,
    blow: Blow,
    line: Line,
    ignores: Container[Guard] = (),
    show_swing: Callable[[Resolution], None] | None = None,
) -> Rule[Suffered]:
    """§5.1 Applies a chart's line, §10.5 part by part. §6.4 Knock-backs are left to the caller."""
    victim, anything, knock_backs = blow.victim, False, 0
    for part in parts_of(line):
        if victim not in world[Base] and isinstance(part, Maiming):
            continue
        saves = saves_of(world, victim, ignores) if victim in world[Base] else ()
        resolution = yield from resolve(world, victim, part, saves)
        if show_swing:
            show_swing(resolution)
            show_swing = None
        if resolution.saved_by:
            world.emit(Blocked(victim, resolution.saved_by))
        if not resolution.applies:
            continue
        anything = True
        if part is Maiming.KNOCK_BACK:
            knock_backs += 1
        elif isinstance(part, Maiming):
            yield from inflict(world, blow, part)
        else:
            says, by = label_of(line), blow.by if blow.aimed else None
            yield from follow(world, (part,), Context(victim, by, says, says, blow.origin))
    if anything:
        yield from at_moment(world, "wounded", victim, blow.by if blow.aimed else None)
    return Suffered(anything, knock_backs)


def at_stake(world: OttWorld, victim: Entity, effect: Maiming) -> Sequence[Entity]:
    """§5.9 What the effect could take. With nothing to take, it does nothing."""
    if is_beast(world, victim) and effect is not Maiming.DISARM:
        return [victim]
    match effect:
        case Maiming.DISARM:
            return held_by(world, victim)
        case Maiming.LOSE_ARM:
            return limbs(world, victim, ARMS)
        case Maiming.LOSE_LEG:
            return limbs(world, victim, LEGS)
    return [victim]


def saves_of(
    world: OttWorld, victim: Entity, ignores: Container[Guard] = ()
) -> Iterator[Protection | Effect]:
    """§5.8 The better shield, then armour, but §10.4 for what is ignored. §10.7 Effects last."""
    if "shield" not in ignores:
        shields = protection_among(world, held_by(world, victim))
        yield from sorted(shields, key=lambda shield: shield.save)[:1]
    if "armour" not in ignores:
        yield from protection_among(world, worn_by(world, victim))
    for effect_id in gained(world, victim):
        if (effect := world.rules.effects[effect_id]).save:
            yield effect


def inflict(world: OttWorld, blow: Blow, effect: Maiming) -> Rule[None]:
    """§5.1 Applies any effect but a knock-back, which §6.4 waits for a second weapon."""
    if is_beast(world, blow.victim):
        yield from _wound_beast(world, blow, effect.kills)
    elif effect.kills and is_reprieved(world, blow.victim):
        yield from _spare(world, blow)
    elif effect.kills:
        if effect is Maiming.LOSE_HEAD:
            _sever(world, blow, limbs(world, blow.victim, ("head",))[0])
        yield from _kill(world, blow, words.DEATHS[effect])
    elif effect is Maiming.DISARM:
        item = yield from _pick(world, blow, effect, words.KNOCK_AWAY)
        yield from _disarm(world, blow, item)
    elif effect in (Maiming.LOSE_ARM, Maiming.LOSE_LEG):
        limb = yield from _pick(world, blow, effect, words.CUT_OFF)
        yield from _dismember(world, blow, limb)


def _spare(world: OttWorld, blow: Blow) -> Rule[None]:
    """spectacle §4.2 It costs a limb, unless that is the last. §12.10 The limb counts as taken."""
    if limb := limb_forfeited(world, blow.victim):
        yield from _dismember(world, blow, limb)
    else:
        _credit(world, blow)


def _wound_beast(world: OttWorld, blow: Blow, deadly: bool) -> Rule[None]:
    """§11.4 It loses wounds, where a fighter would lose a limb or their life."""
    beast, row = blow.victim, beast_row(world, blow.victim)
    wild = world[Wild][beast]
    wounds = min(row.ott.deadly_blow if deadly else 1, row.wounds - wild.wounds_lost)
    world.put(beast, replace(wild, wounds_lost=wild.wounds_lost + wounds))
    provoke(world, beast, blow.by)
    _credit(world, blow)
    world.emit(BeastWounded(beast, blow.by, wounds))
    if wild.wounds_lost + wounds >= row.wounds:
        yield from _kill(world, blow, SLAIN)


def _pick(world: OttWorld, blow: Blow, effect: Maiming, prompt: str) -> Rule[Entity]:
    """§5.3, §5.9 The attacker picks the limb or the item. §10.11 If there is none, a die does."""
    parts = at_stake(world, blow.victim, effect)
    if effect is Maiming.LOSE_LEG and world.rules.footwork:
        parts = parts[:1]  # §12.14
    if not blow.aimed:
        return roll_among(world, words.WHICH_PART, parts, partial(words.limb_or_item, world))
    among = {
        Option(f"{effect}:{part}", effect.value, words.limb_or_item(world, part), part): part
        for part in parts
    }
    return ask(world, blow.by, "take", prompt.format(name_of(world, blow.victim)), among)


def _disarm(world: OttWorld, blow: Blow, item: Entity) -> Rule[None]:
    """§5.4 The item lands behind the victim. It flies over fighters, but not over a pillar."""
    start = place(world, blow.victim)
    behind = start.toward(blow.origin, -world.rules.fight.disarm)
    course = yield from fly(world, item, start, behind, tall_things(world, *standing(world)))
    drop(world, blow.victim, item, start, course.end)
    world.emit(Disarmed(blow.victim, item))


def _dismember(world: OttWorld, blow: Blow, limb: Entity) -> Rule[None]:
    """§5.3 Losing all four kills. §5.9 What an arm held drops. §3.8 The armless part.

    §10.3 A weapon that takes both hands drops with either arm.
    """
    victim = blow.victim
    if limbs(world, victim, LIMBS) == [limb] and is_reprieved(world, victim):
        yield from _spare(world, blow)
        return
    _credit(world, blow, limbs=1)
    for item in held_by(world, victim) if world[Limb][limb].part in ARMS else ():
        if item == in_hand(world, limb) or hands_for(world, [item]) > 1:
            let_fall(world, victim, item)
    _sever(world, blow, limb)
    reward(world, blow.by, victim, "limb")
    if not limbs(world, victim, LIMBS):
        yield from _kill(world, blow, words.DIES_LIMBLESS)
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


def _kill(world: OttWorld, blow: Blow, how: str) -> Rule[None]:
    """§5.2, §2.8 The dead drop what they held, and keep their armour."""
    _credit(world, blow, kills=1)
    for item in held_by(world, blow.victim):
        let_fall(world, blow.victim, item)
    leave_the_fight(world, blow.victim)
    world.put(blow.victim, Slain(blow.by))
    world.emit(Fell(blow.victim, blow.by, how))
    reward(world, blow.by, blow.victim, "kill")
    end_reprieves(world, blow.victim)
    if blow.by != blow.victim:
        yield from at_moment(world, "kills", blow.by, blow.victim)


def _credit(world: OttWorld, blow: Blow, kills: int = 0, limbs: int = 0) -> None:
    """§9.2 Any blood ends the quiet rounds, but §1.8 that of one's own side earns no credit."""
    world.put(FIGHT, LastHarm(world.fact(Round).number))
    if not (on_one_side(world, blow.by, blow.victim) or is_beast(world, blow.victim)):
        tally = world[Tally][blow.by]
        world.put(blow.by, replace(tally, kills=tally.kills + kills, limbs=tally.limbs + limbs))
