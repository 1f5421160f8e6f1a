"""Draws crowded miniatures apart, since each is far taller and wider than its base.

Only the picture changes: the rules, ranges and paths keep to where the fighters really stand.
Where half an inch decides a fight, pairs are drawn smaller, and only a little to the side.
"""

from collections.abc import Collection, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from game.board.geometry import clearance, nearest_on
from game.engine.point import Point
from game.engine.scene import Figure, Scene
from game.engine.setup import Setup
from game.engine.world import Entity
from game.modes.common.slides import FOOTWORK
from game.modes.common.spectacle.perils.tables import RULE as PERILS
from game.ui.camera import TILT

Floats = NDArray[np.float64]

# Inches on the screen, across and up.
_UPRIGHT, _LYING, _BEAST = (2.05, 3.5), (2.7, 1.7), (3.1, 3.0)  # the room that a miniature is given
_MERGING = 1.45, 2.1  # nearer than this, two are hard to tell apart
_PILLAR_BEHIND, _PILLAR_BEFORE = 3.0, 1.0  # inches of sand
_TRIES, _STEPS = 6, 24  # tries for each crowded figure
_IN_A_SQUARE = 0.24  # of its side: how far from the middle a miniature may stand
_HEMMED_IN = 0.8  # the size of miniatures in a throng
_THRONG, _THRONG_ON_SQUARES = 5, 3
_SIDE_BY_SIDE = 1.1  # the least between a pair who keep to their spots
_SECONDS = 0.3
_STILL = Point(0, 0)
# What counts against an arrangement, beside the square of each miniature's shift.
_OVERLAP, _TRESPASS, _CHANGE = 150.0, 12.0, 0.35
_ON_A_MARK = 20  # times as bad as in terrain
_BRAWL_LENGTH, _BRAWL_SLANT, _BRAWL_CROSSED = 0.7, 0.5, 25.0


def spots_matter(setup: Setup) -> bool:
    return not setup.house_rules.isdisjoint((FOOTWORK, PERILS))


class Spacing:
    def __init__(self) -> None:
        self.exact = False
        self.pinned: Entity | None = None  # stays on their spot even in a throng
        self.crowded: frozenset[Entity] = frozenset()
        self._asked: object = None
        self._planned: object = None
        self._from: dict[Entity, Point] = {}
        self._to: dict[Entity, Point] = {}
        self._progress = 1.0
        self._jump = True
        self._sizes = 1.0, 1.0  # before this plan, and in it

    @property
    def moving(self) -> bool:
        return self._progress < 1

    @property
    def size(self) -> float:
        """Of crowded miniatures, in a few steps. Smaller ones need not be drawn so far apart."""
        before, after = self._sizes
        return round(20 * (before + (after - before) * self._progress)) / 20

    def shift(self, entity: Entity) -> Point:
        """From where it stands to where it is drawn."""
        end, t = self._to.get(entity, _STILL), self._progress
        return end if t == 1 else self._from.get(entity, _STILL).blend(end, t * t * (3 - 2 * t))

    def plan(self, scene: Scene) -> None:
        if (asked := (scene, self.pinned, self.exact)) != self._asked:
            self._asked = asked
            self._plan(scene)
        if self._jump:
            self._progress, self._jump = 1.0, False

    def _plan(self, scene: Scene) -> None:
        living = [figure for figure in scene.figures if figure.posture != "dead"]
        living.sort(key=lambda figure: figure.entity)
        wanted = [(one.entity, one.at, one.posture == "down", one.locked_with) for one in living]
        kept = _on_their_spots(scene, living, self.pinned) if self.exact else set()
        if (wanted, kept) != self._planned:
            self._planned = wanted, kept
            self._from = {entity: self.shift(entity) for entity in self._to}
            shifts = arrange(scene, living, self._to, kept)
            shifts |= _aside(scene, [figure for figure in living if figure.entity in kept])
            # The dead lie where they were seen to fall.
            dead = {figure.entity for figure in scene.figures if figure.posture == "dead"}
            self._to = {entity: self._to[entity] for entity in dead & set(self._to)} | shifts
            self._sizes = self.size, _HEMMED_IN if self.exact else _size(scene, len(shifts))
            self.crowded, self._progress = frozenset(shifts), float(self._from == self._to)

    def age(self, seconds: float) -> None:
        self._progress = min(1.0, self._progress + seconds / _SECONDS)

    def jump(self) -> None:
        """The next plan is shown at once."""
        self._jump = True


