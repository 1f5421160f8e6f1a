"""Monster miniatures, their portraits and their lost parts. Every picture is cached and shared.

docs/art.md describes a creature's canvas and its `data-` attributes.
"""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

import pygame

from game.ui.art.drawings import Drawing, Folder, Piece, drawing
from game.ui.art.figures import Pose
from game.ui.art.paint import UNITS, Layer, Transform, bounds, flatten, paint
from game.ui.art.sheets import figure_sheet
from game.ui.art.trinkets import trinket
from game.ui.picture_cache import picture_cache
from game.ui.sprite import Sprite

_FOLDER = Folder("creatures", side=400, default="orc")
_CENTRE = _FOLDER.side / 2
_FEET = 160  # below the centre of the canvas
_LEAST_HEAD = 10
_WOUND_RADIUS = 11  # as the wound and the bandage are drawn
_LONGEST_PART = 120  # on the sand, where a larger one would hide the squares round it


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


@picture_cache(maxsize=192)
def creature(
    art: str,
    inch: float,
    pose: Pose = "stand",
    facing_left: bool = False,
    lost: tuple[str, ...] = (),
    gore: bool = True,
) -> Sprite:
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
    sprite = paint(_layers(drawn, stance, _group_names(lost), gore), {}, view)
    if pose not in ("down", "dead"):
        return sprite
    image = _dulled(sprite.image) if pose == "dead" else sprite.image
    return Sprite(image, (image.width / 2, image.height * 0.68))


@picture_cache(maxsize=96)
def creature_portrait(art: str, size: int) -> pygame.Surface:
    """The head on a clear square, or all of a creature that does not say where its head is."""
    drawn = drawing(_FOLDER, art)
    layers = [Layer(part, Transform()) for part, _ in _layers(drawn, _Posture())]
    box = bounds(layers, Transform.at((_CENTRE, _CENTRE)))
    x, y, radius = _FOLDER.numbers(drawn.data, "head", (*box.center, max(box.size) / 2))
    scale = size / 2 / max(radius, _LEAST_HEAD)
    spot = size / 2 + (_CENTRE - x) * scale, size / 2 + (_CENTRE - y) * scale
    return flatten(layers, {}, Transform.at(spot, 0, scale, scale), (size, size))


@picture_cache(maxsize=256)
def severed(art: str, part: str, inch: float, angle: int, gore: bool = True) -> Sprite:
    """A part, turned anticlockwise by degrees and anchored at its centre."""
    image = pygame.transform.rotozoom(_loose(art, part, inch * 2, gore), angle, 0.5)
    return Sprite(image).trimmed().centred()


@picture_cache(maxsize=32)
def _loose(art: str, part: str, inch: float, gore: bool) -> pygame.Surface:
    """Painted once and then turned. A drawing that has no such group gets a trinket."""
    pieces = _with_eyes(drawing(_FOLDER, art), "shut")
    own = [piece for piece in pieces if piece.data.get("part") == part]
    if not own:
        return trinket(part, inch).image
    layers = [Layer(piece.part, Transform()) for piece in own]
    stump = next((piece for piece in pieces if piece.data.get("stump") == part), own[0])
    *_, radius, heading = _cut(stump)
    # A joint may lie outside its part, within the body.
    end = pygame.FRect(_joint(own[0]), (0, 0)).clamp(own[0].part.box.inflate(-14, -14))
    layers.append(_wound(end.x, end.y, radius, heading + 180, gore))
    shrink = min(1, _LONGEST_PART / max(bounds(layers, Transform()).size))
    return paint(layers, {}, Transform.to_scale(inch * shrink)).image


def _group_names(lost: tuple[str, ...]) -> frozenset[str]:
    """Two arms are the groups `arm` and `arm 2`, and the first takes the weapon with it."""
    names = {
        f"{part} {number}" if number > 1 else part
        for part, count in Counter(lost).items()
        for number in range(1, count + 1)
    }
    return frozenset(names | {"weapon"} if "arm" in names else names)


def _with_eyes(drawn: Drawing, eyes: str) -> list[Piece]:
    shown = [piece for piece in drawn.pieces if piece.data.get("eyes", eyes) == eyes]
    return shown or list(drawn.pieces)


def _layers(
    drawn: Drawing, stance: _Posture, lost: frozenset[str] = frozenset(), gore: bool = True
) -> list[Layer]:
    pieces, layers = _with_eyes(drawn, stance.eyes), []
    for piece in pieces:
        gone = piece.data.get("part") in lost
        is_stump = piece.data.get("stump") in lost
        turned = _turned(piece, stance)
        if is_stump or not (gone or "stump" in piece.data):
            layers.append(Layer(piece.part, turned))
        if (gone or is_stump) and "cut" in piece.data:
            wound, place = _wound(*_cut(piece), gore)
            layers.append(Layer(wound, place.within(turned)))
    # A mod's drawing may be nothing but parts.
    return layers or [Layer(piece.part, _turned(piece, stance)) for piece in pieces]


def _joint(piece: Piece) -> tuple[float, float]:
    x, y = _FOLDER.numbers(piece.data, "joint", (_CENTRE, _CENTRE))
    return x - _CENTRE, y - _CENTRE


def _cut(piece: Piece) -> tuple[float, float, float, float]:
    x, y, radius, heading = _FOLDER.numbers(
        piece.data, "cut", (_CENTRE, _CENTRE, _WOUND_RADIUS, 90)
    )
    return x - _CENTRE, y - _CENTRE, radius, heading


def _wound(x: float, y: float, radius: float, heading: float, gore: bool) -> Layer:
    part = figure_sheet("limbs").parts["wound" if gore else "bandage"]
    size = radius / _WOUND_RADIUS
    return Layer(part, Transform.at((x, y), heading - 90, size, size))


def _turned(piece: Piece, stance: _Posture) -> Transform:
    """Turn a piece about its joint, and stand the drawing's feet on the origin."""
    x, y = _joint(piece)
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
