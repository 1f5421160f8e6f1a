"""A figure's poses, from `assets/figure/poses.toml`, and how they change when a leg is lost."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from game.engine.appearance import BodyPart
from game.folders import ASSETS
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
    turn: float = 0.0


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
    twist: float = 0.0
    face: str = "calm"
    lying: bool = False


@cache
def _stances() -> dict[str, Stance]:
    rows = tomllib.loads((ASSETS / "figure" / "poses.toml").read_text(encoding="utf-8"))
    for name, row in rows.items():
        rows[name] = rows[row.pop("like")] | row if "like" in row else row
    return TypeAdapter(dict[str, Stance]).validate_python(rows)


def stance(pose: Pose, off_hand: bool, missing: tuple[BodyPart, ...]) -> Stance:
    usual = _stances()[pose]
    whole = _stances().get(f"{pose}_off_hand", usual) if off_hand else usual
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
