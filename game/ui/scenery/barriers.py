"""Terrain that runs along a line: low walls and free-standing portcullises."""

from itertools import pairwise
from math import atan2, dist
from random import Random

from game.engine.appearance import Footprint
from game.ui.camera import TILT
from game.ui.scenery.bowl import divide
from game.ui.scenery.canvas import IRON, MARBLE, WOOD, Canvas, between, lit
from game.ui.scenery.solids import EDGE, HEIGHTS, drum, ends, lifted, outline, shine
from game.ui.sprite import Spot
from game.ui.theme import GOLD, INK

_MASONRY = (206, 166, 120)
_COURSES, _BLOCK, _CAP = 3, 0.52, 0.1
_POST = 0.19
_GRILLE, _TRAVEL = 1.45, 1.25
_LEAN = 0.42  # inches sideways for each inch up, of a grille that would be seen edge on


def _near_faces(ring: list[Spot]) -> list[tuple[Spot, Spot, float]]:
    """The sides that the viewer sees, in short pieces, each with the light on it."""
    return [
        (between(a, b, low), between(a, b, high), shine(atan2(a[0] - b[0], (b[1] - a[1]) / TILT)))
        for a, b in pairwise([*ring, ring[0]])
        if b[0] < a[0]
        for low, high in divide(0, 1, 0.09 / dist(a, b))
    ]


def paint_low_wall(canvas: Canvas, footprint: Footprint) -> None:
    rng = Random(9)
    top = HEIGHTS["low_wall"]
    foot = outline(footprint, footprint.radius)
    faces = sorted(_near_faces(foot))
    for course, (low, high) in enumerate(divide(0, top - _CAP, (top - _CAP) / _COURSES)):
        left, wear = _BLOCK * (0.5 + course % 2 / 2), 1.0
        for a, b, light in faces:
            block = lifted([a, b], low) + lifted([b, a], high)
            canvas.polygon(lit(_MASONRY, light * wear * (0.82 if high > 0.5 else 1)), block)
            canvas.line(lit(_MASONRY, 0.42) if course else INK, block[:2], EDGE * 0.9)
            left -= dist(a, b)
            if left < 0:
                left, wear = _BLOCK, rng.uniform(0.86, 1.12)
                canvas.line(lit(_MASONRY, 0.42), block[1:3], EDGE)
    for x, y in (min(foot), max(foot)):
        canvas.line(INK, [(x, y), (x, y - top)], EDGE)
    cap = outline(footprint, footprint.radius + 0.03)
    for a, b, light in _near_faces(cap):
        canvas.polygon(lit(MARBLE, light * 0.92), lifted([a, b], top - _CAP) + lifted([b, a], top))
        canvas.line(INK, lifted([a, b], top - _CAP), EDGE * 0.8)
    canvas.polygon(lit(MARBLE, 1.0), lifted(cap, top), EDGE)
    # The two straight sides of the cap, which the joints between its slabs run across.
    half = len(cap) // 2
    length = footprint.start.distance(footprint.end)
    for index, shares in enumerate(divide(0, length, 0.62) if length else []):
        one = [between(cap[half - 1], cap[half], share / length) for share in shares]
        other = [between(cap[0], cap[-1], share / length) for share in shares]
        slab = lifted(one + other[::-1], top)
        canvas.polygon(lit(MARBLE, rng.uniform(0.9, 1.0) + 0.25 * (index % 2)), slab)
        canvas.border(lit(MARBLE, 0.55), slab, EDGE)
    canvas.border(INK, lifted(cap, top), EDGE)


def paint_portcullis(canvas: Canvas, footprint: Footprint, raised: float) -> None:
    far, near = sorted(ends(footprint), key=lambda spot: spot[1])
    length = max(footprint.start.distance(footprint.end), 0.01)
    # One that runs away from the viewer leans aside, as the side walls do, to show its bars.
    steep = max(0.0, 1 - abs(far[0] - near[0]) / length / 0.6)
    lean = _LEAN * steep * (1 if far[0] >= near[0] else -1)

    def at(share: float, up: float) -> Spot:
        x, y = between(far, near, share)
        return x + lean * up, y - up

    canvas.rod((150, 116, 76), [far, near], 0.26)
    canvas.rod((58, 38, 28), [far, near], 0.11)
    # The far post is behind a grille that runs away from the viewer, and beside any other.
    if steep:
        _paint_post(canvas, far, lean)
    low = raised * _TRAVEL
    gap = 0.31 + 0.3 * steep
    bars = [(a + b) / 2 / length for a, b in divide(0.16, length - 0.16, gap)]
    for share in bars:
        canvas.rod(lit(IRON, 1.2), [at(share, low + 0.2), at(share, low + _GRILLE)], 0.055, 0.02)
        x, y = at(share, low + 0.24)
        canvas.polygon(lit(IRON, 1.6), [(x - 0.075, y), (x + 0.075, y), at(share, low)], 0.018)
    for up in (0.45, 0.92, _GRILLE - 0.06):
        canvas.rod(IRON, [at(0.02, low + up), at(0.98, low + up)], 0.07, 0.02)
        for share in bars:
            canvas.disc(GOLD, at(share, low + up), 0.026)
    beam = [at(share, HEIGHTS["portcullis"] - 0.24) for share in (0, 1)]
    canvas.rod(lit(WOOD, 0.8), beam, 0.19, EDGE)
    canvas.line(lit(WOOD, 1.15), [(x - 0.04 * steep, y - 0.045) for x, y in beam], 0.07)
    if not steep:
        _paint_post(canvas, far, lean)
    _paint_post(canvas, near, lean)


def _paint_post(canvas: Canvas, foot: Spot, lean: float) -> None:
    top = HEIGHTS["portcullis"]
    drum(canvas, lit(MARBLE, 0.88), (_POST + 0.06, _POST + 0.05), (0, 0.14), foot)
    for index, (low, high) in enumerate(divide(0.14, top - 0.1, 0.42)):
        stone = lit(MARBLE, 0.9 + 0.08 * (index % 2))
        drum(canvas, stone, (_POST, _POST), (low, high), foot, lean=lean)
    drum(canvas, MARBLE, (_POST + 0.05, _POST + 0.05), (top - 0.1, top), foot, lean=lean)
    x, y = foot[0] + lean * (top + 0.08), foot[1] - top - 0.08
    canvas.disc(lit(GOLD, 0.9), (x, y), 0.11, ink=EDGE * 0.8)
    canvas.disc(lit(GOLD, 1.7), (x - 0.035, y - 0.035), 0.035)
