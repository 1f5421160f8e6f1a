"""Reading text as modders write it, before pydantic validates it.

Pydantic's own conversions will not do: they refuse `Lose Arm` and `−1`, and take numbers of any
size. Nothing here raises, since that would hide the row's other faults. Bad text becomes a
`Misread`, which pydantic rejects along with everything else that is wrong.
"""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import BaseModel

from game.content.fields.chart import Chart
from game.content.fields.type_hints import Hint, hints_of
from game.content.fields.values import LARGEST, Ref
from game.content.files.nodes import Block, Word, as_id

WHOLE_NUMBER = re.compile(r"^\s*[-−+]?[0-9]+(\.0+)?\s*$")
NUMBER = re.compile(r"^\s*[-−+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?\s*$")
SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

_NUMBERS = {int: WHOLE_NUMBER, float: NUMBER}
_NEEDS = {
    int: ("a whole number such as 3",),
    float: ("a number such as 2 or 1.5",),
    bool: ("true", "false"),
}


@dataclass(frozen=True, slots=True, eq=False)
class Misread:
    """Text that is not what its field needs: one of `kinds`, or one of `choices`."""

    text: str
    kinds: tuple[str, ...] = ()
    choices: Collection[str] = ()
    advice: str = ""  # in place of the nearest choice


def read_row(
    row: type[BaseModel], data: dict[str, Any], slips: Mapping[str, str]
) -> dict[str, Any]:
    hints = hints_of(row)
    values = dict(_default_references(row))
    for name, value in data.items():
        if name not in hints:
            values[name] = Misread(name, choices=hints, advice=slips.get(name, ""))
        elif value != "" or row.model_fields[name].default != "":
            values[name] = _read(value, hints[name])
    return values


def read_switch(value: object) -> bool | None:
    return SWITCHES.get(value.strip().lower()) if isinstance(value, str) else None


@cache
def _default_references(row: type[BaseModel]) -> dict[str, Any]:
    """Defaults that name entries. They are checked as if written, since a mod may remove one."""
    return {
        name: field.default
        for name, field in row.model_fields.items()
        if isinstance(field.default, str | tuple | frozenset | dict)
        and field.default
        and _refers(hints_of(row)[name])
    }


def _refers(hint: Hint) -> bool:
    return any(isinstance(mark, Ref) for mark in hint.marks) or any(map(_refers, hint.inner))


def _read(value: Any, hint: Hint) -> Any:
    if isinstance(value, str):
        is_null = hint.is_optional and isinstance(value, Word) and value.is_null
        return None if is_null else _read_text(value, hint)
    for member in hint.members:
        if member.is_list and isinstance(value, list | tuple):
            return [_read(item, member.item(index)) for index, item in enumerate(value)]
        if member.kind is Chart and isinstance(value, dict):
            return {rolls: _read(line, member.inner[0]) for rolls, line in _as_written(value)}
        if member.is_dict and isinstance(value, dict):
            keys, items = member.inner
            return {_read(key, keys): _read(item, items) for key, item in _as_written(value)}
    if isinstance(value, dict):  # a row, which reads its own fields once it has been picked
        for name, tags in _tags(hint).items():
            if isinstance(tag := value.get(name), str):
                return {**value, name: tags.get(as_id(tag), tag)}
    return value


def _as_written(block: dict[Any, Any]) -> list[tuple[Any, Any]]:
    is_from_file = isinstance(block, Block)
    return [(item.key if is_from_file else key, item) for key, item in block.items()]


def _read_text(text: str, hint: Hint) -> object:
    members = hint.members
    for member in members:
        if member.choices and (word := as_id(text)) in member.choices:
            return member.choices[word]
        if member.kind is bool and (switch := read_switch(text)) is not None:
            return switch
        if member.kind in _NUMBERS and _NUMBERS[member.kind].match(text):
            number = float(text.replace("−", "-"))
            if abs(number) > LARGEST:
                return Misread(text, (f"no larger than {LARGEST:,}, either side of 0",))
            return member.kind(number)
    if _takes_any_text(hint):
        return text
    kinds = tuple(kind for member in members for kind in _NEEDS.get(member.kind, ()))
    choices = [choice for member in members for choice in member.choices]
    is_bare_list = "," in text and any(member.is_list for member in members)
    return Misread(text, kinds, choices, "A list goes in [brackets]." if is_bare_list else "")


@cache
def _takes_any_text(hint: Hint) -> bool:
    """Whether text that is no number, switch or choice is left for pydantic to judge."""
    is_checked_here = [
        member.choices or member.kind in _NEEDS
        for member in hint.members
        if not (member.is_row or member.is_list or member.is_dict or member.kind is Chart)
    ]
    return not (is_checked_here and all(is_checked_here))


@cache
def _tags(hint: Hint) -> dict[str, dict[str, object]]:
    """The field, such as `do`, by which pydantic picks one of a union's rows, and its choices."""
    tags: dict[str, dict[str, object]] = {}
    for member in hint.members:
        for mark in member.marks if member.is_row else ():
            if isinstance(name := getattr(mark, "discriminator", None), str):
                tags.setdefault(name, {}).update(hints_of(member.kind)[name].choices)
    return tags
