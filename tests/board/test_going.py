"""Slow and shunned ground, and terrain that a base starts in."""

from itertools import pairwise
from random import Random

import pytest

from game.board.geometry import clearance, crossing, disc, length
from game.board.going import Going, Slow
from game.board.paths import Floor
from game.board.physics import solve
from game.board.reach import region
from game.engine.appearance import Footprint
from game.engine.point import Point
from game.engine.questions import Disc, Motion, Obstacle
from tests.board.test_board import BASE, GROUND, WALL, Scatter

WEST, EAST, POOL = Point(-5, 0), Point(5, 0), disc(Point(0, 0), 2)


def wading(cost, patch=POOL, start=WEST):
    return Floor(WALL, start, BASE, [], Going((Slow(patch, cost),)))


def test_a_line_crosses_a_footprint_just_where_its_points_are_inside():
    for seed in range(15):
        scatter = Scatter(seed, bases=1)
        for _, shape in scatter.fixed:
            start, end = scatter.beyond(shape.start, 2), scatter.beyond(shape.end, 1)
            near, far = crossing(shape, start, end) or (0, 0)
            for step in range(1, 20):
                along = start.distance(end) * step / 20
                assert (near < along < far) == (clearance(shape, start.toward(end, along)) < 0)


def test_where_patches_overlap_the_slower_counts():
    going = Going((Slow(POOL, 2), Slow(disc(Point(2, 0), 1), 3)))
    assert going.cost((WEST, EAST)) == pytest.approx(3 + 3 * 2 + 2 * 3 + 2)
    assert going.cut((WEST, EAST), 5)[-1] == pytest.approx((-1, 0))


def test_a_path_goes_round_slow_ground_only_when_that_costs_less():
    assert wading(1.1).route(EAST) == (WEST, EAST)
    floor = wading(3)
    path = floor.route(EAST)
    assert floor.going.cost(path) == pytest.approx(length(path)) == pytest.approx(10.9, abs=0.15)
    assert floor.route(EAST, limit=10.5) is None


def test_a_stream_is_crossed_squarely():
    stream = Footprint(Point(0, -9), Point(0, 9), 1)
    floor, goal = wading(5, stream, Point(-3, -5)), Point(3, 5)
    assert floor.going.cost(floor.route(goal)) < 0.8 * floor.going.cost((floor.start, goal))


def test_all_of_the_shown_range_can_be_walked_to():
    for seed in range(5):
        scatter, random = Scatter(seed, bases=1), Random(seed)
        start = scatter.bases[0].at
        going = Going(tuple(Slow(disc(scatter.beyond(start, far), 1.5), 3) for far in (1, 3, 4)))
        floor = Floor(WALL, start, BASE, [piece.footprint for piece in scatter.fixed], going)
        rim = [at.toward(fan[0], 0.02) for fan in [*region(floor, 7)][1:] for at in fan[1:]]
        for at in filter(floor.fits, random.sample(rim, 12)):
            assert going.cost(floor.route(at)) <= 7.05, (seed, at)


def test_shunned_ground_is_crossed_only_to_end_there_or_for_want_of_move():
    floor = Floor(WALL, WEST, BASE, [], shunned=[POOL])
    assert not any(crossing(POOL, *leg) for leg in pairwise(floor.route(EAST)))
    assert floor.route(EAST, limit=10) == (WEST, EAST)
    assert floor.route(Point(1, 0)) == (WEST, Point(1, 0))


def test_what_a_base_stands_in_does_not_stop_its_slide():
    hedge, mover = (Obstacle(9, POOL),), Disc(1, Point(-1, 0), BASE)
    course = solve(Motion(mover, Point(1, 0), GROUND, hedge, (Disc(2, Point(0.5, 0), BASE),)))
    assert [track.path[-1].x for track in course.tracks] == pytest.approx([1, 2], abs=0.02)
    assert not course.hits
