"""Puts the tables into words, so that a mod's gear explains itself as ours does."""

from typing import Any

from game.content.faults import listed
from game.content.schema import Row
from game.engine.dice import Dice
from game.engine.events import inches, signed
from game.modes.common.arena_steps import ArenaWording
from game.modes.common.steps.inches import HarmStep
from game.modes.warhammer import tables as schema
from game.modes.warhammer.blows import Needs, links_of
from game.modes.warhammer.kit import Kit
from game.modes.warhammer.modifiers import Condition, Effect, heeds_tiredness
from game.modes.warhammer.rows import Gear, Injury, Missile, Skill, Snare, Stance, TimedEffect
from game.modes.warhammer.rules.building import stats_bought
from game.modes.warhammer.rules.warrior import Tier
from game.modes.warhammer.ruleset import WarhammerTables, tables_of
from game.modes.warhammer.spectacle.tables import Aim, Critical, DisabledLimb, LimbId
from game.modes.warhammer.steps import ONE_WOUND, DisarmStep, HealStep, HurtStep
from game.modes.warhammer.words import losses

STATS = {
    "m": ("Move", "Inches in a move. A charge goes further."),
    "ws": ("Weapon Skill", "Set against the enemy’s, it gives the roll to hit and to parry."),
    "bs": ("Ballistic Skill", "It gives the roll to hit with anything shot or thrown."),
    "s": ("Strength", "Set against Toughness, it gives the roll to wound. It also spoils saves."),
    "t": ("Toughness", "Set against a blow’s Strength, it gives the roll to wound."),
    "w": ("Wounds", "Most injuries cost one. With none left, the fighter is out."),
    "i": ("Initiative", "Added to the roll for the order of moving. The higher strikes sooner."),
    "a": ("Attacks", "Made in each round of melee, before gear and skills add any."),
    "ld": ("Leadership", "Popularity. The crowd spares a loser who rolls this or less."),
}
TIERS = {
    Tier.ALWAYS_FIRST: "Before chargers",
    Tier.FIRST: "First",
    Tier.THE_REST: "By Initiative",
    Tier.LAST: "Last",
}
_STRIKES = {
    "always_first": "always strikes first",
    "first": "strikes first",
    "last": "strikes last",
}
_CONDITIONS = {
    Condition.CHARGING: "charging",
    Condition.CHARGED: "charged",
    Condition.OUTNUMBERED: "fighting two or more",
    Condition.OTHER_HAND_EMPTY: "the other hand is empty",
    Condition.CRITICAL: "the roll to wound is critical",
    Condition.TIRED: "tired",
}
_PHRASES = {
    "to_hit": "{signed} to hit",
    "foe_to_hit": "enemies have {signed} to hit",
    "strength": "{signed} S",
    "injury": "{signed} to injury rolls",
    "foe_save": "the target’s save is {size} {better}",
    "reroll_misses": "re-rolls misses",
    "attacks": "{signed} attack{s}",
    "parries": "{signed} parr{y} a round",
    "save": "the save is {size} {better}",
    "foe_attacks": "enemies in contact lose {size} attack{s}, down to {fewest}",
    "foe_strength": "blows taken are at {signed} S to wound",
    "dodge": "avoids a hit on {size}+",
    "step_aside": "avoids a wound on {size}+",
    "no_attacks": "no attacks",
    "no_parry": "no parry",
    "ignores_shields": "the target’s shield gives no save",
    "ripostes": "a free attack after each parry",
    "flurry": "{size} hit{s} in a round stun, whatever the armour",
    "drives_back": "a hit drives the target back {size}″",
    "breaks_away": "leaves a lock on {size}+ while there is something to shoot",
    "gives_ground": "moves {size}″ further after a throw",
    "pursues": "charges {size}″ further",
    "slips_nets": "slips a net on {size}+",
}
_PREVENTS = {"move": "cannot move", "attacks": "cannot attack", "turn": "cannot move or attack"}
_LEAVES = {
    "knocked_down": "loses the attacks not yet made, and strikes last next round",
    "stunned": "cannot strike, parry, dodge or move until the next round is over, and in that"
    " round is hit without a roll",
    "incapacitated": "out of the fight",
    None: "",
}


