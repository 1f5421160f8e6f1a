"""Turning text into the numbers, switches and choices that a row's hints ask for.

A reader never raises, since that would hide the row's other faults. It leaves a `Misread` in
the value's place, which pydantic then rejects along with everything else that is wrong.
"""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache, partial
from types import UnionType
from typing import Any

from pydantic import BaseModel, BeforeValidator, PlainValidator, WrapValidator
from pydantic_core import PydanticUndefined

from game.content.fields.chart import Chart
from game.content.fields.type_hints import Hint, fields_of
from game.content.fields.values import LARGEST, Ref
from game.content.files.nodes import Block, Word, as_id

Reader = Callable[[Any], Any]

WHOLE_NUMBER = r"^\s*[-−+]?[0-9]+(\.0+)?\s*$"
NUMBER = r"^\s*[-−+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?\s*$"
SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_HUGE = re.compile(r"[-+]?[0-9_]{10,}$")


@dataclass(frozen=True, slots=True, eq=False)
class Misread:
    """Text that is not what its field needs: one of `kinds`, or one of `choices`."""

    text: str
    kinds: tuple[str, ...] = ()
    choices: Collection[str] = ()


def read_row(row: type[BaseModel], data: dict[str, Any]) -> dict[str, Any]:
    plan = _plan(row)
    values = dict(plan.references)
    for name, value in data.items():
        if name not in plan.readers:
            values[name] = Misread(name, choices=plan.readers)
        elif not (name in plan.blank_by_default and value == ""):
            values[name] = plan.readers[name](value)
    return values


def read_switch(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return SWITCHES.get(value.strip().lower(), Misread(value, ("true", "false")))


@dataclass(frozen=True, slots=True)
class _Plan:
    readers: dict[str, Reader]
    references: dict[str, Any]
    """Defaults that name entries. They are checked as if written, since a mod may remove one."""
    blank_by_default: set[str]


@cache
def _plan(row: type[BaseModel]) -> _Plan:
    plan = _Plan({}, {}, set())
    for name, (hint, field) in fields_of(row).items():
        plan.readers[name] = _reader(hint)
        if field.default == "":
            plan.blank_by_default.add(name)
        elif field.default and field.default is not PydanticUndefined and _refers(hint):
            plan.references[name] = field.default
    return plan


def _refers(hint: Hint) -> bool:
    return any(isinstance(mark, Ref) for mark in hint.marks) or any(map(_refers, hint.inner))


def reads_itself(hint: Hint) -> bool:
    """Whether the schema's author has a validator that wants the text as it was written."""
    return any(isinstance(m, BeforeValidator | PlainValidator | WrapValidator) for m in hint.marks)


def _reader(hint: Hint) -> Reader:
    if reads_itself(hint):
        return _unchanged
    if hint.kind is UnionType:
        return _union_reader(hint)
    if choices := hint.choices:
        return partial(_read_choice, {as_id(text): value for text, value in choices.items()})
    inner = [_reader(each) for each in hint.inner]
    if hint.is_list and inner:
        return partial(_read_list, inner)
    if hint.is_dict and inner:
        return partial(_read_dict, *inner)
    if hint.kind is Chart:
        return partial(_read_dict, _unchanged, *inner)
    return _SIMPLE.get(hint.kind, _unchanged)


def _unchanged(value: Any) -> Any:
    return value


def _number_reader(pattern: str, kind: str, convert: Callable[[float], float]) -> Reader:
    matches = re.compile(pattern).match

    def read(value: Any) -> Any:
        if not isinstance(value, str):
            return value
        if not matches(value):
            return Misread(value, (kind,))
        number = float(value.strip().replace("−", "-"))
        if abs(number) > LARGEST:
            return Misread(value, (f"no larger than {LARGEST:,}, either side of 0",))
        return convert(number)

    return read


_SIMPLE: dict[object, Reader] = {
    int: _number_reader(WHOLE_NUMBER, "a whole number such as 3", int),
    float: _number_reader(NUMBER, "a number such as 2 or 1.5", float),
    bool: read_switch,
}


def _read_choice(choices: dict[str, object], value: Any) -> Any:
    if not isinstance(value, str):
        return value
    word = as_id(value)
    return choices[word] if word in choices else Misread(value, choices=choices)


def _read_list(readers: list[Reader], value: Any) -> Any:
    if not isinstance(value, list | tuple):
        return value
    last = len(readers) - 1
    return [readers[min(index, last)](item) for index, item in enumerate(value)]


def _read_dict(read_key: Reader, read_value: Reader, value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    as_written = isinstance(value, Block)
    return {
        read_key(item.key if as_written else key): read_value(item) for key, item in value.items()
    }


def _union_reader(hint: Hint) -> Reader:
    members = hint.members
    scalars = [_reader(m) for m in members if not (m.is_row or _holds_others(m))]
    containers = [_reader(m) for m in members if _holds_others(m)]
    tags = _tags([m.kind for m in members if m.is_row]) if len(members) > 1 else {}
    is_optional = hint.is_optional

    def read(value: Any) -> Any:
        if is_optional and isinstance(value, Word) and value.is_null:
            return None
        if isinstance(value, str):
            return _read_either(scalars, value)
        for reader in containers:
            if (result := reader(value)) is not value:
                return result
        if isinstance(value, dict) and tags:
            return {
                name: tags[name].get(as_id(item), item)
                if name in tags and isinstance(item, str)
                else item
                for name, item in value.items()
            }
        return value

    return read


def _holds_others(hint: Hint) -> bool:
    return hint.is_list or hint.is_dict or hint.kind is Chart


def _tags(rows: list[type[BaseModel]]) -> dict[str, dict[str, object]]:
    """The fields that tell these rows apart. They must be read before a row can be picked."""
    tags: dict[str, dict[str, object]] = {}
    fields = [fields_of(row) for row in rows]
    for name in fields[0] if fields else ():
        if all(name in each and each[name][0].choices for each in fields):
            tags[name] = {as_id(text): text for each in fields for text in each[name][0].choices}
    return tags


def _read_either(readers: list[Reader], text: str) -> Any:
    results = [reader(text) for reader in readers]
    misreads = [result for result in results if isinstance(result, Misread)]
    for result in results:
        if result is not text and not isinstance(result, Misread):
            return result
    # Some member takes any text, but pydantic must not get the chance to make it a huge number.
    if not misreads or (len(misreads) < len(results) and not _HUGE.match(text)):
        return text
    return Misread(
        text,
        tuple(kind for each in misreads for kind in each.kinds),
        [choice for each in misreads for choice in each.choices],
    )
