"""Small dataclasses that never change, and are cheap to make.

The type checker holds them frozen. Python's own `frozen=True` would make each three times as slow
to build, and a fight builds thousands.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar, dataclass_transform

__all__ = ["keyword_value", "name_and_fields", "replace", "value"]

C = TypeVar("C")


@dataclass_transform(frozen_default=True)
def value(cls: type[C]) -> type[C]:
    return dataclass(slots=True, unsafe_hash=True)(cls)


@dataclass_transform(frozen_default=True, kw_only_default=True)
def keyword_value(cls: type[C]) -> type[C]:
    return dataclass(slots=True, unsafe_hash=True, kw_only=True)(cls)


@cache
def name_and_fields(cls: type) -> Callable[[Any], Any]:
    """What reads the class's name and then every field off one of its instances."""
    return attrgetter("__class__.__name__", *(field.name for field in fields(cls)))


if TYPE_CHECKING:
    from dataclasses import replace  # for which mypy checks the names and types of the changes
else:

    def replace(old, /, **changes):
        """`dataclasses.replace` for a plain `value`, in a third of the time."""
        cls = type(old)
        new = cls(*name_and_fields(cls)(old)[1:])
        for name, changed in changes.items():
            setattr(new, name, changed)
        return new