def explain(tables: WarhammerTables, row: Gear | Skill | Stance, sways: bool = False) -> str:
    """`sways` is for a stance that moves the track of Crowd Favour."""
    sentences = [_effect(tables, effect) for effect in row.modifiers]
    if isinstance(row, Gear) and row.takes_both_hands:
        sentences.append("takes both hands")
    if heeds_tiredness(row.modifiers):
        sentences.append(f"tires after round {tables.bout.tired_after}")
    if isinstance(row, Gear):
        sentences += [f"strikes from {inches(row.reach)} off"] if row.reach else []
        sentences += [f"the target’s {kind} gives no save" for kind in row.ignores]
        sentences += ["drawn when there is no other weapon"] if row.spare else []
        sentences += _missile(tables, row.missile) if row.missile else []
        sentences += _guarding(tables, row)
    sentences += [
        f"can take the stance “{stance.name.lower()}”"
        for stance in tables.stances.values()
        if stance.needs and tables.takeable.get(stance.needs) is row
    ]
    if isinstance(row, Stance) and sways:
        sentences += [f"{signed(row.favour)} Crowd Favour"] if row.favour else []
    elif isinstance(row, Stance):
        limit = f", up to {signed(row.most_favour)}" if row.most_favour else ""
        sentences += ["loses the bout at once"] if row.yields else []
        sentences += [f"{signed(row.favour)} LD for the verdict{limit}"] if row.favour else []
    plain = "only for show" if isinstance(row, Gear) and row.kind != "weapon" else "no modifiers"
    steps = "" if isinstance(row, Stance) else WarhammerWording(tables.source).describe_moments(row)
    return f"{_prose(sentences)} {steps}".strip() or _prose([plain])


def _guarding(tables: WarhammerTables, gear: Gear) -> list[str]:
    parts = [
        aim.name.lower()
        for aim in tables.aims.values()
        if any(tables.gear.get(ware) is gear for ware in aim.guards)
    ]
    better = tables.spectacle.aimed_blows.guard
    return [f"the save is {better} better against blows at the {listed(parts)}"] if parts else []


def explain_effect(tables: WarhammerTables, effect: TimedEffect) -> str:
    steps = WarhammerWording(tables.source).describe_moments(effect)
    return " ".join(filter(None, (effect.help, _numbers(tables, effect), steps)))


def _numbers(tables: WarhammerTables, effect: TimedEffect) -> str:
    barred = [_PREVENTS[what] for what in effect.prevents]
    return _prose(
        [losses(effect.stats), *(_effect(tables, line) for line in effect.modifiers), *barred]
    )


class WarhammerWording(ArenaWording):
    EFFECTS, EVENTS = schema.EFFECTS, schema.EVENTS

    def verb(self, step: Row, who: str) -> str:
        match step:
            case HarmStep(strength=strength) | HurtStep(strength=int(strength)):
                return f"{who} takes a hit of S {strength}"
            case HurtStep(injury=str(injury)):
                return f"{who} suffers “{self.tables[schema.INJURIES][injury].name.lower()}”"
            case HurtStep():
                return f"{who} loses {_wounds(step.wounds or ONE_WOUND)}"
            case HealStep():
                return f"{who} regains {_wounds(step.wounds)}"
            case DisarmStep():
                hand = "weapon" if step.arm == "weapon_arm" else "shield"
                return f"{who} drops what is in the {hand} hand"
        return super().verb(step, who)

    def start(self, step: Any, who: str) -> str:
        clause, tables = super().start(step, who), tables_of(self.tables)
        if numbers := _numbers(tables, tables.effects[step.effect]):
            self.glossary["effect", step.effect] += f" {numbers}"
        return clause


def _wounds(dice: Dice) -> str:
    return f"{dice if dice.count else dice.plus} W"


def _missile(tables: WarhammerTables, missile: Missile) -> list[str]:
    flight = f"flies {inches(missile.range)}, hitting on {tables.attack.to_shoot} − BS"
    if missile.snare:
        flight += ", and holds its target"
    else:
        flight += f", at S {missile.strength}" if missile.strength else ", at the thrower’s S"
        flight += f" and {signed(missile.injury)} to injure" if missile.injury else ""
    stock = f"{missile.shots} shots, {missile.volley} a turn" if missile.shots > 1 else ""
    return [flight, stock, "can be used in a lock" if missile.in_contact else ""]


