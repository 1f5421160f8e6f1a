from collections.abc import Mapping
from dataclasses import replace
from math import cos, sin, tau
from typing import get_args

import numpy as np
import pygame
import pytest
from numpy.typing import NDArray

from game.board.wall import Wall
from game.engine.appearance import Footprint, Ground, PaintedTerrain
from game.engine.point import Point
from game.ui.camera import Camera
from game.ui.scenery.amphitheatre import Amphitheatre
from game.ui.scenery.bowl import Bowl
from game.ui.scenery.light import SKIES
from game.ui.scenery.marks import MarkKind
from game.ui.scenery.terrain import Prop, terrain_sprite

Picture = NDArray[np.int_]

SIZE = (500, 360)
CENTRE = Point(0, 0)
DISC = Footprint(CENTRE, CENTRE, 0.7)
OVAL = Ground("oval", 24, 17, Wall("oval", 24, 17).evenly_spaced(8))
SQUARE = Ground("square", 16, 16, (Point(-8, 0), Point(0, -8), Point(8, 0), Point(0, 8)), 4, 8)


class View:
    def __init__(self, ground: Ground, size: tuple[int, int] = SIZE) -> None:
        self.camera = Camera.framing(ground, size)
        self.theatre = Amphitheatre(ground, self.camera)

    def picture(
        self, now: float = 0, excitement: float = 0, raised: Mapping[int, float] | None = None
    ) -> Picture:
        for _ in range(6):  # the sections of the crowd take turns
            picture = self.theatre.picture(now, excitement, raised or {})
        return pygame.surfarray.array3d(picture).astype(int)

    def changes(self, before: Picture, after: Picture) -> list[Point]:
        pixels = np.argwhere((before != after).any(axis=2)).tolist()
        return [self.camera.point((x + 0.5, y + 0.5)) for x, y in pixels]

    def brightness(self, picture: Picture, at: Point) -> float:
        x, y = self.camera.pixel(at)
        return float(picture[int(x), int(y)].mean())


@pytest.fixture
def view() -> View:
    return View(OVAL)


def within_oval(point: Point) -> bool:
    return (point.x / 12) ** 2 + (point.y / 8.5) ** 2 < 1


def test_the_same_ground_is_always_painted_alike(view: View) -> None:
    assert (view.picture(2, 0.5) == View(OVAL).picture(2, 0.5)).all()


@pytest.mark.parametrize(
    ("ground", "size"),
    [
        (SQUARE, (333, 401)),
        (Ground("oval", 12, 9, Wall("oval", 12, 9).evenly_spaced(8), light="night"), (640, 200)),
        (Ground("oval", 40, 12, ()), SIZE),
        (OVAL, (1, 1)),
    ],
)
def test_it_fills_its_view(ground: Ground, size: tuple[int, int]) -> None:
    picture = View(ground, size).picture(1, 1)
    assert picture.shape[:2] == size
    assert picture.any(axis=2).all()


@pytest.mark.parametrize("ground", [replace(OVAL, light="night"), SQUARE])
@pytest.mark.parametrize("excitement", [0, 1])
def test_a_picture_made_by_sections_is_the_one_made_at_once(
    ground: Ground, excitement: float
) -> None:
    by_sections, at_once = View(ground), View(ground)
    by_sections.theatre.picture(0.95, 0, {1: 1})
    moment = 1, excitement, {0: 0.5}
    assert (by_sections.picture(*moment) == at_once.picture(*moment)).all()


def test_each_light_has_its_own_look_and_leaves_the_sand_bright() -> None:
    views = [View(replace(OVAL, light=light)) for light in ("noon", "dawn", "dusk", "night")]
    pictures = [view.picture() for view in views]
    assert len({picture.tobytes() for picture in pictures}) == len(SKIES)
    for picture in pictures:
        assert picture[150:350, 140:240].mean() > 150


@pytest.mark.parametrize("ground", [OVAL, SQUARE])
def test_no_part_of_the_wall_leans_over_the_sand(ground: Ground) -> None:
    bowl = Bowl(ground)
    top = bowl.spots(np.linspace(0, bowl.length, 200), (0, 1))
    assert bowl.beyond(*top).min() > 0.3


def test_the_grid_is_ruled_between_the_squares() -> None:
    view = View(SQUARE, (800, 600))
    picture = view.picture()
    for line in range(-4, 7, 2):
        assert view.brightness(picture, Point(line, 1)) < view.brightness(picture, Point(1, 1)) - 15


