"""What is settled before a fight: who fights, with what, where, and under which house rules."""

import re
from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

from annotated_types import Interval, Len

from game.engine.appearance import Look
from game.engine.point import Point
from game.engine.values import value

HUMAN = "human"
MOST_SEATS = 16


class BadSetup(Exception):
    """A fight that cannot be staged as asked. The message says why."""


@value
class Spec:
    """A fighter: ids from the mode's tables, in order, and `name=number` settings."""

    ids: tuple[str, ...] = ()
    settings: Mapping[str, int] = field(default_factory=dict)


@value
class Seat:
    name: str
    player: str
    side: Annotated[int, Interval(ge=0, lt=MOST_SEATS)]
    look: Look
    spec: Spec
    at: Point | None = None  # where the fighter starts, if not where the arena says


@value
class Goal:
    """What the first seat's side must do: fell the quarry within the rounds, or else last them."""

    rounds: int | None = None
    quarry: Annotated[int, Interval(ge=0, lt=MOST_SEATS)] | None = None  # a seat


@value
class BeastStart:
    """A beast that is on the sand from the first round."""

    beast: str
    at: Point | None = None


@value
class Setup:
    mode: str
    seats: Annotated[tuple[Seat, ...], Len(1, MOST_SEATS)]
    seed: int
    arena: str | None = None  # None is the mode's usual one
    house_rules: frozenset[str] = frozenset()
    switched_off: frozenset[str] = frozenset()  # optional rules that are on unless named here
    dials: Mapping[str, int] = field(default_factory=dict)  # such as the length of a career
    liveries: tuple[int, ...] = ()  # for each seat, the one whose colour and numeral it wears
    scenario: str | None = None  # the id of the one that settled all this
    goal: Goal | None = None
    beasts: tuple[BeastStart, ...] = ()
    releases: tuple[tuple[int | str, ...], ...] = ()  # Trince's waves, if not the table's own

    @property
    def sides(self) -> tuple[int, ...]:
        return tuple(seat.side for seat in self.seats)


def read_spec(text: str) -> Spec:
    ids, settings = [], {}
    for word in words(text):
        name, equals, number = (part.strip() for part in word.partition("="))
        if not equals:
            ids.append(re.sub(r"[\s-]+", "_", name))
        elif name in settings:
            raise BadSetup(f"'{name}' is set twice in '{text}'.")
        elif re.fullmatch(r"[+-]?[0-9]{1,6}", number):
            settings[name] = int(number)
        else:
            raise BadSetup(f"'{word}' needs a whole number of up to six digits, as in {name}=1.")
    return Spec(tuple(ids), settings)


def words(text: str) -> list[str]:
    return [word for part in text.lower().split(",") if (word := part.strip())]
