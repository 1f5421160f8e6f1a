"""Gathers the modifiers that are in force for one fighter at one moment."""

from collections import defaultdict
from functools import lru_cache
from typing import Any

from game.engine.events import Modifier
from game.modes.warhammer.kit import hands_full
from game.modes.warhammer.missile_table import Snare
from game.modes.warhammer.modifiers import Condition, Effect, Flag, Number
from game.modes.warhammer.ruleset import WarhammerTables
from game.modes.warhammer.tables import Gear, Skill, Stance

Source = Gear | Skill | Stance | Snare


class Traits:
    def __init__(self, effects: list[tuple[Effect, Source]]) -> None:
        self._found: defaultdict[str, list[tuple[Any, Source]]] = defaultdict(list)
        for effect, source in effects:
            for name, value in effect.changes().items():
                self._found[name].append((value, source))

    def parts(self, name: Number) -> tuple[Modifier, ...]:
        return tuple([Modifier(amount, source.name) for amount, source in self._found[name]])

    def total(self, name: Number) -> int:
        return sum([amount for amount, _ in self._found[name]])

    def lowest(self, name: Number) -> Modifier | None:
        return min(self.parts(name), default=None)

    def cause(self, name: Flag) -> str:
        """The name of what brings this about, if anything does."""
        return next((source.name for _, source in self._found[name]), "")

    def from_shields(self) -> int:
        """The part of the save that a shield gives."""
        found = self._found["save"]
        return sum([n for n, each in found if isinstance(each, Gear) and each.kind == "shield"])

    def knacks(self) -> set[str]:
        """The injuries that a skill stops, not gear."""
        found = self._found["ignores"]
        return {each for ids, source in found if isinstance(source, Skill) for each in ids}

    def ignored(self) -> dict[str, str]:
        """Each injury that does nothing, and the name of what stops it."""
        return {each: source.name for ids, source in self._found["ignores"] for each in ids}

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
    weapons = [each for each in gear if tables.gear[each].kind == "weapon"]
    in_hand = [each for each in weapons if not tables.gear[each].spare]
    return tuple(in_hand or weapons[:1] or [tables.attack.unarmed])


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
) -> Traits:
    """With a `weapon`, they are those of a blow struck with it, and other weapons do not count."""
    weapons = (weapon,) if weapon else weapons_among(tables, gear)
    others = [tables.gear[each] for each in gear if tables.gear[each].kind != "weapon"]
    sources: list[Source] = [tables.gear[each] for each in weapons]
    sources += [*others, *(tables.skills[each] for each in skills)]
    sources += [tables.stances[stance]] if stance else []
    sources += [snare_of(tables, net)] if net else []
    tags = {
        tag for each in ((weapon,) if weapon else weapons + gear) for tag in tables.gear[each].tags
    }
    if hands_full(tables, gear) <= 1:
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
