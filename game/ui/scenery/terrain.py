"""Pictures of the things that stand on the sand."""

from functools import lru_cache

from game.engine.appearance import Footprint, PaintedTerrain
from game.ui.scenery.barriers import paint_low_wall, paint_portcullis
from game.ui.scenery.canvas import Canvas
from game.ui.scenery.fire import frame_at
from game.ui.scenery.props import paint_brazier, paint_lever, paint_pillar, paint_spike_pit
from game.ui.scenery.solids import centred, lifted, outline
from game.ui.sprite import Sprite

FLAT: frozenset[PaintedTerrain] = frozenset({"spike_pit"})
_STEPS = 12  # pictures of a lever or a portcullis between down and up
_TALLEST, _OVERHANG = 2.2, 1.25  # with the margin, room for anything that is drawn


def terrain_sprite(
    kind: PaintedTerrain, footprint: Footprint, inch: float, now: float = 0.0, raised: float = 0.0
) -> Sprite:
    """Anchored at the middle of the footprint, on the ground."""
    step = 0
    if kind == "brazier":
        step = frame_at(now)
    elif kind in ("lever", "portcullis"):
        step = round(min(max(raised, 0), 1) * _STEPS)
    return _painted(kind, centred(footprint), inch, step)


@lru_cache(maxsize=128)
def _painted(kind: PaintedTerrain, footprint: Footprint, inch: float, step: int) -> Sprite:
    foot = outline(footprint, footprint.radius)
    canvas = Canvas.around(foot + lifted(foot, _TALLEST), _OVERHANG, inch)
    match kind:
        case "pillar":
            paint_pillar(canvas, footprint.radius)
        case "low_wall":
            paint_low_wall(canvas, footprint)
        case "spike_pit":
            paint_spike_pit(canvas, footprint)
        case "brazier":
            paint_brazier(canvas, footprint.radius, step)
        case "lever":
            paint_lever(canvas, footprint.radius, step / _STEPS)
        case "portcullis":
            paint_portcullis(canvas, footprint, step / _STEPS)
    return canvas.sprite().trimmed()
