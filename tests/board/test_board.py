"""What holds for every path, slide and throw, among seeded random obstacles."""

from itertools import combinations, pairwise
from math import cos, sin, tau
from random import Random

import pytest

from game.board.geometry import clearance, disc, length, off_line, passing
from game.board.paths import Floor
from game.board.physics import solve
from game.board.wall import wall_of
from game.engine.appearance import Footprint, Ground
from game.engine.point import Point
from game.engine.questions import Disc, Motion, Obstacle

GROUND = Ground("oval", 24, 17, ())
WALL = wall_of(GROUND)
BASE, MISSILE, ROUNDING = 0.5, 0.1, 0.01


class Scatter:
    """Pillars and walls, and bases huddled round the first."""

    def __init__(self, seed, bases=6):
        self.random = Random(seed)
        self.fixed = tuple(Obstacle(100 + n, self._footprint()) for n in range(8))
        self.bases = [Disc(1, self.spot(), BASE)]
        while len(self.bases) < bases:
            at = self.beyond(self.random.choice(self.bases).at, self.random.choice((1.002, 1.5, 3)))
            if self.free(at, [base.at for base in self.bases]):
                self.bases.append(Disc(len(self.bases) + 1, at, BASE))

    def _anywhere(self):
        return Point(self.random.uniform(-12, 12), self.random.uniform(-8.5, 8.5)).rounded()

    def _footprint(self):
        at = self._anywhere()
        if self.random.random() < 0.5:
            return disc(at, self.random.uniform(0.3, 1.2))
        return Footprint(at, self.beyond(at, 4), self.random.choice((0.05, 0.25)))

    def beyond(self, at, inches):
        angle = self.random.uniform(0, tau)
        return at.shifted(inches * cos(angle), inches * sin(angle)).rounded()

    def free(self, at, others=()):
        return (
            WALL.clearance(at) >= BASE
            and all(clearance(obstacle.footprint, at) >= BASE for obstacle in self.fixed)
            and all(at.distance(other) >= 2 * BASE for other in others)
        )

    def spot(self):
        return next(at for at in iter(self._anywhere, None) if self.free(at))

    def floor(self, start):
        return Floor(WALL, start, BASE, [obstacle.footprint for obstacle in self.fixed])


def assert_walkable(scatter, path):
    assert all(WALL.clearance(point) >= BASE - ROUNDING for point in path)
    for start, end in pairwise(path):
        assert all(
            passing(obstacle.footprint, start, end) >= BASE - ROUNDING for obstacle in scatter.fixed
        )


def test_a_path_touches_nothing_and_is_as_short_either_way():
    bent = 0
    for seed in range(120):
        scatter = Scatter(seed, bases=1)
        start, goal = scatter.spot(), scatter.spot()
        there, back = scatter.floor(start).route(goal), scatter.floor(goal).route(start)
        assert bool(there) == bool(back), seed
        if there:
            assert (there[0], there[-1]) == (start, goal)
            assert_walkable(scatter, there)
            assert length(there) == pytest.approx(length(back), abs=0.15), seed
            bent += len(there) > 2
    assert bent > 40


def test_no_detour_is_shorter_than_the_path():
    for seed in range(80):
        scatter = Scatter(seed, bases=1)
        start, by, goal = scatter.spot(), scatter.spot(), scatter.spot()
        legs = scatter.floor(start).route(by), scatter.floor(by).route(goal)
        if all(legs):
            assert length(scatter.floor(start).route(goal)) <= sum(map(length, legs)) + 0.15, seed


def test_heading_for_a_goal_never_takes_more_than_the_move():
    for seed in range(80):
        scatter = Scatter(seed, bases=1)
        path = scatter.floor(scatter.spot()).toward(scatter.beyond(Point(0, 0), 9), 1, 7)
        assert length(path) <= 7 + 1e-6
        assert_walkable(scatter, path)


def test_a_slide_goes_straight_stops_only_for_a_reason_and_leaves_nothing_overlapping():
    shoved = stopped = 0
    for seed in range(300):
        scatter = Scatter(seed)
        mover, *loose = scatter.bases
        end = scatter.beyond(mover.at, 3)
        course = solve(Motion(mover, end, GROUND, scatter.fixed, tuple(loose)))
        assert all(off_line(mover.at, end, at) < ROUNDING for at in course.tracks[0].path)
        assert course.end == end or course.hits or len(course.tracks) > 1, seed
        rest = {base.entity: base.at for base in scatter.bases}
        for entity, path in course.tracks:
            assert path[0] == rest[entity]
            assert len(path) == len(course.tracks[0].path)
            assert_walkable(scatter, path)
            rest[entity] = path[-1]
        assert all(a.distance(b) >= 2 * BASE - ROUNDING for a, b in combinations(rest.values(), 2))
        shoved += len(course.tracks) > 1
        stopped += bool(course.hits)
    assert min(shoved, stopped) > 20


def test_a_throw_stops_touching_the_first_thing_in_its_way_however_thin():
    struck = 0
    for seed in range(300):
        scatter = Scatter(seed, bases=1)
        start = scatter.spot()
        end = scatter.beyond(start, 12)
        course = solve(Motion(Disc(1, start, MISSILE), end, GROUND, scatter.fixed))
        gaps = {
            obstacle.entity: clearance(obstacle.footprint, course.end) for obstacle in scatter.fixed
        }
        gaps[None] = WALL.clearance(course.end)
        for obstacle in scatter.fixed:
            assert passing(obstacle.footprint, start, course.end) >= MISSILE - ROUNDING, seed
        assert gaps[None] >= MISSILE - ROUNDING
        if course.hits:
            assert gaps[course.hits[0].against] == pytest.approx(MISSILE, abs=ROUNDING), seed
            struck += course.hits[0].against is not None
        else:
            assert course.end == end
    assert struck > 60


@pytest.mark.parametrize("seed", range(12))
def test_one_search_finds_the_spots_that_a_search_for_each_finds(seed):
    scatter = Scatter(seed, bases=1)
    floor, centre = scatter.floor(scatter.bases[0].at), scatter.spot()
    spots = [spot for _ in range(12) if floor.fits(spot := scatter.beyond(centre, 2))]
    limit = floor.start.distance(centre) + 0.5
    ways = floor.ways_to(spots, centre, 2.01, limit)
    assert set(ways) == {spot for spot in spots if floor.route(spot, limit=limit)}
    for spot, way in ways.items():
        assert (way[0], way[-1]) == (floor.start, spot)
        assert length(way) <= limit + ROUNDING
        assert_walkable(scatter, way)


def test_a_point_is_rounded_as_python_rounds_even_half_way():
    random = Random(0)
    halves = [random.randrange(-40_000, 40_000) / 2000 for _ in range(500)]
    for x in [-0.0001, *halves, *[random.uniform(-500, 500) for _ in range(500)]]:
        assert repr(Point(x, -x).rounded()) == repr(Point(round(x, 3) + 0.0, round(-x, 3) + 0.0))