def test_the_crowd_stirs_and_leaps_without_touching_the_sand(view: View) -> None:
    stirring = view.changes(view.picture(0), view.picture(0.2))
    leaping = view.changes(view.picture(0, 1), view.picture(0.2, 1))
    assert 0 < 2 * len(stirring) < len(leaping)
    assert not any(map(within_oval, leaping))


@pytest.mark.parametrize("ground", [OVAL, SQUARE])
def test_each_gate_opens_where_the_ground_puts_it(ground: Ground) -> None:
    view = View(ground)
    shut = view.picture()
    for index, gate in enumerate(ground.gates):
        changes = view.changes(shut, view.picture(raised={index: 1}))
        assert min(map(gate.distance, changes)) < 0.4
        assert max(map(gate.distance, changes)) < 3.5
    assert (view.picture() == shut).all()


@pytest.mark.parametrize("kind", get_args(MarkKind))
def test_a_mark_stays_on_the_sand_until_it_is_raked(view: View, kind: MarkKind) -> None:
    fresh = view.picture()
    for at in (Point(12, 0), Point(0, -8.5), Point(99, 99)):
        view.theatre.mark(at, kind, 3)
    changes = view.changes(fresh, view.picture())
    assert changes
    assert all(map(within_oval, changes))
    view.theatre.rake()
    assert (view.picture() == fresh).all()


def test_a_shadow_falls_to_the_lower_right_and_survives_the_rake(view: View) -> None:
    fresh = view.picture()
    view.theatre.shade([Prop("pillar", DISC)])
    view.theatre.rake()
    shaded = view.picture()
    lee, sunward = Point(1.2, 1), Point(-1.2, -1)
    assert view.brightness(shaded, lee) < view.brightness(fresh, lee) - 20
    assert view.brightness(shaded, sunward) == view.brightness(fresh, sunward)


def test_a_brazier_lights_the_sand_at_night() -> None:
    view, beside = View(replace(OVAL, light="night")), Point(-1.2, 0)
    dark = view.brightness(view.picture(), beside)
    view.theatre.shade([Prop("brazier", replace(DISC, radius=0.5))])
    assert view.brightness(view.picture(), beside) > dark
    view.theatre.shade([])
    assert view.brightness(view.picture(), beside) == dark


@pytest.mark.parametrize("kind", get_args(PaintedTerrain))
def test_terrain_stands_on_its_anchor(kind: PaintedTerrain) -> None:
    at = Point(3, -2)
    image, (x, y) = terrain_sprite(Prop(kind, Footprint(at, at, 0.5)), 40)
    assert image.get_at((round(x), round(y))).a > 250


@pytest.mark.parametrize("kind", ["low_wall", "portcullis", "spike_pit"])
def test_long_terrain_reaches_both_its_ends_at_any_angle(kind: PaintedTerrain) -> None:
    camera = Camera(SIZE, (0, 0), 24)
    for eighth in range(8):
        end = Point(2 * cos(tau * eighth / 8), 2 * sin(tau * eighth / 8)).rounded()
        start = Point(-end.x, -end.y)
        image, (x, y) = terrain_sprite(Prop(kind, Footprint(start, end, 0.25)), camera.inch)
        for dx, dy in map(camera.pixel, (start, end)):
            assert image.get_at((round(x + dx), round(y + dy))).a > 250


def test_only_the_terrain_that_moves_is_painted_again() -> None:
    def moves(kind: PaintedTerrain, now: float, raised: float) -> bool:
        prop = Prop(kind, DISC)
        still, moved = terrain_sprite(prop, 30), terrain_sprite(prop, 30, now, raised)
        pixels = {pygame.image.tobytes(sprite.image, "RGBA") for sprite in (still, moved)}
        assert (still is moved) == (len(pixels) == 1)
        return still is not moved

    kinds = get_args(PaintedTerrain)
    assert [kind for kind in kinds if moves(kind, 0.3, 0)] == ["brazier"]
    assert [kind for kind in kinds if moves(kind, 0, 1)] == ["lever", "portcullis"]


def test_the_part_that_is_seen_is_that_part_of_the_whole_picture(view: View) -> None:
    view.theatre.mark(CENTRE, "blood")
    whole = view.picture(1, 0.5, {0: 0.5})
    seen = pygame.Rect((0, 0), SIZE).scale_by(0.7).move(9, -7)
    part = pygame.surfarray.array3d(view.theatre.picture(1, 0.5, {0: 0.5}, seen))
    assert (part == whole[seen.left : seen.right, seen.top : seen.bottom]).all()
