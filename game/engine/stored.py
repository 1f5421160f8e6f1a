"""The names by which saves and replays know a class. They stay when the class is renamed."""

from collections.abc import Callable
from typing import TypeVar, dataclass_transform

from game.engine.values import keyword_value, value

C = TypeVar("C")

CLASSES: dict[str, type] = {}
_NAMES: dict[type, str] = {}


@dataclass_transform(frozen_default=True)
def stored(name: str, *, kw_only: bool = False) -> Callable[[type[C]], type[C]]:
    """Makes a frozen dataclass that files know by this name. A later field needs a default."""

    def declare(cls: type[C]) -> type[C]:
        assert name not in CLASSES, f"two classes are stored as {name}"
        frozen = keyword_value(cls) if kw_only else value(cls)
        CLASSES[name], _NAMES[frozen] = frozen, name
        return frozen

    return declare


def stored_name(cls: type) -> str:
    return _NAMES[cls]


def stored_class(name: str, base: type[C]) -> type[C]:
    """Raises KeyError unless it is the name of a kind of `base`."""
    if not issubclass(cls := CLASSES[name], base):
        raise KeyError(name)
    return cls
