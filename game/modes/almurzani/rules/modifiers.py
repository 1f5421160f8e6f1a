"""The two sums that a fighter rolls with, line by line: the modifier, and the wound roll's."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.engine.events import Modifier
from game.engine.world import FIGHT, Entity
from game.modes.almurzani.components import AlmurzaniWorld, Outwitted, Wounds, build_of, foe_of
from game.modes.almurzani.fighters import Build, Weight, Wound
from game.modes.almurzani.ruleset import AlmurzaniTables
from game.modes.almurzani.tables import RATINGS, SEVERITIES, Severity, TraitKind

_BySeverity = dict[Severity, list[str]]  # the words for each wound, from the least kind up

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


@dataclass(frozen=True, slots=True)
class Ledger:
    lines: tuple[Line, ...]
    minors_to_a_point: int
    wound_roll: tuple[Modifier, ...]

    @property
    def minors(self) -> int:
        return sum([line.minors for line in self.lines])

    @property
    def from_minors(self) -> int:
        return int(self.minors / self.minors_to_a_point)  # toward zero

    @property
    def modifier(self) -> int:
        return sum([line.amount for line in self.lines]) + self.from_minors

    @property
    def wound_bonus(self) -> int:
        return sum([each.amount for each in self.wound_roll])


def ledger_of(world: AlmurzaniWorld, fighter: Entity) -> Ledger:
    outwitted = world[Outwitted].get(FIGHT)
    return reckon(
        world.rules.book,
        build_of(world, fighter),
        build_of(world, foe_of(world, fighter)),
        world[Wounds][fighter].all,
        outwitted.words if outwitted and outwitted.by == fighter else "",
    )


@lru_cache(maxsize=512)
def reckon(
    book: AlmurzaniTables, mine: Build, theirs: Build, wounds: tuple[Wound, ...], gambit: str = ""
) -> Ledger:
    had = _by_severity(wounds)
    lines = [*_before_wounds(book, mine, theirs), *_hindrances(book, had)]
    if gambit:
        lines.append(
            _line(book, gambit, "major_advantage", "The better gambit, for this exchange.")
        )
    wound_roll = tuple(_wound_roll(book, mine, had))
    return Ledger(tuple(lines), book.advantages.minors_to_a_point, wound_roll)


def _by_severity(wounds: tuple[Wound, ...]) -> _BySeverity:
    had: _BySeverity = {severity: [] for severity in SEVERITIES}
    for severity, words in wounds:
        had[severity].append(words)
    return {severity: words for severity, words in had.items() if words}


@lru_cache(maxsize=64)
def _before_wounds(book: AlmurzaniTables, mine: Build, theirs: Build) -> tuple[Line, ...]:
    return (*_leads(book, mine, theirs), *_of_their_own(book, mine))


def _line(book: AlmurzaniTables, label: str, weight: Weight, why: str) -> Line:
    help = f"{weight.replace('_', ' ').capitalize()}. {why}"
    sign = 1 if weight.endswith("_advantage") else -1
    if weight.startswith("minor"):
        return Line(label, help, minors=sign)
    worth = book.advantages
    return Line(label, help, sign * (worth.major if weight.startswith("major") else worth.extreme))


def _leads(book: AlmurzaniTables, mine: Build, theirs: Build) -> Iterator[Line]:
    for rating, own, other in zip(RATINGS, mine.ratings, theirs.ratings, strict=True):
        if own > other and (weight := _LEADS.get(book.advantages.leads[own - other])):
            label = f"{rating.capitalize()}, {own} to {other}"
            yield _line(book, label, weight, f"A lead of {own - other} in {rating}.")


def _of_their_own(book: AlmurzaniTables, build: Build) -> Iterator[Line]:
    for trait in map(book.traits.__getitem__, build.traits):
        if trait.kind in _TRAITS:
            yield _line(book, trait.name, _TRAITS[trait.kind], trait.about)
    for weight, words in build.agreed:
        yield _line(book, words, weight, "The players agreed on it.")
    if build.bonus:
        yield Line("Bonus", "Given when the bout was set up.", build.bonus)


def counted(count: int, severity: str) -> str:
    return f"{severity} wound" if count == 1 else f"{count} {severity} wounds"


def _hindrances(book: AlmurzaniTables, wounds: _BySeverity) -> Iterator[Line]:
    for severity, had in wounds.items():
        if amount := len(had) * book.wounds.kind(severity).hinders:
            label = counted(len(had), severity).capitalize()
            yield Line(label, f"From {', '.join(dict.fromkeys(had))}.", -amount)


def _wound_roll(book: AlmurzaniTables, build: Build, wounds: _BySeverity) -> Iterator[Modifier]:
    for severity, had in wounds.items():
        kind = book.wounds.kind(severity)
        if amount := len(had) // kind.every * kind.adds:
            yield Modifier(amount, counted(len(had), severity))
    guards = {"toughness": book.wounds.toughness, "defensive_gear": book.wounds.defensive_gear}
    for trait in map(book.traits.__getitem__, build.traits):
        if amount := guards.get(trait.kind, 0):
            yield Modifier(-amount, trait.name.lower())
