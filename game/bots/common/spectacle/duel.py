"""What the shared tactics ask of a mode: the stakes between one fighter and one foe."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from game.engine.match import View
from game.engine.questions import Option, Pick
from game.engine.world import Entity, World
from game.modes.common.spectacle.footwork.table import Slides


class Source(NamedTuple):
    """Something that harms whoever is shoved into it, or is caught by it."""

    table: Literal["terrain", "peril", "wall"]
    id: str = ""


WALL = Source("wall")


class Stand(NamedTuple):
    """What an attacker's place and purse add to a blow."""

    corners: bool = False  # the defender is cornered
    cornered: bool = False  # the attacker is
    behind: float = 0.0  # the harm that the defender could push the attacker into
    cheers: int = 0  # still to be bought


class Blow(NamedTuple):
    worth: float  # to the attacker, of all but where the defender slides
    far: float = 0.0  # the chance that they slide as from a won shove
    near: float = 0.0  # and as from a stalemate


class Opening(NamedTuple):
    """An attack that is to come."""

    attacker: Entity
    marks: range  # the turns left now, of the marks that its victim could not step off in time
    weight: float


Worths = list[tuple[Pick, float]]  # what each pick adds to the chance of winning, the best first


class Duel(ABC):
    """It is the turn of `me`. Every worth is a change in somebody's chance of winning."""

    steps_after_a_shove = False  # whether the winner of a shove may then move

    def __init__(self, world: World[Any], me: Entity, foe: Entity) -> None:
        self.world, self.me, self.foe = world, me, foe

    def other(self, fighter: Entity) -> Entity:
        return self.foe if fighter == self.me else self.me

    @staticmethod
    @abstractmethod
    def is_armed(world: World[Any], fighter: Entity) -> bool: ...

    @staticmethod
    @abstractmethod
    def strength(world: World[Any], fighter: Entity) -> float:
        """The more, the likelier they are to win."""

    @staticmethod
    def answer(view: View[Any]) -> Worths:
        """The champion's answer to a Choice that only this mode has. Empty leaves it open."""
        return []

    @staticmethod
    def is_wasteful(view: View[Any], option: Option) -> bool:
        """Whether the champion does better without what the veteran would do here."""
        return False

    @property
    def can_be_weighed(self) -> bool:
        return True

    def ways_to_wait(self, view: View[Any]) -> list[Pick]:
        """In place of an approach that falls short: picks that leave `me` the first blow."""
        return []

    @property
    @abstractmethod
    def slides(self) -> Slides: ...

    @abstractmethod
    def reach(self, fighter: Entity) -> float:
        """The inches that they can go to attack."""

    @abstractmethod
    def arc(self, fighter: Entity) -> float:
        """The degrees that they can circle."""

    @abstractmethod
    def caught_up_to(self, fighter: Entity, shoved: bool = False) -> int:
        """A mark with no more turns than this strikes before their next move.

        `shoved` is after the foe has lost to a shove.
        """

    @abstractmethod
    def openings(self, shoved: bool) -> Sequence[Opening]: ...

    @abstractmethod
    def harm(self, victim: Entity, source: Source) -> float:
        """What it takes from the victim's chance."""

    @abstractmethod
    def blow(self, shoving: bool, stand: Stand) -> Blow:
        """Of `me`, in this turn."""

    @abstractmethod
    def later_blow(self, attacker: Entity, shoving: bool, stand: Stand) -> Blow:
        """In some turn to come."""

    @abstractmethod
    def flourish(self) -> float:
        """The worth of giving up this turn's attack, but for the token."""

    @abstractmethod
    def rank_of_gift(self, gift: str) -> float:
        """A quick guess at what `me` would gain by it."""

    def worth_of_gift(self, gift: str) -> float:
        return self.rank_of_gift(gift)


def gift_of(option: Option) -> str:
    return option.id.partition(":")[2]


def best_first(worths: Worths) -> Worths:
    """Of equals the first stays first, whatever the last digits of their sums."""
    return sorted(worths, key=lambda weighed: -round(weighed[1], 6))
