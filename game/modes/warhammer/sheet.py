"""A gladiator's numbers and abilities, explained, for the builder and the bout alike."""

from functools import lru_cache

from game.engine.appearance import BARE_HEAD, BodyPart, Look, Outfit
from game.engine.dice import D6
from game.engine.events import signed
from game.engine.scene import Change, ChartView, Stat
from game.modes.warhammer.descriptions import (
    STATS,
    TIERS,
    explain,
    explain_critical,
    explain_injury,
)
from game.modes.warhammer.fighters import hands_and_back
from game.modes.warhammer.kit import HANDS, Kit, Profile
from game.modes.warhammer.rules.target_numbers import to_save
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import WarhammerTables
from game.modes.warhammer.spectacle.tables import Critical, LimbId
from game.modes.warhammer.traits import weapons_among

PARTS: dict[LimbId, BodyPart] = {
    "weapon_arm": "right_arm",
    "shield_arm": "left_arm",
    "leg": "right_leg",
}
_ORDER = (
    "Pole weapons strike first, then chargers, then the rest, then those who strike last. Within"
    " each, the higher Initiative goes first, and then whoever moved first."
)


def _in_hand_and_worn(tables: WarhammerTables, kit: Kit) -> tuple[list[str | None], list[str]]:
    hands, worn = hands_and_back(tables, kit)
    weapon = weapons_among(tables, kit.gear)[0]
    if weapon in worn:  # a spare, drawn
        sound = [hand for hand, arm in enumerate(HANDS) if arm not in kit.disabled] or [0]
        hands[next((hand for hand in sound if not hands[hand]), sound[0])] = weapon
    return hands, worn


def held(tables: WarhammerTables, kit: Kit) -> tuple[str, ...]:
    return tuple(tables.gear[ware].name for ware in _in_hand_and_worn(tables, kit)[0] if ware)


def dressed(tables: WarhammerTables, kit: Kit, look: Look) -> Outfit:
    hands, worn = _in_hand_and_worn(tables, kit)
    right, left = (ware and tables.gear[ware].picture for ware in hands)
    pictures = tuple(tables.gear[item].picture for item in worn if not tables.gear[item].spare)
    bound = tuple(PARTS[limb] for limb in kit.disabled)
    return Outfit(
        look, right_hand=right, left_hand=left, worn=(*pictures, BARE_HEAD), disabled=bound
    )


def profile_line(now: Profile, start: Profile) -> tuple[Stat, ...]:
    line = []
    for stat, rating, was in zip(Profile._fields, now, start, strict=True):
        name, help = STATS[stat]
        change = f" It started at {was}." if rating != was else ""
        line.append(Stat(stat.upper(), str(rating), f"{name}. {help}{change}"))
    return tuple(line)


def changes(now: Profile, start: Profile) -> tuple[Change, ...]:
    return tuple(Change(stat.upper(), by) for stat, by in now.changes_from(start).items())


def fighting_line(warrior: Warrior, attacks: tuple[int, ...]) -> tuple[Stat, ...]:
    """What the profile, gear and skills come to."""
    tables = warrior.tables
    save = to_save(warrior, tables.attack.plain_strength)
    weapons = [warrior.weapons[hand] for hand in attacks]
    strengths = {weapon: warrior.strength(weapon) for weapon in weapons}
    blows = ", ".join(
        f"{tables.gear[weapon].name.lower()} at S {strengths[weapon]}" for weapon in weapons
    )
    at = "/".join(map(str, dict.fromkeys(strengths.values())))
    return (
        Stat(
            "Attacks",
            f"{len(attacks)} at S {at}" if attacks else "None",
            f"This round: {blows}." if attacks else "None can be made this round.",
        ),
        Stat(
            "Save",
            f"{save.face}+" if save else "None",
            f"Rolled after a hit, before the roll to wound. Each point of a blow’s Strength over"
            f" {tables.attack.plain_strength} makes it 1 worse, and each under makes it 1 better.",
        ),
        Stat(
            "Parries",
            str(warrior.parries),
            "Left this round. Each is a roll to hit of the defender’s own, which cancels a hit.",
        ),
        Stat("Strikes", TIERS[warrior.tier], _ORDER),
    )


@lru_cache(maxsize=256)
def abilities(tables: WarhammerTables, ids: tuple[str, ...]) -> tuple[Stat, ...]:
    rows = {ware: tables.takeable[ware] for ware in ids}
    return tuple(
        Stat(row.name, times(ids.count(ware)), explain(tables, row)) for ware, row in rows.items()
    )


@lru_cache(maxsize=64)
def injury_chart(tables: WarhammerTables, title: str, bonus: int) -> ChartView:
    """The chart as the die will be read, with any bonus already counted in."""
    injuries = [tables.injuries[tables.attack.injury[face + 1 + bonus]] for face in range(D6.sides)]
    faces = [
        Stat(
            injury.name,
            (injury.short or injury.name) if injury.harms else "",
            explain_injury(injury),
        )
        for injury in injuries
    ]
    return ChartView(f"{title}, with {signed(bonus)}" if bonus else title, tuple(faces))


@lru_cache(maxsize=64)
def critical_chart(tables: WarhammerTables, kind: str, bonus: int) -> ChartView:
    table = tables.criticals[kind]
    faces = [
        Stat(row.name, _in_a_word(row), explain_critical(tables, row))
        for row in (table.chart[face + 1 + bonus] for face in range(D6.sides))
    ]
    title = f"Critical hits: {table.name.lower()}"
    return ChartView(f"{title}, with {signed(bonus)}" if bonus else title, tuple(faces))


def _in_a_word(critical: Critical) -> str:
    return critical.steps[0].do.capitalize() if critical.steps else signed(critical.injury)


def times(count: int) -> str:
    return f"×{count}" if count > 1 else ""
