"""The number needed at each step of an attack, and the reasons for it."""

from functools import lru_cache

from game.engine.dice import D6
from game.engine.events import Modifier
from game.modes.common.spectacle.favour.words import CHEER_MODIFIER
from game.modes.warhammer import words
from game.modes.warhammer.blows import Need, Needs
from game.modes.warhammer.components import Duration
from game.modes.warhammer.modifiers import Condition
from game.modes.warhammer.rows import AttackRules, Gear, Hazard
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import WarhammerTables
from game.modes.warhammer.shoving_table import SHOVING
from game.modes.warhammer.spectacle.tables import Aim
from game.modes.warhammer.traits import snare_of


@lru_cache(maxsize=4096)
def needs_of_attack(attacker: Warrior, victim: Warrior, weapon: str) -> Needs:
    """§3.1, §4.5 One who was stunned last round is hit without a roll."""
    tables, blow = attacker.tables, attacker.traits(weapon)
    own_ws, their_ws = attacker.profile.ws, victim.profile.ws
    aim, hit, reroll, cheer = attacker.aim_at(victim), None, None, _cheer(attacker)
    edge = attacker.to_hit + cheer + _off_balance(victim) + _finishing(victim) + _tired(victim)
    if victim.stunned is not Duration.LINGERING:
        aimed = (Modifier(aim.to_hit, aim.name),) if aim else ()
        opening = _opening(victim)
        hit = _to_hit(tables, own_ws, their_ws, blow.parts("to_hit") + opening + edge + aimed)
        cause = attacker.rerolls_misses(weapon) or (words.SPARE_REROLL if attacker.rerolls else "")
        reroll = Need(hit.face, cause) if cause else None
    strength, bonuses = attacker.strength(weapon), blow.parts("foe_save")
    gear = tables.gear[weapon]
    if (hook := blow.cause("ignores_shields")) and "shield" not in gear.ignores:
        bonuses += (Modifier(-victim.traits().save_from("shield"), hook),)
    if gear.ignores:
        bonuses += _ignored_saves(gear, victim)
    if aim and "armour" not in gear.ignores:
        bonuses += _guard(aim, victim)
    aimed = (Modifier(aim.injury, aim.name),) if aim and aim.injury else ()
    return Needs(
        hit,
        reroll,
        *_defences(victim, own_ws, strength, bonuses, edge),
        blow.parts("injury") + aimed,
        _critical_injury(attacker, weapon) + aimed,
        criticals_of(tables, weapon),
        aim.disables if aim else None,
    )


def _cheer(attacker: Warrior) -> tuple[Modifier, ...]:
    """spectacle §3.5"""
    return (Modifier(attacker.cheer, CHEER_MODIFIER),) if attacker.cheer else ()


def _opening(victim: Warrior) -> tuple[Modifier, ...]:
    """§11.12"""
    parts = victim.traits().parts("foe_to_hit")
    return tuple([Modifier(amount, words.OF_THE_FOE.format(why)) for amount, why in parts])


def _off_balance(victim: Warrior) -> tuple[Modifier, ...]:
    """§10.8"""
    bonus = victim.off_balance and victim.tables.source[SHOVING].off_balance
    return (Modifier(bonus, words.OFF_BALANCE_FOE),) if bonus else ()


def _finishing(victim: Warrior) -> tuple[Modifier, ...]:
    """§11.11"""
    tables = victim.tables
    bonus = tables.spectacle.criticals.finishing if tables.criticals else 0
    return (Modifier(bonus, words.LAST_W),) if bonus and victim.kit.profile.w == 1 else ()


def _tired(victim: Warrior) -> tuple[Modifier, ...]:
    """§11.14"""
    openings = victim.tables.openings
    if openings and openings.tired and Condition.TIRED in victim.conditions:
        return (Modifier(openings.tired, words.TIRED_FOE),)
    return ()


def _guard(aim: Aim, victim: Warrior) -> tuple[Modifier, ...]:
    """§11.2 One piece counts, however many guard the part."""
    tables = victim.tables
    worn = [tables.gear[ware].name for ware in victim.kit.gear if ware in aim.guards]
    return (Modifier(tables.spectacle.aimed_blows.guard, worn[0]),) if worn else ()


def criticals_of(tables: WarhammerTables, weapon: str) -> str:
    """§11.8 The table of critical hits for this weapon. Empty without the house rule."""
    if not tables.criticals:
        return ""
    kinds = [kind for kind, row in tables.criticals.items() if weapon in row.weapons]
    return kinds[-1] if kinds else tables.spectacle.criticals.usual


@lru_cache(maxsize=4096)
def _defences(
    victim: Warrior,
    attacker_ws: int,
    strength: int,
    bonuses: tuple[Modifier, ...],
    to_wound: tuple[Modifier, ...],
) -> tuple[Need | None, Need | None, Need | None, Need, Need | None]:
    """§3.1 From the dodge to Step Aside. Many attackers share them."""
    return (
        _to_dodge(victim),
        _to_hit(victim.tables, victim.profile.ws, attacker_ws, ()) if victim.parries else None,
        to_save(victim, strength, bonuses),
        _to_wound(victim, strength, to_wound),
        _to_step_aside(victim),
    )


@lru_cache(maxsize=4096)
def _critical_injury(attacker: Warrior, weapon: str) -> tuple[Modifier, ...]:
    """§1.9"""
    return attacker.given(Condition.CRITICAL).traits(weapon).parts("injury")


