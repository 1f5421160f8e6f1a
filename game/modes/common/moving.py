"""A fighter's move: the named places that it can lead to, and any point in range."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from math import isfinite

from game.board import reach
from game.board.geometry import clearance, length, middle
from game.board.paths import Floor
from game.board.terrain import Lever, Terrain, bases, blocking, floor_for, going
from game.engine.body import Base, Name, Position, enemies, name_of, place
from game.engine.events import Walked, inches
from game.engine.point import Path, Point
from game.engine.questions import ANYWHERE, Illegal, Obstacle, Option, Pick
from game.engine.world import AnyWorld, Entity, reads
from game.modes.common.contact import TOUCH

LEAST_MOVE = 0.05  # inches; less than this left over is no move at all
CONTACT_GAP = TOUCH / 5  # what a base leaves when it walks into contact
_ROUNDING = 0.002
_RETREAT, _COVER = Option("retreat", "retreat", "Back away"), Option("cover", "cover", "Take cover")

_Goal = tuple[Point, float]  # and how near to it is near enough


class Moves:
    """ott §2.5 Where each option of a Choice, or any point picked, would take the fighter."""

    def __init__(self, world: AnyWorld, fighter: Entity, inches: float) -> None:
        self.world, self.fighter, self.inches = world, fighter, inches
        self.radius = world[Base][fighter].radius
        self._paths: dict[str, Path] = {}
        self._goals: dict[str, _Goal] = {}
        self._plans: dict[str, Callable[[Floor], Path]] = {}
        self._touches: dict[tuple[Point, float, float], Path | None] = {}
        self._floor: Floor | None = None

    def seen_in(self, world: AnyWorld) -> "Moves":
        twin = Moves(world, self.fighter, self.inches)
        twin._paths, twin._goals = dict(self._paths), dict(self._goals)
        twin._plans = dict(self._plans)
        return twin

    @property
    def floor(self) -> Floor:
        if self._floor is None:
            self._floor = floor_for(self.world, self.fighter)
        return self._floor

    def reaches(self, option: str, goal: Point, radius: float, limit: float | None = None) -> bool:
        """Whether the base can touch a disc at the goal. If so, that walk is the option's."""
        return self.follows(option, self.way_to_touch(goal, radius, limit))

    def way_to_touch(self, goal: Point, radius: float, limit: float | None = None) -> Path | None:
        """The shortest walk that brings the base against a disc, if it is within the limit."""
        start = place(self.world, self.fighter)
        within = self.radius + radius
        limit = self.inches if limit is None else limit
        apart = start.distance(goal) - within
        if apart <= TOUCH:
            return (start,)
        if limit <= 0 or apart - CONTACT_GAP > limit:
            return None
        if (asked := (goal, radius, limit)) not in self._touches:
            self._touches[asked] = self.floor.route(goal, within + CONTACT_GAP, limit)
        return self._touches[asked]

    def follows(self, option: str, path: Path | None) -> bool:
        """Whether there is a path. If so, it is the option's."""
        if path:
            self._paths[option] = path
        return path is not None

    def plan(self, option: str, find: Callable[[Floor], Path]) -> None:
        """The path is found only if wanted. Bots are given `find`, so it must hold no world."""
        self._plans[option] = find

    def heads_for(self, option: str, goal: Point, radius: float) -> None:
        """The option goes as far toward the goal as it can. Its path is found only if wanted."""
        self._goals[option] = goal, self.radius + radius + CONTACT_GAP

    def approach(self, enemy: Entity) -> Option:
        """The option of going as far as the move allows toward an enemy who is out of reach."""
        option = _closing_on(self.world, enemy)
        self.heads_for(option.id, place(self.world, enemy), self.world[Base][enemy].radius)
        return option

    def errand(self, option: Option, goal: Point, radius: float) -> Option:
        """The option if its target is within reach, or else one that heads for it."""
        assert option.target
        if self.reaches(option.id, goal, radius):
            return option
        if not self.inches:
            return _out_of_reach(self.world, option)
        option = _heading_for(self.world, option.target)
        self.heads_for(option.id, goal, radius)
        return option

    def levers(self, pulled: Container[Entity], refusal: str = "") -> Iterator[Option]:
        """ott §8.3 A lever is pulled in passing, once a turn. A `refusal` bars them all."""
        for lever in self.world[Lever]:
            option = Option(f"pull:{lever}", "pull", "Pull the lever", lever)
            footprint = self.world[Terrain][lever].footprint
            if refusal or lever in pulled:
                yield option._replace(refusal=refusal or "A lever is pulled once a turn.")
            else:
                yield self.errand(option, footprint.start, footprint.radius)

    def ways_out(self) -> list[Option]:
        """Backing away from the nearest enemy, and hiding from them."""
        if not self.inches:
            return []
        return [_RETREAT, _COVER] if self._shelters() else [_RETREAT]

    def route(self, pick: Pick) -> Path:
        if pick.id == ANYWHERE and pick.point is not None:
            return self._route_to(pick.point)
        if pick.id not in self._paths and pick.id in self._plans:
            self._paths[pick.id] = self._plans[pick.id](self.floor)
        if pick.id not in self._paths and (goal := self._goal_of(pick.id)):
            self._paths[pick.id] = self.floor.toward(*goal, self.inches)
        return self._paths.get(pick.id, ())

    def short_of(self, point: Point) -> Point:
        path = self._way_to(point) if self.floor.fits(point) else None
        if path is None or self.floor.going.cost(path) <= self.inches:
            return point
        return self.floor.going.cut(path, max(0.0, self.inches - _ROUNDING))[-1]

    def region(self) -> Iterable[Path]:
        return reach.region(self.floor, self.inches) if self.inches else []

    def _goal_of(self, option: str) -> _Goal | None:
        if option == _RETREAT.id and self.inches:
            return self._away()
        if option == _COVER.id and self.inches and self._shelters():
            return self._behind_cover()
        return self._goals.get(option)

    def _threat(self) -> Point:
        rivals = enemies(self.world, self.fighter)
        if len(rivals) == 1:
            return place(self.world, rivals[0])
        return min([place(self.world, enemy) for enemy in rivals], key=self.floor.start.distance)

    def _shelters(self) -> Sequence[Obstacle]:
        return blocking(self.world, "throws")

    def _away(self) -> _Goal:
        away = self.floor.start.toward(self._threat(), -self.inches)
        return self.floor.wall.pull_in(away, 2 * self.radius), self.radius

    def _behind_cover(self) -> _Goal:
        footprints = [shelter.footprint for shelter in self._shelters()]
        pillar = min(footprints, key=lambda footprint: clearance(footprint, self.floor.start))
        behind = middle(pillar).toward(self._threat(), -(pillar.radius + 1.5 * self.radius))
        return behind, self.radius / 4

    def _way_to(self, point: Point) -> Path | None:
        """A way that the move is long enough for, even through shunned ground, or else any."""
        floor = self.floor
        path = floor.route(point)
        if path and floor.shunned and floor.going.cost(path) > self.inches + _ROUNDING:
            return floor.route(point, limit=self.inches + _ROUNDING) or path
        return path

    def _route_to(self, point: Point) -> Path:
        world, name = self.world, name_of(self.world, self.fighter)
        if not self.inches:
            raise Illegal(f"{name} has no move left.")
        if not (all(map(isfinite, point)) and self.floor.inside(point)):
            raise Illegal("The wall is in the way.")
        if not self.floor.fits(point):
            obstacles = (*blocking(world, "walks"), *bases(world, self.fighter))
            nearest = min(
                obstacles, key=lambda obstacle: clearance(obstacle.footprint, point)
            ).entity
            what = name_of(world, nearest)
            what = f"The {what.lower()}" if nearest in world[Terrain] else what
            raise Illegal(f"{what} is in the way.")
        path = self._way_to(point)
        if path is None:
            raise Illegal("There is no way through to there.")
        if (cost := self.floor.going.cost(path)) > self.inches + _ROUNDING:
            far, left = inches(cost), inches(self.inches)
            raise Illegal(f"That is {far} away, and {name} can move {left}.")
        return path


@reads(Name)
def _closing_on(world: AnyWorld, enemy: Entity) -> Option:
    return Option(f"approach:{enemy}", "approach", f"Close on {name_of(world, enemy)}", enemy)


@reads(Name)
def _heading_for(world: AnyWorld, thing: Entity) -> Option:
    label = f"Head for the {name_of(world, thing).lower()}"
    return Option(f"approach:{thing}", "approach", label, thing)


@reads(Name)
def _out_of_reach(world: AnyWorld, errand: Option) -> Option:
    assert errand.target
    return errand._replace(refusal=f"The {name_of(world, errand.target).lower()} is out of reach.")


def walk(world: AnyWorld, fighter: Entity, path: Path) -> float:
    """Moves the fighter along the path, and gives the inches of the move that it took."""
    if len(path) < 2:
        return 0.0
    path = tuple(map(Point.rounded, path))
    distance = round(length(path), 3)
    if distance:
        world.put(fighter, Position(path[-1]))
        world.emit(Walked(fighter, path, distance))
    ground = going(world)
    return round(ground.cost(path), 3) if ground.patches else distance
