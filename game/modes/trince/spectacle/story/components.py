"""What is remembered of a run, for its story."""

from typing import NamedTuple

from game.engine.world import component


class Haul(NamedTuple):
    """What the monsters lost in one turn."""

    wounds: int = 0
    kills: int = 0
    turn: int = 0
    release: int = 0
    causes: tuple[str, ...] = ()  # other than plain blows, in the order that they came


class Killer(NamedTuple):
    monster: str | None  # its id
    cause: str


@component("trince.Deeds")
class Deeds:
    """On an arena."""

    latest: Haul = Haul()
    best: Haul = Haul()
    champions: tuple[str, ...] = ()  # the names of those slain
    killer: Killer | None = None
