"""Where a mark may go."""

from dataclasses import dataclass
from math import inf

from game.board.geometry import clearance, crossing, disc, passing
from game.board.terrain import Sand, blocking
from game.board.wall import wall_of
from game.engine.appearance import Footprint, Ground
from game.engine.point import Point
from game.engine.world import AnyWorld
from game.modes.common.marks import Marked
from game.modes.common.spectacle.perils import words
from game.modes.common.spectacle.perils.tables import Peril

_LEAST_LANE = 3  # inches: one that is cut shorter is not laid
_WAY_ROUND = 1.2  # inches: room for a base to pass


@dataclass(frozen=True, slots=True)
class Site:
    """The open sand as it is now, for one peril. It is the `Placing` of a Choice."""

    peril: Peril
    heading: int  # of a lane: 1 to the right, -1 to the left
    ground: Ground
    solid: tuple[Footprint, ...]
    marks: tuple[Footprint, ...]

    def why_not(self, point: Point) -> str:
        """spectacle §2.4"""
        radius = self.peril.radius
        if not wall_of(self.ground).holds(point, radius):
            return words.OFF_THE_SAND
        if any(clearance(piece, point) < radius for piece in self.solid):
            return words.ON_TERRAIN
        if any(clearance(mark, point.rounded()) < radius for mark in self.marks):
            return words.ON_A_MARK
        return self._why_no_lane(point) if self.peril.shape == "lane" else ""

    def _why_no_lane(self, point: Point) -> str:
        covered = self.footprint(point)
        start, end = covered.start, covered.end
        if any(passing(mark, start, end) < covered.radius for mark in self.marks):
            return words.ON_A_MARK
        least = min(self.peril.length, _LEAST_LANE) - 0.01
        return words.NO_RUN if start.distance(end) < least else ""

    def footprint(self, point: Point) -> Footprint:
        point = point.rounded()
        if self.peril.shape == "round":
            return disc(point, self.peril.radius)
        ends = self._lane_end(point, -self.heading), self._lane_end(point, self.heading)
        return Footprint(*ends, self.peril.radius)

    def _lane_end(self, point: Point, heading: int) -> Point:
        wall, radius, run = wall_of(self.ground), self.peril.radius, self.peril.length / 2
        if not wall.holds(point.shifted(heading * run, 0), radius):
            run = min(run, wall.meets(point, heading, 0, radius))
        end = point.shifted(heading * max(0.0, run), 0)
        for piece in self.solid:
            grown = Footprint(piece.start, piece.end, piece.radius + radius)
            if span := crossing(grown, point, end):
                end = point.shifted(heading * span[0], 0)
        return end.rounded()


def site_for(world: AnyWorld, peril: Peril, heading: int) -> Site:
    solid = tuple([obstacle.footprint for obstacle in blocking(world, "walks")])
    marks = tuple([marked.footprint for marked in world[Marked].values()])
    return Site(peril, heading, world.fact(Sand).ground, solid, marks)


def leaves_a_way_round(world: AnyWorld, footprint: Footprint) -> bool:
    """spectacle §2.8 A piece that joins up with nothing solid can shut nobody in."""
    start, end = footprint.start, footprint.end
    wall, room = wall_of(world.fact(Sand).ground), footprint.radius + _WAY_ROUND
    gaps = [passing(piece.footprint, start, end) for piece in blocking(world, "walks")]
    return wall.holds(start, room) and wall.holds(end, room) and min(gaps, default=inf) >= room
