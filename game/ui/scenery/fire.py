"""Flames, as a short loop of frames, for torches and braziers."""

from math import pi, sin, tau

from game.ui.scenery.canvas import Canvas, lit
from game.ui.sprite import Spot, Sprite
from game.ui.theme import GOLD

FRAMES = 12
_RATE = 14  # frames a second
_LAYERS = (
    ((214, 62, 24), 1.0),
    ((250, 146, 36), 0.78),
    ((255, 214, 84), 0.54),
    ((255, 250, 214), 0.28),
)
_TONGUES = ((-0.5, 0.62, 0.3), (0.5, 0.7, 0.65), (0.0, 1.0, 0.0))  # place, height, phase


def frame_at(now: float) -> int:
    return int(now * _RATE) % FRAMES


def paint_flame(canvas: Canvas, foot: Spot, half: float, height: float, frame: int) -> None:
    x, y = foot
    time = frame / FRAMES
    for colour, size in _LAYERS:
        for place, tall, phase in _TONGUES:
            reach = height * tall * size * (0.88 + 0.12 * sin(tau * (2 * time + phase)))
            left, right = [], []
            for step in range(11):
                up = step / 10
                middle = x + half * (place * size + 0.3 * up * sin(tau * (up * 0.8 - time + phase)))
                taper = sin(pi * up**0.5) ** 1.2 if up < 1 else 0
                girth = half * size * (0.35 + 0.3 * tall) * taper
                left.append((middle - girth, y - reach * up))
                right.append((middle + girth, y - reach * up))
            canvas.polygon(colour, left + right[::-1])
    for spark in range(3):
        up = (time + spark / 3) % 1
        at = x + half * 0.7 * sin(spark * 2.4 + up * 4), y - height * (0.6 + 0.6 * up)
        canvas.disc(_LAYERS[2][0], at, half * 0.09 * (1 - up))


def torch(inch: float, frame: int) -> Sprite:
    """A bronze fire bowl, anchored at its foot."""
    canvas = Canvas.around([(-0.3, -1.15), (0.3, 0.1)], 0, inch, fringe=(160, 70, 24))
    bronze = lit(GOLD, 0.55)
    canvas.disc(bronze, (0, 0), 0.11, 0.5, 0.02)
    canvas.rod(bronze, [(0, -0.02), (0, -0.16)], 0.06, 0.02)
    canvas.disc(bronze, (0, -0.23), 0.19, 0.6, 0.02)
    canvas.disc((255, 176, 70), (0, -0.27), 0.16, 0.4)
    paint_flame(canvas, (0, -0.22), 0.2, 0.74, frame)
    return canvas.sprite()
