"""Monster miniatures and their portraits. Every picture is cached and shared.

A creature faces right on a canvas 400 units square, 100 to an inch, and the centre of its base is
at (200, 360). These attributes are all optional, and their numbers are in the canvas's units:

- on the root, `data-head="x y radius"` frames the portrait, and `data-build="beast"` makes it
  sprawl and turn belly up instead of toppling;
- on a top-level group, `data-joint="x y"` is where it turns: by the two clockwise angles of
  `data-swing` when it winds up and strikes, and by `data-stride` when it steps. With
  `data-eyes="open"` or `"shut"` it shows only while the creature is awake, or is not.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.ui.art.drawings import Drawing, Folder, Piece, drawing
from game.ui.art.figures import Pose
from game.ui.art.paint import UNITS, Layer, Transform, bounds, flatten, paint
from game.ui.sprite import Sprite

_FOLDER = Folder("creatures", side=400, default="orc")
_CENTRE = _FOLDER.side / 2
_FEET = 160  # below the centre of the canvas
_LEAST_HEAD = 10


class _Posture(NamedTuple):
    lean: float = 0.0  # clockwise degrees
    tall: float = 1.0
    ahead: float = 0.0
    # Shares of each group's own angles.
    wind_up: float = 0.0
    strike: float = 0.0
    stride: float = 0.0
    eyes: str = "open"


_UPRIGHT: Mapping[Pose, _Posture] = {
    "stand": _Posture(),
    "step_left": _Posture(lean=4, tall=0.98, wind_up=0.12, stride=1),
    "step_right": _Posture(lean=1, tall=1.01, strike=0.12, stride=-0.6),
    "wind_up": _Posture(lean=-9, tall=1.02, ahead=-4, wind_up=1),
    "strike": _Posture(lean=13, tall=0.95, ahead=10, strike=1, stride=-0.8),
    "guard": _Posture(lean=-3, tall=0.9, wind_up=0.4, stride=-0.4),
    "flinch": _Posture(lean=-16, tall=0.93, ahead=-6, wind_up=0.5, stride=-0.5, eyes="shut"),
    "cheer": _Posture(lean=-4, tall=1.07, wind_up=1.15),
    "stunned": _Posture(lean=7, tall=0.86, strike=0.7, stride=0.6, eyes="shut"),
    "down": _Posture(lean=-68, tall=0.88, strike=0.5, stride=-0.7),
    "dead": _Posture(lean=-90, tall=0.88, wind_up=0.7, stride=0.5, eyes="shut"),
}
_BEAST: Mapping[Pose, _Posture] = {
    **_UPRIGHT,
    "strike": _Posture(lean=5, tall=0.92, ahead=22, strike=1, stride=-1),
    "down": _Posture(lean=5, tall=0.68, strike=0.6, stride=-2.4),
    "dead": _Posture(lean=-5, tall=-0.7, wind_up=0.3, stride=0.8, eyes="shut"),
}


@lru_cache(maxsize=384)
def creature(art: str, inch: float, pose: Pose = "stand", facing_left: bool = False) -> Sprite:
    """A creature without its base, anchored at the centre of where the base goes."""
    drawn = drawing(_FOLDER, art)
    stance = (_BEAST if drawn.data.get("build") == "beast" else _UPRIGHT)[pose]
    across = -1 if facing_left else 1
    scale = inch / UNITS
    # A toppled body lies on the tilted sand, so its width is foreshortened.
    wide = 0.8 if stance.lean < -45 else 1
    view = Transform.at(
        (across * stance.ahead * scale, 0),
        across * stance.lean,
        across * wide * scale,
        stance.tall * scale,
    )
    sprite = paint(_layers(drawn, stance), {}, view)
    if pose not in ("down", "dead"):
        return sprite
    image = _dulled(sprite.image) if pose == "dead" else sprite.image
    return Sprite(image, (image.width / 2, image.height * 0.68))


@lru_cache(maxsize=96)
def creature_portrait(art: str, size: int) -> pygame.Surface:
    """The head on a clear square, or all of a creature that does not say where its head is."""
    drawn = drawing(_FOLDER, art)
    layers = [Layer(part, Transform()) for part, _ in _layers(drawn, _Posture())]
    box = bounds(layers, Transform.at((_CENTRE, _CENTRE)))
    x, y, radius = _FOLDER.numbers(drawn.data, "head", (*box.center, max(box.size) / 2))
    scale = size / 2 / max(radius, _LEAST_HEAD)
    spot = size / 2 + (_CENTRE - x) * scale, size / 2 + (_CENTRE - y) * scale
    return flatten(layers, {}, Transform.at(spot, 0, scale, scale), (size, size))


def _layers(drawn: Drawing, stance: _Posture) -> list[Layer]:
    shown = [piece for piece in drawn.pieces if piece.data.get("eyes", stance.eyes) == stance.eyes]
    return [Layer(piece.part, _turned(piece, stance)) for piece in shown or drawn.pieces]


def _turned(piece: Piece, stance: _Posture) -> Transform:
    """Turn a piece about its joint, and stand the drawing's feet on the origin."""
    x, y = (number - _CENTRE for number in _FOLDER.numbers(piece.data, "joint", (_CENTRE, _CENTRE)))
    wind_up, strike = _FOLDER.numbers(piece.data, "swing", (0, 0))
    (stride,) = _FOLDER.numbers(piece.data, "stride", (0,))
    turn = wind_up * stance.wind_up + strike * stance.strike + stride * stance.stride
    return Transform.at(Transform.at((x, y - _FEET), turn).spot(-x, -y), turn)


def _dulled(image: pygame.Surface) -> pygame.Surface:
    grey = pygame.transform.grayscale(image)
    grey.fill((128, 120, 112), special_flags=pygame.BLEND_RGB_MULT)
    dulled = image.copy()
    dulled.fill((96, 96, 96), special_flags=pygame.BLEND_RGB_MULT)
    dulled.blit(grey, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    return dulled
