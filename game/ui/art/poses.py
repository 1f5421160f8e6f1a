"""Where the joints are in each pose, in hundredths of an inch, for a figure that faces right.

Its right side is the near one, on the left of the picture. Angles are clockwise degrees.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from game.engine.appearance import BodyPart
from game.ui.sprite import Spot

Pose = Literal[
    "stand",
    "step_left",
    "step_right",
    "wind_up",
    "strike",
    "guard",
    "flinch",
    "cheer",
    "stunned",
    "down",
    "dead",
]


class Limb(NamedTuple):
    """From the shoulder or hip. A bone is stretched to fit, which foreshortens it."""

    joint: Spot
    end: Spot
    turn: float = 0.0  # of the held item from upright, or of the foot from flat


Arm = Mapping[str, Limb]  # by how the item is held; "swing" serves for any that is not listed


@dataclass(frozen=True, slots=True)
class Stance:
    hip: Spot
    right_leg: Limb
    left_leg: Limb
    right_arm: Arm
    left_arm: Arm
    lean: float = 0.0
    nod: float = 0.0
    pelvis: float = 0.0
    twist: float = 0.0  # how far the near shoulder comes across the chest
    face: str = "calm"
    lying: bool = False


def _arm(swing: Limb, **others: Limb) -> Arm:
    return {"swing": swing, **others}


_RIGHT_READY = _arm(
    Limb((-15, 35), (-35, 58), -22),
    pole=Limb((-15, 35), (-35, 52), -3),
    shield=Limb((-17, 34), (-8, 48), -4),
    hang=Limb((-15, 35), (-36, 44)),
    empty=Limb((-19, 33), (-15, 70)),
)
_LEFT_READY = _arm(
    Limb((12, 36), (39, 50), 16),
    pole=Limb((12, 36), (37, 48), 4),
    shield=Limb((12, 35), (20, 46), 4),
    hang=Limb((12, 36), (38, 42)),
    empty=Limb((16, 35), (22, 70)),
)
_RIGHT_BACK = _arm(
    Limb((-28, 25), (-42, 54), -35),
    pole=Limb((-28, 25), (-42, 50), -8),
    shield=Limb((-26, 26), (-18, 46), -8),
)
_LEFT_TUCKED = _arm(
    Limb((8, 36), (26, 62), 115),
    shield=Limb((6, 36), (6, 58), 14),
    pole=Limb((8, 36), (24, 58), 20),
)
_LEFT_OUT = _arm(
    Limb((24, 28), (54, 18), 25),
    shield=Limb((22, 28), (34, 36), -6),
    pole=Limb((24, 28), (52, 30), 10),
)

_STAND = Stance(
    (0, -112),
    Limb((-13, 55), (-23, 108)),
    Limb((19, 51), (17, 100)),
    _RIGHT_READY,
    _LEFT_READY,
)
_WIND_UP = Stance(
    (-8, -108),
    Limb((-6, 55), (-17, 103)),
    Limb((24, 48), (28, 94)),
    _arm(
        Limb((-35, -10), (-30, -48), -52),
        pole=Limb((-36, 10), (-34, 44), 80),
        shield=Limb((-32, 16), (-30, 20), -14),
        hang=Limb((-35, -10), (-36, -46), 48),
        empty=Limb((-37, 8), (-12, -12)),
    ),
    _LEFT_OUT,
    lean=-9,
    nod=4,
    face="fierce",
)
_STRIKE = Stance(
    (14, -99),
    Limb((-22, 52), (-52, 92), 16),
    Limb((33, 40), (20, 86)),
    _arm(
        Limb((40, 16), (81, 20), 78),
        pole=Limb((36, 22), (76, 30), 92),
        shield=Limb((40, 16), (81, 20), 8),
        hang=Limb((40, 16), (81, 14), -84),
        empty=Limb((41, 10), (84, 6)),
    ),
    _LEFT_TUCKED,
    lean=19,
    nod=5,
    pelvis=5,
    twist=20,
    face="fierce",
)
_STANCES: dict[Pose, Stance] = {
    "stand": _STAND,
    "step_left": replace(
        _STAND,
        hip=(0, -116),
        right_leg=Limb((2, 57), (-8, 109)),
        left_leg=Limb((30, 43), (20, 86), -8),
        lean=6,
        pelvis=-3,
    ),
    "step_right": replace(
        _STAND,
        hip=(0, -116),
        right_leg=Limb((27, 49), (28, 102), -10),
        left_leg=Limb((-10, 55), (-38, 96), 24),
        lean=4,
        pelvis=2,
    ),
    "wind_up": _WIND_UP,
    "strike": _STRIKE,
    "guard": Stance(
        (-5, -100),
        Limb((-16, 50), (-22, 95)),
        Limb((29, 42), (22, 86)),
        _arm(
            Limb((-12, 35), (20, 50), 56),
            shield=Limb((8, 36), (48, 18), -4),
            empty=Limb((2, 37), (30, 12)),
        ),
        _arm(
            Limb((18, 32), (36, 10), -18),
            shield=Limb((14, 30), (14, 16), -7),
            pole=Limb((18, 32), (36, 22), -8),
        ),
        lean=8,
        nod=8,
    ),
    "flinch": Stance(
        (-8, -107),
        Limb((-6, 55), (-20, 102)),
        Limb((27, 46), (32, 90), -22),
        _arm(Limb((-30, 22), (-58, 30), -48), shield=Limb((-28, 24), (-30, 34), -24)),
        _arm(Limb((32, 18), (56, -6), 30), shield=Limb((28, 22), (38, 26), -24)),
        lean=-18,
        nod=-27,
        pelvis=-6,
        face="hurt",
    ),
    "cheer": replace(
        _STAND,
        right_arm=_arm(Limb((-25, -29), (-28, -68), -4), shield=Limb((-30, -22), (-42, -52), -10)),
        left_arm=_arm(Limb((30, -22), (38, -60), 12), shield=Limb((32, 8), (46, -14), 12)),
        lean=-3,
        nod=-12,
        face="fierce",
    ),
    "stunned": Stance(
        (-3, -103),
        Limb((4, 54), (-20, 98), 6),
        Limb((6, 50), (20, 90)),
        _arm(
            Limb((-12, 36), (-16, 73), -128),
            pole=Limb((-12, 36), (-20, 70), -24),
            shield=Limb((-12, 36), (-14, 72), -16),
        ),
        _arm(
            Limb((5, 37), (10, 74), 132),
            pole=Limb((5, 37), (14, 70), 26),
            shield=Limb((5, 37), (8, 72), 20),
        ),
        lean=11,
        nod=24,
        pelvis=-5,
        face="dazed",
    ),
    "down": Stance(
        (0, -14),
        Limb((50, -4), (98, 6), -62),
        Limb((40, -36), (72, 2), -12),
        _arm(Limb((-8, 32), (26, 42), 96), shield=Limb((-8, 32), (18, 32), 76)),
        _arm(Limb((32, -12), (52, -42), 40), shield=Limb((28, -16), (46, -34), -48)),
        lean=-58,
        nod=-28,
        pelvis=-78,
        face="hurt",
        lying=True,
    ),
    "dead": Stance(
        (10, -4),
        Limb((52, 16), (102, 10), -50),
        Limb((54, -12), (104, -4), -80),
        _arm(Limb((4, 34), (-30, 46), 98), shield=Limb((4, 34), (22, 36), 80)),
        _arm(Limb((30, -20), (68, -22), 78), shield=Limb((26, -14), (48, -12), 84)),
        lean=-88,
        nod=-108,
        pelvis=-88,
        face="dead",
        lying=True,
    ),
}
_OFF_HAND: dict[Pose, Stance] = {
    "wind_up": replace(
        _WIND_UP,
        right_arm=_RIGHT_BACK,
        left_arm=_arm(
            Limb((28, -22), (24, -60), -48),
            pole=Limb((-2, 36), (6, 52), 82),
            shield=Limb((4, 34), (-4, 30), -12),
            empty=Limb((8, 36), (22, 10)),
        ),
    ),
    "strike": replace(
        _STRIKE,
        right_arm=_RIGHT_BACK,
        left_arm=_arm(
            Limb((36, 10), (72, 8), 82),
            pole=Limb((30, 18), (62, 16), 92),
            shield=Limb((30, 12), (52, 12), 6),
            hang=Limb((36, 10), (72, 4), -84),
        ),
        lean=14,
        twist=0,
    ),
}


def stance(pose: Pose, off_hand: bool, missing: tuple[BodyPart, ...]) -> Stance:
    whole = _OFF_HAND.get(pose, _STANCES[pose]) if off_hand else _STANCES[pose]
    no_right, no_left = "right_leg" in missing, "left_leg" in missing
    if whole.lying or not (no_right or no_left):
        return whole
    if no_right and no_left:
        stumps = Limb((-36, 20), (-72, 40)), Limb((42, 14), (84, 28))
        return replace(whole, hip=(0, -20), right_leg=stumps[0], left_leg=stumps[1], pelvis=0)
    # The one foot goes under the body, and a step is a hop.
    x, y = whole.hip[0] / 2, whole.hip[1]
    drop = -y - 10
    y -= 10 if pose == "step_left" else 0
    bend = (-y - 126) * -0.9 if y > -116 else 8
    if no_left:
        leg = Limb((6 + bend, drop * 0.53), (6 - x, drop))
        return replace(whole, hip=(x, y), right_leg=leg, left_leg=Limb((36, 38), (72, 76)))
    leg = Limb((bend - 8, drop * 0.53), (-16 - x, drop))
    return replace(whole, hip=(x, y), right_leg=Limb((-22, 50), (-44, 100)), left_leg=leg)
