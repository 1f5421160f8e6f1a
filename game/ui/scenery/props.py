"""Terrain that is round: pillars, braziers, levers and spike pits."""

from itertools import pairwise
from math import cos, dist, pi, sin, tau
from random import Random

from game.engine.appearance import Footprint
from game.ui.camera import TILT
from game.ui.colours import mix
from game.ui.scenery.canvas import IRON, MARBLE, RED, WOOD, Canvas, arc, between, lit
from game.ui.scenery.fire import paint_flame
from game.ui.scenery.solids import EDGE, HEIGHTS, drum, ends, outline, shine
from game.ui.sprite import Spot
from game.ui.theme import GOLD, INK

_BRONZE = (190, 130, 58)
_KERB = (196, 170, 130)
_PIT = (34, 19, 14)


def paint_pillar(canvas: Canvas, radius: float) -> None:
    top = HEIGHTS["pillar"]
    for colour, wide, narrow, low, high, flutes in (
        (lit(MARBLE, 0.88), 1.0, 1.0, 0, 0.16, 0),
        (MARBLE, 0.9, 0.84, 0.16, 0.3, 0),
        (lit(RED, 1.08), 0.73, 0.71, 0.3, 0.92, 0),
        (GOLD, 0.73, 0.73, 0.92, 0.99, 0),
        (MARBLE, 0.7, 0.62, 0.99, top - 0.75, 8),
        (GOLD, 0.65, 0.65, top - 0.8, top - 0.73, 0),
        (lit(MARBLE, 0.84), 0.63, 0.7, top - 0.73, top - 0.36, 0),
    ):
        drum(canvas, colour, (wide * radius, narrow * radius), (low, high), flutes=flutes)
    _paint_capital(canvas, radius * 0.8, top)


def _paint_capital(canvas: Canvas, half: float, top: float) -> None:
    """An Ionic one: a square slab on a pair of scrolls."""
    front, back = half * 0.46 - top, -half * 0.3 - top

    def block(light: float, reach: float, high: float, low: float) -> None:
        corners = (-reach, high), (reach, high), (reach, low), (-reach, low)
        canvas.polygon(lit(MARBLE, light), corners, EDGE)

    block(0.8, half, front, front + 0.3)
    for bead in range(-2, 3):
        canvas.disc(GOLD, (bead * half * 0.24, front + 0.22), half * 0.075, 1.3, 0.012)
    for side in (-1, 1):
        x, y = side * half * 0.92, front + 0.1 + half * 0.3
        canvas.disc(lit(MARBLE, 0.92 - 0.1 * side), (x, y), half * 0.32, ink=EDGE)
        turns = ((half * 0.26 * (1 - step / 30), step * 0.42) for step in range(28))
        scroll = [(x + side * r * sin(angle), y - r * cos(angle)) for r, angle in turns]
        canvas.line(lit(MARBLE, 0.42), scroll, 0.022)
    block(0.88, half * 1.06, front, front + 0.12)
    block(1.15, half * 1.06, back, front)
    crack = (1.04, 0.1), (0.78, 0.04), (0.66, 0.18), (0.44, 0.14)
    canvas.line(lit(MARBLE, 0.6), [(x * half, y * half - top) for x, y in crack], 0.018)
    bevel = (-half * 0.94, front - 0.06), (-half * 0.94, back + 0.06), (half * 0.94, back + 0.06)
    canvas.line(lit(MARBLE, 2), bevel, 0.03)


def paint_brazier(canvas: Canvas, radius: float, frame: int) -> None:
    top = HEIGHTS["brazier"]
    drum(canvas, _KERB, (radius, radius * 0.96), (0, 0.09))
    for angle in (-pi / 2, pi / 6, 5 * pi / 6):
        bends = (0.4, top - 0.2), (0.66, top - 0.42), (0.5, 0.3), (0.76, 0.11)
        leg = [(radius * r * cos(angle), radius * r * sin(angle) * TILT - up) for r, up in bends]
        canvas.rod(lit(_BRONZE, shine(angle) * 0.9), leg, 0.075, EDGE)
    drum(canvas, _BRONZE, (radius * 0.42, radius * 0.86), (top - 0.3, top - 0.06))
    drum(canvas, GOLD, (radius * 0.9, radius * 0.92), (top - 0.07, top))
    canvas.disc((226, 84, 24), (0, -top), radius * 0.76, TILT, 0.02)
    rng = Random(7)
    for index in range(11):
        coal = arc((0, -top), radius * 0.58, tau * index / 11, tau)[0]
        canvas.disc(lit((120, 40, 24), rng.uniform(0.3, 1)), coal, radius * 0.15, TILT)
    paint_flame(canvas, (0, radius * 0.34 - top), radius * 0.8, 1.35, frame)