def _merging(figures: Sequence[Figure]) -> NDArray[np.bool_]:
    homes = np.array([(figure.at.x, figure.at.y * TILT) for figure in figures]).reshape(-1, 2)
    return np.asarray((np.abs(homes[:, None] - homes) < _MERGING).all(axis=2))


def _on_their_spots(scene: Scene, figures: Sequence[Figure], pinned: Entity | None) -> set[Entity]:
    """Those in a pair, those on a mark, and the one whom a ring of places is drawn round."""
    merging = _merging(figures)
    in_a_pair = (merging @ merging).sum(axis=1) <= 2
    return {
        figure.entity
        for figure, paired in zip(figures, in_a_pair, strict=True)
        if paired
        or figure.entity == pinned
        or any(clearance(mark.footprint, figure.at) < 0 for mark in scene.marks)
    }


def _aside(scene: Scene, figures: Sequence[Figure]) -> dict[Entity, Point]:
    """Parts two who stand one behind the other, unless that crosses the edge of a mark."""

    def marks_at(at: Point) -> list[bool]:
        return [clearance(mark.footprint, at) < 0 for mark in scene.marks]

    shifts = {}
    for one, other in np.argwhere(np.triu(_merging(figures), 1)):
        left, right = sorted((figures[one], figures[other]), key=lambda figure: figure.at)
        step = round(max(0, _SIDE_BY_SIDE - (right.at.x - left.at.x)) / 2, 2)
        for figure, across in ((left, -step), (right, step)):
            if marks_at(figure.at.shifted(across, 0)) == marks_at(figure.at):
                shifts[figure.entity] = Point(across, 0)
    return shifts


def _room_for(figure: Figure) -> tuple[float, float]:
    return _BEAST if figure.cry else _LYING if figure.posture == "down" else _UPRIGHT


def _size(scene: Scene, crowded: int) -> float:
    return _HEMMED_IN if crowded >= (_THRONG_ON_SQUARES if scene.ground.squares else _THRONG) else 1


def arrange(
    scene: Scene,
    figures: Sequence[Figure],
    before: Mapping[Entity, Point],
    kept: Collection[Entity] = (),
) -> dict[Entity, Point]:
    """A shift for each crowded figure: the best of several tries at pushing them apart."""
    homes = np.array([(figure.at.x, figure.at.y * TILT) for figure in figures]).reshape(-1, 2)
    crowded = _merging(figures).sum(axis=1) > 1
    loose = crowded & np.array([figure.entity not in kept for figure in figures], bool)
    if not loose.any():
        return {one.entity: _STILL for one, near in zip(figures, crowded, strict=True) if near}
    sizes = np.array([_room_for(figure) for figure in figures])
    sizes *= _size(scene, crowded.sum())
    last = np.array([before.get(figure.entity, _STILL) for figure in figures]) * (1, TILT)
    shifts = np.random.default_rng(0).normal(0, 0.7, (_TRIES * crowded.sum(), *homes.shape))
    shifts[0] = last + shifts[0] / 20
    foes = np.array([[foe.entity in one.locked_with for foe in figures] for one in figures], float)
    ground, free = scene.ground, loose[:, None]
    most = (
        np.array((1, 0.5)) * _IN_A_SQUARE * ground.width / ground.squares if ground.squares else 9
    )
    for step in range(_STEPS):
        # The pull toward home and foes fades, so that the last steps only push apart.
        pull, spots = max(0.0, 1 - 1.4 * step / _STEPS), homes + shifts
        to_foes = (foes @ spots - foes.sum(axis=1)[:, None] * spots) / max(2, foes.sum(1).max())
        shifts = free * (shifts + pull * (0.35 * to_foes - 0.25 * shifts))
        overlaps, pushes = _pushes(homes + shifts, sizes)
        shifts = np.clip(shifts + free * pushes, -most, most)
    costs = (shifts**2).sum(axis=(1, 2)) + _CHANGE * ((shifts - last) ** 2).sum(axis=(1, 2))
    costs += _OVERLAP * (overlaps**2 * free).sum(axis=(1, 2))
    costs += _brawl_costs(foes, homes + shifts)
    costs += _TRESPASS * (_trespass(scene, figures, (homes + shifts) / (1, TILT)) * crowded).sum(1)
    return {
        figure.entity: Point(round(float(x), 2), round(float(y / TILT), 2))
        for figure, (x, y), moved in zip(figures, shifts[costs.argmin()], crowded, strict=True)
        if moved
    }


