"""A brawl: declarations, the dice, the push or wound, and what a kill allows."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from game.engine.body import Base, Body, Limb, Name, Position, name_of, place
from game.engine.events import Struck
from game.engine.questions import Option, Rule
from game.engine.subrules import subrule
from game.engine.values import replace
from game.engine.world import Entity, reads
from game.modes.common.beasts.state import Wild, is_beast
from game.modes.common.contact import TOUCH, enemies_in_contact, lock
from game.modes.common.spectacle.footwork.cornering import cornering
from game.modes.common.spectacle.footwork.shoving import aimed_from, give_ground
from game.modes.common.steps.components import Effects
from game.modes.common.steps.effects import prevented_by
from game.modes.ott import words
from game.modes.ott.components import Tally
from game.modes.ott.fighters import armless, weapons_of
from game.modes.ott.rules.asking import ask, offer
from game.modes.ott.rules.contest import contest
from game.modes.ott.rules.gear import fetch_option, take_up, why_not_take
from game.modes.ott.rules.injuries import Blow
from game.modes.ott.rules.reach import strikes_from_afar, weapons_that_reach
from game.modes.ott.rules.shoves import aimed, shove
from game.modes.ott.rules.wounding import wound
from game.modes.ott.ruleset import OttWorld, Ruleset

ATTACKING, DEFENDING = "declare", "defend"  # the kinds of Choice of the two declarations


class Declaration(StrEnum):
    WOUND = "wound"
    PUSH = "push"
    ALL_OUT = "all_out"

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


class Clash(NamedTuple):
    winner: Entity | None
    pushed: bool = False
    spare_weapon: Entity | None = None  # the winner's second, if the first one killed


def brawl(
    world: OttWorld,
    attacker: Entity,
    defender: Entity,
    only: Entity | None = None,
    aim: int | None = None,
) -> Rule[Clash]:
    """§3.1 One clash, and after a kill §6.2 a second attack and §2.4 the victim's weapon."""
    carried = {fighter: weapons_of(world, fighter) for fighter in (attacker, defender)}
    result = yield from clash(world, attacker, defender, only, aim)
    if result.winner:
        loser = defender if result.winner == attacker else attacker
        if result.spare_weapon and result.winner in world[Base]:
            yield from _second_attack(world, result.winner, result.spare_weapon)
        if _died_in_reach(world, loser, result.winner):
            yield from _take_spoils(world, result.winner, carried[loser])
    return result


def clash(
    world: OttWorld,
    attacker: Entity,
    defender: Entity,
    only: Entity | None = None,
    aim: int | None = None,
) -> Rule[Clash]:
    """§3.1 Both declare and roll, and the winner §4.1 pushes or §5.1 wounds.

    `only` is the one weapon that the attacker may use. §10.1 A blow from afar holds nobody.
    §12.1 An attacker with an `aim`, in degrees, has declared a push by picking it.
    """
    winner, attack, reply, afar = yield from _declare_and_roll(world, attacker, defender, aim)
    if winner is None:
        yield from _stalemate(world, attacker, defender, attack, reply, aim or 0)
        return Clash(None)
    blow = Blow(winner, defender if winner == attacker else attacker, place(world, winner))
    if (attack if winner == attacker else reply) is Declaration.PUSH:
        world.emit(Struck(winner, blow.victim, "barges"))
        yield from _push(world, blow, (aim or 0) if winner == attacker else None)
        return Clash(winner, pushed=True)
    weapons = weapons_that_reach(world, winner, blow.victim) if afar else weapons_of(world, winner)
    if only and winner == attacker:
        weapons = [only]
    return Clash(winner, spare_weapon=(yield from wound(world, blow, weapons)))


@subrule
def _declare_and_roll(
    world: OttWorld, attacker: Entity, defender: Entity, aim: int | None
) -> Rule[tuple[Entity | None, Declaration, Declaration | None, bool]]:
    """§3.1 Gives the winner, the attack, the reply, and whether the blow is from afar."""
    afar, reply = strikes_from_afar(world, attacker, defender), None
    if not afar:
        lock(world, attacker, defender)
    if can_strike_back(world, defender, attacker):
        replies = declarations(world, defender, afar)
        reply = yield from _declare(world, defender, attacker, DEFENDING, replies)
    attacks = attacking_declarations(world, attacker, afar, shoving=aim is not None)
    attack = yield from _declare(world, attacker, defender, ATTACKING, attacks)

    def say(winner: Entity | None) -> str:
        if winner is None:
            return words.STALEMATE
        pushes = (attack if winner == attacker else reply) is Declaration.PUSH
        return (words.WINS_AND_PUSHES if pushes else words.WINS).format(name_of(world, winner))

    all_out = Declaration.ALL_OUT in (attack, reply)
    if aim is None:
        title = words.ALL_OUT_BRAWL if all_out else words.BRAWL
    else:
        title = words.ALL_OUT_SHOVE if all_out else words.SHOVE
    lead, adds = winning_lead(world, attack, reply), cornering(world, attacker, defender)
    outmatched = None if reply else defender
    winner = yield from contest(world, title, attacker, defender, lead, say, outmatched, adds)
    return winner, attack, reply, afar


def _stalemate(
    world: OttWorld,
    attacker: Entity,
    defender: Entity,
    attack: Declaration,
    reply: Declaration | None,
    aim: int,
) -> Rule[None]:
    """§3.2 Nothing comes of it. §12.2 With footwork, a shove tells a little, or ground is given."""
    footwork, shoving = world.rules.footwork, attack is Declaration.PUSH
    if footwork and shoving:
        world.emit(Struck(attacker, defender, "barges"))
        blow = Blow(attacker, defender, aimed_from(world, attacker, defender, aim))
        yield from shove(world, blow, footwork.ott.stalemate_shove, slams=False)
        return
    world.emit(Struck(attacker, defender, "clashes"))
    if footwork and Declaration.PUSH not in (attack, reply):
        give_ground(world, attacker, defender, footwork.ott.driven_back)


