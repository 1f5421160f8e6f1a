"""The number needed at each step of an attack, and the reasons for it."""

from functools import lru_cache

from game.engine.dice import D6
from game.engine.events import Modifier, signed
from game.modes.warhammer.blows import Need, Needs
from game.modes.warhammer.components import Duration
from game.modes.warhammer.missile_table import Missile
from game.modes.warhammer.modifiers import Condition
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.tables import AttackRules, Hazard
from game.modes.warhammer.traits import snare_of

_SPARE = "A re-roll in hand"


@lru_cache(maxsize=4096)
def needs_of_attack(attacker: Warrior, victim: Warrior, weapon: str) -> Needs:
    rules, blow = attacker.tables.attack, attacker.traits(weapon)
    hit = reroll = None
    if victim.stunned is not Duration.LINGERING:
        hit = _to_hit(rules, attacker, victim, blow.parts("to_hit"))
        cause = blow.cause("reroll_misses") or _SPARE * bool(attacker.rerolls)
        reroll = Need(hit.face, cause) if cause else None
    strength, mercies = attacker.strength(weapon), blow.parts("foe_save")
    if hook := blow.cause("ignores_shields"):
        mercies += (Modifier(-victim.traits().from_shields(), hook),)
    return Needs(
        hit,
        reroll,
        _to_dodge(victim),
        _to_hit(rules, victim, attacker, ()) if victim.parries else None,
        to_save(victim, strength, mercies),
        _to_wound(victim, strength),
        _knack(victim.traits().lowest("step_aside")),
        blow.parts("injury"),
        attacker.given(Condition.CRITICAL).traits(weapon).parts("injury"),
    )


def needs_of_shot(shooter: Warrior, victim: Warrior, missile: Missile) -> Needs:
    """Nothing that flies is parried."""
    strength = missile.strength or shooter.kit.profile.s
    bonus = (Modifier(missile.injury, missile.name),) if missile.injury else ()
    hit = None if victim.stunned is Duration.LINGERING else _to_shoot(shooter)
    save, wound = to_save(victim, strength), _to_wound(victim, strength)
    step_aside = _knack(victim.traits().lowest("step_aside"))
    return Needs(hit, None, _to_dodge(victim), None, save, wound, step_aside, bonus, bonus)


def to_cast_net(caster: Warrior, victim: Warrior) -> tuple[Need, Need | None]:
    """The cast, and the victim's best way out from under it."""
    slip = None if victim.stunned else _knack(victim.traits().lowest("slips_nets"))
    ways = filter(None, (slip, _to_dodge(victim)))
    return _to_shoot(caster), min(ways, key=lambda need: need.face, default=None)


def to_escape(victim: Warrior) -> Need:
    assert victim.net
    snare, slip = snare_of(victim.tables, victim.net), _knack(victim.traits().lowest("slips_nets"))
    return slip if slip and slip.face < snare.escape else Need(snare.escape, snare.name)


def _to_shoot(shooter: Warrior) -> Need:
    rules, skill = shooter.tables.attack, shooter.kit.profile.bs
    return Need(_bounded(rules, rules.to_shoot - skill), f"BS {skill}")


def _to_dodge(victim: Warrior) -> Need | None:
    return None if victim.stunned or victim.net else _knack(victim.traits().lowest("dodge"))


def needs_of_hazard(name: str, hazard: Hazard, victim: Warrior) -> Needs:
    bonus = (Modifier(hazard.injury, name),)
    save, wound = to_save(victim, hazard.strength), _to_wound(victim, hazard.strength)
    step_aside = _knack(victim.traits().lowest("step_aside"))
    return Needs(None, None, None, None, save, wound, step_aside, bonus, bonus)


def to_save(victim: Warrior, strength: int, mercies: tuple[Modifier, ...] = ()) -> Need | None:
    rules, armour = victim.tables.attack, victim.traits().total("save")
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
    rules, toughness = victim.tables.attack, victim.kit.profile.t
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
