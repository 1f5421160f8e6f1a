"""Answers Motions with pymunk: where a shove or a throw ends, and what it hits."""

from functools import lru_cache
from typing import Any

import pymunk

from game.board.geometry import clearance, disc, passing
from game.board.sweeps import STANDING_IN, STOPS_SHORT
from game.board.wall import wall_of
from game.engine.appearance import Footprint
from game.engine.numbers import total
from game.engine.point import Point
from game.engine.questions import Course, Disc, Hit, Motion, Track
from game.engine.world import Entity

_SLOP = 0.001
_TOUCH = 0.003  # an overlap deeper than this is a collision, and not rounding
_STRIDES = (0.125, 0.025, 0.005)  # finer and finer, as a shoved base closes on what stops it
_SETTLING_STEPS = 12
_LOOSE = 1  # a collision type

_Fixed = tuple[Entity | None, Footprint]  # None is a side of the wall


@lru_cache(maxsize=256)  # the odds walker asks the same question on many branches
def solve(motion: Motion) -> Course:
    mover = motion.mover
    in_the_way = any(
        passing(disc(base.at, base.radius), mover.at, motion.end) < mover.radius - _TOUCH
        for base in motion.loose
    )
    loose = motion.loose if in_the_way else ()
    near = _within_reach(motion, loose)
    if not (near or in_the_way):
        return Course((Track(mover.entity, (mover.at, motion.end.rounded())),), ())
    simulation = _Simulation(motion, loose, near)
    end, hits = simulation.sweep()
    if not in_the_way:
        return Course((Track(mover.entity, (mover.at, end.rounded())),), hits)
    return simulation.shove(end, hits)


def _within_reach(motion: Motion, loose: tuple[Disc, ...]) -> list[_Fixed]:
    start, end = motion.mover.at, motion.end
    reach = motion.mover.radius + _TOUCH + total(2 * base.radius for base in loose)
    sides = [(None, side) for side in wall_of(motion.ground).sides_near(start, end, reach)]
    return [fixed for fixed in (*motion.fixed, *sides) if passing(fixed[1], start, end) < reach]


class _Simulation:
    """A fresh Space for one motion, holding only what is within its reach, in a fixed order."""

    def __init__(self, motion: Motion, loose: tuple[Disc, ...], near: list[_Fixed]) -> None:
        self.motion, self.loose = motion, loose
        self.space = pymunk.Space()
        self.space.solver_mode = pymunk.SolverMode.BASELINE
        self.space.collision_slop = _SLOP
        self.space.collision_bias = 0  # undo all of an overlap in one step
        self.owners: dict[pymunk.Shape, Entity | None] = {}
        self.overlaps: list[tuple[pymunk.Shape, pymunk.Shape]] = []
        self.stood_in: set[tuple[Entity | None, Entity | None]] = set()  # a base, and the terrain
        for entity, footprint in near:
            self._fix(entity, footprint)

    def _fix(self, entity: Entity | None, footprint: Footprint) -> None:
        body, start, end = self.space.static_body, footprint.start, footprint.end
        # A sweep that starts in line with a Segment can miss its round end, so ends are Circles.
        shapes: list[pymunk.Shape] = [
            pymunk.Circle(body, footprint.radius, centre)
            for centre in dict.fromkeys((start, end))
            if footprint.radius
        ]
        if start != end:
            shapes.append(pymunk.Segment(body, start, end, footprint.radius))
        self.owners.update(dict.fromkeys(shapes, entity))
        self.space.add(*shapes)
        self.stood_in.update(
            (base.entity, entity)
            for base in (self.motion.mover, *self.loose)
            if entity and clearance(footprint, base.at) < base.radius - STANDING_IN
        )

    def sweep(self) -> tuple[Point, tuple[Hit, ...]]:
        """How far the mover gets among the things that cannot move."""
        mover, end = self.motion.mover, self.motion.end
        heading = pymunk.Vec2d(*end) - mover.at
        found = self.space.segment_query(mover.at, end, mover.radius, pymunk.ShapeFilter())
        # Pymunk reports a hit at 0 for what the mover starts against, even when it is leaving.
        ahead = [
            hit
            for hit in found
            if (hit.alpha > 0 or hit.shape.point_query(mover.at).gradient.dot(heading) < 0)
            and (mover.entity, self.owners[hit.shape]) not in self.stood_in
        ]
        if not ahead:
            return end, ()
        order = list(self.owners)
        first = min(ahead, key=lambda hit: (hit.alpha, order.index(hit.shape)))
        gone = max(0.0, first.alpha * heading.length - STOPS_SHORT)
        return mover.at.toward(end, gone), (Hit(mover.entity, self.owners[first.shape]),)

    def shove(self, end: Point, hits: tuple[Hit, ...]) -> Course:
        """Drives the mover toward `end`, until a base that it shoves on is stopped."""
        mover = self.motion.mover
        bodies = [self._base(mover, pymunk.Body(body_type=pymunk.Body.KINEMATIC))]
        bodies += [self._base(base, pymunk.Body(1, float("inf"))) for base in self.loose]
        self.space.on_collision(_LOOSE, None, pre_solve=self._collect)
        frames = [[mover.at, *(base.at for base in self.loose)]]
        jam: tuple[Hit, ...] = ()
        distance, gone = mover.at.distance(end), 0.0
        goal = distance
        for stride in _STRIDES:
            while gone < goal:
                onward = min(goal, gone + stride)
                spots = [mover.at.toward(end, onward), *frames[-1][1:]]
                settled, struck = self._settle(bodies, spots)
                if struck or not settled:
                    jam, goal = struck or jam, onward
                    break
                gone = onward
                frames.append([Point(*body.position) for body in bodies])
        tracks = [
            Track(base.entity, tuple(frame[index].rounded() for frame in frames))
            for index, base in enumerate((mover, *self.loose))
        ]
        moved = [track for track in tracks[1:] if track.path[0] != track.path[-1]]
        return Course((tracks[0], *moved), hits if gone == distance else jam)

    def _base(self, base: Disc, body: pymunk.Body) -> pymunk.Body:
        shape = pymunk.Circle(body, base.radius)
        shape.collision_type = _LOOSE
        self.owners[shape] = base.entity
        self.space.add(body, shape)
        return body

    def _settle(
        self, bodies: list[pymunk.Body], spots: list[Point]
    ) -> tuple[bool, tuple[Hit, ...]]:
        """Lets overlapping bases part. Gives whether they did, and what any of them ran into."""
        for body, spot in zip(bodies, spots, strict=True):
            body.position = spot
            body.velocity = (0, 0)
            pymunk.Body.update_position(body, 0)  # forgets the last stride's corrections
        for _ in range(_SETTLING_STEPS):
            self.overlaps.clear()
            self.space.step(1)
            struck = {
                Hit(entity, self.owners[other]): None
                for base, other in self.overlaps
                if other.body is self.space.static_body
                and base.body is not bodies[0]
                and (entity := self.owners[base]) is not None
            }
            if struck or not self.overlaps:
                return not struck, tuple(struck)
        return False, ()

    def _collect(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: Any) -> None:
        # Pymunk swallows exceptions raised in here, so this only takes notes.
        base, other = arbiter.shapes
        if (self.owners[base], self.owners[other]) in self.stood_in:
            arbiter.process_collision = False
        elif any(point.distance < -_TOUCH for point in arbiter.contact_point_set.points):
            self.overlaps.append(arbiter.shapes)