def _push(world: OttWorld, blow: Blow, aim: int | None) -> Rule[None]:
    """§4.1 Straight back. §12.4 With footwork it is aimed: a defender's, as well as it can be."""
    inches = push_of(world.rules)
    if world.rules.footwork:
        blow = aimed(world, blow, inches, aim)
    return shove(world, blow, inches)


def push_of(rules: Ruleset) -> float:
    """§4.1, spectacle §1.3 The inches that a won push slides its loser."""
    return rules.footwork.ott.shove if rules.footwork else rules.fight.push


@reads(Name)
def attack_option(world: OttWorld, enemy: Entity, refusal: str = "") -> Option:
    """§2.2"""
    label = words.BRAWL_WITH.format(name_of(world, enemy))
    return Option(f"attack:{enemy}", "attack", label, enemy, refusal=refusal)


@reads(Body, Limb, Wild)
def can_brawl(world: OttWorld, a: Entity, b: Entity) -> bool:
    """§3.8 Two fighters with no arms cannot."""
    return not (armless(world, a) and armless(world, b))


@reads(Effects, Name)
def why_no_attack(world: OttWorld, fighter: Entity) -> str:
    """§10.7 Empty unless an effect prevents it."""
    effect = prevented_by(world, fighter, "attacks") if world.rules.effects else None
    return words.PREVENTED.format(name_of(world, fighter), effect.name.lower()) if effect else ""


def can_strike_back(world: OttWorld, defender: Entity, attacker: Entity) -> bool:
    """§10.1 Not from beyond their own reach, nor §10.7 while they cannot attack."""
    if why_no_attack(world, defender):
        return False
    afar = strikes_from_afar(world, attacker, defender)
    return not afar or bool(weapons_that_reach(world, defender, attacker))


def declarations(world: OttWorld, fighter: Entity, afar: bool = False) -> list[Declaration]:
    """§3.1 Wound or push, or §3.10 all out. §3.5 A fighter with no weapon can only push.

    §10.2 Nobody pushes from afar.
    """
    if is_beast(world, fighter):
        return [Declaration.WOUND]
    if not weapons_of(world, fighter):
        return [Declaration.PUSH]
    allowed = [Declaration.WOUND] if afar else [Declaration.WOUND, Declaration.PUSH]
    return [*allowed, Declaration.ALL_OUT] if world.rules.with_house_rule("all_out") else allowed


def attacking_declarations(
    world: OttWorld, fighter: Entity, afar: bool = False, shoving: bool = False
) -> list[Declaration]:
    """§12.1 With footwork a push is an option of the turn, so a blow is not asked about again."""
    allowed = declarations(world, fighter, afar)
    if not world.rules.footwork:
        return allowed
    blows: list[Declaration] = [
        declaration for declaration in allowed if declaration is not Declaration.PUSH
    ]
    return blows if blows and not shoving else [Declaration.PUSH]


def winning_lead(world: OttWorld, *declared: str | None) -> int:
    """§3.2, §3.10 It is less if either side goes all out."""
    rules = world.rules
    return (rules.house.all_out if Declaration.ALL_OUT in declared else rules.fight).winning_lead


def _declare(
    world: OttWorld, fighter: Entity, foe: Entity, kind: str, allowed: list[Declaration]
) -> Rule[Declaration]:
    """§3.1 Whoever declares has fought a brawl, for §9.2."""
    among = _as_options(kind, *allowed)
    prompt = words.WOUND_OR_PUSH if Declaration.PUSH in allowed else words.WOUND_OR_ALL_OUT
    declared = yield from ask(world, fighter, kind, prompt, among, foe)
    tally = world[Tally][fighter]
    world.put(fighter, replace(tally, brawls=tally.brawls + 1))
    return declared


@cache
def _as_options(kind: str, *allowed: Declaration) -> Mapping[Option, Declaration]:
    return {Option(declared.value, kind, declared.label): declared for declared in allowed}


def _second_attack(world: OttWorld, killer: Entity, weapon: Entity) -> Rule[None]:
    """§6.2 The killer may brawl another enemy in contact, with the second weapon alone."""
    options = [
        attack_option(world, enemy)._replace(item=weapon)
        for enemy in enemies_in_contact(world, killer)
    ]
    prompt = words.ATTACK_AGAIN.format(words.noun(world, weapon))
    enemy = yield from offer(world, killer, "second_attack", prompt, options, words.HOLD_BACK)
    if enemy:
        yield from brawl(world, killer, enemy, only=weapon)


def _died_in_reach(world: OttWorld, loser: Entity, winner: Entity) -> bool:
    """§2.8 Not so for one who was shoved away to their death."""
    if loser in world[Base] or winner not in world[Base]:
        return False
    return place(world, loser).distance(place(world, winner)) <= world.rules.base_width + TOUCH


def _take_spoils(world: OttWorld, killer: Entity, weapons: Sequence[Entity]) -> Rule[None]:
    """§2.4 The killer may take one of the victim's weapons."""
    if is_beast(world, killer):
        return
    lying = [weapon for weapon in weapons if weapon in world[Position]]
    options = [fetch_option(world, item) for item in lying if not why_not_take(world, killer, item)]
    weapon = yield from offer(world, killer, "spoils", words.TAKE_SPOILS, options, words.LEAVE_IT)
    if weapon:
        yield from take_up(world, killer, weapon)
