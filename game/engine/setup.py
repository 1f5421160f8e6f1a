"""What is settled before a fight: who fights, with what, where, and under which house rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from game.engine.appearance import Look

HUMAN = "human"
MOST_SEATS = 16


class BadSetup(Exception):
    """A fight that cannot be staged as asked. The message says why."""


@dataclass(frozen=True, slots=True)
class Spec:
    """A fighter: ids from the mode's tables, in order, and `name=number` settings."""

    ids: tuple[str, ...] = ()
    settings: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    player: str
    side: Annotated[int, Field(ge=0, lt=MOST_SEATS)]
    look: Look
    spec: Spec


@dataclass(frozen=True, slots=True)
class Setup:
    mode: str
    seats: Annotated[tuple[Seat, ...], Field(min_length=1, max_length=MOST_SEATS)]
    seed: int
    arena: str | None = None  # None is the mode's usual one
    house_rules: frozenset[str] = frozenset()
    switched_off: frozenset[str] = frozenset()  # optional rules that are on unless named here
    dials: Mapping[str, int] = field(default_factory=dict)  # such as the length of a career
    liveries: tuple[int, ...] = ()  # for each seat, the one whose colour and numeral it wears
