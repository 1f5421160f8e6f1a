"""The tables in `rules/warhammer/`, and the checks that span rows. `rows.py` has their fields."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.content.faults import did_you_mean
from game.content.schema import (
    Entries,
    Flaw,
    Settings,
)
from game.content.tables import Tables
from game.modes.common.arenas import ARENAS, too_deep
from game.modes.common.steps import inches, rows
from game.modes.mode import shared_ids
from game.modes.warhammer.rows import (
    AttackRules,
    BoutRules,
    Building,
    Gear,
    Gladiator,
    Hazards,
    HouseRules,
    Injury,
    Skill,
    SkillSet,
    Stance,
    TableEvent,
    TimedEffect,
)


def _unknown_tags(tables: Tables, name: str) -> Iterator[Flaw]:
    tags = sorted({tag for gear in tables[GEAR].values() for tag in gear.tags})
    for entry, row in tables[_WITH_MODIFIERS[name]].items():
        for index, effect in enumerate(row.modifiers):
            for field, tag in (("using", effect.using), ("not_slowed_by", effect.not_slowed_by)):
                if tag and tag not in tags:
                    words = f"no gear has the tag '{tag}'. {did_you_mean(tag, tags)}"
                    yield Flaw((entry, "modifiers", index, field), words)


def _check_wares(tables: Tables, name: str) -> Iterator[Flaw]:
    yield from shared_ids(tables, name, (GEAR, SKILLS))
    yield from _unknown_tags(tables, name)


def _check_usual_stance(tables: Tables) -> Iterator[Flaw]:
    usual = tables[HOUSE_RULES].stances.usual
    if tables[STANCES][usual].needs:
        yield Flaw(("stances", "usual"), f"'{usual}' must be open to all: remove its 'needs'")


def _check_unarmed(tables: Tables) -> Iterator[Flaw]:
    unarmed = tables[ATTACK].unarmed
    if tables[GEAR][unarmed].kind != "weapon":
        yield Flaw(("unarmed",), f"'{unarmed}' must be gear of the kind 'weapon'")


def _warn_of_effects(tables: Tables) -> Iterator[Flaw]:
    return rows.effect_warnings(
        tables[EFFECTS], (tables[table] for table in (GEAR, SKILLS, EFFECTS, EVENTS))
    )


def _warn_of_events(tables: Tables) -> Iterator[Flaw]:
    return inches.too_late(tables[EVENTS], tables[BOUT].round_cap)


def _warn_of_bout(tables: Tables) -> Iterator[Flaw]:
    bout = tables[BOUT]
    yield from too_deep(tables, "entry", bout.entry)
    widest = max(arena.width for arena in tables[ARENAS].values())
    if bout.duel_distance + bout.base_width > widest:
        yield Flaw(
            ("duel_distance",),
            f"No arena is wide enough for this, so duellists start at the wall instead. Keep it to "
            f"{widest - bout.base_width:g} inches, or add a wider arena.",
        )


GEAR = Entries("warhammer/gear", Gear, check=partial(_check_wares, name="warhammer/gear"))
SKILLS = Entries("warhammer/skills", Skill, check=partial(_check_wares, name="warhammer/skills"))
STANCES = Entries(
    "warhammer/stances", Stance, check=partial(_unknown_tags, name="warhammer/stances")
)
EFFECTS = Entries(
    "warhammer/effects",
    TimedEffect,
    check=partial(_unknown_tags, name="warhammer/effects"),
    warn=_warn_of_effects,
)
EVENTS = Entries("warhammer/events", TableEvent, warn=_warn_of_events)
_WITH_MODIFIERS: dict[str, Entries[Any]] = {
    table.name: table for table in (GEAR, SKILLS, STANCES, EFFECTS)
}
SKILL_SETS = Entries("warhammer/skill_sets", SkillSet)
INJURIES = Entries("warhammer/injuries", Injury)
GLADIATORS = Entries("warhammer/gladiators", Gladiator, at_least=1)
BUILDING = Settings("warhammer/building", Building)
ATTACK = Settings("warhammer/attack", AttackRules, check=_check_unarmed)
BOUT = Settings("warhammer/bout", BoutRules, warn=_warn_of_bout)
HAZARDS = Settings("warhammer/hazards", Hazards)
HOUSE_RULES = Settings("warhammer/house_rules", HouseRules, check=_check_usual_stance)