def explain_missile(tables: WarhammerTables, missile: Missile) -> str:
    snare = explain_snare(tables, missile.snare) if missile.snare else ""
    return f"{_prose(_missile(tables, missile))} {snare}".strip()


def explain_snare(tables: WarhammerTables, snare: Snare) -> str:
    free = f"on {snare.escape}+ each round" if snare.escape else "by spending a round on it"
    held = f"{snare.name}: cannot move, shoot or dodge, and gets free {free}"
    return _prose([held, *(_effect(tables, effect) for effect in snare.modifiers)])


def explain_aim(tables: WarhammerTables, aim: Aim) -> str:
    guards = [tables.wares[ware].name.lower() for ware in aim.guards if ware in tables.wares]
    better = f"the save is {tables.spectacle.aimed_blows.guard} better with "
    numbers = [
        f"{signed(aim.to_hit)} to hit" if aim.to_hit else "",
        f"{signed(aim.injury)} to the injury roll" if aim.injury else "",
        better + " or ".join(guards) if guards else "",
    ]
    if not aim.disables:
        return _prose(numbers) or "A plain blow."
    return f"{_prose(numbers)} An injury disables it. {explain_limb(tables, aim.disables)}".strip()


def explain_limb(tables: WarhammerTables, limb: LimbId) -> str:
    row: DisabledLimb = getattr(tables.spectacle.aimed_blows.limbs, limb)
    lame = "half M, and no circling, Dodge or Step Aside"
    costs = [lame if limb == "leg" else "it drops its gear, and can hold nothing"]
    lasting = listed([_effect(tables, line) for line in row.modifiers]) if row.modifiers else ""
    return _prose([*costs, lasting and f"from then on: {lasting}"])


def explain_critical(tables: WarhammerTables, critical: Critical) -> str:
    bonus = _prose([f"{signed(critical.injury)} to the injury roll" if critical.injury else ""])
    wording = WarhammerWording(tables.source)
    steps = wording.describe(critical.steps, "the victim") if critical.steps else ""
    return f"{bonus} {steps}".strip() or "Nothing more."


def explain_injury(injury: Injury) -> str:
    costs = [("w", injury.wounds), *injury.lowers.items()]
    stats = ", ".join(f"{signed(-lost)} {stat.upper()}" for stat, lost in costs if lost)
    return _prose([stats, _LEAVES[injury.leaves]]) or "Nothing happens."


def summary(tables: WarhammerTables, kit: Kit) -> str:
    names = [tables.takeable[ware].name for ware in kit.ids]
    names += [f"+{steps} {stat.upper()}" for stat, steps in stats_bought(tables, kit).items()]
    return ", ".join(names) or tables.gear[tables.attack.unarmed].name


def numbers_needed(needs: Needs) -> str:
    return _prose(
        [", ".join(f"{link.lower()} {need.face}+" for link, need in links_of(needs).items())]
    )


def explain_state(leaves: str) -> str:
    return _prose([_LEAVES[leaves]])


def _effect(tables: WarhammerTables, effect: Effect) -> str:
    if tables.criticals and effect.when is Condition.CRITICAL:
        return f"{signed(effect.injury)} on the table of critical hits"
    words = listed([_change(tables, name, value) for name, value in effect.changes().items()])
    if effect.using:
        words += f" with {_tagged(tables, effect.using)}"
    if effect.when:
        words += f" when {_CONDITIONS[effect.when]}"
    if effect.unless:
        words += f" unless {_CONDITIONS[effect.unless]}"
    return words


def _change(tables: WarhammerTables, name: str, value: Any) -> str:
    if name == "strikes":
        return _STRIKES[value]
    if name == "not_slowed_by":
        return f"does not strike last with {_tagged(tables, value)}"
    if name == "ignores":
        return "ignores " + listed(
            [f"“{tables.injuries[injury].name.lower()}”" for injury in value]
        )
    one = abs(value) == 1
    return _PHRASES[name].format(
        signed=signed(value),
        size=abs(value),
        better="better" if value > 0 else "worse",
        s="" if one else "s",
        y="y" if one else "ies",
        fewest=tables.attack.fewest_attacks,
    )


def _tagged(tables: WarhammerTables, tag: str) -> str:
    return "the " + " or ".join(
        gear.name.lower() for gear in tables.gear.values() if tag in gear.tags
    )


def _prose(sentences: list[str]) -> str:
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences if sentence)
