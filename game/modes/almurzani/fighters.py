"""A fighter as they enter a bout, read from a SPEC and written as one."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from game.engine.setup import BadSetup, Spec
from game.engine.values import replace, value
from game.modes.almurzani.history import KINDS, NO_HISTORY, History, read_history
from game.modes.almurzani.tables import (
    FLAWS,
    RATINGS,
    SEVERITIES,
    AlmurzaniTables,
    Rating,
    Severity,
)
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

_WEIGHTS: dict[str, Weight] = {weight: weight for weight in WEIGHTS}
_WOUNDS: dict[str, Severity] = {f"{severity}_wound": severity for severity in SEVERITIES}
_COUNTS: dict[str, Severity] = {f"{severity}_wounds": severity for severity in SEVERITIES}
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


@value
class Build:
    ratings: tuple[int, ...]  # in the order of RATINGS
    traits: tuple[str, ...] = ()
    looks: tuple[str, ...] = ()
    ready_made: str | None = None  # who it started from
    wounds: tuple[Wound, ...] = ()
    agreed: tuple[Agreed, ...] = ()
    bonus: int = 0
    history: History = NO_HISTORY

    def rating(self, rating: Rating) -> int:
        return self.ratings[RATINGS.index(rating)]

    def rated(self, rating: Rating, value: int) -> "Build":
        ratings = dict(zip(RATINGS, self.ratings, strict=True)) | {rating: value}
        return replace(self, ratings=tuple(ratings.values()))


def usual_build(tables: AlmurzaniTables) -> Build:
    return Build((tables.building.usual_rating,) * len(RATINGS))


def ready_made(tables: AlmurzaniTables, fighter: str) -> Build:
    """§5.1, §5.2 A fighter of renown."""
    row, usual = tables.fighters[fighter], tables.building.usual_rating
    ratings = tuple(usual if value is None else value for _, value in row.ratings)
    return with_traits_and_looks(
        tables, Build(ratings, ready_made=fighter), (*row.traits, *row.looks)
    )


def with_traits_and_looks(tables: AlmurzaniTables, build: Build, ids: Iterable[str]) -> Build:
    """§2.2 A trait replaces any other of its kind, but for flaws. So does a look of its slot."""
    traits, looks = list(build.traits), {tables.looks[look].slot: look for look in build.looks}
    for taken in ids:
        if row := tables.looks.get(taken):
            looks.pop(row.slot, None)
            looks[row.slot] = taken
        elif taken not in traits:
            kind = tables.traits[taken].kind
            traits = [had for had in traits if kind in FLAWS or tables.traits[had].kind != kind]
            traits.append(taken)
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


def read_spec(tables: AlmurzaniTables, spec: Spec) -> Build:
    """Ids with a colon are in words of their own: an agreed advantage, or `major_wound:a limp`."""
    ids = [
        require(word, tables.ids, "fighter, trait or look") for word in spec.ids if ":" not in word
    ]
    named = [word for word in ids if word in tables.fighters]
    if len(named) > 1:
        raise BadSetup(f"A fighter cannot be both {named[0]} and {named[1]}.")
    start = ready_made(tables, named[0]) if named else usual_build(tables)
    wounds, agreed = [], []
    for word in spec.ids:
        kind, colon, words = word.partition(":")
        if colon and kind in _WOUNDS:
            wounds.append(Wound(_WOUNDS[kind], words.replace("_", " ").strip() or OLD_WOUND))
        elif colon and kind not in KINDS:
            agreed.append(read_agreed(word))
    ratings = dict(zip(RATINGS, start.ratings, strict=True))
    for name, number in spec.settings.items():
        require(name, _SETTINGS, "setting of an Almurzani fighter")
        if name in RATINGS:
            ratings[name] = _within(name, number, tables.building.highest_rating)
    for name, severity in _COUNTS.items():
        if name in spec.settings:
            wounds += [Wound(severity, OLD_WOUND)] * _within(name, spec.settings[name], MOST_WOUNDS)
    build = replace(
        start,
        ratings=tuple(ratings.values()),
        bonus=spec.settings.get("bonus", 0),
        wounds=tuple(wounds),
        agreed=tuple(agreed),
        history=read_history(tables, spec.ids),
    )
    return with_traits_and_looks(tables, build, [word for word in ids if word not in named])


def _within(name: str, value: int, most: int) -> int:
    if not 0 <= value <= most:
        raise BadSetup(f"'{name}' goes from 0 to {most}, not {value}.")
    return value


def is_ready_made(tables: AlmurzaniTables, build: Build) -> bool:
    """Whether it still has the ratings and traits of the fighter that it started from."""
    if build.ready_made is None:
        return False
    start = ready_made(tables, build.ready_made)
    return (build.ratings, set(build.traits)) == (start.ratings, set(start.traits))


def spec_of(tables: AlmurzaniTables, build: Build, still_renowned: bool = False) -> Spec:
    """With `still_renowned`, one who has changed keeps the name of whom they started from."""
    ids: tuple[str, ...] = build.traits
    settings: dict[str, int] = dict(zip(RATINGS, build.ratings, strict=True))
    if build.ready_made and is_ready_made(tables, build):
        ids, settings = (build.ready_made,), {}
    elif build.ready_made and still_renowned:
        shed = set(tables.fighters[build.ready_made].traits) - set(build.traits)
        ids = ids if shed else (build.ready_made, *ids)  # a SPEC cannot take a trait away
    wounds = [f"{wound.severity}_wound:{wound.words}" for wound in build.wounds]
    return Spec(
        (*ids, *build.looks, *wounds, *(agreed.id for agreed in build.agreed), *build.history.ids),
        settings | ({"bonus": build.bonus} if build.bonus else {}),
    )
