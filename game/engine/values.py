"""Small dataclasses that never change, and are cheap to make.

The type checker holds them frozen. Python's own `frozen=True` would make each three times as slow
to build, and a fight builds thousands.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, make_dataclass
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, dataclass_transform

__all__ = ["keyword_value", "name_and_fields", "quick_to_replace", "replace", "value"]

C = TypeVar("C")
T = TypeVar("T", bound=NamedTuple)

# The option of `dataclass` that writes each.
_METHODS = {"__eq__": "eq", "__hash__": "unsafe_hash", "__repr__": "repr"}


@dataclass_transform(frozen_default=True)
def value(cls: type[C]) -> type[C]:
    return _as_value(cls, kw_only=False)


@dataclass_transform(frozen_default=True, kw_only_default=True)
def keyword_value(cls: type[C]) -> type[C]:
    return _as_value(cls, kw_only=True)


def _as_value(cls: type[C], kw_only: bool) -> type[C]:
    """`dataclass` is slow to write a method, and most values are never compared or printed."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # or it would work one out from the signature
    made = dataclass(slots=True, eq=False, repr=False, kw_only=kw_only)(cls)
    for name, option in _METHODS.items():
        setattr(made, name, _written_at_first_call(made, name, option))
    return made


def _written_at_first_call(cls: type, name: str, option: str) -> Callable[..., Any]:
    def stand_in(*arguments: object) -> Any:
        same = [
            (own.name, object, field(compare=own.compare, hash=own.hash)) for own in fields(cls)
        ]
        only: dict[str, Any] = {"init": False, "repr": False, "eq": False, option: True}
        setattr(cls, name, method := getattr(make_dataclass(cls.__name__, same, **only), name))
        return method(*arguments)

    return stand_in


@cache
def name_and_fields(cls: type) -> Callable[[Any], Any]:
    """What reads the class's name and then every field off one of its instances."""
    return attrgetter("__class__.__name__", *(own.name for own in fields(cls)))


def quick_to_replace(cls: type[T]) -> type[T]:
    """Gives a long NamedTuple a `_replace` that looks only at the fields which change."""
    places = {name: place for place, name in enumerate(cls._fields)}

    def _replace(old: T, /, **changes: object) -> T:
        parts = [*old]
        for name in changes:
            parts[places[name]] = changes[name]
        return tuple.__new__(cls, parts)

    setattr(cls, "_replace", _replace)  # noqa: B010
    return cls


@cache
def _fields_of(cls: type) -> Callable[[Any], Any]:
    names = [own.name for own in fields(cls)]
    return attrgetter(*names) if len(names) > 1 else lambda old: [getattr(old, *names)]


if TYPE_CHECKING:
    from dataclasses import replace  # for which mypy checks the names and types of the changes
else:

    def replace(old, /, **changes):
        """`dataclasses.replace` for a plain `value`, in a third of the time."""
        cls = type(old)
        new = cls(*_fields_of(cls)(old))
        for name in changes:
            setattr(new, name, changes[name])
        return new
