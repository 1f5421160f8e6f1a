"""What the window shows of the gates."""

from typing import NamedTuple

from game.engine.stored import stored
from game.modes.trince.ruleset import TrinceWorld


class Card(NamedTuple):
    """A twist, a prize or a great blow."""

    name: str
    help: str
    art: str | None


class Waiting(NamedTuple):
    """A monster behind a gate."""

    id: str
    name: str
    help: str
    art: str
    level: int
    wounds: int
    champion: bool
    blows: tuple[Card, ...]


class GateShown(NamedTuple):
    option: str
    side: str
    name: str
    risk: int  # 0 is the safest
    monsters: tuple[Waiting, ...]
    twist: Card | None
    gold: int
    prize: Card | None


@stored("trince.GatesShown")
class GatesShown:
    release: int  # the next
    offers: tuple[GateShown, ...]  # empty unless one is to be picked now
    twist: Card | None  # of the wave on the sand
    prize: Card | None  # while it can still be won
    prize_turns: int  # left to win it in, counting this one; with offers, all that there will be


def show(world: TrinceWorld) -> GatesShown | None:
    return None
