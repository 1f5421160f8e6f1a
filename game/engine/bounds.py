"""The limits of stored values. A checksum says that a file is whole, not that it makes sense."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from game.engine.setup import MOST_SEATS

_ANY_MEASURE = -1000.0, 1000.0

# By the name of a field, wherever it stands. Each is wider than any table allows.
_LIMITS: dict[str, tuple[float, float]] = {
    "width": (4, 60),
    "depth": (4, 60),
    "gate_width": (0.5, 10),
    "squares": (0, 30),
    "radius": (0.01, 8),
    "x": (-100, 100),
    "y": (-100, 100),
    "seat": (0, MOST_SEATS - 1),
}


class OutOfBounds(ValueError):
    pass


def check_bounds(value: Any, name: str = "a measure") -> None:
    """Raises OutOfBounds, naming the field."""
    if isinstance(value, float) or (isinstance(value, int) and name in _LIMITS):
        low, high = _LIMITS.get(name, _ANY_MEASURE)
        if not low <= value <= high:  # which is so of NaN too
            raise OutOfBounds(f"{name} must be from {low:g} to {high:g}, not {value}")
    elif isinstance(value, tuple):
        if name == "path" and not value:
            raise OutOfBounds("a path must have a point")
        names = getattr(value, "_fields", None) or [name] * len(value)
        for inner_name, inner in zip(names, value, strict=True):
            check_bounds(inner, inner_name)
    elif isinstance(value, Mapping):
        for inner in value.values():
            check_bounds(inner)
    elif is_dataclass(value):
        for field in fields(value):
            check_bounds(getattr(value, field.name), field.name)
