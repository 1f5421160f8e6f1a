"""All that the window shows of one moment. It holds no secret, and needs no rule to be drawn."""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal, NamedTuple

from game.engine.appearance import BodyPart, CreaturePart, Footprint, Ground, Outfit, Posture
from game.engine.point import Point
from game.engine.questions import Track
from game.engine.stored import stored
from game.engine.values import value
from game.engine.world import Entity, Event


class Stat(NamedTuple):
    label: str
    value: str
    help: str = ""


class ChartView(NamedTuple):
    """A stat for each face of a D6, from 1 up. A face that does nothing has no value."""

    title: str
    faces: tuple[Stat, ...]


class Change(NamedTuple):
    """How far the stat with this label is from its usual value."""

    label: str
    by: float


class Badge(NamedTuple):
    """An effect that has been gained, and will pass."""

    name: str
    left: str
    help: str
    mood: Literal["good", "bad"]
    art: str | None
    of_the_arena: bool = False

    @property
    def tag(self) -> Stat:
        return Stat(self.name, self.left, self.help)


@value
class Figure:
    entity: Entity
    name: str
    seat: int | None
    side: int
    at: Point
    radius: float
    outfit: Outfit
    posture: Posture
    subtitle: str
    stats: tuple[Stat, ...]
    charts: tuple[ChartView, ...] = ()
    tags: tuple[Stat, ...] = ()  # passing states, skills and habits
    wounds: tuple[int, int] | None = None  # left, and at the start
    locked_with: tuple[Entity, ...] = ()
    profile: tuple[Stat, ...] = ()  # short numbers, shown side by side
    reach: float = 0  # inches from its base, at which it can strike
    prey: Entity | None = None  # whom a beast will go for next
    cry: str = ""  # the sound that it makes; only a beast has one
    favour: int | None = None  # None without that house rule
    reprieve: bool | None = None  # whether they still have it; None without that house rule
    cheer: int = 0  # what the crowd adds to their next roll
    in_stands: bool = False  # fallen, but their player has a voice
    backs: Entity | None = None
    # These only help the picture, so a replay that lacks them is still the same fight.
    changes: tuple[Change, ...] = field(default=(), compare=False)
    wounds_kept: int = field(default=0, compare=False)  # by one who is beaten with some left
    held: tuple[str, ...] = field(default=(), compare=False)  # the names of what is in hand
    bloodless: bool = field(default=False, compare=False)
    # A creature's lost parts, a word for each, and `weapon` if it has been disarmed.
    lost: tuple[str, ...] = field(default=(), compare=False)

    @property
    def wounds_left(self) -> int:
        return self.wounds_kept or (self.wounds[0] if self.wounds else 0)


@value
class Litter:
    """An item on the sand."""

    entity: Entity
    name: str
    at: Point
    art: str
    help: str = ""
    charts: tuple[ChartView, ...] = ()


@value
class Remains:
    """A limb on the sand."""

    entity: Entity
    at: Point
    owner: Entity
    part: BodyPart | CreaturePart


@value
class Fixture:
    """A piece of terrain."""

    entity: Entity
    name: str
    kind: str
    footprint: Footprint
    raised: bool
    help: str
    charts: tuple[ChartView, ...] = ()
    works: tuple[Entity, ...] = ()  # a lever's portcullises
    art: str = ""  # a replay from before there was a table of terrain has only the kind
    slows: float = 1
    flat: bool = False  # its art lies on the sand
    underfoot: bool = False  # it can be walked on

    @property
    def picture(self) -> str:
        return self.art or self.kind


@value
class Mark:
    """Where a peril will strike."""

    entity: Entity
    name: str
    footprint: Footprint
    art: str
    turns: int  # until it strikes
    help: str = ""
    charts: tuple[ChartView, ...] = ()


@stored("engine.Scene", kw_only=True)
class Scene:
    """A mode with more to show, such as weather, adds fields in a subclass."""

    title: str
    status: str
    ground: Ground
    names: Mapping[Entity, str]
    figures: tuple[Figure, ...]  # in turn order
    active: Entity | None = None
    warning: str = ""
    litter: tuple[Litter, ...] = ()
    remains: tuple[Remains, ...] = ()
    fixtures: tuple[Fixture, ...] = ()
    badges: Mapping[Entity, tuple[Badge, ...]] = field(default_factory=dict)
    marks: tuple[Mark, ...] = ()

    def figure(self, entity: Entity | None) -> Figure | None:
        return next((figure for figure in self.figures if figure.entity == entity), None)


class Beat(NamedTuple):
    event: Event
    scene: Scene  # just after it


class Chance(NamedTuple):
    label: str
    share: float
    tone: Literal["good", "even", "bad", "detail"]  # a detail is part of the line above it


class Ghost(NamedTuple):
    """A slide that could follow a pick."""

    tracks: tuple[Track, ...]  # all of one length; whoever is shoved comes first
    share: float
    label: str  # where it ends
    tone: Literal["good", "even", "bad"]


class Forecast(NamedTuple):
    """The odds of an option, as shown before it is picked."""

    title: str
    notes: tuple[str, ...]
    chances: tuple[Chance, ...]
    exact: bool = True
    ghosts: tuple[Ghost, ...] = ()
    after: Scene | None = None  # as it would then be, where no die has a say