def _pushes(spots: Floats, sizes: Floats) -> tuple[Floats, Floats]:
    """How far each pair overlap, from 0 to 1, and the step that takes each clear of the rest."""
    dx, dy = (spots[:, :, None, axis] - spots[:, None, :, axis] for axis in (0, 1))
    wide = (sizes[:, None, 0] + sizes[:, 0]) / 2
    tall = np.where(dy > 0, sizes[:, None, 1], sizes[:, 1])  # of the one in front
    x, y = dx / wide, dy / tall
    # A miniature's room is a box with round corners.
    x3, y3 = x * x * x, y * y * y
    apart = np.sqrt(np.sqrt(x3 * x + y3 * y)) + 1e-9
    overlaps = np.maximum(0, 1 - apart) * (1 - np.eye(len(sizes)))
    away_x, away_y = x3 / wide, y3 / tall
    force = 0.55 * overlaps * apart**3 / (away_x * away_x + away_y * away_y + 1e-18)
    return overlaps, np.stack([(force * away_x).sum(axis=2), (force * away_y).sum(axis=2)], axis=2)


def _brawl_costs(foes: Floats, spots: Floats) -> Floats:
    """Foes read best side by side, with nobody between them."""
    costs = np.zeros(len(spots))
    for one, other in np.argwhere(np.triu(foes)):
        dx, dy = (spots[:, one] - spots[:, other]).T
        costs += _BRAWL_LENGTH * (dx**2 + dy**2) + _BRAWL_SLANT * dy**2
        middle = (spots[:, one] + spots[:, other]) / 2
        x, y = (np.delete(spots, (one, other), axis=1) - middle[:, None]).T
        costs += _BRAWL_CROSSED * ((np.abs(x) < 0.9) & (y > -0.7) & (y < 2.6)).sum(axis=0)
    return costs


def _trespass(scene: Scene, figures: Sequence[Figure], spots: Floats) -> Floats:
    """Inches by which each would be drawn in the wall, in terrain or on a mark."""
    ground, radii = scene.ground, np.array([figure.radius for figure in figures])
    out = np.abs(spots) / (np.array((ground.width, ground.depth)) / 2 - radii[:, None] + 1e-6)
    beyond = np.linalg.norm(out, axis=2) if ground.shape == "oval" else out.max(axis=2)
    inches: Floats = np.maximum(0, beyond - 1) * ground.depth / 2
    for fixture in (fixture for fixture in scene.fixtures if not fixture.underfoot):
        start, end = fixture.footprint.start, fixture.footprint.end
        offsets = spots - np.array([nearest_on(start, end, figure.at) for figure in figures])
        if fixture.picture == "pillar":  # it takes up the sand that it hides, and that hides it
            offsets[..., 1] -= offsets[..., 1].clip(-_PILLAR_BEHIND, _PILLAR_BEFORE)
        gaps = np.linalg.norm(offsets, axis=2) - fixture.footprint.radius - radii
        inches += np.maximum(0, 0.3 - gaps)
    for mark in scene.marks:
        start, end, radius = mark.footprint.start, mark.footprint.end, mark.footprint.radius
        offsets = spots - np.array([nearest_on(start, end, figure.at) for figure in figures])
        inches += _ON_A_MARK * np.maximum(0, radius + 0.2 - np.linalg.norm(offsets, axis=2))
    return inches
