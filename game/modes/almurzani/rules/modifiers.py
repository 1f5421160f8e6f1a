"""The two sums that a fighter rolls with, line by line: the modifier, and the wound roll's."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.engine.body import Fighter
from game.engine.events import Modifier
from game.engine.values import value
from game.engine.world import FIGHT, Entity, reads
from game.modes.almurzani import words
from game.modes.almurzani.components import BetterGambit, Wounds, build_of, foe_of
from game.modes.almurzani.fighters import Build, Weight, Wound
from game.modes.almurzani.ruleset import AlmurzaniWorld
from game.modes.almurzani.tables import RATINGS, SEVERITIES, AlmurzaniTables, Severity, TraitKind

_BySeverity = dict[Severity, list[str]]  # the words for each wound, from minor up

_TRAITS: dict[TraitKind, Weight] = {
    "style": "major_advantage",
    "minor_flaw": "minor_disadvantage",
    "major_flaw": "major_disadvantage",
}
_LEADS: dict[str, Weight] = {
    "minor": "minor_advantage",
    "major": "major_advantage",
    "extreme": "extreme_advantage",
}


class Line(NamedTuple):
    label: str
    help: str
    amount: int = 0
    minors: int = 0  # 1 for a minor advantage, and -1 for a minor disadvantage


@value
class Ledger:
    """What a fighter adds to an exchange, and to a wound roll, with a line for each reason."""

    lines: tuple[Line, ...]
    minors_to_a_point: int
    wound_roll: tuple[Modifier, ...]

    @property
    def minors(self) -> int:
        return sum([line.minors for line in self.lines])

    @property
    def from_minors(self) -> int:
        """§1.3 What is short of a whole point is dropped, whichever way it leans."""
        return int(self.minors / self.minors_to_a_point)

    @property
    def modifier(self) -> int:
        return sum([line.amount for line in self.lines]) + self.from_minors

    @property
    def wound_bonus(self) -> int:
        return sum([modifier.amount for modifier in self.wound_roll])


@reads(BetterGambit, Wounds, Fighter)
def ledger_of(world: AlmurzaniWorld, fighter: Entity) -> Ledger:
    """§1.1, §4.1, §6.1, §7.3"""
    rules, better, lines = world.rules, world[BetterGambit].get(FIGHT), []
    if better and better.by == fighter:
        if rules.with_gambits:
            lines.append(_line(rules.tables, better.words, "major_advantage", words.BETTER_GAMBIT))
        if rules.with_breath:
            lines.append(Line(words.OPENING, words.OPENING_HELP, rules.tables.breath.opening))
    return _ledger(
        rules.tables,
        build_of(world, fighter),
        build_of(world, foe_of(world, fighter)),
        world[Wounds][fighter].all,
        tuple(lines),
    )


def lead_between(tables: AlmurzaniTables, mine: Build, theirs: Build) -> int:
    """§1.1 By how much the first one's modifier is higher, as a bout between them begins."""
    own, other = (_ledger(tables, a, b, a.wounds) for a, b in ((mine, theirs), (theirs, mine)))
    return own.modifier - other.modifier


@lru_cache(maxsize=512)
def _ledger(
    tables: AlmurzaniTables,
    mine: Build,
    theirs: Build,
    wounds: tuple[Wound, ...],
    gambit: tuple[Line, ...] = (),
) -> Ledger:
    had: _BySeverity = {}
    for wound in sorted(wounds, key=lambda wound: SEVERITIES.index(wound.severity)):
        had.setdefault(wound.severity, []).append(wound.words)
    lines = (*_lasting_lines(tables, mine, theirs), *_wound_penalties(tables, had), *gambit)
    wound_roll = tuple(_wound_roll(tables, mine, had))
    return Ledger(lines, tables.advantages.minors_to_a_point, wound_roll)


@lru_cache(maxsize=64)
def _lasting_lines(tables: AlmurzaniTables, mine: Build, theirs: Build) -> tuple[Line, ...]:
    """§1.1 Those that hold for the whole bout."""
    return *_leads(tables, mine, theirs), *_traits_and_agreements(tables, mine)


@lru_cache(maxsize=256)
def _line(tables: AlmurzaniTables, label: str, weight: Weight, why: str) -> Line:
    """§1.1"""
    help = words.weight_help(weight, why)
    sign = 1 if weight.endswith("_advantage") else -1
    if weight.startswith("minor"):
        return Line(label, help, minors=sign)
    worth = tables.advantages
    return Line(label, help, sign * (worth.major if weight.startswith("major") else worth.extreme))


def _leads(tables: AlmurzaniTables, mine: Build, theirs: Build) -> Iterator[Line]:
    """§2.1 A lead in a rating is an advantage. §1.2 It is not also the other's disadvantage."""
    for rating, own, other in zip(RATINGS, mine.ratings, theirs.ratings, strict=True):
        if own > other and (weight := _LEADS.get(tables.advantages.leads[own - other])):
            label, why = words.lead_in(rating, own, other)
            yield _line(tables, label, weight, why)


def _traits_and_agreements(tables: AlmurzaniTables, build: Build) -> Iterator[Line]:
    for trait in map(tables.traits.__getitem__, build.traits):
        if trait.kind in _TRAITS:
            yield _line(tables, trait.name, _TRAITS[trait.kind], trait.about)
    for agreed in build.agreed:
        yield _line(tables, agreed.words, agreed.weight, words.AGREED)
    for reason, times in Counter(build.history.earned).items():
        line = _line(tables, reason, "major_advantage", words.EARNED)
        yield line._replace(amount=line.amount * times)
    if build.bonus:
        yield Line(words.BONUS, words.BONUS_HELP, build.bonus)


def _wound_penalties(tables: AlmurzaniTables, wounds: _BySeverity) -> Iterator[Line]:
    for severity, had in wounds.items():
        if amount := len(had) * tables.wounds.kind(severity).hinders:
            label = words.wounds(len(had), severity).capitalize()
            yield Line(label, words.caused_by(had), -amount)


def _wound_roll(tables: AlmurzaniTables, build: Build, wounds: _BySeverity) -> Iterator[Modifier]:
    """§4.1, §4.2"""
    for severity, had in wounds.items():
        kind = tables.wounds.kind(severity)
        if amount := len(had) // kind.every * kind.adds:
            yield Modifier(amount, words.wounds(len(had), severity))
    guards = {"toughness": tables.wounds.toughness, "defensive_gear": tables.wounds.defensive_gear}
    for trait in map(tables.traits.__getitem__, build.traits):
        if amount := guards.get(trait.kind, 0):
            yield Modifier(-amount, trait.name.lower())
