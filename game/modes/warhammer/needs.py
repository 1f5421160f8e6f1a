"""The number needed at each step of an attack, and the reasons for it."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from game.engine.dice import D6
from game.engine.events import Modifier, signed
from game.modes.warhammer.effects import Condition
from game.modes.warhammer.tables import AttackRules, Hazard
from game.modes.warhammer.warrior import Spell, Warrior

_SPARE = "A re-roll in hand"


@dataclass(frozen=True, slots=True)
class Need:
    """What the die itself must show."""

    face: int
    why: str = field(compare=False)  # attacks with the same numbers share their odds


class Needs(NamedTuple):
    """A step that is None is not rolled."""

    hit: Need | None
    reroll: Need | None
    dodge: Need | None
    parry: Need | None
    save: Need | None
    wound: Need
    step_aside: Need | None
    injury: tuple[Modifier, ...]
    critical_injury: tuple[Modifier, ...]


@lru_cache(maxsize=4096)
def size_up(attacker: Warrior, victim: Warrior, weapon: str) -> Needs:
    rules, blow = attacker.book.attack, attacker.traits(weapon)
    hit = reroll = None
    if victim.stunned is not Spell.LINGERING:
        hit = _to_hit(rules, attacker, victim, blow.parts("to_hit"))
        cause = blow.cause("reroll_misses") or _SPARE * bool(attacker.rerolls)
        reroll = Need(hit.face, cause) if cause else None
    strength = attacker.strength(weapon)
    return Needs(
        hit,
        reroll,
        None if victim.stunned else _knack(victim.traits().lowest("dodge")),
        _to_hit(rules, victim, attacker, ()) if victim.parries else None,
        to_save(victim, strength, blow.parts("foe_save")),
        _to_wound(victim, strength),
        _knack(victim.traits().lowest("step_aside")),
        blow.parts("injury"),
        attacker.given(Condition.CRITICAL).traits(weapon).parts("injury"),
    )


def size_up_hazard(name: str, hazard: Hazard, victim: Warrior) -> Needs:
    bonus = (Modifier(hazard.injury, name),)
    save, wound = to_save(victim, hazard.strength), _to_wound(victim, hazard.strength)
    step_aside = _knack(victim.traits().lowest("step_aside"))
    return Needs(None, None, None, None, save, wound, step_aside, bonus, bonus)


def to_save(victim: Warrior, strength: int, mercies: tuple[Modifier, ...] = ()) -> Need | None:
    rules, armour = victim.book.attack, victim.traits().total("save")
    parts = (Modifier(rules.plain_strength - strength, f"for S {strength}"), *mercies)
    face = rules.no_armour - armour - _sum(parts)
    worn = f"Armour {rules.no_armour - armour}+" if armour else "No armour"
    return Need(max(rules.easiest, face), _why(worn, parts)) if face <= D6.sides else None


def _to_hit(
    rules: AttackRules, striker: Warrior, target: Warrior, bonuses: tuple[Modifier, ...]
) -> Need:
    own, theirs = striker.kit.profile.ws, target.kit.profile.ws
    # Bounded before the bonuses too, so that one still helps against a far better fighter.
    face = _bounded(rules, _bounded(rules, rules.to_hit + theirs - own) - _sum(bonuses))
    return Need(face, _why(f"WS {own} v {theirs}", bonuses))


def _to_wound(victim: Warrior, strength: int) -> Need:
    rules, toughness = victim.book.attack, victim.kit.profile.t
    parts = victim.traits().parts("foe_strength")
    face = _bounded(rules, rules.to_wound + toughness - strength - _sum(parts))
    return Need(face, _why(f"S {strength} v T {toughness}", parts))


def _knack(best: Modifier | None) -> Need | None:
    return Need(best.amount, best.why) if best else None


def _bounded(rules: AttackRules, face: int) -> int:
    return min(rules.hardest, max(rules.easiest, face))


def _sum(parts: tuple[Modifier, ...]) -> int:
    return sum([part.amount for part in parts])


def _why(basis: str, parts: tuple[Modifier, ...]) -> str:
    return ", ".join([basis, *(f"{signed(amount)} {why}" for amount, why in parts if amount)])