def _ignored_saves(gear: Gear, victim: Warrior) -> tuple[Modifier, ...]:
    """§8.7"""
    lost = sum([victim.traits().save_from(kind) for kind in set(gear.ignores)])
    return (Modifier(-lost, gear.name),) if lost else ()


def needs_of_shot(shooter: Warrior, victim: Warrior, gear: Gear) -> Needs:
    """schools §6.3 Nothing that flies is parried."""
    missile = gear.missile
    assert missile
    bonus = (Modifier(missile.injury, missile.name),) if missile.injury else ()
    hit = None if victim.stunned is Duration.LINGERING else _to_shoot(shooter)
    strength = missile.strength or shooter.profile.s
    save = to_save(victim, strength, _ignored_saves(gear, victim))
    needs = needs_once_hit(victim, strength, bonus)
    if shooter.tables.criticals:
        usual = shooter.traits().parts("injury")
        critical = shooter.given(Condition.CRITICAL).traits().parts("injury")
        needs = needs._replace(
            critical_injury=bonus + tuple(part for part in critical if part not in usual),
            criticals=shooter.tables.spectacle.criticals.shots,
        )
    wound = _to_wound(victim, strength, _cheer(shooter))
    return needs._replace(hit=hit, dodge=_to_dodge(victim), save=save, wound=wound)


def to_cast_net(caster: Warrior, victim: Warrior) -> tuple[Need, Need | None]:
    """schools §6.1 The cast, and the victim's best way out from under it."""
    slip = None if victim.stunned else _as_need(victim.traits().lowest("slips_nets"))
    ways = filter(None, (slip, _to_dodge(victim)))
    return _to_shoot(caster), min(ways, key=lambda need: need.face, default=None)


def to_escape(victim: Warrior) -> Need | None:
    """schools §6.1, §11.7 The roll that gets out of a net, if any does."""
    assert victim.net
    snare, slip = (
        snare_of(victim.tables, victim.net),
        _as_need(victim.traits().lowest("slips_nets")),
    )
    if snare.escape is None:
        return slip
    return slip if slip and slip.face < snare.escape else Need(snare.escape, snare.name)


def _to_shoot(shooter: Warrior) -> Need:
    rules, skill = shooter.tables.attack, shooter.profile.bs
    face = _bounded(rules, _bounded(rules, rules.to_shoot - skill) - shooter.cheer)
    return Need(face, words.reasons(f"BS {skill}", _cheer(shooter)))


def _to_dodge(victim: Warrior) -> Need | None:
    """§1.11, §4.5, §11.4"""
    stuck = victim.stunned or victim.net or "leg" in victim.kit.disabled
    return None if stuck else _as_need(victim.traits().lowest("dodge"))


def _to_step_aside(victim: Warrior) -> Need | None:
    """§3.7, §11.4"""
    return None if "leg" in victim.kit.disabled else _as_need(victim.traits().lowest("step_aside"))


def needs_of_hazard(name: str, hazard: Hazard, victim: Warrior) -> Needs:
    """§6.1 It cannot miss, or be dodged or parried."""
    return needs_once_hit(victim, hazard.strength, (Modifier(hazard.injury, name),))


def needs_once_hit(victim: Warrior, strength: int, injury: tuple[Modifier, ...] = ()) -> Needs:
    """§6.1, §8.4 Of an automatic hit."""
    save, wound = to_save(victim, strength), _to_wound(victim, strength)
    step_aside = _to_step_aside(victim)
    return Needs(None, None, None, None, save, wound, step_aside, injury, injury)


def to_save(victim: Warrior, strength: int, bonuses: tuple[Modifier, ...] = ()) -> Need | None:
    """§3.5, §3.11, §3.12, §1.8 None if no face of the die would save."""
    return _to_save(victim.tables, victim.traits().total("save"), strength, bonuses)


@lru_cache(maxsize=512)
def _to_save(
    tables: WarhammerTables, armour: int, strength: int, bonuses: tuple[Modifier, ...]
) -> Need | None:
    rules = tables.attack
    parts = (Modifier(rules.plain_strength - strength, f"for S {strength}"), *bonuses)
    face = rules.no_armour - armour - _sum(parts)
    worn = words.armour(rules.no_armour - armour if armour else None)
    return Need(max(rules.easiest, face), words.reasons(worn, parts)) if face <= D6.sides else None


@lru_cache(maxsize=512)
def _to_hit(tables: WarhammerTables, own: int, theirs: int, bonuses: tuple[Modifier, ...]) -> Need:
    """§3.2, §3.9 Of two WS. It is bounded before the bonuses too, so that one always helps."""
    rules = tables.attack
    face = _bounded(rules, _bounded(rules, rules.to_hit + theirs - own) - _sum(bonuses))
    return Need(face, words.reasons(f"WS {own} v {theirs}", bonuses))


def _to_wound(victim: Warrior, strength: int, bonuses: tuple[Modifier, ...] = ()) -> Need:
    """§3.6, §3.9"""
    rules, toughness = victim.tables.attack, victim.profile.t
    parts = victim.traits().parts("foe_strength") + bonuses
    face = _bounded(rules, rules.to_wound + toughness - strength - _sum(parts))
    return Need(face, words.reasons(f"S {strength} v T {toughness}", parts))


def _as_need(best: Modifier | None) -> Need | None:
    return Need(best.amount, best.why) if best else None


def _bounded(rules: AttackRules, face: int) -> int:
    return min(rules.hardest, max(rules.easiest, face))


def _sum(parts: tuple[Modifier, ...]) -> int:
    return sum([part.amount for part in parts])
