"""A fighter as they sit down to a bout, and the Spec that says the same."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, get_args

from game.engine.setup import BadSetup, Spec
from game.modes.almurzani.ruleset import AlmurzaniTables
from game.modes.almurzani.tables import FLAWS, RATINGS, SEVERITIES, Rating, Severity
from game.modes.mode import require

Weight = Literal[
    "minor_advantage",
    "major_advantage",
    "extreme_advantage",
    "minor_disadvantage",
    "major_disadvantage",
]
WEIGHTS: tuple[Weight, ...] = get_args(Weight)
LONGEST_WORDS = 32
MOST_WOUNDS = 99  # of one kind, in a SPEC
OLD_WOUND = "an old wound"

_WEIGHTS: dict[str, Weight] = {each: each for each in WEIGHTS}
_WOUNDS: dict[str, Severity] = {f"{each}_wound": each for each in SEVERITIES}
_COUNTS: dict[str, Severity] = {f"{each}_wounds": each for each in SEVERITIES}
_SETTINGS = (*_COUNTS, "bonus", *RATINGS)


class Wound(NamedTuple):
    severity: Severity
    words: str


class Agreed(NamedTuple):
    """An advantage or a disadvantage in the players' own words."""

    weight: Weight
    words: str

    @property
    def id(self) -> str:
        return f"{self.weight}:{self.words}"


@dataclass(frozen=True, slots=True)
class Build:
    ratings: tuple[int, ...]  # in the order of RATINGS
    traits: tuple[str, ...] = ()
    looks: tuple[str, ...] = ()
    ready_made: str | None = None  # who it started from
    wounds: tuple[Wound, ...] = ()
    agreed: tuple[Agreed, ...] = ()
    bonus: int = 0

    def rated(self, rating: Rating, value: int) -> "Build":
        ratings = dict(zip(RATINGS, self.ratings, strict=True)) | {rating: value}
        return replace(self, ratings=tuple(ratings.values()))


def plain(book: AlmurzaniTables) -> Build:
    return Build((book.building.usual_rating,) * len(RATINGS))


def ready_made(book: AlmurzaniTables, fighter: str) -> Build:
    row, usual = book.fighters[fighter], book.building.usual_rating
    ratings = tuple(usual if value is None else value for _, value in row.ratings)
    return taking(book, Build(ratings, ready_made=fighter), (*row.traits, *row.looks))


def taking(book: AlmurzaniTables, build: Build, ids: Iterable[str]) -> Build:
    """With these traits and looks. Each but a flaw replaces any other of its kind."""
    traits, looks = list(build.traits), {book.looks[each].slot: each for each in build.looks}
    for each in ids:
        if look := book.looks.get(each):
            looks.pop(look.slot, None)
            looks[look.slot] = each
        elif each not in traits:
            kind = book.traits[each].kind
            traits = [had for had in traits if kind in FLAWS or book.traits[had].kind != kind]
            traits.append(each)
    return replace(build, traits=tuple(traits), looks=tuple(looks.values()))


def read_agreed(text: str) -> Agreed:
    """Raises BadSetup unless it is such as `minor_advantage:the sun behind`."""
    kind, _, words = text.partition(":")
    weight = _WEIGHTS[require(kind, _WEIGHTS, "kind of advantage")]
    words = " ".join(words.replace("_", " ").split())
    if not (words and words.isprintable() and len(words) <= LONGEST_WORDS):
        raise BadSetup(
            f"Say what the {weight.replace('_', ' ')} is, in 1 to {LONGEST_WORDS} letters."
        )
    return Agreed(weight, words)


def read_spec(book: AlmurzaniTables, spec: Spec) -> Build:
    """Ids with a colon are in words of their own: an agreed advantage, or `major_wound:a limp`."""
    ids = [
        require(each, book.ids, "fighter, trait or look") for each in spec.ids if ":" not in each
    ]
    named = [each for each in ids if each in book.fighters]
    if len(named) > 1:
        raise BadSetup(f"A fighter cannot be both {named[0]} and {named[1]}.")
    start = ready_made(book, named[0]) if named else plain(book)
    wounds, agreed = [], []
    for each in spec.ids:
        kind, colon, words = each.partition(":")
        if colon and kind in _WOUNDS:
            wounds.append(Wound(_WOUNDS[kind], words.replace("_", " ").strip() or OLD_WOUND))
        elif colon:
            agreed.append(read_agreed(each))
    ratings = dict(zip(RATINGS, start.ratings, strict=True))
    for name, value in spec.settings.items():
        require(name, _SETTINGS, "setting of an Almurzani fighter")
        if name in RATINGS:
            ratings[name] = _within(name, value, book.building.highest_rating)
    for name, severity in _COUNTS.items():
        if name in spec.settings:
            wounds += [Wound(severity, OLD_WOUND)] * _within(name, spec.settings[name], MOST_WOUNDS)
    build = Build(
        tuple(ratings.values()),
        start.traits,
        start.looks,
        start.ready_made,
        tuple(wounds),
        tuple(agreed),
        spec.settings.get("bonus", 0),
    )
    return taking(book, build, [each for each in ids if each not in named])


def _within(name: str, value: int, most: int) -> int:
    if not 0 <= value <= most:
        raise BadSetup(f"'{name}' goes from 0 to {most}, not {value}.")
    return value


def is_ready_made(book: AlmurzaniTables, build: Build) -> bool:
    """Whether it still has the ratings and traits of the fighter that it started from."""
    if build.ready_made is None:
        return False
    start = ready_made(book, build.ready_made)
    return (build.ratings, set(build.traits)) == (start.ratings, set(start.traits))


def spec_of(book: AlmurzaniTables, build: Build) -> Spec:
    ids: tuple[str, ...] = build.traits
    settings: dict[str, int] = dict(zip(RATINGS, build.ratings, strict=True))
    if build.ready_made and is_ready_made(book, build):
        ids, settings = (build.ready_made,), {}
    wounds = [f"{each.severity}_wound:{each.words}" for each in build.wounds]
    return Spec(
        (*ids, *build.looks, *wounds, *(each.id for each in build.agreed)),
        settings | ({"bonus": build.bonus} if build.bonus else {}),
    )


def check_agreed(book: AlmurzaniTables, a: Build, b: Build) -> None:
    """Raises BadSetup for terms that are too many, or that count one difference twice."""
    most = book.building.most_agreed
    if max(len(a.agreed), len(b.agreed)) > most:
        raise BadSetup(f"A fighter can have at most {most} agreed advantages and disadvantages.")
    seen: set[tuple[bool, str]] = set()
    for first, build in ((True, a), (False, b)):
        for weight, words in build.agreed:
            favours_first = first == weight.endswith("_advantage")
            if (favours_first, words.casefold()) in seen:
                raise BadSetup(f"One difference counts once, and “{words}” is counted twice.")
            seen.add((favours_first, words.casefold()))
