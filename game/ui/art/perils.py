"""The arena's machines, and the icons that mark where they will strike. All are cached and shared.

A peril faces right on a canvas 480 units square, 100 to an inch, and its root's `data-anchor="x y"`
is the spot on the sand. Each top-level group is named by `data-part`, and may say how it moves, by
its values at the start and at the end of the peril's action:

- `data-turn` in clockwise degrees, and `data-wide` and `data-tall` as shares of its size, all about
  its `data-joint="x y"`;
- `data-rise` in units.

A group with `data-frame` shows only in that frame of a loop, such as a gallop.
"""

import pygame

from game.ui.art.drawings import Folder, Piece, drawing
from game.ui.art.paint import UNITS, Layer, Transform, paint
from game.ui.picture_cache import picture_cache
from game.ui.sprite import Spot, Sprite

STEPS = 12  # from the start of an action to its end
FRAMES = 3

_FOLDER = Folder("perils", side=480, default="trapdoor")
_ICONS = Folder("perils/icons", side=200, default="trapdoor")
_CENTRE = _FOLDER.side / 2


@picture_cache(maxsize=64)
def peril(
    art: str,
    inch: float,
    step: int = 0,
    frame: int = 0,
    facing_left: bool = False,
    parts: tuple[str, ...] = (),
) -> Sprite:
    """All of a peril, or only the parts named, anchored at its spot on the sand."""
    drawn = drawing(_FOLDER, art)
    x, y = _FOLDER.numbers(drawn.data, "anchor", (_CENTRE, _CENTRE))
    shown = str(frame % FRAMES)
    layers = [
        Layer(piece.part, _moved(piece, step / STEPS, (x, y)))
        for piece in drawn.pieces
        if piece.data.get("frame", shown) == shown
        and (not parts or piece.data.get("part") in parts)
    ]
    # A part that has no height yet, such as an unlit flame, would still leave its outline.
    layers = [layer for layer in layers if layer.transform.c or layer.transform.d]
    if not layers:
        return Sprite(pygame.Surface((1, 1), pygame.SRCALPHA), (0, 0))
    scale = inch / UNITS
    return paint(layers, {}, Transform.at((0, 0), 0, -scale if facing_left else scale, scale))


@picture_cache(maxsize=32)
def peril_icon(art: str, size: int) -> pygame.Surface:
    """The sign for a peril, which fills a clear square."""
    return drawing(_ICONS, art).icon(size)


def _moved(piece: Piece, progress: float, anchor: Spot) -> Transform:
    def now(name: str, still: float) -> float:
        start, end = _FOLDER.numbers(piece.data, name, (still, still))
        return start + (end - start) * progress

    x, y = _FOLDER.numbers(piece.data, "joint", anchor)
    joint = x - anchor[0], y - anchor[1] - now("rise", 0)
    change = now("turn", 0), now("wide", 1), now("tall", 1)
    return Transform.at(Transform.at(joint, *change).spot(_CENTRE - x, _CENTRE - y), *change)
