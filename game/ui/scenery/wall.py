"""The wall round the sand: painted panels, pilasters, banners and a marble coping."""

from math import cos, pi, sin, tau
from random import Random

from game.ui.scenery.bowl import WALL_HEIGHT, Bowl, divide
from game.ui.scenery.canvas import MARBLE, RED, Canvas, Colour, lit
from game.ui.scenery.gates import PIER
from game.ui.sprite import Spot
from game.ui.theme import GOLD, INK

COPING = 0.34
_PLINTH, _CORNICE = 0.34, 1.56
_PANEL = 1.75
_BANNERS = ((38, 74, 122), (236, 222, 190), (36, 98, 78), (92, 44, 110))


def torch_places(bowl: Bowl) -> list[float]:
    """One at each end of every stretch of wall, and more along a long one."""
    places = []
    for start, end in bowl.bays(PIER):
        if end - start < 2:
            places.append((start + end) / 2)
        else:
            places += [start + 0.45, *(along for _, along in divide(start + 0.45, end - 0.45, 4.4))]
    return places


def paint_wall(canvas: Canvas, bowl: Bowl, plain: tuple[float, float]) -> None:
    """No banner or shield is hung on the `plain` stretch."""
    rng = Random(3)
    _paint_courses(canvas, bowl, rng)
    for number, stretch in enumerate(bowl.bays(PIER)):
        bay = divide(*stretch, _PANEL)
        for index, (start, end) in enumerate(bay):
            if end - start < 1.2:
                continue
            middle = (start + end) / 2
            _paint_panel(canvas, bowl, middle, (end - start) / 2 - 0.3)
            if plain[0] < middle % bowl.length < plain[1]:
                continue
            if min(index, len(bay) - 1 - index) % 2 or len(bay) < 3:
                paint_banner(canvas, bowl, middle, 0.4, _BANNERS[number % len(_BANNERS)])
            else:
                _paint_shield(canvas, bowl, middle)
        for start, _ in bay[1:]:
            _paint_pilaster(canvas, bowl, start)
    for corner in bowl.corners:
        _paint_pilaster(canvas, bowl, corner)


def _paint_courses(canvas: Canvas, bowl: Bowl, rng: Random) -> None:
    top, back = (0, WALL_HEIGHT), (COPING, WALL_HEIGHT)
    for start, end in bowl.blocks(0.8):
        sun = bowl.sunlight((start + end) / 2)
        for paint, light, low, high in (
            (MARBLE, rng.uniform(0.66, 0.76), 0, _PLINTH),
            (MARBLE, 0.95, _PLINTH - 0.07, _PLINTH),
            (RED, 0.96, _PLINTH, _CORNICE),
            (RED, 0.62, _CORNICE - 0.13, _CORNICE),
            (MARBLE, rng.uniform(0.8, 0.86), _CORNICE, WALL_HEIGHT),
        ):
            canvas.polygon(lit(paint, light * sun), bowl.strip(start, end, (0, low), (0, high)))
        canvas.polygon(lit(MARBLE, rng.uniform(0.96, 1.3)), bowl.strip(start, end, top, back))
        joint = [bowl.spot(start, _CORNICE), bowl.spot(start, WALL_HEIGHT)]
        canvas.line(lit(MARBLE, 0.6), [*joint, bowl.spot(start, WALL_HEIGHT, COPING)], 0.025)
        canvas.line(lit(MARBLE, 0.4), [bowl.spot(start), bowl.spot(start, _PLINTH)], 0.025)
    for colour, level, width in (
        (lit(MARBLE, 0.25), (0, 0), 0.035),
        (lit(RED, 0.4), (0, _PLINTH), 0.02),
        (lit(RED, 0.3), (0, _CORNICE), 0.025),
        (lit(MARBLE, 1.8), top, 0.025),
        (INK, back, 0.035),
    ):
        canvas.line(colour, bowl.curve(0, bowl.length, level), width)


def _paint_panel(canvas: Canvas, bowl: Bowl, middle: float, half: float) -> None:
    sun = bowl.sunlight(middle)
    frame = bowl.face(middle, half, _PLINTH + 0.15, _CORNICE - 0.25)
    canvas.polygon(lit(RED, 0.8 * sun), frame)
    canvas.border(lit(GOLD, 0.8 * sun), frame, 0.022)


def _paint_shield(canvas: Canvas, bowl: Bowl, middle: float) -> None:
    sun = bowl.sunlight(middle)
    for side in (-1, 1):
        spear = [bowl.spot(middle + side * 0.36, 0.6), bowl.spot(middle - side * 0.36, 1.22)]
        canvas.line(lit(MARBLE, 0.8 * sun), spear, 0.035)
    for radius, light, ink in ((0.24, 0.95, 0.02), (0.17, 0.68, 0), (0.08, 1.3, 0)):
        turns = (tau * step / 16 for step in range(16))
        ring = [bowl.spot(middle + radius * cos(a), 0.9 + radius * sin(a)) for a in turns]
        canvas.polygon(lit(GOLD, light * sun), ring, ink)


def _paint_pilaster(canvas: Canvas, bowl: Bowl, along: float) -> None:
    stone = lit(MARBLE, bowl.sunlight(along))
    # Its shadow falls to the right on the far wall, and so against the clock on the near one.
    shadow = 0.07 if sum(bowl.outward(along)) < 0 else -0.07
    canvas.polygon(lit(RED, 0.5), bowl.face(along + shadow, 0.14, _PLINTH, _CORNICE))
    canvas.polygon(lit(stone, 0.97), bowl.face(along, 0.13, 0.2, _CORNICE), 0.02)
    for flute in (-0.05, 0.05):
        groove = [bowl.spot(along + flute, up) for up in (0.45, _CORNICE - 0.22)]
        canvas.line(lit(stone, 0.72), groove, 0.025)
    canvas.polygon(lit(stone, 0.88), bowl.face(along, 0.19, 0, _PLINTH + 0.03), 0.02)
    canvas.polygon(lit(stone, 1.2), bowl.face(along, 0.19, _CORNICE - 0.15, _CORNICE), 0.02)


def paint_banner(canvas: Canvas, bowl: Bowl, middle: float, half: float, colour: Colour) -> None:
    """Cloth thrown over the coping, with a laurel wreath on it."""
    sun = bowl.sunlight(middle) + 0.08

    def cloth(left: float, right: float, drop: float = 0.0) -> list[Spot]:
        hem = [
            bowl.spot(middle + half * x, 0.42 + 0.22 * abs(x) - drop)
            for x in (right, min(max(0, left), right), left)
        ]
        return bowl.curve(middle + half * left, middle + half * right, (0, WALL_HEIGHT)) + hem

    canvas.polygon(lit(GOLD, sun), cloth(-1, 1, 0.09), 0.022)
    for fold, (left, right) in enumerate(divide(-0.88, 0.88, 0.12 / half)):
        canvas.polygon(lit(colour, sun * (1.02, 0.86, 0.95)[fold % 3]), cloth(left, right))
    over = bowl.strip(middle - half, middle + half, (0, WALL_HEIGHT), (COPING, WALL_HEIGHT))
    canvas.polygon(lit(colour, 1.14), over, 0.022)
    thread = RED if sum(colour) > 600 else GOLD
    for side in (-1, 1):
        for leaf in range(5):
            turn = pi * (0.08 + 0.17 * leaf)
            ends = ((0.19, turn), (0.235, turn + 0.36))
            stroke = [bowl.spot(middle + side * r * sin(a), 1.15 - r * cos(a)) for r, a in ends]
            canvas.rod(lit(thread, sun), stroke, 0.05)
