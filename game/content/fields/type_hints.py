"""Looking inside the type hints of a row's fields, for the code that reads and merges them."""

from collections.abc import Mapping, Sequence
from enum import Enum
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from game.content.files.nodes import as_id


class Hint:
    """`Annotated[tuple[int, ...], mark]` as its kind (`tuple`), its arguments and its marks."""

    def __init__(self, annotation: Any, *marks: Any) -> None:
        if get_origin(annotation) is Annotated:
            annotation, *own_marks = get_args(annotation)
            marks = (*own_marks, *marks)
        self.kind: Any = get_origin(annotation) or annotation
        self.args, self.marks = get_args(annotation), marks
        self.is_union = self.kind in (Union, UnionType)
        self.is_optional = self.is_union and NoneType in self.args
        self.is_row = isinstance(self.kind, type) and issubclass(self.kind, BaseModel)
        self.is_dict = self.kind in (dict, Mapping)
        self.is_list = self.kind in (tuple, list, set, frozenset, Sequence)

    @cached_property
    def inner(self) -> list["Hint"]:
        """The hints of a union's members, a list's items, or a dict's keys and values."""
        return [] if self.kind is Literal else [Hint(arg) for arg in self.args if arg is not ...]

    def item(self, index: int) -> "Hint":
        """That of a list's item. Only a tuple of fixed length has more than one."""
        return self.inner[min(index, len(self.inner) - 1)]

    @cached_property
    def members(self) -> list["Hint"]:
        """Everything but None that a value may be, with nested unions laid flat."""
        if not self.is_union:
            return [self]
        hints = (Hint(arg, *self.marks) for arg in self.args if arg is not NoneType)
        return [member for hint in hints for member in hint.members]

    @cached_property
    def choices(self) -> dict[str, object]:
        """A Literal's or an enum's values, by their ids. Empty for anything else."""
        is_enum = isinstance(self.kind, type) and issubclass(self.kind, Enum)
        values = self.kind if is_enum else self.args if self.kind is Literal else ()
        return {as_id(str(getattr(value, "value", value))): value for value in values}


@cache
def hints_of(row: type[BaseModel]) -> dict[str, Hint]:
    """Each field's hint. Its last mark is pydantic's FieldInfo."""
    if not row.__pydantic_fields_complete__:
        row.model_rebuild()
    return {
        name: Hint(field.annotation, *field.metadata, field)
        for name, field in row.model_fields.items()
    }
