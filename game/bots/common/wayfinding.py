"""Getting at the enemy through any arena: what can be walked to, and which lever opens the way."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from math import inf

from game.board.going import Going
from game.board.paths import Floor
from game.board.terrain import Lever, Sand, Terrain, going
from game.board.wall import Wall, wall_of
from game.engine.appearance import Footprint
from game.engine.body import Base, enemies, place
from game.engine.numbers import total
from game.engine.point import Path, Point
from game.engine.world import AnyWorld, Entity
from game.modes.common.contact import TOUCH
from game.modes.common.levers import caught_by
from game.modes.common.terrain import kind_of

_PER_PULL = 3.0  # inches that a lever must save to be worth the trouble
_MOST_STATES = 32  # of the portcullises, that one plan tries

_Raised = frozenset[Entity]


@lru_cache(maxsize=1024)
def _route(
    wall: Wall,
    solid: tuple[Footprint, ...],
    going: Going,
    start: Point,
    radius: float,
    goal: Point,
    near: float,
) -> Path | None:
    return Floor(wall, start, radius, solid, going).route(goal, radius + near + TOUCH)


class Ways:
    """One fighter's ways over the terrain. Other bases are left out, since they move."""

    def __init__(self, world: AnyWorld, fighter: Entity) -> None:
        self.world, self.fighter = world, fighter
        self.start, self.radius = place(world, fighter), world[Base][fighter].radius
        kinds = {piece: kind_of(world, piece) for piece in world[Terrain]}
        self.solid = [piece for piece, kind in kinds.items() if "walks" in kind.blocks]
        self.gates = frozenset(piece for piece in kinds if kinds[piece].mechanism == "portcullis")
        self.going = going(world)
        self.raised = frozenset(gate for gate in self.gates if world[Terrain][gate].raised)

    def lead_to(self, thing: Entity) -> bool:
        """Whether a fighter or an item can be walked to, with the portcullises as they are."""
        return self._walk(self.start, self.raised, thing) is not None

    @cached_property
    def shut_off(self) -> bool:
        return not any(map(self.lead_to, enemies(self.world, self.fighter)))

    @cached_property
    def lever(self) -> Entity | None:
        """The first to pull on the shortest way to an enemy, if that way needs one."""
        if self.raised == self.gates or not self.world[Lever]:
            return None
        best, shortest = None, inf
        tried: set[tuple[_Raised, tuple[Entity, ...]]] = set()
        plans = [(0.0, tuple[Entity, ...](), self.start, self.raised)]
        while plans and len(tried) < _MOST_STATES:
            walked, pulls, at, raised = heappop(plans)
            if (raised, pulls[-1:]) in tried or walked >= shortest:
                continue
            tried.add((raised, pulls[-1:]))
            if (whole := walked + self._to_an_enemy(at, raised)) < shortest:
                best, shortest = pulls[0] if pulls else None, whole
            for lever, wiring in self.world[Lever].items():
                hope = walked + _PER_PULL + at.distance(self._spot(lever)[0])
                if hope < shortest and (path := self._walk(at, raised, lever)):
                    cost = walked + self.going.cost(path) + _PER_PULL
                    heappush(plans, (cost, (*pulls, lever), path[-1], raised ^ set(wiring.works)))
        return best

    def _to_an_enemy(self, start: Point, raised: _Raised) -> float:
        world, shortest = self.world, inf
        gaps = [(start.distance(place(world, foe)), foe) for foe in enemies(world, self.fighter)]
        for gap, enemy in sorted(gaps):
            if gap < shortest and (path := self._walk(start, raised, enemy)):
                shortest = min(shortest, self.going.cost(path))
        return shortest

    def _spot(self, thing: Entity) -> tuple[Point, float]:
        if piece := self.world[Terrain].get(thing):
            return piece.footprint.start, piece.footprint.radius
        base = self.world[Base].get(thing)
        return place(self.world, thing), base.radius if base else self.radius

    def _walk(self, start: Point, raised: _Raised, thing: Entity) -> Path | None:
        pieces = self.world[Terrain]
        solid = tuple([pieces[piece].footprint for piece in self.solid if piece not in raised])
        wall = wall_of(self.world.fact(Sand).ground)
        return _route(wall, solid, self.going, start, self.radius, *self._spot(thing))


def worth_of_dropping(
    world: AnyWorld, fighter: Entity, lever: Entity, harm: Callable[[Entity, Entity], float]
) -> float:
    """The harm that a lever would do to enemies, less that to friends.

    `harm` is given a portcullis, and whom it would fall on.
    """
    rivals = enemies(world, fighter)
    return total(
        harm(gate, victim) * (1 if victim in rivals else -1)
        for gate, victim in caught_by(world, lever)
        if victim != fighter
    )
