"""The limits of stored values. A checksum says that a file is whole, not that it makes sense."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from math import inf
from typing import Any

from game.engine.scene import Scene
from game.engine.setup import MOST_SEATS

_ANY_MEASURE = -10_000, 10_000
_ANY_COUNT = -(10**12), 10**12

# By a field's name, alone or after its class. Each is wider than any table allows.
_LIMITS: dict[str, tuple[float, float]] = {
    "Ground.width": (4, 60),
    "Ground.depth": (4, 60),
    "Ground.gate_width": (0.5, 10),
    "Ground.squares": (0, 30),
    "Base.radius": (0.01, 8),
    "Figure.radius": (0.01, 8),
    "Footprint.radius": (0.01, 8),
    "Point.x": (-1000, 1000),
    "Point.y": (-1000, 1000),
    "Dice.count": (0, 1000),
    "Dice.sides": (1, 1_000_000),
    "Profile.move": (-1000, 1000),
    "Profile.attacks": (-1000, 1000),
    "Profile.damage_dice": (-1000, 1000),
    "Round.number": (0, 1_000_000),
    "Rng.count": (0, inf),
    "seat": (0, MOST_SEATS - 1),
    "seed": (-inf, inf),
}
_NEVER_EMPTY = ("path", "gates")
_MAY_BE_EMPTY = ("Threat.path",)  # most threats come from where the monster stands


class OutOfBounds(ValueError):
    pass


def check_bounds(value: Any, owner: str = "", name: str = "a number") -> None:
    """Raises OutOfBounds, naming the field."""
    if isinstance(value, int | float):
        usual = _ANY_MEASURE if isinstance(value, float) else _ANY_COUNT
        low, high = _LIMITS.get(f"{owner}.{name}") or _LIMITS.get(name, usual)
        if not low <= value <= high:  # which is so of NaN too
            raise OutOfBounds(f"{name} must be from {low:g} to {high:g}, not {value}")
    elif names := _field_names(value):
        for inner in names:
            check_bounds(getattr(value, inner), type(value).__name__, inner)
    elif isinstance(value, tuple | frozenset | Mapping):
        if name in _NEVER_EMPTY and not value and f"{owner}.{name}" not in _MAY_BE_EMPTY:
            raise OutOfBounds(f"{name} must not be empty")
        for item in value.values() if isinstance(value, Mapping) else value:
            check_bounds(item, owner, name)


def check_figures(scene: Scene) -> None:
    if len({figure.entity for figure in scene.figures}) < len(scene.figures):
        raise OutOfBounds("two figures are one entity")
    if any(figure.wounds and figure.wounds[1] < 1 for figure in scene.figures):
        raise OutOfBounds("a figure's wounds must start at 1 or more")


def _field_names(value: object) -> list[str]:
    if is_dataclass(value):
        return [field.name for field in fields(value)]
    return list(getattr(value, "_fields", ()))
