"""Looking inside the type hints of a row, for those who read, merge and describe it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo


@dataclass(frozen=True, slots=True)
class Hint:
    """`Annotated[tuple[int, ...], mark]` as its kind (`tuple`), its arguments and its marks."""

    kind: Any
    args: tuple[Any, ...] = ()
    marks: tuple[Any, ...] = ()

    @classmethod
    def of(cls, annotation: Any, *marks: Any) -> "Hint":
        origin, args = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            return cls.of(*args, *marks)
        return cls(UnionType if origin is Union else origin or annotation, args, marks)

    @property
    def inner(self) -> list["Hint"]:
        """The hints of a union's members, a list's items, or a dict's keys and values."""
        if self.kind is Literal:
            return []
        return [Hint.of(arg) for arg in self.args if arg is not ...]

    @property
    def members(self) -> list["Hint"]:
        """Everything but None that a value may be, with nested unions laid flat."""
        if self.kind is UnionType:
            return [
                member
                for arg in self.args
                if arg is not NoneType
                for member in Hint.of(arg, *self.marks).members
            ]
        return [self]

    @property
    def is_optional(self) -> bool:
        return self.kind is UnionType and NoneType in self.args

    @property
    def is_row(self) -> bool:
        return isinstance(self.kind, type) and issubclass(self.kind, BaseModel)

    @property
    def is_dict(self) -> bool:
        return self.kind in (dict, Mapping)

    @property
    def is_list(self) -> bool:
        return self.kind in (tuple, list, set, frozenset, Sequence)

    @property
    def is_fixed_list(self) -> bool:
        return self.kind is tuple and ... not in self.args

    @property
    def limits(self) -> dict[str, float]:
        """A number's bounds, under pydantic's names: `ge`, `gt`, `le` and `lt`."""
        return {
            name: getattr(limit, name)
            for mark in self.marks
            for limit in (mark.metadata if isinstance(mark, FieldInfo) else [mark])
            for name in ("ge", "gt", "le", "lt")
            if getattr(limit, name, None) is not None
        }

    @property
    def choices(self) -> dict[str, object]:
        """A Literal's or an enum's values, by how they are written. Empty for anything else."""
        if self.kind is Literal:
            return {str(arg.value if isinstance(arg, Enum) else arg): arg for arg in self.args}
        if isinstance(self.kind, type) and issubclass(self.kind, Enum):
            return {str(member.value): member for member in self.kind}
        return {}


@cache
def fields_of(row: type[BaseModel]) -> dict[str, tuple[Hint, FieldInfo]]:
    if not row.__pydantic_fields_complete__:
        row.model_rebuild()
    return {
        name: (Hint.of(field.annotation, *field.metadata), field)
        for name, field in row.model_fields.items()
    }
