"""The scene on show, and all that animation lays over it for a moment."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect

from game.board.geometry import middle
from game.engine.point import Point
from game.engine.scene import Figure, Scene
from game.engine.world import Entity
from game.ui.art.figures import Pose
from game.ui.camera import Camera
from game.ui.fight.playing.machines import Machine
from game.ui.fight.playing.spacing import Spacing
from game.ui.fight.playing.tray import Tray
from game.ui.scenery.marks import MarkKind
from game.ui.settings import Settings
from game.ui.sound import Cue
from game.ui.widgets.painter import Painter

Animation = Iterator[None]  # yields once a frame
Drawing = Callable[[Painter, Camera, float], None]  # given its progress, from 0 to 1

_CALM = 0.08
_SETTLING = 0.3  # of the crowd's excitement, lost in a second


def ease(t: float) -> float:
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 2


@dataclass(slots=True)
class Actor:
    """How a figure or an item differs from its scene while an animation has hold of it."""

    at: Point | None = None
    height: float = 0.0
    sunk: float = 0.0  # inches of it that are hidden below the sand
    pose: Pose | None = None
    off_hand: bool = False
    angle: float | None = None
    alpha: int = 255
    flash: bool = False


class Mark(NamedTuple):
    at: Point
    kind: MarkKind
    size: float


class CloseUp(NamedTuple):
    at: Point
    depth: float  # from 0, the usual view, to 1


@dataclass(slots=True)
class Flourish:
    draw: Drawing
    seconds: float
    place: str = ""  # one that only one flourish can hold at a time
    age: float = 0.0


@dataclass(eq=False)
class Stage:
    scene: Scene
    settings: Settings
    play: Callable[[Cue], None]
    humans: list[int]
    after: Scene = field(init=False)  # the scene that the event being played leads to
    elapsed: float = 0.0  # this frame's share of the animation, in its own seconds
    skipping: bool = False
    actors: dict[Entity, Actor] = field(default_factory=dict)
    facing_left: dict[Entity, bool] = field(default_factory=dict)
    gates: dict[int, float] = field(default_factory=dict)  # how far each is raised
    raised: dict[Entity, float] = field(default_factory=dict)  # terrain that is on the move
    appearing: dict[Entity, float] = field(default_factory=dict)  # terrain and perils' marks
    machines: list[Machine] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    flourishes: list[Flourish] = field(default_factory=list)
    tray: Tray = field(default_factory=Tray)
    spacing: Spacing = field(default_factory=Spacing)
    plates: dict[Entity, FRect] = field(default_factory=dict)  # name plates, in design units
    excitement: float = _CALM
    shake: float = 0.0  # inches
    tempo: float = 1.0  # less in slow motion
    close_up: CloseUp | None = None

    def __post_init__(self) -> None:
        self.after = self.scene

    def span(self, seconds: float) -> Iterator[float]:
        """The progress of each frame in a stretch of time, the last being 1."""
        age = 0.0
        while age < seconds:
            age = seconds if self.skipping else age + self.elapsed
            yield min(1.0, age / seconds)

    def pause(self, seconds: float) -> Animation:
        return (None for _ in self.span(seconds))

    def commit(self) -> None:
        """Shows the event's outcome. It happens anyway when the animation ends."""
        self.scene = self.after

    def actor(self, entity: Entity) -> Actor:
        return self.actors.setdefault(entity, Actor())

    def figure(self, entity: Entity) -> Figure | None:
        return self.scene.figure(entity) or self.after.figure(entity)

    def is_human(self, entity: Entity | None) -> bool:
        figure = self.figure(entity) if entity else None
        return figure is not None and figure.seat in self.humans

    def where(self, entity: Entity) -> Point | None:
        if (actor := self.actors.get(entity)) and actor.at:
            return actor.at
        for scene in (self.scene, self.after):
            for things in (scene.figures, scene.litter, scene.remains):
                for thing in things:
                    if thing.entity == entity:
                        return thing.at
        pieces = (fixture.footprint for fixture in self.scene.fixtures if fixture.entity == entity)
        return next(map(middle, pieces), None)

    def drawn_at(self, figure: Figure) -> Point:
        """In a crowd, that is a little way from where it stands."""
        return self.seen(figure.entity) or figure.at

    def seen(self, entity: Entity) -> Point | None:
        """Where anything is drawn."""
        at = self.where(entity)
        return at and at.shifted(*self.spacing.shift(entity))

    def face(self, entity: Entity, toward: Point) -> None:
        at = self.where(entity)
        if at and abs(toward.x - at.x) > 0.01:
            self.facing_left[entity] = toward.x < at.x

    def face_up_to(self, entity: Entity, other: Entity) -> None:
        if there := self.seen(other):
            self.face(entity, there.shifted(-self.spacing.shift(entity).x, 0))

    def sound(self, cue: Cue) -> None:
        if not self.skipping:
            self.play(cue)

    def mark(self, at: Point, kind: MarkKind, size: float = 1.0) -> None:
        gory = kind == "blood" and not self.settings.gore
        self.marks.append(Mark(at, "scuff" if gory else kind, size))

    def rake(self) -> None:
        """Clears the sand of its marks. The view notices that the list is a new one."""
        self.marks = []

    def flourish(self, seconds: float, draw: Drawing, place: str = "") -> None:
        """Draws over the arena for a while, without holding up the fight."""
        kept = [other for other in self.flourishes[-23:] if not place or other.place != place]
        self.flourishes = [*kept, Flourish(draw, seconds, place)]

    def rouse(self, excitement: float) -> None:
        self.excitement = max(self.excitement, excitement)

    def age(self, seconds: float) -> None:
        for flourish in self.flourishes:
            flourish.age += seconds
        self.flourishes = [
            flourish for flourish in self.flourishes if flourish.age < flourish.seconds
        ]
        self.excitement = max(_CALM, self.excitement - _SETTLING * seconds)
        self.spacing.age(seconds)
        self.tray.age(seconds)
        self.shake = max(0.0, self.shake - seconds * 0.7)
