"""The three things that a rule may ask: a Choice, a Roll and a Motion. A career adds a Bout.

A rule is a generator. It yields a question, and is sent the answer.
"""

from collections.abc import Callable, Generator, Hashable, Iterable, Mapping
from math import isfinite
from typing import Any, NamedTuple, Protocol, TypeVar

from game.engine.appearance import Footprint, Ground
from game.engine.dice import Dice, Faces
from game.engine.point import Path, Point
from game.engine.setup import Setup
from game.engine.values import quick_to_replace, value
from game.engine.world import Entity, World

T = TypeVar("T")

ANYWHERE = "point"  # the id of a Pick that gives a point of its own
END = "end"  # the id and verb of the option that does nothing more


class Illegal(Exception):
    """An answer that the rules do not allow. The message tells the player why."""


class Pick(NamedTuple):
    """The answer to a Choice."""

    id: str
    point: Point | None = None


@quick_to_replace
class Option(NamedTuple):
    id: str
    verb: str  # the kind of thing that it does: attack, fetch, throw
    label: str
    target: Entity | None = None
    item: Entity | None = None
    refusal: str = ""  # why it cannot be picked just now
    point: Point | None = None  # the place on the sand that it stands for, or is aimed at


class Roaming(Protocol):
    """Where a Choice lets a fighter walk."""

    def route(self, pick: Pick) -> Path:
        """The walk that this pick means, empty if it means none. Raises Illegal for a bad point."""

    def short_of(self, point: Point) -> Point:
        """The point, or if that is too far, the furthest one on the way to it."""

    def region(self) -> Iterable[Path]:
        """Polygons that together cover every point within reach."""

    def seen_in(self, world: World[Any]) -> "Roaming":
        """The same walks, holding on to no world but this copy of their own."""


class Placing(Protocol):
    """Where a Choice lets something be put. Bots are given it, so it holds no world."""

    def why_not(self, point: Point) -> str:
        """Empty if it may go there."""

    def footprint(self, point: Point) -> Footprint:
        """The ground that it would cover."""


@value
class Choice:
    seat: int
    who: Entity
    kind: str
    prompt: str
    options: tuple[Option, ...]
    barred: tuple[Option, ...] = ()  # listed so that the player can learn why not
    roaming: Roaming | None = None
    against: Entity | None = None  # the opponent, where the options do not name one
    standing: bool = False  # falls outside the seat's turn, so a standing order may answer it
    secret: bool = False  # other seats must look away
    placing: Placing | None = None  # any point that it allows will do, besides the options

    def option(self, pick: Pick) -> Option | None:
        for option in self.options:
            if option.id == pick.id:
                return option
        return None

    def point_of(self, pick: Pick) -> Point | None:
        """The pick's own point, or else its option's."""
        option = self.option(pick)
        return option.point if option else pick.point

    def check(self, pick: Pick) -> None:
        if pick.id == ANYWHERE and pick.point is not None and self.roaming:
            self.roaming.route(pick)
        elif pick.id == ANYWHERE and pick.point is not None and self.placing:
            if not all(map(isfinite, pick.point)):
                raise Illegal("That is not on the sand.")
            if refusal := self.placing.why_not(pick.point):
                raise Illegal(refusal)
        elif self.option(pick) is None:
            reasons = (option.refusal for option in self.barred if option.id == pick.id)
            raise Illegal(next(reasons, "That cannot be done just now."))


AGAIN = "roll again"


class Roll(NamedTuple):
    """Answered with the faces of each of `dice`.

    `read` sorts their totals into the classes of outcome that matter to the rule, and the odds
    walker tries one roll from each class. It leaves out the class AGAIN.
    """

    dice: tuple[Dice, ...]
    read: Callable[..., Hashable]


Thrown = tuple[Faces, ...]


class Disc(NamedTuple):
    entity: Entity
    at: Point
    radius: float


class Obstacle(NamedTuple):
    entity: Entity
    footprint: Footprint


class Motion(NamedTuple):
    """`mover` heads straight for `end`, shoving `loose` on, until `fixed` or the wall stops it."""

    mover: Disc
    end: Point
    ground: Ground
    fixed: tuple[Obstacle, ...] = ()
    loose: tuple[Disc, ...] = ()


class Track(NamedTuple):
    entity: Entity
    path: Path


class Hit(NamedTuple):
    entity: Entity
    against: Entity | None  # None is the arena's wall


@value
class Course:
    """The answer to a Motion. The mover's track is first, and all are of one length."""

    tracks: tuple[Track, ...]
    hits: tuple[Hit, ...]

    @property
    def end(self) -> Point:
        return self.tracks[0].path[-1]


class Bout(NamedTuple):
    """A career asks how this fight goes. The step must end on the answer, which is never stored."""

    setup: Setup
    title: str
    offstage: bool = False  # between rivals whom nobody follows: settled unseen, with no replay


class Fought(NamedTuple):
    """The answer to a Bout."""

    world: World[Any]  # as the fight left it
    replay: str = ""


Question = Choice | Roll | Motion
Answer = Pick | Thrown | Course | Fought
Rule = Generator[Question, Any, T]
CareerRule = Generator[Question | Bout, Any, T]
Solver = Callable[[Motion], Course]


def choose(
    seat: int,
    who: Entity,
    kind: str,
    prompt: str,
    among: Mapping[Option, T],
    standing: bool = False,
    against: Entity | None = None,
) -> Rule[T]:
    """Gives what the picked option stands for. With only one, nobody is asked."""
    if len(among) == 1:
        return next(iter(among.values()))
    pick: Pick = yield Choice(
        seat, who, kind, prompt, tuple(among), against=against, standing=standing
    )
    return next(meaning for option, meaning in among.items() if option.id == pick.id)