def paint_lever(canvas: Canvas, radius: float, thrown: float) -> None:
    top = HEIGHTS["lever"]
    drum(canvas, _KERB, (radius + 0.04, radius + 0.02), (0, 0.1))
    drum(canvas, lit(MARBLE, 0.92), (radius * 0.92, radius * 0.88), (0.1, top))
    lean = (thrown - 0.5) * 1.4
    tip = sin(lean) * 0.9, -top - cos(lean) * 0.9
    canvas.rod(WOOD, [(0, -top), tip], 0.085, EDGE)
    canvas.disc(lit(RED, 1.1), tip, 0.11, ink=EDGE)
    canvas.disc(lit(RED, 1.6), (tip[0] - 0.035, tip[1] - 0.035), 0.035)
    cog = [
        arc((0, 0.06 - top), radius * (0.74 if step // 2 % 2 else 0.58), -pi * step / 17, 0, 1)[0]
        for step in range(18)
    ]
    canvas.polygon(lit(IRON, 1.15), cog, EDGE * 0.8)
    canvas.disc(GOLD, (0, -top), 0.05, ink=0.015)


def paint_spike_pit(canvas: Canvas, footprint: Footprint) -> None:
    rng = Random(8)
    inner = max(footprint.radius - 0.16, footprint.radius / 2)
    rim, lip = outline(footprint, footprint.radius), outline(footprint, inner)
    canvas.polygon(_PIT, lip)
    # The far side of the shaft shows, in courses that darken on the way down.
    depth = min(0.62, inner * 0.6)
    for index, (a, b) in enumerate(pairwise([*lip, lip[0]])):
        if b[0] > a[0]:
            for course in range(4):
                low, high = depth * course / 4, depth * (course + 1) / 4 - 0.02
                light = (0.5 + 0.1 * a[0] / footprint.radius) * (1 - course / 4.4)
                light += 0.035 * ((index + course * 2) // 3 % 2)
                corners = (a, low), (b, low), (b, high), (a, high)
                canvas.polygon(lit(_KERB, light), [_sunk(lip, *corner) for corner in corners])
    for foot in _spike_places(footprint, inner, rng):
        _paint_spike(canvas, foot, rng)
    _paint_kerb(canvas, rim, lip, rng)


def _paint_kerb(canvas: Canvas, rim: list[Spot], lip: list[Spot], rng: Random) -> None:
    kerb = list(zip(rim, lip, strict=True))
    laid = 0.0
    for (a, b), (c, d) in pairwise([*kerb, kerb[0]]):
        pieces = max(1, round(dist(a, c) / 0.4))
        for piece in range(pieces):
            shares = piece / pieces, (piece + 1) / pieces
            outer = [between(a, c, share) for share in shares]
            edge = [between(b, d, share) for share in shares]
            if laid <= 0:
                stone, laid = lit(_KERB, rng.uniform(0.85, 1.3)), 0.36
            canvas.polygon(stone, outer + edge[::-1])
            laid -= dist(*outer)
            if laid <= 0:
                canvas.line(lit(_KERB, 0.4), [outer[1], edge[1]], 0.04)
    for ring in (rim, lip):
        canvas.border(INK, ring, EDGE)


def _sunk(lip: list[Spot], spot: Spot, depth: float) -> Spot:
    """This far down the shaft, or as far as shows before the near lip hides it."""
    x, y = spot
    floor = max(
        ay + (by - ay) * (x - ax) / (bx - ax)
        for (ax, ay), (bx, by) in pairwise([*lip, lip[0]])
        if ax != bx and min(ax, bx) <= x <= max(ax, bx)
    )
    return x, min(y + depth, floor)


def _spike_places(footprint: Footprint, inner: float, rng: Random) -> list[Spot]:
    """Their feet, from far to near."""
    _, (end_x, end_y) = ends(footprint)
    end_y /= TILT
    span = end_x**2 + end_y**2
    columns, rows = int((abs(end_x) + inner) / 0.36) + 1, int((abs(end_y) + inner) / 0.34) + 1
    places = []
    for row in range(-rows, rows + 1):
        for column in range(-columns, columns + 1):
            x = (column + row % 2 / 2) * 0.36 + rng.uniform(-0.05, 0.05)
            y = row * 0.34 + rng.uniform(-0.05, 0.05)
            share = min(max((x * end_x + y * end_y) / span, -1), 1) if span else 0
            gaps = (dist((x, y + shift), (end_x * share, end_y * share)) for shift in (0.05, -0.4))
            if max(gaps) < inner - 0.04:
                places.append((x, y * TILT + 0.08))
    return places


def _paint_spike(canvas: Canvas, foot: Spot, rng: Random) -> None:
    x, y = foot
    tip = x + rng.uniform(-0.04, 0.04), y - rng.uniform(0.38, 0.48)
    rusty = rng.random() < 0.2
    for share in (1.0, 0.8, 0.6, 0.35):
        metal = (150, 84, 48) if rusty and share < 0.5 else lit(IRON, 1.7)
        middle, level = between(tip, foot, share)
        for side, light in ((-1, 1.0), (1, 0.55)):
            facet = [tip, (middle, level), (middle + side * 0.075 * share, level - 0.02)]
            canvas.polygon(mix(_PIT, lit(metal, light), min(1, 1.5 - 1.25 * share)), facet)
