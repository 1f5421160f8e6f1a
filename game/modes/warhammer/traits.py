"""Gathers the modifiers that are in force for one fighter at one moment."""

from collections import defaultdict
from functools import lru_cache
from typing import Any

from game.engine.events import Modifier
from game.modes.common.steps.components import ActiveEffect
from game.modes.warhammer.kit import HANDS, Kit, hands_full
from game.modes.warhammer.modifiers import Condition, Effect, Flag, Number
from game.modes.warhammer.rows import Gear, Skill, Snare, Stance, TimedEffect
from game.modes.warhammer.ruleset import WarhammerTables
from game.modes.warhammer.spectacle.tables import DisabledLimb, LimbId

Source = Gear | Skill | Stance | Snare | TimedEffect | DisabledLimb


class Traits:
    def __init__(self, effects: list[tuple[Effect, Source]]) -> None:
        self._found: defaultdict[str, list[tuple[Any, Source]]] = defaultdict(list)
        for effect, source in effects:
            for name, value in effect.changes().items():
                self._found[name].append((value, source))
        self._parts: dict[Number, tuple[Modifier, ...]] = {}

    def parts(self, name: Number) -> tuple[Modifier, ...]:
        if name not in self._parts:
            found = self._found[name]
            self._parts[name] = tuple([Modifier(amount, source.name) for amount, source in found])
        return self._parts[name]

    def total(self, name: Number) -> int:
        found = self._found[name]
        return sum([amount for amount, _ in found]) if found else 0

    def lowest(self, name: Number) -> Modifier | None:
        return min(self.parts(name)) if self._found[name] else None

    def cause(self, name: Flag) -> str:
        """The name of what brings this about, if anything does."""
        found = self._found[name]
        return found[0][1].name if found else ""

    def save_from(self, kind: str) -> int:
        """The part of the save that gear of this kind gives."""
        found = self._found["save"]
        return sum([n for n, row in found if isinstance(row, Gear) and row.kind == kind])

    def ignored_by_skill(self) -> set[str]:
        """The injuries that a skill stops, not gear."""
        found = self._found["ignores"]
        return {ware for ids, source in found if isinstance(source, Skill) for ware in ids}

    def ignored(self) -> dict[str, str]:
        """Each injury that does nothing, and the name of what stops it."""
        return {ware: source.name for ids, source in self._found["ignores"] for ware in ids}

    def timing(self) -> set[str]:
        """What the modifiers say of when the fighter strikes."""
        borne = {tag for tag, _ in self._found["not_slowed_by"]}
        return {
            when
            for when, source in self._found["strikes"]
            if not (when == "last" and isinstance(source, Gear) and borne & set(source.tags))
        }


@lru_cache(maxsize=1024)
def weapons_among(tables: WarhammerTables, gear: tuple[str, ...]) -> tuple[str, ...]:
    weapons = [item for item in gear if tables.gear[item].kind == "weapon"]
    in_hand = [weapon for weapon in weapons if not tables.gear[weapon].spare]
    return tuple(in_hand or weapons[:1] or [tables.attack.unarmed])


@lru_cache(maxsize=1024)
def wares_with_steps(
    tables: WarhammerTables, kit: Kit, weapon: str | None = None
) -> tuple[str, ...]:
    """§8.2 With a `weapon` or a missile, those that count for a blow of its own."""
    others = [item for item in kit.gear if tables.gear[item].kind != "weapon"]
    if weapon:
        wares = [weapon, *(item for item in others if not tables.gear[item].deals_blows)]
    else:
        wares = [*weapons_among(tables, kit.gear), *others]
    return tuple([ware for ware in (*wares, *kit.skills) if ware in tables.with_steps])


def snare_of(tables: WarhammerTables, net: str) -> Snare:
    missile = tables.gear[net].missile
    assert missile
    assert missile.snare
    return missile.snare


@lru_cache(maxsize=4096)
def gather(
    tables: WarhammerTables,
    gear: tuple[str, ...],
    skills: tuple[str, ...],
    stance: str | None,
    conditions: frozenset[Condition],
    weapon: str | None,
    net: str | None = None,
    effects: tuple[ActiveEffect, ...] = (),
    disabled: tuple[LimbId, ...] = (),
) -> Traits:
    """§1.6, §1.10 With a `weapon`, they are those of a blow struck with it, and of no other."""
    weapons = (weapon,) if weapon else weapons_among(tables, gear)
    others = [tables.gear[item] for item in gear if tables.gear[item].kind != "weapon"]
    sources: list[Source] = [tables.gear[weapon] for weapon in weapons]
    sources += [*others, *(tables.skills[skill] for skill in skills)]
    sources += [tables.stances[stance]] if stance else []
    sources += [snare_of(tables, net)] if net else []
    sources += [tables.effects[active.effect] for active in effects]
    sources += [getattr(tables.spectacle.aimed_blows.limbs, limb) for limb in disabled]
    tags = {
        tag for item in ((weapon,) if weapon else weapons + gear) for tag in tables.gear[item].tags
    }
    if hands_full(tables, gear) <= 1 and not set(disabled) & set(HANDS):
        conditions |= {Condition.OTHER_HAND_EMPTY}
    return Traits(
        [
            (effect, source)
            for source in sources
            for effect in source.modifiers
            if effect.when in (None, *conditions)
            and effect.unless not in conditions
            and effect.using in (None, *tags)
        ]
    )
