"""The simple solids that terrain is built from, in screen inches from a footprint's middle."""

from collections.abc import Sequence
from math import atan2, cos, pi

from game.board.geometry import middle
from game.engine.appearance import Footprint
from game.ui.camera import TILT
from game.ui.scenery.bowl import divide
from game.ui.scenery.canvas import Canvas, Colour, arc, lit
from game.ui.sprite import Spot
from game.ui.theme import INK

HEIGHTS = {  # of the terrain that is painted here, and is no drawing
    "pillar": 3.0,
    "low_wall": 0.7,
    "spike_pit": 0.0,
    "brazier": 0.85,
    "lever": 0.3,
    "portcullis": 2.1,
}
EDGE = 0.028  # the width of an inked outline
_GLINT = 2.25  # the angle round a drum at which it is brightest


def centred(footprint: Footprint) -> Footprint:
    """The same shape at the origin, so that like pieces share their pictures."""
    x, y = middle(footprint)
    start, end = (point.shifted(-x, -y).rounded() for point in (footprint.start, footprint.end))
    return Footprint(start, end, footprint.radius)


def ends(footprint: Footprint) -> tuple[Spot, Spot]:
    start, end = footprint.start, footprint.end
    x, y = (end.x - start.x) / 2, (end.y - start.y) / 2 * TILT
    return (-x, -y), (x, y)


def outline(footprint: Footprint, radius: float) -> list[Spot]:
    """Clockwise round the ground within `radius` of the footprint's line."""
    start, end = ends(footprint)
    heading = atan2(end[1] / TILT, end[0])
    return [
        *arc(start, radius, heading + pi / 2, heading + 3 * pi / 2),
        *arc(end, radius, heading - pi / 2, heading + pi / 2),
    ]


def lifted(spots: Sequence[Spot], height: float) -> list[Spot]:
    return [(x, y - height) for x, y in spots]


def shine(angle: float) -> float:
    """The light on an upright face that looks this way: 0 is right, and pi / 2 at the viewer."""
    return 0.74 + 0.34 * cos(angle - _GLINT)


def drum(
    canvas: Canvas,
    colour: Colour,
    radii: tuple[float, float],
    heights: tuple[float, float],
    at: Spot = (0, 0),
    flutes: int = 0,
    lean: float = 0.0,
) -> None:
    """A cylinder or a cut cone. Radii and heights are those of its foot, then its top."""
    foot, top = ((at[0] + lean * height, at[1] - height) for height in heights)
    for start, end in divide(0, pi, pi / (flutes * 3 or 18)):
        light = shine((start + end) / 2)
        if flutes:
            light += (0.07, 0.0, -0.13)[int((start + end) / 2 / pi * flutes * 3) % 3]
        stave = arc(foot, radii[0], start, end) + arc(top, radii[1], end, start)
        canvas.polygon(lit(colour, light), stave)
    side = [(top[0] + radii[1], top[1]), *arc(foot, radii[0], 0, pi), (top[0] - radii[1], top[1])]
    canvas.line(INK, side, EDGE)
    canvas.disc(lit(colour, 1.12), top, radii[1] - EDGE / 3, TILT, EDGE * 0.8)
